// Telling a file's format from its start.
import { attempt, Unverifiable } from "../core/reasons.js";
import type { FieldNames } from "./field-names.js";
import { decode, type FormatName, FROM, type Layout, ReadError } from "./format.js";
import { findTable } from "./formats/csv.js";
import { HAND_HEADER } from "./hands/text-split.js";

export interface ReadOptions {
  from?: keyof typeof FROM | undefined;
  /** For a file that nobody named, met in a folder: it must show a sign of holding bets. */
  inFolder?: boolean;
  /** Takes a file of no other format as a list of this field. */
  listOf?: string;
}

export const HEAD_BYTES = 1 << 16;
const NOT_UTF8 = "this is UTF-16 or a binary file, such as a workbook; save it as UTF-8 text or CSV";

export function detect(bytes: Uint8Array, names: FieldNames, { from, inFolder, listOf }: ReadOptions): Layout {
  const head = decode(bytes.subarray(0, HEAD_BYTES));
  // In a folder a picture is only skipped, but a history in the wrong encoding must not be.
  if (head.includes("\0"))
    throw new ReadError(NOT_UTF8, !/seed|hand #|"ohh"|variant =/i.test(head.replaceAll("\0", "")));
  if (head.trim() === "" && bytes.length <= HEAD_BYTES) throw new ReadError("the file is empty", true);
  if (!from && /^\s*<[!?a-z]/i.test(head))
    throw new ReadError("this is HTML or XML; export the bets as CSV or JSON", true);
  const format = from ? FROM[from] : formatOf(head, bytes.length > HEAD_BYTES);
  if (format === "json" || format === "jsonl") {
    if (inFolder && !from && !mentionsBets(head, names)) throw new ReadError("this JSON holds no bets or hands", true);
    return { format, array: /^\s*\[/.test(head) };
  }
  if (format !== "csv") return { format };

  const table = findTable(head, names, listOf || from ? 1 : 2);
  if (table && (!inFolder || from || table.header.some((name) => isTelling(name, names)))) {
    if (table.header.some((name) => /[0-9a-f]{32}/i.test(name)))
      throw new ReadError("the header runs on into a row; a line end is missing");
    const plan = attempt(() => names.plan(table.header));
    if (plan instanceof Unverifiable) throw new ReadError(`the header ${plan.message}`);
    const absent = Object.entries(names.columns).find(([field]) => !plan.some((one) => one.field.name === field));
    if (absent && names.binding)
      throw new ReadError(
        `--column ${absent.join("=")}: the header has no such column, only ${table.header.join(", ")}`,
      );
    return { format, table };
  }
  if (listOf) return { format: "list", field: listOf };
  const advice = "a table needs a header such as serverSeed,nonce,result; see --column and --from";
  throw new ReadError(`the format is not known (${advice})`, true);
}

function formatOf(head: string, goesOn: boolean): FormatName {
  const lines = head.trimStart().split("\n");
  const first = (lines[0] as string).trim();
  if (/^\s*\{\s*"ohh"/.test(head)) return "ohh";
  if (/^\s*\[\s*([{\]]|$)/.test(head)) return "json";
  if (first.startsWith("{")) return /([[{]|[^}],)$/.test(first) || (goesOn && lines.length === 1) ? "json" : "jsonl";
  if (lines.some((line) => /^\s*["']?variant["']?\s*=/.test(line))) return "phh";
  if (lines.some((line) => line.startsWith("*** ") || /Seat #\d+ is the button\s*$/.test(line))) return "text";
  if (HAND_HEADER.test(first) && !/[,;\t]/.test(first)) return "text";
  if (lines.some((line) => /^\s*[[{]\s*$/.test(line) || line.startsWith("[{"))) return "json";
  return lines.some((line) => /^\s*\{\s*"/.test(line)) ? "jsonl" : "csv";
}

/** Names such as `id` and `scheme` also stand in reports, scheme files and much else. */
const isTelling = (name: string, names: FieldNames) =>
  names.knows(name) && !/^(id|scheme|game|rows|seeds?|hash|commitment|results|actions)$/i.test(name.trim());

const mentionsBets = (head: string, names: FieldNames) =>
  [...head.matchAll(/"([^"\\]{1,40})"\s*:/g)].some(
    ([, name = ""]) => /^(ohh|iid|betLog|bets)$/.test(name) || isTelling(name, names),
  );
