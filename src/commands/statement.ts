import type { Command } from "commander";
import { MOST_TOP, type PokerChoices, USUAL_TOP } from "../history/poker/hands.js";

import { paintFor, say } from "../node/output.js";
import type { Evidence, Report } from "../reports/report.js";
import { paidSentence } from "../reports/statement-words.js";
import { runStatement, type Statement } from "../statement/statement.js";
import { outputOptions, runs, wholeNumber } from "./options.js";
import { historyOptions, type RunFlags, reportOnHistory } from "./run-history.js";

type Flags = RunFlags & PokerChoices;

const EXAMPLE = "dealproof statement fixtures/sample/paid.csv --by day";

export function define(command: Command): void {
  command.description(
    "say what a history staked and returned, whether it was paid right, and whether its luck was ordinary",
  );
  historyOptions(command, "the default here: a record whose payout cannot be checked is unverified");
  command
    .option("--player <name>", "in poker, whom it is about (default: the player whose hole cards the file deals)")
    .option(
      "--top <n>",
      `in poker, how many of the biggest pots to list (default: ${USUAL_TOP})`,
      wholeNumber(0, MOST_TOP),
    );
  runs(outputOptions(command, ["text", "json", "csv", "html"]), EXAMPLE, run);
}

async function chooseReport({ format, output }: Flags, evidence: Evidence): Promise<Report<Statement>> {
  if (format === "json") return (await import("../reports/statement-data.js")).statementJsonReport(evidence);
  if (format === "csv") return (await import("../reports/statement-data.js")).statementCsvReport();
  if (format === "html") return (await import("../reports/html/statement.js")).statementHtmlReport(evidence);
  return (await import("../reports/statement-text.js")).statementTextReport(await paintFor(output));
}

function run(paths: string[], flags: Flags): Promise<number> {
  return reportOnHistory(
    paths,
    { ...flags, payouts: flags.payouts ?? true },
    {
      keeping: { player: flags.player, top: flags.top, statement: true },
      report: (evidence) => chooseReport(flags, evidence),
      async run(inputs, options) {
        const statement = await runStatement(inputs, options);
        // The lines of a CSV do not show why a run failed.
        if (flags.format === "csv" && statement.counts.mismatch + statement.counts.unverified > 0)
          say(`${paidSentence(statement)} The other formats name the records.`);
        return statement;
      },
    },
  );
}
