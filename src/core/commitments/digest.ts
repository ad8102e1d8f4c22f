import type { DigestDefinition } from "../definition.js";
import { compileDigest } from "../digest.js";
import { SEED_HASH, SERVER_SEED, withRole } from "../fields.js";
import type { Hashes } from "../hashes.js";
import type { Commitment, Opening } from "../parts.js";
import { attempt, quote, Unverifiable } from "../reasons.js";
import { type DealRecord, hashedText, hashField, isPlaceholder, tidyHash } from "../record.js";
import type { Values } from "../values.js";

const OPENS: Opening = { status: "passed", message: "the server seed opens the hash" };
const JOINED = "the hash joins the seed to another field, so it pins the seed only if that field was known before play";

/** The usual commitment: one digest of the server seed, perhaps with a salt. */
export function digestCommitment(definition: DigestDefinition, values: Values): Commitment {
  const digest = compileDigest(definition, values);
  // In `{serverSeed}{salt}`, characters can pass from the seed to the salt and leave the hash as it was.
  const joinsSeed = digest.fieldsByTemplate.some(
    (fields) => fields.length > 1 && withRole(fields, "secret").length > 0,
  );
  const opens = joinsSeed ? { ...OPENS, note: JOINED } : OPENS;
  const hashWith = (record: DealRecord, serverSeed: string, hashes: Hashes) =>
    attempt(() => digest.hex({ ...record, serverSeed }, hashes));
  return {
    fields: [...digest.fields, SEED_HASH],
    hashOf: digest.hex,
    open(record, { hashes }) {
      const found = attempt(() => digest.hex(record, hashes));
      // Most hashes need no tidying.
      if (typeof found === "string" && found === record.serverSeedHash) return opens;
      const hash = tidyHash(record.serverSeedHash);
      if (found === hash) return opens;

      const seed = hashedText(record, SERVER_SEED);
      const respelled = spellings(seed).find((spelling) => hashWith(record, spelling, hashes) === hash);
      if (respelled !== undefined) {
        const change = respelled === seed.trim() ? "without the white space around it" : "in the other letter case";
        return { ...OPENS, respelled, note: `the server seed opens its hash only ${change}, so that spelling is used` };
      }

      refuseStandIn(seed, hash);
      if (hashWith(record, String(record.serverSeedHash).trim(), hashes) === tidyHash(seed)) {
        throw new Unverifiable("seed-and-hash-swapped", "the server seed and its hash are swapped; exchange them");
      }
      if (found instanceof Unverifiable) throw found;
      hashField(record.serverSeedHash, "serverSeedHash", found.length);
      const message = `the server seed hashes to ${found}, not to the committed ${hash}`;
      return { status: "failed", reason: "commitment-mismatch", message };
    },
  };
}

/** How copying may have changed a seed. Trying these is safe, because only one seed can open a hash. */
export function spellings(seed: string): string[] {
  const trimmed = seed.trim();
  return [...new Set([trimmed, trimmed.toLowerCase(), trimmed.toUpperCase()])].filter((other) => other !== seed);
}

/** Input that is plainly not the revealed seed is no evidence against the operator. */
export function refuseStandIn(seed: string, hash: string): void {
  if (seed.trim() === "" || isPlaceholder(seed)) {
    throw new Unverifiable("no-seed", `the server seed is ${quote(seed)}, a placeholder; get the whole revealed seed`);
  }
  if (tidyHash(seed) === hash) {
    const advice = "the seed itself is revealed only once it has been rotated, so rotate your seed pair first";
    throw new Unverifiable("hash-as-seed", `the server seed given is its hash: ${advice}`);
  }
}
