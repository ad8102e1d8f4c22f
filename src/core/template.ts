import { concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { type Encoding, type Message, toBytes } from "./hashes.js";
import { quote, Unverifiable } from "./reasons.js";
import { type DealRecord, hashedText } from "./record.js";

/** What is hashed: text with `{field}` or `{field:encoding}` in it, such as `{clientSeed}:{nonce}:{counter}`. */
export interface Template {
  /** The record fields that it reads. `{key}` and `{counter}` come from the scheme instead. */
  fields: string[];
  /** The encoding of each `{counter}`. */
  counters: Encoding[];
  /** The stretches before, between and after the counters. */
  fill(record: DealRecord, key?: Message): Message[];
}

export const SLOT = /\{([A-Za-z]\w*)(?::(\w+))?\}/g;

export function compileTemplate(text: string): Template {
  const pieces = text.split(SLOT);
  const slots = Array.from({ length: (pieces.length - 1) / 3 }, (_, n) => ({
    name: pieces[3 * n + 1] as string,
    encoding: (pieces[3 * n + 2] ?? "text") as Encoding,
    after: pieces[3 * n + 3] as string,
  }));
  return {
    fields: slots.map((slot) => slot.name).filter((name) => name !== "key" && name !== "counter"),
    counters: slots.filter((slot) => slot.name === "counter").map((slot) => slot.encoding),
    fill(record, key = "") {
      const stretches: Message[] = [];
      let stretch: Message = pieces[0] as string;
      for (const { name, encoding, after } of slots) {
        if (name === "counter") {
          stretches.push(stretch);
          stretch = after;
        } else {
          const value = name === "key" ? key : encode(name, hashedText(record, name), encoding);
          stretch = join(join(stretch, value), after);
        }
      }
      stretches.push(stretch);
      return stretches;
    },
  };
}

/** Puts a counter between the stretches of a filled template. */
export const withCounter = (template: Template, stretches: Message[], counter: number): Message =>
  stretches.reduce((message, stretch, n) =>
    join(join(message, encode("counter", String(counter), template.counters[n - 1] as Encoding)), stretch),
  );

function join(left: Message, right: Message): Message {
  if (left === "" || right === "") return left === "" ? right : left;
  if (typeof left === "string" && typeof right === "string") return left + right;
  return concatBytes(toBytes(left), toBytes(right));
}

export function encode(field: string, text: string, encoding: Encoding): Message {
  if (encoding === "text") return text;
  if (encoding === "hex") {
    if (text.length % 2 === 0 && !/[^0-9a-f]/i.test(text)) return hexToBytes(text);
    throw new Unverifiable("bad-seed", `${field} is ${quote(text)}; this scheme needs an even number of hex digits`);
  }
  const bits = encoding === "u32be" ? 32 : 64;
  if (!/^\d{1,20}$/.test(text) || BigInt(text) >> BigInt(bits)) {
    throw new Unverifiable("bad-field", `${field} is ${quote(text)}; this scheme needs a whole number below 2^${bits}`);
  }
  const view = new DataView(new ArrayBuffer(bits / 8));
  if (encoding === "u32be") view.setUint32(0, Number(text));
  else if (encoding === "f64be") view.setFloat64(0, Number(text));
  else view.setBigUint64(0, BigInt(text), encoding === "u64le");
  return new Uint8Array(view.buffer);
}
