import type { DigestDefinition } from "../definition.js";
import { compileDigest } from "../digest.js";
import { refuseDoubtfulInputs, whenRevealed } from "../doubts.js";
import { type Field, SEED_HASH, SERVER_SEED, withRole } from "../fields.js";
import type { Hashes } from "../hashes.js";
import type { Commitment, Opening } from "../parts.js";
import { attempt, quote, Unverifiable } from "../problem.js";
import { type DealRecord, hashedText, hashField, isPlaceholder, tidyHash } from "../record.js";
import type { Template } from "../template.js";
import type { Values } from "../values.js";

const OPENS: Opening = { status: "passed", message: "the server seed fits its hash" };
const DECK_OPENS: Opening = { status: "passed", message: "the starting deck fits its hash" };
const JOINED = "the hash covers the seed and another value, so it proves the seed only if that was known before play";
// Aviator's messages call the round's SHA-512 digest `seedSHA256`.
const ROUND_DIGEST =
  "serverSeedHash has 128 hex digits, like the digest that some games show after a round; give the 64 digits shown before it";

/** The usual commitment: one digest of the server seed, perhaps with a salt. */
export function digestCommitment(definition: DigestDefinition, values: Values): Commitment {
  const digest = compileDigest(definition, values);
  const hashesSeed = hasSecret(digest.fields);
  const joined = digest.templates.some((template) => template && joinsSeed(template, values));
  const opens = !hashesSeed ? DECK_OPENS : joined ? { ...OPENS, note: JOINED } : OPENS;
  const hashWith = (record: DealRecord, serverSeed: string, hashes: Hashes) =>
    attempt(() => digest.hex({ ...record, serverSeed }, hashes));
  return {
    kind: "digest",
    fields: [...digest.fields, SEED_HASH],
    hashOf: digest.hex,
    open(record, { hashes }) {
      const found = attempt(() => digest.hex(record, hashes));
      // Most hashes need no tidying.
      if (typeof found === "string" && found === record.serverSeedHash) return opens;
      const hash = tidyHash(record.serverSeedHash);
      if (found === hash) return opens;
      if (!hashesSeed) return failure("starting deck", found, record, digest.fields);

      const seed = hashedText(record, SERVER_SEED);
      const respelled = spellings(seed).find((spelling) => hashWith(record, spelling, hashes) === hash);
      if (respelled !== undefined) {
        const change = respelled === seed.trim() ? "without the white space around it" : "in the other letter case";
        return { ...OPENS, respelled, note: `the server seed fits its hash only ${change}, so that spelling is used` };
      }

      refuseStandIn(seed, hash, record);
      if (hashWith(record, String(record.serverSeedHash).trim(), hashes) === tidyHash(seed)) {
        throw new Unverifiable("seed-and-hash-swapped", "the server seed and its hash are swapped; exchange them");
      }
      return failure("server seed", found, record, digest.fields);
    },
  };
}

/** The hash did not open. That fails the check, unless an input is plainly not the real one. */
function failure(what: string, found: string | Unverifiable, record: DealRecord, fields: Field[]): Opening {
  if (found instanceof Unverifiable) throw found;
  if (found.length === 64 && /^[0-9a-f]{128}$/.test(tidyHash(record.serverSeedHash))) {
    throw new Unverifiable("bad-hash", ROUND_DIGEST);
  }
  const hash = hashField(record.serverSeedHash, "serverSeedHash", found.length);
  refuseDoubtfulInputs(record, withRole(fields, "extra"));
  const message = `the ${what} hashes to ${found}, but the hash shown before play is ${hash}`;
  return { status: "failed", reason: "commitment-mismatch", message };
}

const hasSecret = (fields: Field[]) => withRole(fields, "secret").length > 0;

// In `{serverSeed}{salt}`, characters can pass from the seed to the salt and leave the hash as it was.
// They cannot when the seed is hashed with its length.
function joinsSeed(template: Template, values: Values): boolean {
  if (values.behind(template).fields.length < 2) return false;
  return template.slots.some((slot) => {
    const { fields } = values.behind({ slots: [slot] });
    return hasSecret(fields) && (slot.encoding !== "sized" || fields.length > 1);
  });
}

/** How copying may have changed a seed. Trying these is safe, because only one seed can open a hash. */
export function spellings(seed: string): string[] {
  const trimmed = seed.trim();
  return [...new Set([trimmed, trimmed.toLowerCase(), trimmed.toUpperCase()])].filter((other) => other !== seed);
}

/** Input that is plainly not the revealed seed is no evidence against the operator. */
export function refuseStandIn(seed: string, hash: string, record: DealRecord = {}): void {
  if (seed.trim() === "" || isPlaceholder(seed)) {
    throw new Unverifiable("no-seed", `the server seed is ${quote(seed)}, a placeholder; get the whole revealed seed`);
  }
  if (/^(\\{1,2}x[0-9a-f]+|[bx]'.*')$/i.test(seed))
    throw new Unverifiable(
      "bad-seed",
      `the server seed is ${quote(seed)}, as a program prints bytes; export it as text`,
    );
  if (tidyHash(seed) === hash)
    throw new Unverifiable("hash-as-seed", `the server seed given is its hash: ${whenRevealed(record)}`);
}
