// Confirming a scheme with the real `verify`, and weighing how well luck would explain its fit.

import type { Field } from "../core/fields.js";
import type { Context } from "../core/parts.js";
import { type DealRecord, hashedText } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import type { Comparison } from "../core/tally.js";
import { type Outcome, verify } from "../core/verify.js";
import type { Scheme } from "../schemes/compile.js";

/** A fit is credible when the chance that any scheme tried would do as well by luck is below this. */
export const CREDIBLE = 1e-6;
/** Keeps a chance from rounding to zero. */
const SMALLEST = 1e-300;

export interface Trial {
  scheme: Scheme;
  /** The records whose result follows from their seeds, and how many different rounds they are. */
  fitted: number;
  rounds: number;
  /** The records whose result differs. */
  missed: number;
  chance: number;
  credible: boolean;
  /** About how many more records like these would make it credible. */
  wanted: number;
  /** The outcome of each record that is not a match, by its index. */
  outcomes: Map<number, Outcome>;
}

/** Equal for two records of one round, which are no more evidence than one. Hex and numbers have several spellings. */
export const roundOf = (record: DealRecord, fields: readonly Field[]): string =>
  JSON.stringify(
    fields.map((field) =>
      (field.type === "count" ? hashedText(record, field) : String(record[field.name]))
        .toLowerCase()
        .replace(/^0+/, ""),
    ),
  );

/** `searched` is the number of schemes tried. It stops early once the scheme cannot fit `needed` records. */
export function weigh(
  scheme: Scheme,
  records: readonly DealRecord[],
  searched: number,
  context: Context,
  needed = 0,
): Trial {
  const outcomes = new Map<number, Outcome>();
  const chances = new Map<string, number>();
  let fitted = 0;
  let missed = 0;
  for (const [n, given] of records.entries()) {
    if (fitted + records.length - n < needed) break;
    const outcome = verify(given, scheme, context);
    const { verdict, record, result } = outcome;
    if (verdict !== "match") outcomes.set(n, outcome);
    if (result.status === "failed") missed++;
    if (result.status !== "passed") continue;
    fitted++;
    const round = roundOf(record, scheme.source.fields);
    const chance = scheme.game.chanceOfFit(result.comparison as Comparison, record);
    chances.set(round, Math.min(chance, chances.get(round) ?? 1));
  }

  // In logarithms. Any of the records might have been the ones that missed, which gives luck more ways to win.
  const rounds = chances.size;
  const evidence = [...chances.values()].reduce((sum, chance) => sum + Math.log(chance), 0);
  const ways = range(missed).reduce((sum, n) => sum + Math.log((rounds + n + 1) / (n + 1)), 0);
  const luck = Math.log(searched) + ways + evidence;
  const chance = Math.max(Math.min(Math.exp(luck), 1), SMALLEST);
  const wanted = Math.max(Math.ceil(((Math.log(CREDIBLE) - luck) * rounds) / Math.min(evidence, -1)), 0);
  return { scheme, fitted, rounds, missed, chance, credible: chance < CREDIBLE, wanted, outcomes };
}

/** Credible fits first, then those that fit more records. */
export const byMerit = (a: Trial, b: Trial): number => Number(b.credible) - Number(a.credible) || b.fitted - a.fitted;

/** Up to `count` items, evenly spaced. */
export const spread = <T>(items: readonly T[], count: number): readonly T[] =>
  items.length <= count ? items : range(count).map((n) => items[Math.floor((n * items.length) / count)] as T);
