// A mapping file of the wrong shape is refused with the key at fault and what belongs there.
import { expect, test } from "vitest";
import { parseMapping } from "../../src/readers/mapping-file.js";

const parsing = (keys) => () => parseMapping({ version: 1, ...keys }, "map.json");

test("each key says what it must be", () => {
  for (const [keys, message] of [
    [{ records: 3 }, /records .*dotted path, not 3/],
    [{ records: "" }, /records .*empty/],
    [{ fields: 3 }, /fields .*from field to path/],
    [{ fields: { nonce: 3 } }, /fields.nonce .*list of them/],
    [{ fields: { nonce: [] } }, /fields.nonce .*at least one/],
    [{ fields: { nonce: [3] } }, /fields.nonce .*list of them/],
    [{ scheme: 3 }, /scheme .*"field", "values"/],
    [{ scheme: "" }, /scheme .*empty/],
    [{ scheme: { field: "game" } }, /scheme.values is missing/],
    [{ seeds: 3 }, /seeds must be a JSON object/],
    [{ seeds: { join: 3 } }, /seeds.join .*the log's/],
    [{ set: 3 }, /set must be an object/],
    [{ set: { mines: true } }, /set.mines .*text, a number or a list/],
    [{ field: {} }, /"field" is not a key/],
  ])
    expect(parsing(keys)).toThrow(message);
});

test("a mapping must be an object with a version", () => {
  expect(() => parseMapping("bets", "map.json")).toThrow(/^map.json: a mapping must be a JSON object/);
  expect(() => parseMapping({}, "map.json")).toThrow(/version is missing/);
});

test("only the first three faults are listed", () => {
  expect(parsing({ fields: { a: 1, b: 2, c: 3, d: 4 } })).toThrow(/fields.a .*; fields.b .*; fields.c [^;]*$/);
});
