// A finished check as the page shows it: the verdict, what to do next, and then the detail that a report has.

import type { Reported } from "../../batch/run.js";
import type { Summary } from "../../batch/summary.js";
import { conclude } from "../../batch/summary.js";
import { withRole } from "../../core/fields.js";
import { figure } from "../../core/figures.js";
import type { Reason } from "../../core/problem.js";
import { isAbsent } from "../../core/record.js";
import { printable } from "../../reports/escape.js";
import { Findings } from "../../reports/html/findings.js";
import { block, type Content, html } from "../../reports/html/markup.js";
import { drawCautions } from "../../reports/html/provenance.js";
import { drawCheckFirst } from "../../reports/html/record.js";
import { drawDetail, htmlReport } from "../../reports/html/report.js";
import { drawAnswer, drawStatement, statementHtmlReport } from "../../reports/html/statement.js";
import { drawVerdict, headline } from "../../reports/html/totals.js";
import { ASK_THE_ROOM, HOW_TO_GET_THE_SEED, lacksOnlyHands, sentence } from "../../reports/lead.js";
import type { Evidence } from "../../reports/report.js";
import type { Statement } from "../../statement/statement.js";
import type { Answer, PageTask } from "./messages.js";
import { blankName, lackedBy, listWithBlanks } from "./seed-list.js";

export interface FinishedCheck {
  /** The first findings of each verdict. */
  reported: Reported[];
  summary: Summary;
  /** Only for files that say what was paid. */
  statement?: Statement | undefined;
  evidence: Evidence;
  hasUnclearColumns?: boolean;
}

// What a player can do next, in terms of the page's own boxes.

const NOT_COMPARED =
  "Not compared: you entered no result. The picture below is what the seeds give. Enter what you saw to get a verdict.";
const NO_HASH = `With no hash, nothing shows that you entered the real server seed. Its hash looks just like it, and would cause this MISMATCH.`;
const NOT_READ =
  "The page reads poker hand histories, and bets that a site exports as CSV or JSON. A table needs a first row that names its columns, such as Server seed, Nonce and Result.";
const NAME_COLUMNS = "Say under “Columns” which column holds what, and press Check.";
const UNCLEAR_COLUMNS = html`Some columns were not understood, and one of them may hold what is missing.
<button type="button" data-columns="">Choose the columns</button>`;

const ON_FILES: Partial<Record<Reason, Content>> = {
  "no-scheme": "The file does not say which site and game it is from. Choose them above, and it is checked again.",
  "no-proof": "The room gives no proof of its deal, so only the pots were checked.",
  "scheme-conflict": html`The file names other games than the one chosen above.
<button type="button" data-scheme="">Use the games that the file names</button>`,
  "no-round-hash":
    "Copy the hash of any later round from the site, paste it under “Pasted seeds”, and press Check. That one hash gives those of all earlier rounds.",
  "own-anchor": "If you noted the earlier hashes in this file yourself, tick the box under the files.",
};

function adviceOnBet({ finding, outcome, scheme }: Reported): Content[] {
  if (!outcome || !scheme) return [];
  const { record, result } = outcome;
  const lacksHash = withRole(scheme.fields, "commitment").some(({ name }) => isAbsent(record[name]));
  return [
    finding.reason === "result-mismatch" &&
      lacksHash &&
      !finding.hints &&
      `${NO_HASH} ${isAbsent(record.handId) ? HOW_TO_GET_THE_SEED : ASK_THE_ROOM}`,
    result.status === "skipped" && result.reason === "no-result" && NOT_COMPARED,
  ].filter(Boolean);
}

/** For files that gave no record at all. */
export const adviceOnUnread = ({ summary, hasUnclearColumns }: FinishedCheck): string =>
  [...faultsOf(summary), hasUnclearColumns ? NAME_COLUMNS : NOT_READ].join(" ");

/** The detail lists the rest. */
const faultsOf = ({ errors }: Summary) => errors.slice(0, 5).map(({ file, message }) => `${file}: ${message}.`);

