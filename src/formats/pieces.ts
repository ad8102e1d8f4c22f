// Cuts a stream of bytes into pieces of whole records, which any thread can then read.

import { MAX_RECORD } from "../core/json.js";
import { afterLastLine, countLines, NEWLINE, RETURN, ReadError, withoutFences } from "./lines.js";

/** A chunk's bytes are valid only until the next is asked for. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** V8 asks the system for new memory for every text over 128 KiB, which is slow. */
export const PIECE_BYTES = 120 << 10;
const LONGEST_LINE = 4 * MAX_RECORD;
/** The most that is held at once, while the end of one JSON object is awaited. */
export const MAX_DOCUMENT = 64 << 20;

/** A list or object that is open around a piece. */
export interface Opened {
  /** Its key in the object around it, or its index in the list. */
  at: string | number;
  /** For an object: its small members, and the first item of each other list, as JSON. */
  sketch?: string;
}

export interface Within {
  /** Outermost first. The piece holds items or members of the last. */
  opened: Opened[];
  /** How many came before in that list or object. */
  before: number;
  /** The piece lies past the part of its object that the sketch was made from. */
  isLate: boolean;
  /** Its last value is what is left of a truncated file. */
  isTruncated?: boolean;
  startsLine: boolean;
}

/** Some whole records of a file. `line` is the number of lines before them. */
export interface Cut {
  bytes: Uint8Array;
  line: number;
  /** In JSON: the lists and objects that are open around them. */
  within?: Within;
  isLast?: boolean;
}

/** The bytes of a stream that have not been cut off yet. What it shows never depends on how the stream delivers them. */
export class ByteQueue {
  /** How many lines have been taken. */
  line = 0;
  /** Why the stream broke off. The bytes before that can still be read. */
  failure: ReadError | undefined;
  /** Whether the file ends its lines with CR alone, as old Macs did. */
  private hasBareReturns = false;
  private buffer = new Uint8Array(0);
  private start = 0;
  private length = 0;
  private readonly source: AsyncGenerator<Uint8Array>;

  constructor(chunks: Chunks) {
    this.source = (async function* () {
      yield* chunks;
    })();
  }

  /** The next `count` bytes. There are fewer only at the end of the stream. */
  async peek(count: number): Promise<Uint8Array> {
    while (this.length < count) {
      const { value, done } = await this.source.next().catch((error: unknown) => {
        if (!(error instanceof ReadError)) throw error;
        this.failure = error;
        return { value: undefined, done: true } as const;
      });
      if (done) break;
      this.add(value);
    }
    const bytes = this.buffer.subarray(this.start, this.start + Math.min(count, this.length));
    if (this.hasBareReturns)
      for (let at = bytes.indexOf(RETURN); at >= 0; at = bytes.indexOf(RETURN, at)) bytes[at] = NEWLINE;
    return bytes;
  }

  /** The start of the file, after any blank lines. */
  async head(count: number): Promise<Uint8Array> {
    await this.dropBlankLines();
    const bytes = await this.peek(count);
    this.hasBareReturns ||= this.line === 0 && !bytes.includes(NEWLINE) && bytes.includes(RETURN) && !bytes.includes(0);
    return withoutFences(await this.peek(count));
  }

  /** A copy, so that a piece owns its bytes. */
  take(count: number): Cut {
    const cut = { bytes: this.buffer.slice(this.start, this.start + count), line: this.line };
    this.drop(count);
    return cut;
  }

  drop(count: number): void {
    this.line += countLines(this.buffer.subarray(this.start, this.start + count));
    this.start += count;
    this.length -= count;
  }

  async dropBlankLines(): Promise<void> {
    for (let size = 256; ; size = PIECE_BYTES) {
      const bytes = await this.peek(size);
      let at = 0;
      while (
        at < bytes.length &&
        (bytes[at] === NEWLINE || bytes[at] === 32 || bytes[at] === RETURN || bytes[at] === 9)
      )
        at++;
      const end = afterLastLine(bytes.subarray(0, at));
      if (end === 0) return;
      this.drop(end);
    }
  }

  async dropRestOfLine(): Promise<void> {
    for (let bytes = await this.peek(PIECE_BYTES); bytes.length > 0; bytes = await this.peek(PIECE_BYTES)) {
      const end = bytes.indexOf(NEWLINE);
      this.drop(end < 0 ? bytes.length : end);
      if (end >= 0) return;
    }
  }

  /** The bytes that are left, as a stream again. */
  async *rest(): AsyncGenerator<Uint8Array> {
    try {
      yield this.buffer.subarray(this.start, this.start + this.length);
      if (this.failure) throw this.failure;
      yield* this.source;
    } finally {
      await this.close();
    }
  }

  async close(): Promise<void> {
    await this.source.return(undefined);
  }

  private add(more: Uint8Array): void {
    const needed = this.length + more.length;
    if (this.start + needed > this.buffer.length) {
      // Memory that is never written costs nothing, so a large buffer is made at its full size and is not copied again.
      const room = needed > LONGEST_LINE ? Math.max(MAX_DOCUMENT + LONGEST_LINE, needed) : 2 * needed;
      const buffer =
        needed <= this.buffer.length && this.buffer.length <= 2 * room ? this.buffer : new Uint8Array(room);
      buffer.set(this.buffer.subarray(this.start, this.start + this.length));
      [this.buffer, this.start] = [buffer, 0];
    }
    this.buffer.set(more, this.start + this.length);
    this.length = needed;
  }
}

/** `endOfRecords` gives the offset just past the last record that is surely whole, or 0. */
export async function* cutLines(
  queue: ByteQueue,
  endOfRecords: (bytes: Uint8Array) => number,
  size: number,
): AsyncGenerator<Cut> {
  for (let wanted = size; ; ) {
    await queue.dropBlankLines();
    const bytes = await queue.peek(wanted);
    const isEnd = bytes.length < wanted;
    if (isEnd && !queue.failure) return yield { ...queue.take(bytes.length), isLast: true };
    // A record with no end in sight is handed over as it is, for the reader to refuse.
    const isEndless = wanted > LONGEST_LINE;
    const end = endOfRecords(bytes) || (isEndless ? afterLastLine(bytes) || bytes.length : 0);
    const endsInMidLine = end > 0 && bytes[end - 1] !== NEWLINE && isEndless;
    if (end > 0) yield queue.take(end);
    else if (isEnd) return;
    if (endsInMidLine) await queue.dropRestOfLine();
    // Doubling keeps the search for the end of a long record linear.
    wanted = end > 0 ? size : 2 * wanted;
  }
}
