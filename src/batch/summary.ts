import type { Finding, SharedCause } from "../core/finding.js";
import type { Counts, PayoutCounts } from "./totals.js";
import type { Warning } from "./warnings.js";

/** How a whole run went. */
export interface Summary {
  counts: Counts;
  /** Only if the payouts counted towards the verdicts. */
  payouts?: PayoutCounts | undefined;
  schemes: (Counts & { scheme: string; checked: number })[];
  warnings: Warning[];
  /** Files that could not be read to their end. */
  errors: { file: string; message: string }[];
  /** Files in a folder that are no log or history. */
  skipped: { file: string; message: string }[];
  /** The hands and hashes whose seeds to ask the operator for. */
  missingSeeds: string[];
  causes: SharedCause[];
  trust: string[];
  notes: string[];
  strict: boolean;
}

/** The summary of findings that were not made by a batch. */
export function summaryOf(findings: readonly Finding[]): Summary {
  const counts = { match: 0, mismatch: 0, unverified: 0 };
  for (const { verdict } of findings) counts[verdict]++;
  return {
    counts,
    schemes: [],
    warnings: [],
    errors: [],
    skipped: [],
    missingSeeds: [],
    causes: [],
    trust: [],
    notes: [],
    strict: false,
  };
}

export const payoutsLine = ({ right, wrong, unchecked }: PayoutCounts): string =>
  `Payouts: ${right} right, ${wrong} wrong, ${unchecked} not checked.`;

export const EXIT = { match: 0, mismatch: 1, error: 2, unverified: 3 } as const;

/** The run's last word, and its exit code. */
export function conclude({ counts, errors, warnings, strict }: Summary): { word: string; exitCode: number } {
  if (counts.mismatch > 0) return { word: "MISMATCH", exitCode: EXIT.mismatch };
  if (strict && warnings.some((warning) => warning.serious))
    return { word: "FAILED --strict", exitCode: EXIT.mismatch };
  if (errors.length > 0 || counts.match + counts.unverified === 0) return { word: "no verdict", exitCode: EXIT.error };
  return counts.unverified > 0
    ? { word: "unverified", exitCode: EXIT.unverified }
    : { word: "match", exitCode: EXIT.match };
}
