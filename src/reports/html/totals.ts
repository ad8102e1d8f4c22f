// What is said of a run as a whole.

import type { Reported } from "../../batch/run.js";
import { conclude, type HistoryVerdict, type Summary, seriousWarnings } from "../../batch/summary.js";
import { figure } from "../../core/figures.js";
import { coverage } from "../../core/finding.js";
import type { Verdict } from "../../core/judge.js";
import { matchLines, nextSteps, sentence, suspicionLines, troubleLines } from "../lead.js";
import { type Findings, LISTED } from "./findings.js";
import { placeOf } from "./inputs.js";
import { bullets, type Content, clip, html, type Markup, section, table } from "./markup.js";
import { badge, drawHint } from "./record.js";

const LONGEST_LEAD = 300;

/** The run in a sentence or two. */
export function headline(summary: Summary, single: Reported | undefined): string {
  if (single && seriousWarnings(summary).length === 0)
    return `${single.finding.message}.`.replace(
      /^(the|both|all|seat) /,
      (word) => word[0]?.toUpperCase() + word.slice(1),
    );
  return [...suspicionLines(summary), ...countLines(summary)].join(" ");
}

function countLines(summary: Summary): string[] {
  const { counts, errors } = summary;
  return [
    ...(counts.match + counts.mismatch + counts.unverified === 0
      ? ["No bet or hand was found, so nothing was checked."]
      : []),
    ...troubleLines(summary),
    ...matchLines(summary),
    ...(errors.length > 0 ? [`${figure(errors.length)} of the files could not be checked in full.`] : []),
  ];
}

/** The colours in which each verdict is shown. */
export const TONES: Record<HistoryVerdict, Verdict> = {
  match: "match",
  mismatch: "mismatch",
  suspect: "mismatch",
  unverified: "unverified",
  "no-verdict": "unverified",
};

/** What a reader would otherwise find only pages later: the likely cause, and the first record that failed. */
export function drawLeads({ causes, counts }: Summary, findings: Findings): Content {
  const [first] = findings.listed("mismatch");
  // One record's hint says little about the others.
  const likely = causes.length > 0 || counts.mismatch > 1 ? causes : (first?.finding.hints ?? []);
  const place = first && placeOf(first.finding, first.outcome?.record);
  return [
    likely.map(({ message }) => html`<p><strong>Likely cause:</strong> ${sentence(message)}</p>`),
    first &&
      html`<p><strong>${counts.mismatch > 1 ? "The first that failed" : "The record that failed"}:</strong>
${place && `${place}: `}${clip(first.finding.message, LONGEST_LEAD)}.</p>`,
  ];
}

/** `findings` are those of a history. */
export function drawVerdict(summary: Summary, single: Reported | undefined, findings?: Findings): Markup {
  const { word } = conclude(summary);
  const verdict = TONES[conclude(summary).verdict];
  const { finding, outcome } = single ?? {};
  const comparison = finding?.verdict === "mismatch" ? outcome?.result.comparison : undefined;
  const about = finding && [
    placeOf(finding, outcome?.record),
    finding.scheme,
    comparison && `${coverage(comparison)} compared`,
  ];
  const trust = finding?.trust ? [finding.trust] : verdict === "mismatch" ? [] : summary.trust;
  return html`<header class="verdict ${verdict}"><h2>${badge(verdict, word)}</h2>
<p>${single ? headline(summary, single) : countLines(summary).join(" ")}</p>
${!single && findings && drawLeads(summary, findings)}
${!single && suspicionLines(summary).map((line) => html`<p><strong>Serious warning:</strong> ${line}</p>`)}
${about && html`<p class="aside">${about.filter(Boolean).join(" · ")}</p>`}
${trust.map((line) => html`<p class="aside">Taken on trust: ${line}.</p>`)}</header>\n`;
}

/** A MISMATCH comes first, and is not pushed down by advice on other records. */
export function drawNextSteps(findings: Findings, summary: Summary): Content {
  const steps = nextSteps(
    findings.listed("unverified").map(({ finding }) => finding.reason),
    summary,
  );
  return (
    steps.length > 0 &&
    findings.listed("mismatch").length === 0 &&
    section("What to do next", html`<p>${steps.join(" ")}</p>`)
  );
}

export function drawTotals({ schemes, causes, warnings, errors, skipped, notes }: Summary): Content {
  const rows = schemes.map((row) => [row.scheme, ...[row.match, row.mismatch, row.unverified].map(figure)]);
  const files = (list: Summary["errors"]) => firstFew(list.map(({ file, message }) => `${file}: ${message}`));
  return [
    rows.length > 0 && section("Totals", table("totals", ["scheme", "match", "mismatch", "unverified"], rows)),
    causes.map((cause) => drawHint("Likely cause", cause)),
    notes.map((note) => html`<p class="aside">Note: ${note}.</p>`),
    section("Files not read to the end", files(errors)),
    section("Files skipped", files(skipped)),
    section(
      "Warnings",
      warnings.map(
        ({ serious, count, message, code, examples }) =>
          html`<details${serious && html` open`}><summary><strong>${serious ? "Serious warning" : "Warning"} (${figure(count)}):</strong>
${message} <code class="reason">${code}</code></summary>${bullets(examples)}</details>`,
      ),
    ),
  ];
}

export const drawMissingSeeds = ({ missingSeeds }: Summary): Content =>
  section("Server seeds still to fetch", firstFew(missingSeeds));

const firstFew = (lines: string[]) => bullets(lines.length > LISTED ? [...lines.slice(0, LISTED), "and more"] : lines);
