// Cuts JSON of any size into runs of whole items. A list or object that is too large for one piece is opened, and what
// stands around a piece goes with it as data.

import { MAX_NESTING, MAX_RECORD } from "../core/json.js";
import {
  CLOSE,
  CLOSE_LIST,
  isContainer,
  keyAt,
  OPEN,
  OPEN_LIST,
  type Span,
  skipGap,
  spanAt,
  spansFrom,
  UNFINISHED,
} from "./json-scan.js";
import { decode, NEWLINE, ReadError } from "./lines.js";
import { type ByteQueue, type Cut, MAX_DOCUMENT, type Opened } from "./pieces.js";

const SMALL_MEMBER = 16 << 10;
const SKETCH_BYTES = 64 << 10;

export class JsonCutter {
  private startsLine = true;

  /** `lookAhead` is how far a member may stand after the records that need it. All that lies between is held in memory. */
  constructor(
    private readonly queue: ByteQueue,
    private readonly size: number,
    private readonly lookAhead: number,
  ) {}

  /** Cuts the values up to the end of the innermost open list or object. `sketched` is how many members its sketch saw. */
  async *cut(opened: Opened[] = [], sketched = Number.POSITIVE_INFINITY): AsyncGenerator<Cut> {
    const { queue } = this;
    const close = opened.at(-1)?.sketch === undefined ? CLOSE_LIST : CLOSE;
    let before = 0;
    for (let wanted = this.size; ; ) {
      const bytes = await queue.peek(wanted);
      const isEnd = bytes.length < wanted;
      const { count, end, next } = this.wholeValues(
        bytes,
        close,
        before < sketched ? sketched - before : Number.POSITIVE_INFINITY,
        opened.length,
      );
      const within = { opened, before, isLate: before >= sketched, startsLine: this.startsLine };
      const isLarge = next !== undefined && this.mustOpen(bytes, next, opened.length);
      // What is left of a truncated file may still hold whole records.
      const isRest = next !== undefined && !isLarge && isEnd && next.end === UNFINISHED;
      if (count > 0 || isRest)
        yield { ...this.take(isRest ? bytes.length : end), within: { ...within, isTruncated: isRest } };
      else if (end > 0 || !next) this.take(end);
      before += count;
      if (isRest && (opened.length > 0 || isContainer(bytes[next.start]))) throw truncated();
      if (count > 0 && !isRest) wanted = this.size;
      else if (isRest || (!next && isEnd && bytes[end] !== close)) {
        if (opened.length > 0) throw truncated();
        return;
      } else if (!next && bytes[end] === close) {
        this.take(1);
        if (opened.length > 0) return;
      } else if (isLarge) {
        const at = close === CLOSE ? keyAt(bytes, next) : before;
        this.take(next.start - end);
        yield* this.open(opened, at);
        [before, wanted] = [before + 1, this.size];
      } else if (next && wanted > MAX_DOCUMENT) {
        throw new ReadError(
          `one JSON value is larger than the limit of ${MAX_DOCUMENT >> 20} MiB, and holds no long list of records`,
        );
      } else if (next) wanted *= 2;
    }
  }

  /** Up to `most` whole values at the start of the bytes. `end` is where the gap after them ends, and `next` follows it. */
  private wholeValues(
    bytes: Uint8Array,
    close: number,
    most: number,
    depth: number,
  ): { count: number; end: number; next?: Span } {
    let [count, end] = [0, skipGap(bytes, 0)];
    for (; end < bytes.length && bytes[end] !== close; count++) {
      const next = spanAt(bytes, end, close);
      if (count === most || next.end === UNFINISHED || this.mustOpen(bytes, next, depth)) return { count, end, next };
      end = skipGap(bytes, next.end);
    }
    return { count, end };
  }

  /** An object that could be one record is never opened. Nor is a list that could be a field of one. */
  private mustOpen(bytes: Uint8Array, { key, start, end }: Span, depth: number): boolean {
    const limit = bytes[start] === OPEN || key < start ? MAX_RECORD : depth === 0 ? 0 : this.size / 2;
    return (
      isContainer(bytes[start]) && depth < MAX_NESTING && (end === UNFINISHED ? bytes.length : end) - start > limit
    );
  }

  private async *open(around: Opened[], at: string | number): AsyncGenerator<Cut> {
    let bytes = await this.queue.peek(2 * MAX_RECORD);
    if (bytes[0] === OPEN_LIST) {
      this.take(1);
      return yield* this.cut([...around, { at }]);
    }
    // An object's own fields may follow its records, so it is first read to its end, or as far as the limit allows.
    let members = spansFrom(bytes, 1, CLOSE);
    const isUnfinished = () =>
      members.at(-1)?.end === UNFINISHED || skipGap(bytes, members.at(-1)?.end ?? 1) === bytes.length;
    if (isUnfinished()) {
      bytes = await this.queue.peek(this.lookAhead);
      members = spansFrom(bytes, 1, CLOSE);
    }
    const opened = [...around, { at, sketch: sketchOf(bytes, members) }];
    const sketched = isUnfinished() ? members.length - Number(members.at(-1)?.end === UNFINISHED) : undefined;
    // A piece with no bytes announces the object, which may be a record that is over the limit.
    const within = { opened, before: 0, isLate: false, startsLine: this.startsLine };
    yield { bytes: new Uint8Array(), line: this.take(1).line, within };
    yield* this.cut(opened, sketched);
  }

  private take(count: number): Cut {
    const cut = this.queue.take(count);
    const last = cut.bytes.findLastIndex((byte) => byte > 32 || byte === NEWLINE);
    if (last >= 0) this.startsLine = cut.bytes[last] === NEWLINE;
    return cut;
  }
}

export const truncated = (): ReadError =>
  new ReadError("the JSON stops before its end: the file is truncated, or a bracket or brace is missing");

/** Text and numbers come first, so that an object of very many members still keeps its own fields. */
function sketchOf(bytes: Uint8Array, members: Span[]): string {
  const textOf = (from: number, to: number) => decode(bytes.subarray(from, to));
  const isSmall = ({ start, end }: Span) => end !== UNFINISHED && end - start <= SMALL_MEMBER;
  const parts: string[] = [];
  let length = 0;
  for (const member of members.toSorted(
    (a, b) => Number(isContainer(bytes[a.start])) - Number(isContainer(bytes[b.start])),
  )) {
    const { key, keyEnd, start, end } = member;
    if (length > SKETCH_BYTES) break;
    if (!isSmall(member) && bytes[start] !== OPEN_LIST) continue;
    const first = isSmall(member)
      ? undefined
      : spanAt(bytes.subarray(0, start + SMALL_MEMBER), skipGap(bytes, start + 1), CLOSE_LIST);
    const item =
      first && first.end !== UNFINISHED && bytes[first.start] === OPEN ? textOf(first.start, first.end) : "0";
    parts.push(first ? `${textOf(key, keyEnd)}:[${item}]` : textOf(key, end));
    length += (parts.at(-1) as string).length;
  }
  return `{${parts.join()}}`;
}
