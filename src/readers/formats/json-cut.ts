// Cuts JSON into pieces. A list or object that is too large for a piece is left open, and the next piece reopens it.

import type { FieldNames } from "../field-names.js";
import { type Cut, decode, type Layout, NEWLINE, type Open, PIECE_BYTES } from "../format.js";
import { MAX_DOCUMENT, MAX_NESTING, MAX_RECORD } from "../limits.js";
import { isSameName } from "../paths.js";
import {
  CLOSE,
  CLOSE_LIST,
  endOfString,
  isContainer,
  OPEN,
  OPEN_LIST,
  QUOTE,
  Scanner,
  type Span,
  UNFINISHED,
} from "./json-scan.js";
import { isShared, keyOf } from "./json-shared.js";

const isLarge = ({ start, end }: Pick<Span, "start" | "end">, { length }: Uint8Array) =>
  (end === UNFINISHED ? length : end) - start > MAX_RECORD;

/** How far a field may stand after the records that need it. All that lies between is held in memory. */
export const lookAheadFor = (names: FieldNames): number => (names.options.records ? 24 << 20 : MAX_DOCUMENT);

export function cutJson(bytes: Uint8Array, layout: Layout, names: FieldNames): Cut {
  const scanner = new Scanner(bytes);
  let { open } = layout;
  let cut = { at: 0, open };
  let [keyStart, keyEnd] = [0, 0];
  const isInList = () => open?.text.endsWith("[") ?? true;
  const enter = (text: string): Open => ({ text, items: 0, depth: (open?.depth ?? 0) + 1, outer: open });
  function endItem(at: number): void {
    if (!isInList()) return;
    open &&= { ...open, items: open.items + 1 };
    cut = { at, open };
  }

  for (let at = 0; at < bytes.length && cut.at < PIECE_BYTES; ) {
    const code = bytes[at] as number;
    const mayEnter = (open?.depth ?? 0) < MAX_NESTING;
    if (code <= 32) {
      const end = scanner.skipGap(at);
      // A long run of empty lines must not be held whole.
      if (bytes[end - 1] === NEWLINE && isInList()) cut = { at: end, open };
      at = end;
    } else if (code === QUOTE) {
      [keyStart, keyEnd] = [at, endOfString(bytes, at)];
      at = keyEnd;
    } else if (code === (isInList() ? CLOSE_LIST : CLOSE)) {
      open = open?.outer;
      endItem(++at);
    } else if (code === OPEN_LIST && isInList() && mayEnter) {
      open = enter("[");
      at++;
    } else if (isContainer(code)) {
      const end = scanner.endOf(at);
      // An object's own fields may follow its records, so it is first read to its end, or as far as the limit allows.
      const waits =
        end === UNFINISHED && code !== OPEN_LIST && bytes.length <= (layout.lookAhead ?? lookAheadFor(names));
      const text = mayEnter && !waits ? reopening(scanner, at, end, names, isInList()) : undefined;
      if (text !== undefined) {
        const key = isInList() ? "" : `${decode(bytes.subarray(keyStart, keyEnd))}:`;
        cut = { at: at + 1, open: enter(key + text) };
      }
      if (text !== undefined || end === UNFINISHED) break;
      at = end;
      endItem(at);
    } else at++;
  }
  return { at: cut.at, next: { ...layout, open: cut.open } };
}

/** The text that reopens a list or object, if it must be left open. */
function reopening(
  scanner: Scanner,
  start: number,
  end: number,
  names: FieldNames,
  isItem: boolean,
): string | undefined {
  const { bytes } = scanner;
  if (!isLarge({ start, end }, bytes)) return undefined;
  if (bytes[start] === OPEN_LIST) return "[";
  const { spans } = scanner.members(start);
  const textOf = (from: number, to: number) => decode(bytes.subarray(from, to)).replaceAll("\n", " ");
  const keys = spans.map((span) => keyOf(textOf(span.key, span.keyEnd)));
  // A capture lists its seeds apart from its bets, and both are needed at once.
  if (end !== UNFINISHED && !names.options.records && keys.includes("bets") && keys.includes("seeds")) return undefined;
  // An item that is off the mapping's path stays whole, so that the walk can tell whether it holds bets.
  const isOnPath = names.options.records?.split(".").some((step) => keys.some((key) => isSameName(key, step))) ?? true;
  if (end !== UNFINISHED && isItem && !isOnPath) return undefined;
  if (!spans.some((span) => holdsLargeList(scanner, span, 1))) return undefined;
  const isKept = (span: Span, key = "") =>
    isShared(key, names) || (bytes[span.start] === OPEN && span.end - span.start < PIECE_BYTES / 8);
  const shared = spans.filter((span, n) => span.end !== UNFINISHED && !isLarge(span, bytes) && isKept(span, keys[n]));
  return `{${shared.map((span) => `${textOf(span.key, span.end)},`).join("")}`;
}

function holdsLargeList(scanner: Scanner, span: Span, depth: number): boolean {
  const code = scanner.bytes[span.start];
  if (!isContainer(code) || !isLarge(span, scanner.bytes) || depth > 4) return false;
  return code === OPEN_LIST || scanner.members(span.start).spans.some((one) => holdsLargeList(scanner, one, depth + 1));
}
