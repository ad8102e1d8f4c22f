// The verdicts of a batch, counted for each player, day, scheme or seed pair.

import { DealproofError } from "../core/problem.js";
import { group, labelNames } from "../history/groups.js";
import type { Ledger } from "../history/ledger.js";
import { COLUMN, type Grouping, type Labels, RESULT_STATES } from "../history/rows.js";
import type { VerdictCounts } from "./totals.js";

const MAX_LINES = 100_000;

export type VerdictLine = Labels & VerdictCounts;

/** No sums are added up, so these lines are not split by currency. */
export const verdictLabels = (by: readonly Grouping[]) => labelNames(by).filter((name) => name !== "currency");

/** They count records, as the totals do. */
export function verdictLines(ledger: Ledger, by: readonly Grouping[]): VerdictLine[] {
  const { labels, of } = group(ledger.labels, verdictLabels(by));
  const lines = labels.map((one) => ({ ...one, match: 0, mismatch: 0, unverified: 0 }));
  for (let row = 0; row < ledger.count; row++) {
    const line = lines[of[ledger.get(row, COLUMN.labels)] as number] as VerdictLine;
    line[RESULT_STATES[ledger.get(row, COLUMN.verdict)] as keyof VerdictCounts]++;
  }
  return lines;
}

export function refuseManyLines({ labels }: Ledger): void {
  if (labels.length > MAX_LINES)
    throw new DealproofError(
      "too-large",
      `a report has at most ${MAX_LINES} lines; group it by fewer things, or split the history`,
    );
}
