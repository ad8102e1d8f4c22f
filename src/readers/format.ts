// What every reader has in common. `cut` runs on the main thread and `parse` anywhere, so a layout is plain data.
import { attempt, DealproofError, Unverifiable } from "../core/reasons.js";
import { type DealRecord, merged } from "../core/record.js";
import type { FieldNames } from "./field-names.js";

export { MAX_DOCUMENT, MAX_NESTING, MAX_RECORD, refuseLarge, unreadable } from "./limits.js";

export const [NEWLINE, RETURN] = [10, 13];
/** V8 asks the system for new memory for every text over 128 KiB, which is slow. */
export const PIECE_BYTES = 120 << 10;

export type FormatName = "jsonl" | "json" | "csv" | "text" | "ohh" | "phh" | "list";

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
} as const satisfies Record<string, FormatName>;

/** What the start of a file says about the rest. */
export interface Layout {
  format: FormatName;
  /** JSON: the innermost list or object that is still open where the piece starts. */
  open?: Open | undefined;
  /** JSON: how far to look for fields that follow the records, if less than the limit. */
  lookAhead?: number | undefined;
  /** CSV: the separator, the header's cells, and how many lines to pass over to reach the first row. `above` are seeds that a title gives for all the rows. */
  table?: {
    delimiter: string;
    spaced: boolean;
    header: string[];
    skip: number;
    above?: [label: string, value: string][];
  };
  /** A list: the field that each line holds. */
  field?: string;
}

export interface Open {
  /** The JSON that opens it again. An object's has the members that its records share. */
  text: string;
  /** How many items of a list came before. */
  items: number;
  depth: number;
  outer: Open | undefined;
}

/** Where a piece ends, and the layout of the piece after it. */
export interface Cut {
  at: number;
  next: Layout;
}

/** Some whole records of a file. */
export interface Piece {
  layout: Layout;
  bytes: Uint8Array;
  first: boolean;
  last: boolean;
}

/** Where a reader puts what it finds. Lines count from 1 within the piece. */
export interface Sink {
  /** With a `problem`, the record holds only what could be read, and is unverified. A `path` tells apart the records of one line of JSON. */
  record(line: number, record: DealRecord, problem?: Unverifiable, revealed?: Read["revealed"], path?: string): void;
  /** The file cannot be read to its end. */
  fault(message: string): void;
}

export interface Format {
  /** The offset just past the last record that is surely whole, or 0. The bytes start at a record's start. */
  cut(bytes: Uint8Array, layout: Layout, names: FieldNames): number | Cut;
  /** Line ends in `text` are all `\n`. */
  parse(text: string, piece: Piece, names: FieldNames, sink: Sink): void;
}

/** A whole file cannot be read. `unknown` means that it is not a log or history at all. */
export class ReadError extends DealproofError {
  constructor(
    message: string,
    readonly unknown = false,
  ) {
    super("bad-input", message);
  }
}

/** Runs the reading of one record, so that its failure becomes that record's problem and stops no other. */
export function guard(sink: Sink, line: number, read: () => void): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof Unverifiable)) throw error;
    sink.record(line, {}, error);
  }
}

const decoder = new TextDecoder();

function withPlainLineEnds(bytes: Uint8Array): Uint8Array {
  const plain = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte !== RETURN) plain[length++] = byte;
    else if (bytes[at + 1] !== NEWLINE) plain[length++] = NEWLINE;
  }
  return plain.subarray(0, length);
}

/** Text with plain line ends, and without the code fence that a file copied from a chat may keep. */
export function decode(bytes: Uint8Array): string {
  const raw = decoder.decode(bytes);
  const text = raw.includes("\r") ? decoder.decode(withPlainLineEnds(bytes)) : raw;
  return text.includes("```") ? text.replace(/^```\w*$/gm, "") : text;
}

export function countLines(text: string, from = 0, to = text.length): number {
  let count = 0;
  for (let at = text.indexOf("\n", from); at >= 0 && at < to; at = text.indexOf("\n", at)) {
    for (; at < to && text.charCodeAt(at) === NEWLINE; at++) count++;
  }
  return count;
}

/** Each line that is not blank, with its number. */
export function eachLine(text: string, read: (row: string, line: number) => void): void {
  for (let at = 0, start = 0, line = 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 32) {
      const end = text.indexOf("\n", at);
      at = end < 0 ? text.length : end;
      const row = text.slice(start, at);
      if (code < 128 || row.trim() !== "") read(row, line);
    } else if (code !== NEWLINE) continue;
    start = at + 1;
    line++;
  }
}

/** The byte that ends lines here. A last lone CR may be half of a CRLF. */
export const lineEnd = (bytes: Uint8Array): number => (bytes.includes(NEWLINE) ? NEWLINE : RETURN);

export function afterLastLine(bytes: Uint8Array): number {
  const end = lineEnd(bytes);
  return bytes.lastIndexOf(end, end === NEWLINE ? -1 : -2) + 1;
}

/** The offset of the last whole line that starts a record, judged by it and by the next line that is not empty. */
export function beforeLastLine(bytes: Uint8Array, starts: (line: string, next: string) => boolean): number {
  const end = lineEnd(bytes);
  let next = "";
  for (let after = afterLastLine(bytes); after > 1; ) {
    while (after > 2 && bytes[after - 2] === end) after--;
    const start = bytes.lastIndexOf(end, after - 2) + 1;
    const line = decode(bytes.subarray(start, after)).replace("\n", "");
    if (starts(line, next)) return start;
    [after, next] = [start, line.trim() || next];
  }
  return 0;
}

/** Splits text into blocks of lines, each starting where `starts` says so. */
export function eachBlock(
  text: string,
  starts: (line: string, block: string[]) => boolean,
  read: (lines: string[], line: number) => void,
): void {
  let block: string[] = [];
  let first = 1;
  text.split("\n").forEach((line, n) => {
    if (block.length > 0 && starts(line, block)) {
      read(block, first);
      block = [];
    }
    if (block.length === 0) first = n + 1;
    if (block.length > 0 || line.trim() !== "") block.push(line);
  });
  if (block.length > 0) read(block, first);
}

/** One record as read, with the reason if it cannot be checked. */
export interface Read {
  record: DealRecord;
  problem?: Unverifiable | undefined;
  /** Seeds that the same export lists apart from its bets. They are joined like the rows of a seeds file. */
  revealed?: readonly DealRecord[] | undefined;
  /** The object that holds an operator's bet, if it lies deeper than `data`. It may state a seed under a usual name too. */
  inner?: unknown;
}

/** Reads the rest of a record, keeping what is already known of it if that fails. */
export function completing(known: DealRecord, rest: () => DealRecord): Read {
  const read = attempt(rest);
  return read instanceof Unverifiable ? { record: known, problem: read } : { record: merged(known, read) };
}
