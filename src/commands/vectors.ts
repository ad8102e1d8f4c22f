import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { conclude } from "../batch/summary.js";
import { DEFAULT_MAX_STEPS } from "../core/commitments/walker.js";
import { some } from "../core/figures.js";
import { Unverifiable } from "../core/problem.js";
import type { DealRecord } from "../core/record.js";
import { bulkHashes } from "../fast/kernel.js";
import { causeOf, isClosedPipe, UsageError } from "../node/errors.js";
import { say } from "../node/output.js";
import { Progress } from "../node/progress.js";
import { toJson } from "../reports/escape.js";
import type { Scheme } from "../schemes/compile.js";
import type { Stretch } from "../schemes/numbered-rounds.js";
import { judgeAnswers, questionOf, readAnswers } from "../vectors/answers.js";
import { PathSearch, type SearchJob } from "../vectors/dealer.js";
import { makeVectors, type Searcher } from "../vectors/vectors.js";
import { withWager } from "../vectors/wagers.js";
import { protectInputs } from "./open-inputs.js";
import {
  collect,
  fieldPairs,
  jobsOption,
  outputOptions,
  resolveScheme,
  runs,
  toValues,
  wholeNumber,
} from "./options.js";
import { chooseReport, evidenceOf, FORMATS, type OutputFlags, writeAll, writeReport } from "./reporting.js";
import { Pool } from "./threads/pool.js";

interface Flags extends OutputFlags {
  run?: string;
  payouts?: boolean;
  set?: string[];
  maxSteps?: number;
  jobs?: number;
}

const EXAMPLE = "dealproof vectors poker/chacha20 | dealproof batch -";
const ROUNDS_A_TASK = 10_000;
const CHAIN_NOTE = "each record links to a made-up earlier round, so check them with --own-anchors";

export function define(command: Command): void {
  command
    .description("write records to test a dealer against, with the rare paths that ordinary play misses")
    .argument("<scheme>", "a name from `dealproof schemes`, or a scheme file")
    .option("--set <name=value>", "a field of every record, like mines=3 (repeatable)", collect)
    .option("--max-steps <n>", "the most rounds to try for a rare path (default: 100000000)", wholeNumber(0, 2 ** 32))
    .addOption(jobsOption())
    .option("--run <command>", "send them without results to your dealer's standard input, and check what it prints")
    .option("--payouts", "with --run, add a stake and choices to each, and expect its payout")
    .option("--no-payouts", "with --run, do not count a wrong payout as a MISMATCH");
  runs(outputOptions(command, FORMATS), EXAMPLE, run);
}

async function run(name: string, flags: Flags): Promise<number> {
  const { maxSteps = DEFAULT_MAX_STEPS, jobs = availableParallelism() } = flags;
  if (flags.run === undefined && (flags.payouts !== undefined || !["text", "jsonl"].includes(flags.format)))
    throw new UsageError("--payouts and --format go only with --run; the vectors themselves are always JSON Lines");
  const scheme = await resolveScheme(name);
  const given = toValues(fieldPairs("--set", flags.set, scheme), scheme);
  await protectInputs("--output", flags.output, [name]);
  const progress = new Progress();
  const searcher: Searcher = (job, steps, note) =>
    firstRound(job, steps, jobs, (done) => progress.show(`searching for ${note}`, done, steps));
  try {
    const { records, unreached } = await makeVectors(scheme, given, maxSteps, searcher).finally(() => progress.clear());
    for (const sentence of unreached) say(sentence);
    if (flags.run !== undefined) return await runDealer(flags.run, records, scheme, flags);
    await writeAll(flags.output, records.map((record) => `${toJson(record)}\n`).join(""));
    if (scheme.commitment.walksFor) say(CHAIN_NOTE);
    return 0;
  } catch (error) {
    throw error instanceof Unverifiable ? new UsageError(error.message) : error;
  }
}

/** Stretches start in order and all are waited for, so the round found does not depend on the number of threads. */
async function firstRound(job: SearchJob, steps: number, jobs: number, onProgress: (done: number) => void) {
  const search = new PathSearch(job, bulkHashes());
  let next = Math.min(steps, ROUNDS_A_TASK);
  // Most paths are met at once, with no need for threads.
  let first = search.firstIn([0, next]) ?? Infinity;
  const pool = jobs > 1 && first === Infinity && next < steps ? new Pool("vectors", job, jobs) : undefined;
  const work = async () => {
    while (next < steps && first === Infinity) {
      const stretch: Stretch = [next, Math.min(next + ROUNDS_A_TASK, steps)];
      next = stretch[1];
      const round = pool ? await pool.run(stretch) : search.firstIn(stretch);
      first = Math.min(first, round ?? Infinity);
      onProgress(next);
      // Without threads nothing else waits, and Ctrl-C must still be heard.
      await new Promise(setImmediate);
    }
  };
  await Promise.all(Array.from({ length: pool ? 2 * jobs : 1 }, work)).finally(() => pool?.close());
  return first === Infinity ? undefined : first;
}

// `vectors --run`: sends vectors to an operator's own program, and reports on its answers.

const MOST_OUTPUT = 64 << 20;

async function runDealer(
  command: string,
  records: DealRecord[],
  scheme: Scheme,
  flags: OutputFlags & { payouts?: boolean },
): Promise<number> {
  const vectors = flags.payouts ? records.map((record, n) => withWager(record, n, scheme)) : records;
  if (flags.payouts && !(scheme.game.pays && vectors.some((vector) => "amount" in vector)))
    throw new UsageError(`--payouts needs a pay rule, and ${scheme.name} has none that these vectors could test`);
  const { reported, summary } = judgeAnswers(vectors, ask(command, vectors), scheme, flags.payouts);
  const report = await chooseReport(flags, evidenceOf(undefined));
  await writeReport(report, flags.output, async (add) => {
    await add(reported.filter(({ finding }) => report.matches || finding.verdict !== "match"));
    return summary;
  });

  return conclude(summary).exitCode;
}

function ask(command: string, vectors: DealRecord[]): (DealRecord | undefined)[] {
  const { stdout, status, signal, error } = spawnSync(command, {
    shell: true,
    input: vectors.map((vector) => `${toJson(questionOf(vector))}\n`).join(""),
    stdio: ["pipe", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: MOST_OUTPUT,
  });
  if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOBUFS")
    throw new UsageError(`the dealer printed more than ${MOST_OUTPUT >> 20} MiB, so it was stopped`);
  // A dealer that stops reading early is judged by what it answered.
  if (error && !isClosedPipe(error)) throw new UsageError(`the dealer could not be run: ${causeOf(error)}`);
  if (status === 0) return readAnswers(stdout, vectors);
  const answered = stdout.split("\n").filter((line) => line.trim() !== "").length;
  const next = vectors[answered] ? `; the next vector was ${vectors[answered].note}` : "";
  throw new UsageError(
    `the dealer ended with ${signal ?? `exit code ${status}`} after ${some(answered, "answer")}${next}`,
  );
}
