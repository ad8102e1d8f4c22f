import { chacha8, chacha12, chacha20 } from "@noble/ciphers/chacha.js";
import type { KeyDefinition, StreamDefinition } from "../../schemes/definition.js";
import { compileDigest } from "../digest.js";
import { type Hashes, type Message, toBytes } from "../hashes.js";
import type { Context } from "../parts.js";
import { Unverifiable } from "../reasons.js";
import type { DealRecord } from "../record.js";
import { compileTemplate } from "../template.js";

/** Block 0, 1, 2, … of a round's bytes, valid until the next call; undefined past the last. */
export type Blocks = (index: number) => Uint8Array | undefined;

export interface Stream {
  fields: string[];
  start(record: DealRecord, context: Context): Blocks;
}

const CHACHA = { 8: chacha8, 12: chacha12, 20: chacha20 };
// Four ChaCha blocks at a time are enough for most shuffles of a deck.
const CHACHA_BLOCKS = 4;
const ZEROS = new Uint8Array(64 * CHACHA_BLOCKS);
const ZERO_NONCE = new Uint8Array(12);
const keystream = new Uint8Array(ZEROS.length);

export function compileStream(definition: StreamDefinition, keyDefinition?: KeyDefinition): Stream {
  const derived = keyDefinition && compileKey(keyDefinition);
  const first = definition.firstCounter ?? 0;
  if (definition.kind === "chacha") {
    const template = compileTemplate(definition.key);
    return {
      fields: [...(derived?.fields ?? []), ...template.fields],
      start(record, { hashes, watch }) {
        const key = toBytes(template.fill(record, derived?.make(record, hashes)));
        if (key.length !== 32) throw new Unverifiable("bad-seed", `ChaCha needs a key of 32 bytes, not ${key.length}`);
        return (index) => {
          const counter = first + index * CHACHA_BLOCKS;
          const { rounds } = definition;
          const bytes =
            hashes.keystream?.(rounds, key, counter) ?? CHACHA[rounds](key, ZERO_NONCE, ZEROS, keystream, counter);
          watch?.keystream(rounds, key, counter, bytes);
          return bytes;
        };
      },
    };
  }
  const digest = compileDigest(definition.digest);
  return {
    fields: [...(derived?.fields ?? []), ...digest.fields],
    start(record, { hashes }) {
      const series = digest.series(record, hashes, derived?.make(record, hashes));
      return (index) => (index === 0 || digest.counted ? series(first + index) : undefined);
    },
  };
}

function compileKey({ digest: definition, as }: KeyDefinition) {
  const digest = compileDigest(definition);
  const make = (record: DealRecord, hashes: Hashes): Message =>
    as === "bytes"
      ? digest.bytes(record, hashes)
      : digest.hex(record, hashes).slice(0, as === "hex32" ? 32 : undefined);
  return { fields: digest.fields, make };
}
