// How a field's values are parsed and compared. No other code decides whether two statements of a field agree.

import type { Field } from "./fields.js";
import { structureOf } from "./json.js";
import { attempt, quote, quoteWhole, Unverifiable } from "./problem.js";
import { type DealRecord, isAbsent, isObject, plainName, textOf, tidyHash, toWhole } from "./record.js";

export const needsParsing = ({ type, role }: Field): boolean =>
  type === "list" || type === "json" || role === "setting";

/** A value in its field's own form. What cannot be parsed stays as it is, for the check that needs it to refuse. */
export function parseValue(field: Field, raw: unknown): unknown {
  if (field.type === "list" || field.type === "json") {
    const value = typeof raw === "string" ? structureOf(raw) : raw;
    return field.role === "player" ? toSeedList(value) : value;
  }
  return field.role === "setting" && typeof raw === "string" ? (toWhole(raw) ?? raw) : raw;
}

export const isSameValue = (field: Field, one: unknown, other: unknown): boolean =>
  one === other || meaningOf(field, one) === meaningOf(field, other);

/** A value in one spelling: `3` and `"3.0"` agree, as do `[4,9]` and `4 9`. */
export function meaningOf(field: Field, raw: unknown): string {
  const value = parseValue(field, raw);
  const text = typeof value === "string" ? value : quoteWhole(value);
  // Only one seed fits a hash, so a seed too may be copied in either letter case.
  if (field.type === "hash" || field.role === "secret") return tidyHash(text);
  if (field.type === "text") return text;
  if (field.type === "count") {
    const digits = attempt(() => textOf(value, field, field.name));
    return typeof digits === "string" ? digits : text;
  }
  if (field.role === "player") {
    const entries = Array.isArray(value) ? value.map((entry) => quoteWhole(idAndSeed(entry))) : [text];
    return (field.anyOrder ? entries.sort() : entries).join();
  }
  const items = text.replace(/^\[(.*)\]$/s, "$1").match(/[[\]{}]|[^\s,;:"[\]{}]+/g) ?? [];
  return items
    .map((item) => (Number.isNaN(Number(item)) ? item.toLowerCase().replace(/(?<=.)[-_]/g, "") : exactly(item)))
    .join();
}

const idAndSeed = (entry: unknown) => (isObject(entry) ? [entry.id ?? "", entry.seed] : ["", entry]).map(String);
const exactly = (number: string) =>
  number.length > 15 ? number.replace(/(\.\d*?)0+$/, "$1").replace(/\.$/, "") : Number(number);

/** A player's entry may have several ids, and the earliest of these names is taken. */
const ID_NAMES = ["id", "userid", "playerid", "player", "user", "seat"];
const SEED_NAMES = ["seed", "clientseed", "playerseed"];
const HASH_NAMES = ["hash", "seedhash", "commitment", "commit"];

/** Takes a list, an object from player to seed, or text. What it does not recognise is left for the scheme to refuse. */
function toSeedList(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => (isObject(item) ? toEntry(item) : item));
  if (typeof value === "string") return listedIn(value) ?? value;
  if (!isObject(value)) return value;
  if (valuesNamed(value, SEED_NAMES).length > 0) return [toEntry(value)];
  const entries = Object.entries(value).map(([id, seed]) => (isObject(seed) ? { ...toEntry(seed), id } : { id, seed }));
  // JavaScript sorts the keys that are whole numbers.
  const hasLostOrder = entries.length > 1 && entries.some(({ id }) => /^\d+$/.test(id));
  return hasLostOrder ? entries.map((entry) => ({ ...entry, hasLostOrder })) : entries;
}

const valuesNamed = (entry: DealRecord, names: string[]) =>
  names.flatMap((name) => Object.keys(entry).flatMap((key) => (plainName(key) === name ? [entry[key]] : [])));

function toEntry(entry: DealRecord): DealRecord {
  const [seed, hash] = [SEED_NAMES, HASH_NAMES].map((names) => {
    const [first, ...others] = valuesNamed(entry, names);
    const other = others.find((value) => value !== first);
    if (other === undefined) return first;
    throw new Unverifiable(
      "conflicting-fields",
      `a player has both ${quote(first)} and ${quote(other)} as ${names[0]}`,
    );
  });
  const id = valuesNamed(entry, ID_NAMES).find((value) => !isAbsent(value));
  return {
    ...(id !== undefined && { id }),
    seed,
    ...(!isAbsent(hash) && { hash }),
    ...(entry.hasLostOrder === true && { hasLostOrder: true }),
  };
}

/** A seed may hold any character, so text is split only where it is plainly `id=seed` pairs or hex seeds. */
function listedIn(text: string): unknown[] | undefined {
  const items = text.split(/[,;|]\s*|\s+/);
  if (items.every((item) => /^[\w.-]+=[\w-]+$/.test(item)))
    return items.map((item) => item.split("=")).map(([id, seed]) => ({ id, seed }));
  return items.every((item) => /^[0-9a-f]{8,}$/i.test(item)) ? items : undefined;
}
