import type { StreamDefinition, StreamOf } from "../definition.js";
import { compileDigest } from "../digest.js";
import { toBytes } from "../encodings.js";
import { CHACHA_BLOCKS } from "../hashes.js";
import { Unverifiable } from "../problem.js";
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
  const first = definition.firstCounter ?? 0;
  const digest = compileDigest(definition.digest, values);
  const last = digest.counted ? digest.lastCounter - first : 0;
  return {
    fields: digest.fields,
    start(record, { hashes }) {
      const series = digest.series(record, hashes);
      return (index, again) => (index <= last && !again ? series(first + index) : undefined);
    },
  };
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
