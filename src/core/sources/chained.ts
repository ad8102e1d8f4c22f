// A stream in which each digest after the first is made from the one before.
import { bytesToHex } from "@noble/hashes/utils.js";
import type { DigestDefinition, StreamOf } from "../definition.js";
import { compileDigest } from "../digest.js";
import type { Values } from "../values.js";
import type { Stream } from "./blocks.js";

export const PREVIOUS_NAMES = ["previous", "previousHex"];

export function chainedStream(
  definition: StreamOf<"counter" | "per-draw">,
  next: DigestDefinition,
  values: Values,
): Stream {
  const opening = compileDigest(definition.digest, values);
  const later = compileDigest(next, values.withGiven(...PREVIOUS_NAMES));
  const { fields, compute } = values.behind(opening, later);
  const readsPrevious = later.slots.some(({ name }) => PREVIOUS_NAMES.includes(name));
  return {
    fields,
    start(record, { hashes }) {
      const computed = compute(record, hashes);
      let previous: Uint8Array | undefined;
      return (index, again) => {
        const counter = (definition.firstCounter ?? 0) + index;
        const digest = previous ? later : opening;
        // Without the block before, the same counter would only give the same block again.
        if (counter > digest.lastCounter || (again && !readsPrevious)) return undefined;
        const before = previous && { previous, previousHex: bytesToHex(previous) };
        previous = digest.bytes(record, hashes, { ...computed, ...before, counter: String(counter) });
        return previous;
      };
    },
  };
}
