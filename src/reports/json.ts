import { conclude, type Summary } from "../batch/summary.js";
import { closingRemarks } from "./batch-text.js";
import { toJson } from "./escape.js";
import type { Evidence, Report } from "./report.js";

export const jsonlReport = (): Report => ({
  matches: true,
  add: ({ finding }) => `${toJson(finding)}\n`,
  end: () => "",
  remarks: closingRemarks,
});

/** The findings come first, so that they need not be held until the totals are known. */
export function jsonReport<Result extends Summary>(
  { version, command, files }: Evidence,
  more?: (result: Result) => object,
): Report<Result> {
  let count = 0;
  return {
    matches: false,
    start: '{"findings":[',
    add: ({ finding }) => `${count++ > 0 ? "," : ""}\n${toJson(finding)}`,
    end(result) {
      const { counts, payouts, schemes, warnings, errors, skipped, missingSeeds, causes, trust, notes } = result;
      const rest = {
        verdict: conclude(result).verdict,
        summary: counts,
        payouts,
        warnings,
        schemes,
        lines: result.byLine?.lines,
        errors,
        skipped,
        missingSeeds,
        causes,
        trust,
        notes,
        version,
        command,
        files,
      };
      return `${count > 0 ? "\n" : ""}],${toJson({ ...rest, ...more?.(result) }).slice(1)}\n`;
    },
  };
}
