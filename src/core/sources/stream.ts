import type { StreamDefinition } from "../definition.js";
import { compileDigest } from "../digest.js";
import { toBytes } from "../encodings.js";
import type { Field } from "../fields.js";
import { CHACHA_BLOCKS } from "../hashes.js";
import type { Context } from "../parts.js";
import { Unverifiable } from "../reasons.js";
import type { DealRecord } from "../record.js";
import type { Values } from "../values.js";

/** Block 0, 1, 2, … of a round's bytes, each valid until the next call. Past the last block it gives undefined. */
export type Blocks = (index: number) => Uint8Array | undefined;

export interface Stream {
  fields: Field[];
  start(record: DealRecord, context: Context): Blocks;
}

export function compileStream(definition: StreamDefinition, values: Values): Stream {
  const first = definition.firstCounter ?? 0;
  if (definition.kind === "chacha") {
    const template = values.template(definition.key);
    const { fields, compute } = values.behind(template);
    return {
      fields,
      start(record, { hashes }) {
        const key = toBytes(template.fill(record, compute(record, hashes)));
        if (key.length !== 32) throw new Unverifiable("bad-seed", `ChaCha needs a key of 32 bytes, not ${key.length}`);
        return (index) => hashes.keystream(definition.rounds, key, first + index * CHACHA_BLOCKS);
      },
    };
  }
  const digest = compileDigest(definition.digest, values);
  return {
    fields: digest.fields,
    start(record, { hashes }) {
      const series = digest.series(record, hashes);
      return (index) => (index === 0 || digest.counted ? series(first + index) : undefined);
    },
  };
}
