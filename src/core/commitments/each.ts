// A table with no server: every player commits to a seed of their own.
import type { DigestDefinition } from "../definition.js";
import { compileDigest } from "../digest.js";
import type { Hashes } from "../hashes.js";
import type { Commitment } from "../parts.js";
import { attempt, fieldProblem, quote, Unverifiable } from "../problem.js";
import { type DealRecord, hashField, isPlaceholder, tidyHash } from "../record.js";
import { ENTRY_NAMES, type ListedSeed, readSeedList, seedListField, withEntry } from "../seed-list.js";
import type { Values } from "../values.js";

const TRUST = "that the players, their order and their hashes were fixed before any seed was revealed";

export function eachCommitment(name: string, definition: DigestDefinition, values: Values): Commitment {
  const field = seedListField(name);
  const digest = compileDigest(definition, values.withGiven(...ENTRY_NAMES));
  const { compute } = values.behind(digest);
  const hashOf = (entry: ListedSeed, record: DealRecord, hashes: Hashes) =>
    digest.hex(record, hashes, withEntry(compute(record, hashes), entry, field, digest.slots));

  /** How an entry fails its hash, if it does. */
  function failureOf(entry: ListedSeed, place: string, record: DealRecord, hashes: Hashes): string | undefined {
    const found = attempt(() => hashOf(entry, record, hashes));
    if (found === tidyHash(entry.hash)) return undefined;
    const { seed } = entry;
    if (seed.trim() === "" || isPlaceholder(seed)) {
      throw new Unverifiable("no-seed", `the seed of ${place} is ${quote(seed)}, a placeholder; get the whole seed`);
    }
    if (tidyHash(seed) === tidyHash(entry.hash)) {
      throw new Unverifiable("hash-as-seed", `the seed given for ${place} is its hash; get the revealed seed`);
    }
    if (found instanceof Unverifiable) throw found;
    const hash = hashField(entry.hash, `the hash of ${place}`, found.length);
    return `the seed of ${place} hashes to ${found}, but the hash shown before play is ${hash}`;
  }

  return {
    kind: "each",
    fields: [field, ...digest.fields],
    withHashes: (record, hashes) => ({
      ...record,
      [name]: readSeedList(record, field).map((entry) => ({ ...entry, hash: hashOf(entry, record, hashes) })),
    }),
    open(record, { hashes }) {
      const entries = readSeedList(record, field);
      if (entries.length === 0) throw fieldProblem("no-seed", name, "is empty, so there is no seed to check");
      const outcomes = entries.map((entry, n) => {
        const place = entry.id === undefined ? `entry ${n + 1}` : `player ${quote(entry.id)}`;
        return attempt(() => failureOf(entry, place, record, hashes));
      });
      // One player's broken commitment stands, even if another's cannot be checked.
      const message = outcomes.find((outcome) => typeof outcome === "string");
      if (message) return { status: "failed", reason: "commitment-mismatch", message };
      for (const outcome of outcomes) if (outcome) throw outcome;
      return { status: "passed", message: "every player's seed fits its hash", trust: TRUST };
    },
  };
}
