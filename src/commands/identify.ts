import { resolve } from "node:path";
import type { Command } from "commander";
import { chooseScheme } from "../batch/bind.js";
import { eachRecord } from "../batch/records.js";
import { EXIT } from "../batch/summary.js";
import { attempt, quote, Unverifiable } from "../core/problem.js";
import { bulkHashes } from "../fast/kernel.js";
import { identify } from "../identify/identify.js";
import { readLike } from "../identify/like.js";
import type { Located } from "../mapping/reader.js";
import { UsageError } from "../node/errors.js";
import { Files, STDIN, sameFile } from "../node/files.js";
import { paintFor, say } from "../node/output.js";
import { Progress } from "../node/progress.js";
import { toJson } from "../reports/escape.js";
import { identifyText } from "../reports/identify-text.js";
import { compileScheme } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { jobOf, protectInputs, type ReadFlags, readOptions } from "./open-inputs.js";
import { collect, outputOptions, readSchemeFile, runs, wholeNumber } from "./options.js";
import { type OutputFlags, writeAll } from "./reporting.js";

interface Flags extends ReadFlags, OutputFlags {
  like?: string;
  effort?: number;
  save?: string;
  set?: string[];
}

const EXAMPLE =
  "dealproof replay hmac/mines --server-seed demo --client-seed lucky --nonce 0..9 --mines 3 --format jsonl |\n  dealproof identify -";
/** Records are held in memory and each fit is confirmed on all of them. A longer history is for `batch`. */
const MOST_RECORDS = 10_000;

export function define(command: Command): void {
  command
    .description("find the scheme behind hands or bets whose seeds and results you know")
    .argument("<input...>", "files, folders, or - for standard input")
    .option("--like <file>", "a scheme file that leaves out its draw, shuffle, deck or dealing, to be filled in")
    .option("--save <file>", "write the scheme, if one is credible, as a file for batch --scheme")
    .option("--set <name=value>", "a field that the records lack, like mines=3 or grid=36 (repeatable)", collect)
    .option("--effort <n>", "search n times as long before giving up (default: 1)", wholeNumber(1, 1000));
  runs(outputOptions(readOptions(command), ["text", "json"]), EXAMPLE, run);
}

async function run(paths: string[], flags: Flags): Promise<number> {
  const { save, output, seeds = [] } = flags;
  if (save === STDIN || save === "") throw new UsageError("--save needs a file name; --format json prints the scheme");
  if (save && output && (resolve(save) === resolve(output) || sameFile(save, output)))
    throw new UsageError("--save and --output name the same file");
  const files = new Files();
  const like = flags.like === undefined ? undefined : readLike(await readSchemeFile(flags.like, files), flags.like);
  const job = await jobOf(flags, like?.scheme, files, flags.set);
  const others = [...seeds, flags.like ?? []].flat();
  const inputs = files.expand(paths, [...others, save ?? [], output ?? "/dev/stdout"].flat());
  await protectInputs("--save", save, [...paths, ...others], files);
  await protectInputs("--output", output, [...paths, ...others], files);

  const entries: Located[] = [];
  let truncated = false;
  for await (const entry of eachRecord(inputs, job)) {
    truncated = entries.length === MOST_RECORDS;
    if (truncated) break;
    entries.push(entry);
  }
  if (entries.length === 0) throw new UsageError(`no log or hand history was found in ${paths.join(", ")}`);

  const progress = new Progress();
  async function onProgress(share: number): Promise<void> {
    progress.show("searching", share, 1);
    // Nothing else waits during a search, and Ctrl-C must still be heard.
    await new Promise(setImmediate);
  }
  const found = await identify(entries, job, { fast: bulkHashes(), like, effort: flags.effort, onProgress });
  progress.clear();
  const identified = found.status === "identified";
  const saved = identified ? save : undefined;
  if (saved) await writeAll(saved, `${JSON.stringify(found.fits[0]?.definition, null, 2)}\n`);
  const report = { ...found, truncated, saved };
  await writeAll(
    output,
    flags.format === "json" ? `${toJson(report)}\n` : identifyText(report, save, await paintFor(output)),
  );
  if (found.fits[0] && identified) warnOfConflict(entries, found.fits[0].definition, saved);
  return identified ? EXIT.match : EXIT.unverified;
}

/** `identify` ignores the scheme that a record names, but `batch` does not. */
function warnOfConflict(entries: Located[], definition: SchemeDefinition, saved = ""): void {
  const scheme = compileScheme(saved, definition);
  const other = entries.find(({ record }) => attempt(() => chooseScheme(record, scheme)) instanceof Unverifiable);
  if (!other) return;
  const named = `${other.file}:${other.line} names the scheme ${quote(other.record.scheme)}`;
  say(`${named}; remove that field before you check the records with batch under the scheme found`);
}
