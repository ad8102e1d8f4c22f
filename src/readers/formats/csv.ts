import Papa from "papaparse";
import { Unverifiable } from "../../core/reasons.js";
import { applyPlan, type FieldNames } from "../field-names.js";
import {
  afterLastLine,
  countLines,
  type Format,
  guard,
  type Layout,
  MAX_RECORD,
  NEWLINE,
  refuseLarge,
  unreadable,
} from "../format.js";

const QUOTE = 34;
const DELIMITERS = [",", ";", "\t", "|"];
const LINES_ABOVE_HEADER = 100;

// `Papa.parse` holds on to every row until a full garbage collection, which costs a long log a tenth of its time.
const PARSERS = new Map(DELIMITERS.map((delimiter) => [delimiter, new Papa.Parser({ delimiter, newline: "\n" })]));
const cellsOf = (text: string, delimiter: string): Papa.ParseResult<string[]> =>
  PARSERS.get(delimiter)?.parse(text, 0, false);

/** Where the header and first row have a space after a separator, it belongs to the separator and not to a seed. */
const tighten = (text: string, delimiter: string) =>
  text.replace(new RegExp(`("[^"]*")|[${delimiter}] `, "g"), (_, quoted) => quoted ?? delimiter);

/** The header is the line, under any separator, that names the most fields. */
export function findTable(head: string, names: FieldNames, fewestFields: number): Layout["table"] {
  const lines = head.split("\n", LINES_ABOVE_HEADER);
  let best: Layout["table"];
  let most = fewestFields - 1;
  lines.forEach((line, n) => {
    for (const delimiter of DELIMITERS) {
      const row = lines.slice(n + 1).find((below) => below.trim() !== "") ?? line;
      const spaced = [line, row].every((text) => tighten(text, delimiter) !== text);
      const header = cellsOf(spaced ? tighten(line, delimiter) : line, delimiter).data[0] ?? [];
      const known = header.filter((name) => names.knows(name)).length;
      if (known > most) [most, best] = [known, { delimiter, spaced, header, skip: n + 1 }];
    }
  });
  return best;
}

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

export const csv: Format = {
  cut,
  parse(whole, { layout, first }, names, sink) {
    const { delimiter, spaced, header, skip } = layout.table as NonNullable<Layout["table"]>;
    const plan = names.plan(header);
    const needed = Math.max(...plan.flatMap(({ columns }) => columns)) + 1;
    const isBlank = (cell: string) => cell.trim() === "";
    const isWhole = (cells: string[]) =>
      cells.length === header.length || (cells.length >= needed && cells.slice(header.length).every(isBlank));

    function readRow(cells: string[], quotesBroken: boolean, line: number, size: number): void {
      if (cells.every(isBlank) || cells.every((cell, n) => cell.trim() === header[n]?.trim())) return;
      guard(sink, line, () => {
        if (size > MAX_RECORD) refuseLarge(cells.join());
        if (quotesBroken) throw unreadable("a quote in this row is not closed, or stands in the middle of a cell");
        if (!isWhole(cells)) {
          throw new Unverifiable(
            "unreadable-record",
            `the row has ${cells.length} cells and the header ${header.length}; quote any cell that holds the separator`,
          );
        }
        sink.record(line, names.withWager(applyPlan(plan, header, cells), header, cells));
      });
    }

    // A sort can leave rows above the header, and those are no title.
    const isRow = (above: string) =>
      /[0-9a-f]{32}/i.test(above) && cellsOf(above, delimiter).data[0]?.length === header.length;
    const rows = first
      ? whole
          .split("\n")
          .map((line, n) => (n >= skip || isRow(line) ? line : ""))
          .join("\n")
      : whole;
    const text = spaced ? tighten(rows, delimiter) : rows;
    const all = cellsOf(text, delimiter);
    if (all.errors.length === 0 && all.data.length === countLines(text) + 1) {
      all.data.forEach((cells, n) => {
        readRow(cells, false, n + 1, text.length);
      });
      return;
    }
    // Some cell spans lines. If its row is not sound, or holds what look like several rows, stray quotes did that, and
    // each line is a row of its own.
    const fillsRow = (one: string) => one.replace(/"[^"]*"/g, "").split(delimiter).length === header.length;
    let start = 0;
    let line = 1;
    Papa.parse<string[]>(text, {
      delimiter,
      newline: "\n",
      step({ data, errors, meta }) {
        const source = text.slice(start, meta.cursor);
        const lines = source.split("\n");
        const holdsRows = header.length > 1 && lines.filter(fillsRow).length > 1;
        if (errors.length === 0 && isWhole(data) && !holdsRows) readRow(data, false, line, source.length);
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
