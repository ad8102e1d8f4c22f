import { hmac } from "@noble/hashes/hmac.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** Text stands for its UTF-8 bytes. */
export type Message = string | Uint8Array;
export type HashName = "sha256" | "sha512";
export type Encoding = "text" | "hex" | "u32be" | "u64be" | "u64le" | "f64be";
/** The digest for each value of a counter. The bytes are valid only until the next call of any series. */
export type Series = (counter: number) => Uint8Array;

/** The hashing that the core needs, so that faster code can be passed in from outside. */
export interface Hashes {
  /** An HMAC when there is a key. */
  digest(hash: HashName, key: Message | undefined, message: Message): Uint8Array;
  hex(hash: HashName, key: Message | undefined, message: Message): string;
  /** A shortcut for SHA-256 over `before ‖ counter ‖ after`. It may decline any input. */
  series?(key: Message | undefined, before: Message, counter: Encoding, after: Message): Series | undefined;
  /** A shortcut for four ChaCha blocks from `first`, with a zero nonce. Valid until the next call. */
  keystream?(rounds: number, key: Uint8Array, first: number): Uint8Array;
}

const NOBLE = { sha256, sha512 };
const utf8 = new TextEncoder();

export const toBytes = (message: Message): Uint8Array => (typeof message === "string" ? utf8.encode(message) : message);

/** The reference hashes, which every verdict other than a bulk match comes from. */
export const reference: Hashes = {
  digest: (hash, key, message) =>
    key === undefined ? NOBLE[hash](toBytes(message)) : hmac(NOBLE[hash], toBytes(key), toBytes(message)),
  hex: (hash, key, message) => bytesToHex(reference.digest(hash, key, message)),
};
