// Follows a plan: the one way in which a row or an object becomes a record. Only declared fields get in.

import type { Read } from "../core/bet.js";
import { isSameValue, needsParsing, parseValue } from "../core/field-types.js";
import { bearsOnDeal, type Field, type Role } from "../core/fields.js";
import { structureOf } from "../core/json.js";
import { MAYBE_THOUSANDS, readMoney } from "../core/money.js";
import { attempt, fieldProblem, quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent, isGiven, isObject, isPlaceholder, partOf, plainName } from "../core/record.js";
import { isSeedList } from "../core/seed-list.js";
import { AMOUNT, ANY_CURRENCY, CURRENCY, isMoney, PAYOUT, PAYOUT_CURRENCY, type WagerReading } from "../core/wager.js";
import { follow, opened, putAt } from "../formats/paths.js";
import { decimalMarkOf, type Place, type Plan, type Slot } from "../guess/columns.js";
import type { TableLayout } from "../guess/table.js";
import { withCards } from "../hands/card-columns.js";
import { isOfWager } from "../schemes/vocabulary.js";

/** The cells of a table's row, or a JSON object. */
export type RawRow = readonly unknown[] | DealRecord;
/** `around` is what stands around the row, nearest first. */
export type RowReader = (row: RawRow, around: readonly RawRow[]) => Read;

/** What stands around a record must agree with it on these, even where the user chose the path. */
const PUBLISHED: Role[] = ["secret", "commitment"];
/** A record that has a place for one of these, and leaves it empty, does not take the value around it. */
const NEVER_BORROWED: Role[] = ["round", "result"];
const CLOCK = /^\s*\d\d?:\d\d/;

const valueAt = ({ level, key, steps }: Place, row: RawRow, around: readonly RawRow[]): unknown =>
  follow(((level === 0 ? row : around[level - 1]) as DealRecord)[key], steps);

/** With `isRecordAlready`, each row has only the fields' own names as its keys, and is parsed where it stands. */
export function compile(
  { slots, cards, otherSums }: Plan,
  decimal: TableLayout["decimal"],
  isRecordAlready: boolean,
): RowReader {
  const whole = slots.filter(({ field, part }) => part.length === 0 && !isOfWager(field));
  const simple = whole.flatMap(({ field, places }) => {
    const [place, ...others] = places.flat();
    return place?.level === 0 && place.steps.length === 0 && others.length === 0 ? [{ field, key: place.key }] : [];
  });
  const searched = whole.filter(({ field }) => !simple.some((one) => one.field === field));
  const copied = isRecordAlready ? simple.filter(({ field }) => needsParsing(field)) : simple;
  const parts = slots.filter(({ part }) => part.length > 0);
  const addWager = compileWager(
    slots.filter(({ field }) => isOfWager(field)),
    otherSums,
    decimal,
  );
  const cardNames = cards.map(({ path }) => path);
  const numberGuessedFrom = slots.find(({ field, by }) => field.bareNames && by === "loose")?.places[0]?.[0]?.path;

  return (row, around) => {
    const record = (isRecordAlready ? row : {}) as Record<string, unknown>;
    for (const { field, key } of copied) {
      const raw = (row as DealRecord)[key];
      const value = parseValue(field, raw);
      if (!isRecordAlready || value !== raw) record[field.name] = value;
    }
    for (const slot of searched) record[slot.field.name] = parseValue(slot.field, agreedValue(slot, row, around));
    if (parts.length > 0) addParts(record, parts, row, around);
    if (cards.length > 0)
      record.result = withCards(
        record.result,
        cardNames,
        cards.map((place) => valueAt(place, row, around)),
      );
    return { record, problem: undefined, wager: addWager?.(record, row, around), numberGuessedFrom };
  };
}

