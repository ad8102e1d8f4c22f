import { type Hashes, reference } from "../core/hashes.js";
import { withKernel } from "./kernel.js";
import { native } from "./native.js";

/** The fastest hashes at hand for many short messages. */
export function bulkHashes(): Hashes {
  // Consecutive bets mostly share their seed, and so its commitment.
  let last = { message: "", hex: native.hex("sha256", undefined, "") };
  return withKernel({
    ...reference,
    // OpenSSL would set up an HMAC's key anew for every block.
    digest: (hash, key, message) => (key === undefined ? native : reference).digest(hash, key, message),
    hex(hash, key, message) {
      if (hash !== "sha256" || key !== undefined || typeof message !== "string") return native.hex(hash, key, message);
      if (message !== last.message) last = { message, hex: native.hex(hash, key, message) };
      return last.hex;
    },
  });
}
