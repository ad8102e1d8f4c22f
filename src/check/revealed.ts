// Some exports list their revealed seeds apart from their bets. Those seeds are joined like the rows of a seeds file.
import { reference } from "../core/hashes.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import type { DealRecord } from "../core/record.js";
import type { Read } from "../readers/format.js";
import { findBuiltin } from "../schemes/catalog.js";
import { SeedBook } from "./seeds.js";

const books = new WeakMap<readonly DealRecord[], SeedBook>();

/** `onStray` is told once of each revealed seed that opens none of the export's hashes. */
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
