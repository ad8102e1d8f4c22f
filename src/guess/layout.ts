// A file's format, from its start. Everything in this folder is a guess. It runs once for each file or shape of row,
// and the readers only follow what it found.

import { figure } from "../core/figures.js";
import { MAX_RECORD } from "../core/json.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { isSameName } from "../core/record.js";
import { isMoney } from "../core/wager.js";
import { decode, ReadError } from "../formats/lines.js";
import type { ByteQueue } from "../formats/pieces.js";
import { givesCards } from "../hands/card-columns.js";
import { HAND_HEADER } from "../hands/tokens.js";
import { isEssential, type Vocabulary } from "../schemes/vocabulary.js";
import { decimalMarkOf, guessColumns, placesInTable } from "./columns.js";
import {
  hasKey,
  isMapping,
  isOurs,
  keysIn,
  looksLikeHistory,
  namesRound,
  refuseBinary,
  refuseDatabase,
} from "./signs.js";
import { type Starter, starterForJson, starterForTable } from "./starter.js";
import { findHeader, layoutAround, mayCutHeader, sampleRows, type TableLayout } from "./table.js";

/** The names that `--from` takes. Operators' own JSON shapes are told apart item by item. */
export const FROM = {
  jsonl: "jsonl",
  json: "json",
  csv: "csv",
  tsv: "csv",
  pokerstars: "text",
  ggpoker: "text",
  coinpoker: "text",
  ohh: "ohh",
  phh: "phh",
  stake: "json",
  duel: "json",
  bcgame: "json",
} as const;
type FormatName = (typeof FROM)[keyof typeof FROM];

/** What the start of a file says about the rest. It is plain data, so that any thread can follow it. */
export type Layout =
  { format: Exclude<FormatName, "csv"> } | { format: "csv"; table: TableLayout } | { format: "list"; field: string };

export interface Expected {
  from?: keyof typeof FROM | undefined;
  /** The file was met in a folder and not named, so it must show a sign of holding bets. */
  inFolder?: boolean | undefined;
  /** It is a seeds or commitments file. If it has no other format, it is a list of this field. */
  listOf?: string | undefined;
  fileName?: string | undefined;
}

const HEAD_BYTES = 1 << 16;
/** As many as a spreadsheet has. */
const MAX_COLUMNS = 16_384;
/** How far JSON is searched for its first bet. */
const MAX_SEARCH = 16 << 20;

export async function guessLayout(queue: ByteQueue, names: Vocabulary, expected: Expected): Promise<Layout> {
  const { from, inFolder, listOf } = expected;
  const bytes = await queue.head(HEAD_BYTES);
  const [head, isCut] = [decode(bytes), bytes.length === HEAD_BYTES];
  refuseDatabase(head, expected.fileName);
  refuseBinary(bytes, head);
  if (head.trim() === "" && !isCut) throw new ReadError("the file is empty", { isForeign: true });
  if (!from && /^\s*<[!?a-z]/i.test(head)) throw refusal("this is HTML or XML; export the bets as CSV or JSON", head);
  const lines = head.split("\n");
  const format = from ? FROM[from] : formatOf(lines, isCut, names);
  if (format === "csv") {
    const longer = isCut && mayCutHeader(lines) ? await queue.head(MAX_RECORD) : undefined;
    return tableIn(
      longer ? decode(longer).split("\n") : lines,
      longer?.length === MAX_RECORD,
      queue.line,
      names,
      expected,
    );
  }
  if (from || listOf || (format !== "json" && format !== "jsonl") || namesBets(head, names, inFolder))
    return { format };
  const more = isCut ? await queue.head(MAX_SEARCH) : bytes;
  // What lies further on is not known, and reading it shows whether there are records.
  if ((isCut && namesBets(decode(more), names, inFolder)) || (more.length === MAX_SEARCH && inFolder))
    return { format };
  const starter = starterForJson(await queue.head(HEAD_BYTES), names);
  if (!starter || isOurs(head)) throw refusal("this JSON holds no bets or hands", head);
  throw refusal(`the keys of this JSON are not understood: it has ${starter.found}`, head, starter);
}

const refusal = (message: string, head: string, starter?: Starter) =>
  new ReadError(message, {
    remedy: starter && { to: "map", starter: starter.mapping },
    isForeign: !looksLikeHistory(head),
    isOurs: isOurs(head),
  });

function namesBets(text: string, names: Vocabulary, inFolder: boolean | undefined): boolean {
  const steps = names.told.records?.map((path) => path.split(".")[0] as string);
  if (inFolder)
    return (
      !isMapping(text) &&
      hasKey(text, (key) => namesRound(key, names) || (steps ?? []).some((step) => isSameName(key, step)))
    );
  return steps !== undefined || names.mapped.length > 0 || hasKey(text, (key) => isEssential(key, names));
}

