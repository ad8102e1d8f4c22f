// The library's functions for one record. They are synchronous.

import { Checker } from "../batch/checker.js";
import { namesOf } from "../batch/job.js";
import { toBytes } from "../core/encodings.js";
import { type Finding, toFinding } from "../core/finding.js";
import { unreadable } from "../core/json.js";
import { type MismatchReason, quote, type UnverifiedReason, type Wording } from "../core/problem.js";
import { plainContext, rebuild as rebuildResult } from "../core/rebuild.js";
import { type DealRecord, isObject } from "../core/record.js";
import { native } from "../fast/native.js";
import { Reader } from "../mapping/reader.js";
import { builtin, portable } from "../schemes/catalog.js";
import { compiledOf, type Scheme } from "./scheme.js";
import { asLine } from "./sources.js";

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

/** The library's words for what a program can do about a problem. @internal */
export const wording: Wording = {
  remedy(remedy) {
    switch (remedy.to) {
      case "name-column":
        return `if ${quote(remedy.header)} holds ${remedy.field}, say so under fields in options.mapping`;
      case "choose-column":
      case "say-layout":
        return "name the columns in options.mapping";
      case "map":
        return `pass options.mapping${remedy.starter ? `, starting from ${remedy.starter}` : ""}`;
      case "name-scheme":
        return "pass options.scheme";
      case "trust-anchor":
        return "pass options.ownAnchors if you noted that hash yourself";
      case "raise-steps":
        return "raise options.maxSteps";
      default:
        return undefined;
    }
  },
};

/** A record is read as a line of a log is, so `verify` and `check` cannot disagree. */
function prepare(record: DealRecord, { scheme, ownAnchors, maxSteps, payouts }: VerifyOptions) {
  const job = { scheme: portable(compiledOf(scheme)), ownAnchors, maxSteps, payouts };
  if (!isObject(record)) throw new TypeError("a record must be an object");
  const checker = new Checker(job, { chains: native, wording });
  const piece = { bytes: toBytes(asLine(record)), line: 0, file: "", layout: { format: "jsonl" } } as const;
  const [read, another] = new Reader(namesOf(job)).read(piece).records;
  const problem = unreadable("this is not one record; pass a history to check");
  return { checker, bet: checker.prepare(read && !another ? read : { record: {}, problem }) };
}

/** The verdict on one bet or hand. A bad value in the record gives `unverified`, never an exception. */
export function verify(record: DealRecord, options: VerifyOptions = {}): JudgedFinding {
  const { checker, bet } = prepare(record, options);
  return asInJson(toFinding(checker.verify(bet), bet.scheme, wording));
}

/** The result that a record's seeds give, in the form of its `result`. It checks no commitment, and throws on bad input. */
export function rebuild(record: DealRecord, options: Pick<VerifyOptions, "scheme"> = {}): unknown {
  const { bet } = prepare(record, options);
  if (bet.problem) throw bet.problem;
  return rebuildResult(bet.record, bet.scheme);
}

/** A shuffled copy of any list, by the construction of `sha256-counter/deck`. The same seed gives the same order. */
export function shuffle<T>(items: readonly T[], seed: string): T[] {
  if (typeof seed !== "string" || seed === "") throw new TypeError("the seed must be text, and not empty");
  const source = builtin("sha256-counter/deck").source.start({ serverSeed: seed }, plainContext());
  return source.order(items.length, items.length).map((index) => items[index] as T);
}
