import { type Hashes, reference } from "../core/hashes.js";
import { loadKernel } from "./kernel.js";
import { native } from "./native.js";

/** The fastest hashes at hand. The blocks of a stream that the kernel declines go to the reference code. */
export function bulkHashes(): Hashes {
  // Consecutive bets mostly share their seed, and so its commitment.
  let last = { message: "", hex: native.hex("sha256", undefined, "") };
  return {
    ...loadKernel(),
    digest: (hash, key, message) => (key === undefined ? native : reference).digest(hash, key, message),
    hex(hash, key, message) {
      if (hash !== "sha256" || key !== undefined || typeof message !== "string") return native.hex(hash, key, message);
      if (message !== last.message) last = { message, hex: native.hex(hash, key, message) };
      return last.hex;
    },
  };
}

/** `--reference` leaves OpenSSL only the chain walks and the bookkeeping. */
export const fastHashes = (referenceOnly: boolean | undefined) => ({
  chains: native,
  bulk: referenceOnly ? undefined : bulkHashes(),
});
