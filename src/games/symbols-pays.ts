// Diamonds pays by the groups of equal symbols: `3+2` is three of one and two of another.
import * as v from "valibot";
import type { DealRecord } from "../core/record.js";
import { pattern } from "../core/shapes.js";
import { amountShape, fromPrizes, type Pays, payRule, paysShape, unsettled } from "./pays.js";

const key = pattern(/^(none|\d+(\+\d+)*)$/, "must be none, or sizes of groups like 3+2");
export const symbolsPaysShape = paysShape({ groups: v.record(key, amountShape) });
type Rule = NonNullable<v.InferOutput<typeof symbolsPaysShape>>;

const MOST_SYMBOLS = 12;

const largestFirst = (sizes: number[]) => sizes.toSorted((a, b) => b - a);
const keyOf = (sizes: number[]) => largestFirst(sizes.filter((size) => size > 1)).join("+") || "none";

/** The probability of each key, when `count` symbols are drawn from `kinds` that are equally likely. */
function chancesOf(kinds: number, count: number): Map<string, number> {
  let states = new Map([["", { sizes: [] as number[], chance: 1 }]]);
  for (let drawn = 0; drawn < count; drawn++) {
    const next: typeof states = new Map();
    const add = (sizes: number[], chance: number) => {
      if (chance > 0) next.set(keyOf(sizes), { sizes, chance: chance + (next.get(keyOf(sizes))?.chance ?? 0) });
    };
    for (const { sizes, chance } of states.values()) {
      for (const [n, size] of sizes.entries()) add(sizes.with(n, size + 1), chance / kinds);
      add([...sizes, 1], (chance * (kinds - sizes.length)) / kinds);
    }
    states = next;
  }
  return new Map([...states].map(([name, { chance }]) => [name, chance]));
}

export function symbolsPays(rule: Rule, kinds: number, count: number, read: (record: DealRecord) => string[]): Pays {
  const [keys, prizes] = [Object.keys(rule.groups), Object.values(rule.groups)];
  let chances: Map<string, number> | undefined;
  return payRule(rule, [], (record) => {
    const seen = read(record);
    if (seen.length < count) throw unsettled("the result does not show every symbol");
    chances ??= chancesOf(kinds, count);
    const sizes = [...new Set(seen)].map((symbol) => seen.filter((one) => one === symbol).length);
    return fromPrizes(prizes, (n) => chances?.get(keys[n] as string) ?? 0, keys.indexOf(keyOf(sizes)));
  });
}

export function symbolsPaysFault(game: { symbols: string[]; count: number; pays?: Rule | undefined }) {
  const { symbols, count, pays } = game;
  if (!pays) return undefined;
  if (new Set(symbols).size < symbols.length || count > MOST_SYMBOLS)
    return `game.pays needs each symbol listed once, and a count of at most ${MOST_SYMBOLS}`;
  const keys = [...chancesOf(symbols.length, count).keys()].sort().join(", ");
  return Object.keys(pays.groups).sort().join(", ") === keys ? undefined : `game.pays.groups must list just ${keys}`;
}
