// The worker's side: it takes one order, and replies with progress and then an answer. Stopping it ends the thread.

import { Checker } from "../../batch/checker.js";
import { loadJob } from "../../batch/job.js";
import { summaryOf } from "../../batch/summary.js";
import { toFinding } from "../../core/finding.js";
import type { DealRecord } from "../../core/record.js";
import { verifyCommand } from "../../explain/command.js";
import { explainOneBet } from "../../explain/one-bet.js";
import { schemeOf } from "../../schemes/catalog.js";
import type { Scheme } from "../../schemes/compile.js";
import { VERSION } from "../../version.js";
import type { ChosenScheme } from "../files.js";
import { describeError, withLabels, wordingFor } from "../words.js";
import type { FinishedCheck } from "./answer.js";
import { adviceOnUnread, answerTo } from "./answer.js";
import { checkFiles } from "./check-files.js";
import type { Order, Reply, Tell } from "./messages.js";

const reply = (message: Reply) => postMessage(message);
const tell: Tell = { progress: (...progress) => reply({ progress }), learnt: (learnt) => reply({ learnt }) };

export function serve(): void {
  addEventListener("message", async ({ data: order }: MessageEvent<Order>) => {
    try {
      const { task, schemeFile: file } = order;
      const scheme = schemeOf(order);
      const done = await (task.kind === "bet"
        ? checkBet(task, { scheme: scheme as Scheme, file }, tell)
        : checkFiles(task, { scheme, file }, tell));
      const isEmpty = done.reported.length === 0;
      reply(isEmpty ? { refusal: adviceOnUnread(done) } : { answer: answerTo(done, task) });
    } catch (error) {
      reply({ refusal: describeError(error) });
    }
  });
}

// The page's check of one bet, which is `verify` without its flags.

async function checkBet(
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
