// Bytes to records in two halves: `split` finds where records end, and `parsePiece` can then run on any thread.
import { concatBytes } from "@noble/hashes/utils.js";
import { detect, HEAD_BYTES, type ReadOptions } from "./detect.js";
import type { FieldNames } from "./field-names.js";
import {
  afterLastLine,
  countLines,
  decode,
  type Format,
  type FormatName,
  type Layout,
  lineEnd,
  MAX_DOCUMENT,
  MAX_RECORD,
  NEWLINE,
  type Piece,
  type Read,
  ReadError,
  type Sink,
} from "./format.js";
import { csv } from "./formats/csv.js";
import { json } from "./formats/json.js";
import { jsonl } from "./formats/jsonl.js";
import { list } from "./formats/list.js";
import { ohhFile } from "./hands/ohh-file.js";
import { phh } from "./hands/phh.js";
import { textHands } from "./hands/text.js";

const FORMATS: Record<FormatName, Format> = { jsonl, json, csv, text: textHands, ohh: ohhFile, phh, list };
/** V8 asks the system for new memory for every text over 128 KiB, which is slow. */
export const PIECE_BYTES = 120 << 10;

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A file or stream to read. */
export interface Input {
  name: string;
  /** It was met in a folder and not named, so it is skipped if it is no log or history. */
  optional?: boolean;
  chunks(): Chunks;
}

/**
 * Where pieces end depends on the bytes alone, not on how a pipe delivers them, since a hint can see to the end of its piece.
 * Throws a ReadError where the file cannot be read further, after yielding the whole records before that.
 */
export async function* split(
  chunks: Chunks,
  names: FieldNames,
  options: ReadOptions,
  size = PIECE_BYTES,
): AsyncGenerator<Piece> {
  let layout: Layout | undefined;
  let pending: Uint8Array[] = [];
  let length = 0;
  let wanted = Math.max(size, HEAD_BYTES + 1);
  let first = true;
  let skipping = false;

  // Always a copy, so that a piece owns its buffer and can be moved to another thread.
  const gathered = () => concatBytes(...pending);
  function take(bytes: Uint8Array, cut: number, last: boolean): Piece {
    const piece = { layout: layout as Layout, bytes: bytes.subarray(0, cut), first, last };
    pending = [bytes.slice(cut)];
    length = bytes.length - cut;
    first = false;
    return piece;
  }

  /** Adds bytes until `wanted` are pending, and returns the others. */
  function fill(chunk: Uint8Array): Uint8Array {
    const lineAt = skipping ? chunk.indexOf(NEWLINE) : 0;
    skipping = lineAt < 0;
    if (skipping) return chunk.subarray(chunk.length);
    const part = chunk.subarray(lineAt, lineAt + wanted - length);
    pending.push(part);
    length += part.length;
    return chunk.subarray(lineAt + part.length);
  }

  try {
    for await (const chunk of chunks) {
      for (let rest = fill(chunk); length === wanted; rest = fill(rest)) {
        const bytes = gathered();
        layout ??= detect(bytes, names, options);
        let cut = FORMATS[layout.format].cut(bytes, layout);
        if (cut === 0 && length > (layout.format === "json" ? MAX_DOCUMENT : 4 * MAX_RECORD)) {
          if (layout.format === "json")
            throw new ReadError(`one JSON object is larger than the limit of ${MAX_DOCUMENT >> 20} MiB`);
          // The parser refuses what is handed over here, and the rest of an endless line is passed over.
          skipping = !bytes.includes(lineEnd(bytes));
          cut = skipping ? length : afterLastLine(bytes);
        }
        if (cut > 0) yield take(bytes, cut, false);
        // Doubling keeps the search for the end of a long record linear.
        wanted = Math.min(Math.max(size, 2 * length), MAX_DOCUMENT + 1);
      }
    }
  } catch (error) {
    const bytes = gathered();
    if (error instanceof ReadError && !error.unknown && length > 0 && length <= MAX_DOCUMENT) {
      layout ??= detect(bytes, names, options);
      yield take(bytes, FORMATS[layout.format].cut(bytes, layout), false);
    }
    throw error;
  }
  const bytes = gathered();
  layout ??= detect(bytes, names, options);
  yield take(bytes, length, true);
}

/** Returns how many lines the piece ends, so that the next can be numbered. */
export function parsePiece(piece: Piece, names: FieldNames, sink: Sink): number {
  const content = decode(piece.bytes);
  FORMATS[piece.layout.format].parse(content, piece, names, sink);
  return countLines(content);
}

export interface Entry extends Read {
  line: number;
}

/** Both halves on one thread. */
export async function* readEntries(
  chunks: Chunks,
  names: FieldNames,
  options: ReadOptions = {},
  size = PIECE_BYTES,
): AsyncGenerator<Entry> {
  let base = 0;
  for await (const piece of split(chunks, names, options, size)) {
    const entries: Entry[] = [];
    let fault: string | undefined;
    base += parsePiece(piece, names, {
      record: (line, record, problem, revealed) => entries.push({ line: base + line, record, problem, revealed }),
      fault: (message) => {
        fault ??= message;
      },
    });
    yield* entries;
    if (fault) throw new ReadError(fault);
  }
}
