// What the checks of a history need of each record, as columns of numbers.

import type { Check } from "../core/judge.js";

export const GROUPINGS = ["player", "scheme", "day", "seed"] as const;
export type Grouping = (typeof GROUPINGS)[number];
export const DEFAULT_GROUPING: readonly Grouping[] = ["scheme"];
export const NO_SCHEME = "(none)";

export interface Labels {
  player?: string | undefined;
  scheme?: string | undefined;
  day?: string | undefined;
  /** The hash of the server seed. With `clientSeed` it names a seed pair. */
  seed?: string | undefined;
  clientSeed?: string | undefined;
  currency?: string | undefined;
}

export const PAYOUT_STATES = ["unchecked", "right", "wrong"] as const;
export const RESULT_STATES = ["unverified", "match", "mismatch"] as const;

/** Each record is a row of these numbers. One that the record does not give is NaN. */
export const COLUMN = {
  line: 0,
  /** The parts of its `RoundKey`. */
  kind: 1,
  series: 2,
  round: 3,
  seed: 4,
  /** The hand's id, if that is a plain number. It is only shown. */
  handId: 5,
  /** Fingerprints, which are compared only within one series. `lot` is that of a scheme's `oneSeedPer`. */
  id: 6,
  player: 7,
  lot: 8,
  game: 9,
  choices: 10,
  time: 11,
  /** 1 if the time names its zone, and else 0. */
  hasZone: 12,
  stake: 13,
  /** Kept for a statement, and for a bet whose odds are unknown. */
  paid: 14,
  /** The place of its `Labels` in `labels`. */
  labels: 15,
  /** Where its trials end in `trials`. They start where those of the row before end. */
  trialsEnd: 16,
  /** The rest is kept only for a statement: what the bet returns on average, and what rounding took off its payout. */
  expected: 17,
  roundedOff: 18,
  /** Places in PAYOUT_STATES and RESULT_STATES. */
  payoutState: 19,
  resultState: 20,
  /** The place of its verdict in RESULT_STATES, if verdicts are counted by line. */
  verdict: 21,
  /** When the bet was placed, the hash committed, the seed revealed and the beacon public. Each has its `hasZone`. */
  placed: 22,
  placedHasZone: 23,
  committed: 24,
  committedHasZone: 25,
  revealed: 26,
  revealedHasZone: 27,
  beacon: 28,
  beaconHasZone: 29,
  /** Fingerprints like `seed`: of the hash announced next, of the round that a chain's round hashes to, and of the seed read as a hash. */
  nextSeed: 30,
  anchor: 31,
  seedAsHash: 32,
  /** More bits of `seed` and `seedAsHash`, since those are compared among millions. */
  seedCheck: 33,
  seedAsHashCheck: 34,
  /** Fingerprints of the table, and of the one player or beacon round that a seed belongs to. */
  table: 35,
  owner: 36,
  /** These are 1 or absent. */
  isSeedTime: 37,
  isUnnumbered: 38,
  /** A fingerprint of the chances of large prizes, and how many of their sizes the bet reached. */
  prizes: 39,
  prizesReached: 40,
  /** How many nonces the bet used up, where each draw takes one. It is infinite if that is not known. */
  span: 41,
  /** A fingerprint of a salted hash, for which `seed` is that of the seed itself. It is 0 if the record has no hash. */
  saltedHash: 42,
  saltedHashCheck: 43,
} as const;

/** The rows of one piece of a file. */
export interface PackedRows {
  count: number;
  /** A column in which no row has a value is left out. */
  columns: (Float64Array | undefined)[];
  /** The chance of each trial, negative if it was lost. */
  trials: Float64Array;
  /** `Labels` as JSON. */
  labels: string[];
  /** What is needed to play a missing nonce, as JSON: the seeds by `series`, and the game and choices by `choices`. */
  seeds: Map<number, string>;
  ways: Map<number, string>;
  prizeChances: Map<number, readonly number[]>;
  badTimes: [line: number, message: string][];
  /** For a statement: a line for each row, with its exact stake and payout and any sum owed, or empty if it lacks either. */
  money: string;
  /** For a statement: why payouts were not checked. */
  causes: Set<string>;
}

/** What is kept besides that which every run needs. */
export interface Keeping {
  /** The lines in which luck is tested and sums are added up. They are always split by currency too. */
  by?: readonly Grouping[] | undefined;
  statement?: boolean | undefined;
}

/** Gives each distinct text the next number. */
export function numberOf(numbers: Map<string, number>, text: string): number {
  const known = numbers.get(text);
  if (known === undefined) numbers.set(text, numbers.size);
  return known ?? numbers.size - 1;
}

export const payoutStateOf = ({ status }: Check): (typeof PAYOUT_STATES)[number] =>
  status === "passed" ? "right" : status === "failed" ? "wrong" : "unchecked";
