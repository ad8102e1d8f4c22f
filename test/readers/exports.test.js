import { describe, expect, test } from "vitest";
import { check } from "../in-memory.js";
import { readAll, sha256, toLines } from "../support.js";
import { bcRecord, duelCapture, gv, known, STAKE_SEEDS, STATES, stakeItem } from "./samples.js";

describe("Stake's archive", () => {
  test.each(Object.keys(STATES))("%s", async (game) => {
    expect((await check(JSON.stringify([stakeItem(game)]), { seeds: STAKE_SEEDS })).findings).toMatchObject([
      { verdict: "match", scheme: `stake/${game}`, id: "house:1" },
    ]);
  });

  test("what is not covered is unverified, and nothing of the player comes out", async () => {
    const changes = [
      { active: true },
      { type: "crash" },
      { stateMines: { rounds: [] } },
      { stateMines: null, stateSlots: {} },
      { serverSeedHash: sha256("live") },
    ];
    const text = JSON.stringify([...changes.map((change) => stakeItem("mines", change)), stakeItem("dice")]).replace(
      /"stateDice":/,
      "$&,",
    );
    const run = await check(text, { seeds: STAKE_SEEDS });
    expect(run.reasons).toEqual([
      "unfinished-bet",
      "unsupported-game",
      "unsupported-game",
      "unsupported-game",
      "no-seed",
      "unreadable-record",
    ]);
    expect(JSON.stringify(run)).not.toMatch(/private|203\.0/);
  });
});

describe("a Duel capture", () => {
  const bet = known("duel/plinko");
  const capture = (seeds, change) => check(duelCapture(seeds, change));

  test("finds a seed beside its own hash or the next one", async () => {
    expect(
      (
        await capture([
          [bet.serverSeedHash, null],
          [bet.serverSeedHash, bet.serverSeed],
        ])
      ).reasons,
    ).toEqual(["match"]);
    expect((await capture([[sha256("next"), bet.serverSeed]])).reasons).toEqual(["match"]);
  });

  test("a forged seed does not pass for one not yet revealed", async () => {
    expect((await capture([[bet.serverSeedHash, null]])).reasons).toEqual(["no-seed"]);
    expect((await capture([[bet.serverSeedHash, sha256("forged")]])).reasons).toEqual(["commitment-mismatch"]);
    expect(await capture([[sha256("next"), sha256("forged")]])).toMatchObject({
      reasons: ["no-seed"],
      warned: { "stray-seed": 1 },
    });
  });

  test("an answer that changes what the request asked for is unverified", async () => {
    const reasonsAt = async (rows) => {
      const file = JSON.parse(duelCapture([[bet.serverSeedHash, bet.serverSeed]], { risk_level: "low" }));
      file.bets[0].request = { rows };
      return (await check(JSON.stringify(file))).reasons;
    };
    expect(await reasonsAt(String(bet.rows))).toEqual(["match"]);
    expect(await reasonsAt(Number(bet.rows) + 1)).toEqual(["payout-unchecked"]);
  });

  test("another game is unverified", async () => {
    expect((await capture([], { final_slot: undefined })).reasons).toEqual(["unsupported-game"]);
  });
});

test("BC.Game's records", async () => {
  const run = await check(
    toLines([
      bcRecord("video-poker"),
      bcRecord("video-poker", { playerHard: gv.playerHard.toReversed() }),
      bcRecord("video-poker", { holdHard: [3] }),
      bcRecord("baccarat"),
    ]),
  );
  expect(run.reasons).toEqual(["match", "result-mismatch", "bad-result", "unsupported-game"]);
  expect(JSON.stringify(run)).not.toContain("private");
});

test("a CoinPoker proof, as pasted or as the client logs it", async () => {
  const [a, b, c, d] = [..."abcd"].map(sha256);
  const hand = (indent, number) => `CoinPoker Hand #5: Hold'em No Limit
Table '4' 7-max Seat #1 is the button
Seat 1: A (20 in chips)\nSeat 2: B (20 in chips)
*** HOLE CARDS ***\nDealt to A [Ac 6c]
*** SUMMARY ***\nSeat 1: A folded\nSeat 2: B won

*** RNG ***
${[`phrase: ${a}`, "Initial hashed deck:", "", `${number}${a}`, `${number}${b}`, "Seeds by seat index:", `-1   ${c} | ASCII: (combined) H(`, `${d} (combined)`, "", "Shuffled hashed deck:", `2. ${b}  <- H(${c}004163) | ASCII: x - ok`].map((line) => indent + line).join("\n")}`;
  for (const text of [hand("", ""), hand("   ", "1. ")]) {
    expect(await readAll(text)).toMatchObject([
      {
        record: {
          scheme: "coinpoker/deck",
          initialDeck: [a, b],
          seeds: [c],
          combinedSeed: d,
          shuffledDeck: [b],
          openings: [`${c}004163`],
        },
      },
    ]);
  }
  const unknown = hand("", "").replace("Hand #5", "Main n°6");
  for (const next of [unknown, unknown.split("*** RNG")[0]]) {
    const entries = await readAll(`${hand("", "")}\n\n${next}`);
    expect(entries).toMatchObject([{ record: { initialDeck: [a, b] } }, { problem: { code: "unreadable-record" } }]);
  }
  expect((await check(hand("", "").replace("004163", "0041"))).reasons).toEqual(["unreadable-record"]);
});

test("a blackjack hand in Stake's archive must follow its actions", async () => {
  const hits = Array(known("stake/blackjack").result.player[0].length - 2).fill("hit");
  const withActions = (...actions) => {
    const item = stakeItem("blackjack");
    item.data.stateBlackjack.player[0].actions = ["deal", ...actions];
    return item;
  };
  const archive = JSON.stringify([withActions(...hits, "stand"), withActions(...hits, "hit", "stand")]);
  expect((await check(archive, { seeds: STAKE_SEEDS })).reasons).toEqual(["match", "incomplete-result"]);
});
