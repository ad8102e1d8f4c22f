// The sources that make a whole round from one digest.
import type { SourceOf } from "../definition.js";
import { compileDigest } from "../digest.js";
import type { SourcePart } from "../parts.js";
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
  const byCode = (a: string, b: string) => (a < b ? -1 : Number(a > b));
  return {
    fields: digest.fields,
    start(record, { hashes }) {
      let hex = digest.hex(record, hashes);
      const order = (size: number, count: number) => {
        const keys = range(size).map((item) => {
          const turn = item % 52;
          if (turn === 0) hex = hashes.hex(definition.rehash, undefined, hex);
          return hex.slice(turn) + hex.slice(0, turn);
        });
        const sorted = range(size).sort((a, b) => byCode(keys[a] as string, keys[b] as string));
        return sorted.slice(0, count);
      };
      return { ...NO_SOURCE, order };
    },
  };
}
