// The 32-bit Mersenne Twister (Matsumoto and Nishimura, 2002).
const N = 624;

const spread = (word: number, factor: number) => Math.imul(word ^ (word >>> 30), factor);

/** Returns the generator's next-word function. `word` seeds it as PHP and Ruby do, and `array` as Python does. */
export function mersenneTwister(seed: bigint, init: "word" | "array"): () => number {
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
