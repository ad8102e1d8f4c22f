// The lines and blocks of a text, which every reader counts and cuts in the same way.
import { expect, test } from "vitest";
import {
  afterLastLine,
  beforeLastLine,
  countLines,
  decode,
  eachBlock,
  eachLine,
  guard,
} from "../../src/readers/format.js";
import { entriesOf } from "./split-support.js";

test.each([
  ["a\n\nb", ["1 a", "3 b"]],
  ["  a \n \t\n\tb\n", ["1   a ", "3 \tb"]],
  ["\u00a0\n\u3000 \né\n\u00a0a", ["3 é", "4 \u00a0a"]],
  [" \n ", []],
])("the lines of %j that are not blank are %j", (text, lines) => {
  const found = [];
  eachLine(text, (row, line) => found.push(`${line} ${row}`));
  expect(found).toEqual(lines);
});

test.each([
  ["ab\ncd\n\ne", [], 3],
  ["abc", [], 0],
  ["a\n\n\nb\n", [0, 2], 1],
  ["a\nb\nc\n", [2, 5], 1],
])("%j within %j ends %d lines", (text, range, lines) => {
  expect(countLines(text, ...range)).toBe(lines);
});

test.each([
  ["a\nb\n", "c"],
  ["a\r\n", "b\r"],
  ["a\r", "b\r"],
  ["", "a\r"],
])("the whole lines are %j before %j, as a last CR may be half of a CRLF", (whole, rest) => {
  expect(afterLastLine(Buffer.from(whole + rest))).toBe(whole.length);
});

test("the search for a record's start sees each whole line with the next that is not blank", () => {
  const seen = new Map();
  const at = beforeLastLine(Buffer.from("a\n\n\n b \n \nc\ncut sho"), (line, next) => !seen.set(line.trim(), next));
  seen.delete("");
  expect([at, Object.fromEntries(seen)]).toEqual([0, { c: "", b: "c", a: "b" }]);
});

test.each([
  ["#a\nb\n\n#c", { 1: ["#a", "b", ""], 4: ["#c"] }],
  ["\n \t\na\n#b", { 3: ["a"], 4: ["#b"] }],
  [" \n", {}],
])("the blocks of %j, by their first line, are %j", (text, blocks) => {
  const found = {};
  eachBlock(
    text,
    (line) => line.startsWith("#"),
    (lines, first) => Object.assign(found, { [first]: lines }),
  );
  expect(found).toEqual(blocks);
});

test("a code fence is dropped only where it fills its line", () => {
  expect(decode(Buffer.from("```csv\r\n```lucky,1\r\n```"))).toBe("\n```lucky,1\n");
});

test("a bug in a reader is not passed off as a fault of the record", () => {
  const read = () => {
    throw new RangeError("a bug");
  };
  expect(() => guard({ record() {} }, 1, read)).toThrow(RangeError);
});

test("in a list of seeds, only a line that starts with # is a remark", () => {
  const entries = entriesOf("# May\nabc#\n\n d e", { format: "list", field: "serverSeed" });
  expect(entries.map(({ line, record }) => [line, record.serverSeed])).toEqual([
    [2, "abc#"],
    [4, " d e"],
  ]);
});
