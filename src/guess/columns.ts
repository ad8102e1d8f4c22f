// Which column of a table, or key of an object, holds which field. This is guessed once for each shape of row.

import { CLIENT_SEED, type Field, JOIN_KEY, RESULT, type Role, SERVER_SEED } from "../core/fields.js";
import { isCurrency, MAYBE_THOUSANDS } from "../core/money.js";
import { quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, isObject, isSameName, plainName } from "../core/record.js";
import { CURRENCY, isMoney, PAYOUT_CURRENCY, SEED_LABELS } from "../core/wager.js";
import { givesCards, isCardColumn } from "../hands/card-columns.js";
import { type DecimalMark, isOfWager, type Meaning, type Vocabulary } from "../schemes/vocabulary.js";

/** Where a value stands: under a key or index of the row, or of something around it, and then some steps inside. */
export interface Place {
  /** 0 for the row itself, 1 for the nearest object or title around it, and so on. */
  level: number;
  key: string | number;
  steps: readonly string[];
  /** The header, or the dotted path, as a mapping would give it. */
  path: string;
}

/** Where to find a field, or one part of it such as `result.board`. */
export interface Slot {
  field: Field;
  part: readonly string[];
  /** Who chose the places: the user, a sure name or a loose one. */
  by: "user" | "name" | "loose";
  /** Of several lists, the first that has a value counts. The places of one list must agree. */
  places: Place[][];
  /** The currency in which a guessed sum's header ends. */
  currency?: string;
}

/** The mapping for one shape of row. */
export interface Plan {
  slots: Slot[];
  /** Columns that may hold the cards of a result. */
  cards: Place[];
  /** Columns that are not read, but may hold what was paid. */
  otherSums: Place[];
}

/** Every field of such an object counts as the record's own. Of any other, only the seeds and the hash do. */
const PROOF = /^(proof|(provably)?fair(ness)?(proof)?)$/;
const SETTINGS = /^(game)?(params|parameters|settings|options|config|state)$/;
const OTHER_ROUND = /prev|next|last|old|new|upcoming|active|current/;
const PAID = /pay|paid|win|won|return|credit|prize/;
const NOT_PAID = /multi|odds|chance|potential|possible|max|expected|due|^is|^win$|^won$/;
/** The lengths that a currency has at the end of a header: a sign, a code such as USD, or a coin such as USDT. */
const CURRENCY_LENGTHS = [1, 3, 4];
const SHARED_LABELS = ["player", "currency", "tableName", ...SEED_LABELS.map(({ name }) => name)];
const SEED_ROLES: Role[] = ["secret", "commitment", "player"];

export const holdsProof = (key: string): boolean => PROOF.test(plainName(key));
/** Whether an object under this key speaks of an earlier or a later seed pair. */
export const isOtherRound = (key: string): boolean => OTHER_ROUND.test(plainName(key));
const nameAt = ({ path, steps }: Place) => steps.at(-1) ?? path;

export const placesInTable = (header: readonly string[], level = 0): Place[] =>
  header.map((path, key) => ({ level, key, steps: [], path }));

/** Whether the members of an object under this key can count as fields of the object around it. */
export function mayHoldFields(key: string, names: Vocabulary): boolean {
  const owner = names.fieldOf(key);
  return !isOtherRound(key) && (!owner || owner.role === "proof" || isOfWager(owner));
}

/** An object's keys, and the fields that stand one level down, as in `"fairness": {"serverSeed": …}`. */
export function placesInObject(object: DealRecord, names: Vocabulary, level = 0): Place[] {
  const own = Object.keys(object).map((key) => ({ level, key, steps: [], path: key }));
  const inner = own.flatMap(({ key }) => {
    const value = object[key];
    if (!isObject(value) || !mayHoldFields(key, names)) return [];
    const counts = (name: string) => {
      const role = names.fieldOf(name)?.role;
      // A name that the user mapped is reached by their own path.
      if (names.isMapped(name)) return false;
      if (holdsProof(key)) return name !== "id";
      return role === "setting" ? SETTINGS.test(plainName(key)) : role !== undefined && SEED_ROLES.includes(role);
    };
    return Object.keys(value)
      .filter(counts)
      .map((name) => ({ level, key, steps: [name], path: `${key}.${name}` }));
  });
  return [...own, ...inner].filter((place) => level === 0 || isShared(nameAt(place), names));
}

/** Whether the records inside an object may take its member of this name. Its sums and times are those of them all. */
function isShared(name: string, names: Vocabulary): boolean {
  const { field, loose } = names.meaningOf(name) ?? {};
  if (names.isMapped(name) || SHARED_LABELS.includes(field?.name ?? "")) return true;
  return names.knows(name) && field?.name !== "id" && !(loose && field?.role === "result");
}

