// Seeds that an input itself reveals, apart from the records that they belong to.
import { reference } from "../core/hashes.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isPlaceholder, tidyHash } from "../core/record.js";
import type { Read } from "../readers/format.js";
import { findBuiltin } from "../schemes/catalog.js";
import type { Prepared } from "./checker.js";
import { SeedBook } from "./seeds.js";

const books = new WeakMap<readonly DealRecord[], SeedBook>();

/**
 * Joins the seeds that an export lists apart from its bets, like the rows of a seeds file. `onStray` is told once of each
 * seed that opens none of the export's hashes.
 */
export function joinRevealed(read: Read, onStray?: (seed: string) => void): Read {
  const { record, problem, revealed } = read;
  const scheme = revealed && !problem && findBuiltin(String(record.scheme));
  if (!scheme) return read;
  let book = books.get(revealed);
  if (!book) {
    book = new SeedBook(revealed, reference);
    books.set(revealed, book);
    for (const seed of book.strays(scheme)) onStray?.(seed);
  }
  const joined = attempt(() => book.join(record, scheme));
  return joined instanceof Unverifiable ? { record, problem: joined } : { record: joined };
}

const MOST_SEEDS = 200_000;

/** A hash in place of the seed, or a shortened seed, says something, and that must not be replaced unseen. */
function saysNothing(seed: unknown): boolean {
  const text = String(seed ?? "").trim();
  return text === "" || (isPlaceholder(text) && !/\d|…|\.\.\./.test(text));
}

/** Some logs reveal a seed on one row only. This remembers such seeds for the other rows that have the same hash. */
export class SeedsOnOtherRows {
  readonly byHash = new Map<string, string>();

  add(hash: string, seed: string): void {
    if (this.byHash.size < MOST_SEEDS && !this.byHash.has(hash)) this.byHash.set(hash, seed);
  }

  /** A seed is taken only if it opens the record's own hash, so it can never cause a MISMATCH of the commitment. */
  supply(prepared: Prepared): Prepared {
    const { record, scheme, problem } = prepared;
    const hash = tidyHash(record.serverSeedHash);
    const serverSeed = this.byHash.get(hash);
    if (problem || serverSeed === undefined || !saysNothing(record.serverSeed)) return prepared;
    const filled = { ...record, serverSeed };
    return attempt(() => scheme.commitment.hashOf?.(filled, reference)) === hash
      ? { record: filled, scheme }
      : prepared;
  }
}
