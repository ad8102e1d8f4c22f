// A few named things drawn in order, which may repeat: gems, coin sides.

import * as v from "valibot";
import type { DealRecord } from "../core/record.js";
import { list, MAX_ITEMS, tagged, whole, word } from "../core/shapes.js";
import { range } from "../core/sources/shuffle.js";
import { product } from "./chance.js";
import { readList, readWord, refuseSurplus } from "./claims.js";
import type { Game, GameKind } from "./game.js";
import { independent, MOST_PLACES, namedClasses } from "./outcomes.js";
import { inOrder } from "./picture.js";
import { symbolsPays, symbolsPaysFault, symbolsPaysShape } from "./symbols-pays.js";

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
