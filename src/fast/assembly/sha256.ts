// AssemblyScript. SHA-256 (FIPS 180-4) and its HMAC (RFC 2104) of `before ‖ counter ‖ after`, for four consecutive
// counters at once: each vector holds the same word of four messages. ../kernel.ts is the only caller.

import { storeLanes } from "./lanes";

// FIPS 180-4, 4.2.2 and 5.3.3.
const K = memory.data<u32>([
  0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5, 0xd807aa98,
  0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174, 0xe49b69c1, 0xefbe4786,
  0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da, 0x983e5152, 0xa831c66d, 0xb00327c8,
  0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967, 0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13,
  0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85, 0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819,
  0xd6990624, 0xf40e3585, 0x106aa070, 0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a,
  0x5b9cca4f, 0x682e6ff3, 0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7,
  0xc67178f2,
]);
const IV = memory.data<u32>([
  0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
]);

const LANE_BYTES: usize = 1280;
export const KEY = memory.data(64, 16);
export const MESSAGE = memory.data(1088, 16);
export const DIGESTS = memory.data(4 * 32, 16);
const LANES = memory.data(4 * 1280, 16);
const W = memory.data(64 * 16, 16);
// Hash states of 8 vectors: the present one, the empty one, those after the key's two pads, and that after the shared blocks.
const STATE = memory.data(8 * 16, 16);
const EMPTY = memory.data(8 * 16, 16);
const INNER = memory.data(8 * 16, 16);
const OUTER = memory.data(8 * 16, 16);
const SHARED = memory.data(8 * 16, 16);

let keyed = false;
let sharedBytes: usize = 0;
let beforeBytes: usize = 0;
let afterBytes: usize = 0;

for (let i: usize = 0; i < 8; i++) v128.store(EMPTY + 16 * i, v128.load32_splat(IV + 4 * i));

function rotate(x: v128, bits: i32): v128 {
  return v128.or(i32x4.shr_u(x, bits), i32x4.shl(x, 32 - bits));
}

function xor3(x: v128, y: v128, z: v128): v128 {
  return v128.xor(v128.xor(x, y), z);
}

function swapBytes(x: v128): v128 {
  return i8x16.shuffle(x, x, 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
}

/** May copy up to 15 bytes too many. */
function copy(to: usize, from: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 16) v128.store(to + i, v128.load(from + i));
}

function addToState(word: usize, value: v128, active: v128): void {
  v128.store(STATE + 16 * word, i32x4.add(v128.load(STATE + 16 * word), v128.and(value, active)));
}

/** Works out word `t + 16` of the message schedule. */
function extend(t: usize): void {
  const at = 16 * t;
  const x = v128.load(at, W + 16);
  const y = v128.load(at, W + 14 * 16);
  const sigma0 = xor3(rotate(x, 7), rotate(x, 18), i32x4.shr_u(x, 3));
  const sigma1 = xor3(rotate(y, 17), rotate(y, 19), i32x4.shr_u(y, 10));
  const sum = i32x4.add(i32x4.add(v128.load(at, W), v128.load(at, W + 9 * 16)), sigma0);
  v128.store(at, i32x4.add(sum, sigma1), W + 16 * 16);
}

/** FIPS 180-4, 6.2.2: folds the block in W into STATE, in the `active` lanes. */
function compress(active: v128): void {
  let a = v128.load(STATE, 0);
  let b = v128.load(STATE, 16);
  let c = v128.load(STATE, 32);
  let d = v128.load(STATE, 48);
  let e = v128.load(STATE, 64);
  let f = v128.load(STATE, 80);
  let g = v128.load(STATE, 96);
  let h = v128.load(STATE, 112);
  for (let t: usize = 0; t < 64; t++) {
    // Interleaved with the rounds, the schedule runs while they wait on each other.
    if (t < 48) extend(t);
    const input = i32x4.add(i32x4.add(h, v128.load32_splat(4 * t, K)), v128.load(16 * t, W));
    const t1 = i32x4.add(i32x4.add(input, v128.bitselect(f, g, e)), xor3(rotate(e, 6), rotate(e, 11), rotate(e, 25)));
    const t2 = i32x4.add(xor3(rotate(a, 2), rotate(a, 13), rotate(a, 22)), v128.bitselect(c, b, v128.xor(a, b)));
    h = g;
    g = f;
    f = e;
    e = i32x4.add(d, t1);
    d = c;
    c = b;
    b = a;
    a = i32x4.add(t1, t2);
  }
  addToState(0, a, active);
  addToState(1, b, active);
  addToState(2, c, active);
  addToState(3, d, active);
  addToState(4, e, active);
  addToState(5, f, active);
  addToState(6, g, active);
  addToState(7, h, active);
}

