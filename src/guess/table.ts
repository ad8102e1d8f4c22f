// A table's separator and header, from among its first lines.

import { DELIMITERS, type Dialect, isRule, rowAt, tighten } from "../formats/csv.js";
import { ReadError } from "../formats/lines.js";
import { givesCards } from "../hands/card-columns.js";
import { type DecimalMark, isEssential, type Vocabulary } from "../schemes/vocabulary.js";
import type { SeenMarks } from "./columns.js";

export interface TableLayout extends Dialect {
  header: string[];
  /** The number of the header's last line, and those of any rows that a sort left above it. */
  headerEnd: number;
  rowsAbove: number[];
  /** The seeds and settings that a title gives for all the rows. */
  above: [label: string, value: string][];
  /** It was drawn for the eye, with a rule below its header and cells that are padded to one width. */
  isDrawn: boolean;
  decimal?: DecimalMark | SeenMarks | undefined;
}

/** A line read as a header. `n` counts the lines above it. */
type Candidate = Dialect & { header: string[]; n: number; end: number };

/** Blank lines do not count. */
const LINES_ABOVE_HEADER = 100;
const ROWS_SAMPLED = 500;
const LONG_HEX = /[0-9a-f]{32}/i;

const cellsOf = (line: string, dialect: Dialect) => rowAt([line], 0, dialect, () => false).cells;
const isBlank = (text: string) => text.trim() === "";

/** Each way to read one of the first lines as a header. */
function* candidates(lines: string[]): Generator<Candidate> {
  for (let n = 0, tried = 0; n < lines.length && tried < LINES_ABOVE_HEADER; n++) {
    const text = lines[n] as string;
    if (isBlank(text)) continue;
    tried++;
    for (const delimiter of DELIMITERS.filter(
      (one, place) => place === 0 || text.includes(one) || text.includes('"'),
    )) {
      // A stray quote must not take rows into the header.
      const read = (spaced: boolean) =>
        rowAt(lines, n, { delimiter, spaced }, ({ cells }) => !LONG_HEX.test(cells.join()));
      const tight = read(text.includes(`${delimiter} `));
      const own = lines.slice(n, n + tight.lines).join("\n");
      const below =
        lines.slice(n + tight.lines, n + tight.lines + LINES_ABOVE_HEADER).find((line) => !isBlank(line)) ?? own;
      const spaced = [own, below].every((one) => tighten(one, delimiter) !== one);
      const row = read(spaced);
      yield { delimiter, spaced, header: row.cells, n, end: n + row.lines };
    }
  }
}

/** The header is the row, under any separator, that names the most fields. */
export function findHeader(
  lines: string[],
  names: Vocabulary,
  fewest: number,
): (Candidate & { known: number }) | undefined {
  let best: (Candidate & { known: number }) | undefined;
  for (const candidate of candidates(lines)) {
    const known = candidate.header.filter((name) => names.knows(name) || givesCards(name)).length;
    if (known >= fewest && known > (best?.known ?? 0)) best = { ...candidate, known };
  }
  return best;
}

/** `before` is the number of lines before the first of `lines`. */
export function layoutAround(found: Candidate, lines: string[], before: number, names: Vocabulary): TableLayout {
  const { delimiter, spaced, header, n, end } = found;
  const title = lines.slice(0, n).map((text) => ({ text, stated: statedIn(text, delimiter, names) }));
  const isRow = ({ text, stated }: (typeof title)[number]) =>
    !stated && LONG_HEX.test(text) && cellsOf(text, found).length === header.length;
  const rowsAbove = title.flatMap((line, place) => (isRow(line) ? before + place + 1 : []));
  const above = title.flatMap(({ stated }) => (stated ? [stated] : []));
  const isDrawn = delimiter === "|" && isRule(lines[end] ?? "");
  if (isDrawn && sampleRows(lines, found).some(isRestOfRow))
    throw new ReadError("long cells of this table go on in the next line; export it as CSV");
  const headerEnd = before + end;
  return {
    delimiter,
    spaced,
    header: isDrawn ? header.map((name) => name.trim()) : header,
    headerEnd,
    rowsAbove,
    above,
    isDrawn,
  };
}

