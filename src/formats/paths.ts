// Dotted paths into JSON. A path also passes through text that holds JSON, such as a cell of a table.

import { structureOf } from "../core/json.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, isObject, isSameName } from "../core/record.js";

export const opened = (value: unknown) => (typeof value === "string" ? structureOf(value) : value);

/** A key matches as it is written, or else in any letter case and spacing. */
function child(value: unknown, step: string): unknown {
  if (typeof value !== "object" || value === null) return undefined;
  if (Array.isArray(value)) return /^\d+$/.test(step) ? value[Number(step)] : undefined;
  const key = Object.hasOwn(value, step) ? step : Object.keys(value).find((name) => isSameName(name, step));
  return key === undefined ? undefined : (value as DealRecord)[key];
}

/** A step of `*` goes on from every item of a list, and gives the list of what it finds. */
export function follow(start: unknown, steps: readonly string[]): unknown {
  let value = start;
  for (let n = 0; n < steps.length; n++) {
    value = opened(value);
    if (steps[n] === "*" && Array.isArray(value)) return value.map((item) => follow(item, steps.slice(n + 1)));
    value = child(value, steps[n] as string);
  }
  return value;
}

/** A key may itself hold dots, so each way to cut a path into a first key and further steps is tried. */
export function followPath(object: DealRecord, path: string): unknown {
  const steps = path.split(".");
  for (let length = 1; length <= steps.length; length++) {
    const value = follow(object, [steps.slice(0, length).join("."), ...steps.slice(length)]);
    if (value !== undefined) return value;
  }
  return undefined;
}

/** Puts a value into an object at the end of some steps, and makes the objects on the way. */
export function putAt(object: Record<string, unknown>, [step = "", ...rest]: readonly string[], value: unknown): void {
  if (step === "__proto__") throw new Unverifiable("unreadable-record", `a key may not be called ${step}`);
  const there = Object.hasOwn(object, step) ? object[step] : undefined;
  if (there !== undefined && (rest.length === 0 || !isObject(there)))
    throw new Unverifiable("conflicting-fields", `${step} is given both as a whole and in parts`, {
      to: "choose-column",
    });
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
