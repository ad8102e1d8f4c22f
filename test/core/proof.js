// A made-up CoinPoker proof, built with a second SFMT-19937 that follows the published 128-bit description.
import { keccak_256 } from "@noble/hashes/sha3.js";
import { sha256 } from "../support.js";
import { DECK, upTo } from "./support.js";

export const keccak = (hex) => Buffer.from(keccak_256(Buffer.from(hex, "hex"))).toString("hex");
export const opening = (card, salt = card) => `${sha256(salt)}00${Buffer.from(card).toString("hex")}`;
export const keyOf = (hex) => upTo(8).map((n) => Buffer.from(hex, "hex").readUInt32LE(4 * n));

export function* generator(key) {
  const s = new Uint32Array(624).fill(0x8b8b8b8b);
  const f = (x, m) => Math.imul(x ^ (x >>> 27), m);
  const places = (t) => [306, 317, 623].map((ahead) => (t + ahead) % 624);
  for (const t of upTo(624)) {
    const [mid, far, last] = places(t);
    const r = f(s[t] ^ s[mid] ^ s[last], 1664525);
    s[mid] += r;
    s[t] = r + (t === 0 ? 8 : t <= 8 ? key[t - 1] + t : t);
    s[far] += s[t];
  }
  for (const t of upTo(624)) {
    const [mid, far, last] = places(t);
    const r = f(s[t] + s[mid] + s[last], 1566083941);
    s[mid] ^= r;
    s[t] = r - t;
    s[far] ^= s[t];
  }
  if (((s[0] & 1) ^ (s[3] & 0x13c9e684)).toString(2).split("1").length % 2) s[0] ^= 1;
  const join = (four) => four.reduceRight((x, word) => (x << 32n) | BigInt(word >>> 0), 0n);
  const split = (x) => [0n, 32n, 64n, 96n].map((shift) => Number(BigInt.asUintN(32, x >> shift)));
  const X = upTo(156).map((t) => join([...s.subarray(4 * t, 4 * t + 4)]));
  for (let t = 0; ; t = (t + 1) % 156) {
    const masked = join(split(X[(t + 122) % 156]).map((word) => word >>> 11)) & 0xbffffff6bffaffffddfecb7fdfffffefn;
    const shifted = join(split(X[(t + 155) % 156]).map((word) => word << 18));
    X[t] = BigInt.asUintN(128, X[t] ^ (X[t] << 8n) ^ masked ^ (X[(t + 154) % 156] >> 8n) ^ shifted);
    yield* split(X[t]);
  }
}

/** For each place of the shuffled deck, its place in the initial one. */
export function orderOf(combined) {
  const stream = generator(keyOf(combined));
  const order = upTo(52);
  for (let i = 51; i > 0; i--) {
    let j = i;
    while (j >= i) j = Math.floor(stream.next().value / Math.floor(0xffffffff / i));
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}

/** A hand whose shuffled deck is `2c 2d 2h 2s 3c …`, with the first eleven cards opened. */
export function proof(operator = "operator", openings = DECK.map((card) => opening(card))) {
  const seeds = [operator, "one", "two"].map(sha256);
  const combinedSeed = keccak(seeds.join(""));
  const shuffledDeck = openings.map(keccak);
  const order = orderOf(combinedSeed);
  return {
    scheme: "coinpoker/deck",
    initialDeck: upTo(52).map((place) => shuffledDeck[order.indexOf(place)]),
    seeds,
    combinedSeed,
    shuffledDeck,
    openings: openings.slice(0, 11),
    button: 2,
    seats: [1, 2, 3],
    result: { holeCards: { 1: ["2c", "2d"], 3: ["3c", "3d"] }, board: DECK.slice(6, 11) },
  };
}
