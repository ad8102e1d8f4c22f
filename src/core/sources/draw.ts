import type { DrawDefinition } from "../../schemes/definition.js";
import type { Words } from "./words.js";

/** Turns words into a number from 0 to `n − 1`. */
export type Draw = (words: Words, n: number) => number;

const TWO_32 = 2 ** 32;

// Unless both sides and the result are marked as 32-bit, V8 divides doubles, which is several times slower.
const remainder = (word: number, n: number) => (n > word ? word : ((word >>> 0) % (n >>> 0)) >>> 0);
// The halves of a 64-bit product of two 32-bit numbers.
const low = (word: number, n: number) => Math.imul(word, n) >>> 0;
const high = (word: number, n: number) => Math.round((word * n - low(word, n)) / TWO_32);

export function compileDraw(definition: DrawDefinition): Draw {
  const bits = "bits" in definition ? definition.bits : 32;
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
      return rejecting(bits, limit === undefined ? leftOver : () => span - limit);
    }
    case "reject-max":
      // Duel's limit is a multiple of n below the largest word, so a power of two rejects n words needlessly.
      return rejecting(bits, (n) => leftOver(n) || n);
    case "mask":
      return mask;
    case "rand08":
      return rand08;
    case "rand09":
      return rand09;
    case "go":
      return go;
  }
}

/** A word modulo `n`, after throwing away any word among the highest `excess(n)`. */
function rejecting(bits: number, excess: (n: number) => number): Draw {
  const span = 2 ** bits;
  if (bits <= 32) {
    return (words, n) => {
      for (;;) {
        const word = words.number(bits);
        if (word < span - excess(n)) return remainder(word, n);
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

function mask(words: Words, n: number): number {
  const size = 2 ** (32 - Math.clz32(n - 1));
  for (;;) {
    const value = remainder(words.number(32), size);
    if (value < n) return value;
  }
}

/** Rust's `rand` 0.8. */
function rand08(words: Words, n: number): number {
  const zone = ((n << Math.clz32(n)) >>> 0) - 1;
  for (;;) {
    const word = words.number(32);
    if (low(word, n) <= zone) return high(word, n);
  }
}

/** Rust's `rand` 0.9, without its `unbiased` feature: one more word settles a possible carry. */
function rand09(words: Words, n: number): number {
  const word = words.number(32);
  if (low(word, n) <= TWO_32 - n) return high(word, n);
  return high(word, n) + (low(word, n) + high(words.number(32), n) >= TWO_32 ? 1 : 0);
}

/** Go's `math/rand/v2`, over two words with the low one first. */
function go(words: Words, n: number): number {
  const bound = BigInt(n);
  for (;;) {
    const x = BigInt(words.number(32)) + (BigInt(words.number(32)) << 32n);
    if ((n & (n - 1)) === 0) return Number(x % bound);
    if (BigInt.asUintN(64, x * bound) >= (1n << 64n) % bound) return Number((x * bound) >> 64n);
  }
}
