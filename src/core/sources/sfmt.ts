// SFMT-19937 (Saito and Matsumoto, version 1.5.1), the generator that CoinPoker's shuffle draws from.
const N = 624;
const MASK = [0xdfffffef, 0xddfecb7f, 0xbffaffff, 0xbffffff6];

/** Returns the generator's next-word function for a key of 32-bit words. */
export function sfmt(key: readonly number[]): () => number {
  const state = new Uint32Array(N).fill(0x8b8b8b8b);
  const get = (i: number) => state[(i + N) % N] as number;
  const set = (i: number, word: number) => {
    state[i % N] = word;
  };
  const mix = (x: number, factor: number) => Math.imul(x ^ (x >>> 27), factor);

  for (let t = 0; t < N; t++) {
    const r = mix(get(t) ^ get(t + 306) ^ get(t - 1), 1664525);
    const added = r + t + (t === 0 ? key.length : (key[t - 1] ?? 0));
    set(t + 306, get(t + 306) + r);
    set(t + 317, get(t + 317) + added);
    set(t, added);
  }
  for (let t = 0; t < N; t++) {
    const r = mix(get(t) + get(t + 306) + get(t - 1), 1566083941);
    set(t + 306, get(t + 306) ^ r);
    set(t + 317, get(t + 317) ^ (r - t));
    set(t, r - t);
  }
  const ones = ((get(0) & 1) ^ (get(3) & 0x13c9e684)).toString(2).replaceAll("0", "").length;
  if (ones % 2 === 0) set(0, get(0) ^ 1);

  function refill(): void {
    for (let t = 0; t < N; t += 4) {
      // From the top word down, so that the 128-bit left shift still sees the old lower word.
      for (let k = 3; k >= 0; k--) {
        const left = (get(t + k) << 8) | (k > 0 ? get(t + k - 1) >>> 24 : 0);
        const right = (get(t + k - 8) >>> 8) | (k < 3 ? get(t + k - 7) << 24 : 0);
        const masked = (get(t + k + 488) >>> 11) & (MASK[k] as number);
        set(t + k, get(t + k) ^ left ^ masked ^ right ^ (get(t + k - 4) << 18));
      }
    }
  }

  let read = 0;
  return () => {
    if (read % N === 0) refill();
    return get(read++);
  };
}
