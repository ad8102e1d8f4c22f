// The ways in which a seed, an id or a list of seeds changes when it is copied.
import { CLIENT_SEED, type Field, SERVER_SEED, withRole } from "../core/fields.js";
import { type DealRecord, hashedText, isAbsent } from "../core/record.js";
import { isSeedList, type ListedSeed, readSeedList } from "../core/seed-list.js";
import { range } from "../core/sources/shuffle.js";
import type { Mistake } from "../games/shared/game.js";

type Change = Pick<Mistake, "code" | "cause" | "detail"> & { fields: DealRecord };

const MOST_ZEROS_LOST = 4;
/** Every order is tried for this many seeds. A longer list is reversed, sorted, rotated, or has two exchanged. */
const MOST_PERMUTED = 4;
const MOST_SEEDS = 12;

export const nameOf = ({ label }: Field) => label.toLowerCase();
const textInputs = (needs: Field[]) =>
  withRole(needs, "player", "round", "extra").filter(({ type }) => type === "text");
export const playerSeed = (needs: Field[]) => withRole(textInputs(needs), "player")[0];

function respelled(record: DealRecord, field: Field, cause: string, spellings: string[]): Change[] {
  const others = [...new Set(spellings)].filter((other) => other !== record[field.name]);
  return others.map((other) => ({ code: "client-seed", cause, fields: { [field.name]: other } }));
}

/** The changes that the text itself suggests: white space around it, accents, and a `#` before a number. */
export function suggested(record: DealRecord, needs: Field[]): Change[] {
  return withRole(needs, "player", "round", "extra").flatMap((field) => {
    const text = record[field.name];
    if (typeof text !== "string" || field.type === "list") return [];
    const name = nameOf(field);
    const number = field.role === "round" ? /^\s*#\s*(\w+)\s*$/.exec(text)?.[1] : undefined;
    if (number) return [{ code: "nonce", cause: `without the # before the ${name}`, fields: { [field.name]: number } }];
    if (field.type !== "text") return [];
    const trimmed = [text.trim(), text.trimEnd(), text.trimStart()];
    return [
      ...respelled(record, field, `with white space taken off the ${name}`, trimmed),
      ...["NFC", "NFD"].flatMap((form) =>
        respelled(record, field, `with the ${name}'s accents in Unicode form ${form}`, [text.normalize(form)]),
      ),
    ];
  });
}

export function padded(record: DealRecord, needs: Field[]): Change[] {
  const field = playerSeed(needs);
  if (!field) return [];
  const seed = hashedText(record, field);
  const spellings = {
    "a space after": `${seed} `,
    "a space before": ` ${seed}`,
    "a space on both sides of": ` ${seed} `,
    "a line end after": `${seed}\n`,
  };
  return Object.entries(spellings).flatMap(([where, spelling]) =>
    respelled(record, field, `with ${where} the ${nameOf(field)}`, [spelling]),
  );
}

/** Whether a seed is hex digits, one fewer than the 32, 64 or 128 that sites use. */
export const isDigitShort = (seed: string): boolean => [31, 63, 127].includes(seed.length) && /^[\da-f]+$/i.test(seed);

/** Selecting a seed with a mouse or a finger easily misses its first or last digit. */
export function digitLost(record: DealRecord): Change[] {
  const seed = hashedText(record, SERVER_SEED).trim();
  if (!isDigitShort(seed)) return [];
  const digits = range(16).map((n) => (seed === seed.toLowerCase() ? n.toString(16) : n.toString(16).toUpperCase()));
  const change = (end: string, whole: string): Change => ({
    code: "seed-encoding",
    cause: `with one more digit at the ${end} of the server seed`,
    detail: whole,
    fields: { [SERVER_SEED.name]: whole },
  });
  return digits.flatMap((digit) => [change("end", seed + digit), change("start", digit + seed)]);
}

/** A spreadsheet takes `007123` for a number, and saves `7123`. */
export function zerosLost(record: DealRecord, fields: Field[]): Change[] {
  return textInputs(fields).flatMap((field) => {
    const text = hashedText(record, field);
    if (!/^[1-9]\d{0,14}$/.test(text)) return [];
    return range(MOST_ZEROS_LOST).map((n) => {
      const whole = "0".repeat(n + 1) + text;
      const cause = `with the ${nameOf(field)} ${whole}, whose leading zeros a spreadsheet would drop`;
      return { code: "client-seed", cause, fields: { [field.name]: whole } };
    });
  });
}

export function otherLists(record: DealRecord, needs: Field[]): Change[] {
  return needs.filter(isSeedList).flatMap((field) => {
    const list = readSeedList(record, field);
    if (list.length > MOST_SEEDS) return [];
    const change = (cause: string, detail: string | undefined, other: ListedSeed[]): Change => ({
      code: "player-seeds",
      cause,
      detail,
      fields: { [field.name]: other },
    });
    const trimmed = list.map((entry) => ({ ...entry, seed: entry.seed.trim() }));
    const own = record[CLIENT_SEED.name];
    const added = [...(isAbsent(own) ? [] : [String(own)]), ""].flatMap((seed) =>
      range(list.length + 1).map((n) =>
        change("with one more player's seed", seed || "an empty one", list.toSpliced(n, 0, { seed })),
      ),
    );
    return [
      ...(trimmed.some(({ seed }, n) => seed !== list[n]?.seed)
        ? [change("with white space taken off the players' seeds", undefined, trimmed)]
        : []),
      ...list.map((entry, n) => change("with one player's seed left out", tell(entry), list.toSpliced(n, 1))),
      ...otherOrders(list).map((order) =>
        change("with the players' seeds in another order", order.map(tell).join(", "), order),
      ),
      ...added,
    ];
  });
}

const tell = ({ id, seed }: ListedSeed) => id ?? seed;

function permutations<T>(items: T[]): T[][] {
  if (items.length < 2) return [items];
  return items.flatMap((item, n) => permutations(items.toSpliced(n, 1)).map((rest) => [item, ...rest]));
}

function otherOrders(list: ListedSeed[]): ListedSeed[][] {
  if (list.length <= MOST_PERMUTED) return permutations(list).slice(1);
  const pairs = range(list.length).flatMap((j) => range(j).map((i) => [i, j] as const));
  return [
    list.toReversed(),
    list.toSorted((a, b) => tell(a).localeCompare(tell(b), "en", { numeric: true })),
    ...range(list.length - 1).map((n) => [...list.slice(n + 1), ...list.slice(0, n + 1)]),
    ...pairs.map(([i, j]) => list.with(i, list[j] as ListedSeed).with(j, list[i] as ListedSeed)),
  ];
}
