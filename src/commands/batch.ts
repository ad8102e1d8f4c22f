import type { Command } from "commander";
import { runBatch } from "../batch/batch.js";
import { outputOptions, runs } from "./options.js";
import { chooseReport, FORMATS } from "./reporting.js";
import { historyOptions, type RunFlags, reportOnHistory } from "./run-history.js";

const EXAMPLE =
  "dealproof replay hmac/mines --server-seed demo --client-seed lucky --nonce 0..99 --mines 3 --format jsonl |\n  dealproof batch -";

export function define(command: Command): void {
  command.description("check every record of logs, exports and hand histories");
  historyOptions(command, "call a record unverified if it lacks the sums, choices or pay rule to check its payout");
  runs(outputOptions(command, FORMATS), EXAMPLE, run);
}

const run = (paths: string[], flags: RunFlags): Promise<number> =>
  reportOnHistory(paths, flags, { report: (evidence) => chooseReport(flags, evidence), run: runBatch });
