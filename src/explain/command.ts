// Commands that a user can paste into a shell.

import type { Field } from "../core/fields.js";
import { attempt } from "../core/problem.js";
import { type DealRecord, isGiven } from "../core/record.js";
import { CLIENT_SEEDS, isSeedList, type ListedSeed, readSeedList } from "../core/seed-list.js";
import { findBuiltin } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";

/** Characters that could move the cursor, recolour or reorder what a terminal shows. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: `\p{Cc}` would make every start load Unicode tables
export const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

export const octal = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");

export function shellQuote(text: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
  if (text.search(UNPRINTABLE) < 0) return `'${text.replaceAll("'", "'\\''")}'`;
  return `$'${text.replace(/[\\']/g, "\\$&").replace(UNPRINTABLE, (code) => octal(new TextEncoder().encode(code)))}'`;
}

/** A plain list is typed with commas between its items, and any other structure as JSON. */
function asTyped(value: unknown, field: Field): string {
  const isPlainList = Array.isArray(value) && value.length > 0 && value.every((item) => typeof item !== "object");
  if (isPlainList && field.type === "list" && !isSeedList(field)) return value.join(",");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

const fitsFlag = ({ id, seed, hash }: ListedSeed) => hash === undefined && seed !== "=" && !id?.includes("=");

/** The `verify` command for a record. A scheme with neither a built-in's name nor a `path` is piped in. */
export function verifyCommand(scheme: Scheme, record: DealRecord, path?: string): string {
  const flags = scheme.fields.flatMap((field) => {
    const value = record[field.name];
    if (field.role === "wager" || !isGiven(value, field)) return [];
    const seeds = field.name === CLIENT_SEEDS.name ? attempt(() => readSeedList(record, field)) : undefined;
    if (Array.isArray(seeds) && seeds.length > 0 && seeds.every(fitsFlag)) {
      return seeds.flatMap(({ id = "", seed }) => ["--player-seed", shellQuote(`${id}=${seed}`)]);
    }
    const text = asTyped(value, field);
    return field.flag ? [field.flag, shellQuote(text)] : ["--set", shellQuote(`${field.name}=${text}`)];
  });
  const name = findBuiltin(scheme.name) === scheme ? scheme.name : path;
  const command = ["dealproof verify", shellQuote(name ?? "-"), ...flags].join(" ");
  return name ? command : `printf %s ${shellQuote(JSON.stringify(scheme.definition))} | ${command}`;
}
