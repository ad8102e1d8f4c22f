// JSON.parse, less its two ways of losing evidence: it keeps the last of two equal keys, and it rounds long numbers.

import { parse } from "lossless-json";
import { attempt, quote, Unverifiable } from "./problem.js";
import type { DealRecord } from "./record.js";

export const MAX_RECORD = 1 << 20;
export const MAX_NESTING = 32;

export const unreadable = (message: string) => new Unverifiable("unreadable-record", message);

/** Input past the limit is refused before it is parsed. */
export function refuseLarge(length: number): void {
  if (length > MAX_RECORD)
    throw new Unverifiable("over-limit", `the record is larger than the limit of ${MAX_RECORD >> 20} MiB`);
}

export const tooDeep = () =>
  new Unverifiable("over-limit", `the record is nested deeper than the limit of ${MAX_NESTING}`);

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    refuseLarge(text.length);
    // The parser's own message quotes the text, which may hold a player's address.
    throw unreadable("this is not valid JSON; is it cut short, or a comment?");
  }
  // Each key has a colon, so a key was dropped only if colons are left over.
  const keys = countKeys(value);
  if (keys === countColons(text) || keys === text.match(/"\s*:/g)?.length) return value;
  return parseExactly(text);
}

/** Valid JSON, with any number that a double would respell kept as its text. */
export function parseExactly(text: string): unknown {
  return parse(text, null, {
    parseNumber: (digits) => (String(Number(digits)) === digits && digits.length < 16 ? Number(digits) : digits),
    onDuplicateKey({ key }) {
      throw new Unverifiable("conflicting-fields", `the key ${quote(key)} appears twice, with different values`);
    },
  });
}

/** A bare number whose spelling or digits JSON.parse may change: `-0`, `1.50`, `1e3`, or one that is very long or small. */
export const RESPELLED = /[:,[]\s*(-0|-?(\d+\.\d*0(?!\d)|[\d.]+[eE]|[\d.]{16}|0\.0{6}))/;

export function parseKeepingDigits(text: string): unknown {
  const value = parseJson(text);
  return RESPELLED.test(text) ? parseExactly(text) : value;
}

/** The value that text holds if it is a JSON object or list, else the text. */
export function structureOf(text: string): unknown {
  if (text[0] !== "[" && !/^\s*[[{]/.test(text)) return text;
  const value = attempt(() => parseKeepingDigits(text));
  if (!(value instanceof Unverifiable)) return value;
  if (value.code === "unreadable-record") return text;
  throw value;
}

/** Also refuses what would break later code: deep nesting, and keys that change how an object turns into text. */
function countKeys(value: unknown, depth = 1): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_NESTING) throw tooDeep();
  let count = 0;
  if (Array.isArray(value)) {
    for (let n = 0; n < value.length; n++) if (typeof value[n] === "object") count += countKeys(value[n], depth + 1);
    return count;
  }
  for (const key in value) {
    if (key === "toString" || key === "__proto__") throw unreadable(`a key may not be called ${key}`);
    const item = (value as DealRecord)[key];
    count += typeof item === "object" ? 1 + countKeys(item, depth + 1) : 1;
  }
  return count;
}

function countColons(text: string): number {
  let count = 0;
  for (let at = text.indexOf(":"); at >= 0; at = text.indexOf(":", at + 1)) count++;
  return count;
}
