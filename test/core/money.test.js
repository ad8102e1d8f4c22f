// Sums of money as exports write them. A sum that is misread would make a right payout look wrong.
import { expect, test } from "vitest";
import { readSum } from "../../src/core/money.js";
import { AMOUNT, PAYOUT_MULTIPLIER } from "../../src/core/wager.js";
import { thrown } from "./support.js";

const read = (value, field = AMOUNT) => readSum({ [field.name]: value }, field)?.text;

test.each([
  ["1e7", "1e7"],
  ["2.5e-10", "2.5e-10"],
  [" $1.50 ", "1.50"],
  ["US$ 2", "2"],
  ["USDT 2", "2"],
  ["1234,567", "1234.567"],
  ["0,125", "0.125"],
  ["12,345.678", "12345.678"],
  ["1,234,567", "1234567"],
  ["12.345,67", "12345.67"],
  ["1.234.567,8", "1234567.8"],
  ["12 345", "12345"],
  ["1 234 567.25", "1234567.25"],
  ["1'234.50", "1234.50"],
  ["1 234,56", "1234.56"],
  ["1.000.000", "1000000"],
  ["₹1,00,000.00", "100000.00"],
  ["1,00 zł", "1.00"],
  ["+1.98", "1.98"],
  ["  ", undefined],
])("the stake %j is %s", (written, meant) => {
  expect(read(written)).toBe(meant);
});

test.each([
  ["12,345", /decimals or thousands/],
  ["123,456", /decimals or thousands/],
  ["-", /write 0/],
  ["––", /write 0/],
  ["-5", /negative/],
  ["2x", /multiplier, not a sum/],
  ["2 x", /multiplier, not a sum/],
  ...["5-", "2x3", "1$5", "1 BTC 5", "1234,567.5", "1234.567,5", "1,234.5e3", "1 234e3", [5]].map((written) => [
    written,
    /number like/,
  ]),
])("the stake %j is refused, with the cause", (written, cause) => {
  expect(thrown(() => read(written))).toMatchObject({ code: "bad-field", message: expect.stringMatching(cause) });
});

test("a multiplier may have a times sign at either end, but not inside", () => {
  expect(["x2.5", "2.5×"].map((one) => read(one, PAYOUT_MULTIPLIER))).toEqual(["2.5", "2.5"]);
  expect(thrown(() => read("2x5", PAYOUT_MULTIPLIER)).code).toBe("bad-field");
});

const unitOf = (amount) => readSum({ amount }, AMOUNT).unit;

test("a currency is the same on either side of its sum, in any case and spacing", () => {
  expect(["BTC 1", "1 btc", " 1 Btc "].map(unitOf)).toEqual(["btc", "btc", "btc"]);
  expect(unitOf("CA$1")).not.toBe(unitOf("US$1"));
});
