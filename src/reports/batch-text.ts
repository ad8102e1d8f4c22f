import { type VerdictLine, verdictLabels } from "../batch/lines.js";
import { conclude, type Summary } from "../batch/summary.js";
import { some } from "../core/figures.js";
import type { Finding } from "../core/finding.js";
import { printable } from "./escape.js";
import { matchLines, nextSteps, suspicionLines, troubleLines } from "./lead.js";
import { HEADINGS, labelCells } from "./line-labels.js";
import type { Paint } from "./paint.js";
import type { Report } from "./report.js";
import { drawTable } from "./table.js";
import { hintLines, paintVerdict, verdictWord } from "./text.js";

const LISTED = 20;
const LINES_LISTED = 100;

const firstFew = (lines: string[]) => [
  ...lines.slice(0, LISTED),
  ...(lines.length > LISTED ? ["  and more; --format json lists them"] : []),
];

/** Lines in blocks, with an empty line between one block and the next. */
export const asBlocks = (blocks: string[][]): string =>
  blocks.flatMap((block) => (block.length > 0 ? `${block.join("\n")}\n` : [])).join("\n");

export function findingLine(
  { verdict, file, line, path, id, player, time, reason, message }: Finding,
  paint: Paint,
): string {
  const where = [
    line === undefined ? file : `${file}:${line}`,
    path?.slice(0, 200),
    id && `id ${id.slice(0, 80)}`,
    player && `player ${player}`,
    time,
  ]
    .filter(Boolean)
    .join(", ");
  return `${paintVerdict(verdictWord(verdict), paint)} ${printable(`${where}: ${message}`)}${reason ? ` [${reason}]` : ""}`;
}

export const noteLines = ({ scheme = "", notes = [] }: Finding): string[] =>
  notes.map((note) => printable(`note${scheme && ` on ${scheme}`}: ${note}`));

/** What is said of a run besides its records. */
export function summaryLines({ causes, missingSeeds, warnings, skipped, notes }: Summary): string[] {
  return [
    ...hintLines(causes).map((line) => line.replace(/^hint/, "likely cause")),
    ...(missingSeeds.length > 0
      ? ["Server seeds still to fetch:", ...firstFew(missingSeeds.map((seed) => `  ${printable(seed)}`))]
      : []),
    ...warnings.flatMap(({ serious, count, message, code, examples }) => [
      `${serious ? "serious warning" : "warning"} (${count}): ${message} [${code}]`,
      ...examples.map((example) => `  ${printable(example)}`),
    ]),
    ...firstFew(skipped.map(({ file, message }) => printable(`skipped ${file}: ${message}`))),
    ...notes.map((note) => `note: ${note}`),
  ];
}

/** The same for a format that only lists records, whose reader must still learn of a serious warning. */
export const closingRemarks = (summary: Summary): string[] => [
  ...summaryLines(summary),
  ...(conclude(summary).verdict === "suspect" ? ["the verdict is SUSPECT, because of the serious warning above"] : []),
];

/** If there are too many lines to list, those with records that failed come first. */
function verdictTable({ schemes, byLine }: Summary): string[] {
  const names = verdictLabels(byLine?.by ?? ["scheme"]);
  const lines: VerdictLine[] = byLine?.lines ?? schemes;
  const unlisted = byLine ? lines.length - LINES_LISTED : 0;
  const listed =
    unlisted > 0
      ? lines.toSorted((a, b) => b.mismatch - a.mismatch || b.unverified - a.unverified).slice(0, LINES_LISTED)
      : lines;
  const rows = listed.map((line) => [...labelCells(line, names), line.match, line.mismatch, line.unverified]);
  return [
    ...(rows.length > 0
      ? [drawTable([...names.map((name) => HEADINGS[name]), "match", "mismatch", "unverified"], rows)]
      : []),
    ...(unlisted > 0 ? [`The table leaves out ${some(unlisted, "line")}; --format json lists them all.`] : []),
  ];
}

/** What happened and what to do next, then the first records that are not a match, and then the totals. */
export function batchTextReport(paint: Paint): Report {
  const found = { mismatch: [] as Finding[], unverified: [] as Finding[] };
  const caveats = new Set<string>();
  const reasons = new Set<Finding["reason"]>();
  return {
    matches: false,
    add({ finding }) {
      reasons.add(finding.reason);
      // Every hand of a room that gives no proof has the same message, so one stands for all.
      if (finding.reason === "no-proof" && found.unverified.some(({ message }) => message === finding.message))
        return "";
      if (finding.verdict !== "match" && found[finding.verdict].length < LISTED) found[finding.verdict].push(finding);
      if (finding.verdict === "mismatch") for (const line of noteLines(finding)) caveats.add(line);
      return "";
    },
    end(summary) {
      const { counts, causes, trust, errors } = summary;
      const listed = [...found.mismatch, ...found.unverified].slice(0, LISTED);
      const ownHints = ({ hints }: Finding) =>
        hints?.filter((hint) => !causes.some((cause) => cause.code === hint.code));
      const unlisted = counts.mismatch + counts.unverified - listed.length;

      const blocks = [
        [...suspicionLines(summary), ...troubleLines(summary), ...nextSteps(reasons, summary)],
        [
          ...listed.flatMap((finding) => [findingLine(finding, paint), ...hintLines(ownHints(finding), "  ")]),
          ...(unlisted > 0 ? [`and ${unlisted} more; --format jsonl lists every record`] : []),
        ],
        [...caveats, ...summaryLines(summary)],
        [
          ...verdictTable(summary),
          ...matchLines(summary),
          ...trust.map((line) => `Taken on trust: ${line}.`),
          ...(errors.length > 0 ? [`${errors.length} of the files could not be checked in full.`] : []),
          paintVerdict(conclude(summary).word, paint),
        ],
      ];
      return asBlocks(blocks);
    },
  };
}
