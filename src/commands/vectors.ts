import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { DEFAULT_MAX_STEPS } from "../core/commitments/walker.js";
import { Unverifiable } from "../core/problem.js";
import { bulkHashes } from "../fast/hashes.js";
import { UsageError } from "../node/errors.js";
import { say } from "../node/output.js";
import { Progress } from "../node/progress.js";
import { toJson } from "../reports/escape.js";
import type { Stretch } from "../schemes/numbered-rounds.js";
import { PathSearch, type SearchJob } from "../vectors/dealer.js";
import { makeVectors, type Searcher } from "../vectors/vectors.js";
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
import { FORMATS, type OutputFlags, writeAll } from "./reporting.js";
import { runDealer } from "./run-dealer.js";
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
