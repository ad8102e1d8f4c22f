// The page's two checks, which are `verify`, and `batch` or `statement`, without their flags.

import { Checker } from "../../batch/checker.js";
import { isSeedsFile, loadJob, openJob, sideNamesOf } from "../../batch/job.js";
import type { Reported } from "../../batch/run.js";
import { type Summary, summaryOf } from "../../batch/summary.js";
import { toFinding } from "../../core/finding.js";
import { reference } from "../../core/hashes.js";
import { MAX_RECORD, parseJson } from "../../core/json.js";
import { attempt, Unverifiable } from "../../core/problem.js";
import { type DealRecord, isObject } from "../../core/record.js";
import { shellQuote, verifyCommand } from "../../explain/command.js";
import { Hints } from "../../explain/hints.js";
import { explainOneBet } from "../../explain/one-bet.js";
import { loadMapping, type Mapped } from "../../mapping/file.js";
import { LISTED } from "../../reports/html/findings.js";
import type { Evidence } from "../../reports/report.js";
import { builtin, schemeOf } from "../../schemes/catalog.js";
import type { Scheme } from "../../schemes/compile.js";
import { loadDefinition } from "../../schemes/load.js";
import { runStatement, type Statement } from "../../statement/statement.js";
import { VERSION } from "../../version.js";
import { FormError, wordingFor } from "../words.js";
import type { FilesTask, Order, TellProgress } from "./messages.js";
import { readFile } from "./read-file.js";

// Reading a mapping that the user chose together with the scheme files that it names.

async function readJson(file: File, digests: Evidence["files"]): Promise<{ name: string; json: unknown }> {
  const { name, size } = file;
  if (size > MAX_RECORD) throw new FormError(`${name} is too large to be a mapping or a scheme file.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const json = attempt(() => parseJson(new TextDecoder().decode(bytes)));
  if (json instanceof Unverifiable) throw new FormError(`${name} is not a mapping or a scheme file: ${json.message}`);
  digests.push({ name, sha256: reference.hex("sha256", undefined, bytes) });
  return { name, json };
}

/** A browser does not tell a file's folder, so a scheme file is found by its name alone. */
export async function readMapping(
  files: File[],
  passed: Scheme | undefined,
  digests: Evidence["files"],
): Promise<{ mapped?: Mapped; name?: string }> {
  if (files.length === 0) return {};
  const read = [];
  for (const file of files) read.push(await readJson(file, digests));
  const schemes = read.filter(({ json }) => isObject(json) && "source" in json);
  const [mapping, another] = read.filter((one) => !schemes.includes(one));
  if (!mapping || another)
    throw new FormError("Under “Mapping”, choose one mapping file and the scheme files that it names.");

  function findScheme(path: string): Scheme {
    const file = schemes.find(({ name }) => name === path.split(/[/\\]/).at(-1));
    if (file) return loadDefinition(file.json, path);
    if (/\.json$/i.test(path))
      throw new FormError(`The mapping names ${path}. Choose that file together with the mapping.`);
    return builtin(path);
  }
  return { mapped: await loadMapping(mapping.json, mapping.name, findScheme, passed), name: mapping.name };
}

export interface FinishedCheck {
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

const walking = (progress: TellProgress) => (steps: number, limit: number) =>
  progress("Following the chain of rounds", steps, limit);

export function run({ task, scheme, schemeFile }: Order, progress: TellProgress): Promise<FinishedCheck> {
  const compiled = schemeOf({ scheme });
  return task.kind === "bet"
    ? checkBet(task.record, compiled as Scheme, schemeFile, progress)
    : checkFiles(task, compiled, schemeFile, progress);
}

async function checkBet(
  record: DealRecord,
  scheme: Scheme,
  file: SchemeFile,
  progress: TellProgress,
): Promise<FinishedCheck> {
  // A hash that the user typed is their own note.
  const wording = wordingFor(scheme);
  const checker = new Checker(await loadJob({ scheme, ownAnchors: true }), { wording });
  const outcome = await checker.walkAndVerify(checker.prepare({ record }), walking(progress));
  const finding = explainOneBet(toFinding(outcome, scheme, wording), outcome.record, scheme, {
    schemePath: file?.name,
  });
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
  progress: TellProgress,
): Promise<FinishedCheck> {
  const files = file ? [file] : [];
  const open = (list: File[]) =>
    list.map((one) => ({ name: one.name, rereadable: true, chunks: () => readFile(one, files, progress) }));
  const { histories, seeds, commitments, ownAnchors } = task;
  const reported: Reported[] = [];
  const counts = { match: 0, mismatch: 0, unverified: 0 };
  const { mapped, name: mappingName } = await readMapping(task.mapping ?? [], scheme, files);
  const request = { scheme, ...mapped, seeds: open(seeds), commitments: open(commitments), ownAnchors };
  const { inputs, job } = await openJob(open(histories), request);
  const summary = await runStatement(inputs, {
    job,
    front: { wording: wordingFor(scheme) },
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
  for (const one of counts.unverified > 0 ? open(histories) : [])
    if (await isSeedsFile(one, sideNamesOf({}))) seedFiles.push(one.name);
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
