// Choosing a report by its format, and writing it out.

import type { Reported } from "../batch/run.js";
import { conclude, EXIT, type Summary, seriousWarnings } from "../batch/summary.js";
import { shellQuote } from "../explain/command.js";
import type { Keeping } from "../history/rows.js";
import { type Files, sameFile } from "../node/files.js";
import { openOutput, openSpool, paintFor, say } from "../node/output.js";
import type { Evidence, Report } from "../reports/report.js";
import { VERSION } from "../version.js";

export const FORMATS = ["text", "json", "jsonl", "csv", "junit", "html"] as const;

export interface OutputFlags {
  format: (typeof FORMATS)[number];
  output?: string;
}

export const evidenceOf = (files: Files | undefined): Evidence => ({
  version: VERSION,
  command: ["dealproof", ...process.argv.slice(2).map(shellQuote)].join(" "),
  files: files?.digests ?? [],
});

export async function chooseReport({ format, output, by }: OutputFlags & Keeping, evidence: Evidence): Promise<Report> {
  if (format === "json") return (await import("../reports/json.js")).jsonReport(evidence);
  if (format === "jsonl") return (await import("../reports/json.js")).jsonlReport();
  if (format === "csv") return (await import("../reports/csv.js")).csvReport(by ? ["time", "player"] : []);
  if (format === "junit") return (await import("../reports/junit.js")).junitReport();
  if (format === "html") return (await import("../reports/html/report.js")).htmlReport(evidence);
  return (await import("../reports/batch-text.js")).batchTextReport(await paintFor(output));
}

/** `run` hands over findings as it makes them, and returns the totals. */
export async function writeReport<Result extends Summary>(
  report: Report<Result>,
  path: string | undefined,
  run: (add: (findings: Reported[]) => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const output = openOutput(path);
  const spool = report.head && (await openSpool());
  const body = spool ?? output;
  let start = report.start ?? "";
  const summary = await run(async (findings) => {
    const text = start + findings.map((reported) => report.add(reported)).join("");
    start = "";
    if (text !== "") await body.write(text);
  });
  if (output.replaces && conclude(summary).exitCode === EXIT["no-verdict"]) {
    say(`the run reached no verdict, so ${path} is left as it was; for the partial report, give --output a new name`);
    return summary;
  }
  await body.write(start + report.end(summary));
  if (spool) {
    await output.write(report.head?.(summary) ?? "");
    await spool.copyTo(output);
  }
  output.close();
  if (path !== undefined && !sameFile(path, "/dev/stderr")) sayVerdict(summary);
  return summary;
}

/** Whoever sends a report to a file still wants to know how the run went. */
function sayVerdict(summary: Summary): void {
  const { match, mismatch, unverified } = summary.counts;
  const serious = seriousWarnings(summary).map(({ code }) => `; serious warning: ${code}`);
  say(`${conclude(summary).word} (${match} match, ${mismatch} mismatch, ${unverified} unverified${serious.join("")})`);
}

export async function writeAll(path: string | undefined, text: string, options?: { secret: boolean }): Promise<void> {
  const output = openOutput(path, options);
  await output.write(text);
  output.close();
}
