import { chacha8, chacha12, chacha20 } from "@noble/ciphers/chacha.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { keccak_256 } from "@noble/hashes/sha3.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Encoding, encode, join, type Message, toBytes } from "./encodings.js";

const HASHES = { sha256, sha512, keccak256: keccak_256 };
const CHACHA = { 8: chacha8, 12: chacha12, 20: chacha20 };
/** Four ChaCha blocks are enough for most shuffles of a deck. */
export const CHACHA_BLOCKS = 4;

export type HashName = keyof typeof HASHES;
/** The digest for each value of a counter. The bytes are valid only until the next call of any series. */
export type Series = (counter: number) => Uint8Array;

/** All the cryptography that a check needs. A front may hand in a faster version, which must give the same bytes. */
export interface Hashes {
  /** An HMAC when there is a key. */
  digest(hash: HashName, key: Message | undefined, message: Message): Uint8Array;
  hex(hash: HashName, key: Message | undefined, message: Message): string;
  /** The digests of a message that has a counter between `before` and `after`. */
  series(hash: HashName, key: Message | undefined, before: Message, counter: Encoding, after: Message): Series;
  /** Four ChaCha blocks from block `first`, with a zero nonce. The bytes are valid until the next call. */
  keystream(rounds: keyof typeof CHACHA, key: Uint8Array, first: number): Uint8Array;
}

/** Setting up an HMAC's key is most of its work, and one key serves many blocks and bets running. */
let last = { hash: "sha256" as HashName, key: "" as Message, keyed: hmac.create(sha256, new Uint8Array(0)) };

function hmacOf(hash: HashName, key: Message, message: Message): Uint8Array {
  // Bytes can change in place, so only a key of text is known to be the same.
  if (hash !== last.hash || key !== last.key || typeof key !== "string") {
    last = { hash, key, keyed: hmac.create(HASHES[hash], toBytes(key)) };
  }
  return last.keyed.clone().update(toBytes(message)).digest();
}

/** The hashes of the @noble libraries. Every verdict but a match in a batch comes from these. */
export const reference: Hashes = {
  digest: (hash, key, message) => (key === undefined ? HASHES[hash](toBytes(message)) : hmacOf(hash, key, message)),
  hex(hash, key, message) {
    return bytesToHex(this.digest(hash, key, message));
  },
  series(hash, key, before, counter, after) {
    return (n) => this.digest(hash, key, join(join(before, encode("counter", String(n), counter)), after));
  },
  keystream: (rounds, key, first) =>
    CHACHA[rounds](key, new Uint8Array(12), new Uint8Array(64 * CHACHA_BLOCKS), undefined, first),
};
