// Finds the records in a piece of JSON, at any depth. Each has its own line, and a damaged one spoils no other.

import { attempt, quote, Unverifiable } from "../../core/reasons.js";
import type { DealRecord } from "../../core/record.js";
import type { FieldNames } from "../field-names.js";
import type { Open, Read, Sink } from "../format.js";
import type { Shared } from "../inner-fields.js";
import { MAX_NESTING, refuseLarge, unreadable } from "../limits.js";
import { isDuelCapture, readDuelCapture } from "../operators/duel.js";
import { isSameName } from "../paths.js";
import { lookAheadFor } from "./json-cut.js";
import { readRecord, withShared } from "./json-item.js";
import { CLOSE_LIST, isContainer, OPEN, OPEN_LIST, type Span, UNFINISHED } from "./json-scan.js";
import { holdsBets, isNeeded, keyOfQuotedBets, keysOfRecords, NOTHING_SHARED, share } from "./json-shared.js";
import { JsonText } from "./json-text.js";
import { parseExactly, parseJson, parseKeepingDigits } from "./json-value.js";

/** Where a walk stands. `steps` are what is left of the user's path to the records, if they gave one. */
interface Level {
  around: Shared;
  steps: readonly string[] | undefined;
  path: string;
  depth: number;
}

type Member = Span & { name: string };

export class JsonWalk {
  private readonly text: JsonText;

  constructor(
    text: string,
    open: Open | undefined,
    private readonly names: FieldNames,
    private readonly sink: Sink,
  ) {
    this.text = new JsonText(text, open);
  }

  /** Reads every value of the text. Returns whether the last one is finished. */
  run(): boolean {
    const { text } = this;
    const top = { around: NOTHING_SHARED, steps: this.names.options.records?.split("."), path: "", depth: 0 };
    for (let at = text.skipGap(0); at < text.bytes.length; at = text.skipGap(at)) {
      // Files that were joined may each start with a byte order mark.
      if (text.bytes[at] === 0xef && text.bytes[at + 1] === 0xbb) at += 3;
      else at = text.bytes[at] === CLOSE_LIST ? at + 1 : this.value(at, top);
      if (at === UNFINISHED) return false;
    }
    return true;
  }

  /** Reads the value that starts here, and returns its end. */
  private value(start: number, level: Level): number {
    const { text } = this;
    const code = text.bytes[start];
    if (code === OPEN_LIST && level.depth < MAX_NESTING) return this.list(start, level);
    const end = isContainer(code) ? text.endOf(start) : text.endOfText(start);
    const problem = attempt(() => {
      if (code !== OPEN) throw unreadable("a record must be a JSON object");
      if (level.depth >= MAX_NESTING)
        throw new Unverifiable("over-limit", `the record is nested deeper than the limit of ${MAX_NESTING}`);
      if (level.steps) this.alongPath(start, end, level);
      else this.search(start, end, level);
    });
    if (problem) this.put(start, level, { record: {}, problem });
    return end;
  }

  private list(start: number, level: Level): number {
    const { text } = this;
    let index = text.itemsBefore(start);
    for (let at = text.skipGap(start + 1); at < text.bytes.length; at = text.skipGap(at)) {
      if (text.bytes[at] === CLOSE_LIST) return at + 1;
      const path = isContainer(text.bytes[at]) ? `${level.path}[${index++}]` : level.path;
      at = this.value(at, { around: level.around, steps: level.steps, path, depth: level.depth + 1 });
      if (at === UNFINISHED) break;
    }
    return UNFINISHED;
  }

  /** Follows the user's path through an object. */
  private alongPath(start: number, end: number, level: Level): void {
    const { text, names } = this;
    const [step, ...steps] = level.steps ?? [];
    if (step === undefined) {
      if (end === UNFINISHED) return;
      if (start < text.resumed) refuseLarge({ length: Number.POSITIVE_INFINITY });
      const source = text.slice(start, end);
      this.put(start, level, readRecord(parseJson(source), source, level.around, names));
      return;
    }
    const members = text.namedMembers(start, end);
    const inner = members.filter(({ name }) => isSameName(name, step));
    if (inner.length === 0 && names.options.lenient && start >= text.resumed && level.depth <= 1) {
      this.search(start, end, { ...level, steps: undefined });
      return;
    }
    const lists = members.filter((member) => isContainer(text.bytes[member.start])).map(({ name }) => name);
    names.watch.seeStep(level.path, lists, inner.length > 0 && steps.length === 0);
    this.enter(start, members, inner, { ...level, steps });
    if (inner.length > 0 || start < text.resumed || end === UNFINISHED) return;
    if (holdsBets(parseJson(text.slice(start, end)), names))
      throw unreadable(`this object holds bets, but no ${quote(step)}, where the mapping says that they are`);
  }

