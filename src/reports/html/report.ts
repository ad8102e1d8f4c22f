// One self-contained page, with no script, to attach to a complaint or an audit.
import { conclude, type Summary } from "../../batch/summary.js";
import type { Verdict } from "../../core/judge.js";
import { findBuiltin } from "../../schemes/catalog.js";
import type { Evidence, Report } from "../report.js";
import { closing, opening } from "./document.js";
import { Findings, type Rest } from "./findings.js";
import { html, type Markup } from "./markup.js";
import { drawMethod } from "./meaning.js";
import { drawCautions, drawEvidence, drawLimits, drawSchemes } from "./provenance.js";
import { drawRecord } from "./record.js";
import { STYLE } from "./style.js";
import { drawMissingSeeds, drawNextSteps, drawTotals, drawVerdict } from "./totals.js";

/** All that follows the verdict. The verifier page shows the same. */
export function drawDetail(findings: Findings, summary: Summary, evidence: Evidence, rest: Rest): Markup {
  // Late findings come without their scheme.
  const names = new Set([...summary.schemes.map((row) => row.scheme), ...findings.schemes.keys()]);
  const schemes = [...names].flatMap((name) => findings.schemes.get(name) ?? findBuiltin(name) ?? []);
  const single = findings.single(summary);
  const list = (verdict: Verdict) => !single && findings.draw(verdict, summary.counts[verdict], rest);
  const accused = new Set(findings.listed("mismatch").map(({ finding }) => finding.scheme));
  const isChecked = summary.counts.match + summary.counts.mismatch > 0;
  return html`${[
    single ? drawRecord(single) : list("mismatch"),
    isChecked && drawMethod(schemes),
    drawTotals(summary),
    drawMissingSeeds(summary),
    list("unverified"),
    list("match"),
    schemes.length > 0 && drawLimits(findings.listed("match"), summary),
    drawEvidence(evidence),
    drawSchemes(schemes, (name) => rest === "table" && (accused.size === 0 || accused.has(name))),
  ]}`;
}

export const htmlReport = (
  evidence: Evidence,
  findings = new Findings(),
): Required<Omit<Report, "start" | "remarks">> => ({
  matches: true,
  head: (summary) =>
    html`${opening(`${conclude(summary).word}: dealproof report`, STYLE)}<h1>dealproof <small>report</small></h1>
<p class="aside">A check of whether a “provably fair” game gave the results that its seeds call for.</p>
${drawVerdict(summary, findings.single(summary), findings)}${drawCautions(evidence)}${drawNextSteps(findings, summary)}`
      .source,
  add(reported) {
    findings.add(reported);
    return "";
  },
  end: (summary) => html`${drawDetail(findings, summary, evidence, "table")}${closing()}`.source,
});
