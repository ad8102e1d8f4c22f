// A finished check as the page shows it: the verdict, what to do next, and then the detail that a report has.
import type { Reported } from "../../batch/batch.js";
import { conclude, type Summary } from "../../batch/summary.js";
import { printable } from "../../reports/escape.js";
import { Findings } from "../../reports/html/findings.js";
import { block, type Content, html } from "../../reports/html/markup.js";
import { drawExampleNote } from "../../reports/html/provenance.js";
import { drawDetail, htmlReport } from "../../reports/html/report.js";
import { drawAnswer, drawStatement, statementHtmlReport } from "../../reports/html/statement.js";
import { drawVerdict, headline } from "../../reports/html/totals.js";
import { sentence } from "../../reports/lead.js";
import { adviceOnBet, adviceOnFiles } from "./advice.js";
import type { Answer, Task } from "./messages.js";
import { rewordReported, rewordStatement, rewordSummary } from "./reword.js";
import type { Run } from "./run.js";

const REPORT = "dealproof-report.html";

function gather(reported: Reported[]): Findings {
  const findings = new Findings();
  for (const one of reported) findings.add(one);
  return findings;
}

export function answerTo(run: Run, task: Task): Answer {
  const summary = rewordSummary(run.summary);
  const statement = run.statement && rewordStatement(run.statement);
  const reported = run.reported.map(rewordReported);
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

/** The report is the one that the command writes, in the command's words. */
function reportOf({ reported, summary, statement, evidence }: Run): string {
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
