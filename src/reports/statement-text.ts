import { conclude } from "../batch/summary.js";
import type { Finding } from "../core/finding.js";
import type { Statement } from "../statement/statement.js";
import { asBlocks, findingLine, noteLines, summaryLines } from "./batch-text.js";
import { printable } from "./escape.js";
import { nextSteps, payoutLines } from "./lead.js";
import type { Paint } from "./paint.js";
import { pokerTable, potsTable, potsTitle, type WordTable } from "./poker-words.js";
import type { Report } from "./report.js";
import { moreLines, openingOf, remarksOf, tableOf, withMoney } from "./statement-words.js";
import { drawTable } from "./table.js";
import { hintLines, paintVerdict } from "./text.js";

const LINES_LISTED = 100;
const MISMATCHES_LISTED = 20;

const SEEDS_FILE = "A seeds file is plain text with one revealed seed on each line. Pass it with --seeds.";
const OTHER_HEADERS =
  "If the file has the sums under other headers, name those with --column amount=HEADER --column payout=HEADER.";

/** What to type next. The remarks name no flags, because the offline page shows them too. */
function stepsAfter({ totals }: Statement, reasons: Finding["reason"][]): string[] {
  return [
    ...(reasons.includes("no-seed") ? [SEEDS_FILE] : []),
    ...nextSteps(reasons.filter((reason) => reason !== "no-seed")),
    ...(totals.length > 0 && !totals.some(withMoney) ? [OTHER_HEADERS] : []),
  ];
}

function pokerBlocks(statement: Statement): string[][] {
  const { poker } = statement;
  if (!poker) return [];
  const draw = ({ head, rows, labels }: WordTable) => drawTable(head, rows, [], labels);
  return [
    [draw(pokerTable(statement, poker, LINES_LISTED)), ...moreLines(poker, LINES_LISTED)],
    ...poker.totals
      .filter(({ biggestPots }) => biggestPots.length > 0)
      .map((total) => [printable(`${potsTitle(total, poker)}:`), draw(potsTable(total, poker))]),
  ];
}

/** The answer in sentences, then the table. Unverified records are listed once for each reason. */
export function statementTextReport(paint: Paint): Report<Statement> {
  const mismatches: Finding[] = [];
  const unverified = new Map<Finding["reason"], { first: Finding; others: number }>();
  return {
    matches: false,
    add({ finding }) {
      const known = unverified.get(finding.reason);
      if (known) known.others++;
      else if (finding.verdict === "unverified") unverified.set(finding.reason, { first: finding, others: 0 });
      else if (mismatches.length < MISMATCHES_LISTED) mismatches.push(finding);
      return "";
    },
    end(statement) {
      const { counts, trust, errors } = statement;
      const { head, rows, labels } = tableOf(statement, LINES_LISTED);
      const unlisted = counts.mismatch - mismatches.length;
      return asBlocks([
        openingOf(statement).map(printable),
        rows.length > 0 ? [drawTable(head, rows, [], labels), ...moreLines(statement, LINES_LISTED)] : [],
        ...pokerBlocks(statement),
        remarksOf(statement).map(printable),
        stepsAfter(statement, [...unverified.keys()]),
        [
          ...mismatches.flatMap((finding) => [findingLine(finding, paint), ...hintLines(finding.hints, "  ")]),
          ...(unlisted > 0 ? [`  and ${unlisted} more; --format json lists them`] : []),
          ...new Set(mismatches.flatMap(noteLines)),
          ...[...unverified.values()].flatMap(({ first, others }) => [
            findingLine(first, paint),
            ...(others > 0 ? [`  and ${others} more for the same reason`] : []),
          ]),
        ],
        summaryLines(statement),
        [
          ...payoutLines(statement),
          ...trust.map((line) => `Taken on trust: ${line}.`),
          ...(errors.length > 0 ? [`${errors.length} of the files could not be checked in full.`] : []),

          paintVerdict(conclude(statement).word, paint),
        ],
      ]);
    },
  };
}
