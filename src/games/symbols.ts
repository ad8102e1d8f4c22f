import type { Game, Source } from "../core/parts.js";
import { quote } from "../core/reasons.js";
import { range } from "../core/sources/shuffle.js";
import type { GameOf } from "../schemes/definition.js";
import { badResult, readList, refuseSurplus } from "./claims.js";
import { Tally } from "./compare.js";

/** A few named things drawn in order, which may repeat: gems, coin sides. */
export function symbolsGame({ symbols, count }: GameOf<"symbols">): Game {
  const rebuild = (source: Source) => range(count).map(() => symbols[source.below(symbols.length)] as string);
  return {
    settings: [],
    choices: [],
    rebuild,
    compare(source, record) {
      const items = readList(record.result, "result");
      refuseSurplus(items, count, "result");
      const seen = items.map((item) => {
        const name = typeof item === "object" ? "" : String(item).trim().toLowerCase();
        if (symbols.includes(name)) return name;
        throw badResult(`result holds ${quote(item)}; each must be one of ${symbols.join(", ")}`);
      });
      const drawn = rebuild(source);
      return new Tally()
        .prefix("symbol", drawn, seen)
        .whole("the result", drawn, seen)
        .finish("symbol", count, drawn, seen);
    },
  };
}
