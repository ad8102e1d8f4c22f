// A few named things drawn in order, which may repeat: gems, coin sides.
import type * as v from "valibot";
import { quote } from "../core/reasons.js";
import { list, MAX_ITEMS, tagged, whole, word } from "../core/shapes.js";
import { range } from "../core/sources/shuffle.js";
import { product } from "./chance.js";
import { badResult, readList, refuseSurplus } from "./claims.js";
import type { Game, GameKind } from "./game.js";
import { independent, MOST_PLACES, namedClasses } from "./outcomes.js";
import { inOrder } from "./picture.js";

const shape = tagged("symbols", { symbols: list(word, 2, MAX_ITEMS), count: whole(1, MAX_ITEMS) });

function compile({ symbols, count }: v.InferOutput<typeof shape>): Game<string[]> {
  const shareOf = (name: string | undefined) => symbols.filter((one) => one === name).length / symbols.length;
  return {
    fields: [],
    read(record) {
      const items = readList(record.result, "result");
      refuseSurplus(items, count, "result");
      return items.map((item) => {
        const name = typeof item === "object" ? "" : String(item).trim().toLowerCase();
        if (symbols.includes(name)) return name;
        throw badResult(`result holds ${quote(item)}; each must be one of ${symbols.join(", ")}`);
      });
    },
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
        help: `In order, from ${symbols.join(", ")}`,
        symbols,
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
  fault: (definition) =>
    new Set(definition.symbols).size < 2 ? "game.symbols must name two different symbols" : undefined,
  allowsEndless: true,
};
