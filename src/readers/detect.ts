// Telling a file's format from its start.

import { attempt, Unverifiable } from "../core/reasons.js";
import type { FieldNames } from "./field-names.js";
import { decode, type FormatName, FROM, type Layout, ReadError } from "./format.js";
import { findTable, mayCutHeader, statedAbove, type Table } from "./formats/csv-header.js";
import { HAND_HEADER } from "./hands/text-lines.js";
import { MAX_RECORD } from "./limits.js";
import { isSameName } from "./paths.js";
import { hasKey, isEssential, isMapping, isTelling, looksLikeHistory, refuseBinary } from "./signs.js";
import { starterForJson, starterForTable } from "./starter.js";

export interface ReadOptions {
  from?: keyof typeof FROM | undefined;
  /** For a file that nobody named, met in a folder: it must show a sign of holding bets. */
  inFolder?: boolean | undefined;
  /** Takes a file of no other format as a list of this field. */
  listOf?: string;
  lookAhead?: Layout["lookAhead"];
}

export const HEAD_BYTES = 1 << 16;
/** As many as a spreadsheet has. */
const MAX_COLUMNS = 16_384;
/** How far JSON is searched for its first bet. */
const MAX_SEARCH = 16 << 20;

/** Returns nothing if the file `goesOn` and more of it is needed. */
export function detect(
  bytes: Uint8Array,
  names: FieldNames,
  options: ReadOptions,
  goesOn: boolean,
): Layout | undefined {
  const { from, lookAhead } = options;
  const head = decode(bytes.subarray(0, HEAD_BYTES));
  const isCut = bytes.length > HEAD_BYTES;
  refuseBinary(bytes, head);
  if (head.trim() === "" && !isCut) throw new ReadError("the file is empty", true);
  if (!from && /^\s*<[!?a-z]/i.test(head))
    throw new ReadError("this is HTML or XML; export the bets as CSV or JSON", !looksLikeHistory(head));

  const format = from ? FROM[from] : formatOf(head, isCut, names);
  if (format === "csv") {
    const needsMore = isCut && mayCutHeader(head);
    if (needsMore && goesOn && bytes.length <= MAX_RECORD) return undefined;
    return tableIn(needsMore ? decode(bytes.subarray(0, MAX_RECORD)) : head, bytes.length > MAX_RECORD, names, options);
  }
  if (from || options.listOf || (format !== "json" && format !== "jsonl")) return { format, lookAhead };
  if (holdsBets(head, names, options) || (isCut && holdsBets(decode(bytes.subarray(0, MAX_SEARCH)), names, options)))
    return { format, lookAhead };
  if (goesOn && bytes.length < MAX_SEARCH) return undefined;
  // What lies further on is not known, and reading it shows whether there are records.
  if (bytes.length >= MAX_SEARCH && options.inFolder) return { format };
  const starter = starterForJson(head, names);
  const message = starter ? `the keys of this JSON are not understood: ${starter}` : "the file holds no record";
  const isHistory = !isMapping(head) && looksLikeHistory(head);
  throw new ReadError(options.inFolder && !isHistory ? "this JSON holds no bets or hands" : message, !isHistory);
}

function holdsBets(text: string, names: FieldNames, { inFolder }: ReadOptions): boolean {
  const [step] = names.options.records?.split(".") ?? [];
  if (inFolder) return !isMapping(text) && hasKey(text, (key) => isTelling(key, names) || isSameName(key, step ?? ""));
  return step !== undefined || names.mapped.length > 0 || hasKey(text, (key) => isEssential(key, names));
}