/** The value of the nearest place that has one. The other places must agree with it. */
function agreedValue({ field, by, places }: Slot, row: RawRow, around: readonly RawRow[]): unknown {
  const outerCounts = by === "user" ? PUBLISHED.includes(field.role) : bearsOnDeal(field);
  const isPlain = by !== "user" && field.type !== "list" && field.type !== "json";
  let empty: unknown;
  for (const ofOnePath of places) {
    let [first, found]: [Place | undefined, unknown] = [undefined, undefined];
    for (const place of ofOnePath) {
      if (!first && place.level > 0 && NEVER_BORROWED.includes(field.role) && ofOnePath[0]?.level === 0) break;
      const value = valueAt(place, row, around);
      if (isPlain && place.steps.length > 0 && typeof value === "object") continue;
      if (!isGiven(value, field) || (field.role === "secret" && isPlaceholder(String(value)))) empty ??= value;
      else if (!first) [first, found] = [place, value];
      else if ((outerCounts || place.level === 0) && !agree(field, found, value))
        throw disagreement(field, first, place);
    }
    if (!isAbsent(found)) return found;
    empty ??= found;
  }
  return empty;
}

function agree(field: Field, one: unknown, other: unknown): boolean {
  const sums = isMoney(field) && attempt(() => [one, other].map((value) => readMoney({ [field.name]: value }, field)));
  return Array.isArray(sums) ? sums[0] === sums[1] : isSameValue(field, one, other);
}

function disagreement(field: Field, ...places: Place[]): Unverifiable {
  const [one, other] = places.map(({ path, level }) => quote(path) + (level > 0 ? " above or around the record" : ""));
  const message = `${one} and ${other} both give ${field.name}, and they disagree`;
  if (places.some(({ level }) => level > 0))
    return new Unverifiable("conflicting-fields", `${message}; ask the operator which is right`);
  return new Unverifiable("conflicting-fields", message, { to: "choose-column" });
}

function addParts(record: Record<string, unknown>, slots: Slot[], row: RawRow, around: readonly RawRow[]): void {
  const parts: Record<string, unknown> = {};
  for (const slot of slots) {
    const value = agreedValue(slot, row, around);
    const isText = typeof value === "string" && !isSeedList(slot.field);
    if (!isAbsent(value)) putAt(parts, [slot.field.name, ...slot.part], isText ? structureOf(value) : value);
  }
  for (const field of new Set(slots.flatMap((slot) => (slot.field.name in parts ? [slot.field] : [])))) {
    if (!isAbsent(record[field.name]))
      throw fieldProblem("conflicting-fields", field.name, "is given both as a whole and in parts", {
        to: "choose-column",
      });
    record[field.name] = parseValue(field, withLists(parts[field.name]));
  }
}

/** Parts numbered from 0 without a gap are the items of a list, unless the numbers are seats. */
function withLists(value: unknown, key = ""): unknown {
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([name, item]) => [name, withLists(item, name)] as const);
  const isList = !/^hole/i.test(key) && entries.length > 0 && entries.every(([name], n) => name === String(n));
  return isList ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** A fault in the wager affects only the payout, so it is noted beside the record and never thrown. */
