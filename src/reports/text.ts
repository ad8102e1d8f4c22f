// One record for a terminal: its checks, its picture and its verdict. Every mark also works without colour.

import { coverage, type Finding, type Hint } from "../core/finding.js";
import type { Check } from "../core/judge.js";
import { hasSums, type PayoutCheck } from "../core/payout.js";
import { isAbsent } from "../core/record.js";
import type { Outcome } from "../core/verify.js";
import { isPotCheck } from "../games/poker/settle.js";
import type { Cell } from "../games/shared/picture.js";
import { printable } from "./escape.js";
import { handPicture, handText } from "./hand-picture.js";
import { ASK_THE_ROOM, ROTATE } from "./lead.js";
import type { Paint } from "./paint.js";
import { legend, type Panel } from "./picture.js";

const WIDEST = 100;
const GAP = 6;
const NOT_COUNTED = "without --no-payouts that is a MISMATCH";
export const CHECK_FIRST = "Most mismatches come from a slip in copying, so check these first:";
const STATUS = { passed: "ok", failed: "FAILED", skipped: "not checked" };

/** A record that gives no sums needs no line about them. */
export const showsPayout = ({ payout, payoutCounts, record }: Outcome): boolean =>
  payoutCounts || isPotCheck(payout) || (payout.lacks !== undefined && hasSums(record));

/** The same check, for a place that already says which check this is and how it went. */
export const briefly = (check: PayoutCheck): Check => ({ ...check, message: check.cause ?? check.message });

export const verdictWord = (verdict: Finding["verdict"]): string => (verdict === "mismatch" ? "MISMATCH" : verdict);

export function paintVerdict(word: string, paint: Paint): string {
  return (word === "match" ? paint.green : word === "unverified" ? paint.yellow : paint.red).bold(word);
}

export const hintLines = (hints: Hint[] = [], indent = ""): string[] =>
  hints.flatMap((hint) => [`${indent}hint: ${printable(hint.message)}`, `${indent}  ${hint.command}`]);

function seedLines({ playerSeeds = [] }: Finding): string[] {
  const lines = playerSeeds.map(({ id, seed }) =>
    printable(`  ${id === undefined ? "" : `${id}: `}${seed || "(empty)"}`),
  );
  return lines.length > 0
    ? ["These players' seeds went into the result. Check that yours is among them:", ...lines]
    : [];
}

export function drawPanels(panels: Panel[], paint: Paint): string[] {
  const rows = panels.flatMap((panel) => panel.rows);
  const labelWidth = Math.max(0, ...rows.map((row) => (row.label ? row.label.length + 1 : 0)));
  const cellWidth = Math.max(0, ...rows.map((row) => Math.max(0, ...row.cells.map((cell) => cell.text.length)))) + 2;
  const drawCell = ({ text, hit, wrong, unseen }: Cell) => {
    const marked = (wrong ? `[${text}]` : unseen ? `(${text})` : `${text} `).padStart(cellWidth);
    return wrong ? paint.red.bold(marked) : unseen ? paint.dim(marked) : hit ? paint.bold(marked) : marked;
  };
  const drawn = panels.map(({ title, rows: own }) => [
    { text: paint.underline(title), width: title.length },
    ...own.map(({ label = "", cells, note }) => {
      const [before, after] = [label.padEnd(labelWidth), note ? ` ${note}` : ""];
      return {
        text: before + cells.map(drawCell).join("") + after,
        width: before.length + cells.length * cellWidth + after.length,
      };
    }),
  ]);
  const [left = [], right] = drawn;
  const [leftWidth = 0, rightWidth = 0] = drawn.map((lines) => Math.max(...lines.map((line) => line.width)));
  const beside = (n: number) =>
    (left[n]?.text ?? "") + " ".repeat(leftWidth + GAP - (left[n]?.width ?? 0)) + (right?.[n]?.text ?? "");
  const lines =
    right && leftWidth + GAP + rightWidth <= WIDEST
      ? Array.from({ length: Math.max(left.length, right.length) }, (_, n) => beside(n))
      : drawn.flatMap((own, n) => [...(n > 0 ? [""] : []), ...own.map((line) => line.text)]);
  const marks = legend(panels).join("   ");
  return [...lines, ...(marks ? [paint.dim(marks)] : [])].map((line) => line.trimEnd());
}

export function verifyText(outcome: Outcome, finding: Finding, panels: Panel[], paint: Paint): string {
  const { commitment, saved, beacon, result, payout, seedsFile } = outcome;
  const line = (name: string, text: string) => `${name.padEnd(12)}${text}`;
  const check = (name: string, { status, message }: Check, repeats = false) => {
    const colour = { passed: paint.green, failed: paint.red.bold, skipped: paint.yellow }[status];
    return line(name, colour(STATUS[status]) + (repeats ? "" : `: ${printable(message)}`));
  };
  const hand = handPicture(outcome);
  const blocks = [
    [
      ...(finding.scheme ? [line("scheme", printable(finding.scheme))] : []),
      ...(finding.file ? [line("record", printable(`${finding.id ?? ""} at ${finding.file}:${finding.line}`))] : []),
      check("commitment", commitment),
      ...(saved ? [check("saved", saved)] : []),
      ...(beacon ? [check("beacon", beacon)] : []),
      check("result", result, result.message === commitment.message),
      ...(showsPayout(outcome) ? [check(isPotCheck(payout) ? "pot" : "payout", briefly(payout))] : []),
      ...(seedsFile ? [check("seeds file", seedsFile)] : []),
    ],
    hand ? handText(hand, paint) : [],
    panels.length > 0 ? drawPanels(panels, paint) : [],
    [
      ...seedLines(finding),
      ...(finding.reason === "no-seed" ? [isAbsent(outcome.record.handId) ? ROTATE : ASK_THE_ROOM] : []),
      ...(finding.notes ?? []).map((note) => `note: ${printable(note)}`),
      ...(finding.warnings ?? []).map(
        ({ message, code }) => `warning: ${printable(message)}; ${NOT_COUNTED} [${code}]`,
      ),
      ...hintLines(finding.hints),
      ...(finding.checkFirst ? [CHECK_FIRST, ...finding.checkFirst.map((step) => `  - ${printable(step)}`)] : []),
      ...(finding.trust && result.comparison
        ? [`Compared ${coverage(result.comparison)}.`, `Taken on trust: ${finding.trust}.`]
        : payout.status === "passed" && payout.trust
          ? [`Taken on trust: ${payout.trust}.`]
          : []),

      paintVerdict(verdictWord(finding.verdict), paint),
    ],
  ];
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join("\n"))
    .join("\n\n")}\n`;
}
