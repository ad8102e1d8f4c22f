// Which objects of a JSON document are records, and under which keys further records stand.

import { NONCE, type Role } from "../core/fields.js";
import { structureOf, unreadable } from "../core/json.js";
import { attempt, quote, Unverifiable } from "../core/problem.js";
import { asText, type DealRecord, isObject, isSameName, plainName } from "../core/record.js";
import { followPath } from "../formats/paths.js";
import { givesCards } from "../hands/card-columns.js";
import { OPERATORS } from "../operators/list.js";
import type { Vocabulary } from "../schemes/vocabulary.js";
import { holdsProof, isOtherRound } from "./columns.js";

/** What to do with one object. */
export interface Route {
  isRecord: boolean;
  /** The keys under which records stand, and those under which bets stand off the user's path. */
  inner: readonly string[];
  stray: readonly string[];
}

/** What an object's keys say that it has. */
const [ROUND, SEED, RESULT_MARK] = [1, 2, 4];
const MARK_OF_ROLE: Partial<Record<Role, number>> = {
  round: ROUND,
  secret: SEED,
  commitment: SEED,
  result: RESULT_MARK,
};
/** An empty list under such a key is a list of no bets. */
const LIST_OF_BETS = /(bets|rounds|hands|games|plays|spins|sessions|pairs|records|items|data|history)$/;
/** What a web service may give as the `result` of the call itself. */
const STATUS = /^(ok|success|true)$/i;
const NONE: readonly string[] = [];
const ONE_RECORD: Route = { isRecord: true, inner: NONE, stray: NONE };

const isMarked = (marks: number) => (marks & (ROUND | SEED)) > 0;
const hasObjects = (value: unknown): boolean => (Array.isArray(value) ? value.some(hasObjects) : isObject(value));

export class RecordFinder {
  private readonly paths: string[][] | undefined;
  private readonly mappedMarks: { path: string; mark: number }[];
  /** For each key met: its mark, and whether it could be the start of anything that makes a bet. */
  private readonly keys = new Map<string, { mark: number; mayTell: boolean }>();

  /** In a seeds file an object with a seed is a row, whatever empty lists it has. */
  constructor(
    private readonly names: Vocabulary,
    private readonly isSideFile: boolean,
  ) {
    this.paths = names.told.records?.map((path) => (path === "" ? [] : path.split(".")));
    this.mappedMarks = names.mapped.flatMap(({ field, paths }) =>
      paths.map((path) => ({ path, mark: MARK_OF_ROLE[field.role] ?? 0 })),
    );
  }

  /** `steps` are the keys that lead to the object. `isStray` is whether they left the user's path. */
  route(object: DealRecord, steps: readonly string[], isStray: boolean): Route {
    if (this.paths && !isStray) return this.alongPaths(object, steps, this.paths);
    const keys = this.isNumberedList(object) ? Object.keys(object) : this.keysOfRecords(object);
    if (isStray) return { isRecord: this.mayBeBet(object, keys), inner: NONE, stray: keys };
    if (keys.length === 0) return ONE_RECORD;
    const marks = this.marksOf(object, keys);
    if (marks & RESULT_MARK && marks & ROUND)
      throw new Unverifiable("unreadable-record", "this bet holds other bets; save them all as one JSON array", {
        to: "map",
      });
    return { isRecord: false, inner: keys, stray: NONE };
  }

  /** The members of an object that its records share. */
  sharedBy(object: DealRecord, { inner, stray }: Route): DealRecord {
    const isOwn = ([key, value]: [string, unknown]) =>
      (holdsProof(key) || !(inner.includes(key) || stray.includes(key))) &&
      !(key === "result" && STATUS.test(quote(value).replaceAll('"', "")));
    return Object.fromEntries(Object.entries(object).filter(isOwn));
  }

