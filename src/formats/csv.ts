// A table's text as rows of cells.

import Papa from "papaparse";
import { QUOTE } from "./json-scan.js";
import { afterLastLine, NEWLINE } from "./lines.js";

export interface Dialect {
  delimiter: string;
  /** Whether a space after the separator belongs to it, and not to a seed. */
  spaced: boolean;
}

export interface TableRow {
  cells: string[];
  /** How many lines it takes, and how many characters. */
  lines: number;
  size: number;
  /** A quote is not closed, or stands in the middle of a cell. */
  isBroken: boolean;
}

export const DELIMITERS = [",", ";", "\t", "|"];
// `Papa.parse` holds on to every row until a full garbage collection, which costs a long log a tenth of its time.
const PARSERS = new Map(DELIMITERS.map((delimiter) => [delimiter, new Papa.Parser({ delimiter, newline: "\n" })]));

/** A line that a database's console or Markdown draws across a table. */
export const isRule = (line: string): boolean => /^[-+|:= ]+\r?$/.test(line) && line.includes("---");
/** What a console prints below a table. */
export const isRowCount = (line: string): boolean => /^(\(\d+ rows?\)|\d+ rows? in set\b.*)\s*$/.test(line);

export const tighten = (text: string, delimiter: string): string =>
  text.replace(new RegExp(`("[^"]*")|[${delimiter}] `, "g"), (_, quoted) => quoted ?? delimiter);

const withoutReturn = (line: string) => (line.endsWith("\r") ? line.slice(0, -1) : line);

/** The parser allows spaces after a closing quote only before a line end, so the last row gets one too. */
function parse(text: string, delimiter: string) {
  const { data, errors } = (PARSERS.get(delimiter) as Papa.Parser).parse(`${text}\n`, 0, false) as Papa.ParseResult<
    string[]
  >;
  return { data: errors.length > 0 ? data : data.slice(0, -1), errors };
}

function parseRow(source: string, lines: number, { delimiter, spaced }: Dialect): TableRow {
  const text = withoutReturn(source);
  const { data, errors } = parse(spaced ? tighten(text, delimiter) : text, delimiter);
  return { cells: data[0] ?? [], lines, size: text.length, isBroken: errors.length > 0 || data.length > 1 };
}

/** In most tables each line is one sound row, and then one call of the parser gives them all. */
export function rowsOfLines(lines: readonly string[], { delimiter, spaced }: Dialect): TableRow[] | undefined {
  if (spaced) return undefined;
  const texts = lines.map(withoutReturn);
  const { data, errors } = parse(texts.join("\n"), delimiter);
  if (errors.length > 0 || data.length !== texts.length) return undefined;
  return data.map((cells, n) => ({ cells, lines: 1, size: (texts[n] as string).length, isBroken: false }));
}

/**
 * The row that starts on line `n`. A quoted cell may go on over the lines below. If `isOneRow` doubts that, stray quotes
 * joined those lines, and the first is a broken row of its own.
 */
export function rowAt(
  lines: readonly string[],
  n: number,
  dialect: Dialect,
  isOneRow: (row: TableRow, lines: string[]) => boolean,
): TableRow {
  const alone = parseRow(lines[n] as string, 1, dialect);
  if (!alone.isBroken) return alone;
  let end = n;
  for (let quotes = 0; end < lines.length && (end === n || quotes % 2 === 1); end++)
    quotes += (lines[end] as string).split('"').length - 1;
  const spanned = lines.slice(n, end);
  const joined = parseRow(spanned.join("\n"), spanned.length, dialect);
  return !joined.isBroken && isOneRow(joined, spanned) ? joined : alone;
}

/** The last line end outside any quoted cell. As in the parser, a quote opens only at a cell's start, and closes at its end. */
export function endOfRows(bytes: Uint8Array, { delimiter, spaced }: Dialect): number {
  const lines = bytes.subarray(0, afterLastLine(bytes));
  const charAt = (at: number) => String.fromCharCode(lines[at] ?? NEWLINE);
  const isEdge = (at: number) => `${delimiter}\r\n`.includes(charAt(at));
  // A last quote straight after a letter, digit or bracket leaves no cell open, which spares looking at the others.
  if (/[\w\]}]/.test(charAt(lines.lastIndexOf(QUOTE) - 1))) return lines.length;
  let [rowStart, closed, open] = [0, 0, false];
  for (let at = lines.indexOf(QUOTE); at >= 0; at = lines.indexOf(QUOTE, at + 1)) {
    if (!open) {
      open = isEdge(at - 1) || (spaced && charAt(at - 1) === " " && isEdge(at - 2));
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
