import Papa from "papaparse";
import { seriousWarnings } from "../batch/summary.js";
import { closingRemarks } from "./batch-text.js";
import { printable } from "./escape.js";
import type { Report } from "./report.js";
import { unfinishedParts } from "./report.js";

const COLUMNS = [
  "verdict",
  "reason",
  "message",
  "scheme",
  "id",
  "file",
  "line",
  "checked",
  "expected",
  "observed",
] as const;

/** A cell that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvRow(values: readonly unknown[]): string {
  const cells = values.map((value) =>
    printable(typeof value === "object" ? JSON.stringify(value) : String(value ?? "")),
  );
  return `${Papa.unparse([cells], { escapeFormulae: /^\s*[=+\-@]/, quotes: (cell: string) => cell.includes(";") })}\n`;
}

/** A row about the run as a whole, so that a list of matches cannot pass for a clean result. */
function closingRow(cells: Record<string, unknown>, more: readonly string[]): string {
  return csvRow([...COLUMNS, "hint", ...more].map((column) => cells[column]));
}

/** `more` are further columns, after the usual ones. */
export const csvReport = (more: readonly ("time" | "player")[]): Report => ({
  matches: true,
  remarks: closingRemarks,
  start: csvRow([...COLUMNS, "hint", ...more]),
  add: ({ finding }) =>
    csvRow([
      ...COLUMNS.map((column) => finding[column]),
      finding.hints?.[0]?.message,
      ...more.map((column) => finding[column]),
    ]),
  end: (summary) =>
    [
      ...seriousWarnings(summary).map(({ code, message }) => ({ verdict: "suspect", reason: code, message })),
      ...unfinishedParts(summary).map(({ file, message }) => ({
        verdict: "error",
        message: `this report is partial: ${message}`,
        file,
      })),
    ]
      .map((cells) => closingRow(cells, more))
      .join(""),
});
