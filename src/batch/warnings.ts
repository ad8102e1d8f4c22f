const KINDS = {
  "repeated-round": [true, "a nonce or hand id is used twice with the same seeds, so one result was known in advance"],
  "reused-seed": [true, "one server seed is used for several poker hands, so revealing it gave away later decks"],
  "commitment-without-record": [true, "a hash saved before play has no record, so a hand may have been left out"],
  "payout-differs": [false, "a bet was not paid what its result calls for; pass --payouts to count that as a MISMATCH"],
  "nonce-gap": [false, "nonces are skipped; that also happens in honest logs, as when other games share the counter"],
  "unused-seed": [false, "a seed in the seeds file belongs to no record"],
  "seed-differs": [false, "the seeds file lists other seeds than the record, so the record cannot be a match"],
  "stray-seed": [false, "a seed revealed in the file fits none of its hashes"],
  "tracking-limit": [false, "the history is too large for repeats and gaps to be tracked to its end"],
} as const;

export type WarningCode = keyof typeof KINDS;
export const WARNING_CODES = Object.keys(KINDS) as WarningCode[];

export interface Warning {
  code: string;
  /** Whether it fails a run under `--strict`. */
  serious: boolean;
  message: string;
  count: number;
  examples: string[];
}

const EXAMPLES = 5;

/** Each kind of warning once, with a count and the first few examples. */
export class Warnings {
  private readonly found = new Map<WarningCode, Warning>();

  add(code: WarningCode, example: () => string, count = 1): void {
    const [serious, message] = KINDS[code];
    const warning = this.found.get(code) ?? { code, serious, message, count: 0, examples: [] };
    this.found.set(code, warning);
    warning.count += count;
    if (warning.examples.length < EXAMPLES) warning.examples.push(example());
  }

  has(code: WarningCode): boolean {
    return this.found.has(code);
  }

  list(): Warning[] {
    return WARNING_CODES.flatMap((code) => this.found.get(code) ?? []);
  }
}
