// AssemblyScript. The ChaCha block function (RFC 8439, 2.3) with a zero nonce, for four consecutive counters at once.

import { storeLanes } from "./lanes";

const CONSTANTS = memory.data<u32>([0x61707865, 0x3320646e, 0x79622d32, 0x6b206574]);

export const CHACHA_KEY = memory.data(32, 16);
export const KEYSTREAM = memory.data(4 * 64, 16);
const START = memory.data(16 * 16, 16);
const X = memory.data(16 * 16, 16);

function rotateLeft(x: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(x, bits), i32x4.shr_u(x, 32 - bits));
}

function quarterRound(i: usize, j: usize, k: usize, l: usize): void {
  let b = v128.load(16 * j, X);
  let a = i32x4.add(v128.load(16 * i, X), b);
  let d = rotateLeft(v128.xor(v128.load(16 * l, X), a), 16);
  let c = i32x4.add(v128.load(16 * k, X), d);
  b = rotateLeft(v128.xor(b, c), 12);
  a = i32x4.add(a, b);
  d = rotateLeft(v128.xor(d, a), 8);
  c = i32x4.add(c, d);
  v128.store(16 * i, a, X);
  v128.store(16 * j, rotateLeft(v128.xor(b, c), 7), X);
  v128.store(16 * k, c, X);
  v128.store(16 * l, d, X);
}

/** Writes blocks `first … first + 3` under CHACHA_KEY to KEYSTREAM. */
export function chachaFour(first: u32, rounds: i32): void {
  for (let i: usize = 0; i < 4; i++) v128.store(START + 16 * i, v128.load32_splat(CONSTANTS + 4 * i));
  for (let i: usize = 0; i < 8; i++) v128.store(START + 16 * (4 + i), v128.load32_splat(CHACHA_KEY + 4 * i));
  v128.store(START + 16 * 12, i32x4(first, first + 1, first + 2, first + 3));
  for (let at: usize = 0; at < 16 * 16; at += 16) v128.store(X + at, v128.load(START + at));

  for (let round = 0; round < rounds; round += 2) {
    inline.always(quarterRound(0, 4, 8, 12));
    inline.always(quarterRound(1, 5, 9, 13));
    inline.always(quarterRound(2, 6, 10, 14));
    inline.always(quarterRound(3, 7, 11, 15));
    inline.always(quarterRound(0, 5, 10, 15));
    inline.always(quarterRound(1, 6, 11, 12));
    inline.always(quarterRound(2, 7, 8, 13));
    inline.always(quarterRound(3, 4, 9, 14));
  }

  for (let i: usize = 0; i < 16; i++) {
    storeLanes(KEYSTREAM + 4 * i, 64, i32x4.add(v128.load(X + 16 * i), v128.load(START + 16 * i)));
  }
}
