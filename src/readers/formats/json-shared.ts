// What an object around some records shares with them, and how to tell such an object from a record.
import { attempt } from "../../core/reasons.js";
import { type DealRecord, isObject } from "../../core/record.js";
import type { FieldNames } from "../field-names.js";
import { holdsProof, isOtherRound, type Shared, withInnerFields } from "../inner-fields.js";
import { isExportedBet } from "../operators/list.js";
import { plain, structureOf } from "../paths.js";
import { bearsOnDeal } from "../plan.js";

export const NOTHING_SHARED: Shared = { names: [], values: [] };

/** An empty list under such a key is a list of no bets. */
const LIST_OF_BETS = /(bets|rounds|hands|games|plays|spins|sessions|pairs|records|items|data|history)$/;
/** What a web service may give as the `result` of the call itself. */
const STATUS = /^(ok|success|true)$/i;

/** A key from its text in quotes. One that cannot be read is empty. */
export function keyOf(quoted: string): string {
  try {
    return quoted.includes("\\") ? JSON.parse(quoted) : quoted.slice(1, -1);
  } catch {
    return "";
  }
}

/** Whether the records inside an object may need its member of this name. */
export function isShared(key: string, names: FieldNames): boolean {
  if (names.isMapped(key) || key === "format") return true;
  const field = names.fieldOf(key);
  // Its sums and times are those of all its records together.
  if (field?.name === "player" || field?.name === "currency") return true;
  const loose = names.looseFieldOf(key);
  return names.knows(key) && (field ?? loose)?.name !== "id" && (field !== undefined || loose?.role !== "result");
}

/** Whether a verdict may depend on a shared member. A label, such as the time of the export, cannot change one. */
export function isNeeded(key: string, names: FieldNames): boolean {
  const field = names.fieldOf(key) ?? names.looseFieldOf(key);
  return isShared(key, names) && (names.isMapped(key) || !field || bearsOnDeal(field) || field.name === "scheme");
}

/** Adds an object's own members to what those around it share. */
export function share(object: DealRecord, around: Shared, names: FieldNames): Shared {
  const own = withInnerFields(object, names);
  const kept = own.names.map(
    (key, n) => isShared(key, names) && !(key === "result" && STATUS.test(String(own.values[n]))),
  );
  return {
    names: own.names.filter((_, n) => kept[n]).concat(around.names),
    values: own.values.filter((_, n) => kept[n]).concat(around.values),
  };
}

const isMarked = (item: DealRecord, names: FieldNames) => names.states(item, "round", "secret", "commitment");

/** Whether an object is a whole bet or hand, and so cannot be an object around others. */
export const isWholeBet = (item: DealRecord, names: FieldNames): boolean =>
  isExportedBet(item) || (isMarked(item, names) && names.states(item, "result"));

/** Whether a value is a bet, or an object with bets inside it. */
export const holdsBets = (value: unknown, names: FieldNames): boolean =>
  isObject(value) && (isWholeBet(value, names) || keysOfRecords(value, names).length > 0);

/** The key under which an object holds bets as JSON inside text, where no search for records looks. */
export function keyOfQuotedBets(object: DealRecord, names: FieldNames): string | undefined {
  const isQuoted = (text: unknown) =>
    typeof text === "string" && [attempt(() => structureOf(text))].flat().some((value) => holdsBets(value, names));
  return Object.keys(object).find((key) => !names.isMapped(key) && [object[key]].flat().some(isQuoted));
}

const hasObjects = (value: unknown): boolean =>
  Array.isArray(value) ? value.length === 0 || value.some(hasObjects) : isObject(value);

/** The keys of an object under which records stand, at any depth. */
export function keysOfRecords(object: DealRecord, names: FieldNames): string[] {
  const keys: string[] = [];
  for (const key in object)
    if (typeof object[key] === "object" && mayHoldRecords(key, object[key], names)) keys.push(key);
  if (keys.length === 0 || isExportedBet(object)) return [];

  const hasResult = names.states(object, "result");
  // A hand may list its players or its actions, with its own id on each. Those are no records.
  const isHand = hasResult || names.states(object, "round");
  const isRecord = (item: DealRecord) =>
    isWholeBet(item, names) ||
    (!isHand && (isMarked(item, names) || (names.states(item, "result") && isMarked(object, names))));
  const holdsRecords = (value: unknown): boolean =>
    Array.isArray(value)
      ? value.some((item) => (isObject(item) && isRecord(item)) || holdsRecords(item))
      : isObject(value) && keysOfRecords(value, names).length > 0;
  // Records may also stand under keys of their own, such as their ids.
  const isAnother = (key: string, item = object[key]) =>
    isObject(item) && isWholeBet(item, names) && !(hasResult && (isOtherRound(key) || isSameRound(item, object)));
  const isKeyed = keys.some((key) => isAnother(key));

  return keys.filter((key) => {
    const value = object[key];
    if (Array.isArray(value) && value.length === 0)
      return !isHand && !(names.options.lenient && isMarked(object, names));
    return holdsRecords(value) || (isKeyed && isObject(value) && isRecord(value));
  });
}

const isSameRound = (one: DealRecord, other: DealRecord) =>
  String(one.nonce ?? one.handId) === String(other.nonce ?? other.handId);

function mayHoldRecords(key: string, value: unknown, names: FieldNames): boolean {
  if (Array.isArray(value) && value.length === 0) return LIST_OF_BETS.test(plain(key));
  if (!hasObjects(value) || holdsProof(key) || names.fieldOf(key)?.role === "player") return false;
  // This spares the search in the usual result of a card game.
  return !(key === "result" && isObject(value) && ("board" in value || "holeCards" in value || "player" in value));
}
