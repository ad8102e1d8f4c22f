// Finds the records in a piece of JSON, at any depth. Each has its own line, and a damaged one spoils no other.

import type { Read } from "../core/bet.js";
import { toBytes } from "../core/encodings.js";
import { bearsOnDeal } from "../core/fields.js";
import { MAX_NESTING, parseJson, parseKeepingDigits, refuseLarge, tooDeep, unreadable } from "../core/json.js";
import { attempt, quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, isObject } from "../core/record.js";
import {
  allSpans,
  CLOSE,
  CLOSE_LIST,
  isContainer,
  keyAt,
  OPEN,
  OPEN_LIST,
  type Span,
  salvage,
  spansIn,
  UNFINISHED,
} from "../formats/json-scan.js";
import { NEWLINE, ReadError } from "../formats/lines.js";
import { MAX_DOCUMENT, type Within } from "../formats/pieces.js";
import { holdsProof, placesInObject } from "../guess/columns.js";
import { offPath, type RecordFinder, type Route } from "../guess/records.js";
import type { Vocabulary } from "../schemes/vocabulary.js";
import { type Around, NOTHING_AROUND, type ObjectReader } from "./objects.js";

/** Where a walk stands. `steps` are the keys that lead here, and `path` also has the index in each list. */
interface Level {
  around: Around;
  steps: readonly string[];
  path: string;
  depth: number;
  /** The walk has left the user's path, and only looks for bets that would otherwise go unread. */
  isStray: boolean;
}

export interface JsonReaders {
  names: Vocabulary;
  finder: RecordFinder;
  objects: ObjectReader;
}

/** Lines count from 1 within the bytes. A `path` tells apart the records that share a line. */
export interface JsonSink {
  record(line: number, read: Read, path: string | undefined, steps: readonly string[] | undefined): void;
  /** Told the keys of each object that holds records, or was expected to. */
  passed(steps: readonly string[], object: DealRecord): void;
}