function formatOf(head: string, isCut: boolean, names: FieldNames): FormatName {
  const lines = head.trimStart().split("\n");
  const first = (lines[0] as string).trim();
  if (/^\s*\{\s*"ohh"/.test(head)) return "ohh";
  if (/^\s*\[\s*([{[\]]|$)/.test(head)) return "json";
  if (first.startsWith("{")) return isCut && lines.length === 1 ? "json" : jsonOrLines(lines);
  if (HAND_HEADER.test(first) && !/[,;\t]/.test(first) && !lines.some(isPhh)) return "text";

  const [format, isSign] = SIGNS.find(([, test]) => lines.some(test)) ?? [];
  if (!format || !isSign) return "csv";
  // Below a header, such a line is a part of a quoted cell. Above a header that names several fields, stars are a title.
  const [table, line] = [findTable(lines.join("\n"), names, 2), lines.findIndex(isSign)];
  const isTitle = format === "text" && (table?.known ?? 0) > 2 && !lines.some(hasButton);
  return table && (table.line < line || isTitle) && !/^\s*[[{]/.test(lines[table.line] ?? "") ? "csv" : format;
}

const isPhh = (line: string) => /^\s*["']?variant["']?\s*=/.test(line);
const hasButton = (line: string) => /Seat #\d+ is the button\s*$/.test(line);

/** Lines that give a format away, wherever they stand. */
const SIGNS: [FormatName, (line: string) => boolean][] = [
  ["phh", isPhh],
  ["text", (line) => line.startsWith("*** ") || hasButton(line)],
  ["json", (line) => /^\s*[[{]\s*$/.test(line) || line.startsWith("[{")],
  ["jsonl", (line) => /^\s*\{\s*"/.test(line)],
];

/** In JSON Lines every line is a whole object. In other JSON some value goes on over a line's end. */
function jsonOrLines(all: string[]): FormatName {
  const lines = all.map((line) => line.trim()).filter((line) => line !== "");
  const [first = "", second = "", third = ""] = lines;
  if (lines.includes("{") || /^[,:\]}]/.test(second) || hasSecondObject(first)) return "json";
  if (second === "" && /\[\s*\{/.test(first) && !isClosed(first)) return "json";
  if (!/[[{,:]$/.test(first) || isClosed(first)) return "jsonl";
  // A first line that was cut short is followed by objects with no comma between them.
  return /^\{.*\}$/.test(second) && third.startsWith("{") ? "jsonl" : "json";
}

const withoutStrings = (line: string) => line.replace(/"(?:[^"\\]|\\.)*"/g, "");
const isClosed = (line: string) => withoutStrings(line).split("{").length === withoutStrings(line).split("}").length;
const hasSecondObject = (line: string) => /\}\s*\{/.test(withoutStrings(line));

function tableIn(head: string, isCut: boolean, names: FieldNames, { from, inFolder, listOf }: ReadOptions): Layout {
  const found = findTable(head, names, listOf || from || names.mapped.length > 0 ? 1 : 2);
  const understands = inFolder ? isTelling : isEssential;
  if (found && (from || listOf || found.header.some((name) => understands(name, names)))) {
    const { line: _line, known: _known, ...table } = found;
    if (table.header.length > MAX_COLUMNS || (isCut && head.split("\n", table.skip + 1).length <= table.skip)) {
      const limit = `${MAX_COLUMNS.toLocaleString("en")} columns or ${MAX_RECORD >> 20} MiB`;
      throw new ReadError(`the header is past the limit of ${limit}; export fewer columns`);
    }
    refuseUnusable(table, names, () => (listOf ? undefined : starterForTable(head, names, table.header)));
    return { format: "csv", table: { ...table, above: statedAbove(head, found, names) } };
  }
  if (listOf) return { format: "list", field: listOf };
  const isHistory = looksLikeHistory(head);
  const starter = inFolder && !isHistory ? undefined : starterForTable(head, names);
  const advice = "a table needs a header such as serverSeed,nonce,result; see --column, --map and --from";
  const message = starter ? `the columns are not known: ${starter}` : `the format is not known (${advice})`;
  throw new ReadError(message, !isHistory);
}

function refuseUnusable({ header }: Table, names: FieldNames, starter: () => string | undefined): void {
  if (header.some((name) => /[0-9a-f]{32}/i.test(name)))
    throw new ReadError("the header runs on into a row; a line end is missing");
  const plan = attempt(() => names.plan(header));
  if (plan instanceof Unverifiable) {
    const mapping = starter();
    throw new ReadError(`the header ${plan.message}${mapping ? `. Or map the whole table: ${mapping}` : ""}`);
  }
  // A mapping's paths are looked for in all the files together.
  const { watched = [], optional = [], lenient } = names.options;
  const isFound = (target: string) =>
    plan.slots.some(({ field, part, mapped }) => mapped && [field.name, ...part].join(".") === target);
  const absent = names.mapped.find(({ target }) => !isFound(target) && ![...watched, ...optional].includes(target));
  if (absent && !lenient) {
    const flag = `--column ${absent.target}=${absent.paths.join()}`;
    throw new ReadError(`${flag}: the header has no such column, only ${header.slice(0, 100).join(", ")}`);
  }
}
