import { createHmac, hash as hashOnce } from "node:crypto";
import type { Hashes } from "../core/hashes.js";

/** OpenSSL's hashes, for long chains and for bulk work. */
export const native: Hashes = {
  // A digest made as text and then copied is twice as fast as one that OpenSSL allocates a buffer for.
  digest: (hash, key, message) =>
    key === undefined
      ? Buffer.from(hashOnce(hash, message, "binary"), "binary")
      : createHmac(hash, key).update(message).digest(),
  hex: (hash, key, message) =>
    key === undefined ? hashOnce(hash, message) : createHmac(hash, key).update(message).digest("hex"),
};
