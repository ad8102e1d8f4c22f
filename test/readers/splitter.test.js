// Gathering bytes into pieces, with a made-up format in which each line is a record.
import { expect, test } from "vitest";
import { HEAD_BYTES } from "../../src/readers/detect.js";
import { FieldNames } from "../../src/readers/field-names.js";
import { afterLastLine, MAX_RECORD, ReadError } from "../../src/readers/format.js";
import { readEntries, split } from "../../src/readers/read.js";
import { Splitter } from "../../src/readers/splitter.js";
import { count } from "../bets.js";

const names = new FieldNames();
const SIZE = 100_000;
const line = (n, length = 30_000) => `${`{"nonce":${n},"note":"`.padEnd(length - 3, "x")}"}\n`;
const chunksOf = (text, size) =>
  count(Math.ceil(text.length / size), (n) => Buffer.from(text.slice(n * size, (n + 1) * size)));

/** The pieces that come while the file is read, and those that come at its end. */
function piecesOf(text, chunkSize) {
  const splitter = new Splitter({ jsonl: { cut: afterLastLine } }, names, { from: "jsonl" }, SIZE);
  const early = chunksOf(text, chunkSize).flatMap((chunk) => [...splitter.add(chunk)]);
  return [early, [...splitter.finish()]];
}
const sizes = (pieces) => pieces.map(({ bytes }) => bytes.length);

test.each([7_001, 100_000, 1 << 20])(
  "chunks of %d bytes give the same pieces, as soon as they are full",
  (chunkSize) => {
    const text = count(11, line).join("");
    const [early, late] = piecesOf(text, chunkSize);
    expect([sizes(early), sizes(late)]).toEqual([[90_000, 90_000, 90_000], [60_000]]);
    const all = [...early, ...late];
    expect(Buffer.concat(all.map(({ bytes }) => bytes)).toString() === text).toBe(true);
    expect(all.map(({ first, last }) => `${first} ${last}`)).toEqual([
      "true false",
      "false false",
      "false false",
      "false true",
    ]);
  },
);

test("a record that is longer than a piece stays whole", () => {
  expect(piecesOf(line(1, 250_000) + line(2), 50_000).map(sizes)).toEqual([[], [280_000, 0]]);
});

test("a line with no end in sight is handed over for refusal, and the next line is read", () => {
  const [early, late] = piecesOf(line(1, 8 * MAX_RECORD) + line(2, 50), MAX_RECORD);
  expect([early.length, early[0].last, sizes(early)[0] > MAX_RECORD]).toEqual([1, false, true]);
  expect(Buffer.from(late[0].bytes).toString()).toBe(`\n${line(2, 50)}`);
});

test("many blank lines go out alone, and the file is judged by what follows them", async () => {
  const text = `${" \t\r\n".repeat(HEAD_BYTES / 2)}{"nonce":1}\n`;
  const entries = [];
  for await (const { line, record } of readEntries([Buffer.from(text)], names, {}, SIZE)) entries.push([line, record]);
  expect(entries).toEqual([[HEAD_BYTES / 2 + 1, { nonce: 1 }]]);
});

test.each([
  [new ReadError("cut off"), [line(1, 50)]],
  [new ReadError("no log", true), []],
  [new RangeError("a bug"), []],
])("a file that ends with %s first gives %j", async (error, pieces) => {
  function* chunks() {
    yield Buffer.from(`${line(1, 50)}{"nonce":2`);
    throw error;
  }
  const read = [];
  const reading = async () => {
    for await (const { bytes } of split(chunks(), names, {})) read.push(Buffer.from(bytes).toString());
  };
  await expect(reading()).rejects.toBe(error);
  expect(read).toEqual(pieces);
});

test("a file that stops in the middle of its JSON is an error, after its whole records", async () => {
  const entries = readEntries([Buffer.from('[{"nonce":1},{"no')], names);
  expect((await entries.next()).value.record).toEqual({ nonce: 1 });
  await expect(entries.next()).rejects.toThrow("truncated");
});
