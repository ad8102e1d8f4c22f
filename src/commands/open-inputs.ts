// The flags that say how to read logs and hand histories, and the opening of those files.
import { type Command, Option } from "commander";
import type { Job } from "../check/checker.js";
import { eachEntry, loadJob } from "../check/inputs.js";
import type { DealRecord } from "../core/record.js";
import { UsageError } from "../node/errors.js";
import { Files, sameFile } from "../node/files.js";
import { FieldNames } from "../readers/field-names.js";
import { FROM } from "../readers/format.js";
import type { Input } from "../readers/read.js";
import type { Scheme } from "../schemes/compile.js";
import { collect, fieldPairs, resolveScheme, toValues, wholeNumber } from "./options.js";

export interface ReadFlags {
  seeds?: string[];
  from?: keyof typeof FROM;
  column?: string[];
}

export interface ProofFlags {
  commitments?: string[];
  ownAnchors?: boolean;
  maxSteps?: number;
  payouts?: boolean;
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

/** Reads the seeds and commitments files that the flags name. */
export function jobOf(flags: ReadFlags & ProofFlags, scheme: Scheme | undefined, files: Files, settings?: DealRecord) {
  const open = (paths: string[] = []) => paths.map((name) => ({ name, chunks: () => files.read(name) }));
  return loadJob({
    scheme,
    settings,
    columns: fieldPairs("--column", flags.column, scheme),
    seeds: open(flags.seeds),
    commitments: open(flags.commitments),
    ownAnchors: flags.ownAnchors,
    maxSteps: flags.maxSteps,
    payouts: flags.payouts ? "always" : undefined,
  });
}

export interface HistoryFlags extends ReadFlags, ProofFlags {
  scheme?: string;
  set?: string[];
  output?: string;
}

/** Finds the files of a history and loads what goes with them. */
export async function openHistory(
  paths: string[],
  flags: HistoryFlags,
  files: Files,
): Promise<{ inputs: Input[]; job: Job }> {
  const scheme = flags.scheme === undefined ? undefined : await resolveScheme(flags.scheme, files);
  const settings = toValues(fieldPairs("--set", flags.set, scheme), scheme);
  const others = [flags.scheme ?? [], flags.seeds ?? [], flags.commitments ?? []].flat();
  // `dealproof batch . > report.txt` must not read its own output.
  const inputs = files.expand(paths, [...others, flags.output ?? "/dev/stdout"]);
  await protectInputs("--output", flags.output, [...paths, ...others], files);
  const job = await jobOf(flags, scheme, files, settings);
  files.bytesRead = 0;
  return { inputs, job };
}

/** Refuses to write over a file that the run reads, or over a log that lies in one of its folders. */
export async function protectInputs(
  flag: string,
  output: string | undefined,
  paths: readonly (string | undefined)[],
  files?: Files,
): Promise<void> {
  if (output === undefined) return;
  const refusal = new UsageError(`${flag} ${output} would overwrite an input; choose another name`);
  if (paths.some((path) => path !== undefined && sameFile(path, output))) throw refusal;
  if (!files?.leftOut.some((path) => sameFile(path, output))) return;
  const earlier = { name: output, optional: true, chunks: () => new Files().read(output) };
  for await (const _record of eachEntry([earlier], new FieldNames())) throw refusal;
}
