// Finds where JSON values end without parsing them, so that a file need not be held whole and damage stays local.
import { NEWLINE } from "../format.js";

export const [QUOTE, BACKSLASH, COMMA, COLON] = [34, 92, 44, 58];
export const [OPEN, CLOSE, OPEN_LIST, CLOSE_LIST] = [123, 125, 91, 93];

/** The end of a value that the bytes do not finish. */
export const UNFINISHED = -1;

/** An item of a list, or a member of an object. Text that is neither counts as one too, so that none is lost. */
export interface Span {
  /** Where a member's key starts, and where it ends. Without a key both are the value's start. */
  key: number;
  keyEnd: number;
  start: number;
  end: number;
}

export const isContainer = (code: number | undefined): boolean => code === OPEN || code === OPEN_LIST;

/** The offset just past a string. A string cannot span lines, so a lost quote spoils one line only. */
export function endOfString(bytes: Uint8Array, start: number): number {
  for (let at = start + 1; at < bytes.length; at++) {
    const code = bytes[at];
    if (code === QUOTE) return at + 1;
    if (code === NEWLINE) return at;
    if (code === BACKSLASH) at++;
  }
  return bytes.length;
}

export function endOfObject(bytes: Uint8Array, start: number): number {
  let depth = 0;
  let lists = 0;
  let previous = 0;
  let startsLine = false;
  for (let at = start; at < bytes.length; at++) {
    const code = bytes[at] as number;
    if (code <= 32) {
      startsLine ||= code === NEWLINE;
      continue;
    }
    if (code === QUOTE) at = endOfString(bytes, at) - 1;
    else if (code === OPEN) {
      // An object that starts a line, and is neither a value nor in a list, is the next record. This one was never closed.
      if (depth > 0 && startsLine && lists <= 0 && previous !== COLON) return at;
      depth++;
    } else if (code === CLOSE && --depth === 0) return at + 1;
    else if (code === OPEN_LIST) lists++;
    else if (code === CLOSE_LIST) lists--;
    previous = code;
    startsLine = false;
  }
  return UNFINISHED;
}

/** The end of the last whole object, where objects stand one after another. */
export function afterLastObject(bytes: Uint8Array): number {
  let last = 0;
  for (let start = bytes.indexOf(OPEN); start >= 0; start = bytes.indexOf(OPEN, last)) {
    const end = endOfObject(bytes, start);
    if (end === UNFINISHED) break;
    last = end;
  }
  return last;
}

export class Scanner {
  /** The bytes before `resumed` only reopen the lists and objects that an earlier piece left open. */
  constructor(
    readonly bytes: Uint8Array,
    readonly resumed = 0,
  ) {}

  /** The end of the list or object that starts here. */
  endOf(start: number): number {
    const { bytes } = this;
    if (bytes[start] === OPEN) return start < this.resumed ? this.members(start).end : endOfObject(bytes, start);
    let depth = 0;
    for (let at = start; at !== UNFINISHED && at < bytes.length; ) {
      const code = bytes[at];
      if (code === OPEN_LIST) depth++;
      else if (code === CLOSE_LIST && --depth === 0) return at + 1;
      at = code === OPEN ? this.endOf(at) : code === QUOTE ? endOfString(bytes, at) : at + 1;
    }
    return UNFINISHED;
  }

  /** The next offset that holds neither white space nor a comma. */
  skipGap(from: number): number {
    const { bytes } = this;
    let at = from;
    while (at < bytes.length && ((bytes[at] as number) <= 32 || bytes[at] === COMMA)) at++;
    return at;
  }

  /** The end of text that is no list or object. It stops at a line's end, at a bracket, or at `separator`. */
  endOfText(start: number, separator = NEWLINE, close = CLOSE_LIST): number {
    const { bytes } = this;
    let at = start;
    do at = bytes[at] === QUOTE ? endOfString(bytes, at) : at + 1;
    while (at < bytes.length && !isContainer(bytes[at]) && ![NEWLINE, separator, close].includes(bytes[at] as number));
    return at;
  }

  /** The members of the object that starts here, and its end. */
  members(start: number): { spans: Span[]; end: number } {
    const { bytes } = this;
    const spans: Span[] = [];
    for (let key = this.skipGap(start + 1); key < bytes.length; ) {
      if (bytes[key] === CLOSE) return { spans, end: key + 1 };
      const span = this.member(key);
      spans.push(span);
      if (span.end === UNFINISHED) break;
      key = this.skipGap(span.end);
    }
    return { spans, end: UNFINISHED };
  }

  private member(key: number): Span {
    const { bytes } = this;
    const afterKey = bytes[key] === QUOTE ? endOfString(bytes, key) : key;
    const colon = this.skipGap(afterKey);
    const [keyEnd, start] = afterKey > key && bytes[colon] === COLON ? [afterKey, this.skipGap(colon + 1)] : [key, key];
    if (isContainer(bytes[start])) return { key, keyEnd, start, end: this.endOf(start) };
    const end = this.endOfText(start, COMMA, CLOSE);
    return { key, keyEnd, start, end: end < bytes.length ? end : UNFINISHED };
  }

  /** The items of the list that starts here. */
  items(start: number): Span[] {
    const spans: Span[] = [];
    for (let at = this.skipGap(start + 1); at < this.bytes.length && this.bytes[at] !== CLOSE_LIST; ) {
      const end = isContainer(this.bytes[at]) ? this.endOf(at) : this.endOfText(at);
      spans.push({ key: at, keyEnd: at, start: at, end });
      if (end === UNFINISHED) break;
      at = this.skipGap(end);
    }
    return spans;
  }
}
