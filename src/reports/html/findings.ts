// The first findings of each verdict. However long the run, they take a bounded amount of memory and of page.

import type { Reported } from "../../batch/batch.js";
import type { Counts } from "../../batch/totals.js";
import type { Scheme } from "../../core/parts.js";
import type { Verdict } from "../../core/verify.js";
import { verdictWord } from "../text.js";
import { type Content, figure, html, section, table } from "./markup.js";
import { badge, drawRecord, messageOf, placeOf } from "./record.js";

/** Of each verdict, so that a flood of unverified rows cannot hide a MISMATCH. */
export const LISTED = 500;
export const DRAWN: Counts = { mismatch: 50, unverified: 10, match: 10 };
const TITLES = { mismatch: "Mismatches", unverified: "Unverified", match: "Matches" };

/** After the first few drawn: a table, which prints, or records that unfold. */
export type Rest = "table" | "folded";

export class Findings {
  readonly schemes = new Map<string, Scheme>();
  /** The record of a run that checks just one. */
  single: Reported | undefined;
  private readonly kept: Record<Verdict, Reported[]> = { mismatch: [], unverified: [], match: [] };

  add(reported: Reported): void {
    const { finding, scheme, outcome } = reported;
    if (scheme) this.schemes.set(scheme.name, scheme);
    if (outcome) this.single = reported;
    if (this.kept[finding.verdict].length < LISTED) this.kept[finding.verdict].push(reported);
  }

  draw(verdict: Verdict, count: number, rest: Rest): Content {
    const kept = this.kept[verdict];
    const drawn = kept.slice(0, rest === "table" ? DRAWN[verdict] : LISTED);
    const rows = kept
      .slice(drawn.length)
      .map(({ finding }) => [
        placeOf(finding),
        [messageOf(finding), finding.hints?.map(({ message }) => html`<br>Hint: ${message}`)],
      ]);
    return section(
      `${TITLES[verdict]} (${figure(count)})`,
      drawn.map((reported, n) => drawEntry(reported, n < DRAWN[verdict])),
      rows.length > 0 && table("records", ["record", verdictWord(verdict)], rows),
      count > kept.length &&
        html`<p>The first ${LISTED} are listed, and ${figure(count - kept.length)} more are only counted.
<code>--format jsonl</code> lists every record.</p>`,
    );
  }
}

function drawEntry(reported: Reported, open: boolean): Content {
  const { finding } = reported;
  return html`<details class="record"${open && html` open`}><summary>${badge(finding.verdict, verdictWord(finding.verdict))}
${placeOf(finding)}<span class="message">${messageOf(finding)}</span></summary>${drawRecord(reported)}</details>\n`;
}
