/** Why a record is not a match. Scripts branch on these codes, so one is never renamed or removed. */
export const MISMATCH_REASONS = [
  "commitment-mismatch",
  "result-mismatch",
  "saved-commitment-differs",
  "digest-mismatch",
  "differs-from-log",
  "absent-from-log",
  "payout-differs",
] as const;

export const UNVERIFIED_REASONS = [
  "no-scheme",
  "unknown-scheme",
  "scheme-conflict",
  "setting-conflict",
  "no-seed",
  "bad-seed",
  "hash-as-seed",
  "seed-and-hash-swapped",
  "conflicting-seeds",
  "no-hash",
  "bad-hash",
  "commitment-not-saved",
  "missing-field",
  "bad-field",
  "spreadsheet-number",
  "conflicting-fields",
  "no-result",
  "empty-result",
  "bad-result",
  "incomplete-result",
  "unsupported-game",
  "cancelled-hand",
  "unfinished-bet",
  "inconsistent-hand",
  "unreadable-record",
  "over-limit",
  "own-anchor",
  "unsupported-round",
  "max-steps",
  "stream-exhausted",
  "log-shows-less",
  "outside-log",
  "payout-unchecked",
] as const;

export type MismatchReason = (typeof MISMATCH_REASONS)[number];
export type UnverifiedReason = (typeof UNVERIFIED_REASONS)[number];
export type Reason = MismatchReason | UnverifiedReason;

export type ErrorCode = "bad-scheme" | "bad-input" | "too-large" | UnverifiedReason;

/** What the library throws when a scheme or an input cannot be used. Programs branch on `code`, and not on the message. */
export class DealproofError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** Thrown wherever a check cannot run. It can only ever lead to `unverified`. */
export class Unverifiable extends DealproofError {
  readonly reason: UnverifiedReason;

  constructor(reason: UnverifiedReason, message: string) {
    // A log can hold millions of these, and a stack trace takes longer than a check.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(reason, message);
    Error.stackTraceLimit = stackTraceLimit;
    this.reason = reason;
  }
}

/** Runs a step and returns its `Unverifiable` if it throws one. Any other error is a bug, and ends the run. */
export function attempt<T>(step: () => T): T | Unverifiable {
  try {
    return step();
  } catch (error) {
    if (error instanceof Unverifiable) return error;
    throw error;
  }
}

/** A value from the input as JSON, which may hold a `bigint`. */
export const quoteWhole = (value: unknown): string =>
  typeof value === "bigint" || typeof value === "number"
    ? String(value)
    : String(JSON.stringify(value, (_, item) => (typeof item === "bigint" ? String(item) : item)));

/** The same, short enough to stand in a message. */
export function quote(value: unknown): string {
  const text = quoteWhole(value);
  return text.length > 80 ? `${text.slice(0, 77)}...` : text;
}
