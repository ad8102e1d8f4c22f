// BC.Game's own bet records. Only the fields named here are copied, so account ids go no further.

import { completing, type Read } from "../core/bet.js";
import { attempt, quote, quoteWhole, Unverifiable } from "../core/problem.js";
import { type DealRecord, isObject, partOf, toWhole } from "../core/record.js";
import { badResult } from "../games/shared/claims.js";
import type { Operator } from "./operator.js";

/** The record of a shared bet has its log and seeds one level further down. */
function betOf(item: DealRecord): DealRecord {
  const bet = isObject(item.data) ? item.data : item;
  return isObject(bet.gameData) && bet.betLog === undefined ? { ...bet, ...bet.gameData } : bet;
}

export const bcGame: Operator = {
  keys: ["data", "betLog", "gameData"],
  recognises: (item) => isObject(betOf(item).betLog),
  read: readBcGameBet,
};

/** A card's code is 16 × suit + rank, with suits from 10 and the ace as 1. */
function cards(codes: unknown): string[] {
  if (!Array.isArray(codes))
    throw new Unverifiable("unsupported-game", "this BC.Game record has a shape that is not covered");
  return codes.map((value) => {
    const code = toWhole(value) ?? 0;
    const [rank, suit] = ["A23456789TJQK"[(code % 16) - 1], "shcd"[Math.floor(code / 16) - 10]];
    if (!rank || !suit) throw badResult(`${quote(value)} is not one of BC.Game's card codes`);
    return rank + suit;
  });
}

interface Game {
  scheme: string;
  /** `shown` is the log's `gv`. */
  result(shown: DealRecord): DealRecord;
  /** `rtp` is the number that ends the game's name, as in `VideoPoker98`. It tells which prizes were played for. */
  choices(log: DealRecord, rtp: string | undefined): DealRecord;
}

/** The spots of the baccarat table, by their numbers. */
const SPOTS = ["player", "banker", "tie", "playerPair", "bankerPair"];

const GAMES = new Map<unknown, Game>([
  [
    "video-poker",
    {
      scheme: "bcgame/video-poker",
      // `initialHard` holds the first ten cards, of which the player sees five.
      result: ({ initialHard, holdHard, playerHard }) => ({
        held: cards(holdHard),
        result: { initial: cards(initialHard).slice(0, 5), final: cards(playerHard) },
      }),
      choices: (_log, rtp) => ({ rtp }),
    },
  ],
  [
    "baccarat",
    {
      scheme: "bcgame/baccarat",
      result: ({ players, bankers }) => ({ result: { player: cards(players), banker: cards(bankers) } }),
      choices({ bv }, rtp) {
        if (rtp !== "98")
          throw new Unverifiable("unsupported-game", "BC.Game's prizes are known only for BaccaratSingle98");
        const stakes = [partOf(bv).betData ?? []].flat().map(partOf);
        const spotOf = (type: unknown) => SPOTS[toWhole(type) ?? -1] ?? quote(type);
        return { bets: Object.fromEntries(stakes.map(({ type, betAmount }) => [spotOf(type), betAmount])) };
      },
    },
  ],
]);

/** A name with no number is the first version of its game, which returns 99%. */
const rtpIn = (gameName: unknown) =>
  typeof gameName === "string" && gameName !== "" ? (/\d+$/.exec(gameName)?.[0] ?? "99") : undefined;

const sumsOf = (log: DealRecord): DealRecord => ({
  amount: log.betAmount,
  payout: log.winAmount,
  payoutMultiplier: log.oddsString,
  currency: log.currencyName,
  time: log.betTime ?? log.time,
});

function refuseSecondCopy(bet: DealRecord): void {
  for (const name of ["betLog", "seedHistory"]) {
    const [outer, inner] = [bet[name], partOf(bet.gameData)[name]];
    if (isObject(outer) && isObject(inner) && quoteWhole(outer) !== quoteWhole(inner))
      throw new Unverifiable("conflicting-fields", `the record holds ${name} twice, and the two disagree`);
  }
}

function readBcGameBet(item: DealRecord): Read & { beside: unknown[] } {
  const { betLog, seedHistory, gameUnique, gameName } = betOf(item);
  const log = partOf(betLog);
  const { serverSeed, serverSeedHash, clientSeed } = partOf(seedHistory);
  const game = GAMES.get(gameUnique);
  const choices = attempt(() => game?.choices(log, rtpIn(gameName ?? log.gameName)));
  const [wager, chosen] = choices instanceof Unverifiable ? [{ problem: choices }, {}] : [undefined, choices];
  const seeds = { serverSeed, serverSeedHash, clientSeed, nonce: log.nonce };
  const read = completing({ scheme: game?.scheme, id: log.distributeId, ...seeds, ...sumsOf(log), ...chosen }, () => {
    if (!game) throw new Unverifiable("unsupported-game", `BC.Game's records of ${quote(gameUnique)} are not covered`);
    refuseSecondCopy(isObject(item.data) ? item.data : item);
    return game.result(partOf(log.gv));
  });
  return { ...read, wager, beside: [item.data, betLog] };
}
