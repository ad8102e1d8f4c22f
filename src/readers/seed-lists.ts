// A list of players' seeds, from the forms in which rooms export it.
import { quote, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isAbsent, isObject } from "../core/record.js";
import { plain } from "./paths.js";

/** An entry may have several ids, and the earliest of these names is taken. */
const ID_NAMES = ["id", "userid", "playerid", "player", "user", "seat"];
const SEED_NAMES = ["seed", "clientseed", "playerseed"];
const HASH_NAMES = ["hash", "seedhash", "commitment", "commit"];

/** Takes a list, an object from player to seed, or text. What it does not recognise is left for the scheme to refuse. */
export function toSeedList(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => (isObject(item) ? toEntry(item) : item));
  if (typeof value === "string") return listedIn(value) ?? value;
  if (!isObject(value)) return value;
  if (valuesNamed(value, SEED_NAMES).length > 0) return [toEntry(value)];
  return Object.entries(value).map(([id, seed]) => (isObject(seed) ? { ...toEntry(seed), id } : { id, seed }));
}

const valuesNamed = (entry: DealRecord, names: string[]) =>
  names.flatMap((name) => Object.keys(entry).flatMap((key) => (plain(key) === name ? [entry[key]] : [])));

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
  return { ...(id !== undefined && { id }), seed, ...(!isAbsent(hash) && { hash }) };
}

/** A seed may hold any character, so text is split only where it is plainly `id=seed` pairs or hex seeds. */
function listedIn(text: string): unknown[] | undefined {
  const items = text.split(/[,;|]\s*|\s+/);
  if (items.every((item) => /^[\w.-]+=[\w-]+$/.test(item)))
    return items.map((item) => item.split("=")).map(([id, seed]) => ({ id, seed }));
  return items.every((item) => /^[0-9a-f]{8,}$/i.test(item)) ? items : undefined;
}
