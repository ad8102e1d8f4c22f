# A stand-in for an operator's dealer. It shares no code with dealproof, and follows the scheme duel/mines.
# It answers `dealproof vectors --run`: one bet a line comes in, and goes out with its mines and its payout.
import hmac
import json
import math
import sys

TILES = 25
RETURNS = 0.999


def mines_of(bet):
    key = bytes.fromhex(bet["serverSeed"])

    def below(n, step):
        digest = hmac.digest(key, f"{bet['clientSeed']}:{bet['nonce']}:{step}".encode(), "sha256")
        words = (int.from_bytes(digest[at : at + 4], "big") for at in range(0, 32, 4))
        limit = 0xFFFFFFFF - 0xFFFFFFFF % n
        return next(word % n for word in words if word < limit)

    tiles = list(range(TILES))
    for step, i in enumerate(range(TILES - 1, 0, -1)):
        j = below(i + 1, step)
        tiles[i], tiles[j] = tiles[j], tiles[i]
    return tiles[: bet["mines"]]


def payout_of(bet, mines):
    if set(bet["picks"]) & set(mines):
        return 0
    picked = len(bet["picks"])
    return float(bet["amount"]) * RETURNS * math.comb(TILES, picked) / math.comb(TILES - len(mines), picked)


for line in sys.stdin.buffer:
    bet = json.loads(line)
    answer = {"id": bet["id"], "result": mines_of(bet)}
    if "amount" in bet:
        answer["payout"] = payout_of(bet, answer["result"])
    print(json.dumps(answer))
