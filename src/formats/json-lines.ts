// Most lines of a log repeat the line before, except in a few values. Only those values are read again.

import { BACKSLASH, CLOSE, CLOSE_LIST, COLON, COMMA, OPEN_LIST, QUOTE } from "./json-scan.js";

const [SPACE, ZERO] = [32, 48];
/** A double holds any number of this many digits. */
const SAFE_DIGITS = 15;
const WORDS = new Map<string, unknown>(Object.entries({ true: true, false: false, null: null }));

/** A member of the last line. Its value starts `lead` bytes after `start`, past the comma, the key and the colon. */
interface Member {
  key: string;
  start: number;
  lead: number;
  end: number;
}

/**
 * Gives the same objects as JSON.parse, or declines. It knows only plain values: text without escapes, numbers that a
 * double does not respell, `true`, `false`, `null`, and lists of one or more of those.
 */
export class LikeLines {
  private readonly view: DataView;
  private members: Member[] = [];
  private values: Record<string, unknown> = {};
  /** The next byte to read. */
  private at = 0;

  /** `text` is what `bytes` decode to. */
  constructor(
    private readonly bytes: Uint8Array,
    private readonly text: string,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Takes a line that JSON.parse has read as an object with `count` keys. Says whether `read` may be tried on the next. */
  learn(lineStart: number, lineEnd: number, count: number): boolean {
    // Where a character has several bytes, a place in the bytes is not that place in the text.
    if (this.text.length !== this.bytes.length) return false;
    this.members = [];
    const entries: [string, unknown][] = [];
    for (this.at = lineStart; this.at === lineStart || this.bytes[this.at] === COMMA; ) {
      const start = this.at;
      const key = this.bytes[this.passMark()] === QUOTE ? this.readText() : undefined;
      if (key === undefined || this.bytes[this.at] !== COLON) return false;
      const lead = this.passMark() - start;
      const value = this.readValue();
      if (value === undefined) return false;
      entries.push([key, value]);
      this.members.push({ key, start, lead, end: this.at });
    }
    this.values = Object.fromEntries(entries);
    return this.endsAt(lineEnd) && entries.length === count;
  }

  /** The object on a line that differs from the last only in its values. Once it declines, it must learn anew. */
  read(lineStart: number, lineEnd: number): Record<string, unknown> | undefined {
    this.at = lineStart;
    // Up to this byte, the line is known to be as the last one was.
    let sameUntil = -1;
    for (const member of this.members) {
      const start = this.at;
      if (sameUntil < 0) sameUntil = start + this.countSame(member.start, start, lineEnd - start);
      if (sameUntil < start + member.lead) return undefined;
      this.at += member.end - member.start;
      // The byte after the value counts too, since 12 starts like 1. A list is always read again, so that none is shared.
      if (sameUntil <= this.at || this.bytes[start + member.lead] === OPEN_LIST) {
        this.at = start + member.lead;
        const value = this.readValue();
        if (value === undefined) return undefined;
        this.values[member.key] = value;
        sameUntil = -1;
      }
      member.start = start;
      member.end = this.at;
    }
    return this.endsAt(lineEnd) ? { ...this.values } : undefined;
  }

  private endsAt(lineEnd: number): boolean {
    return this.at === lineEnd - 1 && this.bytes[this.at] === CLOSE;
  }

  private countSame(one: number, other: number, most: number): number {
    const { view } = this;
    let same = 0;
    // Eight bytes at a time. Different bytes are the same double only as 0 and -0, and the last line has no zero byte.
    while (same + 8 <= most && view.getFloat64(one + same, true) === view.getFloat64(other + same, true)) same += 8;
    while (same < most && view.getUint8(one + same) === view.getUint8(other + same)) same++;
    return same;
  }

  /** Steps over a bracket, comma or colon, and the space that may follow it. */
  private passMark(): number {
    this.at += this.bytes[this.at + 1] === SPACE ? 2 : 1;
    return this.at;
  }

  private readValue(): unknown {
    if (this.bytes[this.at] !== OPEN_LIST) return this.readItem();
    const items = [];
    do {
      this.passMark();
      const item = this.readItem();
      if (item === undefined) return undefined;
      items.push(item);
    } while (this.bytes[this.at] === COMMA);
    return this.bytes[this.at++] === CLOSE_LIST ? items : undefined;
  }

  private readItem(): unknown {
    const { bytes, at: start } = this;
    if (bytes[start] === QUOTE) return this.readText();
    let [end, number] = [start, 0];
    for (let code = bytes[end] ?? 0; code > SPACE && code !== COMMA && code !== CLOSE_LIST && code !== CLOSE; ) {
      number = code >= ZERO && code <= ZERO + 9 ? 10 * number + code - ZERO : Number.NaN;
      code = bytes[++end] ?? 0;
    }
    this.at = end;
    if (end === start || end - start > SAFE_DIGITS) return undefined;
    if (number >= 0 && (bytes[start] !== ZERO || end === start + 1)) return number;
    const word = this.text.slice(start, end);
    return Number.isFinite(Number(word)) && String(Number(word)) === word ? Number(word) : WORDS.get(word);
  }

  private readText(): string | undefined {
    const { bytes } = this;
    const start = this.at + 1;
    let end = start;
    for (let code = bytes[end] ?? 0; code !== QUOTE; code = bytes[++end] ?? 0)
      if (code < SPACE || code === BACKSLASH) return undefined;
    this.at = end + 1;
    return this.text.slice(start, end);
  }
}
