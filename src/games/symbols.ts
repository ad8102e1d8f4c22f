// A few named things drawn in order, which may repeat: gems, coin sides.

import * as v from "valibot";
import type { DealRecord } from "../core/record.js";
import { list, MAX_ITEMS, pattern, tagged, whole, word } from "../core/shapes.js";
import { range } from "../core/sources/shuffle.js";
import { readList, readWord, refuseSurplus } from "./shared/claims.js";
import type { Game, GameKind } from "./shared/game.js";
import { independent, MOST_PLACES, namedClasses, product } from "./shared/outcomes.js";
import { amountShape, fromPrizes, type Pays, payRule, paysShape, unsettled } from "./shared/pays.js";
import { inOrder } from "./shared/picture.js";

// Diamonds pays by the groups of equal symbols: `3+2` is three of one and two of another.

const key = pattern(/^(none|\d+(\+\d+)*)$/, "must be none, or sizes of groups like 3+2");
const symbolsPaysShape = paysShape({ groups: v.record(key, amountShape) });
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

function symbolsPays(rule: Rule, kinds: number, count: number, read: (record: DealRecord) => string[]): Pays {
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

function symbolsPaysFault(game: { symbols: string[]; count: number; pays?: Rule | undefined }) {
  const { symbols, count, pays } = game;
  if (!pays) return undefined;
  if (new Set(symbols).size < symbols.length || count > MOST_SYMBOLS)
    return `game.pays needs each symbol listed once, and a count of at most ${MOST_SYMBOLS}`;
  const keys = [...chancesOf(symbols.length, count).keys()].sort().join(", ");
  return Object.keys(pays.groups).sort().join(", ") === keys ? undefined : `game.pays.groups must list just ${keys}`;
}

const shape = tagged("symbols", {
  symbols: list(word, 2, MAX_ITEMS),
  count: whole(1, MAX_ITEMS),
  otherNames: v.optional(v.record(word, word)),
  pays: symbolsPaysShape,
});

function compile({ symbols, count, otherNames = {}, pays }: v.InferOutput<typeof shape>): Game<string[]> {
  const meanings = new Map(Object.entries(otherNames));
  const names = [...symbols, ...meanings.keys()];
  const shareOf = (name: string | undefined) => symbols.filter((one) => one === name).length / symbols.length;

  function read(record: DealRecord): string[] {
    const items = readList(record.result, "result");
    refuseSurplus(items, count, "result");
    return items.map((item) => readWord(item, names, "result")).map((name) => meanings.get(name) ?? name);
  }

  return {
    fields: [],
    read,
    pays: pays && symbolsPays(pays, symbols.length, count, read),
    deal: (source) => range(count).map(() => symbols[source.below(symbols.length)] as string),
    compare: (tally, dealt, seen) =>
      tally.prefix("symbol", dealt, seen).whole("the result", dealt, seen).finish("symbol", count, dealt, seen),

    family: "symbols",
    chanceOfFit: ({ checked, observed }) => product(checked, (n) => shareOf((observed as string[])[n])),
    look: { style: "symbols" },
    draw: ({ result, other, isRebuilt }) => [{ cells: inOrder(result, other, isRebuilt) }],
    boxes: () => [
      {
        kind: "symbols",
        path: [],
        label: "Symbols",
        help: `In order, from ${[...new Set(symbols)].join(", ")}`,
        symbols: [...new Set(symbols)],
        most: count,
      },
    ],
    outcomes() {
      const draws = Math.min(count, MOST_PLACES);
      return independent("symbol", namedClasses(symbols), draws, (source) =>
        range(draws).map(() => source.below(symbols.length)),
      );
    },
  };
}

export const symbols: GameKind<typeof shape> = {
  shape,
  compile,
  fault(game) {
    const { symbols, otherNames = {} } = game;
    if (new Set(symbols).size < 2) return "game.symbols must name two different symbols";
    const sound = Object.entries(otherNames).every(
      ([name, meant]) => !symbols.includes(name) && symbols.includes(meant),
    );
    return sound ? symbolsPaysFault(game) : "game.otherNames must map new names to symbols of game.symbols";
  },
  allowsEndless: true,
};
