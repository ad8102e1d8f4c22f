// A statement for programs and spreadsheets.

import { labelNames } from "../history/groups.js";
import { type PokerLine, pokerLabelNames } from "../statement/poker.js";
import { figuresOf, type Statement } from "../statement/statement.js";
import { closingRemarks } from "./batch-text.js";
import { csvRow } from "./csv.js";
import { jsonReport } from "./json.js";
import { suspicionLines } from "./lead.js";
import type { Evidence, Report } from "./report.js";
import { unfinishedParts } from "./report.js";

/** The report of a batch, with the statement's own fields added. */
export const statementJsonReport = (evidence: Evidence): Report<Statement> =>
  jsonReport(evidence, (statement) => {
    const { payouts, uncheckedBecause, results, repeats, missingNonces, assumedWins } = statement;
    return { payouts, uncheckedBecause, results, repeats, ...figuresOf(statement), missingNonces, assumedWins };
  });

const SUMS = ["bets", "staked", "returned", "expected"] as const;
const LUCK = ["trials", "wins", "expectedWins", "chance"] as const;
const FAULTS = ["mismatches", "owed"] as const;
const LEFT_OUT = ["withoutMoney", "withoutOdds"] as const;

const POKER: Record<string, (line: PokerLine) => string | number | undefined> = {
  rake: ({ rake }) => rake,
  otherFees: ({ otherFees = 0 }) => otherFees,
  highestRakeRate: ({ highestRakeRate }) => highestRakeRate,
  allIns: ({ allIns }) => allIns.count,
  allInsWon: ({ allIns }) => allIns.won,
  allInsExpected: ({ allIns }) => allIns.expected,
  allInsError: ({ allIns }) => allIns.error,
  biggestPot: ({ biggestPots }) => biggestPots[0]?.pot,
};

export const statementCsvReport = (): Report<Statement> => ({
  matches: false,
  add: () => "",
  remarks: closingRemarks,
  end(statement) {
    const first = [...(statement.poker ? pokerLabelNames : labelNames)(statement.by), ...SUMS];
    const poker = statement.poker ? POKER : {};
    const head = [...first, ...LUCK, ...LEFT_OUT, ...FAULTS, ...Object.keys(poker)];
    const rows = figuresOf(statement).lines.map((line) => [
      ...first.map((name) => line[name]),
      ...LUCK.map((name) => line.luck?.[name]),
      ...LEFT_OUT.map((name) => line[name] ?? 0),
      ...FAULTS.map((name) => line[name]),
      ...Object.values(poker).map((read) => ("rake" in line ? read(line) : undefined)),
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
