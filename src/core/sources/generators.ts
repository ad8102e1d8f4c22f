// Streams from ordinary random number generators, each seeded once for a round.

import { bytesToHex } from "@noble/hashes/utils.js";
import type { StreamOf } from "../definition.js";
import { type Message, toBytes } from "../encodings.js";
import { Unverifiable } from "../problem.js";
import type { Values } from "../values.js";
import type { Stream } from "./words.js";

// The 32-bit Mersenne Twister (Matsumoto and Nishimura, 2002).
const N = 624;

const spread = (word: number, factor: number) => Math.imul(word ^ (word >>> 30), factor);

/** Returns the generator's next-word function. `word` is the reference code's init_genrand, and `array` its init_by_array. */
function mersenneTwister(seed: bigint, init: "word" | "array"): () => number {
  const state = init === "word" ? fromWord(Number(BigInt.asUintN(32, seed))) : fromArray(wordsOf(seed));
  const at = (index: number) => state[index % N] as number;
  let i = 0;
  // Each word is renewed just before it is read, which gives the same outputs as renewing all 624 at once.
  return () => {
    const joined = (at(i) & 0x80000000) | (at(i + 1) & 0x7fffffff);
    let word = at(i + 397) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[i] = word;
    i = (i + 1) % N;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  };
}

function fromWord(seed: number): Uint32Array {
  const state = new Uint32Array(N);
  state[0] = seed;
  for (let i = 1; i < N; i++) state[i] = spread(state[i - 1] as number, 1812433253) + i;
  return state;
}

function fromArray(key: number[]): Uint32Array {
  const state = fromWord(19650218);
  let i = 1;
  const stir = (factor: number, added: number) => {
    state[i] = ((state[i] as number) ^ spread(state[i - 1] as number, factor)) + added;
    if (++i < N) return;
    state[0] = state[N - 1] as number;
    i = 1;
  };
  for (let t = 0; t < Math.max(N, key.length); t++) stir(1664525, (key[t % key.length] as number) + (t % key.length));
  for (let t = 1; t < N; t++) stir(1566083941, -i);
  state[0] = 2 ** 31;
  return state;
}

/** A number in 32-bit words, the lowest first. */
function wordsOf(number: bigint): number[] {
  const hex = number.toString(16);
  const words: number[] = [];
  for (let end = hex.length; end > 0; end -= 8) words.push(Number.parseInt(hex.slice(Math.max(0, end - 8), end), 16));
  return words;
}

type Definition = StreamOf<"mt19937" | "splitmix64" | "mulberry32" | "lcg" | "arc4">;
/** Gives the next 32 bits. */
type Generator = () => number;

const BLOCK_BYTES = 32;
// A poor generator can fall into a cycle in which a draw rejects every word. No round needs this many blocks.
const MOST_BLOCKS = 2 ** 18;

export function generatorStream(definition: Definition, values: Values): Stream {
  const template = values.template(definition.kind === "arc4" ? definition.key : definition.seed.template);
  const { fields, compute } = values.behind(template);
  return {
    fields,
    start(record, { hashes }) {
      const next = seeded(definition, template.fill(record, compute(record, hashes)));
      const block = new Uint8Array(BLOCK_BYTES);
      const view = new DataView(block.buffer);
      return (index) => {
        if (index >= MOST_BLOCKS) return undefined;
        for (let at = 0; at < BLOCK_BYTES; at += 4) view.setUint32(at, next());
        return block;
      };
    },
  };
}

function seeded(definition: Definition, message: Message): Generator {
  if (definition.kind === "arc4") return arc4(typeof message === "string" ? lowBytes(message) : message);
  const bytes = toBytes(message);
  const { first, last } = definition.seed;
  const wanted = first ?? last ?? bytes.length;
  if (bytes.length < wanted) {
    throw new Unverifiable("bad-seed", `the generator needs a seed of at least ${wanted} bytes, not ${bytes.length}`);
  }
  const seed = BigInt(`0x0${bytesToHex(last ? bytes.subarray(-last) : bytes.subarray(0, wanted))}`);
  if (definition.kind === "mt19937") return mersenneTwister(seed, definition.init);
  if (definition.kind === "mulberry32") return mulberry32(seed);
  return definition.kind === "lcg" ? lcg(seed, definition) : splitmix64(seed);
}

/** A state of more than 32 bits gives its top 32, as in Java. */
function lcg(seed: bigint, { multiplier, increment, bits, xor = 0 }: StreamOf<"lcg">): Generator {
  const [factor, added, dropped] = [BigInt(multiplier), BigInt(increment), BigInt(Math.max(0, bits - 32))];
  let state = seed ^ BigInt(xor);
  return () => {
    state = BigInt.asUintN(bits, state * factor + added);
    return Number(state >> dropped);
  };
}

function mulberry32(seed: bigint): Generator {
  let state = Number(BigInt.asUintN(32, seed));
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const a = Math.imul(state ^ (state >>> 15), state | 1);
    const b = a ^ (a + Math.imul(a ^ (a >>> 7), a | 61));
    return (b ^ (b >>> 14)) >>> 0;
  };
}

function splitmix64(seed: bigint): Generator {
  const wrap = (value: bigint) => BigInt.asUintN(64, value);
  let state = seed;
  const halves: number[] = [];
  return () => {
    if (halves.length === 0) {
      state = wrap(state + 0x9e3779b97f4a7c15n);
      let z = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
      z = wrap((z ^ (z >> 27n)) * 0x94d049bb133111ebn);
      z ^= z >> 31n;
      halves.push(Number(z >> 32n), Number(z & 0xffffffffn));
    }
    return halves.shift() as number;
  };
}

/** `seedrandom` keeps the low byte of each UTF-16 unit of its key, and does not encode it as UTF-8. */
const lowBytes = (text: string) => Uint8Array.from({ length: text.length }, (_, n) => text.charCodeAt(n));

/** RC4 without its first 256 bytes, as npm's `seedrandom` uses it. */
function arc4(key: Uint8Array): Generator {
  if (key.length < 1 || key.length > 256) {
    throw new Unverifiable("bad-seed", `RC4 needs a key of 1 to 256 bytes, not ${key.length}`);
  }
  const state = Uint8Array.from({ length: 256 }, (_, n) => n);
  const at = (index: number) => state[index & 255] as number;
  let [i, j] = [0, 0];
  const swap = () => {
    [state[i], state[j]] = [at(j), at(i)];
  };
  for (; i < 256; i++) {
    j = (j + at(i) + (key[i % key.length] as number)) & 255;
    swap();
  }
  [i, j] = [0, 0];
  const byte = () => {
    i = (i + 1) & 255;
    j = (j + at(i)) & 255;
    swap();
    return at(at(i) + at(j));
  };
  for (let dropped = 0; dropped < 256; dropped++) byte();
  return () => ((byte() << 24) | (byte() << 16) | (byte() << 8) | byte()) >>> 0;
}
