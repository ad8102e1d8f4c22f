// A piece of JSON, with the text before it that reopens what earlier pieces left open.

import { utf8ToBytes } from "@noble/hashes/utils.js";
import { attempt, Unverifiable } from "../../core/reasons.js";
import { NEWLINE, type Open } from "../format.js";
import { MAX_NESTING } from "../limits.js";
import { OPEN, OPEN_LIST, Scanner, type Span, UNFINISHED } from "./json-scan.js";
import { keyOf } from "./json-shared.js";
import { parseJson } from "./json-value.js";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

const outermostFirst = (open: Open | undefined): Open[] => (open ? [...outermostFirst(open.outer), open] : []);

export class JsonText extends Scanner {
  private readonly source: string;
  /** For each reopened list, by its offset: how many items earlier pieces held. */
  private readonly earlierItems = new Map<number, number>();
  private line = 1;
  private lineEnd: number;

  constructor(
    text: string,
    private readonly open: Open | undefined,
  ) {
    const levels = outermostFirst(open);
    const before = levels.map((level) => level.text).join("");
    super(utf8ToBytes(before + text), utf8ToBytes(before).length);
    this.source = before + text;
    this.lineEnd = this.bytes.indexOf(NEWLINE);
    let offset = 0;
    for (const level of levels) {
      offset += utf8ToBytes(level.text).length;
      this.earlierItems.set(offset - 1, level.items);
    }
  }

  slice(start: number, end: number): string {
    const isAscii = this.source.length === this.bytes.length;
    return isAscii ? this.source.slice(start, end) : decoder.decode(this.bytes.subarray(start, end));
  }

  /** The line of an offset. Offsets must come in rising order. */
  lineAt(offset: number): number {
    if (this.lineEnd < 0 || this.lineEnd >= offset) return this.line;
    for (let at = this.lineEnd; at < offset; at++) if (this.bytes[at] === NEWLINE) this.line++;
    this.lineEnd = this.bytes.indexOf(NEWLINE, offset);
    return this.line;
  }

  /** A piece is cut at the start of a line, after an item, or straight after the bracket before a list's first item. */
  startsLine(offset: number): boolean {
    let at = offset;
    while (at > this.resumed && this.bytes[at - 1] !== NEWLINE && (this.bytes[at - 1] as number) <= 32) at--;
    return at > this.resumed ? this.bytes[at - 1] === NEWLINE : this.open?.items !== 0;
  }

  itemsBefore(list: number): number {
    return this.earlierItems.get(list) ?? 0;
  }

  /** Whether a value started in an earlier piece and goes on in this one. */
  isReopened({ start, end }: Span): boolean {
    return start < this.resumed && (end === UNFINISHED || end > this.resumed);
  }

  namedMembers(start: number, end: number): (Span & { name: string })[] {
    const { spans } = this.upTo(end).members(start);
    return spans.map((span) => ({ ...span, name: keyOf(this.slice(span.key, span.keyEnd)) }));
  }

  /** As much of a damaged or unfinished value as can be read. It only tells where records are, and never becomes one. */
  salvage(start: number, end: number, depth = 0): unknown {
    const part = (span: Span) => {
      if (this.isReopened(span) || depth >= MAX_NESTING) return null;
      const value = span.end === UNFINISHED ? undefined : attempt(() => parseJson(this.slice(span.start, span.end)));
      return value === undefined || value instanceof Unverifiable
        ? this.salvage(span.start, span.end, depth + 1)
        : value;
    };
    if (this.bytes[start] === OPEN_LIST) return this.upTo(end).items(start).map(part);
    if (this.bytes[start] !== OPEN) return null;
    return Object.fromEntries(this.namedMembers(start, end).map((member) => [member.name, part(member)]));
  }

  private upTo(end: number): Scanner {
    return end === UNFINISHED ? this : new Scanner(this.bytes.subarray(0, end), this.resumed);
  }
}
