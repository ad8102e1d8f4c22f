// The library. What is exported here keeps working in every later version.

import { Checker, portable } from "./check/checker.js";
import { type Finding, toFinding } from "./core/finding.js";
import { attempt, Unverifiable } from "./core/reasons.js";
import { plainContext, rebuild as rebuildResult } from "./core/rebuild.js";
import { type DealRecord, isObject } from "./core/record.js";
import { native } from "./fast/native.js";
import { FieldNames } from "./readers/field-names.js";
import { countKeys } from "./readers/formats/json-value.js";
import { builtin } from "./schemes/catalog.js";
import type { Scheme as CompiledScheme } from "./schemes/compile.js";
import { loadDefinition } from "./schemes/load.js";

export type { Finding } from "./core/finding.js";
export type { Verdict } from "./core/judge.js";
export type { Reason } from "./core/reasons.js";
export type { DealRecord } from "./core/record.js";

/** A scheme from `loadScheme`. */
export interface Scheme {
  readonly name: string;
}

export interface VerifyOptions {
  /** A built-in's name, or a loaded scheme. A record that names another is unverified. */
  scheme?: string | Scheme;
  /** Lets a hash chain end at a hash that its operator did not publish. */
  ownAnchors?: boolean;
  /** The most hashes to spend on a chain. */
  maxSteps?: number;
  /** Also checks that the bet was paid right. */
  payouts?: boolean;
}

const loaded = new WeakMap<Scheme, CompiledScheme>();

/**
 * A built-in scheme by name, or a user's own from the parsed JSON of a scheme file.
 * Throws an error that names the wrong field, or the nearest names.
 */
export function loadScheme(nameOrDefinition: string | object): Scheme {
  const compiled =
    typeof nameOrDefinition === "string" ? builtin(nameOrDefinition) : loadDefinition(nameOrDefinition, "custom");
  const scheme = Object.freeze({ name: compiled.name });
  loaded.set(scheme, compiled);
  return scheme;
}

function prepare(record: DealRecord, { scheme, ownAnchors, maxSteps, payouts }: VerifyOptions) {
  const compiled = typeof scheme === "string" ? builtin(scheme) : scheme && loaded.get(scheme);
  if (scheme && !compiled) throw new TypeError("options.scheme must be a built-in's name, or come from loadScheme");
  if (!isObject(record)) throw new TypeError("a record must be an object");
  const checker = new Checker(
    { scheme: portable(compiled), ownAnchors, maxSteps, payouts: payouts ? "always" : undefined },
    { chains: native },
  );
  const read = attempt(() => {
    countKeys(record);
    return new FieldNames({}, compiled?.fields).toRecord(record);
  });
  const prepared = checker.prepare(read instanceof Unverifiable ? { record: {}, problem: read } : { record: read });
  return { checker, prepared };
}

/** The verdict on one bet or hand. A bad value in the record gives `unverified`, never an exception. */
export function verify(record: DealRecord, options: VerifyOptions = {}): Finding {
  const { checker, prepared } = prepare(record, options);
  return JSON.parse(JSON.stringify(toFinding(checker.verify(prepared), prepared.scheme)));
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
