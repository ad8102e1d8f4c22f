// Gathers a file's bytes and cuts them into pieces that hold whole records.

import { detect, HEAD_BYTES, type ReadOptions } from "./detect.js";
import type { FieldNames } from "./field-names.js";
import {
  afterLastLine,
  type Format,
  type FormatName,
  type Layout,
  lineEnd,
  NEWLINE,
  type Piece,
  RETURN,
  ReadError,
} from "./format.js";
import { MAX_DOCUMENT, MAX_RECORD } from "./limits.js";

const LONGEST_LINE = 4 * MAX_RECORD;

/** Bytes that are added at the end and taken from the start. */
class Pending {
  private buffer = new Uint8Array(0);
  private start = 0;
  length = 0;

  get bytes(): Uint8Array {
    return this.buffer.subarray(this.start, this.start + this.length);
  }

  add(more: Uint8Array): void {
    const needed = this.length + more.length;
    if (this.start + needed > this.buffer.length || (this.buffer.length > 2 * LONGEST_LINE && needed < MAX_RECORD)) {
      // Memory that is never written costs nothing, so a large buffer is made at its full size and never copied again.
      const room = needed > LONGEST_LINE ? MAX_DOCUMENT + 1 : 2 * needed;
      const buffer = needed <= this.buffer.length && this.buffer.length <= room ? this.buffer : new Uint8Array(room);
      buffer.set(this.bytes);
      [this.buffer, this.start] = [buffer, 0];
    }
    this.buffer.set(more, this.start + this.length);
    this.length = needed;
  }

  /** Always a copy, so that a piece owns its buffer and can be moved to another thread. */
  take(count: number): Uint8Array {
    const taken = this.buffer.slice(this.start, this.start + count);
    this.start += count;
    this.length -= count;
    return taken;
  }
}

/** The end of the blank lines that the bytes start with. */
function afterBlankLines(bytes: Uint8Array): number {
  let at = 0;
  while (at < bytes.length && (bytes[at] === NEWLINE || bytes[at] === 32 || bytes[at] === RETURN || bytes[at] === 9))
    at++;
  return at > 1 ? afterLastLine(bytes.subarray(0, at)) : 0;
}

export class Splitter {
  private readonly pending = new Pending();
  private layout: Layout | undefined;
  private wanted: number;
  private first = true;
  /** Whether the rest of an endless line is being passed over. */
  private skipping = false;

  constructor(
    private readonly formats: Record<FormatName, Format>,
    private readonly names: FieldNames,
    private readonly options: ReadOptions,
    private readonly size: number,
  ) {
    this.wanted = Math.max(size, HEAD_BYTES + 1);
  }

  *add(chunk: Uint8Array): Generator<Piece> {
    const { pending } = this;
    for (let rest = this.fill(chunk); pending.length >= this.wanted; rest = this.fill(rest)) {
      const piece = this.next(true) ?? this.overLimit();
      // Doubling keeps the search for the end of a long record linear.
      const next = piece ? this.size : 2 * pending.length;
      this.wanted = Math.min(this.layout ? next : Math.max(next, HEAD_BYTES + 1), MAX_DOCUMENT + 1);
      if (piece) yield piece;
    }
  }

  *finish(): Generator<Piece> {
    while (this.pending.length > Math.max(this.size, HEAD_BYTES)) {
      const piece = this.next(false);
      if (!piece) break;
      yield piece;
    }
    this.layout ??= detect(this.pending.bytes, this.names, this.options, false) as Layout;
    yield this.take(this.pending.length, true);
  }

  /** The whole records that are pending when the file cannot be read further. */
  *breakOff(): Generator<Piece> {
    while (this.pending.length > 0 && this.pending.length <= MAX_DOCUMENT) {
      const piece = this.next(false);
      if (!piece) break;
      yield piece;
    }
  }

  /** Adds bytes until `wanted` are pending, and returns the others. */
  private fill(chunk: Uint8Array): Uint8Array {
    const lineAt = this.skipping ? chunk.indexOf(NEWLINE) : 0;
    this.skipping = lineAt < 0;
    if (this.skipping) return chunk.subarray(chunk.length);
    const part = chunk.subarray(lineAt, lineAt + Math.max(0, this.wanted - this.pending.length));
    if (part.length > 0) this.pending.add(part);
    return chunk.subarray(lineAt + part.length);
  }

  private next(goesOn: boolean): Piece | undefined {
    const { bytes } = this.pending;
    // Many blank lines go out as a piece of their own, so that they are counted and hide nothing that follows them.
    const blank = afterBlankLines(bytes);
    if (blank > HEAD_BYTES / 2)
      return { layout: { format: "list" }, bytes: this.pending.take(blank), first: false, last: false };
    this.layout ??= detect(bytes, this.names, this.options, goesOn);
    if (!this.layout) return undefined;
    const cut = this.formats[this.layout.format].cut(bytes, this.layout, this.names);
    const { at, next } = typeof cut === "number" ? { at: cut, next: this.layout } : cut;
    if (at === 0) return undefined;
    const piece = this.take(at, false);
    this.layout = next;
    return piece;
  }

  /** Hands over a record that has no end in sight, for the parser to refuse. */
  private overLimit(): Piece | undefined {
    const { bytes } = this.pending;
    if (!this.layout || bytes.length <= (this.layout.format === "json" ? MAX_DOCUMENT : LONGEST_LINE)) return undefined;
    if (this.layout.format === "json")
      throw new ReadError(
        `one JSON object is larger than the limit of ${MAX_DOCUMENT >> 20} MiB, and holds no long list of records`,
      );
    this.skipping = !bytes.includes(lineEnd(bytes));
    return this.take(this.skipping ? bytes.length : afterLastLine(bytes), false);
  }

  private take(count: number, last: boolean): Piece {
    const piece = { layout: this.layout as Layout, bytes: this.pending.take(count), first: this.first, last };
    this.first = false;
    return piece;
  }
}
