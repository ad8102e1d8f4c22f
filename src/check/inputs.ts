// Opens the user's inputs. The commands, the page and the library all read files through these functions.
import { type Field, SEED_HASH, SERVER_SEED } from "../core/fields.js";
import type { DealRecord } from "../core/record.js";
import type { ReadOptions } from "../readers/detect.js";
import { FieldNames } from "../readers/field-names.js";
import { ReadError } from "../readers/format.js";
import { type Entry, type Input, readEntries } from "../readers/read.js";
import type { Columns } from "../readers/vocabulary.js";
import type { Scheme } from "../schemes/compile.js";
import { type Job, portable, schemeOf } from "./checker.js";
import { confirmPaths } from "./confirm-paths.js";
import { joinRevealed } from "./revealed.js";
import { type RowStore, readRows } from "./seed-files.js";
import { JOIN_KEY } from "./seeds.js";

/** A job whose scheme is compiled, and whose seeds and commitments are still files. */
export interface Request extends Omit<Job, "scheme" | "seeds" | "commitments"> {
  scheme?: Scheme | undefined;
  seeds?: readonly Input[] | undefined;
  commitments?: readonly Input[] | undefined;
}

export type Located = Entry & { file: string };

/** How to read the history. `lenient` is for other files, which need not have the history's columns. */
export function namesOf(job: Job, lenient = false): FieldNames {
  const { columns = {}, mapping, columnsElsewhere: optional = [] } = job;
  const fromFile = withoutFieldsOf(columns, mapping?.fields);
  const watched = lenient ? [] : Object.keys(fromFile).filter((target) => !optional.includes(target));
  const options = { records: mapping?.records, scheme: job.scheme?.name, optional, watched, lenient };
  return new FieldNames({ ...fromFile, ...columns }, ownFields(job), options);
}

/** A flag wins over a mapping, both for a whole field and for its parts. */
const withoutFieldsOf = (flags: Columns, file: Columns = {}): Columns =>
  Object.fromEntries(
    Object.entries(file).filter(([target]) => !(target in flags || `${target.split(".")[0]}` in flags)),
  );

/** The fields of the schemes that the user named, and the key of a join. */
export function ownFields({ scheme, mapping }: Job): readonly Field[] | undefined {
  if (!mapping) return schemeOf({ scheme })?.fields;
  const schemes = mapping.schemes?.map(([, one]) => one) ?? [scheme];
  return [...schemes.flatMap((one) => schemeOf({ scheme: one })?.fields ?? []), JOIN_KEY];
}

/** Reads the seeds files into `seedRows`, and the commitments files. */
export async function loadJob(request: Request, seedRows: RowStore = []): Promise<Job> {
  const { scheme, seeds = [], commitments = [], ...rest } = request;
  const job = { ...rest, scheme: portable(scheme) };
  const { columns = {}, mapping } = job;
  const columnsElsewhere: string[] = [];

  /** `own` are columns that the user gave for these very files. Without them, the history's are tried. */
  async function load<Store extends RowStore>(rows: Store, files: readonly Input[], field: Field, own?: Columns) {
    if (files.length === 0) return rows;
    const all = { ...withoutFieldsOf(columns, own ?? mapping?.fields), ...columns };
    const watched = Object.keys(all);
    const names = new FieldNames(all, ownFields(job), { scheme: scheme?.name, watched, lenient: true });
    const fault = () => names.watch.fault("seeds.fields", Object.keys(withoutFieldsOf(columns, own)));
    for (const { name, chunks } of files) await readRows(rows, name, chunks(), names, field, fault);
    const isLogs = (target: string) => target in columns || !own;
    columnsElsewhere.push(
      ...watched.filter((target) => isLogs(target) && target !== JOIN_KEY.name && names.watch.has(target)),
    );
    return rows;
  }
  return {
    ...job,
    seeds: await load(seedRows, seeds, SERVER_SEED, mapping?.seedFields),
    commitments: commitments.length > 0 ? await load([] as DealRecord[], commitments, SEED_HASH) : undefined,
    columnsElsewhere,
  };
}

/** Every record of the inputs, on this thread. A file that cannot be read to its end is an error. */
export async function* eachEntry(
  inputs: readonly Input[],
  names: FieldNames,
  from?: ReadOptions["from"],
): AsyncGenerator<Located> {
  for (const { name: file, optional, chunks } of await confirmPaths(inputs, names, from)) {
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
