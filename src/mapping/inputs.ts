// The pieces of several files in order, with a way to look ahead without losing any.

import { JOIN_KEY } from "../core/fields.js";
import { quote } from "../core/problem.js";
import { isSeedList } from "../core/seed-list.js";
import { ReadError } from "../formats/lines.js";
import { follow } from "../formats/paths.js";
import type { Input, Piece, Reader } from "./reader.js";
import { MappingNotes } from "./used.js";

/** A piece of an input, or its end. With an `error`, the input could not be read further. */
export type Part =
  { input: Input; piece: Piece; error?: undefined } | { input: Input; piece?: undefined; error?: ReadError };

/** A look ahead holds this much of files that can be read again, and more of a pipe. */
const HELD_OF_FILES = 8 << 20;
export const HELD_OF_PIPES = 512 << 20;
/** Excel keeps a lock file, whose name starts with `~$`, beside a workbook that is open. */
const NAMED_AS_DATA = /\.(csv|tsv|json|jsonl|ndjson|phhs?|ohh|zip)(\.gz)?$|(?<!~\$[^/\\]*)\.xlsx$/i;

/** In a folder, a file with no sign of bets is passed over. One that is named as data must be read, unless it is our own. */
export const isSkipped = ({ optional, name }: Input, { isForeign, isOurs }: ReadError): boolean =>
  optional === true && (isOurs || (isForeign && !NAMED_AS_DATA.test(name)));

export class Parts {
  /** Whether a look ahead stopped before the end of a pipe. */
  gaveUp = false;
  private readonly source: AsyncGenerator<Part>;
  private readonly held: Part[] = [];
  private taken = 0;

  constructor(
    private readonly inputs: readonly Input[],
    private readonly open: (input: Input) => AsyncIterable<Piece>,
  ) {
    this.source = this.all();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Part> {
    try {
      for (let part = await this.next(); part; part = await this.next()) yield part;
    } finally {
      await this.source.return(undefined);
    }
  }

  /** The parts that have not been taken yet. They can all still be taken afterwards. */
  async *ahead(): AsyncGenerator<Part> {
    const canReread = this.inputs.every(({ rereadable }) => rereadable);
    for (let n = 0, bytes = 0; bytes < (canReread ? HELD_OF_FILES : HELD_OF_PIPES); n++) {
      const part = this.held[n] ?? (await this.source.next()).value;
      if (!part) return;
      this.held[n] = part;
      bytes += part.piece?.bytes.length ?? 0;
      yield part;
    }
    this.gaveUp = !canReread;
    let passed = 0;
    for await (const part of canReread ? this.all() : []) if (passed++ >= this.taken + this.held.length) yield part;
  }

  private async next(): Promise<Part | undefined> {
    this.taken++;
    return this.held.shift() ?? (await this.source.next()).value;
  }

  private async *all(): AsyncGenerator<Part> {
    for (const input of this.inputs) {
      try {
        for await (const piece of this.open(input)) yield { input, piece };
        yield { input };
      } catch (error) {
        if (!(error instanceof ReadError)) throw error;
        yield { input, error };
      }
    }
  }
}

/**
 * A path that no record has is a mistake of the user's. It is found before the first verdict, so that it causes none.
 * The search mostly ends at the first record. `where` is the key under which a mapping file gives these columns.
 */
export async function confirmPaths(parts: Parts, reader: Reader, where = "fields"): Promise<void> {
  const { names } = reader;
  let unseen = names.mapped.filter(({ target }) => !names.told.optional?.includes(target));
  if (unseen.length === 0 && !names.told.records) return;
  const notes = new MappingNotes();
  let [hasRecord, hasJson] = [false, false];
  for await (const { input, piece, error } of parts.ahead()) {
    // The run itself reports a file that cannot be read, and the paths may be in what is left of it.
    if (error && !isSkipped(input, error)) return;
    if (!piece) continue;
    const { records, used } = reader.read(piece);
    notes.merge(used);
    hasJson ||= piece.layout.format.startsWith("json");
    hasRecord ||= records.some(({ problem }) => !problem);
    unseen = unseen.filter(({ target, field }) => {
      const steps = isSeedList(field) ? [field.name] : target.split(".");
      return !records.some(
        ({ record, wager }) => follow(record, steps) !== undefined || (wager?.problem && used.fields.has(target)),
      );
    });
    if (hasRecord && unseen.length === 0) return;
  }
  const { found, passed, records } = notes.data;
  const listed = (paths: Set<string>) => `the paths found are ${[...paths].join(", ") || "none"}`;
  if (parts.gaveUp || (!hasRecord && (!names.told.records || !hasJson || records.size > 0))) return;
  if (!hasRecord)
    throw new ReadError(
      `the mapping's records are at ${names.told.records?.map(quote).join(" or ")}, and nothing is there; ${listed(passed)}`,
    );
  const keyOf = (target: string) =>
    target === "scheme" ? "scheme.field" : target === JOIN_KEY.name ? "seeds.join" : `${where}.${target}`;
  const wanted = unseen.map(({ target, paths }) => `${paths.map(quote).join(" or ")} (${keyOf(target)})`);
  throw new ReadError(`no record has the column or path ${wanted.join(", or ")}; ${listed(found)}`);
}
