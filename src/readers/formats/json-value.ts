// JSON.parse, less its two ways of losing evidence: it keeps the last of two equal keys, and it rounds long numbers.
import { parse } from "lossless-json";
import { quote, Unverifiable } from "../../core/reasons.js";
import type { DealRecord } from "../../core/record.js";
import { MAX_NESTING, refuseLarge, unreadable } from "../limits.js";

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    refuseLarge(text);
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
      throw new Unverifiable("conflicting-fields", `the key ${quote(key)} stands twice, with different values`);
    },
  });
}

const small = (value: unknown) => typeof value !== "number" || (Number.isInteger(value) && value < 1e5);

/** Whether JSON.parse may have changed a bare number that enters a hash as written. */
export function mayBeRounded({ nonce, handId, clientSeed, serverSeed, id }: DealRecord, text: string): boolean {
  const written = typeof handId === "number" || typeof clientSeed === "number" || typeof serverSeed === "number";
  if (!written && small(nonce) && small(id)) return false;
  return (written ? /:\s*(-|\d+[.eE]|\d{16})/ : /:\s*([\d.]+[eE]|[\d.]{16})/).test(text);
}

/** Also refuses what would break later code: deep nesting, and keys that change how an object turns into text. */
export function countKeys(value: unknown, depth = 1): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_NESTING)
    throw new Unverifiable("over-limit", `the record is nested deeper than the limit of ${MAX_NESTING}`);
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
