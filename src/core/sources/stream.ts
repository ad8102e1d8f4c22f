import { bytesToHex } from "@noble/hashes/utils.js";
import type { DigestDefinition, StreamDefinition, StreamOf } from "../definition.js";
import { compileDigest } from "../digest.js";
import { toBytes } from "../encodings.js";
import { distinctFields, NONCE } from "../fields.js";
import { CHACHA_BLOCKS } from "../hashes.js";
import { fieldProblem, Unverifiable } from "../problem.js";
import { type DealRecord, hashedText } from "../record.js";
import type { Values } from "../values.js";
import { generatorStream } from "./generators.js";
import type { Stream } from "./words.js";

export function compileStream(definition: StreamDefinition, values: Values): Stream {
  switch (definition.kind) {
    case "counter":
    case "per-draw":
      return definition.next ? chainedStream(definition, definition.next, values) : digestStream(definition, values);
    case "chacha":
      return chachaStream(definition, values);
    default:
      return generatorStream(definition, values);
  }
}

function digestStream(definition: StreamOf<"counter" | "per-draw">, values: Values): Stream {
  const digest = compileDigest(definition.digest, values);
  const countsOn = definition.kind === "per-draw" && definition.counter === "nonce";
  return {
    fields: countsOn ? distinctFields([...digest.fields, NONCE]) : digest.fields,
    start(record, { hashes }) {
      const first = (definition.firstCounter ?? 0) + (countsOn ? nonceToCountFrom(record) : 0);
      const last = digest.counted ? digest.lastCounter - first : 0;
      const series = digest.series(record, hashes);
      return (index, again) => (index <= last && !again ? series(first + index) : undefined);
    },
  };
}

function nonceToCountFrom(record: DealRecord): number {
  const nonce = Number(hashedText(record, NONCE));
  if (nonce < 2 ** 52) return nonce;
  throw fieldProblem("bad-field", "nonce", "is too large to count on from");
}

function chachaStream(definition: StreamOf<"chacha">, values: Values): Stream {
  const first = definition.firstCounter ?? 0;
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

// A stream in which each digest after the first is made from the one before.

export const PREVIOUS_NAMES = ["previous", "previousHex"];

function chainedStream(definition: StreamOf<"counter" | "per-draw">, next: DigestDefinition, values: Values): Stream {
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
