import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { addCounts, emptyCounts } from "../audit/counts.js";
import { HistoryCounter } from "../audit/history.js";
import { type Audit, judgeSamples } from "../audit/result.js";
import { settingsIn } from "../audit/sample.js";
import { Sampler } from "../audit/sampler.js";
import { Checker } from "../batch/checker.js";
import { eachRecord } from "../batch/records.js";
import { EXIT } from "../batch/summary.js";
import { inWords, Unverifiable } from "../core/problem.js";
import { bulkHashes } from "../fast/kernel.js";
import { UsageError } from "../node/errors.js";
import { Files } from "../node/files.js";
import { paintFor } from "../node/output.js";
import { Progress } from "../node/progress.js";
import { auditText } from "../reports/audit-text.js";
import { toJson } from "../reports/escape.js";
import { auditHtml } from "../reports/html/audit.js";
import { portable } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import type { Stretch } from "../schemes/numbered-rounds.js";
import * as history from "./open-inputs.js";
import * as options from "./options.js";
import { evidenceOf, writeAll } from "./reporting.js";
import { freshSeed } from "./stream.js";
import { Pool } from "./threads/pool.js";
import { commandFront, FOR_FILES } from "./wording.js";

interface Flags extends history.HistoryFlags {
  mines?: string;
  samples?: number;
  seed?: string;
  jobs?: number;
  format: "text" | "json" | "html";
}

const EXAMPLE = "dealproof audit --scheme hmac/deck --samples 20000 --seed demo";
const EXIT_CODES = { "no-bias-found": EXIT.match, "bias-found": EXIT.mismatch, "too-few-samples": EXIT.unverified };
const TRIAL_FLAGS = ["samples", "seed"] as const;
const HISTORY_FLAGS = ["seeds", "from", "column", "map", "commitments", "ownAnchors", "maxSteps"] as const;
const ROUNDS_A_TASK = 10_000;
/** Below this, starting threads costs more than they save. */
const ROUNDS_WORTH_THREADS = 30_000;

export function define(command: Command): void {
  command
    .description("test a scheme's shuffle, or the rounds of a history, for bias")
    .argument("[input...]", "files, folders, or - for standard input; leave out for a trial run of --scheme")
    .option("--scheme <name|file>", "the scheme to run, or the one for records that name none")
    .option("--samples <n>", "how many rounds a trial run deals", options.wholeNumber(1, 1e12))
    .option("--seed <text>", "repeats an earlier trial run (default: a fresh one, which is printed)")
    .option("--mines <n>", "the number of mines; short for --set mines=N")
    .option("--set <name=value>", "a field of every round, like rows=16 (repeatable)", options.collect);
  history.proofOptions(history.readOptions(command)).addOption(options.jobsOption());
  command.addHelpText("after", "\nExit codes: 0 no-bias-found, 1 bias-found, 2 no finding, 3 too-few-samples.");
  options.runs(options.outputOptions(command, ["text", "json", "html"]), EXAMPLE, run);
}

async function run(paths: string[], given: Flags): Promise<number> {
  const flags = given.mines === undefined ? given : { ...given, set: [...(given.set ?? []), `mines=${given.mines}`] };
  const isTrial = paths.length === 0;
  if (isTrial && (flags.scheme === undefined || flags.samples === undefined)) {
    throw new UsageError("audit needs the files of a history, or both --scheme and --samples");
  }
  const stray = (isTrial ? HISTORY_FLAGS : TRIAL_FLAGS).find((flag) => flags[flag] !== undefined);
  if (stray) {
    const flag = `--${stray.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
    throw new UsageError(`${flag} is for ${isTrial ? "a history, and no file is named" : "a trial run, with no file"}`);
  }
  const files = new Files(flags.format === "html");
  const progress = new Progress();
  try {
    const audit = isTrial
      ? await auditTrial(await options.resolveScheme(flags.scheme as string, files), flags, progress)
      : await auditHistory(paths, flags, files, progress);
    progress.clear();
    await writeAll(flags.output, await render(audit, flags, files));
    return EXIT_CODES[audit.finding];
  } catch (error) {
    progress.clear();
    throw error instanceof Unverifiable ? new UsageError(inWords(error, FOR_FILES)) : error;
  }
}

async function render(audit: Audit, { format, output }: Flags, files: Files): Promise<string> {
  if (format === "json") return `${toJson(audit)}\n`;
  return format === "html" ? auditHtml(audit, evidenceOf(files)) : auditText(audit, await paintFor(output));
}

async function auditTrial(scheme: Scheme, flags: Flags, progress: Progress): Promise<Audit> {
  const settings = options.toValues(options.fieldPairs("--set", flags.set, scheme), scheme);
  await history.protectInputs("--output", flags.output, [flags.scheme]);
  const { samples = 0, seed = freshSeed(), jobs = availableParallelism() } = flags;
  const job = { scheme: portable(scheme), seed, settings };
  const sampler = new Sampler(job, bulkHashes());
  const { subject, trial, context } = sampler;
  const counts = emptyCounts(subject);
  // A bad setting shows here, rather than as the death of a thread.
  addCounts(counts, sampler.count([0, 1]));

  const threads = samples < ROUNDS_WORTH_THREADS ? 1 : Math.min(jobs, Math.ceil(samples / ROUNDS_A_TASK));
  const pool = threads > 1 ? new Pool("audit", job, threads) : undefined;
  let next = 1;
  const work = async () => {
    while (next < samples) {
      const stretch: Stretch = [next, Math.min(next + ROUNDS_A_TASK, samples)];
      next = stretch[1];
      addCounts(counts, (await pool?.run(stretch)) ?? sampler.count(stretch));
      progress.show("dealing", counts.rounds, samples);
      // Without threads nothing else waits, and Ctrl-C must still be heard.
      await new Promise(setImmediate);
    }
  };
  await Promise.all(Array.from({ length: pool ? 2 * threads : 1 }, work)).finally(() => pool?.close());

  const firstRound = trial.round(0);
  const seeds = { weakest: firstRound, longest: firstRound };
  const sample = { scheme, settings: settingsIn(scheme, firstRound), subject, counts, seeds };
  return judgeSamples([sample], context, { seed, firstRound, varies: trial.varies });
}

async function auditHistory(paths: string[], flags: Flags, files: Files, progress: Progress): Promise<Audit> {
  const { inputs, job } = await history.openHistory(paths, flags, files);
  const checker = new Checker(job, commandFront(false));

  const context = { ...checker.context, hashes: bulkHashes() };
  const counter = new HistoryCounter(context);
  let records = 0;
  for await (const entry of eachRecord(inputs, job)) {
    records++;
    progress.show("auditing", files.bytesRead, files.totalBytes, records);
    const bet = checker.prepare(entry);
    counter.add(bet, await checker.walkAndVerify(bet, progress.walking));
  }
  if (records === 0) throw new UsageError(`no record was found in ${paths.join(", ")}`);
  return judgeSamples(counter.finish(), context, { leftOut: counter.leftOut });
}
