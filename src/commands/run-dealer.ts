// `vectors --run`: sends vectors to an operator's own program, and reports on its answers.

import { spawnSync } from "node:child_process";
import { conclude } from "../batch/summary.js";
import { some } from "../core/figures.js";
import type { DealRecord } from "../core/record.js";
import { causeOf, isClosedPipe, UsageError } from "../node/errors.js";
import { toJson } from "../reports/escape.js";
import type { Scheme } from "../schemes/compile.js";
import { judgeAnswers, questionOf, readAnswers } from "../vectors/answers.js";
import { withWager } from "../vectors/wagers.js";
import { chooseReport, evidenceOf, type OutputFlags, writeReport } from "./reporting.js";

const MOST_OUTPUT = 64 << 20;

export async function runDealer(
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
