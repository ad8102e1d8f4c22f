// A table is cut at its last line end that no quoted cell holds.
import { expect, test } from "vitest";
import { csv } from "../../src/readers/formats/csv.js";

const cutOf = (text, spaced) => text.slice(0, csv.cut(Buffer.from(text), { table: { delimiter: ",", spaced } }));

test.each([
  ["an open cell", "1,a\n", '2,"b\nc\n'],
  ["an open first cell", "1,a\n", '"b\nc\n'],
  ["an open cell after a closed one", "1,a\n", '"b.","c\nd\n'],
  ["a doubled quote, which closes nothing", "", '1,"a.""\n2,b\n'],
  ["an empty cell", '1,""\n2,b\n', ""],
  ["spaces after a closing quote", '1,"a."  \n2,b\n', ""],
  ["a quote inside a cell, which opens nothing", '1,5 "\n2,b\n', ""],
  ["a quote after a cell's own space", '1, "a\n2,b\n', ""],
])("a table with %s", (_what, whole, rest) => {
  expect(cutOf(whole + rest, false)).toBe(whole);
});

test.each([
  ["an open cell", "1, a\n", '2, "bc\nd\n'],
  ["a quote after a word", '1, a "b\n2, c\n', ""],
  ["a quote after a sign", '1,-"b\n2, c\n', ""],
])("a table with a space after each separator and %s", (_what, whole, rest) => {
  expect(cutOf(whole + rest, true)).toBe(whole);
});
