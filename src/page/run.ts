// The page's two checks, which are `verify` and `batch` without their flags.

import { runBatch } from "../batch/batch.js";
import { type Summary, summaryOf } from "../batch/summary.js";
import { Checker } from "../check/checker.js";
import { loadJob } from "../check/inputs.js";
import { toFinding } from "../core/finding.js";
import { reference } from "../core/hashes.js";
import type { DealRecord } from "../core/record.js";
import { shellQuote, verifyCommand } from "../explain/command.js";
import { Hints } from "../explain/hints.js";
import { Findings } from "../reports/html/findings.js";
import type { Evidence } from "../reports/report.js";
import { VERSION } from "../version.js";
import { type ChosenScheme, type Progress, readFile } from "./files.js";

export type { Progress };

export interface Run {
  findings: Findings;
  summary: Summary;
  evidence: Evidence;
}

export interface Histories {
  histories: File[];
  seeds: File[];
  commitments: File[];
  ownAnchors: boolean;
}

const walking = (progress: Progress) => (steps: number, limit: number) => progress("Walking the chain", steps, limit);

export async function checkBet({ scheme, file }: ChosenScheme, record: DealRecord, progress: Progress): Promise<Run> {
  // A hash that the user typed is their own note.
  const checker = new Checker(await loadJob({ scheme, seeds: [], commitments: [], ownAnchors: true }));
  const { outcome } = await checker.check({ record }, walking(progress));
  const finding = toFinding(outcome, scheme);
  finding.hints = new Hints({ hashes: reference, schemePath: file?.name }).explain(outcome.record, scheme, finding);

  const findings = new Findings();
  findings.add({ finding, scheme, outcome });
  const command = verifyCommand(scheme, record, file?.name);
  return {
    findings,
    summary: summaryOf([finding]),
    evidence: { version: VERSION, command, files: file ? [file] : [] },
  };
}

export async function checkHistories(
  chosen: ChosenScheme | undefined,
  given: Histories,
  progress: Progress,
): Promise<Run> {
  const { scheme, file } = chosen ?? {};
  const files = file ? [file] : [];
  const open = (list: File[]) => list.map((one) => ({ name: one.name, chunks: () => readFile(one, files, progress) }));
  const { seeds, commitments, ownAnchors } = given;
  const job = await loadJob({ scheme, seeds: open(seeds), commitments: open(commitments), ownAnchors });
  const findings = new Findings();
  const summary = await runBatch(open(given.histories), {
    job,
    matches: true,
    hints: (findCommitment) => new Hints({ hashes: reference, schemePath: file?.name, findCommitment }),
    onWalk: walking(progress),
    report(batch) {
      for (const reported of batch) findings.add(reported);
    },
  });
  const command = batchCommand(file?.name ?? scheme?.name, given);
  return { findings, summary, evidence: { version: VERSION, command, files } };
}

function batchCommand(scheme: string | undefined, { histories, seeds, commitments, ownAnchors }: Histories): string {
  const words = [
    ...histories.map(({ name }) => name.replace(/^-/, "./-")),
    ...(scheme ? ["--scheme", scheme] : []),
    ...seeds.flatMap(({ name }) => ["--seeds", name]),
    ...commitments.flatMap(({ name }) => ["--commitments", name]),
    ...(ownAnchors ? ["--own-anchors"] : []),
  ];
  return `dealproof batch ${words.map(shellQuote).join(" ")}`;
}
