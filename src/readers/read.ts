// Bytes to records in two halves: `split` finds where records end, and `parsePiece` can then run on any thread.
import type { ReadOptions } from "./detect.js";
import type { FieldNames } from "./field-names.js";
import {
  countLines,
  decode,
  type Format,
  type FormatName,
  PIECE_BYTES,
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
import { Splitter } from "./splitter.js";

const FORMATS: Record<FormatName, Format> = { jsonl, json, csv, text: textHands, ohh: ohhFile, phh, list };

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A file or stream to read. */
export interface Input {
  name: string;
  /** It was met in a folder and not named, so it is skipped if it is no log or history. */
  optional?: boolean;
  /** `chunks` may be called again, which a pipe does not allow. */
  rereadable?: boolean | undefined;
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
  const splitter = new Splitter(FORMATS, names, options, size);
  try {
    for await (const chunk of chunks) yield* splitter.add(chunk);
  } catch (error) {
    if (error instanceof ReadError && !error.unknown) yield* splitter.breakOff();
    throw error;
  }
  yield* splitter.finish();
}

/** Returns how many lines the piece ends, so that the next can be numbered. */
export function parsePiece(piece: Piece, names: FieldNames, sink: Sink): number {
  const content = decode(piece.bytes);
  if (piece.last || /\S/.test(content)) FORMATS[piece.layout.format].parse(content, piece, names, sink);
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
