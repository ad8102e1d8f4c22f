// The first findings of each verdict. However long the run, they take a bounded amount of memory and of page.

import type { Reported } from "../../batch/run.js";
import type { Summary } from "../../batch/summary.js";
import type { VerdictCounts } from "../../batch/totals.js";
import { figure } from "../../core/figures.js";
import type { Verdict } from "../../core/judge.js";
import type { Scheme } from "../../schemes/compile.js";
import { verdictWord } from "../text.js";
import { placeOf } from "./inputs.js";
import { type Content, foldedSection, html, section, table } from "./markup.js";
import { badge, drawRecord, messageOf } from "./record.js";

/** Of each verdict, so that a flood of unverified rows cannot hide a MISMATCH. */
export const LISTED = 500;
const DRAWN: VerdictCounts = { mismatch: 50, unverified: 10, match: 10 };
/** More pictures than this would hold up a phone while the page lays them out. */
const FOLDED = 100;
const TITLES = { mismatch: "Mismatches", unverified: "Unverified", match: "Matches" };

/** How the records after the first few are shown: as a table, which prints well, or folded up. */
export type Rest = "table" | "folded";

export class Findings {
  readonly schemes = new Map<string, Scheme>();
  private readonly kept: Record<Verdict, Reported[]> = { mismatch: [], unverified: [], match: [] };

  add(reported: Reported): void {
    const { finding, scheme } = reported;
    if (scheme) this.schemes.set(scheme.name, scheme);
    if (this.kept[finding.verdict].length < LISTED) this.kept[finding.verdict].push(reported);
  }

  listed(verdict: Verdict): readonly Reported[] {
    return this.kept[verdict];
  }

  /** The record of a check of one bet. A batch has totals by scheme, and is laid out as a batch even with one record. */
  single({ schemes }: Summary): Reported | undefined {
    const [first, ...others] = Object.values(this.kept).flat();
    return schemes.length === 0 && others.length === 0 && first?.outcome ? first : undefined;
  }

  draw(verdict: Verdict, count: number, rest: Rest): Content {
    const kept = this.kept[verdict];
    if (kept.length === 0) return false;
    const drawn = kept.slice(0, rest === "table" ? DRAWN[verdict] : FOLDED);
    const rows = kept
      .slice(drawn.length)
      .map(({ finding, outcome }) => [
        placeOf(finding, outcome?.record),
        [messageOf(finding), finding.hints?.map(({ message }) => html`<br>Hint: ${message}`)],
      ]);
    // A report of a MISMATCH prints little else.
    const isAside = rest === "table" && verdict !== "mismatch" && this.kept.mismatch.length > 0;
    return (isAside ? foldedSection : section)(
      `${TITLES[verdict]} (${figure(count)})`,
      drawn.map((reported, n) => drawEntry(reported, n < DRAWN[verdict])),
      rows.length > 0 && table("records", ["record", verdictWord(verdict)], rows),
      count > kept.length &&
        html`<p>The first ${LISTED} are listed, and ${figure(count - kept.length)} more are only counted.
${rest === "table" && html`<code>--format jsonl</code> lists every record.`}</p>`,
    );
  }
}

function drawEntry(reported: Reported, open: boolean): Content {
  const { finding, outcome } = reported;
  return html`<details class="record"${open && html` open`}><summary>${badge(finding.verdict, verdictWord(finding.verdict))}
${placeOf(finding, outcome?.record)}<span class="message">${messageOf(finding)}</span></summary>${drawRecord(reported)}</details>\n`;
}
