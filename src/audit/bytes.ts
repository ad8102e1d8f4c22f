// A scheme's raw bytes, before any draw or shuffle, for outside test suites.
import type { Context, Scheme } from "../core/parts.js";
import { digestSource } from "../core/sources/source.js";
import type { Trial } from "./seeds.js";

/** About what a shuffle of one deck reads, so that a suite sees many rounds' openings and not one round's tail. */
const BYTES_A_ROUND = 256;
const CHUNK = 1 << 16;

/** Chunks without end, each valid until the next. */
export function* rawBytes(scheme: Scheme, trial: Trial, context: Context): Generator<Uint8Array> {
  const definition = scheme.definition.source;
  // A sort hands out no bytes, but all of its keys come from one digest.
  const part = definition.kind === "rotation-sort" ? digestSource({ ...definition, kind: "digest" }) : scheme.source;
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
