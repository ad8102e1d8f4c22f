// Flags for reading logs and hand histories.
import { type Command, Option } from "commander";
import type { Input } from "../batch/batch.js";
import { type Job, portable } from "../check/checker.js";
import type { Scheme } from "../core/parts.js";
import { UsageError } from "../node/errors.js";
import type { Files } from "../node/files.js";
import { FieldNames } from "../readers/field-names.js";
import { FROM, ReadError } from "../readers/format.js";
import type { Entry } from "../readers/read.js";
import { collect, fieldPairs, wholeNumber } from "./options.js";

export interface ReadFlags {
  seeds?: string[];
  from?: keyof typeof FROM;
  column?: string[];
}

export interface ProofFlags {
  commitments?: string[];
  ownAnchors?: boolean;
  maxSteps?: number;
}

export const readOptions = (command: Command): Command =>
  command
    .option("--seeds <file>", "seeds revealed later, joined by hand id or hash (repeatable)", collect)
    .addOption(
      new Option("--from <format>", "the files' format (default: told from their content)").choices(Object.keys(FROM)),
    )
    .option("--column <field=header>", "the column or dotted JSON path that holds a field (repeatable)", collect);

export const proofOptions = (command: Command): Command =>
  command
    .option("--commitments <file>", "the hashes that you saved before play", collect)
    .option("--own-anchors", "let a hash chain in a file end at a hash that you noted yourself")
    .option("--max-steps <n>", "the most hashes to spend on chains (default: 100000000)", wholeNumber(0));

export const namesFor = (flags: ReadFlags, scheme?: Scheme) =>
  new FieldNames(fieldPairs("--column", flags.column, scheme), scheme?.fields);

/** Reads the seeds and commitments files. */
export async function loadJob(flags: ReadFlags & ProofFlags, scheme: Scheme | undefined, files: Files): Promise<Job> {
  const { readRowFiles } = await import("../check/seed-files.js");
  const names = namesFor(flags, scheme);
  const load = (paths: string[], field: "serverSeed" | "serverSeedHash") =>
    readRowFiles(
      paths.map((name) => ({ name, chunks: () => files.read(name) })),
      names,
      field,
    );
  return {
    scheme: portable(scheme),
    columns: names.columns,
    seeds: await load(flags.seeds ?? [], "serverSeed"),
    commitments: flags.commitments && (await load(flags.commitments, "serverSeedHash")),
    ownAnchors: flags.ownAnchors,
    maxSteps: flags.maxSteps,
  };
}

/** Every record of the inputs, on this thread. A file that cannot be read to its end is an error. */
export async function* eachEntry(
  inputs: readonly Input[],
  names: FieldNames,
  from?: ReadFlags["from"],
): AsyncGenerator<Entry & { file: string }> {
  const { readEntries } = await import("../readers/read.js");
  for (const { name: file, optional, chunks } of inputs) {
    try {
      for await (const entry of readEntries(chunks(), names, { from, wary: optional })) yield { ...entry, file };
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      if (!(optional && error.unknown)) throw new UsageError(`${file}: ${error.message}`);
    }
  }
}

/** Refuses to write over a file that the run reads, or over a log that lies in one of its folders. */
export async function protectInputs(
  flag: string,
  output: string | undefined,
  paths: readonly (string | undefined)[],
  files?: Files,
): Promise<void> {
  if (output === undefined) return;
  const { Files, sameFile } = await import("../node/files.js");
  const refusal = new UsageError(`${flag} ${output} would overwrite an input; choose another name`);
  if (paths.some((path) => path !== undefined && sameFile(path, output))) throw refusal;
  if (!files?.leftOut.some((path) => sameFile(path, output))) return;
  const earlier = { name: output, optional: true, chunks: () => new Files().read(output) };
  for await (const _record of eachEntry([earlier], new FieldNames())) throw refusal;
}