/** Whether a line of a drawn table has text only below long cells, and none below the others. A console wrapped those. */
function isRestOfRow(row: string[], n: number, rows: string[][]): boolean {
  const cells = (rows[n - 1] ?? []).flatMap((above, k) =>
    isBlank(above) ? [] : { isLong: /[^\s-]{32}/.test(above), goesOn: !isBlank(row[k] ?? "") },
  );
  return (
    row.length === rows[n - 1]?.length &&
    cells.some(({ goesOn }) => goesOn) &&
    cells.some(({ isLong }) => !isLong) &&
    cells.every(({ isLong, goesOn }) => isLong || !goesOn)
  );
}

/** The first rows below a header. */
export const sampleRows = (lines: string[], found: Dialect & { end: number }): string[][] =>
  lines
    .slice(found.end)
    .filter((line) => !isBlank(line))
    .slice(0, ROWS_SAMPLED)
    .map((line) => cellsOf(line, found));

/** A seed, hash or setting that a line of a title gives, as `Server seed: …` or in two cells. */
export function statedIn(text: string, delimiter: string, names: Vocabulary): [string, string] | undefined {
  const cells = cellsOf(text, { delimiter, spaced: false }).filter((cell) => !isBlank(cell));
  const [, ...inOneCell] = /^([^:=]+)[:=] ?(.+)$/.exec(cells[0] ?? "") ?? [];
  const [label = "", value = ""] = cells.length === 2 ? cells : cells.length === 1 ? inOneCell : [];
  const { role = "", name } = names.fieldOf(label) ?? {};
  // In a title, "Rows" counts the rows of the table.
  const isSetting = role === "setting" && name !== "rows" && /^\s*\d+\s*$/.test(value);
  const isSeed = ["secret", "commitment", "player", "extra"].includes(role) && !names.knows(value);
  return isSetting || isSeed ? [label, value.startsWith(" ") ? value.slice(1) : value] : undefined;
}

/** The header and first rows of a table whose names mean nothing to us: short words, and rows as wide below them. */
export function unknownTable(lines: string[]): { header: string[]; rows: string[][] } | undefined {
  const isName = (name: string) => name.length <= 40 && name.trim().split(/\s+/).length <= 5 && !/^[\d.-]+$/.test(name);
  for (const candidate of candidates(lines)) {
    const { header } = candidate;
    if (header.filter((name) => name !== "").length < 2 || !header.every(isName)) continue;
    const rows = sampleRows(lines, candidate).filter((row) => row.join("") !== "");
    if (rows.length > 0 && rows.slice(0, 3).every((row) => row.length === header.length)) return { header, rows };
  }
  return undefined;
}

/** Whether the header may lie on a last line that the head cuts short. */
export const mayCutHeader = (lines: string[]): boolean =>
  lines.filter((line) => !isBlank(line)).length <= LINES_ABOVE_HEADER + 1;

/** Whether lines that quotes have joined hold what look like several rows of a table. */
export const holdsRows = (lines: string[], { delimiter, header }: TableLayout): boolean =>
  header.length > 1 &&
  lines.filter((line) => line.replace(/"[^"]*"/g, "").split(delimiter).length === header.length).length > 1;

/** Whether a row is a header, as where two exports were joined. */
export const isHeaderRow = (cells: string[], names: Vocabulary): boolean =>
  cells.filter((cell) => isEssential(cell, names)).length > 1;

/** Whether a row with no hash adds up those above it. A player or a client seed may be called "Total" too. */
export function isTotalRow(cells: string[], header: string[], names: Vocabulary): boolean {
  const first = cells.findIndex((cell) => !isBlank(cell));
  const field = names.meaningOf(header[first] ?? "")?.field;
  const isName = field?.role === "player" || field?.name === "player";
  return /^\s*(grand |sub-?)?(totals?|sum):?\s*$/i.test(cells[first] ?? "") && !isName && !LONG_HEX.test(cells.join());
}
