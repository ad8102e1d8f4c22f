// Reading without checking, and tables of what should come of it.
import { expect } from "vitest";
import { attempt, Unverifiable } from "../../src/core/reasons.js";
import { FieldNames } from "../../src/readers/field-names.js";

/** What a format finds in a whole file: its records, and any fault of the file. */
export function parse(format, text, names = new FieldNames(), last = true) {
  const entries = [];
  format.parse(text, { layout: {}, first: true, last }, names, {
    record: (line, record, problem) => entries.push({ line, record, problem }),
    fault: (fault) => entries.push({ fault }),
  });
  return entries;
}

/** The record that was read. Its problem, if it has one, is thrown. */
export function recordOf({ record, problem }) {
  if (problem) throw problem;
  return record;
}

/** The one record of a file. */
export function only(entries) {
  expect(entries).toHaveLength(1);
  return recordOf(entries[0]);
}

/** Stands in a table for a refusal with this reason, whose message fits the pattern `cause`. */
export const refused = (reason, cause = "") => expect.stringMatching(new RegExp(`^${reason}: .*${cause}`));
export const badResult = (cause) => refused("bad-result", cause);
export const unreadable = (cause) => refused("unreadable-record", cause);
export const inconsistent = (cause) => refused("inconsistent-hand", cause);
export const unsupported = (cause) => refused("unsupported-game", cause);
export const conflicting = (cause) => refused("conflicting-fields", cause);

function outcomeOf(read, ...input) {
  const outcome = attempt(() => read(...input));
  return outcome instanceof Unverifiable ? `${outcome.reason}: ${outcome.message}` : outcome;
}

/** Each row holds the arguments of `read`, and last what it must give. */
export function expectRows(read, rows) {
  for (const row of rows) {
    const input = row.slice(0, -1);
    expect(outcomeOf(read, ...input), JSON.stringify(input)).toEqual(row.at(-1));
  }
}

/** Every input must give the same. */
export const expectAll = (read, inputs, expected) =>
  expectRows(
    read,
    inputs.map((input) => [input, expected]),
  );

/** "As Kd" as a list. */
export const cards = (text) => text.split(" ");