  /** The key under which an object holds bets as JSON inside text, where no search for records looks. */
  keyOfQuotedBets(object: DealRecord): string | undefined {
    const holdsBets = (value: unknown) =>
      isObject(value) && (this.isWholeBet(value) || this.keysOfRecords(value).length > 0);
    const isQuoted = (text: unknown) =>
      typeof text === "string" && [attempt(() => structureOf(text))].flat().some(holdsBets);
    return Object.keys(object).find((key) => !this.names.isMapped(key) && [object[key]].flat().some(isQuoted));
  }

  /** Whether an object is a whole bet or hand, and so cannot be only an object around others. */
  isWholeBet(item: DealRecord): boolean {
    const marks = this.marksOf(item, NONE);
    return (
      (isMarked(marks) && (marks & RESULT_MARK) > 0 && this.hasResult(item, this.keysOfRecords(item))) ||
      this.isExported(item)
    );
  }

  private alongPaths(object: DealRecord, steps: readonly string[], paths: string[][]): Route {
    const fits = (step: string | undefined, key: string) =>
      step !== undefined && (step === "*" || isSameName(step, key));
    const onward = paths.filter((path) => steps.every((key, n) => fits(path[n], key)));
    const mayEnd = onward.some((path) => path.length === steps.length);
    const leadsOn = (key: string) =>
      onward.some((path) => fits(path[steps.length], key) && (path[steps.length] !== "*" || hasObjects(object[key])));
    const inner = mayEnd && onward.length === 1 ? NONE : Object.keys(object).filter(leadsOn);
    const stray = this.keysOfRecords(object, inner);
    if (mayEnd && inner.length === 0) return stray.length === 0 ? ONE_RECORD : { isRecord: true, inner, stray };
    if (this.isWholeBet(this.sharedBy(object, { isRecord: false, inner, stray })) && inner.length === 0)
      throw offPath();
    return { isRecord: false, inner, stray };
  }

  /**
   * Whether an object off the mapping's path may be a bet. A nonce is enough, since another game may name its result
   * otherwise. A nonce beside a seed is not, since it counts a pair's bets. Nor is one called `id`, which anything may have.
   */
  private mayBeBet(object: DealRecord, holders: readonly string[]): boolean {
    if (this.hasResult(object, holders) || this.isExported(object)) return true;
    const paths = this.names.mapped.find(({ target }) => target === NONCE.name)?.paths ?? [];
    const hasNonce = [NONCE.name, ...paths].some(
      (path) => !isSameName(path, "id") && attempt(() => followPath(object, path)) !== undefined,
    );
    return hasNonce && holders.length === 0 && !(this.marksOf(object, NONE) & SEED);
  }

  /** Whether a value is a list in all but form: its keys are numbers, and each item has a result. */
  private isNumberedList(value: unknown): boolean {
    let hasItem = false;
    for (const key in isObject(value) ? value : {}) {
      const item = (value as DealRecord)[key];
      if (!isObject(item) || !/^\d+$/.test(key) || !this.hasResult(item, NONE)) return false;
      hasItem = true;
    }
    return hasItem;
  }

  private isExported(item: DealRecord): boolean {
    return OPERATORS.some((operator) => operator.recognises(item));
  }

  private hasResult(object: DealRecord, holders: readonly string[]): boolean {
    return (this.marksOf(object, holders) & RESULT_MARK) > 0;
  }

  private describe(key: string) {
    let known = this.keys.get(key);
    if (!known) {
      const { field, loose } = this.names.meaningOf(key) ?? {};
      const mark = givesCards(key)
        ? RESULT_MARK
        : (field && (!loose || field.role === "result") && MARK_OF_ROLE[field.role]) || 0;
      const startsPath = this.mappedMarks.some((one) => one.mark > 0 && plainName(one.path).startsWith(plainName(key)));
      const mayTell =
        isMarked(mark) ||
        startsPath ||
        LIST_OF_BETS.test(plainName(key)) ||
        OPERATORS.some(({ keys }) => keys.includes(key));
      known = { mark, mayTell };
      if (this.keys.size < 10_000) this.keys.set(key, known);
    }
    return known;
  }

