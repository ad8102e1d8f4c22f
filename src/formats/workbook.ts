// A workbook's sheets as CSV, so that they are read exactly as a saved table is.

import { zipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { toBytes } from "../core/encodings.js";
import { figure } from "../core/figures.js";
import { decode, ReadError } from "./lines.js";

const MAX_XML = 256 << 20;
/** Empty cells count, up to a sheet's last row and column, since the library makes room for each. */
const MAX_CELLS = 20_000_000;
const ROWS_A_CHUNK = 1000;
/** A spreadsheet keeps this many digits of a number. Those after them are noise. */
const DIGITS = 15;

const pastLimit = (limit: string) =>
  new ReadError(`the workbook is past the limit of ${limit}; save its sheets as CSV`);

/** `parts` are the files of the workbook's zip file, and are taken out of it to save memory. Empty sheets are left out. */
export async function sheetsOf(parts: Record<string, Uint8Array>): Promise<{ name: string; csv: Uint8Array[] }[]> {
  const xml = Object.entries(parts).filter(([name]) => /\.(xml|rels)$/.test(name));
  if (xml.reduce((sum, [, bytes]) => sum + bytes.length, 0) > MAX_XML) throw pastLimit(`${MAX_XML >> 20} MiB unpacked`);
  const merges = mergesBySheet(parts);
  for (const name in parts) delete parts[name];
  const sheets = await readWorkbook(repacked(xml.splice(0)), { trim: false }).catch(() => {
    throw new ReadError("the workbook is damaged, or was written in an unusual way; save its sheets as CSV");
  });
  for (const [n, { data }] of sheets.entries()) fillMerged(data, merges[n] ?? []);
  return sheets.flatMap(({ sheet, data }) => (data.length > 0 ? [{ name: sheet, csv: toCsv(data) }] : []));
}

/** The library takes only a zip file. It gets one that is not compressed, of parts whose size and checksum are known. */
function repacked(xml: [name: string, bytes: Uint8Array][]): ArrayBuffer {
  let cells = 0;
  const prepared = xml.map(([name, bytes]) => {
    const text = decode(bytes);
    if (!text.includes("sheetData")) return [name, bytes];
    cells += areaOf(text);
    if (cells > MAX_CELLS) throw pastLimit(`${figure(MAX_CELLS)} cells`);
    // The library would empty a cell that shows an error such as #NAME?, and an empty client seed is a real one.
    const marked = text.replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']/g, '$1"str"');
    return [name, marked.length === text.length ? bytes : toBytes(marked)];
  });
  return zipSync(Object.fromEntries(prepared), { level: 0 }).buffer as ArrayBuffer;
}

/** A range of merged cells: its first column, and its first and last row, all from 0. */
type Merge = [column: number, first: number, last: number];

/** In the workbook's order of sheets. The library does not tell of merged cells. */
function mergesBySheet(parts: Record<string, Uint8Array>): Merge[][] {
  const tagsIn = (part: string, name: string) =>
    decode(parts[`xl/${part}`] ?? new Uint8Array()).match(new RegExp(`<(\\w+:)?${name}\\s[^<>]*`, "g")) ?? [];
  const attribute = (tag = "", name: string) => new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";
  const links = tagsIn("_rels/workbook.xml.rels", "Relationship");
  const targets = new Map(links.map((tag) => [attribute(tag, "Id"), attribute(tag, "Target").replace(/^\/xl\//, "")]));
  return tagsIn("workbook.xml", "sheet").map((sheet) =>
    tagsIn(targets.get(attribute(sheet, "id")) ?? "", "mergeCell").map((tag): Merge => {
      const [, letters = "", first, last] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(attribute(tag, "ref")) ?? [];
      return [columnOf(letters) - 1, Number(first) - 1, Number(last) - 1];
    }),
  );
}

/** Text in a tall merged cell, such as a seed, holds for each row. A number there may be a total, and stays in the first. */
function fillMerged(rows: unknown[][], merges: Merge[]): void {
  for (const [column, first, last] of merges) {
    const text = rows[first]?.[column];
    for (let n = first + 1; typeof text === "string" && n <= last && rows[n]?.[column] === null; n++)
      (rows[n] as unknown[])[column] = text;
  }
}

function columnOf(letters: string): number {
  let column = 0;
  for (let at = 0; at < letters.length; at++) column = 26 * column + letters.charCodeAt(at) - 64;
  return column;
}

function areaOf(sheet: string): number {
  let [rows, columns] = [0, 1];
  // A tag that closes itself is a cell with a format and no value.
  for (const [, letters = "", row, end] of sheet.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>/]*(\/?)/g)) {
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, end ? 0 : columnOf(letters))];
  }
  return rows * columns;
}

function toCsv(rows: unknown[][]): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  for (let start = 0; start < rows.length; start += ROWS_A_CHUNK) {
    const cells = rows.slice(start, start + ROWS_A_CHUNK).map((row) => row.map(textOf));
    // One column is a list of seeds, or a file that was pasted in whole. Quotes would spoil both.
    const text = cells[0]?.length === 1 ? cells.join("\n") : Papa.unparse(cells, { newline: "\n" });
    chunks.push(toBytes(`${text}\n`));
  }
  return chunks;
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return dateText(cell);
  if (typeof cell !== "number") return String(cell ?? "");
  // A longer number has lost digits. In this spelling no check takes it for a seed, a nonce or an id.
  if (Math.abs(cell) >= 10 ** DIGITS) return cell.toExponential(DIGITS - 1).toUpperCase();
  return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(DIGITS)));
}

/** A cell names no zone. It counts in fractions of a day, which can leave a time a millisecond short. */
function dateText(date: Date): string {
  const rounded = new Date(Math.round(date.getTime() / 10) * 10);
  if (Number.isNaN(rounded.getTime())) return "#NUM!";
  const [day, clock] = rounded
    .toISOString()
    .replace(/(\.000)?Z$/, "")
    .split("T");
  if (rounded.getUTCFullYear() < 1905) return `${clock}`;
  return clock === "00:00:00" ? `${day}` : `${day} ${clock}`;
}
