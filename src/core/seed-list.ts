// A list of seeds, one from each player at a table.
import { type Field, labelFor } from "./fields.js";
import { fieldProblem, quote, Unverifiable } from "./problem.js";
import { type DealRecord, isAbsent, isGiven, isObject, missing, textOf } from "./record.js";
import { MAX_ITEMS } from "./shapes.js";
import type { Computed, Placeholder } from "./template.js";

export interface PlayerSeed {
  id?: string;
  seed: string;
}

/** `hash` is the player's own commitment, as the record has it. */
export type ListedSeed = PlayerSeed & { hash?: unknown };

export const CLIENT_SEEDS: Field = {
  name: "clientSeeds",
  role: "player",
  type: "list",
  label: "Player seeds",
  help: "The seed of every player who sent one",
  names: ["player seeds"],
};

export const seedListField = (name: string): Field =>
  name === CLIENT_SEEDS.name ? CLIENT_SEEDS : { name, role: "player", type: "list", label: labelFor(name) };

export const isSeedList = (field: Field): boolean => field.role === "player" && field.type === "list";

/** The entries as the record lists them. Each is plain text, or an object with `seed` and perhaps `id` and `hash`. */
export function readSeedList(record: DealRecord, field: Field): ListedSeed[] {
  const { name } = field;
  if (!isGiven(record[name], field)) throw missing(name);
  const list = record[name] === "" ? [] : record[name];
  if (!Array.isArray(list)) {
    const example = '["seed", …] or [{"id": "p1", "seed": "…"}, …]';
    throw fieldProblem("bad-field", name, `is ${quote(list)}; it must be a list like ${example}`);
  }
  if (list.length > MAX_ITEMS) throw fieldProblem("over-limit", name, `lists more than ${MAX_ITEMS} seeds`);
  const entries = [...list].map((item: unknown, n): ListedSeed => {
    const { id, seed, hash } = isObject(item) ? item : ({ seed: item } as DealRecord);
    const place = `of entry ${n + 1} in ${name}`;
    const text = textOf(seed, field, `the seed ${place}`);
    return isAbsent(id) ? { seed: text, hash } : { id: textOf(id, field, `the id ${place}`), seed: text, hash };
  });
  refuseRepeatedIds(
    entries.map(({ id }) => id).filter((id) => id !== undefined),
    field,
  );
  return entries;
}

export function refuseRepeatedIds(ids: readonly (string | bigint)[], { name }: Field): void {
  const seen = new Set<string | bigint>();
  for (const id of ids) {
    if (seen.has(id)) throw fieldProblem("bad-field", name, `gives the id ${quote(id)} twice`);
    seen.add(id);
  }
}

export function idOfEntry({ id, seed }: PlayerSeed, { name }: Field): string {
  if (id !== undefined) return id;
  throw new Unverifiable("missing-field", `the seed ${quote(seed)} in ${name} has no id, and this scheme needs one`);
}

/** The names that a template for one entry may hold. */
export const ENTRY_NAMES = ["id", "seed"];

/** What a template with these slots needs in order to be filled for one entry. */
export function withEntry(
  computed: Computed,
  entry: PlayerSeed,
  field: Field,
  slots: readonly Placeholder[],
): Computed {
  const id = slots.some(({ name }) => name === "id") ? idOfEntry(entry, field) : "";
  return Object.assign({ id, seed: entry.seed }, computed);
}

/** The text of each seed in a player's field, be it one seed or a list. */
export const seedsIn = (record: DealRecord, field: Field): string[] =>
  isSeedList(field) ? readSeedList(record, field).map(({ seed }) => seed) : [String(record[field.name])];

/** The entries of the lists among `fields`, or undefined if none of them is a list. */
export function seedsUsed(record: DealRecord, fields: readonly Field[]): PlayerSeed[] | undefined {
  if (!fields.some(isSeedList)) return undefined;
  const entries = fields.filter(isSeedList).flatMap((field) => readSeedList(record, field));
  return entries.map(({ hash: _, ...entry }) => entry);
}

/** A seed that a player noted for themselves and that the record's list lacks, if there is one. */
export function notListed(noted: DealRecord, record: DealRecord, field: Field): string | undefined {
  const listed = readSeedList(record, field);
  const own: PlayerSeed[] = isAbsent(noted[field.name]) ? [] : readSeedList(noted, field);
  if (!isAbsent(noted.clientSeed)) own.push({ seed: String(noted.clientSeed) });
  const isListed = ({ id, seed }: PlayerSeed) =>
    listed.some((other) => other.seed === seed && (id === undefined || other.id === undefined || other.id === id));
  return own.find((entry) => !isListed(entry))?.seed;
}
