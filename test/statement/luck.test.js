// A small, seeded run of bench/luck.js, and the files that could make an honest operator look bad.
import { expect, test } from "vitest";
import {
  Account,
  dice,
  HONEST,
  limbo,
  riggingLargeStakes,
  skippingWins,
  takingWins,
  timed,
  worstOfTenSeeds,
} from "../../bench/players.js";
import { LuckTest } from "../../src/history/luck.js";
import { vectors } from "../support.js";
import { statementOf } from "./support.js";

const RUNS = [0, 1, 2];

test("over every run of 14 bets, no level of chance is reached more often than it says", () => {
  // The player raises the stake after a loss, and takes a long shot after a win.
  const ends = Array.from({ length: 2 ** 14 }, (_, outcomes) => {
    const luck = new LuckTest();
    let [probability, wonLast] = [1, true];
    for (let n = 0; n < 14; n++) {
      const [chance, won] = [wonLast ? 0.3 : 0.8, Boolean((outcomes >> n) & 1)];
      luck.add(chance, won, !wonLast);
      probability *= won ? chance : 1 - chance;
      wonLast = won;
    }
    return { probability, chance: luck.result().chance };
  });
  for (const level of [0.5, 0.1, 0.01, 1e-4]) {
    const reached = ends.filter(({ chance }) => chance <= level).reduce((sum, end) => sum + end.probability, 0);
    expect(reached).toBeLessThanOrEqual(level);
    expect(reached).toBeGreaterThan(level / 100);
  }
});

test.each(Object.keys(HONEST))("an honest game raises no warning: %s", async (name) => {
  for (const run of RUNS) {
    const bets = HONEST[name](`test:${run}`, 1000);
    expect(await statementOf([bets])).toMatchObject({ warned: [], counts: { match: bets.length } });
  }
});

test.each([
  ["skipping a quarter of the wins", skippingWins(0.25), "skipped-wins"],
  ["choosing the worst of ten seeds", worstOfTenSeeds, "bad-luck"],
  ["rigging large stakes", riggingLargeStakes, "bad-luck"],
])("%s is noticed, though every bet matches", async (_name, cheat, code) => {
  for (const run of RUNS) {
    const { warned, counts } = await statementOf([cheat(`test:${run}`, 2000)]);
    expect(warned).toContain(code);
    expect(counts.match).toBe(2000);
  }
});

test("a long losing streak is noticed after much honest play", async () => {
  const bets = [...HONEST.flat("before", 2000), ...takingWins(1)("streak", 60)];
  expect((await statementOf([bets])).warned).toEqual(["bad-luck"]);
});

test("the order of the file does not change the luck", async () => {
  const bets = worstOfTenSeeds("order", 200);
  const { luck, balances } = await statementOf([bets]);
  const scattered = timed(bets).sort((a, b) => a.result - b.result);
  for (const file of [bets.toReversed(), scattered])
    expect(await statementOf([file])).toMatchObject({ luck, balances });
  expect(luck.wins).toBe(bets.filter(({ result }) => result > 50).length);
  expect(luck.expectedWins).toBeCloseTo((200 * 5000) / 10001);
});

test("a file that is sorted by payout is no losing streak", async () => {
  const account = new Account("sorted");
  for (let n = 0; n < 500; n++) {
    account.bet(dice());
    account.changeSeed();
  }
  expect((await statementOf([account.bets.sort((a, b) => a.payout - b.payout)])).warned).toEqual([]);
});

test("many bets on one lost round are one chance", async () => {
  const round = vectors("known-answers").find(({ scheme }) => scheme === "stake/crash");
  const bet = { ...round, target: Math.ceil(round.result) + 1, amount: "1", payout: "0" };
  const bets = Array.from({ length: 100 }, (_, n) => ({ ...bet, id: undefined, player: `player ${n}` }));
  const { lines, warned } = await statementOf([bets], { job: { maxSteps: 0 } });
  expect(lines).toMatchObject([{ bets: 100, staked: "100", luck: { trials: 1, wins: 0 } }]);
  expect(warned).not.toContain("bad-luck");
});

test("wins whose result is not shown do not make the losses look suspicious", async () => {
  for (const play of [HONEST.flat, HONEST.mines]) {
    const bets = play("hidden", 1000).map((bet) => (bet.payout === "0" ? bet : { ...bet, result: undefined }));
    const { warned, assumedWins } = await statementOf([bets]);
    expect(warned).toEqual([]);
    expect(assumedWins).toBe(bets.filter(({ payout }) => payout !== "0").length);
  }
});

test("missing nonces that cannot be settled do not make the others look like skipped wins", async () => {
  const account = new Account("between");
  for (let n = 0; n < 20; n++) {
    account.bet(limbo(1.015));
    account.nonce += 1000;
  }
  const { warned, missingNonces } = await statementOf([account.bets]);
  expect(missingNonces.trials).toBeGreaterThan(15_000);
  expect(warned).toEqual([]);
});

test("missing nonces are rebuilt up to a limit, which is reported", async () => {
  const account = new Account("far");
  account.bet(dice());
  account.nonce = 1e12;
  account.bet(dice());
  const { missingNonces, warnings } = await statementOf([account.bets]);
  expect(missingNonces.trials).toBe(1000);
  expect(warnings.at(-1)).toMatchObject({ code: "rebuild-limit", serious: false, count: 1e12 - 1001 });
});
