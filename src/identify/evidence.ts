// Confirming a scheme with the real `verify`, and weighing how well luck would explain its fit.

import { toBet } from "../core/bet.js";
import type { Field } from "../core/fields.js";
import type { Context } from "../core/parts.js";
import { type DealRecord, hashedText } from "../core/record.js";
import { isSeedList, seedsIn } from "../core/seed-list.js";
import { range } from "../core/sources/shuffle.js";
import type { Comparison } from "../core/tally.js";
import { type Outcome, verify } from "../core/verify.js";
import type { Scheme } from "../schemes/compile.js";

/** A fit is credible when the chance that any scheme tried would do as well by luck is below this. */
export const CREDIBLE = 1e-6;
/** Keeps a chance from rounding to zero. */
const SMALLEST = 1e-300;

export interface Candidate {
  scheme: Scheme;
  /** The records whose result follows from their seeds, and how many different rounds they are. */
  fitted: number;
  rounds: number;
  /** The records whose result differs. */
  missed: number;
  /** The logarithm of the probability that one unrelated scheme would fit those rounds. */
  logChance: number;
  /** The outcome of each record that is not a match, by its index. */
  outcomes: Map<number, Outcome>;
}

export interface Rated extends Candidate {
  /** The probability that any of the schemes tried would fit as well by luck. */
  chance: number;
  credible: boolean;
  /** About how many more records like these would make it credible. */
  wanted: number;
}

/** The fields that decide a round's order. */
export const seedFields = ({ needs }: Scheme): Field[] => needs.filter(({ role }) => role !== "setting");

/** Equal for two records of one round, which are no more evidence than one. Hex and numbers have several spellings. */
export function roundOf(record: DealRecord, fields: readonly Field[]): string {
  const textsOf = (field: Field) =>
    isSeedList(field)
      ? seedsIn(record, field).sort()
      : [field.role === "proof" ? String(record[field.name]) : hashedText(record, field)];
  return JSON.stringify(fields.flatMap(textsOf).map((text) => text.toLowerCase().replace(/^0+/, "")));
}

/** Checks a scheme on some records. It stops early once the scheme cannot fit `needed` of them. */
export function weigh(scheme: Scheme, records: readonly DealRecord[], context: Context, needed = 0): Candidate {
  const outcomes = new Map<number, Outcome>();
  const chances = new Map<string, number>();
  let fitted = 0;
  let missed = 0;
  for (const [n, given] of records.entries()) {
    if (fitted + records.length - n < needed) break;
    const outcome = verify(toBet(given, scheme), context);
    const { verdict, record, result } = outcome;
    if (verdict !== "match") outcomes.set(n, outcome);
    if (result.status === "failed") missed++;
    if (result.status !== "passed") continue;
    fitted++;
    const round = roundOf(record, seedFields(scheme));
    const chance = scheme.game.chanceOfFit(result.comparison as Comparison, record);
    chances.set(round, Math.min(chance, chances.get(round) ?? 1));
  }
  const logChance = [...chances.values()].reduce((sum, chance) => sum + Math.log(chance), 0);
  return { scheme, fitted, rounds: chances.size, missed, logChance, outcomes };
}

/** `searched` is the number of schemes tried. */
export function rate(trial: Candidate, searched: number): Rated {
  const { rounds, missed, logChance } = trial;
  // Any of the records might have been the ones that missed, which gives luck more ways to win.
  const logWays = range(missed).reduce((sum, n) => sum + Math.log((rounds + n + 1) / (n + 1)), 0);
  const logLuck = Math.log(searched) + logWays + logChance;
  const chance = Math.max(Math.min(Math.exp(logLuck), 1), SMALLEST);
  const wanted = Math.max(Math.ceil(((Math.log(CREDIBLE) - logLuck) * rounds) / Math.min(logChance, -1)), 0);
  return { ...trial, chance, credible: chance < CREDIBLE, wanted };
}

/** Credible fits first, then those that fit more records. */
export const byMerit = (a: Rated, b: Rated): number => Number(b.credible) - Number(a.credible) || b.fitted - a.fitted;

/** Up to `count` items, evenly spaced. */
export const spread = <T>(items: readonly T[], count: number): readonly T[] =>
  items.length <= count ? items : range(count).map((n) => items[Math.floor((n * items.length) / count)] as T);