function formatOf(lines: string[], isCut: boolean, names: Vocabulary): FormatName {
  const first = (lines[0] as string).trim();
  const start = lines.slice(0, 100).join("\n");
  if (/^\s*\{\s*"ohh"/.test(start)) return "ohh";
  if (/^\s*\[\s*([{[\]]|$)/.test(start)) return "json";
  if (first.startsWith("{")) return isCut && lines.length === 1 ? "json" : jsonOrLines(lines);
  if (HAND_HEADER.test(first) && !/[,;\t]/.test(first) && !lines.some(isPhh)) return "text";
  const [format, isSign] = SIGNS.find(([, test]) => lines.some(test)) ?? [];
  if (!format || !isSign) return "csv";
  // A table can hold such a line too: in a quoted cell below its header, or as a row of stars in its title.
  const table = findHeader(lines, names, 2);
  const isTitle = format === "text" && (table?.known ?? 0) > 2 && !lines.some(hasButton);
  return table && (table.n < lines.findIndex(isSign) || isTitle) && !/^\s*[[{]/.test(lines[table.n] ?? "")
    ? "csv"
    : format;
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

function tableIn(
  lines: string[],
  isCut: boolean,
  before: number,
  names: Vocabulary,
  { from, inFolder, listOf }: Expected,
): Layout {
  const found = findHeader(lines, names, listOf || from || names.mapped.length > 0 ? 1 : 2);
  const understands = inFolder ? namesRound : isEssential;
  if (!found || !(from || listOf || found.header.some((name) => understands(name, names)))) {
    if (listOf) return { format: "list", field: listOf };
    const [head, starter] = [lines.join("\n"), starterForTable(lines, names)];
    if (starter) throw refusal(`the columns are not known: it has ${starter.found}`, head, starter);
    const { message, isForeign, isOurs } = refusal(
      "the format is not known (a table needs a header such as Server seed, Nonce, Result)",
      head,
    );
    throw new ReadError(message, { remedy: { to: "say-layout" }, isForeign, isOurs });
  }
  if (found.header.length > MAX_COLUMNS || (isCut && lines.length <= found.end)) {
    const limit = `${figure(MAX_COLUMNS)} columns or ${MAX_RECORD >> 20} MiB`;
    throw new ReadError(`the header is past the limit of ${limit}; export fewer columns`);
  }
  if (found.header.some((name) => /[0-9a-f]{32}/i.test(name)))
    throw new ReadError("the header runs on into a row; a line end is missing");
  const plan = attempt(() => guessColumns(placesInTable(found.header), names));
  if (plan instanceof Unverifiable) throw new ReadError(`the header ${plan.message}`, plan);
  const sums = plan.slots.filter(({ field }) => isMoney(field)).flatMap(({ places }) => places.flat());
  const cells =
    sums.length > 0 ? sampleRows(lines, found).flatMap((row) => sums.map(({ key }) => row[key as number])) : [];
  return { format: "csv", table: { ...layoutAround(found, lines, before, names), decimal: decimalMarkOf(cells) } };
}

const CALLED = { secret: /seed[^/\\]*$/i, commitment: /((?<!un)hash|commit)[^/\\]*$/i };

/**
 * Whether a file lists revealed seeds, or hashes without their seeds, and no bets or hands. A name that is not
 * understood might be a result's.
 */
export async function listsOnly(
  role: keyof typeof CALLED,
  queue: ByteQueue,
  fileName: string,
  names: Vocabulary,
): Promise<boolean> {
  const head = decode(await queue.head(HEAD_BYTES));
  const isCalledSo = CALLED[role].test(fileName);
  const lines = head.split("\n");
  const isJson = /^\s*[[{]/.test(head);
  const keys = isJson
    ? [...new Set(keysIn(head))]
    : formatOf(lines, false, names) === "csv"
      ? findHeader(lines, names, 1)?.header
      : [];
  if (!keys) return isCalledSo && lines.every((line) => /^(#.*|[\w-]{16,})?\s*$/.test(line)) && head.trim() !== "";
  const mappedTo = (key: string) => names.mapped.find(({ paths }) => paths.some((path) => isSameName(path, key)));
  const meanings = keys.map((key) => (names.isMapped(key) ? mappedTo(key) : names.meaningOf(key))?.field);
  const isOfBet = (key: string, n: number) =>
    givesCards(key) ||
    ["result", "setting", "wager"].includes(meanings[n]?.role ?? "") ||
    (names.isMapped(key) && !meanings[n]);
  const isKnown = (key: string, n: number) => meanings[n] !== undefined || /^(seeds?|)$/i.test(key);
  const has = (wanted: string) => meanings.some((field) => field?.role === wanted);
  return (
    has(role) &&
    (role === "secret" || !has("secret")) &&
    !keys.some(isOfBet) &&
    !isMapping(head) &&
    (isCalledSo || keys.every(isKnown))
  );
}
