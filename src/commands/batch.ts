import { type Command, Option } from "commander";
import type { Job } from "../batch/job.js";
import { runBatch } from "../batch/run.js";
import type { Summary } from "../batch/summary.js";
import { conclude } from "../batch/summary.js";
import { JOIN_KEY, RESULT } from "../core/fields.js";
import { quote } from "../core/problem.js";
import { AMOUNT, PAYOUT } from "../core/wager.js";
import { asMappingFile } from "../mapping/used.js";
import type { Report } from "../reports/report.js";
import { outputOptions, runs } from "./options.js";
import { chooseReport, FORMATS } from "./reporting.js";
import { historyOptions, type RunFlags, reportOnHistory } from "./run-history.js";

interface Flags extends RunFlags {
  explain?: boolean;
}

const EXAMPLE =
  "dealproof replay hmac/mines --server-seed demo --client-seed lucky --nonce 0..99 --mines 3 --format jsonl |\n  dealproof batch -";

export function define(command: Command): void {
  command.description("check every record of logs, exports and hand histories");
  historyOptions(command, "call a record unverified if it lacks the sums, choices or pay rule to check its payout");
  command.addOption(
    new Option("--explain", "in place of the report, print how the files were read, as a mapping for --map").conflicts(
      "format",
    ),
  );
  runs(outputOptions(command, FORMATS), EXAMPLE, run);
}

const run = (paths: string[], flags: Flags): Promise<number> =>
  reportOnHistory(paths, flags, {
    report: async (evidence, job) => (flags.explain ? mappingReport(job) : chooseReport(flags, evidence)),
    run: runBatch,
  });

/** The mapping that was followed, to save and correct. The verdict goes to standard error. */
function mappingReport({ mapping, columns }: Job): Report {
  // A column that a mapping names may accuse. So where payouts were unclear, saving must not confirm our guess at the sums.
  const doubted = ({ read, unchecked }: Summary) =>
    [AMOUNT.name, PAYOUT.name].filter(
      (name) => unchecked?.record && read?.used.fields.has(name) && !columns?.[name] && !mapping?.fields?.[name],
    );
  // A mapping takes the first of a field's paths, and would hide that they disagree. So an unverified run leaves them out.
  const doubled = ({ read, counts }: Summary) => (counts.unverified > 0 ? [...(read?.used.doubled ?? [])] : []);
  return {
    matches: false,
    add: () => "",
    end(summary) {
      const { read } = summary;
      if (!read) return "";
      const { fields, ...found } = asMappingFile(read.used);
      // The user's own mapping says where the scheme and the key of the join are.
      const isGiven = (target: string) => target === JOIN_KEY.name || (target === "scheme" && mapping?.schemes);
      const isFromCards = (target: string) => target === RESULT.name && read.used.cards.size > 0;
      const own = Object.entries(fields ?? {}).filter(
        ([target]) =>
          !isGiven(target) && !isFromCards(target) && ![...doubted(summary), ...doubled(summary)].includes(target),
      );
      const file =
        own.length === 0 && read.starter
          ? JSON.parse(read.starter)
          : { ...mapping?.file, ...found, fields: Object.fromEntries(own) };
      return `${JSON.stringify(file, null, 2)}\n`;
    },
    remarks(summary) {
      const { fields, cards } = summary.read?.used ?? {};
      const { counts } = summary;
      const isFixed = fields?.size === 0 && counts.match + counts.mismatch + counts.unverified > 0;
      return [
        ...(isFixed ? ["these are hand histories or an operator's export, whose fields have fixed places"] : []),
        ...(cards?.size ? [`the result is put together from the cards in ${[...cards].join(", ")}`] : []),
        ...doubted(summary).map(
          (name) =>
            `${name} was guessed to be ${[...(fields?.get(name) ?? [])].map((path) => quote(path)).join(" or ")}, but some payouts are unclear; add it to the mapping if that is right`,
        ),
        ...doubled(summary).map(
          (name) => `${name} stands in several places, which must agree; add it to the mapping to choose one`,
        ),
        `read in this way, the verdict is ${conclude(summary).word}`,
      ];
    },
  };
}
