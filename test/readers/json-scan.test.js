// Finding the ends and the parts of JSON values, sound or damaged, without parsing them.
import { expect, test } from "vitest";
import { MAX_NESTING } from "../../src/readers/format.js";
import { afterLastObject, Scanner, UNFINISHED } from "../../src/readers/formats/json-scan.js";
import { JsonText } from "../../src/readers/formats/json-text.js";
import { openOf } from "./split-support.js";

const scannerOf = (text, resumed) => new Scanner(Buffer.from(text), resumed);

test.each([
  ["[[1],[2]]", ",[3]"],
  ['[{"a":1]},2]', ",3"],
  ['{"a":1, {"b":2}}', "{}"],
  ['{\n"a" {"b":2}}', "{}"],
  ['{"a":1\n  ', '{"b":2}'],
])("the value %j ends before %j", (value, rest) => {
  expect(scannerOf(value + rest).endOf(0)).toBe(value.length);
});

test("an item that lacks its brace does not hide the end of the reopened object around it", () => {
  const [before, text] = ['{"rounds":[', '{"a":1\n{"a":2}]}'];
  expect(scannerOf(before + text, before.length).endOf(0)).toBe((before + text).length);
});

test.each([
  ['{"a":1}', ""],
  ['{"a":1} {"a":2}', ' {"a"'],
  ["", '{"a":{}'],
])("the whole objects are %j, before %j", (whole, rest) => {
  expect(afterLastObject(Buffer.from(whole + rest))).toBe(whole.length);
});

test.each([
  ['{"a" : 1,"b":[2]}', ['"a"=1', '"b"=[2]']],
  ['{"a" 1,"b":2}', ['="a" 1', '"b"=2']],
  ['{a":1\n"b":2}', ['=a":1', '"b"=2']],
  ['{:1,"b":2}', ["=:1", '"b"=2']],
  ['{"a":1,"b":23', ['"a"=1', '"b"=…']],
])("the members of %j are %j, with no key where it is damaged", (text, members) => {
  const shown = ({ key, keyEnd, start, end }) =>
    `${text.slice(key, keyEnd)}=${end === UNFINISHED ? "…" : text.slice(start, end)}`;
  expect(scannerOf(text).members(0).spans.map(shown)).toEqual(members);
});

test.each([
  ['{"a":"x","b":[{"c":2},{"d":3,"e":', { a: "x", b: [{ c: 2 }, { d: 3, e: null }] }],
  ['{"a":1,"b":234', { a: 1, b: null }],
  ['{"a":oops,"b":true}', { a: null, b: true }],
  ['[{"a":1},{"a":2}] {"a":3}', [{ a: 1 }, { a: 2 }]],
  ['[{"a":1},', [{ a: 1 }]],
  ['[{"a":1\n{"b":2}]', [{ a: 1 }, { b: 2 }]],
])("what can be read of %j is %j", (text, value) => {
  expect(new JsonText(text, undefined).salvage(0, UNFINISHED)).toEqual(value);
});

test("damaged lists are looked into only as far as the limit of nesting", () => {
  const value = new JsonText("[".repeat(3 * MAX_NESTING), undefined).salvage(0, UNFINISHED);
  expect(JSON.stringify(value)).toBe(`${"[".repeat(MAX_NESTING + 1)}null${"]".repeat(MAX_NESTING + 1)}`);
});

test.each(['{"a":1}]}', '{"a":1},'])("a reopened list that goes on with %j is not taken for the whole list", (text) => {
  const open = openOf([['{"nonce":1,'], ['"rounds":[', 7]]);
  expect(new JsonText(text, open).salvage(0, UNFINISHED)).toEqual({ nonce: 1, rounds: null });
});
