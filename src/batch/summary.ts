import type { Finding, SharedCause } from "../core/finding.js";
import type { Verdict } from "../core/judge.js";
import type { Outcome } from "../core/verify.js";
import type { Grouping } from "../history/rows.js";
import type { Warning } from "../history/warnings.js";
import type { MappingUsed } from "../mapping/used.js";
import type { VerdictLine } from "./lines.js";
import { type PayoutCounts, Totals, type Unchecked, type VerdictCounts } from "./totals.js";

/** How a whole run went. */
export interface Summary {
  counts: VerdictCounts;
  payouts: PayoutCounts;
  /** How many payouts went unchecked for each cause. It is absent where the findings are not those of bets. */
  unchecked?: Record<Unchecked, number> | undefined;
  schemes: (VerdictCounts & { scheme: string; checked: number })[];
  /** Only in a batch whose user chose its lines. */
  byLine?: { by: readonly Grouping[]; lines: VerdictLine[] } | undefined;
  warnings: Warning[];
  /** Files that could not be read to their end. */
  errors: { file: string; message: string }[];
  /** Files in a folder that are no log or history. */
  skipped: { file: string; message: string }[];
  /** The hands and hashes whose seeds to ask the operator for. */
  missingSeeds: string[];
  /** Whether more are missing than that list has room for. */
  hasMoreMissing?: boolean;
  causes: SharedCause[];
  trust: string[];
  notes: string[];
  strict: boolean;
  /** How the files were read, and a first guess at a mapping for one that was not understood. */
  read?: { used: MappingUsed; starter: string | undefined };
}

/** The summary of findings that were not made by a batch. Those of bets come with their outcomes. */
export function summaryOf(findings: readonly Finding[], outcomes: readonly Outcome[] = []): Summary {
  const totals = new Totals();
  for (const outcome of outcomes) totals.count(undefined, outcome);
  const counts = { match: 0, mismatch: 0, unverified: 0 };
  for (const { verdict } of findings) counts[verdict]++;
  return {
    counts,
    payouts: totals.payouts().payouts,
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

export const EXIT = { match: 0, mismatch: 1, "no-verdict": 2, unverified: 3, suspect: 4 } as const;
export type HistoryVerdict = Verdict | "suspect" | "no-verdict";
const WORDS = {
  match: "match",
  mismatch: "MISMATCH",
  "no-verdict": "no verdict",
  unverified: "unverified",
  suspect: "SUSPECT",
};

export const seriousWarnings = ({ warnings }: Summary): Warning[] => warnings.filter(({ serious }) => serious);

/** The first that applies wins. */
function verdictOf(summary: Summary): HistoryVerdict {
  const { counts, errors } = summary;
  if (counts.mismatch > 0) return "mismatch";
  if (errors.length > 0 || counts.match + counts.unverified === 0) return "no-verdict";
  if (seriousWarnings(summary).length > 0) return "suspect";
  return counts.unverified > 0 ? "unverified" : "match";
}

/** The verdict on a whole run, its last word, and its exit code. */
export function conclude(summary: Summary): { verdict: HistoryVerdict; word: string; exitCode: number } {
  const verdict = verdictOf(summary);
  return {
    verdict,
    word: WORDS[verdict],
    exitCode: EXIT[verdict === "suspect" && summary.strict ? "mismatch" : verdict],
  };
}
