import type { StreamDefinition, StreamOf } from "../definition.js";
import { compileDigest } from "../digest.js";
import { toBytes } from "../encodings.js";
import { distinctFields, NONCE } from "../fields.js";
import { CHACHA_BLOCKS } from "../hashes.js";
import { fieldProblem, Unverifiable } from "../problem.js";
import { type DealRecord, hashedText } from "../record.js";
import type { Values } from "../values.js";
import type { Stream } from "./blocks.js";
import { chainedStream } from "./chained.js";
import { generatorStream } from "./generators.js";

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
