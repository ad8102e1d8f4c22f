// The page's two checks, which are `verify`, and `batch` or `statement`, without their flags.

import type { Reported } from "../../batch/batch.js";
import { type Summary, summaryOf } from "../../batch/summary.js";
import { Checker, schemeOf } from "../../check/checker.js";
import { loadJob } from "../../check/inputs.js";
import { toFinding } from "../../core/finding.js";
import { reference } from "../../core/hashes.js";
import type { DealRecord } from "../../core/record.js";
import { shellQuote, verifyCommand } from "../../explain/command.js";
import { Hints } from "../../explain/hints.js";
import { LISTED } from "../../reports/html/findings.js";
import type { Evidence } from "../../reports/report.js";
import type { Scheme } from "../../schemes/compile.js";
import { runStatement, type Statement } from "../../statement/statement.js";
import { VERSION } from "../../version.js";
import type { FilesTask, Order, Progress } from "./messages.js";
import { listsOnlySeeds, readFile } from "./read-file.js";
import { readMapping } from "./read-mapping.js";

export interface Run {
  /** The first findings of each verdict. */
  reported: Reported[];
  summary: Summary;
  /** Only for files that say what was paid. */
  statement?: Statement | undefined;
  evidence: Evidence;
  /** The files that were given as histories, but list seeds and no results. */
  seedFiles: string[];
}

type SchemeFile = Order["schemeFile"];

const walking = (progress: Progress) => (steps: number, limit: number) =>
  progress("Following the chain of rounds", steps, limit);

export function run({ task, scheme, schemeFile }: Order, progress: Progress): Promise<Run> {
  const compiled = schemeOf({ scheme });
  return task.kind === "bet"
    ? checkBet(task.record, compiled as Scheme, schemeFile, progress)
    : checkFiles(task, compiled, schemeFile, progress);
}

async function checkBet(record: DealRecord, scheme: Scheme, file: SchemeFile, progress: Progress): Promise<Run> {
  // A hash that the user typed is their own note.
  const checker = new Checker(await loadJob({ scheme, ownAnchors: true }));
  const { outcome } = await checker.check({ record }, walking(progress));
  const finding = toFinding(outcome, scheme);
  finding.hints = new Hints({ hashes: reference, schemePath: file?.name }).explain(outcome.record, scheme, finding);
  return {
    reported: [{ finding, scheme, outcome }],
    summary: summaryOf([finding], [outcome]),
    evidence: { version: VERSION, command: verifyCommand(scheme, record, file?.name), files: file ? [file] : [] },
    seedFiles: [],
  };
}

async function checkFiles(
  task: FilesTask,
  scheme: Scheme | undefined,
  file: SchemeFile,
  progress: Progress,
): Promise<Run> {
  const files = file ? [file] : [];
  const open = (list: File[]) => list.map((one) => ({ name: one.name, chunks: () => readFile(one, files, progress) }));
  const { histories, seeds, commitments, ownAnchors } = task;
  const reported: Reported[] = [];
  const counts = { match: 0, mismatch: 0, unverified: 0 };
  const { mapped, name: mappingName } = await readMapping(task.mapping ?? [], scheme, files);
  const summary = await runStatement(open(histories), {
    job: await loadJob({
      scheme,
      ...mapped,
      seeds: open(seeds),
      commitments: open(commitments),
      ownAnchors,
    }),
    matches: true,
    hints: (findCommitment) => new Hints({ hashes: reference, schemePath: file?.name, findCommitment }),
    onWalk: walking(progress),
    report(batch) {
      for (const one of batch) if (counts[one.finding.verdict]++ < LISTED) reported.push(one);
    },
  });
  const paid = summary.balances.length > 0 || reported.some(({ outcome }) => outcome?.payoutCounts);
  const command = batchCommand(file?.name ?? scheme?.name, task, paid && summary.payouts.unchecked === 0, mappingName);
  const seedFiles: string[] = [];
  for (const one of counts.unverified > 0 ? histories : []) if (await listsOnlySeeds(one)) seedFiles.push(one.name);
  return {
    reported,
    summary,
    statement: paid ? summary : undefined,
    evidence: { version: VERSION, command, files },
    seedFiles,
  };
}

function batchCommand(scheme: string | undefined, task: FilesTask, paid: boolean, mapping?: string): string {
  const words = [
    ...task.histories.map(({ name }) => name.replace(/^-/, "./-")),
    ...(scheme ? ["--scheme", scheme] : []),
    ...(mapping ? ["--map", mapping] : []),
    ...task.seeds.flatMap(({ name }) => ["--seeds", name]),
    ...task.commitments.flatMap(({ name }) => ["--commitments", name]),
    ...(task.ownAnchors ? ["--own-anchors"] : []),
  ];
  return `dealproof ${paid ? "statement" : "batch"} ${words.map(shellQuote).join(" ")}`;
}
