// Copies of a record with one value changed, none of which may match.
import { DECK } from "./support.js";

const leaves = (value) =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, part]) => leaves(part).map((path) => [key, ...path]))
    : [[]];

const change = (value, [key, ...rest], other) =>
  key === undefined ? other(value) : Object.assign(structuredClone(value), { [key]: change(value[key], rest, other) });

/** The next card, the next number, or text of the same form with another last character. */
function next(value, decimals = 0) {
  if (typeof value === "number") return Number((value + 1 / 10 ** decimals).toFixed(decimals));
  if (DECK.includes(value)) return DECK[(DECK.indexOf(value) + 1) % 52];
  return value === "" ? "01" : value.slice(0, -1) + (value.endsWith("1") ? "2" : "1");
}

/** For each card, number or text within `names`: its path, and the record with that value changed. */
export const spoilings = (record, names, decimals) =>
  names
    .filter((name) => name in record)
    .flatMap((name) => leaves(record[name]).map((path) => [name, ...path]))
    .map((path) => [path.join("."), change(record, path, (value) => next(value, decimals))]);
