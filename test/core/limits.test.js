// The edges of the parts that a scheme file can choose, and of the fields that they read.
import { expect, test } from "vitest";
import { otherExplanations } from "../../src/core/doubts.js";
import { CLIENT_SEED, labelFor } from "../../src/core/fields.js";
import { isFromSpreadsheet } from "../../src/core/record.js";
import { CLIENT_SEEDS, readSeedList, seedListField } from "../../src/core/seed-list.js";
import { widest } from "../../src/core/sources/draw.js";
import { diceBet } from "../bets.js";
import { vectors } from "../support.js";
import { check, thrown } from "./support.js";

test.each([
  [{ kind: "window" }, 2 ** 52],
  [{ kind: "java" }, 2 ** 31 - 1],
  [{ kind: "go" }, 2 ** 32 - 1],
  [{ kind: "mod", bits: 8 }, 256],
  [{ kind: "reject", bits: 8 }, 256],
  [{ kind: "reject", bits: 8, limit: 208 }, 208],
  [{ kind: "reject-max", bits: 8 }, 255],
])("the draw %j serves a range of at most %d", (draw, most) => {
  expect(widest(draw)).toBe(most);
});

test("a spreadsheet's error is known in any language, and only when it fills the cell", () => {
  const errors = [" #NAME? ", "#¡VALOR!", "#DIV/0!", "Err:502"];
  expect([...errors, "a#NAME?", "#NAME?a", "#name?", "Err:5", "Err:abc"].filter(isFromSpreadsheet)).toEqual(errors);
});

test("a client seed that a spreadsheet may have changed is pointed out", () => {
  const changed = ["1234567890123450000", "1001.00", "12,001,001", "12-Jan", "1-Jan", "Jan-26"];
  const others = [
    "x1234567890123450",
    "1234567890123450x",
    "x1.0",
    "1.0x",
    "x1,001",
    "1,001x",
    "x1-Jan",
    "1-Janx",
    "xJan-26",
    "Jan-26x",
  ];
  const isNoted = (clientSeed) => otherExplanations({ clientSeed }, [CLIENT_SEED]).length > 0;
  expect([...changed, ...others].filter(isNoted)).toEqual(changed);
});

test("a list of seeds may be empty, and holds no id twice and not too many", () => {
  const read = (clientSeeds) => readSeedList({ clientSeeds }, CLIENT_SEEDS);
  const entry = { id: 1, seed: "s" };
  expect(read("")).toEqual([]);
  expect([[entry, entry], Array(100_000).fill("s")].map((list) => thrown(() => read(list)).code)).toEqual([
    "bad-field",
    "over-limit",
  ]);
});

test("a scheme's own field is labelled in words", () => {
  expect(seedListField("seatSeeds")).toEqual({ name: "seatSeeds", role: "player", type: "list", label: "Seat seeds" });
  expect(labelFor("myTableId")).toBe("My table id");
});

test("a wrong payout is only a warning when that check is turned off", () => {
  const bet = { ...diceBet(1), condition: "above", target: 1, amount: 1, payout: 500 };
  expect(check(bet, undefined, { payouts: false })).toMatchObject({
    verdict: "match",
    warnings: [{ code: "payout-differs", serious: false, message: expect.stringContaining("500") }],
  });
});

test("a match under a list of seeds says that the list is taken on trust", () => {
  expect(check(vectors("rooms").find(({ clientSeeds }) => clientSeeds?.length)).trust).toContain("the seeds listed");
});
