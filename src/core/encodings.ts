// How a field's text becomes the bytes that are hashed.

import { concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { fieldProblem, quote } from "./problem.js";

/** Text stands for its UTF-8 bytes. */
export type Message = string | Uint8Array;

const utf8 = new TextEncoder();
export const toBytes = (message: Message): Uint8Array => (typeof message === "string" ? utf8.encode(message) : message);
export const toText = (message: Message): string =>
  typeof message === "string" ? message : new TextDecoder("utf-8", { ignoreBOM: true }).decode(message);

/** The order of JavaScript's `<`, in which `Zed` comes before `amy`. */
export const byCodeUnit = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

export function join(left: Message, right: Message): Message {
  if (left.length === 0) return right;
  if (right.length === 0) return left;
  if (typeof left === "string" && typeof right === "string") return left + right;
  return concatBytes(toBytes(left), toBytes(right));
}

const number = (size: number, write: (view: DataView, value: bigint) => void) => (name: string, text: string) => {
  if (!/^\d{1,20}$/.test(text) || BigInt(text) >> BigInt(8 * size)) {
    throw fieldProblem("bad-field", name, `is ${quote(text)}; this scheme needs a whole number below 2^${8 * size}`);
  }
  const view = new DataView(new ArrayBuffer(size));
  write(view, BigInt(text));
  return new Uint8Array(view.buffer);
};

function hex(name: string, text: string): Uint8Array {
  if (text.length % 2 === 0 && !/[^0-9a-f]/i.test(text)) return hexToBytes(text);
  throw fieldProblem("bad-seed", name, `is ${quote(text)}; this scheme needs an even number of hex digits`);
}

function uuid(name: string, text: string): Uint8Array {
  const digits = text.replaceAll("-", "");
  if (/^[0-9a-f]{32}$/i.test(digits)) return hexToBytes(digits);
  throw fieldProblem("bad-field", name, `is ${quote(text)}; this scheme needs a UUID, which has 32 hex digits`);
}

function sized(name: string, message: Message): Uint8Array {
  const bytes = toBytes(message);
  return concatBytes(ENCODINGS.u32be(name, String(bytes.length)), bytes);
}

/** Each takes the field's name, for its message, and the field's text. */
export const ENCODINGS = {
  text: (_name: string, text: string): Message => text,
  hex,
  hexutf8: (name: string, text: string): Message => toText(hex(name, text)),
  uuid,
  sized,
  verbatim: (_name: string, text: string): Message => text,
  u8: number(1, (view, value) => view.setUint8(0, Number(value))),
  u16be: number(2, (view, value) => view.setUint16(0, Number(value))),
  u32be: number(4, (view, value) => view.setUint32(0, Number(value))),
  u64be: number(8, (view, value) => view.setBigUint64(0, value)),
  u64le: number(8, (view, value) => view.setBigUint64(0, value, true)),
  f64be: number(8, (view, value) => view.setFloat64(0, Number(value))),
};
export type Encoding = keyof typeof ENCODINGS;

export const encode = (name: string, value: Message, encoding: Encoding): Message =>
  encoding === "sized" ? sized(name, value) : ENCODINGS[encoding](name, toText(value));
