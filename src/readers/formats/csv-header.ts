// Finding a table's separator and header among its first lines.
import Papa from "papaparse";
import { givesCards } from "../card-columns.js";
import type { FieldNames } from "../field-names.js";
import { countLines, type Layout } from "../format.js";

export type Table = NonNullable<Layout["table"]>;

const DELIMITERS = [",", ";", "\t", "|"];
export const LINES_ABOVE_HEADER = 100;

// `Papa.parse` holds on to every row until a full garbage collection, which costs a long log a tenth of its time.
const PARSERS = new Map(DELIMITERS.map((delimiter) => [delimiter, new Papa.Parser({ delimiter, newline: "\n" })]));
export const cellsOf = (text: string, delimiter: string): Papa.ParseResult<string[]> =>
  PARSERS.get(delimiter)?.parse(text, 0, false);

/** Where the header and first row have a space after a separator, it belongs to the separator and not to a seed. */
export const tighten = (text: string, delimiter: string): string =>
  text.replace(new RegExp(`("[^"]*")|[${delimiter}] `, "g"), (_, quoted) => quoted ?? delimiter);

/** The row that starts on a line, as if it were the header. A quoted cell may go on over the lines below. */
function rowAt(lines: string[], n: number, delimiter: string): Table {
  const read = (count: number) => {
    const text = lines.slice(n, n + count).join("\n");
    const below = lines.slice(n + count).find((line) => line.trim() !== "") ?? text;
    const spaced = [text, below].every((one) => tighten(one, delimiter) !== one);
    const { data, errors } = cellsOf(spaced ? tighten(text, delimiter) : text, delimiter);
    const isWhole = errors.length === 0 && data.length === 1;
    return { isWhole, table: { delimiter, spaced, header: data[0] ?? [], skip: n + count } };
  };
  const alone = read(1);
  if (alone.isWhole) return alone.table;
  let count = 0;
  for (let quotes = 0; n + count < lines.length && (count === 0 || quotes % 2 === 1); count++)
    quotes += (lines[n + count] as string).split('"').length - 1;
  const wrapped = read(count);
  // A stray quote must not take rows into the header.
  const holdsRow = count > 1 && /[0-9a-f]{32}/i.test(wrapped.table.header.join());
  return wrapped.isWhole && !holdsRow ? wrapped.table : alone.table;
}

/** Each way to read one of the first lines as a header, with the line that it starts on. */
function* candidates(head: string): Generator<Table & { line: number }> {
  const lines = head.split("\n", 2 * LINES_ABOVE_HEADER);
  for (const [line, text] of lines.slice(0, LINES_ABOVE_HEADER).entries()) {
    const delimiters = DELIMITERS.filter((one, n) => n === 0 || text.includes(one) || text.includes('"'));
    if (text.trim() !== "") for (const delimiter of delimiters) yield { ...rowAt(lines, line, delimiter), line };
  }
}

/** The header is the row, under any separator, that names the most fields. */
export function findTable(head: string, names: FieldNames, fewest: number) {
  let best: (Table & { line: number; known: number }) | undefined;
  for (const table of candidates(head)) {
    const known = table.header.filter((name) => names.knows(name) || givesCards(name)).length;
    if (known >= fewest && known > (best?.known ?? 0)) best = { ...table, known };
  }
  return best;
}

/** The seeds, hashes and settings that lines above the header give, as `Server seed: …` or in two cells. */
export function statedAbove(
  head: string,
  { line, delimiter }: Table & { line: number },
  names: FieldNames,
): Table["above"] {
  return head.split("\n", line).flatMap((text): [string, string][] => {
    const cells = cellsOf(text, delimiter).data[0]?.filter((cell) => cell.trim() !== "") ?? [];
    const [, ...inOneCell] = /^([^:=]+)[:=] ?(.+)$/.exec(cells[0] ?? "") ?? [];
    const [label = "", value = ""] = cells.length === 2 ? cells : cells.length === 1 ? inOneCell : [];
    const { role = "", name } = names.dealFieldOf(label) ?? {};
    // In a title, "Rows" counts the rows of the table.
    const isSetting = role === "setting" && name !== "rows" && /^\s*\d+\s*$/.test(value);
    const isSeed = ["secret", "commitment", "player", "extra"].includes(role) && !names.knows(value);
    return isSetting || isSeed ? [[label, value.startsWith(" ") ? value.slice(1) : value]] : [];
  });
}

/** The header and first rows of a table whose names mean nothing to us: short words, and rows as wide below them. */
export function guessTable(head: string): { header: string[]; rows: string[][] } | undefined {
  for (const { header, delimiter, skip, spaced } of candidates(head)) {
    const isName = (name: string) =>
      name.length <= 40 && name.trim().split(/\s+/).length <= 5 && !/^[\d.-]+$/.test(name);
    if (header.filter((name) => name !== "").length < 2 || !header.every(isName)) continue;
    const below = head.split("\n").slice(skip).join("\n");
    const rows = cellsOf(spaced ? tighten(below, delimiter) : below, delimiter).data.filter(
      (row) => row.join("") !== "",
    );
    if (rows.length > 0 && rows.slice(0, 3).every((row) => row.length === header.length))
      return { header, rows: rows.slice(0, 200) };
  }
  return undefined;
}

/** Whether the header may lie on a last line that the head cuts short. */
export const mayCutHeader = (head: string): boolean => countLines(head) <= LINES_ABOVE_HEADER;
