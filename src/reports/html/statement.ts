// A statement as one self-contained page. The verifier page shows the same parts.

import { conclude } from "../../batch/summary.js";
import type { Statement } from "../../statement/statement.js";
import type { Evidence, Report } from "../report.js";
import { moreLines, openingOf, remarksOf, tableOf } from "../statement-words.js";
import { drawBalance } from "./balance.js";
import { closing, opening } from "./document.js";
import { Findings, LISTED } from "./findings.js";
import { type Content, html, type Markup, section, table } from "./markup.js";
import { drawExampleNote } from "./provenance.js";
import { badge } from "./record.js";
import { drawDetail } from "./report.js";
import { STYLE } from "./style.js";
import { TONES } from "./totals.js";

const CURRENCIES_DRAWN = 8;

/** The verdict with the three opening sentences.  */
export function drawAnswer(statement: Statement): Markup {
  const { word, verdict } = conclude(statement);
  return html`<header class="verdict ${TONES[verdict]}"><h2>${badge(TONES[verdict], word)}</h2>
${openingOf(statement).map((sentence) => html`<p>${sentence}</p>`)}
${statement.trust.map((line) => html`<p class="aside">Taken on trust: ${line}.</p>`)}</header>\n`;
}

/** The charts, the lines and the remarks on them. */
export function drawStatement(statement: Statement): Content {
  const { head, rows, labels } = tableOf(statement, LISTED);
  const balances = statement.balances.toSorted((a, b) => (b.points.at(-1)?.bets ?? 0) - (a.points.at(-1)?.bets ?? 0));
  return section(
    "Money and luck",
    balances.slice(0, CURRENCIES_DRAWN).map(drawBalance),
    balances.length > CURRENCIES_DRAWN &&
      html`<p class="aside">Only the ${CURRENCIES_DRAWN} currencies with the most bets are drawn.</p>`,
    rows.length > 0 &&
      html`<div class="wide" role="group" aria-label="The lines of the statement" tabindex="0">${table(`lines words-${labels}`, head, rows)}</div>`,
    [...moreLines(statement, LISTED), ...remarksOf(statement)].map((remark) => html`<p class="aside">${remark}</p>`),
  );
}

export function statementHtmlReport(evidence: Evidence, findings = new Findings()): Report<Statement> {
  return {
    matches: false,
    add(reported) {
      findings.add(reported);
      return "";
    },
    end: (statement) =>
      html`${opening(`${conclude(statement).word}: dealproof statement`, STYLE)}<h1>dealproof <small>statement</small></h1>
${drawAnswer(statement)}${drawExampleNote(evidence)}${drawStatement(statement)}${section("Records", drawDetail(findings, statement, evidence, "table"))}${closing()}`
        .source,
  };
}
