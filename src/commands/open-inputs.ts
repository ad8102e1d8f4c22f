// The flags that say how to read logs and hand histories, and the opening of those files.

import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { type Command, Option } from "commander";
import { type Job, type JobRequest, loadJob, openJob, ownFields } from "../batch/job.js";
import { eachRecord } from "../batch/records.js";
import { FROM } from "../guess/layout.js";
import type { Mapped } from "../mapping/file.js";
import type { Input } from "../mapping/reader.js";
import { UsageError } from "../node/errors.js";
import { Files, STDIN, sameFile } from "../node/files.js";
import { builtin, findBuiltin } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import type { RowStore } from "../seeds/files.js";
import { collect, fieldPairs, readJsonFile, resolveScheme, toValues, wholeNumber } from "./options.js";

export interface ReadFlags {
  seeds?: string[];
  from?: keyof typeof FROM;
  column?: string[];
  map?: string;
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
    .option("--column <field=header>", "the column or dotted JSON path that holds a field (repeatable)", collect)
    .option("--map <file>", "a mapping file, which says where things are in an operator's own dump");

/** Commander leaves `payouts` undefined without either flag, as long as the positive one is declared first. */
export const payoutOptions = (command: Command, help: string): Command =>
  command.option("--payouts", help).option("--no-payouts", "do not count a wrong payout as a MISMATCH");

export const proofOptions = (command: Command): Command =>
  command
    .option("--commitments <file>", "the hashes that you saved before play", collect)
    .option("--own-anchors", "let a hash chain in a file end at a hash that you noted yourself")
    .option("--max-steps <n>", "the most hashes to spend on chains (default: 100000000)", wholeNumber(0));

/** Reads the mapping, seeds and commitments files that the flags name. `set` are the values of `--set`. */
export async function jobOf(
  flags: ReadFlags & ProofFlags,
  passed: Scheme | undefined,
  files: Files,
  set?: string[],
): Promise<Job> {
  return loadJob(await requestOf(flags, passed, files, set));
}

async function requestOf(
  flags: ReadFlags & ProofFlags,
  passed: Scheme | undefined,
  files: Files,
  set?: string[],
): Promise<JobRequest> {
  const open = (paths: string[] = []) => paths.map((name) => ({ name, chunks: () => files.read(name) }));
  const {
    scheme = passed,
    settings,
    mapping,
  } = flags.map === undefined ? {} : await openMapping(flags.map, passed, files);
  const known = scheme ?? (mapping?.schemes && { fields: ownFields({ mapping }) ?? [] });
  return {
    scheme,
    from: flags.from,
    mapping,
    settings: { ...settings, ...toValues(fieldPairs("--set", set, known), known) },
    columns: fieldPairs("--column", flags.column, known),
    seeds: open(flags.seeds),
    commitments: open(flags.commitments),
    ownAnchors: flags.ownAnchors,
    maxSteps: flags.maxSteps,
    payouts: flags.payouts,
  };
}

async function openMapping(path: string, passed: Scheme | undefined, files: Files): Promise<Mapped> {
  const { loadMapping } = await import("../mapping/file.js");
  const json = await readJsonFile(path, files, "a mapping file is JSON");
  function findScheme(name: string): Promise<Scheme> {
    const beside = isAbsolute(name) ? name : join(dirname(path), name);
    const isFile = !findBuiltin(name) && (/\.json$/i.test(name) || existsSync(beside));
    return isFile ? resolveScheme(beside === STDIN ? `./${beside}` : beside, files) : Promise.resolve(builtin(name));
  }
  return loadMapping(json, path, findScheme, passed);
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
  seedRows?: RowStore,
): Promise<{ inputs: Input[]; job: Job }> {
  const scheme = flags.scheme === undefined ? undefined : await resolveScheme(flags.scheme, files);
  const request = await requestOf(flags, scheme, files, flags.set);
  const others = [flags.scheme ?? [], flags.seeds ?? [], flags.commitments ?? []].flat();
  // `dealproof batch . > report.txt` must not read its own output.
  const opened = await openJob(files.expand(paths, [...others, flags.output ?? "/dev/stdout"]), request, seedRows);
  await protectInputs("--output", flags.output, [...paths, ...others], files);
  files.bytesRead = 0;
  return opened;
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
  if ([...paths, ...(files?.sideFiles ?? [])].some((path) => path !== undefined && sameFile(path, output)))
    throw refusal;
  if (!files?.leftOut.some((path) => sameFile(path, output))) return;
  // Under its own name, an empty report from an earlier run would count as a log that cannot be read.
  const earlier = { name: "the output", optional: true, chunks: () => new Files().read(output) };
  for await (const _record of eachRecord([earlier], {})) throw refusal;
}