/** Folds one block into all four lanes. */
function absorb(block: usize, pad: u8): void {
  for (let i: usize = 0; i < 16; i++) {
    v128.store(W + 16 * i, v128.xor(swapBytes(v128.load32_splat(block + 4 * i)), i8x16.splat(pad)));
  }
  compress(i32x4.splat(-1));
}

/** Takes a key of at most 64 bytes from KEY. */
export function setKey(bytes: usize): void {
  memory.fill(KEY + bytes, 0, 64 - bytes);
  copy(STATE, EMPTY, 128);
  absorb(KEY, 0x36);
  copy(INNER, STATE, 128);
  copy(STATE, EMPTY, 128);
  absorb(KEY, 0x5c);
  copy(OUTER, STATE, 128);
}

/** Takes `before ‖ after`, at most 1024 bytes, from MESSAGE, and hashes the blocks that no counter touches. */
export function setMessage(useKey: bool, before: usize, after: usize): void {
  keyed = useKey;
  beforeBytes = before;
  afterBytes = after;
  copy(STATE, useKey ? INNER : EMPTY, 128);
  for (sharedBytes = 0; sharedBytes + 64 <= before; sharedBytes += 64) absorb(MESSAGE + sharedBytes, 0);
  copy(SHARED, STATE, 128);
}

/** Encodings: 0 is decimal text, 1 four bytes big-endian, 2 a big-endian double. Returns the length. */
function writeCounter(at: usize, counter: u32, encoding: i32): usize {
  if (encoding === 1) store<u32>(at, bswap<u32>(counter));
  if (encoding === 2) store<u64>(at, bswap<u64>(reinterpret<u64>(f64(counter))));
  if (encoding !== 0) return 4 * usize(encoding);
  let digits: usize = 1;
  for (let rest = counter; rest >= 10; rest /= 10) digits++;
  for (let i = digits, rest = counter; i > 0; i--, rest /= 10) store<u8>(at + i - 1, 48 + (rest % 10));
  return digits;
}

/** Writes and pads the rest of one lane's message (FIPS 180-4, 5.1.1). Returns its length in bytes. */
function writeLane(lane: u32, first: u32, encoding: i32): i32 {
  const start = LANES + lane * LANE_BYTES;
  let length = beforeBytes - sharedBytes;
  copy(start, MESSAGE + sharedBytes, length);
  length += writeCounter(start + length, first + lane, encoding);
  copy(start + length, MESSAGE + beforeBytes, afterBytes);
  length += afterBytes;
  const padded = (length + 72) & ~63;
  for (let i = length; i < padded; i += 16) v128.store(start + i, i32x4.splat(0));
  store<u8>(start + length, 0x80);
  store<u32>(start + padded - 4, bswap<u32>(8 * u32(length + sharedBytes + (keyed ? 64 : 0))));
  return i32(padded);
}

/** Writes the digests for counters `first … first + 3` to DIGESTS. */
export function hashFour(first: u32, encoding: i32): void {
  const lengths = i32x4(
    writeLane(0, first, encoding),
    writeLane(1, first, encoding),
    writeLane(2, first, encoding),
    writeLane(3, first, encoding),
  );
  copy(STATE, SHARED, 128);
  // A longer counter can give the later lanes one block more.
  for (let block = 0; block < i32x4.extract_lane(lengths, 3); block += 64) {
    for (let i: usize = 0; i < 16; i++) {
      const at = LANES + block + 4 * i;
      const words = i32x4(
        load<i32>(at),
        load<i32>(at, LANE_BYTES),
        load<i32>(at, 2 * LANE_BYTES),
        load<i32>(at, 3 * LANE_BYTES),
      );
      v128.store(W + 16 * i, swapBytes(words));
    }
    compress(i32x4.gt_s(lengths, i32x4.splat(block)));
  }
  if (keyed) {
    copy(W, STATE, 128);
    v128.store(W + 16 * 8, i32x4.splat(1 << 31));
    for (let i: usize = 9; i < 15; i++) v128.store(W + 16 * i, i32x4.splat(0));
    v128.store(W + 16 * 15, i32x4.splat(8 * (64 + 32)));
    copy(STATE, OUTER, 128);
    compress(i32x4.splat(-1));
  }
  for (let i: usize = 0; i < 8; i++) storeLanes(DIGESTS + 4 * i, 32, swapBytes(v128.load(STATE + 16 * i)));
}
