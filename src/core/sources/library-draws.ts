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
