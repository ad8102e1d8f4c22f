import { createHmac, hash as hashOnce } from "node:crypto";
import type { Hashes } from "../core/hashes.js";

/** OpenSSL's hashes, for long chains and for bulk work. */
export const native: Hashes = {
  digest: (hash, key, message) =>
    key === undefined ? hashOnce(hash, message, "buffer") : createHmac(hash, key).update(message).digest(),
  hex: (hash, key, message) =>
    key === undefined ? hashOnce(hash, message) : createHmac(hash, key).update(message).digest("hex"),
};
