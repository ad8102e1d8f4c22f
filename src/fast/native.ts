import type * as Crypto from "node:crypto";
import { type Hashes, reference } from "../core/hashes.js";

/** OpenSSL's hashes, for long chains and for bulk work. It has no Keccak, so that comes from the reference code. */
const nativeHashes = ({ hash: hashOnce, createHmac }: typeof Crypto): Hashes => ({
  ...reference,
  digest(hash, key, message) {
    if (hash === "keccak256") return reference.digest(hash, key, message);
    if (key !== undefined) return createHmac(hash, key).update(message).digest();
    // A digest made as text and then copied is twice as fast as one that OpenSSL allocates a buffer for.
    const text = hashOnce(hash, message, "binary");
    const bytes = new Uint8Array(text.length);
    for (let n = 0; n < text.length; n++) bytes[n] = text.charCodeAt(n);
    return bytes;
  },
  hex(hash, key, message) {
    if (hash === "keccak256") return reference.hex(hash, key, message);
    return key === undefined ? hashOnce(hash, message) : createHmac(hash, key).update(message).digest("hex");
  },
});

const crypto = globalThis.process?.getBuiltinModule?.("node:crypto");

/** The library also runs in a browser, which has no OpenSSL. */
export const native: Hashes = crypto ? nativeHashes(crypto) : reference;