const TOP: Level = { around: NOTHING_AROUND, steps: [], path: "", depth: 0, isStray: false };
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class JsonWalk {
  private readonly text: string;
  private line = 1;
  private counted = 0;
  private startsLine = true;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly readers: JsonReaders,
    private readonly sink: JsonSink,
  ) {
    this.text = decoder.decode(bytes);
  }

  /** Reads values that stand on their own. Returns whether the last one is finished. */
  whole(): boolean {
    const spans = allSpans(this.bytes, 0, CLOSE_LIST);
    this.items(spans, TOP, undefined, undefined);
    const last = spans.at(-1);
    return last?.end !== UNFINISHED || !isContainer(this.bytes[last.start]);
  }

  /** Reads a run of items or members. The objects around it are walked as if they held only this run. */
  piece({ opened, before, isLate, isTruncated, startsLine }: Within): void {
    const { bytes } = this;
    this.startsLine = startsLine;

    const inObject = opened.at(-1)?.sketch !== undefined;
    const spans = allSpans(bytes, 0, inObject ? CLOSE : CLOSE_LIST);
    // A damaged value ends where the next starts, and that may be where the piece ends.
    const last = spans.at(-1);
    if (last?.end === UNFINISHED && !isTruncated) last.end = bytes.length;
    if (opened.length === 0) {
      this.items(spans, TOP, undefined, undefined);
      return;
    }
    const isOpening = inObject && bytes.length === 0;
    const parsed = spans.map((span) => this.parse(span));
    const values = parsed.map((value, n) => (isWhole(value) ? value : salvage(bytes, spans[n] as Span)));
    const sketches = opened.map(({ sketch }) =>
      sketch === undefined ? undefined : attempt(() => parseKeepingDigits(sketch) as DealRecord),
    );
    const shapes = opened.map(
      ({ sketch = "" }, n) =>
        (sketches[n] instanceof Unverifiable ? salvageText(sketch) : sketches[n]) as DealRecord | undefined,
    );
    const members = inObject ? Object.fromEntries(spans.map((span, n) => [keyAt(bytes, span), values[n]])) : {};
    const holding: unknown[] = [];
    for (let n = opened.length - 1; n >= 0; n--) {
      const [own, key, inner] = [shapes[n], opened[n + 1]?.at as string, holding[n + 1]];
      if (inner === undefined) holding[n] = own ? { ...own, ...members } : values;
      // The sketch's first item of a list stays, so that every piece of that list is treated alike.
      else
        holding[n] = own ? { ...own, [key]: Array.isArray(inner) ? [own[key] ?? [], inner].flat() : inner } : [inner];
    }

    let level = TOP;
    for (const [n, { at }] of opened.entries()) {
      const [object, isLast] = [holding[n], n === opened.length - 1];
      level = { ...level, path: n > 0 && typeof at === "number" ? `${level.path}[${at}]` : level.path, depth: n + 1 };
      if (!isObject(object)) continue;
      const here = level;
      const entered = attempt(() => {
        const route = this.readers.finder.route(object, here.steps, here.isStray);
        // A large object may hold its records further on, unless it is plainly one record itself.
        if (route.isRecord && isLast && isOpening && this.readers.finder.isWholeBet(object))
          refuseLarge(Number.POSITIVE_INFINITY);
        if (sketches[n] instanceof Unverifiable) throw sketches[n];
        const own = isLast && !isOpening ? members : isLast ? object : {};
        return { route, around: this.share(0, object, own, route, here) };
      });
      if (entered instanceof Unverifiable) {
        if (isLast && isOpening) this.refuse(0, level, entered);
        return;
      }
      const inside = { ...level, around: entered.around };
      if (isLast && isLate) this.refuseLate(members, entered.route);
      if (isLast) this.members(spans, entered.route, inside, undefined);
      const next = !isLast && levelUnder(opened[n + 1]?.at as string, entered.route, inside);
      if (!next) return;
      level = next;
    }
    this.items(
      spans,
      level,
      parsed.filter((_, n) => isContainer(bytes[(spans[n] as Span).start])),
      before,
    );
  }

  /** `known` are the parsed values of the lists and objects among the spans. Without `first`, they stand in no list. */
  private items(spans: Span[], level: Level, known: unknown[] | undefined, first: number | undefined): void {
    let count = 0;
    for (const [n, span] of spans.entries()) {
      const value = isContainer(this.bytes[span.start]) ? known?.[count++] : undefined;
      const path = first === undefined ? level.path : `${level.path}[${first + n}]`;
      this.value(
        span,
        { around: level.around, steps: level.steps, path, depth: level.depth + 1, isStray: level.isStray },
        value,
      );
    }
  }

  private members(spans: Span[], route: Route, level: Level, known: DealRecord | undefined): void {
    for (const span of spans) {
      const key = keyAt(this.bytes, span);
      const inner = levelUnder(key, route, level);
      if (inner && this.slice(span.start, span.start + 4) !== "null") this.value(span, inner, known?.[key]);
    }
  }

  private value(span: Span, level: Level, known: unknown): void {
    const code = this.bytes[span.start];
    const problem = attempt(() => {
      if (level.depth > MAX_NESTING) throw tooDeep();
      if (code === OPEN) this.object(span, level, known ?? this.parse(span));
      else if (code === OPEN_LIST) {
        const items = Array.isArray(known)
          ? known.filter((item) => typeof item === "object" && item !== null)
          : undefined;
        this.items(spansIn(this.bytes, span), level, items, 0);
      } else if (!level.isStray) throw unreadable("a record must be a JSON object");
    });
    if (problem) this.refuse(span.start, level, problem);
  }

  private object(span: Span, level: Level, parsed: unknown): void {
    const { finder, objects } = this.readers;
    const object = (isWhole(parsed) ? parsed : salvage(this.bytes, span)) as DealRecord;
    const route = finder.route(object, level.steps, level.isStray);
    if (route.isRecord && span.end !== UNFINISHED) {
      const read = level.isStray
        ? offPath()
        : parsed instanceof Unverifiable
          ? parsed
          : attempt(() => objects.read(object, this.slice(span.start, span.end), level.around));
      this.put(span.start, level, read instanceof Unverifiable ? { record: {}, problem: read } : read, !level.isStray);
    }
    if (route.isRecord && route.stray.length === 0) return;
    const spans = spansIn(this.bytes, span);
    const own = spans.filter(
      (one) =>
        one.end !== UNFINISHED &&
        (!levelUnder(keyAt(this.bytes, one), route, level) ||
          (this.bytes[one.start] === OPEN && holdsProof(keyAt(this.bytes, one)))),
    );
    const shared = parseKeepingDigits(`{${own.map(({ key, end }) => this.slice(key, end)).join()}}`) as DealRecord;
    const around = this.share(span.start, shared, route.isRecord ? {} : shared, route, level);
    this.members(spans, route, { ...level, around }, isWhole(parsed) ? object : undefined);
  }

  /** What an object's records have around them. Bets that are quoted in `searched` are reported, since no walk reads them. */
  private share(start: number, object: DealRecord, searched: DealRecord, route: Route, level: Level): Around {
    const { finder, objects } = this.readers;
    const quoted = finder.keyOfQuotedBets(finder.sharedBy(searched, route));
    if (quoted !== undefined)
      this.refuse(
        start,
        level,
        unreadable(`${quote(quoted)} holds bets as JSON inside text; export them as a list of objects`),
      );
    this.sink.passed(level.steps, object);
    return objects.within(finder.sharedBy(object, route), level.around);
  }

  /** The records of earlier pieces were checked without a field that comes only now. A label cannot change a verdict. */
  private refuseLate(members: DealRecord, route: Route): void {
    const { names, finder } = this.readers;
    const late = placesInObject(finder.sharedBy(members, route), names, 1).find(({ path }) => {
      const field = names.meaningOf(path)?.field;
      return names.isMapped(path) || !field || bearsOnDeal(field) || field.name === "scheme";
    });
    if (late)
      throw new ReadError(
        `${quote(late.path)} follows more than ${lookAheadFor(names) >> 20} MiB of records that need it; export it before them`,
      );
  }

  private parse({ start, end }: Span): unknown {
    return end === UNFINISHED ? undefined : attempt(() => parseJson(this.slice(start, end)));
  }

  private slice(start: number, end: number): string {
    return this.text.length === this.bytes.length
      ? this.text.slice(start, end)
      : decoder.decode(this.bytes.subarray(start, end));
  }

  private refuse(start: number, level: Level, problem: Unverifiable): void {
    this.put(start, level, { record: {}, problem }, false);
  }

  /** Offsets must come in rising order. */
  private put(start: number, { path, steps }: Level, read: Read, isOnPath: boolean): void {
    const { bytes } = this;
    for (; this.counted < start; this.counted++) if (bytes[this.counted] === NEWLINE) this.line++;
    let before = start;
    while (before > 0 && bytes[before - 1] !== NEWLINE && (bytes[before - 1] as number) <= 32) before--;
    const startsLine = before > 0 ? bytes[before - 1] === NEWLINE : this.startsLine;
    this.sink.record(
      this.line,
      read,
      startsLine || path === "" ? undefined : path.slice(Number(path[0] === ".")),
      isOnPath ? steps : undefined,
    );
  }
}

const isWhole = (parsed: unknown) => parsed !== undefined && !(parsed instanceof Unverifiable);
const salvageText = (text: string) => salvage(toBytes(text), { start: 0, end: UNFINISHED });

function levelUnder(key: string, { inner, stray }: Route, level: Level): Level | undefined {
  const isStray = stray.includes(key);
  if (!isStray && !inner.includes(key)) return undefined;
  return {
    around: level.around,
    steps: [...level.steps, key],
    path: `${level.path}.${key}`,
    depth: level.depth + 1,
    isStray,
  };
}

/** How far a field may stand after the records that need it. A dump with a mapping is likely to be large. */
export const lookAheadFor = (names: Vocabulary): number => (names.told.records ? 24 << 20 : MAX_DOCUMENT);
