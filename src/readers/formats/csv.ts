import Papa from "papaparse";
import { afterLastLine, countLines, eachLine, type Format, type Layout, NEWLINE, RETURN } from "../format.js";
import { cellsOf, type Table, tighten } from "./csv-header.js";
import { rowReader } from "./csv-row.js";

const QUOTE = 34;

/** The last line end outside any quoted cell. As in the parser, a quote opens only at a cell's start, and closes at its end. */
function cut(bytes: Uint8Array, { table }: Layout): number {
  const lines = bytes.subarray(0, afterLastLine(bytes));
  const charAt = (at: number) => String.fromCharCode(lines[at] ?? NEWLINE);
  const isEdge = (at: number) => `${table?.delimiter}\r\n`.includes(charAt(at));
  // A last quote straight after a letter, digit or bracket leaves no cell open, which spares looking at the others.
  if (/[\w\]}]/.test(charAt(lines.lastIndexOf(QUOTE) - 1))) return lines.length;
  let [rowStart, closed, open] = [0, 0, false];
  for (let at = lines.indexOf(QUOTE); at >= 0; at = lines.indexOf(QUOTE, at + 1)) {
    if (!open) {
      open = isEdge(at - 1) || (table?.spaced === true && charAt(at - 1) === " " && isEdge(at - 2));
      const before = open ? afterLastLine(lines.subarray(closed, at + 1)) : 0;
      if (before > 0) rowStart = closed + before;
    } else if (lines[at + 1] === QUOTE) at++;
    else {
      while (charAt(at + 1) === " ") at++;
      [open, closed] = [!isEdge(at + 1), at];
    }
  }
  return open ? rowStart : lines.length;
}

/** The parser makes a row of every blank line, which is slow. `numbers` are those of the lines that are left. */
function withoutBlankLines(text: string): { filled: string; numbers?: number[] } {
  if (!/\n[ \t]*\n/.test(text)) return { filled: text };
  const [rows, numbers]: [string[], number[]] = [[], []];
  eachLine(text, (row, line) => {
    rows.push(row);
    numbers.push(line);
  });
  return { filled: rows.join("\n"), numbers };
}

/** A line end inside a quoted cell belongs to the cell, so it gets back the spelling that the file has. */
function withLineEnds(cells: string[], lineEnds: string[], line: number): string[] {
  let next = line - 1;
  return cells.map((cell) => cell.replaceAll("\n", () => lineEnds[next++] ?? "\n"));
}

export const csv: Format = {
  cut,
  parse(whole, { layout, first, bytes }, names, sink) {
    const table = layout.table as Table;
    const { delimiter, spaced, header, skip, above = [] } = table;
    const { readRow, isWhole } = rowReader(table, names, sink);

    // A sort can leave rows above the header, and those are no title.
    const isRow = (line: string) =>
      /[0-9a-f]{32}/i.test(line) &&
      cellsOf(line, delimiter).data[0]?.length === header.length &&
      !above.some(([label, value]) => line.includes(label) && line.includes(value));
    const rows = first
      ? whole
          .split("\n")
          .map((line, n) => (n >= skip || isRow(line) ? line : ""))
          .join("\n")
      : whole;
    const text = spaced ? tighten(rows, delimiter) : rows;
    const { filled, numbers } = withoutBlankLines(text);
    const all = cellsOf(filled, delimiter);
    if (all.errors.length === 0 && all.data.length === countLines(filled) + 1) {
      all.data.forEach((cells, n) => {
        readRow(cells, false, numbers?.[n] ?? n + 1, text.length);
      });
      return;
    }
    // Some cell spans lines. If its row is not sound, or holds what look like several rows, stray quotes did that, and
    // each line is a row of its own.
    const fillsRow = (one: string) => one.replace(/"[^"]*"/g, "").split(delimiter).length === header.length;
    const lineEnds = bytes.includes(RETURN) ? new TextDecoder().decode(bytes).match(/\r\n?|\n/g) : null;
    let start = 0;
    let line = 1;
    Papa.parse<string[]>(text, {
      delimiter,
      newline: "\n",
      step({ data, errors, meta }) {
        const source = text.slice(start, meta.cursor);
        const lines = source.split("\n");
        const holdsRows = header.length > 1 && lines.filter(fillsRow).length > 1;
        if (errors.length === 0 && isWhole(data) && !holdsRows)
          readRow(lineEnds ? withLineEnds(data, lineEnds, line) : data, false, line, source.length);
        else {
          lines.forEach((row, n) => {
            const alone = cellsOf(row, delimiter);
            readRow(alone.data[0] ?? [], alone.errors.length > 0, line + n, row.length);
          });
        }
        line += countLines(source);
        start = meta.cursor;
      },
    });
  },
};
