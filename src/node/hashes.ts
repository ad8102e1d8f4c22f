import { type Hashes, reference } from "../core/hashes.js";
import { loadKernel } from "../kernel/kernel.js";
import { native } from "./native.js";

/** The fastest hashes at hand. Whatever the kernel declines goes to the reference code. */
export function bulkHashes(): Hashes {
  const series = loadKernel();
  const digest: Hashes["digest"] = (hash, key, message) =>
    (key === undefined ? native : reference).digest(hash, key, message);
  return { ...native, digest, series };
}

/** `--reference` leaves OpenSSL only the chain walks and the bookkeeping. */
export const fastHashes = (referenceOnly: boolean | undefined) => ({
  chains: native,
  bulk: referenceOnly ? undefined : bulkHashes(),
});
