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
  /** The stretch after the `nth` counter. By default that is the start, which is all of a template without one. */
  fill(record: DealRecord, key?: Message, nth?: number): Message;
  /** The stretches before, between and after the counters. */
  fillAll(record: DealRecord, key?: Message): Message[];
}

export const SLOT = /\{([A-Za-z]\w*)(?::(\w+))?\}/g;

type Slot = { name: string; encoding: Encoding; after: string };
type Stretch = { start: string; slots: Slot[] };

export function compileTemplate(text: string): Template {
  const pieces = text.split(SLOT);
  const slots: Slot[] = Array.from({ length: (pieces.length - 1) / 3 }, (_, n) => ({
    name: pieces[3 * n + 1] as string,
    encoding: (pieces[3 * n + 2] ?? "text") as Encoding,
    after: pieces[3 * n + 3] as string,
  }));
  const stretches: Stretch[] = [{ start: pieces[0] as string, slots: [] }];
  for (const slot of slots) {
    if (slot.name === "counter") stretches.push({ start: slot.after, slots: [] });
    else stretches.at(-1)?.slots.push(slot);
  }

  function fill(record: DealRecord, key: Message = "", nth = 0): Message {
    const stretch = stretches[nth] as Stretch;
    let message: Message = stretch.start;
    for (const { name, encoding, after } of stretch.slots) {
      message = join(join(message, name === "key" ? key : encode(name, hashedText(record, name), encoding)), after);
    }
    return message;
  }

  return {
    fields: slots.map((slot) => slot.name).filter((name) => name !== "key" && name !== "counter"),
    counters: slots.filter((slot) => slot.name === "counter").map((slot) => slot.encoding),
    fill,
    fillAll: (record, key) => stretches.map((_, nth) => fill(record, key, nth)),
  };
}

/** Puts a counter between the stretches of a filled template. */
export const withCounter = (template: Template, stretches: Message[], counter: number): Message =>
  stretches.reduce((message, stretch, n) =>
    join(join(message, encode("counter", String(counter), template.counters[n - 1] as Encoding)), stretch),
  );

function join(left: Message, right: Message): Message {
  if (left.length === 0) return right;
  if (right.length === 0) return left;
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
