// An audit as one self-contained page.
import type { Audit, Group } from "../../audit/result.js";
import * as words from "../audit-words.js";
import type { Evidence } from "../report.js";
import { CHART_STYLE, drawHeatMap, drawHistogram } from "./audit-charts.js";
import { closing, opening } from "./document.js";
import { type Content, html, section, table, terms } from "./markup.js";
import { drawEvidence } from "./provenance.js";
import { badge } from "./record.js";
import { STYLE } from "./style.js";

const FINDINGS = {
  "no-bias-found": ["match", "No test found an outcome that comes more often than is fair."],
  "bias-found": ["mismatch", "Some outcomes come more or less often than luck can explain."],
  "too-few-samples": ["unverified", "There are too few rounds to judge. Run the audit again with more."],
} as const;

const paragraphs = (lines: string[]) => lines.map((line) => html`<p>${line}</p>\n`);
const asides = (lines: string[]) => lines.map((line) => html`<p class="aside">${line}</p>\n`);

export function auditHtml(audit: Audit, evidence: Evidence): string {
  const [tone, meaning] = FINDINGS[audit.finding];
  return html`${opening(`dealproof audit: ${audit.finding}`, STYLE + CHART_STYLE)}<h1>dealproof <small>audit</small></h1>
<header class="verdict ${tone}"><h2>${badge(tone, audit.finding)}</h2><p>${meaning}</p>
${asides(words.closingLines(audit))}</header>
${asides(words.originLines(audit))}
${audit.groups.map(drawGroup)}
${drawEvidence(evidence)}${closing()}`.source;
}

function drawGroup(group: Group): Content {
  const tests = words.testRows(group);
  const facts = group.facts.map(
    ({ status, message }) => [status === "warning" ? badge("unverified", "WARNING") : status, message] as const,
  );
  return section(
    words.groupTitle(group),
    paragraphs(words.findingLines(group)),
    tests.length > 0 && table("tests", words.TEST_HEAD, tests),
    facts.length > 0 && html`<h3>What the scheme's definition shows</h3>${terms(facts)}`,
    group.samples > 0 && drawHistogram(group),
    group.samples > 0 && group.counts.length > 1 && drawHeatMap(group),
  );
}
