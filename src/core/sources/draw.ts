// The ways to draw a number below `n`, those of programming languages and their libraries among them.

import type { DrawDefinition } from "../definition.js";
import type { Words } from "./words.js";

const TWO_32 = 2 ** 32;

/** The low and the high half of the 64-bit product of two 32-bit numbers. */
const low = (word: number, n: number) => Math.imul(word, n) >>> 0;
export const high = (word: number, n: number): number => Math.round((word * n - low(word, n)) / TWO_32);

/** Rust's `rand` 0.8. */
export function rand08(words: Words, n: number): number {
  const zone = ((n << Math.clz32(n)) >>> 0) - 1;
  for (;;) {
    const word = words.number(32);
    if (low(word, n) <= zone) return high(word, n);
  }
}

/** Rust's `rand` 0.9, without its `unbiased` feature: one more word settles a possible carry. */
export function rand09(words: Words, n: number): number {
  const word = words.number(32);
  if (low(word, n) <= TWO_32 - n) return high(word, n);
  return high(word, n) + (low(word, n) + high(words.number(32), n) >= TWO_32 ? 1 : 0);
}

/** Go's `math/rand/v2`, over two words with the low one first. */
export function go(words: Words, n: number): number {
  const bound = BigInt(n);
  for (;;) {
    const x = BigInt(words.number(32)) + (BigInt(words.number(32)) << 32n);
    if ((n & (n - 1)) === 0) return Number(x % bound);
    if (BigInt.asUintN(64, x * bound) >= (1n << 64n) % bound) return Number((x * bound) >> 64n);
  }
}

/** Java's `Random.nextInt(n)`. */
export function java(words: Words, n: number): number {
  for (;;) {
    const value = words.number(32) >>> 1;
    if ((n & (n - 1)) === 0) return Math.floor((value / 2 ** 31) * n);
    if (value - (value % n) + n - 1 < 2 ** 31) return value % n;
  }
}

/** Python's `randrange(n)`. It takes as many top bits as `n` itself has, so a power of two wastes half its words. */
export function python(words: Words, n: number): number {
  for (;;) {
    const value = words.number(32) >>> Math.clz32(n);
    if (value < n) return value;
  }
}

/** Python's `int(random() * n)`. The float has the 27 high bits of one word and the 26 high bits of the next. */
function pythonFloat(words: Words, n: number): number {
  const numerator = (words.number(32) >>> 5) * 2 ** 26 + (words.number(32) >>> 6);
  return Math.floor((numerator / 2 ** 53) * n);
}

/** npm's `seedrandom`: a double whose every bit is random, times `n`. */
export function seedrandom(words: Words, n: number): number {
  let numerator = words.number(48);
  let denominator = 2 ** 48;
  let extra = 0;
  while (numerator < 2 ** 52) {
    numerator = (numerator + extra) * 256;
    denominator *= 256;
    extra = words.number(8);
  }
  while (numerator >= 2 ** 53) {
    numerator /= 2;
    denominator /= 2;
    extra >>>= 1;
  }
  return Math.floor(((numerator + extra) / denominator) * n);
}

/** BC.Game's dice. The first 15 hex digits of a digest choose which 14 of its digits make the float. */
function hexWindow(words: Words, n: number): number {
  const digest = words.bigint(256);
  const offset = (digest >> 196n) % 47n;
  const word = BigInt.asUintN(56, digest >> (200n - 4n * offset)) >> 3n;
  return Math.floor((Number(word) / 2 ** 53) * n);
}

/** Turns words into a number from 0 to `n − 1`. */
export type Draw = (words: Words, n: number) => number;

// This is `word % n`. Marking the numbers as 32-bit lets V8 use integer division, which is several times faster.
const remainder = (word: number, n: number) => (n > word ? word : ((word >>> 0) % (n >>> 0)) >>> 0);

export const bitsOf = (definition: DrawDefinition): number => ("bits" in definition && definition.bits) || 32;

/** The widest range that a draw can serve. */
export function widest(definition: DrawDefinition): number {
  const { kind } = definition;
  if (kind === "seedrandom" || kind === "window") return 2 ** 52;
  if (kind === "python-float") return 2 ** 53;
  if (kind === "java") return 2 ** 31 - 1;
  if (kind === "reject" && definition.limit !== undefined) return definition.limit;
  return 2 ** bitsOf(definition) - (kind === "reject-max" || !("bits" in definition) ? 1 : 0);
}

export function compileDraw(definition: DrawDefinition): Draw {
  const bits = bitsOf(definition);
  const span = 2 ** bits;
  const unit = 1 / span;
  const leftOver = (n: number) => (bits <= 32 ? remainder(span - n, n) : Number(BigInt(span) % BigInt(n)));
  switch (definition.kind) {
    case "float":
      return (words, n) => {
        const value = Math.floor(words.number(bits) * unit * n);
        // A float made from more than 53 bits can round up to 1.
        return value < n ? value : n - 1;
      };
    case "multiply":
      if (bits === 32) return (words, n) => high(words.number(32), n);
      return (words, n) => Number((words.bigint(bits) * BigInt(n)) >> BigInt(bits));
    case "mod":
      return rejecting(bits, () => 0);
    case "reject": {
      const { limit } = definition;
      return rejecting(bits, limit === undefined ? leftOver : () => span - limit, limit);
    }
    case "reject-max":
      // This limit lies below the largest word, so it throws away `n` words even when `n` divides the range evenly.
      return rejecting(bits, (n) => leftOver(n) || n);
    case "float-mod":
      return (words, n) => words.number(bits) % n;
    case "mask":
      return (words, n) => mask(words, n, bits);
    case "rand08":
      return rand08;
    case "rand09":
      return rand09;
    case "go":
      return go;
    case "java":
      return java;
    case "python":
      return python;
    case "python-float":
      return pythonFloat;
    case "seedrandom":
      return seedrandom;
    case "window":
      return hexWindow;
  }
}

/** A word modulo `n`, after throwing away any word among the highest `excess(n)`. Without a `limit` those are at most `n`. */
function rejecting(bits: number, excess: (n: number) => number, limit = Infinity): Draw {
  const span = 2 ** bits;
  if (bits <= 32) {
    return (words, n) => {
      for (;;) {
        const word = words.number(bits);
        if ((word < span - n && word < limit) || word < span - excess(n)) return remainder(word, n);
      }
    };
  }
  return (words, n) => {
    for (;;) {
      const word = words.bigint(bits);
      if (word < BigInt(span) - BigInt(excess(n))) return Number(word % BigInt(n));
    }
  };
}

function mask(words: Words, n: number, bits: number): number {
  const size = 2 ** (n <= 2 ** 32 ? 32 - Math.clz32(n - 1) : (n - 1).toString(2).length);
  for (;;) {
    const value = bits <= 32 ? remainder(words.number(bits), size) : Number(words.bigint(bits) % BigInt(size));
    if (value < n) return value;
  }
}
