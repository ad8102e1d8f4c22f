// Puts every message of a run into the page's words. Verdicts and reasons are left as they are.
import type { Reported } from "../../batch/batch.js";
import type { Summary } from "../../batch/summary.js";
import type { Scheme } from "../../schemes/compile.js";
import type { Statement } from "../../statement/statement.js";
import { reword } from "../words.js";

const reworded = <T extends { message: string } | undefined>(item: T, scheme?: Scheme): T =>
  item && { ...item, message: reword(item.message, scheme) };

export function rewordReported({ finding, outcome, scheme }: Reported): Reported {
  const own = <T extends { message: string } | undefined>(item: T) => reworded(item, scheme);
  const commitment = own(outcome?.commitment);
  return {
    scheme,
    finding: {
      ...own(finding),
      notes: finding.notes?.map((note) => reword(note, scheme)),
      hints: finding.hints?.map(own),
    },
    outcome: outcome &&
      commitment && {
        ...outcome,
        commitment,
        saved: own(outcome.saved),
        payout: { ...own(outcome.payout), cause: outcome.payout.cause && reword(outcome.payout.cause, scheme) },
        // One check stands for both when the seed is unusable, and then no picture may be drawn.
        result: outcome.result === outcome.commitment ? commitment : own(outcome.result),
      },
  };
}

export function rewordSummary(summary: Summary): Summary {
  const each = <T extends { message: string }>(items: T[]) => items.map((item) => reworded(item));
  const { causes, warnings, errors, skipped } = summary;
  return { ...summary, causes: each(causes), warnings: each(warnings), errors: each(errors), skipped: each(skipped) };
}

export const rewordStatement = (statement: Statement): Statement => ({
  ...statement,
  ...rewordSummary(statement),
  uncheckedBecause: statement.uncheckedBecause.map((cause) => reword(cause)),
});
