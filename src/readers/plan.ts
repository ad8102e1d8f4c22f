// Making a record from a row's values, once it is known which column holds what.
import type { Field, Role } from "../core/fields.js";
import { quote, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isAbsent, isGiven, isObject, isPlaceholder, tidyHash, toWhole } from "../core/record.js";
import { isSeedList } from "../core/seed-list.js";
import { withCards } from "./card-columns.js";
import { follow, isSameName, putAt, structureOf } from "./paths.js";
import { toSeedList } from "./seed-lists.js";

/** A place that may hold a value: a column, and the steps into it. */
export interface Place {
  column: number;
  steps: readonly string[];
  /** It belongs to an object around the record. */
  outer: boolean;
}

/** Where to find a field, or one part of it such as `result.board`. */
export interface Slot {
  field: Field;
  part: readonly string[];
  /** The user chose the places. Each of their paths has a list, and the first path that is present counts. */
  mapped: boolean;
  places: Place[][];
  /** The column, where one column is all that there is to look at. */
  only?: number | undefined;
}

export interface Plan {
  names: readonly string[];
  slots: Slot[];
  /** Columns that may hold the cards of a result. */
  cards: number[];
}

/** What an object around a record says of these must agree with the record, even where the user chose the path. */
const OPERATORS_WORD: Role[] = ["secret", "commitment"];
const ABOUT_THE_DEAL: Role[] = [...OPERATORS_WORD, "player", "round", "extra", "proof", "setting", "choice", "result"];

export const bearsOnDeal = ({ role }: Field): boolean => ABOUT_THE_DEAL.includes(role);

/** The text of a cell or flag as a field's value. A list may be written as JSON. */
export const fromText = (field: Field, text: string): unknown => valueFor(field, text);

function valueFor(field: Field, value: unknown): unknown {
  if (field.type !== "list" && field.type !== "json") return value;
  const structure = typeof value === "string" ? structureOf(value) : value;
  return isSeedList(field) ? toSeedList(structure) : structure;
}

export function applyPlan({ names, slots, cards }: Plan, values: readonly unknown[]): Record<string, unknown> {
  const record: Record<string, unknown> = {};
  let parts: Record<string, unknown> | undefined;
  for (const slot of slots) {
    const value = slot.only === undefined ? valueOfSlot(slot, names, values) : values[slot.only];
    if (slot.part.length === 0) record[slot.field.name] = valueFor(slot.field, value);
    else if (!isAbsent(value)) {
      parts ??= {};
      putAt(parts, [slot.field.name, ...slot.part], typeof value === "string" ? partOf(slot.field, value) : value);
    }
  }
  if (parts) addParts(record, parts, slots);
  if (cards.length > 0) {
    const pick = <T>(all: readonly T[]) => cards.map((column) => all[column] as T);
    record.result = withCards(record.result, pick(names), pick(values));
  }
  return record;
}

const partOf = (field: Field, text: string) => (isSeedList(field) ? text : structureOf(text));

function addParts(record: Record<string, unknown>, parts: DealRecord, slots: Slot[]): void {
  for (const field of new Set(slots.flatMap((slot) => (slot.field.name in parts ? [slot.field] : [])))) {
    if (!isAbsent(record[field.name])) {
      const advice = "choose one with --column";
      throw new Unverifiable("conflicting-fields", `${field.name} is given both as a whole and in parts; ${advice}`);
    }
    record[field.name] = valueFor(field, withLists(parts[field.name]));
  }
}

/** Parts numbered from 0 without a gap are the items of a list, unless the numbers are seats. */
function withLists(value: unknown, key = ""): unknown {
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([name, item]) => [name, withLists(item, name)] as const);
  const isList = !/^hole/i.test(key) && entries.length > 0 && entries.every(([name], n) => name === String(n));
  return isList ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

export const valueAt = ({ column, steps }: Place, values: readonly unknown[]): unknown => follow(values[column], steps);

/** The value of the nearest place that has one. The other places must agree with it. */
function valueOfSlot({ field, mapped, places }: Slot, names: readonly string[], values: readonly unknown[]): unknown {
  const outerCounts = mapped ? OPERATORS_WORD.includes(field.role) : bearsOnDeal(field);
  let empty: unknown;
  for (const ofOnePath of places) {
    let [first, found]: [Place | undefined, unknown] = [undefined, undefined];
    for (const place of ofOnePath) {
      const value = valueAt(place, values);
      if (!isGiven(value, field) || (field.role === "secret" && isPlaceholder(String(value)))) empty ??= value;
      else if (!first) [first, found] = [place, value];
      else if ((outerCounts || !place.outer) && !isSameValue(field, found, value))
        throw disagreement(field, names, first, place);
    }
    if (!isAbsent(found)) return found;
    empty ??= found;
  }
  return empty;
}

export function isSameValue(field: Field, ...values: [unknown, unknown]): boolean {
  const [one, other] = values.map((given) => {
    const value = valueFor(field, given);
    if (field.type === "hash") return tidyHash(value);
    if (typeof value === "object") return JSON.stringify(value);
    if (field.type === "text") return String(value);
    return String(toWhole(value) ?? value).toLowerCase();
  });
  return one === other;
}

function disagreement(field: Field, names: readonly string[], ...places: Place[]): Unverifiable {
  const [one, other] = places.map(
    ({ column, steps, outer }) =>
      quote([names[column], ...steps].join(".")) + (outer ? " above or around the record" : ""),
  );
  const advice = places.some(({ outer }) => outer) ? "ask the operator which is right" : "choose one with --column";
  return new Unverifiable(
    "conflicting-fields",
    `${one} and ${other} both give ${field.name}, and they disagree; ${advice}`,
  );
}

/** A path may be a whole header, dots and all, or start with one. */
export function placesOf(path: string, headers: readonly string[], own: number): Place[] {
  const steps = path.split(".");
  const matching = (isSame: (header: string, head: string) => boolean) =>
    [...headers.keys()].flatMap((column) => {
      const length =
        steps.findLastIndex((_, n) => isSame(headers[column] as string, steps.slice(0, n + 1).join("."))) + 1;
      return length > 0 ? [{ column, steps: steps.slice(length), outer: column >= own }] : [];
    });
  const exact = matching((header, head) => header === head);
  const isOwn = (place: Place) => !place.outer;
  // A header that is spelled exactly so puts aside the record's other spellings of it.
  return matching(isSameName).filter(
    (place) => place.outer || !exact.some(isOwn) || exact.some(({ column }) => column === place.column),
  );
}
