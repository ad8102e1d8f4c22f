// A finished check as the page shows it: the verdict, what to do next, and then the detail that a report has.

import type { Reported } from "../../batch/run.js";
import type { Summary } from "../../batch/summary.js";
import { conclude } from "../../batch/summary.js";
import { withRole } from "../../core/fields.js";
import type { Reason } from "../../core/problem.js";
import { isAbsent } from "../../core/record.js";
import { printable } from "../../reports/escape.js";
import { Findings } from "../../reports/html/findings.js";
import { block, type Content, html } from "../../reports/html/markup.js";
import { drawExampleNote } from "../../reports/html/provenance.js";
import { drawDetail, htmlReport } from "../../reports/html/report.js";
import { drawAnswer, drawStatement, statementHtmlReport } from "../../reports/html/statement.js";
import { drawVerdict, headline } from "../../reports/html/totals.js";
import { HOW_TO_GET_THE_SEED, sentence } from "../../reports/lead.js";
import type { Answer, PageTask } from "./messages.js";
import type { FinishedCheck } from "./run.js";

// What a player can do next, in terms of the page's own boxes.

const NOT_COMPARED =
  "Not compared: you entered no result. The picture below is what the seeds give. Enter what you saw to get a verdict.";
const NO_HASH = `With no hash, nothing shows that you entered the real server seed. Its hash looks just like it, and would cause this MISMATCH. ${HOW_TO_GET_THE_SEED}`;
const onlySeeds = (file: string) =>
  `${file} lists seeds, but no bets or hands. Choose it under “Seeds”, and choose your bets or hands under “Histories”.`;
const NOT_READ =
  "The page reads poker hand histories, and bets that a site exports as CSV or JSON. A table needs a first row that names its columns, such as Server seed, Nonce and Result. A list of seeds belongs under “Seeds”.";

const ON_FILES: Partial<Record<Reason, Content>> = {
  "no-scheme": "The file does not say which site and game it is from. Choose them above, and it is checked again.",
  "scheme-conflict": html`The file names other games than the one chosen above.
<button type="button" data-scheme="">Use the games that the file names</button>`,
  "own-anchor": "If you noted the earlier hashes in this file yourself, tick the box under the files.",
};

export function adviceOnBet({ finding, outcome, scheme }: Reported): Content[] {
  if (!outcome || !scheme) return [];
  const { record, result } = outcome;
  const lacksHash = withRole(scheme.fields, "commitment").some(({ name }) => isAbsent(record[name]));
  return [
    finding.reason === "result-mismatch" && lacksHash && !finding.hints && NO_HASH,
    result.status === "skipped" && result.reason === "no-result" && NOT_COMPARED,
  ].filter(Boolean);
}

/** For files that gave no record at all. */
export const adviceOnUnread = ({ errors }: Summary): string =>
  [...errors.map(({ file, message }) => `${file}: ${message}.`), NOT_READ].join(" ");

export function adviceOnFiles({ reported, seedFiles }: FinishedCheck): Content[] {
  if (seedFiles.length > 0) return seedFiles.map(onlySeeds);
  const reasons = new Set(reported.map(({ finding }) => finding.reason));
  return [...reasons].flatMap((reason) => (reason && ON_FILES[reason]) || []);
}

const REPORT = "dealproof-report.html";

function gather(reported: Reported[]): Findings {
  const findings = new Findings();
  for (const one of reported) findings.add(one);
  return findings;
}

export function answerTo(run: FinishedCheck, task: PageTask): Answer {
  const { summary, statement, reported } = run;
  const evidence = { ...run.evidence, example: task.example };
  const isBet = task.kind === "bet";
  // A hint often changes what the verdict means, so it stands at the top and not under the picture.
  const hints = isBet ? (reported[0]?.finding.hints ?? []) : summary.causes;
  const findings = gather(isBet ? reported.map(withoutHints) : reported);
  const single = findings.single(summary);
  const advice = isBet ? adviceOnBet(run.reported[0] as Reported) : adviceOnFiles(run);

  const shown = html`${statement ? drawAnswer(statement) : drawVerdict(summary, single)}
${drawExampleNote(evidence)}
${hints.map(({ message }) => html`<p class="advice hint"><strong>Hint:</strong> ${sentence(message)}</p>`)}
${drawSeedsToFetch(summary)}
${advice.map((text) => html`<p class="advice">${text}</p>`)}
<p class="buttons"><button type="button" data-save="${REPORT}">Save as a report</button></p>
${statement && drawStatement(statement)}
${drawDetail(findings, { ...summary, missingSeeds: [], causes: [] }, evidence, "folded")}`;
  return {
    shown: shown.source,
    spoken: `${conclude(summary).word}. ${printable(headline(summary, single))}`,
    report: reportOf({ ...run, evidence }),
  };
}

/** The report is the one that the command writes. */
function reportOf({ reported, summary, statement, evidence }: FinishedCheck): string {
  if (statement) return statementHtmlReport(evidence, gather(reported)).end(statement);
  const { head, end } = htmlReport(evidence, gather(reported));
  return head(summary) + end(summary);
}

const withoutHints = (one: Reported): Reported => ({ ...one, finding: { ...one.finding, hints: undefined } });

function drawSeedsToFetch({ missingSeeds }: Summary): Content {
  return (
    missingSeeds.length > 0 &&
    html`<section class="advice" aria-labelledby="to-fetch"><h3 id="to-fetch">Server seeds still to fetch (${missingSeeds.length})</h3>
<div id="seed-list" tabindex="0" role="group" aria-labelledby="to-fetch">${block(missingSeeds.join("\n"))}</div>
<p class="buttons"><button type="button" data-copy="seed-list">Copy the list</button></p>
<p>On most sites you get a seed by rotating your seed pair in the fairness settings, and then looking up its hash there.
A poker room shows it with the finished hand. Then paste the seeds under “Seeds”, and press Check.</p></section>`
  );
}
