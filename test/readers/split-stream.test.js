// When the splitter hands over a piece and when it waits, with formats that are cut at any line's end.
import { expect, test } from "vitest";
import { HEAD_BYTES } from "../../src/readers/detect.js";
import { afterLastLine, MAX_DOCUMENT, MAX_RECORD } from "../../src/readers/format.js";
import { Splitter } from "../../src/readers/splitter.js";
import { namesWith } from "./split-support.js";

function splitterOf(from, size, cut = afterLastLine) {
  const splitter = new Splitter({ jsonl: { cut }, json: { cut }, csv: { cut } }, namesWith({}), { from }, size);
  return {
    add: (chunk) => [...splitter.add(typeof chunk === "string" ? Buffer.from(chunk) : chunk)],
    finish: () => [...splitter.finish()],
    breakOff: () => [...splitter.breakOff()],
  };
}
const sizes = (pieces) => pieces.map(({ bytes }) => bytes.length);
const line = (length) => `${"x".repeat(length - 1)}\n`;

test("no piece is handed over until the start that tells the format is whole", () => {
  const { add } = splitterOf("jsonl", 10);
  expect(add(line(HEAD_BYTES))).toEqual([]);
  expect(sizes(add("x"))).toEqual([HEAD_BYTES]);
});

test.each([
  [HEAD_BYTES, 10],
  [HEAD_BYTES + 10, 2 * HEAD_BYTES],
])("a file of %d bytes is one piece, with a piece size of %d", (length, size) => {
  const { add, finish } = splitterOf("jsonl", size);
  expect(sizes([...add(line(length)), ...finish()])).toEqual([length]);
});

test("a long run of blank lines is a piece of no format, and the file starts after it", () => {
  const { add, finish } = splitterOf("jsonl", 10);
  const blank = " \t\r\n".repeat(HEAD_BYTES / 8 + 1);
  const early = add(`${blank} ${line(HEAD_BYTES - 1)}`);
  expect(early).toMatchObject([{ layout: { format: "list" }, first: false, last: false }]);
  expect(sizes(early)).toEqual([blank.length]);
  expect(finish()).toMatchObject([{ layout: { format: "jsonl" }, first: true, last: true }]);
});

test("JSON is not refused while its first bet may be still to come", () => {
  const { add, finish } = splitterOf(undefined, 10);
  const pieces = [...add(`{"note":"${"x".repeat(HEAD_BYTES)}`), ...add('","nonce":1}\n'), ...finish()];
  expect(pieces[0].layout.format).toBe("json");
});

test("each piece gets the layout that the cut before it left", () => {
  const cut = (bytes, layout) => ({ at: afterLastLine(bytes), next: { ...layout, open: "left open" } });
  const { add, finish } = splitterOf("json", 10, cut);
  const pieces = [...add(`${line(HEAD_BYTES)}xx`), ...finish()];
  expect(pieces.map(({ layout }) => layout.open)).toEqual([undefined, "left open"]);
  expect(sizes(pieces)).toEqual([HEAD_BYTES, 2]);
});

test.each([
  ["finish", [3]],
  ["breakOff", []],
])("at %s, a table with a long first line waits no longer, and gives its whole rows", (end, rest) => {
  const splitter = splitterOf("csv", 10);
  const whole = `${"x".repeat(HEAD_BYTES)},nonce,result\na,1,2\n`;
  expect(splitter.add(`${whole}b,2`)).toEqual([]);
  expect(sizes(splitter[end]())).toEqual([whole.length, ...rest]);
});

test("a file that breaks off before its first byte is not called empty", () => {
  expect(splitterOf("jsonl", 10).breakOff()).toEqual([]);
});

test("no part of an endless line is taken for a record, however many chunks it spans", () => {
  const { add, finish } = splitterOf("jsonl", 5 * MAX_RECORD);
  expect(add(Buffer.alloc(5 * MAX_RECORD, "x"))).toHaveLength(1);
  const later = [...add('{"nonce":1}'), ...add('x\n{"nonce":2}'), ...finish()];
  expect(later.map(({ bytes }) => Buffer.from(bytes).toString())).toEqual(['\n{"nonce":2}']);
});

test("JSON that cannot be cut is held up to 64 MiB, and then refused", () => {
  const { add } = splitterOf("json", MAX_DOCUMENT / 2, () => 0);
  expect(add(Buffer.alloc(MAX_DOCUMENT, "x"))).toEqual([]);
  expect(() => add("x")).toThrow("limit of 64 MiB");
});
