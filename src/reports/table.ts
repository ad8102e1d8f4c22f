import Table from "cli-table3";
import { printable } from "./escape.js";

/** A bordered table with no colour. Columns of numbers are set to the right. */
export function drawTable(
  head: string[],
  rows: (string | number)[][],
  widths: (number | null)[] = [],
  figuresFrom = head.length,
): string {
  const table = new Table({
    head,
    colWidths: [...widths],
    wordWrap: widths.length > 0,
    colAligns: head.map((_, n) => (n >= figuresFrom || typeof rows[0]?.[n] === "number" ? "right" : "left")),
    style: { head: [], border: [], compact: true },
  });
  for (const row of rows) table.push(row.map((cell) => printable(String(cell))));
  return table.toString();
}
