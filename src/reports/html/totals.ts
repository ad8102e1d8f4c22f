// What is said of a run as a whole.

import type { Reported } from "../../batch/batch.js";
import { conclude, EXIT, payoutsLine, type Summary } from "../../batch/summary.js";
import { coverage } from "../../core/finding.js";
import { LISTED } from "./findings.js";
import { bullets, type Content, figure, html, type Markup, section, table } from "./markup.js";
import { badge, drawHint, placeOf } from "./record.js";

/** The run in a sentence or two. */
export function headline(
  { counts, schemes, errors, warnings, payouts }: Summary,
  single: Reported | undefined,
): string {
  if (single)
    return `${single.finding.message}.`.replace(/^(the|both|all) /, (word) => word[0]?.toUpperCase() + word.slice(1));
  const { match, mismatch, unverified } = counts;
  const checked = schemes.reduce((sum, row) => sum + row.checked, 0);
  const covering = match > 0 ? `, covering ${figure(checked)} cards, tiles or numbers` : "";
  return [
    mismatch > 0 && `${figure(mismatch)} ${mismatch === 1 ? "record fails" : "records fail"} a check.`,
    `${figure(match)} of ${figure(match + mismatch + unverified)} records match${covering}.`,
    unverified > 0 && `${figure(unverified)} could not be verified.`,
    payouts && payoutsLine(payouts),
    errors.length > 0 && `${figure(errors.length)} of the files could not be read to the end.`,
    warnings.some((warning) => warning.serious) && "There is a serious warning.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function drawVerdict(summary: Summary, single: Reported | undefined): Markup {
  const { word, exitCode } = conclude(summary);
  const verdict = exitCode === EXIT.match ? "match" : exitCode === EXIT.mismatch ? "mismatch" : "unverified";
  const { finding, outcome } = single ?? {};
  const comparison = finding?.verdict === "mismatch" ? outcome?.result.comparison : undefined;
  const about = finding && [finding.scheme, placeOf(finding), comparison && `${coverage(comparison)} compared`];
  const trust = finding?.trust ? [finding.trust] : summary.trust;
  return html`<header class="verdict ${verdict}"><h2>${badge(verdict, word)}</h2>
<p>${headline(summary, single)}</p>
${about && html`<p class="aside">${about.filter(Boolean).join(" · ")}</p>`}
${trust.map((line) => html`<p class="aside">Taken on trust: ${line}.</p>`)}</header>\n`;
}

export function drawTotals({ schemes, causes, warnings, errors, skipped, notes }: Summary): Content {
  const rows = schemes.map((row) => [row.scheme, ...[row.match, row.mismatch, row.unverified].map(figure)]);
  const files = (list: Summary["errors"]) => firstFew(list.map(({ file, message }) => `${file}: ${message}`));
  return [
    rows.length > 0 && table("totals", ["scheme", "match", "mismatch", "unverified"], rows),
    causes.map((cause) => drawHint("Likely cause", cause)),
    notes.map((note) => html`<p class="aside">Note: ${note}.</p>`),
    section("Files not read to the end", files(errors)),
    section("Files skipped", files(skipped)),
    section(
      "Warnings",
      warnings.map(
        ({ serious, count, message, code, examples }) =>
          html`<details open><summary><strong>${serious ? "Serious warning" : "Warning"} (${figure(count)}):</strong>
${message} <code class="reason">${code}</code></summary>${bullets(examples)}</details>`,
      ),
    ),
  ];
}

export const drawMissingSeeds = ({ missingSeeds }: Summary): Content =>
  section("Server seeds still to fetch", firstFew(missingSeeds));

const firstFew = (lines: string[]) => bullets(lines.length > LISTED ? [...lines.slice(0, LISTED), "and more"] : lines);
