// Opens the user's inputs. The commands, the page and the library all read files through these functions.
import { type Field, SEED_HASH, SERVER_SEED } from "../core/fields.js";
import type { ReadOptions } from "../readers/detect.js";
import { FieldNames } from "../readers/field-names.js";
import { ReadError } from "../readers/format.js";
import { type Entry, type Input, readEntries } from "../readers/read.js";
import type { Scheme } from "../schemes/compile.js";
import { type Job, portable, schemeOf } from "./checker.js";
import { joinRevealed } from "./revealed.js";
import { type Row, readRows } from "./seed-files.js";

/** A job whose scheme is compiled, and whose seeds and commitments are still files. */
export interface Request extends Omit<Job, "scheme" | "seeds" | "commitments"> {
  scheme?: Scheme | undefined;
  seeds?: readonly Input[] | undefined;
  commitments?: readonly Input[] | undefined;
}

export type Located = Entry & { file: string };

export const namesOf = (job: Job): FieldNames => new FieldNames(job.columns, schemeOf(job)?.fields);

/** Reads the seeds files and the commitments files. */
export async function loadJob({ scheme, seeds = [], commitments = [], ...rest }: Request): Promise<Job> {
  const names = new FieldNames(rest.columns, scheme?.fields);
  async function load(files: readonly Input[], field: Field): Promise<Row[]> {
    let rows: Row[] = [];
    for (const { name, chunks } of files) rows = rows.concat(await readRows(name, chunks(), names, field));
    return rows;
  }
  return {
    ...rest,
    scheme: portable(scheme),
    seeds: await load(seeds, SERVER_SEED),
    commitments: commitments.length > 0 ? await load(commitments, SEED_HASH) : undefined,
  };
}

/** Every record of the inputs, on this thread. A file that cannot be read to its end is an error. */
export async function* eachEntry(
  inputs: readonly Input[],
  names: FieldNames,
  from?: ReadOptions["from"],
): AsyncGenerator<Located> {
  for (const { name: file, optional, chunks } of inputs) {
    try {
      for await (const entry of readEntries(chunks(), names, { from, inFolder: optional })) {
        yield { ...joinRevealed(entry), line: entry.line, file };
      }
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      if (!(optional && error.unknown)) throw new ReadError(`${file}: ${error.message}`);
    }
  }
}