function adviceOnFiles({ reported, hasUnclearColumns }: FinishedCheck): Content[] {
  const reasons = new Set(reported.map(({ finding }) => finding.reason));
  const advice = [...reasons].flatMap((reason) => (reason && ON_FILES[reason]) || []);
  return hasUnclearColumns ? [...advice, UNCLEAR_COLUMNS] : advice;
}

const REPORT = "dealproof-report.html";

function gather(reported: Reported[]): Findings {
  const findings = new Findings();
  for (const one of reported) findings.add(one);
  return findings;
}

export function answerTo(run: FinishedCheck, task: PageTask): Answer {
  const { summary, statement, reported } = run;
  const evidence = { ...run.evidence, example: task.example, cautions: task.cautions };
  const isBet = task.kind === "bet";
  // A hint often changes what the verdict means, so it stands at the top and not under the picture.
  const hints = isBet ? (reported[0]?.finding.hints ?? []) : [];
  const findings = gather(isBet ? reported.map(withoutHints) : reported);
  const single = findings.single(summary);
  const advice = isBet ? adviceOnBet(run.reported[0] as Reported) : adviceOnFiles(run);

  const shown = html`${statement ? drawAnswer(statement, findings) : drawVerdict(summary, single, findings)}
${drawCautions(evidence)}
${faultsOf(summary).map((text) => html`<p class="advice">${text}</p>`)}
${hints.map(({ message }) => html`<p class="advice hint"><strong>Hint:</strong> ${sentence(message)}</p>`)}
${isBet && drawCheckFirst((reported[0] as Reported).finding)}
${drawSeedsToFetch(run)}
${advice.map((text) => html`<p class="advice">${text}</p>`)}
<p class="buttons"><button type="button" data-save="${REPORT}">Save as a report</button></p>
${statement && drawStatement(statement)}
${drawDetail(findings, { ...summary, missingSeeds: [], causes: [] }, evidence, "folded")}`;
  return {
    shown: shown.source,
    spoken: `${conclude(summary).word}. ${printable(headline(summary, single))}`,
    report: reportOf({ ...run, evidence }),
    obstacle: isBet && single?.finding.verdict === "unverified" ? single.finding : undefined,
  };
}

/** The report is the one that the command writes. */
function reportOf({ reported, summary, statement, evidence }: FinishedCheck): string {
  const faulty = reported.filter(({ finding }) => finding.verdict !== "match");
  if (statement) return statementHtmlReport(evidence, gather(faulty)).end(statement);
  const { head, end } = htmlReport(evidence, gather(reported));
  return head(summary) + end(summary);
}

const withoutHints = (one: Reported): Reported => ({
  ...one,
  finding: { ...one.finding, hints: undefined, checkFirst: undefined },
});

function drawSeedsToFetch({ summary, reported }: FinishedCheck): Content {
  const { missingSeeds, hasMoreMissing } = summary;
  const lacked = lackedBy(reported);
  const names = new Intl.ListFormat("en-GB").format(lacked.map(blankName));
  const count = `${hasMoreMissing ? "more than " : ""}${figure(missingSeeds.length)}`;
  return (
    missingSeeds.length > 0 &&
    html`<section class="advice" aria-labelledby="to-fetch"><h3 id="to-fetch">Server seeds still to fetch (${count})</h3>
<div id="seed-list" tabindex="0" role="group" aria-labelledby="to-fetch">${block(listWithBlanks(missingSeeds, lacked))}</div>
${hasMoreMissing && html`<p>These are the first ${figure(missingSeeds.length)}. Once they are added, the page lists the next.</p>`}
<p>${lacksOnlyHands(summary) ? ASK_THE_ROOM : "On most sites you get a seed by rotating your seed pair in the fairness settings, and then looking up its hash there."}</p>
<p>${
      lacked.length > 1
        ? `A seed alone is not enough for these hands. Fill in the ${names} of each, and press Check.`
        : "Fill in the list, or paste just the seeds in its box, one on each line. Then press Check."
    }</p>
<p class="buttons"><button type="button" data-fill="seed-list">Fill in the list</button>
<button type="button" data-copy="seed-list">Copy the list</button></p></section>`
  );
}
