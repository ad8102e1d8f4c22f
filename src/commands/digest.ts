import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Command } from "commander";
import { Checker } from "../batch/checker.js";
import { namesOf, sideNamesOf } from "../batch/job.js";
import { LogSearch, type OwnHand } from "../batch/log-search.js";
import { eachRecord } from "../batch/records.js";
import { conclude, summaryOf } from "../batch/summary.js";
import { type Finding, loneFinding } from "../core/finding.js";
import { skipped } from "../core/judge.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { hashField, tidyHash } from "../core/record.js";
import { readChecksums } from "../formats/checksums.js";
import { MAX_DOCUMENT } from "../formats/pieces.js";
import type { Input } from "../mapping/reader.js";
import { causeOf, UsageError } from "../node/errors.js";
import { Files, STDIN } from "../node/files.js";
import { paintFor } from "../node/output.js";
import { digestText } from "../reports/digest-text.js";
import { jobOf, protectInputs, type ReadFlags, readOptions } from "./open-inputs.js";
import { collect, outputOptions, resolveScheme, runs } from "./options.js";
import { chooseReport, evidenceOf, type OutputFlags, writeAll, writeReport } from "./reporting.js";

interface Flags extends ReadFlags, OutputFlags {
  hash: string;
  contains?: string[];
  scheme?: string;
}

const EXAMPLE =
  "printf abc | dealproof digest - --hash ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

export function define(command: Command): void {
  command
    .description("check a file against its published SHA-256, and that it holds your own hands")
    .argument("<file>", "an operator's deal log or build, or - for standard input")
    .requiredOption("--hash <hex|file>", "the published SHA-256, or a checksum file in sha256sum's format")
    .option("--contains <file>", "your own hands, each of which must be in the log (repeatable)", collect)
    .option("--scheme <name|file>", "how a deck is dealt, if the log lists decks and your hands show deals");
  runs(outputOptions(readOptions(command), ["text", "json", "jsonl", "csv", "junit"]), EXAMPLE, run);
}

async function run(path: string, flags: Flags): Promise<number> {
  if (path === STDIN && flags.contains)
    throw new UsageError("--contains reads the log twice, so it needs a file and not -");
  const files = new Files(true);
  const others = [path, flags.hash, flags.scheme ?? [], flags.seeds ?? [], flags.map ?? []].flat();
  const own = files.expand(flags.contains ?? [], [...others, flags.output ?? []].flat());
  await protectInputs("--output", flags.output, [...others, ...(flags.contains ?? [])], files);
  let findings = [await checkDigest(path, await publishedHash(path, flags.hash, files), files)];
  if (flags.contains) findings = findings.concat(await findOwnHands(path, own, flags, files));

  const summary = summaryOf(findings);
  if (flags.format === "text")
    await writeAll(flags.output, digestText(findings, summary, await paintFor(flags.output)));
  else {
    const report = await chooseReport(flags, evidenceOf(files));
    await writeReport(report, flags.output, async (add) => {
      await add(
        findings.filter(({ verdict }) => report.matches || verdict !== "match").map((finding) => ({ finding })),
      );
      return summary;
    });
  }
  return conclude(summary).exitCode;
}

async function findOwnHands(log: string, own: Input[], flags: Flags, files: Files): Promise<Finding[]> {
  const job = await jobOf(flags, flags.scheme === undefined ? undefined : await resolveScheme(flags.scheme), files);
  const checker = new Checker(job);
  const names = sideNamesOf(job);
  const hands: OwnHand[] = [];
  for await (const entry of eachRecord(own, job, names)) {
    const { scheme } = checker.prepare({ record: entry.record });
    const joined = attempt(() => checker.seeds?.joinByHandId(entry.record) ?? entry.record);
    hands.push(joined instanceof Unverifiable ? { ...entry, problem: joined } : { ...entry, record: joined, scheme });
  }
  if (hands.length === 0) throw new UsageError(`--contains ${flags.contains?.join(", ")} holds no hand`);
  const search = new LogSearch(hands);
  const logNames = job.mapping ? namesOf(job) : names;
  for await (const entry of eachRecord(files.expand([log]), { ...job, from: undefined }, logNames))
    search.meet(entry, checker.prepare(entry).scheme);
  return search.findings();
}

async function publishedHash(path: string, given: string, files: Files): Promise<string> {
  const typed = tidyHash(given).replace(/^sha256[:=]/, "");
  if (/^[0-9a-f]{64}$/.test(typed) || (/^[0-9a-f]+$/.test(typed) && !existsSync(given))) return typed;
  const lines = readChecksums(await files.readText(given, MAX_DOCUMENT));
  const fitting = [
    lines.filter(({ name }) => [resolve(name), resolve(dirname(given), name)].includes(resolve(path))),
    lines.filter(({ name }) => basename(name.replaceAll("\\", "/")) === basename(path)),
    lines.filter(
      ({ name }) =>
        lines.every(({ hash }) => hash === lines[0]?.hash) && (name === "" || name === STDIN || path === STDIN),
    ),
  ];
  const [hash, other] = new Set(fitting.find((some) => some.length > 0)?.map((line) => line.hash));
  if (hash && !other) return hash;
  if (other)
    throw new UsageError(`${given} lists different hashes for ${basename(path)}; pass the right one as --hash`);
  const listed =
    lines.length > 0
      ? `only ${lines
          .slice(0, 5)
          .map(({ name }) => name)
          .join(", ")}`
      : "and no SHA-256 at all; is it saved as UTF-8?";
  throw new UsageError(`${given} lists no hash for ${basename(path)}, ${listed}`);
}

async function checkDigest(file: string, published: string, files: Files): Promise<Finding> {
  try {
    for await (const _chunk of files.readRaw(file));
  } catch (error) {
    throw new UsageError(`${file}: ${causeOf(error)}`);
  }
  const found = files.digests.at(-1)?.sha256;
  const wanted = attempt(() => hashField(published, "--hash", 64));
  if (wanted instanceof Unverifiable) return loneFinding(skipped(wanted), { file, checked: 0 });
  if (found === wanted) {
    return loneFinding({ status: "passed", message: `the SHA-256 is the published ${wanted}` }, { file, checked: 1 });
  }
  return loneFinding(
    { status: "failed", reason: "digest-mismatch", message: `the SHA-256 is ${found}, not the published ${wanted}` },
    { file, checked: 1, expected: wanted, observed: found },
  );
}
