// What a statement needs of the bets in one piece of a file. It is packed, so that it crosses threads and stays small.

export const GROUPINGS = ["player", "scheme", "day", "seed"] as const;
export type Grouping = (typeof GROUPINGS)[number];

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

/** A bet is a row of these numbers. One that the record does not give is NaN. */
export const COLUMN = {
  pair: 0,
  nonce: 1,
  /** Fingerprints that tell bets on one round apart, or 0. */
  id: 2,
  player: 3,
  time: 4,
  stake: 5,
  paid: 6,
  /** What the bet returns on average. */
  expected: 7,
  /** Its place in PAYOUT_STATES, plus three times its place in RESULT_STATES. */
  state: 8,
  /** Its places in `labels` and in `choices`. The second is −1 if the nonce after it cannot be played in the same way. */
  labels: 9,
  choices: 10,
  /** Where its trials end in `trials`. They start where those of the row before end. */
  trialsEnd: 11,
} as const;
export const WIDTH = Object.keys(COLUMN).length;

export interface Part {
  rows: Float64Array;
  /** The chance of each trial, negative if it was lost. */
  trials: Float64Array;
  /** A line for each bet: its exact stake and payout with a space between them, or nothing if it lacks either. */
  money: string;
  /** `Labels`, and records of settings and choices, as JSON. */
  labels: string[];
  choices: string[];
  /** The revealed seeds of each pair, as JSON. */
  seeds: Map<number, string>;
  /** Why payouts were not checked. */
  causes: Set<string>;
  badTimes: [line: number, message: string][];
}

/** Gives each distinct text a number. */
export class Numbering {
  readonly numbers = new Map<string, number>();

  of(text: string): number {
    const known = this.numbers.get(text);
    if (known === undefined) this.numbers.set(text, this.numbers.size);
    return known ?? this.numbers.size - 1;
  }

  list(): string[] {
    return [...this.numbers.keys()];
  }
}
