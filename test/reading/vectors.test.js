// Runs fixtures/reading through the library. Each vector is a file, its options, and what must come of each record:
// its line, its reason or `match`, and on a match how much was compared. `error` is a part of the message that ends the run.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check, loadScheme, verify } from "../../src/index.js";
import { fixture, parseLines } from "../support.js";
import { stacked } from "./stacked.js";

const PIECE_SIZES = [16, 100, 700];

const told = ({ line, reason, checked }) => (reason ? `${line} ${reason}` : `${line} match ${checked}`);

function optionsOf({ deck, ...options } = {}) {
  const { definition, set } = deck ? stacked(deck) : {};
  return deck ? { payouts: false, ...options, scheme: loadScheme(definition), set } : options;
}

async function outcomeOf(source, options) {
  const records = [];
  try {
    for await (const finding of check(source, options)) records.push(told(finding));
    return { records };
  } catch ({ message }) {
    return { records, error: message };
  }
}

/** The record of a file that is one line of JSON, and needs no option that only a history takes. */
function loneRecord({ file, options = {}, expect: records, error }) {
  const isLone =
    records.length === 1 && !error && Object.keys(options).every((name) => ["scheme", "payouts"].includes(name));
  try {
    return isLone && /^\{.*\}\n?$/.test(file) && JSON.stringify(JSON.parse(file)) === file.trim() && JSON.parse(file);
  } catch {
    return false;
  }
}

describe.each(readdirSync(fixture("reading")))("%s", (name) => {
  test.for(parseLines(readFileSync(fixture(`reading/${name}`), "utf8")))("$name", async (vector) => {
    const options = optionsOf(vector.options);
    const wanted = { records: vector.expect, error: vector.error && expect.stringContaining(vector.error) };
    const byteByByte = [...Buffer.from(vector.file)].map((byte) => Uint8Array.of(byte));
    expect(await outcomeOf(vector.file, options), "whole").toEqual(wanted);
    expect(await outcomeOf(byteByByte, options), "a byte at a time").toEqual(wanted);
    for (const pieceBytes of PIECE_SIZES)
      expect(await outcomeOf(vector.file, { ...options, pieceBytes }), `in pieces of ${pieceBytes} bytes`).toEqual(
        wanted,
      );
    const record = loneRecord(vector);
    if (record) expect([told({ ...verify(record, options), line: 1 })], "through verify").toEqual(vector.expect);
  });
});
