// The two shapes of a bet or hand on its way to the judge: as a reader gives it, and ready to be checked.

import type { Hashes } from "./hashes.js";
import type { Opening, Rules } from "./parts.js";
import type { PotReading } from "./payout.js";
import { attempt, Unverifiable } from "./problem.js";
import { type DealRecord, merged } from "./record.js";
import type { WagerReading } from "./wager.js";

/** A record as it was read. It holds declared fields only. What the reader knows of it stands beside it. */
export interface Read {
  record: DealRecord;
  /** Why it cannot be checked. The record then holds only what could be read. */
  problem?: Unverifiable | undefined;
  wager?: (WagerReading & PotReading) | undefined;
  /** It is no bet, but a seed that an operator's export lists beside its bets. */
  isListedSeed?: boolean | undefined;
  /** The column that gave a chain's round its number, if its name leaves that a guess. */
  numberGuessedFrom?: string | undefined;
}

/** Takes each record that a reader finds. Lines count from 1 within the text that it was given. */
export type AddRecord = (line: number, read: Read, path?: string) => void;

/** What the bets under one seed pair share, so that it is worked out once. */
export interface SeedPair {
  opened?: { hashes: Hashes; opening: Opening };
  /** Set if a seeds file lists other seeds than the records do. */
  conflict?: Unverifiable | undefined;
}

/** A record under its scheme, with the seeds that were revealed elsewhere. Without a scheme it has a problem. */
export type Bet<Scheme extends Rules = Rules> = Pick<Read, "record" | "wager"> & { pair: SeedPair } & (
    | { scheme: Scheme; problem?: undefined }
    | { scheme: Scheme | undefined; problem: Unverifiable }
  );

/** Adds what the operator has published, such as the hash at the end of a chain. */
export function toBet<Scheme extends Rules>(
  given: DealRecord,
  scheme: Scheme,
  wager?: WagerReading,
  pair: SeedPair = {},
): Bet<Scheme> {
  const { complete } = scheme.commitment;
  const record = complete ? attempt(() => complete(given)) : given;
  if (record instanceof Unverifiable) return { record: given, scheme, wager, pair, problem: record };
  return { record, scheme, wager, pair, problem: undefined };
}

/** Reads the rest of a record, and keeps what is already known of it if that fails. */
export function completing(known: DealRecord, rest: () => DealRecord): Read {
  const read = attempt(rest);
  return read instanceof Unverifiable ? { record: known, problem: read } : { record: merged(known, read) };
}
