// The comparison of a payout with what a made-up rule says is due. Every sum is worked out by hand.
import { describe, expect, test } from "vitest";
import { toBet } from "../../src/core/bet.js";
import { checkPayout } from "../../src/core/payout.js";
import { verify } from "../../src/core/verify.js";
import { briefly } from "../../src/reports/text.js";
import { diceBet } from "../bets.js";
import { context, fresh } from "./support.js";

const TWICE = { multiplier: 2 };
const LOST = { multiplier: 0, slack: 0.1, printedSlack: 0.1 };
const checked = (record, settlement = TWICE, confirmed = true) =>
  checkPayout(record, { confirmed, hasChoices: () => true, settle: () => settlement });

test.each([
  ["passed", { amount: 10, payout: 20 }, TWICE],
  ["passed", { amount: 10, payout: 20.00001 }, TWICE],
  ["failed", { amount: 10, payout: 20.0001 }, TWICE],
  ["failed", { amount: 10, payout: 19.9999 }, TWICE],
  ["passed", { amount: 10, payout: 20.9 }, { ...TWICE, slack: 0.1 }],
  ["failed", { amount: 10, payout: 21.1 }, { ...TWICE, slack: 0.1 }],
  ["failed", { amount: 10, payout: 20.9 }, { ...TWICE, printedSlack: 0.1 }],
  ["passed", { amount: 10, payout: 0 }, LOST],
  ["failed", { amount: 10, payout: 0.5 }, LOST],
  ["passed", { amount: 10, payout: 1e-8 }, LOST],
  ["failed", { amount: 10, payout: 2e-8 }, LOST],
  ["passed", { amount: 10, payout: 2e-8 }, { ...LOST, spots: 3 }],
  ["passed", { amount: 1, payout: 1_000_000.1 }, { multiplier: 1e6 }],
  ["failed", { amount: 1, payout: 1_000_000.5 }, { multiplier: 1e6 }],
  ["passed", { amount: 1, payout: 100_000.04 }, { multiplier: 1e5 }],
  ["passed", { payoutMultiplier: 2 }, TWICE],
  ["failed", { payoutMultiplier: 2.01 }, TWICE],
  ["passed", { payoutMultiplier: 2.01 }, { ...TWICE, printedSlack: 0.02 }],
  ["passed", { payoutMultiplier: 0 }, LOST],
  ["failed", { payoutMultiplier: 0.05 }, LOST],
  ["passed", { amount: 10, payoutMultiplier: 2 }, TWICE],
  ["failed", { amount: 10, payout: 20, payoutMultiplier: 0 }, TWICE],
  ["passed", { amount: 0, payout: 0, payoutMultiplier: 0 }, TWICE],
  ["failed", { amount: 0, payout: 0, payoutMultiplier: 3 }, TWICE],
  ["failed", { amount: 0, payoutMultiplier: 0 }, TWICE],
  ["failed", { payout: 0, payoutMultiplier: 0 }, TWICE],
])("the check is %s for %j when %j is due", (status, record, settlement) => {
  expect(checked(record, settlement).status).toBe(status);
});

test.each([
  [{ amount: 10 }, "payout is missing"],
  [{ payout: 20 }, "amount is missing"],
  [{ payout: 20, payoutMultiplier: 2 }, "amount is missing"],

  [{ amount: 10, payout: "-10" }, "cannot be negative"],
  [{ amount: "$10", payout: "€18" }, "different currencies"],
  [{ amount: "1.000", payout: "2000" }, "mark thousands"],
  [{ amount: "500", payout: "1.000" }, "mark thousands"],
])("%j is not checked, because of %j", (record, cause) => {
  const check = checked(record);
  expect(check).toMatchObject({
    status: "skipped",
    reason: "payout-unchecked",
    message: expect.stringContaining(cause),
  });
  expect(check.message).toBe(`the payout was not checked: ${briefly(check).message}`);
});

test("a scheme with no pay rule checks no payout", () => {
  expect(checkPayout({ amount: 1, payout: 2 }, undefined).message).toContain("no pay rule");
});

test("a pass tells a loss from a win", () => {
  expect(checked({ amount: 1, payout: 0 }, LOST).message).toContain("the bet lost");
  expect(checked({ amount: 1, payout: 2 }).message).toContain("2 times its stake");
});

describe("a wrong payout", () => {
  const notesOn = (payout, ...rest) => checked({ amount: 10, payout }, ...rest).notes;

  test("is shown in plain decimals beside what was due", () => {
    expect(checked({ amount: 1e-7, payout: 5e-7 }, { multiplier: 2.5 })).toMatchObject({
      message: expect.stringMatching(/paid 0\.0000005, .*0\.00000025 was due.*2\.5 times the stake of 0\.0000001$/),
      difference: { field: "payout", paid: "0.0000005", due: "0.00000025" },
    });
    expect(checked({ payoutMultiplier: 30 })).toMatchObject({
      message: expect.stringMatching(/booked at 30 times.*2 times was due/),
      difference: { field: "payoutMultiplier", paid: "30", due: "2" },
      notes: [],
    });
  });

  test("may come from a cap only if a large win was paid in part", () => {
    const large = { multiplier: 500 };
    expect(notesOn(15, large)).toEqual([expect.stringContaining("cap")]);
    expect([notesOn(15), notesOn(0, large), notesOn(9000, large)]).toEqual([[], [], []]);
  });

  test("says what the rule or the record may lack", () => {
    expect(notesOn(25, TWICE, false)).toEqual([expect.stringContaining("no real bet confirms")]);
    expect(notesOn(25, { ...TWICE, caveat: "a side bet" })).toEqual(["a side bet"]);
  });

  test("is excused only when it is short, and by no more than the rule allows", () => {
    const settlement = { ...TWICE, mayBeShort: { share: 0.25, because: "a fee" } };
    const statuses = [14, 15, 19, 21].map((payout) => checked({ amount: 10, payout }, settlement).status);
    expect(statuses).toEqual(["failed", "skipped", "skipped", "failed"]);
  });
});

describe("a bet's verdict", () => {
  // No roll is below 0.01 but 0, so this bet is lost.
  const bet = (money) => ({ ...diceBet(1), condition: "below", target: 0.01, amount: 1, ...money });

  test.each([
    [false, { payout: 5 }, "match"],
    [undefined, { amount: undefined }, "match"],
    [undefined, { payout: 5, target: undefined, condition: undefined }, "match"],
    [undefined, { payout: 0 }, "match"],
    [undefined, {}, "unverified"],
    [undefined, { payout: 0, target: "" }, "unverified"],
    [undefined, { payout: 5 }, "mismatch"],
    [undefined, { payoutMultiplier: 5 }, "mismatch"],
    [true, { amount: undefined }, "unverified"],
    [true, { payout: 5, target: undefined, condition: undefined }, "unverified"],
  ])("with payouts %s and %j is %s", (payouts, money, verdict) => {
    expect(verify(toBet(bet(money), fresh("stake/dice")), context({ payouts })).verdict).toBe(verdict);
  });
});