  /** Reads an object as a record, unless records stand inside it. */
  private search(start: number, end: number, level: Level): void {
    const { text, names } = this;
    const isWhole = end !== UNFINISHED && start >= text.resumed;
    const source = isWhole ? text.slice(start, end) : "";
    const parsed = isWhole ? attempt(() => parseJson(source)) : undefined;
    if (isDuelCapture(parsed)) {
      const capture = parseExactly(source) as typeof parsed & DealRecord;
      const around = share({ ...capture, bets: undefined, seeds: undefined }, level.around, names);
      readDuelCapture(capture).forEach((read, n) => {
        this.put(start, { ...level, path: `${level.path}.bets[${n}]` }, withShared(read, {}, around, names));
      });
      return;
    }
    const value = (parsed instanceof Unverifiable || !isWhole ? text.salvage(start, end) : parsed) as DealRecord;
    const keys = keysOfRecords(value, names);
    if (keys.length === 0 && isWhole) {
      if (parsed instanceof Unverifiable) throw parsed;
      this.put(start, level, readRecord(value, source, level.around, names));
      return;
    }
    const own = Object.fromEntries(Object.entries(value).filter(([name]) => !keys.includes(name)));
    if (keys.length > 0 && names.states(own, "result") && names.states(own, "round"))
      throw unreadable(
        "this bet holds other bets; save them all as one JSON array, or use --map to say where they are",
      );
    const members = text.namedMembers(start, end);
    const inner = members.filter((member) => keys.includes(member.name) || text.isReopened(member));
    if (inner.length > 0 || start < text.resumed) this.enter(start, members, inner, level);
  }

  /** Reads the records in some members of an object, which shares its other members with them. */
  private enter(start: number, members: Member[], inner: Member[], level: Level): void {
    const { text, names } = this;
    const own = members.filter((one) => !inner.includes(one) && one.end !== UNFINISHED && !text.isReopened(one));
    const parse = (some: Member[]) =>
      parseKeepingDigits(`{${some.map(({ key, end }) => text.slice(key, end)).join()}}`) as DealRecord;
    const object = parse(own);
    if (start < text.resumed) this.refuseLate(object, parse(own.filter((one) => one.start < text.resumed)));
    const quoted = keyOfQuotedBets(object, names);
    if (quoted !== undefined) {
      const problem = unreadable(`${quote(quoted)} holds bets as JSON inside text; export them as a list of objects`);
      this.put(start, level, { record: {}, problem });
    }
    names.watch.seeAround(object);
    const around = share(object, level.around, names);
    for (const { name, start: at, end } of inner) {
      const isEarlier = end !== UNFINISHED && end <= text.resumed;
      if (isEarlier || text.slice(at, at + 4) === "null") continue;
      this.value(at, { around, steps: level.steps, path: `${level.path}.${name}`, depth: level.depth + 1 });
    }
  }

  /** The records of earlier pieces were checked without a field that comes only now. */
  private refuseLate(all: DealRecord, known: DealRecord): void {
    const others = Object.fromEntries(Object.entries(all).filter(([name]) => !Object.hasOwn(known, name)));
    const late = share(others, NOTHING_SHARED, this.names).names.find((name) => isNeeded(name, this.names));
    if (late === undefined) return;
    const limit = `${lookAheadFor(this.names) >> 20} MiB`;
    this.sink.fault(`${quote(late)} follows more than ${limit} of records that need it; export it before them`);
  }

  private put(start: number, { path }: Level, { record, problem, revealed }: Read): void {
    this.sink.record(
      this.text.lineAt(start),
      record,
      problem,
      revealed,
      this.text.startsLine(start) ? undefined : path.replace(/^\./, ""),
    );
  }
}
