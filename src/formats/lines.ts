// Text as lines, and the error for a file that cannot be read.

import { DealproofError, type Remedy } from "../core/problem.js";

export const [NEWLINE, RETURN] = [10, 13];

/** A whole file cannot be read. `isForeign` means that it shows no sign of bets, and `isOurs` that dealproof wrote it. */
export class ReadError extends DealproofError {
  readonly isForeign: boolean;
  readonly isOurs: boolean;

  constructor(
    message: string,
    {
      remedy,
      isForeign = false,
      isOurs = false,
    }: { remedy?: Remedy | undefined; isForeign?: boolean; isOurs?: boolean } = {},
  ) {
    super("bad-input", message, remedy);
    [this.isForeign, this.isOurs] = [isForeign, isOurs];
  }
}

const decoder = new TextDecoder();
export const decode = (bytes: Uint8Array): string => decoder.decode(bytes);

const BACKTICK = 96;

/** A file that was copied from a chat may keep its code fence. Such a line is blanked, in place. */
export function withoutFences(bytes: Uint8Array): Uint8Array {
  for (let at = bytes.indexOf(BACKTICK); at >= 0; at = bytes.indexOf(BACKTICK, at + 1)) {
    const fence =
      (at === 0 || bytes[at - 1] === NEWLINE) && /^```\w*(?=\r?\n|$)/.exec(decode(bytes.subarray(at, at + 20)));
    if (fence) bytes.fill(32, at, at + fence[0].length);
  }
  return bytes;
}

export function countLines(bytes: Uint8Array, from = 0, to = bytes.length): number {
  let count = 0;
  for (let at = bytes.indexOf(NEWLINE, from); at >= 0 && at < to; at = bytes.indexOf(NEWLINE, at)) {
    for (; at < to && bytes[at] === NEWLINE; at++) count++;
  }
  return count;
}

/** Where each line that is not blank starts and ends, without its line end, and its number from 1. */
export function eachLine(text: string, read: (start: number, end: number, line: number) => void): void {
  for (let at = 0, start = 0, line = 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 32) {
      const end = text.indexOf("\n", at);
      at = end < 0 ? text.length : end;
      if (code < 128 || text.slice(start, at).trim() !== "")
        read(start, text.charCodeAt(at - 1) === RETURN ? at - 1 : at, line);
    } else if (code !== NEWLINE) continue;
    start = at + 1;
    line++;
  }
}

export const afterLastLine = (bytes: Uint8Array): number => bytes.lastIndexOf(NEWLINE) + 1;

/** The offset of the last whole line that starts a record, judged by it and by the next line that is not empty. */
export function beforeLastLine(bytes: Uint8Array, starts: (line: string, next: string) => boolean): number {
  let next = "";
  for (let after = afterLastLine(bytes); after > 1; ) {
    while (after > 2 && bytes[after - 2] === NEWLINE) after--;
    const start = bytes.lastIndexOf(NEWLINE, after - 2) + 1;
    const line = decode(bytes.subarray(start, after)).trimEnd();
    if (starts(line, next)) return start;
    [after, next] = [start, line.trim() || next];
  }
  return 0;
}
