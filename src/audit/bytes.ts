// A scheme's raw bytes, before any draw or shuffle, for outside test suites.
import type { Context } from "../core/parts.js";
import { digestSource } from "../core/sources/single-digest.js";
import { Values } from "../core/values.js";
import type { Scheme } from "../schemes/compile.js";
import type { Rounds } from "../schemes/numbered-rounds.js";

/** A shuffle of one deck reads about this many. Later bytes of a round's stream never reach a player. */
const BYTES_A_ROUND = 256;
const CHUNK = 1 << 16;

/** An endless series of chunks. Each is valid only until the next is made. */
export function* rawBytes(scheme: Scheme, trial: Rounds, context: Context): Generator<Uint8Array> {
  const definition = scheme.definition.source;
  // A sort hands out no bytes, but all of its keys come from one digest.
  const part = definition.kind === "rotation-sort" ? digestSource(definition, new Values()) : scheme.source;
  const chunk = new Uint8Array(CHUNK + BYTES_A_ROUND);
  for (let n = 0; ; ) {
    let filled = 0;
    while (filled < CHUNK) {
      const source = part.start(trial.round(n++), context);
      for (const end = filled + BYTES_A_ROUND; filled < end; ) {
        const block = source.block();
        if (!block) break;
        chunk.set(block, filled);
        filled += block.length;
      }
    }
    yield chunk.subarray(0, filled);
  }
}