/** Throws `Unverifiable` if a name could mean two fields. */
export function guessColumns(places: readonly Place[], names: Vocabulary): Plan {
  const slots = names.mapped.map(({ target, field, paths }): Slot => {
    const found = paths.map((path) => placesOf(path, places)).filter((some) => some.length > 0);
    return { field, part: target.split(".").slice(1), by: "user", places: found };
  });
  const used = slots.flatMap((slot) => slot.places.flat());
  const free = new Set(
    places.filter((place) => place.steps.length > 0 || !used.some((one) => isSameColumn(one, place))),
  );
  const isFilled = ({ name }: Field) => slots.some((slot) => slot.field.name === name && slot.places.length > 0);
  const meanings = new Map([...free].map((place) => [place, names.meaningOf(nameAt(place))]));

  for (const by of ["name", "loose"] as const) {
    const added = new Map<string, Slot>();
    for (const place of [...free].sort((a, b) => rankOf(meanings.get(a)) - rankOf(meanings.get(b)))) {
      const first = meanings.get(place);
      const meaning = first && isFilled(first.field) ? (first.otherwise ?? first) : first;
      const { field, part = [] } = names.partOf(nameAt(place)) ?? {
        field: meaning?.loose === (by === "loose") ? meaning.field : undefined,
      };
      if (!field || isFilled(field) || names.binds(field)) continue;
      free.delete(place);
      const target = [field.name, ...part].join(".");
      const slot = added.get(target) ?? { field, part, by, places: [[]] };
      slot.places[0]?.push(place);
      added.set(target, slot);
    }
    slots.push(...added.values());
  }
  const found = slots.filter((slot) => slot.places.length > 0);
  found.push(...bareSlots(places, found, names));
  splitCurrencies(found);
  for (const { field, place, currency } of sumsInOneCurrency(places, found, names)) {
    if (!free.has(place) || names.binds(field)) continue;
    free.delete(place);
    found.push({ field, part: [], by: "loose", places: [[place]], currency });
  }
  refuseBareSeed([...free], names, isFilled);
  const maySayPaid = (place: Place) => PAID.test(plainName(place.path)) && !NOT_PAID.test(plainName(place.path));
  const otherSums = [...free].filter((place) => place.level === 0 && maySayPaid(place));
  return { slots: found, cards: cardColumns(places, found, names), otherSums };
}

/** A public history may hold only results and labels, as in `id,bust`. One of the labels then numbers its rounds. */
function bareSlots(places: readonly Place[], found: Slot[], names: Vocabulary): Slot[] {
  const isLabel = ({ field, by, places }: Slot) =>
    (field.role === "label" && field.name !== JOIN_KEY.name) ||
    (by === "name" && places.flat().every(({ path }) => names.bareMeaningOf(path)));
  const others = found.filter((slot) => !isLabel(slot));
  if (others.length !== 1 || others[0]?.field.role !== "result") return [];
  const [first] = places
    .flatMap((place) => {
      const meaning = place.level === 0 && !names.isMapped(place.path) && names.bareMeaningOf(place.path);
      return meaning && !names.binds(meaning.field) ? { ...meaning, place } : [];
    })
    .sort((a, b) => a.rank - b.rank);
  return first ? [{ field: first.field, part: [], by: "loose", places: [[first.place]] }] : [];
}

/**
 * A stake and a payout whose names end in one currency, as `Bet (USD)` and `payout_usd` do, unless a sum was found
 * elsewhere. They count as loose names, since a site may have converted them from the currency of play.
 */
function sumsInOneCurrency(places: readonly Place[], found: Slot[], names: Vocabulary) {
  const sums = places.flatMap((place) =>
    CURRENCY_LENGTHS.flatMap((length) => {
      const name = plainName(place.path);
      const [field, currency] = [names.meaningOf(name.slice(0, -length))?.field, name.slice(-length)];
      return field && isMoney(field) && isCurrency(currency) ? { field, currency, place } : [];
    }),
  );
  const taken = found.filter(({ field }) => isMoney(field)).flatMap((slot) => slot.places.flat());
  const pairs = [...new Set(sums.map(({ currency }) => currency))].map((currency) =>
    sums.filter((sum) => sum.currency === currency),
  );
  const isWhole = (pair: typeof sums) =>
    pair.length === 2 &&
    pair[0]?.field !== pair[1]?.field &&
    taken.every((one) => pair.some(({ place }) => isSameColumn(one, place)));
  return pairs.find(isWhole) ?? [];
}

