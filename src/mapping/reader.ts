// Reads a piece of a file into records, by following its layout. Any thread can do this.

import type { AddRecord, Read } from "../core/bet.js";
import { toBytes } from "../core/encodings.js";
import { MAX_RECORD, parseJson, refuseLarge, unreadable } from "../core/json.js";
import { attempt, quote, type Said, Unverifiable } from "../core/problem.js";
import { type DealRecord, isNull, isObject, plainName } from "../core/record.js";
import { endOfRows, isRowCount, isRule, rowAt, rowsOfLines, type TableRow } from "../formats/csv.js";
import { JsonCutter, truncated } from "../formats/json-cut.js";
import { LikeLines } from "../formats/json-lines.js";
import { CLOSE_LIST, spansFrom } from "../formats/json-scan.js";
import {
  afterLastLine,
  beforeLastLine,
  countLines,
  decode,
  eachLine,
  ReadError,
  withoutFences,
} from "../formats/lines.js";
import { ByteQueue, type Chunks, type Cut, cutLines, PIECE_BYTES, type Within } from "../formats/pieces.js";
import { cutTables } from "../formats/toml.js";
import { guessColumns, type Plan, placesInTable } from "../guess/columns.js";
import { type Expected, guessLayout, type Layout } from "../guess/layout.js";
import { RecordFinder } from "../guess/records.js";
import { holdsRows, isHeaderRow, isTotalRow, statedIn, type TableLayout } from "../guess/table.js";
import { readPhhHands } from "../hands/phh.js";
import { readTextHands } from "../hands/text.js";
import { endOfHands } from "../hands/tokens.js";
import { isOfWager, type Vocabulary } from "../schemes/vocabulary.js";
import { compile, type RowReader } from "./compile.js";
import { type JsonReaders, JsonWalk, lookAheadFor } from "./json-walk.js";
import { NOTHING_AROUND, ObjectReader } from "./objects.js";
import { withScale } from "./scale.js";
import { MappingNotes, type MappingUsed } from "./used.js";

/** A file or stream to read. */
export interface Input {
  name: string;
  /** It was met in a folder and not named, so it is skipped if it is no log or history. */
  optional?: boolean;
  /** `chunks` may be called again, which a pipe does not allow. */
  rereadable?: boolean | undefined;
  chunks(): Chunks;
}

export interface Piece extends Cut {
  file: string;
  layout: Layout;
}

/** A record, with its place. A `path` tells apart the records of one line of JSON. */
export interface Located extends Read {
  file: string;
  line: number;
  path?: string | undefined;
}

export interface Reading {
  records: Located[];
  /** Why the file cannot be read past these records. */
  fault?: Said | undefined;
  used: MappingUsed;
}

