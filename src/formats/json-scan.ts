// Finds where JSON values end without parsing them, so that a file need not be held whole and damage stays local.

import { MAX_NESTING, parseJson } from "../core/json.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { decode, NEWLINE } from "./lines.js";

export const [QUOTE, OPEN, CLOSE, OPEN_LIST, CLOSE_LIST] = [34, 123, 125, 91, 93];
export const [BACKSLASH, COMMA, COLON] = [92, 44, 58];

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
function endOfString(bytes: Uint8Array, start: number): number {
  for (let at = start + 1; at < bytes.length; at++) {
    const code = bytes[at];
    if (code === QUOTE) return at + 1;
    if (code === NEWLINE) return at;
    if (code === BACKSLASH) at++;
  }
  return bytes.length;
}

function endOfObject(bytes: Uint8Array, start: number): number {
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

function endOfList(bytes: Uint8Array, start: number): number {
  let depth = 0;
  for (let at = start; at !== UNFINISHED && at < bytes.length; ) {
    const code = bytes[at];
    if (code === OPEN_LIST) depth++;
    else if (code === CLOSE_LIST && --depth === 0) return at + 1;
    at = code === OPEN ? endOfObject(bytes, at) : code === QUOTE ? endOfString(bytes, at) : at + 1;
  }
  return UNFINISHED;
}

/** Text that is no list or object stops at a line's end or a bracket. In an object it also stops at a comma. */
function endOfText(bytes: Uint8Array, start: number, close: number): number {
  let at = start;
  const stops = (code: number | undefined) =>
    isContainer(code) || code === NEWLINE || code === close || (close === CLOSE && code === COMMA);
  do at = bytes[at] === QUOTE ? endOfString(bytes, at) : at + 1;
  while (at < bytes.length && !stops(bytes[at]));
  return at < bytes.length ? at : UNFINISHED;
}

/** The next offset that holds no white space, comma or byte order mark. Files that were joined may each have such a mark. */
export function skipGap(bytes: Uint8Array, from: number): number {
  let at = from;
  for (;;) {
    const code = bytes[at];
    if (code === 0xef && bytes[at + 1] === 0xbb) at += 3;
    else if ((code as number) <= 32 || code === COMMA) at++;
    else return Math.min(at, bytes.length);
  }
}

/** The item or member that starts here. `close` is the bracket that ends its list or object. */
export function spanAt(bytes: Uint8Array, key: number, close: number): Span {
  const afterKey = close === CLOSE && bytes[key] === QUOTE ? endOfString(bytes, key) : key;
  const colon = afterKey > key ? skipGap(bytes, afterKey) : key;
  const [keyEnd, start] = afterKey > key && bytes[colon] === COLON ? [afterKey, skipGap(bytes, colon + 1)] : [key, key];
  const code = bytes[start];
  const end =
    code === OPEN
      ? endOfObject(bytes, start)
      : code === OPEN_LIST
        ? endOfList(bytes, start)
        : endOfText(bytes, start, close);
  return { key, keyEnd, start, end };
}

/** The items or members from an offset up to their closing bracket. Only the last can be unfinished. */
export function spansFrom(bytes: Uint8Array, from: number, close: number): Span[] {
  const spans: Span[] = [];
  for (let at = skipGap(bytes, from); at < bytes.length && bytes[at] !== close; ) {
    const span = spanAt(bytes, at, close);
    spans.push(span);
    if (span.end === UNFINISHED) break;
    at = skipGap(bytes, span.end);
  }
  return spans;
}

/** The same up to the end of the bytes. In damaged JSON a bracket may close too early, and what follows must not be lost. */
export function allSpans(bytes: Uint8Array, from: number, close: number): Span[] {
  const spans: Span[] = [];
  for (let at = from; at < bytes.length; ) {
    const more = spansFrom(bytes, at, close);
    for (const span of more) spans.push(span);
    if (more.at(-1)?.end === UNFINISHED) break;
    at = skipGap(bytes, more.at(-1)?.end ?? at) + 1;
  }
  return spans;
}

/** The items of a list, or the members of an object. If that has an end, so has each of them. */
export function spansIn(bytes: Uint8Array, { start, end }: Pick<Span, "start" | "end">): Span[] {
  const spans = allSpans(
    end === UNFINISHED ? bytes : bytes.subarray(0, end),
    start + 1,
    bytes[start] === OPEN ? CLOSE : CLOSE_LIST,
  );
  const last = spans.at(-1);
  if (last?.end === UNFINISHED) last.end = end;
  return spans;
}

/** A member's key. One that cannot be read is empty. */
export function keyAt(bytes: Uint8Array, { key, keyEnd }: Span): string {
  const name = attempt(() => parseJson(decode(bytes.subarray(key, keyEnd))));
  return typeof name === "string" ? name : "";
}

/** As much of a damaged or unfinished value as can be read. It only tells where records are, and never becomes one. */
export function salvage(bytes: Uint8Array, span: Pick<Span, "start" | "end">, depth = 0): unknown {
  const whole =
    span.end === UNFINISHED ? undefined : attempt(() => parseJson(decode(bytes.subarray(span.start, span.end))));
  if (whole !== undefined && !(whole instanceof Unverifiable)) return whole;
  if (!isContainer(bytes[span.start]) || depth >= MAX_NESTING) return null;
  const parts = spansIn(bytes, span).map((part) => [keyAt(bytes, part), salvage(bytes, part, depth + 1)] as const);
  return bytes[span.start] === OPEN ? Object.fromEntries(parts) : parts.map(([, value]) => value);
}
