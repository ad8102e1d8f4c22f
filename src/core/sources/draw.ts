import type { DrawDefinition } from "../definition.js";
import { go, hexWindow, high, java, python, pythonFloat, rand08, rand09, seedrandom } from "./library-draws.js";
import type { Words } from "./words.js";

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
