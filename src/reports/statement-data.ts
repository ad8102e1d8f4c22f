// A statement for programs and spreadsheets.

import { labelNames } from "../history/groups.js";
import type { Statement } from "../statement/statement.js";
import { closingRemarks } from "./batch-text.js";
import { csvRow } from "./csv.js";
import { jsonReport } from "./json.js";
import { suspicionLines } from "./lead.js";
import type { Report } from "./report.js";
import { unfinishedParts } from "./report.js";

/** The report of a batch, with the statement's own fields added. */
export const statementJsonReport = (): Report<Statement> =>
  jsonReport(({ payouts, uncheckedBecause, results, repeats, lines, totals, luck, missingNonces, assumedWins }) => ({
    payouts,
    uncheckedBecause,
    results,
    repeats,
    lines,
    totals,
    luck,
    missingNonces,
    assumedWins,
  }));

const SUMS = ["bets", "staked", "returned", "expected"] as const;
const LUCK = ["trials", "wins", "expectedWins", "chance"] as const;
const LEFT_OUT = ["withoutMoney", "withoutOdds"] as const;

export const statementCsvReport = (): Report<Statement> => ({
  matches: false,
  add: () => "",
  remarks: closingRemarks,
  end(statement) {
    const first = [...labelNames(statement.by), ...SUMS];
    const head = [...first, ...LUCK, ...LEFT_OUT];
    const rows = statement.lines.map((line) => [
      ...first.map((name) => line[name]),
      ...LUCK.map((name) => line.luck?.[name]),
      ...LEFT_OUT.map((name) => line[name] ?? 0),
    ]);
    const remarks = [
      ...suspicionLines(statement).map((line) => `SUSPECT: ${line}`),
      ...unfinishedParts(statement).map(
        ({ file, message }) => `this statement is partial: ${file ? `${file}: ` : ""}${message}`,
      ),
    ].map((remark) => head.map((_, n) => (n === 0 ? remark : "")));
    return [head, ...rows, ...remarks].map(csvRow).join("");
  },
});