/** A table that has the same header for two currencies gives that of the stake, and then that of the payout. */
function splitCurrencies(slots: Slot[]): void {
  const [places = []] = slots.find(({ field }) => field === CURRENCY)?.places ?? [];
  const [first, second] = places;
  if (!first || !second || first.path !== second.path || first.level !== second.level) return;
  if (slots.every(({ field }) => field !== PAYOUT_CURRENCY))
    slots.push({ field: PAYOUT_CURRENCY, part: [], by: "name", places: [places.splice(1, 1)] });
}

/** Among labels the likeliest name counts. Other fields keep the order of the file. */
const rankOf = (meaning: Meaning | undefined) => (meaning && isOfWager(meaning.field) ? meaning.rank : 0);
const isSameColumn = (one: Place, other: Place) => one.level === other.level && one.key === other.key;

/** A path may be a whole header, dots and all, or start with one. */
function placesOf(path: string, places: readonly Place[]): Place[] {
  const steps = path.split(".");
  const matching = (isSame: (header: string, head: string) => boolean) =>
    places.flatMap((place) => {
      const length =
        place.steps.length > 0
          ? 0
          : steps.findLastIndex((step, n) => step !== "*" && isSame(place.path, steps.slice(0, n + 1).join("."))) + 1;
      return length > 0
        ? [{ ...place, steps: steps.slice(length), path: [place.path, ...steps.slice(length)].join(".") }]
        : [];
    });
  const exact = matching((header, head) => header === head).filter(({ level }) => level === 0);
  // A header that is spelled exactly so puts aside the record's other spellings of it.
  return matching(isSameName).filter(
    (place) => place.level > 0 || exact.length === 0 || exact.some((one) => isSameColumn(one, place)),
  );
}

function refuseBareSeed(free: Place[], names: Vocabulary, isFilled: (field: Field) => boolean): void {
  const place = free.find((one) => plainName(nameAt(one)) === "seed" && !names.meaningOf(nameAt(one)));
  const lacking = [SERVER_SEED, CLIENT_SEED].find((field) => !isFilled(field));
  if (!place || !lacking || (lacking === CLIENT_SEED && !names.mayHaveClientSeed)) return;
  const remedy = { to: "name-column", field: lacking.name, header: place.path } as const;
  throw new Unverifiable("conflicting-fields", `${quote(place.path)} could mean serverSeed or clientSeed`, remedy);
}

/** Where the user has said where the result is, no other column adds to it, unless they pointed at the board. */
function cardColumns(places: readonly Place[], slots: Slot[], names: Vocabulary): Place[] {
  const isBoard = (slot: Slot) =>
    slot.field.name === RESULT.name && slot.part.length === 0 && plainName(slot.places[0]?.[0]?.path ?? "") === "board";
  if (names.binds(RESULT) && !slots.some(isBoard)) return [];
  // A proof's `shuffledDeck` holds hashes. Other rooms put cards under that name.
  const taken = slots
    .filter((slot) => slot.field.role !== "proof" && !isBoard(slot))
    .flatMap((slot) => slot.places.flat());
  const isTaken = (place: Place) =>
    taken.some((one) => isSameColumn(one, place) && (place.steps.length === 0 || one.path === place.path));
  const columns = places.filter((place) => place.level === 0 && isCardColumn(nameAt(place)) && !isTaken(place));
  return columns.some((place) => givesCards(nameAt(place)))
    ? columns.map((place) => ({ ...place, path: nameAt(place) }))
    : [];
}

/** Programs write a point in any country. So points alone do not show that a typed `1,234` is a thousand and more. */
export type SeenMarks = "," | "only-points" | "both";

/** The marks that some sums use for decimals, going by those that have only one reading. */
export function decimalMarkOf(sums: readonly unknown[]): SeenMarks | undefined {
  const marks = new Set<DecimalMark>();
  for (const sum of sums) {
    const found = typeof sum === "string" && !MAYBE_THOUSANDS.test(sum) && /([.,])\d+\D*$/.exec(sum);
    if (!found) continue;
    // In `1.000.000` the point comes twice, so it is the comma that would mark decimals.
    const marksThousands = /\d([.,])\d{2,3}\1\d{3}\D*$/.test(sum);
    const last = found[1] as DecimalMark;
    const other = last === "," ? "." : ",";
    marks.add(marksThousands ? other : last);
  }
  if (marks.has(",")) return marks.has(".") ? "both" : ",";
  return marks.has(".") ? "only-points" : undefined;
}
