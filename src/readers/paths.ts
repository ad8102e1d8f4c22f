// Dotted paths into JSON. A path also passes through text that holds JSON, such as a cell of a table.
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isObject, plainName } from "../core/record.js";
import { parseKeepingDigits } from "./formats/json-value.js";

/** The value that text holds if it is a JSON object or list, else the text. */
export function structureOf(text: string): unknown {
  if (text[0] !== "[" && !/^\s*[[{]/.test(text)) return text;
  const value = attempt(() => parseKeepingDigits(text));
  if (!(value instanceof Unverifiable)) return value;
  if (value.reason === "unreadable-record") return text;
  throw value;
}

const opened = (value: unknown) => (typeof value === "string" ? structureOf(value) : value);

/** A key matches as it is written, or else in any letter case and spacing. */
function child(value: unknown, step: string): unknown {
  if (typeof value !== "object" || value === null) return undefined;
  if (Array.isArray(value)) return /^\d+$/.test(step) ? value[Number(step)] : undefined;
  const key = Object.hasOwn(value, step) ? step : Object.keys(value).find((name) => isSameName(name, step));
  return key === undefined ? undefined : (value as DealRecord)[key];
}

const MAX_REMEMBERED = 10_000;
const plainNames = new Map<string, string>();

/** `plainName`, for names that come again in every record. */
export function plain(name: string): string {
  let found = plainNames.get(name);
  if (found === undefined) {
    found = plainName(name);
    if (plainNames.size < MAX_REMEMBERED && name.length < 100) plainNames.set(name, found);
  }
  return found;
}

export const isSameName = (one: string, other: string): boolean =>
  one === other || (plain(one) === plain(other) && plain(one) !== "");

export function follow(start: unknown, steps: readonly string[]): unknown {
  let value = start;
  for (const step of steps) value = child(opened(value), step);
  return value;
}

/** Puts a value into an object at the end of some steps, and makes the objects on the way. */
export function putAt(object: Record<string, unknown>, [step = "", ...rest]: readonly string[], value: unknown): void {
  if (step === "__proto__") throw new Unverifiable("unreadable-record", `a key may not be called ${step}`);
  const there = Object.hasOwn(object, step) ? object[step] : undefined;
  if (there !== undefined && (rest.length === 0 || !isObject(there)))
    throw new Unverifiable(
      "conflicting-fields",
      `${step} is given both as a whole and in parts; choose one with --column`,
    );
  const inner = { ...(there as DealRecord | undefined) };
  if (rest.length > 0) putAt(inner, rest, value);
  object[step] = rest.length > 0 ? inner : value;
}

/** The path of every value that is not itself an object. */
export function leafPaths(path: string, value: unknown, depth = 0): string[] {
  const inner = attempt(() => opened(value));
  if (!isObject(inner) || inner instanceof Unverifiable || depth > 4) return [path];
  return Object.entries(inner).flatMap(([key, item]) => leafPaths(`${path}.${key}`, item, depth + 1));
}
