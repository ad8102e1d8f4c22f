// Reading a claimed result as people and programs write it.
import { quote, Unverifiable } from "../../core/problem.js";
import { isAbsent, isObject, plainName, toWhole } from "../../core/record.js";

export const badResult = (message: string) => new Unverifiable("bad-result", message);

/** A list, or text with commas, semicolons or spaces between its items. Nothing at all is an empty list. */
export function readList(value: unknown, what: string): readonly unknown[] {
  // An array from a program may have holes. `map` and `every` would skip them, and in a copy they are real items.
  if (Array.isArray(value)) return [...value];
  if (isAbsent(value)) return [];
  if (typeof value === "number") return [value];
  // PostgreSQL writes a list in braces.
  if (typeof value === "string")
    return (value[0] === "{" ? value.replace(/^\{([^:{}]*)\}$/, "$1") : value).match(/[^\s,;|[\]'"]+/g) ?? [];
  throw badResult(`${what} is ${quote(value)}; it must be a list`);
}

export function refuseSurplus(items: readonly unknown[], most: number, what: string): void {
  if (items.length <= most) return;
  throw badResult(`${what} lists ${items.length}, and the game has only ${most}: ${quote(items)}`);
}

export function refuseRepeats(items: readonly (string | number)[], what: string): void {
  for (let n = 1; n < items.length; n++) {
    for (let earlier = 0; earlier < n; earlier++) {
      if (items[earlier] === items[n]) throw badResult(`${what} holds ${items[n]} twice`);
    }
  }
}

/** Distinct whole numbers from `min` to `max`. */
export function readNumberSet(value: unknown, what: string, min: number, max: number, most: number): number[] {
  const items = readList(value, what);
  refuseSurplus(items, most, what);
  const numbers = items.map((item) => {
    const number = toWhole(item);
    if (number !== undefined && number >= min && number <= max) return number;
    throw badResult(`${what} holds ${quote(item)}; this scheme numbers them from ${min} to ${max}`);
  });
  refuseRepeats(numbers, what);
  return numbers;
}

/** One of `words`, in any letter case. */
export function readWord(value: unknown, words: readonly string[], what: string): string {
  const name = typeof value === "object" ? "" : String(value).trim().toLowerCase();
  if (words.includes(name)) return name;
  throw badResult(`${what} holds ${quote(value)}; each must be one of ${[...new Set(words)].join(", ")}`);
}

/** The named parts of a result. An unknown part is refused, since it would pass unchecked. */
export function readParts<Name extends string>(value: unknown, names: readonly Name[]): { [N in Name]?: unknown } {
  if (!isObject(value)) throw badResult(`result is ${quote(value)}; it must be JSON with ${names.join(" and ")}`);
  const parts: { [N in Name]?: unknown } = {};
  for (const key of Object.keys(value)) {
    const name = names.find((one) => one === key) ?? names.find((one) => plainName(one) === plainName(key));
    if (name === undefined) throw badResult(`result holds ${quote(key)}; its parts are ${names.join(", ")}`);
    if (name in parts) throw new Unverifiable("conflicting-fields", `result holds ${name} twice`);
    parts[name] = value[key];
  }
  return parts;
}

/** A number with a decimal point or comma, perhaps with grouped thousands or an `x` at one end. */
export function readDecimal(value: unknown): number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  const text = typeof value === "string" ? value.trim().replace(/^[x×]\s?(?=[\d.,]+$)|\s?[x×]$/i, "") : "";
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) {
    throw badResult(`result ${quote(value)} has a decimal comma or a thousands separator; write it with a point`);
  }
  let number = Number.NaN;
  if (/^\d+([.,]\d+)?$/.test(text)) number = Number(text.replace(",", "."));
  else if (/^\d{1,3}(,\d{3})+\.\d+$/.test(text)) number = Number(text.replaceAll(",", ""));
  else if (/^\d{1,3}([.\s]\d{3})+,\d+$/.test(text)) number = Number(text.replace(/[.\s]/g, "").replace(",", "."));
  if (Number.isFinite(number)) return number;
  throw badResult(`result is ${quote(value)}; it must be a number`);
}

export const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);
