// One self-contained page, with no script, to attach to a complaint or an audit.
import { conclude, type Summary } from "../../batch/summary.js";
import { findBuiltin } from "../../schemes/catalog.js";
import type { Evidence, Report } from "../report.js";
import { closing, opening } from "./document.js";
import { Findings, type Rest } from "./findings.js";
import { html, type Markup } from "./markup.js";
import { drawEvidence, drawExampleNote, drawLimits, drawSchemes } from "./provenance.js";
import { drawRecord } from "./record.js";
import { STYLE } from "./style.js";
import { drawMissingSeeds, drawTotals, drawVerdict } from "./totals.js";

const WORST_FIRST = ["mismatch", "unverified", "match"] as const;

/** All that follows the verdict. The verifier page shows the same. */
export function drawDetail(findings: Findings, summary: Summary, evidence: Evidence, rest: Rest): Markup {
  // Late findings come without their scheme.
  const names = new Set([...summary.schemes.map((row) => row.scheme), ...findings.schemes.keys()]);
  const schemes = [...names].flatMap((name) => findings.schemes.get(name) ?? findBuiltin(name) ?? []);
  const single = findings.single(summary);
  const records = single
    ? drawRecord(single, true)
    : WORST_FIRST.map((verdict) => findings.draw(verdict, summary.counts[verdict], rest));
  return html`${[
    drawTotals(summary),
    records,
    drawMissingSeeds(summary),
    drawLimits(),
    drawEvidence(evidence),
    drawSchemes(schemes, rest === "table"),
  ]}`;
}

export const htmlReport = (evidence: Evidence, findings = new Findings()): Required<Omit<Report, "start">> => ({
  matches: true,
  head: (summary) =>
    html`${opening(`${conclude(summary).word}: dealproof report`, STYLE)}<h1>dealproof <small>report</small></h1>
${drawVerdict(summary, findings.single(summary))}${drawExampleNote(evidence)}`.source,
  add(reported) {
    findings.add(reported);
    return "";
  },
  end: (summary) => html`${drawDetail(findings, summary, evidence, "table")}${closing()}`.source,
});
