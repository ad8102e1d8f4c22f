// The list of missing seeds. It has a blank for all that a hand lacks, and is read back once the player has filled it in.

import type { Reported } from "../../batch/run.js";
import { distinctFields, type Field, labelFor, SERVER_SEED, withRole } from "../../core/fields.js";
import { isGiven } from "../../core/record.js";
import { FormError } from "../words.js";

/** What the hands without a seed lack, the seed included. */
export function lackedBy(reported: readonly Reported[]): Field[] {
  const lacked = reported.flatMap(({ finding, outcome, scheme }) => {
    if (finding.reason !== "no-seed" || !scheme || outcome?.record.handId === undefined) return [];
    const inputs = [...scheme.commitment.fields, ...withRole(scheme.needs, "player", "round", "extra")];
    return inputs.filter((field) => !isGiven(outcome.record[field.name], field));
  });
  return distinctFields([SERVER_SEED, ...lacked]);
}

export const blankName = ({ name }: Field): string => labelFor(name).toLowerCase();

/** `missingSeeds` are lines like `hand 1001` and `hash 16b1…`. */
export const listWithBlanks = (missingSeeds: readonly string[], lacked: readonly Field[]): string =>
  missingSeeds
    .map((line) => [line, ...(line.startsWith("hand") ? lacked : [SERVER_SEED]).map((one) => `${blankName(one)}: `)])
    .map((parts) => parts.join("; "))
    .join("\n");

/** An id has a digit, which tells a line of the list from a header such as `hand id,server seed`. */
const LISTED = /^\s*(hand|hash)\s+#?([^\s;,:=]*\d[^\s;,:=]*)(.*)$/is;
const BLANK = /;\s*([a-z][a-z ]*):/i;

/**
 * Pasted seeds as the text of a seeds file. The page's own list becomes JSON Lines, line for line, and anything else
 * stays as it is. A list with nothing filled in gives no text.
 */
export function asSeedsFile(pasted: string): string {
  const lines = pasted.split("\n");
  if (!lines.some((line) => LISTED.test(line))) return pasted.trimEnd();
  const rows = lines.map((line, n) => rowIn(line, n + 1));
  return rows
    .map((row) => (row ? JSON.stringify(row) : ""))
    .join("\n")
    .trimEnd();
}

function rowIn(line: string, number: number): Record<string, string> | undefined {
  const [, kind, key, rest = line] = LISTED.exec(line) ?? [];
  const [first = "", ...named] = rest.split(BLANK).map((part) => part.trim());
  const unnamed = kind ? first.replace(/^[\s;,:=]+|[\s;,]+$/g, "") : first;
  const refuse = (fault: string) => {
    const form = "hand 1001; server seed: …; server seed hash: …; client seed: …";
    return new FormError(`Line ${number} of the pasted seeds ${fault}. Name each value once, as in “${form}”.`);
  };
  // To guess which value is which could accuse the room.
  if (kind && /[\s;,]/.test(unnamed)) throw refuse("has several values without names");

  const values: [string, string][] = [[blankName(SERVER_SEED), unnamed]];
  for (let n = 0; n < named.length; n += 2) values.push([named[n]?.toLowerCase() as string, named[n + 1] as string]);
  if (kind?.toLowerCase() === "hash") values.push(["server seed hash", key as string]);
  const given = values.filter(([, value]) => value !== "");
  const row = Object.fromEntries(given);
  if (Object.keys(row).length < given.length) throw refuse("gives one value twice");
  if (!(blankName(SERVER_SEED) in row)) return undefined;
  return kind?.toLowerCase() === "hand" ? { "hand id": key as string, ...row } : row;
}
