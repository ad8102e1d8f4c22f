// The sources that make a whole round from one digest.
import type { SourceOf } from "../definition.js";
import { compileDigest } from "../digest.js";
import { byCodeUnit } from "../encodings.js";
import type { SourcePart } from "../parts.js";
import { Unverifiable } from "../problem.js";
import type { Values } from "../values.js";
import { range } from "./shuffle.js";
import { NO_SOURCE } from "./source.js";

/** The digest itself, from which a formula makes a multiplier. */
export function digestSource(definition: Pick<SourceOf<"digest">, "digest">, values: Values): SourcePart {
  const digest = compileDigest(definition.digest, values);
  return {
    fields: digest.fields,
    start(record, { hashes }) {
      const blocks = [digest.bytes(record, hashes)];
      return { ...NO_SOURCE, block: () => blocks.pop() };
    },
  };
}

/** BC.Game's sort. Each deck has a hex key, hashed from the one before; card `j` sorts by that key rotated `j` places. */
export function sortSource(definition: SourceOf<"rotation-sort">, values: Values): SourcePart {
  const digest = compileDigest(definition.digest, values);
  const { passes = 1 } = definition;
  return {
    fields: digest.fields,
    start(record, { hashes }) {
      let hex = digest.hex(record, hashes);
      const sort = (items: number[]) => {
        const keys = items.map((_, place) => {
          const turn = place % 52;
          if (turn === 0) hex = hashes.hex(definition.rehash, undefined, hex);
          return hex.slice(turn) + hex.slice(0, turn);
        });
        const places = range(items.length).sort((a, b) => byCodeUnit(keys[a] as string, keys[b] as string));
        return places.map((place) => items[place] as number);
      };
      const order = (size: number, count: number) => {
        if (passes > 1 && size > 52) {
          throw new Unverifiable("over-limit", `source.passes is defined for at most 52 items, not for ${size}`);
        }
        return range(passes).reduce(sort, range(size)).slice(0, count);
      };
      return { ...NO_SOURCE, order };
    },
  };
}
