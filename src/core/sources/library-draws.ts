// The ways in which programming languages and their libraries draw a number below `n`.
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
export function pythonFloat(words: Words, n: number): number {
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
export function hexWindow(words: Words, n: number): number {
  const digest = words.bigint(256);
  const offset = (digest >> 196n) % 47n;
  const word = BigInt.asUintN(56, digest >> (200n - 4n * offset)) >> 3n;
  return Math.floor((Number(word) / 2 ** 53) * n);
}
