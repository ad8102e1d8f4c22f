// A JSON array, or objects one after another, taken item by item so that its size does not matter.
import { countLines, type Format, unreadable } from "../format.js";
import { readJsonItem } from "./json-item.js";

const [QUOTE, BACKSLASH, OPEN, CLOSE, OPEN_LIST, CLOSE_LIST, COLON, NEWLINE] = [...'"\\{}[]:\n'].map((sign) =>
  sign.charCodeAt(0),
);

/** Finds each outermost `{…}`. Returns where an unfinished one starts, or −1. */
function scan(length: number, code: (at: number) => number, found: (start: number, end: number) => void): number {
  let depth = 0;
  let lists = 0;
  let start = -1;
  let previous = 0;
  let startsLine = false;
  for (let at = 0; at < length; at++) {
    const here = code(at);
    if (here === NEWLINE) startsLine = true;
    if (here <= 32) continue;
    if (here === QUOTE) {
      // A string cannot span lines, so a lost quote spoils one line only.
      for (at++; at < length && code(at) !== QUOTE && code(at) !== NEWLINE; at++) if (code(at) === BACKSLASH) at++;
    } else if (here === OPEN) {
      // An object that starts a line, and is neither a value nor in a list, is the next record, after one that was never closed.
      const strays = depth > 0 && startsLine && lists <= 0 && previous !== COLON;
      if (strays) found(start, at);
      if (strays || depth === 0) [start, depth, lists] = [at, 0, 0];
      depth++;
    } else if (here === CLOSE && depth > 0 && --depth === 0) found(start, at + 1);
    else if (here === OPEN_LIST) lists++;
    else if (here === CLOSE_LIST) lists--;
    previous = here;
    startsLine = code(at) === NEWLINE;
  }
  return depth > 0 ? start : -1;
}

export const json: Format = {
  cut(bytes) {
    let cut = 0;
    scan(
      bytes.length,
      (at) => bytes[at] as number,
      (_start, end) => {
        cut = end;
      },
    );
    return cut;
  },
  parse(text, { layout, last }, names, sink) {
    let line = 1;
    let counted = 0;
    let lineEnd = text.indexOf("\n");
    const lineAt = (at: number) => {
      if (lineEnd >= 0 && at > lineEnd) {
        line += countLines(text, counted, at);
        counted = at;
        lineEnd = text.indexOf("\n", at);
      }
      return line;
    };
    let done = 0;
    const passOver = (to: number) => {
      for (const other of text.slice(done, to).matchAll(/[^\s,[\]][^\n]*/g)) {
        sink.record(lineAt(done + other.index), {}, unreadable("a record must be a JSON object"));
      }
    };
    const unfinished = scan(
      text.length,
      (at) => text.charCodeAt(at),
      (start, end) => {
        passOver(start);
        readJsonItem(text.slice(start, end), lineAt(start), names, sink);
        done = end;
      },
    );
    passOver(unfinished < 0 ? text.length : unfinished);
    if (unfinished >= 0)
      sink.fault("the JSON stops in the middle of a record: the file is truncated, or a brace is missing");
    else if (last && layout.array && !text.includes("]", done))
      sink.fault("the JSON array is not closed: the file is truncated");
  },
};
