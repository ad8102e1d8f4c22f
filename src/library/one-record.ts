// The library's functions for one record. They are synchronous.
import { Checker, portable } from "../check/checker.js";
import { type Finding, toFinding } from "../core/finding.js";
import { attempt, type MismatchReason, Unverifiable, type UnverifiedReason } from "../core/reasons.js";
import { plainContext, rebuild as rebuildResult } from "../core/rebuild.js";
import { type DealRecord, isObject } from "../core/record.js";
import { native } from "../fast/native.js";
import { FieldNames } from "../readers/field-names.js";
import { countKeys } from "../readers/formats/json-value.js";
import { builtin } from "../schemes/catalog.js";
import { compiledOf, type Scheme } from "./scheme.js";

export interface VerifyOptions {
  /** A built-in's name, or a loaded scheme. A record that names another is unverified. */
  scheme?: string | Scheme;
  /** Lets a hash chain end at a hash that its operator did not publish. */
  ownAnchors?: boolean;
  /** The most hashes to spend on a chain. */
  maxSteps?: number;
  /** By default a payout is checked where the record gives enough. `true` demands that of every record, and `false` turns it off. */
  payouts?: boolean;
}

/** A finding whose `verdict` tells the type checker which reasons it can have. */
export type JudgedFinding = Finding &
  (
    | { verdict: "match"; reason?: undefined; trust: string }
    | { verdict: "mismatch"; reason: MismatchReason }
    | { verdict: "unverified"; reason: UnverifiedReason }
  );

/** A copy without the keys that are undefined, exactly as a JSON report has it. @internal */
export const asInJson = <T>(value: unknown): T => JSON.parse(JSON.stringify(value));

function prepare(record: DealRecord, { scheme, ownAnchors, maxSteps, payouts }: VerifyOptions) {
  const compiled = compiledOf(scheme);
  if (!isObject(record)) throw new TypeError("a record must be an object");
  const checker = new Checker({ scheme: portable(compiled), ownAnchors, maxSteps, payouts }, { chains: native });
  const read = attempt(() => {
    countKeys(record);
    return new FieldNames({}, compiled?.fields).toRecord(record);
  });
  const prepared = checker.prepare(read instanceof Unverifiable ? { record: {}, problem: read } : { record: read });
  return { checker, prepared };
}

/** The verdict on one bet or hand. A bad value in the record gives `unverified`, never an exception. */
export function verify(record: DealRecord, options: VerifyOptions = {}): JudgedFinding {
  const { checker, prepared } = prepare(record, options);
  return asInJson(toFinding(checker.verify(prepared), prepared.scheme));
}

/** The result that a record's seeds give, in the form of its `result`. It checks no commitment, and throws on bad input. */
export function rebuild(record: DealRecord, options: Pick<VerifyOptions, "scheme"> = {}): unknown {
  const { prepared } = prepare(record, options);
  if (prepared.problem) throw prepared.problem;
  return rebuildResult(prepared.scheme.commitment.complete?.(prepared.record) ?? prepared.record, prepared.scheme);
}

/** A shuffled copy of any list, by the construction of `sha256-counter/deck`. The same seed gives the same order. */
export function shuffle<T>(items: readonly T[], seed: string): T[] {
  if (typeof seed !== "string" || seed === "") throw new TypeError("the seed must be text, and not empty");
  const source = builtin("sha256-counter/deck").source.start({ serverSeed: seed }, plainContext());
  return source.order(items.length, items.length).map((index) => items[index] as T);
}