  /** A list of objects is never a field, and nor is a member that holds records. */
  private marksOf(object: DealRecord, holders: readonly string[]): number {
    let marks = 0;
    for (const { path, mark } of this.mappedMarks) {
      if (mark && !(marks & mark) && attempt(() => followPath(object, path)) !== undefined) marks |= mark;
    }
    for (const key in object) {
      const value = object[key];
      if (holders.includes(key) || (Array.isArray(value) && value.some(isObject))) continue;
      const isStatus = key === "result" && typeof value !== "object" && STATUS.test(String(value));
      marks |= isObject(value) && holdsProof(key) ? this.marksOf(value, NONE) : isStatus ? 0 : this.describe(key).mark;
    }
    return marks;
  }

  /** A quick test that spares the search in the usual nested values of a bet, such as its cards. */
  private mayHoldRecords(value: unknown): boolean {
    if (typeof value !== "object" || value === null) return false;
    if (Array.isArray(value)) {
      for (const item of value) if (typeof item === "object" && item !== null) return true;
      return false;
    }
    for (const key in value)
      if (this.describe(key).mayTell || this.mayHoldRecords((value as DealRecord)[key])) return true;
    return false;
  }

  /** The keys of an object under which records stand, at any depth. Those in `except` are known to hold some. */
  private keysOfRecords(object: DealRecord, except: readonly string[] = NONE): readonly string[] {
    let keys: string[] | undefined;
    for (const key in object) {
      const value = object[key];
      if (typeof value !== "object" || except.includes(key)) continue;
      const isEmptyList = Array.isArray(value) && value.length === 0;
      if (!(isEmptyList ? LIST_OF_BETS.test(plainName(key)) : this.mayHoldRecords(value) || this.isNumberedList(value)))
        continue;
      keys ??= [];
      keys.push(key);
    }
    if (!keys || this.isExported(object)) return NONE;
    const listed = OPERATORS.map((operator) => operator.listsIn?.(object)).find(Boolean);
    if (listed) return listed.filter((key) => !except.includes(key));

    const around = keys.filter((key) => isObject(object[key]) && this.keysOfRecords(object[key]).length > 0);
    const marks = this.marksOf(object, [...around, ...except]);
    // A hand may list its players or its actions, with its own id on each. Those are no records.
    const isHand = (marks & (RESULT_MARK | ROUND)) > 0;
    const isRecord = (item: DealRecord, key: string) => {
      if (this.isWholeBet(item)) return true;
      const own =
        isHand || holdsProof(key) || this.names.fieldOf(key)?.role === "player" ? 0 : this.marksOf(item, NONE);
      return isMarked(own) || (own > 0 && isMarked(marks));
    };
    const holdsRecords = (value: unknown, key: string): boolean =>
      Array.isArray(value)
        ? value.some((item) => (isObject(item) && isRecord(item, key)) || holdsRecords(item, key))
        : isObject(value) && this.keysOfRecords(value).length > 0;
    // Records may also stand under keys of their own, such as their ids.
    const isAnother = (key: string, item = object[key]) =>
      isObject(item) &&
      !holdsProof(key) &&
      this.isWholeBet(item) &&
      !(marks & RESULT_MARK && (isOtherRound(key) || isSameRound(item, object)));
    const isKeyed = keys.some((key) => isAnother(key));
    return keys.filter((key) => {
      const value = object[key];
      if (Array.isArray(value) && value.length === 0) return !isHand && !(this.isSideFile && isMarked(marks));
      return isObject(value)
        ? around.includes(key) ||
            (isKeyed && !holdsProof(key) && isRecord(value, key)) ||
            (!isHand && isMarked(marks) && this.isNumberedList(value))
        : holdsRecords(value, key);
    });
  }
}

const isSameRound = (one: DealRecord, other: DealRecord) =>
  asText(one.nonce ?? one.handId) === asText(other.nonce ?? other.handId);

export const offPath = (): Unverifiable =>
  unreadable(
    "this may be a bet, but it stands off the path that the mapping gives in records; add its path to that list, or remove it if it is no bet",
  );