/** A hand of Open Hand History starts with a brace in the first column, so a damaged one does not swallow the next. */
const OHH_START = /^\uFEFF?\{\s*"ohh"/;
const OHH_BLOCK = /^(?=\uFEFF?\{\s*"ohh")|(?<=\n\s*\n)(?=\{\s*$)/m;

/** The pieces of a file. It throws a `ReadError` where the file cannot be read further, after the pieces before that. */
export async function* piecesOf(
  input: Input,
  names: Vocabulary,
  expected: Expected,
  size = PIECE_BYTES,
): AsyncGenerator<Piece> {
  const queue = new ByteQueue(input.chunks());
  try {
    const layout = await guessLayout(queue, names, { ...expected, inFolder: input.optional, fileName: input.name });
    const cuts =
      layout.format === "json"
        ? new JsonCutter(queue, size, lookAheadFor(names)).cut()
        : cutLines(queue, endOfRecords(layout), size);
    for await (const cut of cuts) yield { ...cut, layout, file: input.name };
  } catch (error) {
    if (!(queue.failure && error instanceof ReadError)) throw error;
  } finally {
    await queue.close();
  }
  if (queue.failure) throw queue.failure;
}

function endOfRecords(layout: Layout): (bytes: Uint8Array) => number {
  if (layout.format === "csv") return (bytes) => endOfRows(bytes, layout.table);
  if (layout.format === "text") return endOfHands;
  if (layout.format === "phh") return cutTables;
  if (layout.format !== "ohh") return afterLastLine;
  return (bytes) =>
    beforeLastLine(bytes, (line, next) => OHH_START.test(line + next)) ||
    (spansFrom(bytes, 0, CLOSE_LIST).at(-2)?.end ?? 0);
}

export class Reader implements JsonReaders {
  readonly finder: RecordFinder;
  readonly objects: ObjectReader;
  private used = new MappingNotes();
  private table: { key: string; plan: Plan; read: RowReader } | undefined;

  constructor(
    readonly names: Vocabulary,
    isSideFile = false,
  ) {
    this.finder = new RecordFinder(names, isSideFile);
    this.objects = new ObjectReader(names, (plan, row, around) =>
      this.used.notePlan(plan, () => [row, ...around.objects].flatMap(Object.entries)),
    );
  }

  read(piece: Piece): Reading {
    const records: Located[] = [];
    const add = (line: number, { record, problem, wager, isListedSeed, numberGuessedFrom }: Read, path?: string) =>
      void records.push({
        record,
        problem,
        wager,
        isListedSeed,
        numberGuessedFrom,
        file: piece.file,
        line: piece.line + line,
        path,
      });
    this.used = new MappingNotes();
    try {
      this.readInto(add, piece);
      return { records, used: this.used.data };
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      return { records, fault: { message: error.message, remedy: error.remedy }, used: this.used.data };
    }
  }

  private readInto(add: AddRecord, piece: Piece): void {
    const { layout, bytes } = piece;
    const written = decode(bytes);
    const text = written.includes("```") ? decode(withoutFences(bytes)) : written;
    if (layout.format === "json") this.walk(bytes, add).piece(piece.within as Within);
    else if (layout.format === "jsonl") this.readLines(bytes, text, add);
    else if (layout.format === "csv") this.readRows(text.split("\n"), piece.line, layout.table, add);
    else if (layout.format === "text") readTextHands(text, piece.isLast === true, this.names, add);
    else if (layout.format === "phh") readPhhHands(text, this.names, add);
    else if (layout.format === "list")
      eachLine(
        text,
        (start, end, line) => text[start] === "#" || add(line, { record: { [layout.field]: text.slice(start, end) } }),
      );
    else this.readBlocks(text.split(OHH_BLOCK), piece.isLast === true, add);
  }

  private walk(bytes: Uint8Array, add: AddRecord): JsonWalk {
    return new JsonWalk(bytes, this, {
      record: (line, read, path, steps) => {
        if (steps) this.used.noteRecords(steps);
        add(line, read, path);
      },
      passed: (steps, object) => this.used.notePassed(steps, object),
    });
  }

  /** A line with the keys of the record before it is a record too, and is read by the same plan. */
  private readLines(bytes: Uint8Array, text: string, add: AddRecord): void {
    const lines = new LikeLines(bytes, text);
    let readLike: ((object: DealRecord) => Read) | undefined;
    eachLine(text, (start, end, line) => {
      try {
        const like = readLike && end - start <= MAX_RECORD && lines.read(start, end);
        if (readLike && like) return add(line, readLike(like));
        readLike = undefined;
        const object = this.readLine(text.slice(start, end), line, add);
        if (object && lines.learn(start, end, Object.keys(object).length)) readLike = this.objects.readerLike(object);
      } catch (problem) {
        if (!(problem instanceof Unverifiable)) throw problem;
        add(line, { record: {}, problem });
      }
    });
  }

  /** Returns the line's object if that is one record. */
  private readLine(row: string, line: number, add: AddRecord): DealRecord | undefined {
    const text = row[0] === "{" && row[row.length - 1] === "}" ? row : row.trim().replace(/\},$/, "}");
    const value = parseJson(text);
    const route = isObject(value) ? this.finder.route(value, TOP_STEPS, false) : undefined;
    if (route?.isRecord && route.stray.length === 0) {
      add(line, this.objects.read(value as DealRecord, text, NOTHING_AROUND));
      this.used.noteRecords(TOP_STEPS);
      return value as DealRecord;
    }
    if (!route && !(Array.isArray(value) && value.some(isObject))) throw unreadable("a record must be a JSON object");
    this.walk(toBytes(text), (_, read, path) => add(line, read, path)).whole();
    return undefined;
  }

  private readBlocks(blocks: string[], endsFile: boolean, add: AddRecord): void {
    let before = 0;
    for (const [n, bytes] of blocks.map(toBytes).entries()) {
      const isFinished = this.walk(bytes, (line, read) => add(before + line, read)).whole();
      if (!isFinished && endsFile && n === blocks.length - 1) throw truncated();
      if (!isFinished) add(before + 1, { record: {}, problem: unreadable("this hand is cut short") });
      before += countLines(bytes);
    }
  }

  /** `before` is the number of lines before the first of `lines`. */
  private readRows(lines: string[], before: number, table: TableLayout, add: AddRecord): void {
    const { header, above, headerEnd, rowsAbove, isDrawn } = table;
    const { plan, read } = this.planFor(table);
    const own = [
      ...plan.slots.flatMap(({ field, places }) => (isOfWager(field) ? [] : places.flat())),
      ...plan.cards,
    ].filter(({ level }) => level === 0);
    const needed = Math.max(...own.map(({ key }) => key as number)) + 1;
    const isBlank = (cell: string) => cell.trim() === "";
    const isWhole = (cells: string[]) =>
      cells.length === header.length || (cells.length >= needed && cells.slice(header.length).every(isBlank));
    const isOneRow = (row: TableRow, spanned: string[]) => isWhole(row.cells) && !holdsRows(spanned, table);
    // A hash or a nonce has digits, which spares a closer look at nearly every row.
    const numbered = plan.slots.find(({ field }) => field.role === "commitment" || field.role === "round")
      ?.places[0]?.[0];
    // Any text may be a seed, so a null there is left for the checks to doubt.
    const nullable = plan.slots
      .filter(({ field }) => field.type !== "text" || field.role === "label")
      .flatMap(({ places }) => places.flat().flatMap(({ level, key }) => (level === 0 ? (key as number) : [])));
    // `\.` ends the rows that PostgreSQL copies out.
    const isNoRow = (text: string) =>
      isBlank(text) || text === "\\." || (isDrawn && (isRule(text) || isRowCount(text)));
    const title = [above.map(([, value]) => value)];
    const rows = rowsOfLines(lines, table);
    for (let n = 0; n < lines.length; ) {
      const line = n + 1;
      if ((before + line <= headerEnd && !rowsAbove.includes(before + line)) || isNoRow(lines[n] as string)) {
        n++;
        continue;
      }
      const { cells, size, isBroken, lines: taken } = rows?.[n] ?? rowAt(lines, n, table, isOneRow);
      n += taken;
      if (isDrawn) for (const [column, cell] of cells.entries()) cells[column] = cell.trim();
      if (cells.every(isBlank)) continue;
      // A line of a title has at most a label and a value, so a fuller row is not parsed a second time.
      const mayBeTitle = above.length > 0 && cells.filter((cell) => !isBlank(cell)).length <= 2;
      if (mayBeTitle && this.isTitleAgain(lines[line - 1] as string, table)) continue;
      if (!/\d/.test(cells[numbered?.level === 0 ? (numbered.key as number) : 0] ?? "")) {
        if (header.every((name, column) => plainName(name) === plainName(cells[column] ?? ""))) continue;
        if (numbered && isTotalRow(cells, header, this.names)) continue;
        if (isHeaderRow(cells, this.names))
          throw new ReadError(
            "a second header with other columns follows the first; save each table as a file of its own",
          );
      }
      const found = attempt(() => {
        refuseLarge(size);
        if (isBroken) throw unreadable("a quote in this row is not closed, or stands in the middle of a cell");
        if (!isWhole(cells))
          throw unreadable(
            `the row has ${cells.length} cells and the header ${header.length}; quote any cell that holds the separator`,
          );
        // Some programs leave out the empty cells at the end of a row.
        while (cells.length < header.length) cells.push("");
        for (const column of nullable) if (isNull(cells[column] as string)) cells[column] = "";
        this.used.notePlan(plan, () => header.map((name, column) => [name, cells[column]]), table.decimal);
        return read(cells, title);
      });
      add(line, found instanceof Unverifiable ? { record: {}, problem: found } : found);
    }
  }

  /** A title may come again on each page. One with other seeds is refused, or its rows would be checked with the first title's. */
  private isTitleAgain(text: string, { above, delimiter }: TableLayout): boolean {
    const [label, value] = statedIn(text, delimiter, this.names) ?? [];
    if (label === undefined) return false;
    if (above.some((one) => one[0] === label && one[1] === value)) return true;
    throw new ReadError(`a second title gives another ${quote(label)}; save each table as a file of its own`);
  }

  private planFor({ header, above, decimal }: TableLayout): { plan: Plan; read: RowReader } {
    const key = JSON.stringify([header, above, decimal]);
    if (this.table?.key !== key) {
      const plan = guessColumns(
        [
          ...placesInTable(header),
          ...placesInTable(
            above.map(([label]) => label),
            1,
          ),
        ],
        this.names,
      );
      this.table = { key, plan, read: withScale(compile(plan, this.names.told.decimal ?? decimal, false), this.names) };
    }
    return this.table;
  }
}

const TOP_STEPS: readonly string[] = [];
