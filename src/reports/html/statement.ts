// A statement as one self-contained page. The verifier page shows the same parts.

import { conclude } from "../../batch/summary.js";
import { figure } from "../../core/figures.js";
import { type Balance, MOST_MARKS, type Point } from "../../statement/balance.js";
import type { PokerLine, PokerStatement } from "../../statement/poker.js";
import type { Statement } from "../../statement/statement.js";
import { pokerTable, potInWords, potName, potsTitle, type WordTable } from "../poker-words.js";
import type { Evidence, Report } from "../report.js";
import { moreLines, openingOf, remarksOf, tableOf } from "../statement-words.js";
import { verdictWord } from "../text.js";
import { closing, opening } from "./document.js";
import { Findings, LISTED } from "./findings.js";
import { drawHand } from "./hand.js";
import { type Content, html, type Markup, section, table } from "./markup.js";
import { drawCautions } from "./provenance.js";
import { badge } from "./record.js";
import { drawDetail } from "./report.js";
import { STYLE } from "./style.js";
import { drawLeads, TONES } from "./totals.js";

// The running balance against the expected one, as inline SVG. Its labels are HTML, so they stay legible on a phone.

const [WIDTH, HEIGHT] = [1000, 300];
const MOST_TICKS = 5;

/** Round values at even steps, which take in zero and every point. */
function ticksFor(points: Point[]): number[] {
  const values = points.flatMap(({ actual, expected }) => [actual, expected]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const least = (high - low || 1) / MOST_TICKS;
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= least) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: Math.max(1, last - first) + 1 }, (_, n) => (first + n) * step).reverse();
}

const signed = (value: number) =>
  value.toLocaleString("en-US", { signDisplay: "exceptZero", maximumSignificantDigits: 5 }).replace("-", "−");

function drawBalance({ currency, noun, points, wrong }: Balance): Markup {
  const ticks = ticksFor(points);
  const [top = 1, bottom = 0] = [ticks[0], ticks.at(-1)];
  const end = points.at(-1) as Point;
  const x = ({ bets }: Point) => ((WIDTH * bets) / end.bets).toFixed(1);
  const y = (value: number) => ((HEIGHT * (top - value)) / (top - bottom)).toFixed(1);
  const curve = (name: "actual" | "expected") =>
    html`<polyline class="${name}" points="${points.map((point) => `${x(point)},${y(point[name])}`).join(" ")}"/>`;
  const hasOdds = points.some(({ actual, expected }) => actual !== expected);
  const title = `Gain or loss${currency ? ` in ${currency}` : ""}, ${noun} by ${noun}`;

  return html`<figure class="balance"><figcaption>${title}</figcaption>
<div class="plot"><div class="scale" aria-hidden="true">${ticks.map((tick) => html`<span>${signed(tick)}</span>`)}</div>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" role="img" aria-label="${title}. It ends at ${signed(end.actual)}.">
${ticks.map((tick) => html`<path class="${tick === 0 ? "zero" : "rule"}" d="M0 ${y(tick)}H${WIDTH}"/>`)}
${hasOdds && curve("expected")}${curve("actual")}
${wrong.map((point) => html`<path class="wrong" d="M${x(point)} ${y(point.actual)}h0"><title>${noun === "bet" ? "Bet" : "Hand"} ${figure(point.bets)} was paid wrong</title></path>`)}
</svg><div class="span" aria-hidden="true"><span>start</span><span>${noun} ${figure(end.bets)}</span></div></div>
<p class="legend"><span><i class="key actual"></i>what happened: ${signed(end.actual)}</span>
${hasOdds && html`<span><i class="key expected"></i>with average luck: ${signed(end.expected)}</span>`}
${wrong.length > 0 && html`<span><i class="key wrong"></i>paid wrong${wrong.length === MOST_MARKS && ` (the first ${MOST_MARKS})`}</span>`}</p>
</figure>\n`;
}

const CURRENCIES_DRAWN = 8;

/** The verdict, then what failed, and only then the opening sentences on money and luck. */
export function drawAnswer(statement: Statement, findings: Findings): Markup {
  const { word, verdict } = conclude(statement);
  return html`<header class="verdict ${TONES[verdict]}"><h2>${badge(TONES[verdict], word)}</h2>
${drawLeads(statement, findings)}
${openingOf(statement).map((sentence) => html`<p>${sentence}</p>`)}
${statement.trust.map((line) => html`<p class="aside">Taken on trust: ${line}.</p>`)}</header>\n`;
}

/** The charts, the lines and the remarks on them. */
export function drawStatement(statement: Statement): Content {
  const { poker } = statement;
  const balances = [...statement.balances, ...(poker?.balances ?? [])];
  balances.sort((a, b) => (b.points.at(-1)?.bets ?? 0) - (a.points.at(-1)?.bets ?? 0));
  const remarks = [
    ...moreLines(statement, LISTED),
    ...(poker ? moreLines(poker, LISTED) : []),
    ...remarksOf(statement),
  ];
  return [
    section(
      "Money and luck",
      balances.slice(0, CURRENCIES_DRAWN).map(drawBalance),
      balances.length > CURRENCIES_DRAWN &&
        html`<p class="aside">Only the ${CURRENCIES_DRAWN} currencies with the most bets are drawn.</p>`,
      drawLines("The lines of the statement", tableOf(statement, LISTED)),
      poker && drawLines("The poker results", pokerTable(statement, poker, LISTED)),
      remarks.map((remark) => html`<p class="aside">${remark}</p>`),
    ),
    poker?.totals.slice(0, CURRENCIES_DRAWN).map((total) => drawBiggestPots(total, poker)),
  ];
}

const drawLines = (label: string, { head, rows, labels }: WordTable): Content =>
  rows.length > 0 &&
  html`<div class="wide" role="group" aria-label="${label}" tabindex="0">${table(`lines words-${labels}`, head, rows)}</div>`;

function drawBiggestPots(total: PokerLine, poker: PokerStatement): Content {
  const pots = total.biggestPots.map((pot, n) => {
    const outcome = poker.outcomes.get(pot);
    return html`<details class="record"${n === 0 && html` open`}><summary>${badge(pot.verdict, verdictWord(pot.verdict))}
${potName(pot)}<span class="message">${potInWords(pot, total)}</span></summary>${outcome && drawHand(outcome)}</details>\n`;
  });
  return section(potsTitle(total, poker), pots);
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
${drawAnswer(statement, findings)}${drawCautions(evidence)}${drawStatement(statement)}${section("Records", drawDetail(findings, statement, evidence, "table"))}${closing()}`
        .source,
  };
}
