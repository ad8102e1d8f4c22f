/** Why a record is not a match. Scripts branch on these codes, so one is never renamed or removed. */
export const MISMATCH_REASONS = [
  "commitment-mismatch",
  "result-mismatch",
  "saved-commitment-differs",
  "digest-mismatch",
  "differs-from-log",
  "absent-from-log",
  "payout-differs",
  "beacon-mismatch",
] as const;

export const UNVERIFIED_REASONS = [
  "no-scheme",
  "unknown-scheme",
  "scheme-conflict",
  "setting-conflict",
  "no-proof",
  "no-seed",
  "no-round-hash",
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
  "undetermined-choice",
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

/** What a user can do about a problem. Each front words that itself: as a flag, a box on the page, or an option. */
export type Remedy =
  | { to: "name-column"; field: string; header: string }
  | { to: "choose-column" | "name-scheme" | "find-scheme" | "identify" | "trust-anchor" | "raise-steps" | "say-layout" }
  /** `starter` is a first guess at a mapping file, as JSON. */
  | { to: "map"; starter?: string | undefined };

/** Something to tell the user. If `field` is given, the message starts with that field's name. */
export interface Said {
  message: string;
  field?: string | undefined;
  remedy?: Remedy | undefined;
}

/** A front's words for a field and for a remedy. It may have none for a remedy that it does not offer. */
export interface Wording {
  field?(name: string): string;
  remedy(remedy: Remedy): string | undefined;
}

export function inWords({ message, field, remedy }: Said, wording: Wording | undefined): string {
  const fault = field && wording?.field ? wording.field(field) + message.slice(field.length) : message;
  const advice = remedy && wording?.remedy(remedy);
  return advice ? `${fault}; ${advice}` : fault;
}

/** What the library throws when a scheme or an input cannot be used. Programs branch on `code`, and not on the message. */
export class DealproofError<Code extends ErrorCode = ErrorCode> extends Error {
  constructor(
    readonly code: Code,
    message: string,
    readonly remedy?: Remedy,
  ) {
    super(message);
  }
}

/** Thrown wherever a check cannot run. It can only ever lead to `unverified`. */
export class Unverifiable extends DealproofError<UnverifiedReason> {
  field: string | undefined;

  constructor(reason: UnverifiedReason, message: string, remedy?: Remedy) {
    // A log can hold millions of these, and a stack trace takes longer than a check.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(reason, message, remedy);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** A problem with one field. `fault` goes on from the field's name, as in "is missing". */
export const fieldProblem = (reason: UnverifiedReason, field: string, fault: string, remedy?: Remedy): Unverifiable =>
  Object.assign(new Unverifiable(reason, `${field} ${fault}`, remedy), { field });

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
