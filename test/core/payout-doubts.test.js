// When a wrong payout may be only a way of writing it.
import { expect, test } from "vitest";
import { doubtAbout, otherCauses, otherMultiplierCauses } from "../../src/core/payout-doubts.js";

const sums = (amount, paid, multiplier) => ({ amount, paid, multiplier, isNear: (a, b) => Math.abs(a - b) < 1e-9 });
const [WIN, BET] = [{ looseHeaders: { payout: "win" } }, { looseHeaders: { amount: "bet" } }];

test.each([
  [{ amount: "10 usd", payout: "5 eur" }, sums(10, 5, 2), "currencies"],
  [{ amount: "10 usd", payout: "5 usd" }, sums(10, 5, 2), undefined],
  [{ amount: "10 usd", payout: "5" }, sums(10, 5, 2), undefined],
  [{ amount: "10", payout: "5 usd" }, sums(10, 5, 2), undefined],
  [{ amount: "600", payout: "1.200" }, sums(600, 1.2, 2), "thousands"],
  [{ amount: "6000", payout: "12.000" }, sums(6000, 12, 2), "thousands"],
  [{ amount: "600", payout: "1.300" }, sums(600, 1.3, 2), undefined],
  [{ amount: "600", payout: "1.2" }, sums(600, 1.2, 2), undefined],
  [{ amount: "600", payout: "1.2000" }, sums(600, 1.2, 2), undefined],
  [{ amount: 617, payout: 1.234 }, sums(617, 1.234, 2), undefined],
  [WIN, sums(10, 20, 3), '"win" may not hold the payout'],
  [WIN, sums(10, 25, 3), undefined],
  [BET, sums(10, 25, 3), '"bet" may not hold the amount'],
  [BET, sums(10, 0, 3), undefined],
  [BET, sums(10, 25, 0), undefined],
])("%j with %j is doubted for %s", (record, read, words) => {
  expect(doubtAbout(record, read)).toEqual(words && expect.stringContaining(words));
});

test.each([
  [sums(1, 1.98, 1.984), "cents"],
  [sums(1, 1.981, 1.984), undefined],
  [sums(0.001, 0, 2), undefined],
  [sums(10, 3, 3), "equals the multiplier"],
  [sums(10, 20, 3), "equals the profit"],
  [sums(10, 0, 1), undefined],
  [sums(10, 0, 0), undefined],
])("a MISMATCH of %j has the note %s", (read, words) => {
  expect(otherCauses(read)).toEqual(words ? [expect.stringContaining(words)] : []);
});

test("only a multiplier above 1 on a lost bet may be what a win would have paid", () => {
  expect([2, 1].map((printed) => otherMultiplierCauses(0, printed, 0).length)).toEqual([1, 0]);
});
