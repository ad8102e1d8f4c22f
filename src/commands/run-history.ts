// What `batch` and `statement` share: their flags, and a run over a history on several threads.

import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { type Command, InvalidArgumentError } from "commander";
import type { Job } from "../batch/job.js";
import type { Task } from "../batch/piece.js";
import type { BatchOptions } from "../batch/run.js";
import { conclude, type Summary } from "../batch/summary.js";
import { Hints } from "../explain/hints.js";
import { native } from "../fast/native.js";
import type { PokerChoices } from "../history/poker/hands.js";
import { GROUPINGS, type Grouping, type Keeping } from "../history/rows.js";
import type { Input } from "../mapping/reader.js";
import { Files } from "../node/files.js";
import { say } from "../node/output.js";
import { Progress } from "../node/progress.js";
import type { Evidence, Report } from "../reports/report.js";
import { type HistoryFlags, openHistory, payoutOptions, proofOptions, readOptions } from "./open-inputs.js";
import { collect, jobsOption } from "./options.js";
import { evidenceOf, type OutputFlags, writeReport } from "./reporting.js";
import { Pool } from "./threads/pool.js";
import { SharedRows } from "./threads/shared-rows.js";
import { commandFront } from "./wording.js";

export interface RunFlags extends HistoryFlags, OutputFlags {
  by?: Grouping[];
  strict?: boolean;
  jobs?: number;
  reference?: boolean;
}

/** What one command does with a history. */
interface Work<Result extends Summary> {
  keeping?: Keeping & PokerChoices;
  report(evidence: Evidence, job: Job): Promise<Report<Result>>;
  run(inputs: Input[], options: BatchOptions): Promise<Result>;
}

/** Below this, starting threads costs more than they save. */
const BYTES_WORTH_THREADS = 2 << 20;
/** A smaller piece is checked in less time than it takes to send. */
const BYTES_WORTH_SENDING = 8 << 10;
/** Once every worker holds this many pieces, the main thread checks the next one itself. */
const PIECES_A_WORKER = 8;
/** How far the reading may run ahead of the report. */
const PIECES_A_THREAD = 16;

export function historyOptions(command: Command, payoutsHelp: string): Command {
  command
    .argument("<input...>", "files, folders, or - for standard input")
    .option("--scheme <name|file>", "the scheme, for records that name none; one that names another is unverified")
    .option("--set <name=value>", "a field that the records lack, like mines=3 (repeatable)", collect);
  return payoutOptions(proofOptions(readOptions(command)), payoutsHelp)
    .option(
      "--by <groups>",
      `one line for each of ${GROUPINGS.join(", ")}; join several with commas (default: scheme)`,
      groupings,
    )
    .option("--strict", "exit 1 instead of 4 when the verdict is SUSPECT")
    .addOption(jobsOption())
    .option("--reference", "use only the reference hashes, not the bulk kernel");
}

function groupings(text: string, earlier: Grouping[] = []): Grouping[] {
  const named = text.split(",").map((word) => word.trim().toLowerCase());
  const known = named.flatMap((word) => GROUPINGS.find((name) => name === word) ?? []);
  if (known.length === named.length) return [...new Set([...earlier, ...known])];
  throw new InvalidArgumentError(`It takes ${GROUPINGS.join(", ")}. A statement's lines are always split by currency.`);
}

export async function reportOnHistory<Result extends Summary>(
  paths: string[],
  flags: RunFlags,
  work: Work<Result>,
): Promise<number> {
  // V8 would let each thread's heap grow to four times what is in use before it collects the garbage.
  setFlagsFromString("--heap-growing-percent=75");
  const files = new Files(flags.format === "html" || flags.format === "json");
  const seeds = new SharedRows();
  const { inputs, job } = await openHistory(paths, flags, files, seeds);
  Object.assign(job, { by: flags.by }, work.keeping);

  const jobs = flags.jobs ?? availableParallelism();
  const progress = new Progress();
  let pool: Pool<"batch"> | undefined;
  let bytesSeen = 0;
  const workers = {
    inFlight: jobs > 1 ? PIECES_A_THREAD * jobs : 0,
    run(task: Task) {
      if (task.piece.bytes.length < BYTES_WORTH_SENDING) return undefined;
      bytesSeen += task.piece.bytes.length;
      if (jobs > 1 && Math.max(bytesSeen, files.totalBytes) > BYTES_WORTH_THREADS) {
        pool ??= new Pool(
          "batch",
          { job: { ...job, seeds: undefined }, seeds: seeds.text, reference: Boolean(flags.reference) },
          jobs - 1,
        );
      }
      if (!pool || pool.backlog >= PIECES_A_WORKER) return undefined;
      return pool.run(task);
    },
  };

  const front = commandFront(flags.reference);
  const seedWasSet = job.settings?.serverSeed !== undefined;
  const schemePath = flags.scheme === "-" ? undefined : flags.scheme;
  const report = await work.report(evidenceOf(files), job);
  const summary = await writeReport(report, flags.output, (add) =>
    work
      .run(inputs, {
        job,

        strict: flags.strict,
        matches: report.matches,
        front,
        workers,
        hints: (findCommitment) => new Hints({ hashes: front.bulk ?? native, schemePath, findCommitment, seedWasSet }),
        onProgress: (records) => progress.show("verifying", files.bytesRead, files.totalBytes, records),
        onWalk: progress.walking,
        report(findings) {
          if (flags.format !== "text") progress.clear();
          return add(findings);
        },
      })
      .finally(() => {
        progress.clear();
        return pool?.close();
      }),
  );

  for (const line of report.remarks?.(summary) ?? []) say(line);
  for (const { file, message } of summary.errors) say(`${file}: ${message}`);
  if (summary.errors.length === 0 && summary.schemes.length === 0)
    say(`no log or hand history was found in ${paths.join(", ")}`);
  return conclude(summary).exitCode;
}
