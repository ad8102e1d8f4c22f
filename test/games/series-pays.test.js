import { expect, test } from "vitest";
import { checkPayout } from "../../src/core/payout.js";
import { edited, fresh, thrown } from "../core/support.js";

const settle = (game, record) => checkPayout({ payoutMultiplier: 1, ...record }, fresh(`stake/${game}`).game.pays);
const BARS = { difficulty: "medium", bars: 5, result: [0.27, 0.06, 0.06, 0.12, 6.6] };
const EASY = { difficulty: "easy" };

test.each([
  ["tarot", { ...EASY, result: [1.5, 3, 0.4] }, 1.8],
  ["packs", { result: [1, 30, 32, 240, 240] }, 10027.02],
  ["bars", { ...BARS, picks: "0,1,2,3,4" }, (1.4 + 0.3 + 0.3 + 0.6 + 33) / 5],
  ["pump", { difficulty: "medium", result: 2, steps: 2 }, (0.98 * 300) / 231],
  ["chicken", { ...EASY, result: 2, steps: 3 }, 0],
  ["flip", { result: "heads tails heads", guesses: "heads tails" }, 3.92],
  ["flip", { result: "heads", guesses: "tails tails" }, 0],
  ["rock-paper-scissors", { result: "rock rock paper", guesses: "rock paper scissors" }, 3.92],
  ["rock-paper-scissors", { result: "rock", guesses: "scissors" }, 0],
  ["snakes", { ...EASY, result: [6, 6, 7], steps: 2 }, 1.01 * 1.08],
  ["snakes", { ...EASY, result: [7], steps: 3 }, 0],
  ["drill", { result: [1, 2.5, 1], pick: 2, target: "2.5" }, 2.5],
  ["drill", { result: [1, 2.5, 1], pick: 2, target: "2.51" }, 0],
  // The middle row is five wilds, and then two wilds and a nine.
  ["scarab-spin", { result: [[15, 5, 7, 29, 6]], lines: 1 }, 10000],
  ["scarab-spin", { result: [[15, 5, 1, 0, 0]], lines: 1 }, 10],
])("%s %j pays %d", (game, record, multiplier) => {
  expect(settle(game, record).settlement.multiplier).toBeCloseTo(multiplier, 9);
});

test.each([
  ["tarot", { ...EASY, result: [1.5, 3] }, "stops before item 3"],
  ["packs", { result: [1, 2, 3, 4, 31] }, "the prize of 31"],
  ["bars", { ...BARS, picks: [0, 1] }, "only 2 of the 5"],
  ["pump", { ...EASY, result: 24, steps: 25 }, "from 1 to 24"],
  ["flip", { result: "heads", guesses: "heads heads" }, "stops before item 2"],
  ["rock-paper-scissors", { result: "rock", guesses: "rock" }, "no round that was won or lost"],
  ["snakes", { result: [6], steps: 1 }, "difficulty is missing"],
  ["drill", { result: [2.5, 1, 1], pick: 1, target: "2.505" }, "more decimals"],
  ["scarab-spin", { result: [[12, 19, 29, 0, 0]], lines: 1 }, "every spin"],
])("%s %j is not settled", (game, record, words) => {
  expect(settle(game, record)).toMatchObject({ reason: "payout-unchecked", message: expect.stringContaining(words) });
});

test.each([
  ["cases", { result: 0.4 }],
  ["darts", { result: 0.5 }],
  ["tarot", { result: [0, 1, 0] }],
  ["bars", { bars: 1, result: [0.4], picks: [0] }],
  ["snakes", { result: [7], steps: 5 }],
])("%s returns Stake's 98 in 100", (game, record) => {
  expect(settle(game, { ...EASY, ...record }).settlement.expected).toBeCloseTo(0.98, 2);
});

test("the loader refuses a pay rule that does not suit the items", () => {
  const game = { ...fresh("stake/flip").definition.game, pays: { kind: "product" } };
  expect(thrown(() => edited("stake/flip", { game })).message).toContain("game.pays product does not suit");
});
