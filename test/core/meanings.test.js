// When two statements of one field agree, and which values a setting may take.
import { expect, test } from "vitest";
import { meaningOf } from "../../src/core/field-types.js";
import { CLIENT_SEED, NONCE, RESULT } from "../../src/core/fields.js";
import { choiceField, merged, wholeField } from "../../src/core/record.js";
import { CLIENT_SEEDS } from "../../src/core/seed-list.js";
import { Tally } from "../../src/core/tally.js";
import { thrown } from "./support.js";

test.each([
  [CLIENT_SEEDS, ["a", "b"], [{ seed: "a" }, { seed: "b", hash: "00" }], true],
  [CLIENT_SEEDS, ["a", "b"], ["a", "B"], false],
  [CLIENT_SEEDS, ["a b"], ["a", "b"], false],
  [CLIENT_SEEDS, [{ id: 1, seed: "a" }], [{ id: "1", seed: "a" }], true],
  [CLIENT_SEEDS, [{ id: "1", seed: "a" }], [{ id: "2", seed: "a" }], false],
  [CLIENT_SEEDS, [{ id: "1", seed: "a" }], [{ id: "1", seed: "b" }], false],
  [CLIENT_SEED, "1", "1.0", false],
  [NONCE, "7,0", 7, true],
  [NONCE, "09007199254740993", "9007199254740993", true],
  [NONCE, "9007199254740992", "9007199254740993", false],
  [RESULT, "1; 2.0", [1, 2], true],
  [RESULT, "1.5000000000000", 1.5, true],
  [RESULT, "9007199254740992", "9007199254740993", false],
])("two statements agree only in what they mean, case %#", (field, one, other, agree) => {
  expect(meaningOf(field, one) === meaningOf(field, other)).toBe(agree);
});

test("a setting is a whole number within its bounds, or one of its choices", () => {
  expect([1, "24"].map((mines) => wholeField({ mines }, "mines", 1, 24))).toEqual([1, 24]);
  for (const mines of [0, 25, 2.5, "many"]) {
    expect(thrown(() => wholeField({ mines }, "mines", 1, 24)).message).toContain("from 1 to 24");
  }
  expect(thrown(() => choiceField({ risk: "mad" }, "risk", ["low", "high"])).message).toContain("one of low, high");
});

test("the later of two merged records wins", () => {
  expect(merged({ id: 1, nonce: 1 }, { nonce: 2 })).toEqual({ id: 1, nonce: 2 });
});

test("a set that differs is told by the items that only one side has", () => {
  const { fit, detail } = new Tally().subset("the board", [1, 2, 3], [1, 8, 9]).finish("mine", 3);
  expect([fit, detail]).toEqual(["differs", "the board shows 8 9; the seeds give 2 3"]);
});

test("a tally counts every item that it compared, and names the first that is out of place", () => {
  const tally = new Tally().subset("the mines", [1, 2], [2, 1]).prefix("card", ["As"], ["As", "Kd"]);
  expect(tally.finish("item", 4)).toMatchObject({ checked: 4, detail: "card 2 is Kd; the seeds give none" });
});