function compileWager(slots: Slot[], otherSums: Place[], decimal: TableLayout["decimal"]) {
  if (slots.length === 0) return undefined;
  const sums = slots.filter(({ field }) => isMoney(field));
  const guessed = sums.flatMap(({ field, by, places }) =>
    by === "user" ? [] : [{ field: field.name, header: places[0]?.[0]?.path ?? "", loose: by === "loose" }],
  );

  const readers = slots.map((slot) => {
    const places = slot.places.flat();
    const label = (row: RawRow, around: readonly RawRow[]) =>
      labelFrom(places.map((place) => valueAt(place, row, around)));
    return { name: slot.field.name, slot, label: slot.field.role === "label" ? label : undefined };
  });
  const outerSums = sums.flatMap(({ field, places }) => {
    const outer = places.flat().find(({ level }) => level > 0);
    return outer ? { field, outer, own: places.flat().filter(({ level }) => level === 0) } : [];
  });
  const nestedSums = sums.flatMap(({ field, places }) => {
    const place = places.flat().find(({ steps }) => steps.length > 0);
    if (!place) return [];
    const { name, names = [] } = field.name === AMOUNT.name ? CURRENCY : PAYOUT_CURRENCY;
    // Duel's stake is called `amount_currency`.
    const keys = [name, ...names, ...ANY_CURRENCY]
      .map(plainName)
      .filter((key) => key !== plainName(place.steps.at(-1) as string));
    return { name, keys, holder: { ...place, steps: place.steps.slice(0, -1) } };
  });
  const headerCurrency = sums.find(({ currency }) => currency)?.currency;
  return (record: Record<string, unknown>, row: RawRow, around: readonly RawRow[]): WagerReading => {
    const others = otherSums.map((place): [string, unknown] => [place.path, valueAt(place, row, around)]);
    const reading: WagerReading = { problem: undefined, guessed, others };
    for (const { name, slot, label } of readers) {
      const value = attempt(() => (label ? label(row, around) : agreedValue(slot, row, around)));
      if (value instanceof Unverifiable) reading.problem = value;
      else record[name] = value;
    }
    // Beside `amount_usd`, a currency column says what the bet was played in, and not what the sums are in.
    if (headerCurrency) record.currency = headerCurrency;
    // In `"won": {"value": 2, "currency": "btc"}` the currency belongs to the sum, whether or not it was mapped.
    for (const { name, keys, holder } of nestedSums) record[name] ||= firstOf(keys, valueAt(holder, row, around));
    for (const { field, outer, own } of outerSums) {
      if (!isAbsent(record[field.name]) && own.every((place) => isAbsent(valueAt(place, row, around))))
        doubtOuterSum(field, outer, record, reading);
    }
    applyDecimalMark(record, decimal, reading);
    return reading;
  };
}

/** The value under the first of some plain names that an object has. */
function firstOf(keys: string[], holder: unknown): unknown {
  const given = Object.entries(partOf(opened(holder))).filter(([, value]) => !isAbsent(value));
  const values = new Map(given.map(([key, value]) => [plainName(key), value]));
  return keys.map((key) => values.get(key)).find((value) => value !== undefined);
}

/** A sum that stands around a bet may be the total of all the bets there. */
function doubtOuterSum(field: Field, { path }: Place, record: Record<string, unknown>, reading: WagerReading): void {
  if (field.name === AMOUNT.name) {
    reading.outerStake = path;
    return;
  }
  record[field.name] = undefined;
  reading.problem = new Unverifiable(
    "payout-unchecked",
    `the bet has no ${quote(path)} of its own, and the one around it may be a total`,
  );
}

/** `1.000` is a thousand in a file that writes decimals with a comma. So is `1,000` if the mapping's `decimal` is a point. */
function applyDecimalMark(
  record: Record<string, unknown>,
  ofFile: TableLayout["decimal"],
  reading: WagerReading,
): void {
  for (const name of [AMOUNT.name, PAYOUT.name]) {
    const text = record[name];
    const found = typeof text === "string" && MAYBE_THOUSANDS.exec(text);
    const mark = found && (ofFile ?? decimalMarkOf([record.amount, record.payout]));
    if (!found || !mark || mark === "only-points") continue;
    record[name] =
      mark === "both" ? undefined : text.replace(found[0], found[0].replace(/[.,]/, found[1] === mark ? "." : ""));
    if (mark === "both")
      reading.problem = fieldProblem(
        "bad-field",
        name,
        `is ${quote(text)}, in a file that marks decimals with both points and commas; use one`,
      );
  }
}

/** The likeliest column counts. Where it holds only the time of day, the date is in another. */
function labelFrom(cells: readonly unknown[]): unknown {
  const given = cells.length > 1 ? cells.filter((cell) => !isAbsent(cell)) : cells;
  const [first, last] = [given[0], given.at(-1)];
  const isSplit = typeof first === "string" && typeof last === "string" && CLOCK.test(first) && !last.includes(":");
  return isSplit ? `${last.trim()} ${first.trim()}` : first;
}
