// The page's check of one bet, which is `verify` without its flags.

import { Checker } from "../../batch/checker.js";
import { loadJob } from "../../batch/job.js";
import { summaryOf } from "../../batch/summary.js";
import { toFinding } from "../../core/finding.js";

import type { DealRecord } from "../../core/record.js";
import { verifyCommand } from "../../explain/command.js";
import { explainOneBet } from "../../explain/one-bet.js";
import { VERSION } from "../../version.js";
import type { ChosenScheme } from "../files.js";
import { withLabels, wordingFor } from "../words.js";
import type { FinishedCheck } from "./answer.js";
import type { Tell } from "./messages.js";

export async function checkBet(
  { record, ownAnchors }: { record: DealRecord; ownAnchors?: boolean },
  { scheme, file }: ChosenScheme,
  tell: Tell,
): Promise<FinishedCheck> {
  const wording = wordingFor(scheme);
  const checker = new Checker(await loadJob({ scheme, ownAnchors }), { wording });
  const outcome = await checker.walkAndVerify(checker.prepare({ record }), (steps, limit) =>
    tell.progress("Following the chain of rounds", steps, limit),
  );
  for (const check of [outcome.commitment, outcome.result, outcome.payout])
    if (check.status === "skipped") check.message = withLabels(check.message, scheme);
  const finding = explainOneBet(toFinding(outcome, scheme, wording), outcome.record, scheme, {
    schemePath: file?.name,
  });
  return {
    reported: [{ finding, scheme, outcome }],
    summary: summaryOf([finding], [outcome]),
    evidence: { version: VERSION, command: verifyCommand(scheme, record, file?.name), files: file ? [file] : [] },
  };
}
