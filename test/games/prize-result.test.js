// A result of plinko or a wheel that is given as the multiplier that the site shows.
import { expect, test } from "vitest";
import { picture } from "../../src/reports/picture.js";
import { BAD_RESULT, check, DIFFERS, edited, fresh, MATCH, rigged, SEEDS, verdictOf } from "../core/support.js";

// Stake's published prizes for 8 rows at low risk are 5.6 2.1 1.1 1 0.5 1 1.1 2.1 5.6. This ball lands in slot 7.
const BALL = {
  scheme: "stake/plinko",
  serverSeed: "e8df2cc3b9ccb583ce5ea92336842387",
  serverSeedHash: "0a4c34a96e590fad8b346b53d21da9622e09532d52686d75ea870ae698a699be",
  clientSeed: "83e27f682128eb1852b048203dfd6931",
  nonce: 1,
  rows: 8,
  risk: "low",
};

test.each([
  ["2.1x", MATCH],
  ["2,10 ×", MATCH],
  [{ multiplier: 2.1 }, MATCH],
  [7, MATCH],
  [1, DIFFERS],
  ["5.6x", DIFFERS],
  ["1x", DIFFERS],
  ["2x", BAD_RESULT],
  ["7x", BAD_RESULT],
  [{}, BAD_RESULT],
  [{ multiplier: 2.1, slot: 1 }, BAD_RESULT],
])("plinko's result %j is %s", (result, verdict) => {
  expect(verdictOf({ ...BALL, result })).toBe(verdict);
});

test("a multiplier needs the risk", () => {
  expect(verdictOf({ ...BALL, risk: undefined, result: "2.1x" })).toBe("unverified missing-field");
});

test("a multiplier is paid as it stands", () => {
  const paid = (payout) => verdictOf({ ...BALL, result: "2.1x", amount: 10, payout }, undefined, { payouts: true });
  expect([paid(21), paid(11)]).toEqual([MATCH, "mismatch payout-differs"]);
});

test("a wrong multiplier is told, and drawn beside the right one", () => {
  const bet = { ...BALL, result: "0.5x" };
  expect(check(bet)).toMatchObject({ expected: { multiplier: 2.1 }, observed: { multiplier: 0.5 } });
  const marked = picture(fresh(bet.scheme), bet).map(({ rows }) => rows.at(-1).cells[0]);
  expect(marked).toEqual([
    { text: "0.5×", wrong: true },
    { text: "2.1×", wrong: true },
  ]);
});

const wheel = (prizes) =>
  edited("stake/wheel", {
    game: { kind: "roll", range: 4, decimals: 0, pays: { kind: "prizes", prizes: { low: { 4: prizes } } } },
  });
const spun = (prizes, segment) => rigged(wheel(prizes), { below: () => segment });

test("a wheel's 2x is a prize, and not segment 2", () => {
  expect([2, 3].map((segment) => spun([0, 2, 0, 2], segment).verdict("2x"))).toEqual([DIFFERS, MATCH]);
  const chance = wheel([0, 2, 0, 2]).game.chanceOfFit({ observed: { multiplier: 2 } }, SEEDS);
  expect(chance).toBe(0.5);
});

test("a shortened prize counts only if it can mean no other", () => {
  const { verdict } = spun([0.4036, 1.009, 1.012, 2], 0);
  expect(["0.40x", "0.4x", "0x", "1.01x", "1.00x"].map((result) => verdict(result))).toEqual([
    MATCH,
    MATCH,
    BAD_RESULT,
    BAD_RESULT,
    DIFFERS,
  ]);
});
