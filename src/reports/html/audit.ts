// An audit as one self-contained page.

import type { Audit, Group } from "../../audit/result.js";
import * as words from "../audit-words.js";
import type { Evidence } from "../report.js";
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

// An audit's counts as pictures. They keep a size that can be read, so on a phone each scrolls within its own box.

const CHART_STYLE = `
:root { --more: #e8710a; --less: #3d8fe0; }
h3 { margin: 1.5rem 0 .25rem; font-size: 1rem; }
.tests td + td { white-space: nowrap; }
.sideways { display: none; }
.chart { display: block; max-width: 100%; height: auto; fill: var(--ink); font: 11px system-ui, sans-serif; }
.chart .more { fill: var(--more); }
.chart .less, .chart .bar { fill: var(--less); }
@media screen and (max-width: 50rem) { .chart { max-width: none; } .sideways { display: inline; } }
@media (max-width: 34rem) { .tests :is(th, td) { padding-inline: .2rem; font-size: .75rem; } }
`;

const LEFT = 50;
const NARROWEST = 280;
const WIDEST = 1000;
const COLUMN = 16;
const BARS_HEIGHT = 180;
const ROW = 15;
/** A heat map's cell carries a sign from this many standard deviations on, and is strongest at the next. */
const MARKED = 3;
const STRONGEST = 6;

const at = (value: number) => value.toFixed(1);
const box = (x: number, y: number, width: number, height: number, look: Content, tip: string) =>
  html`<rect x="${at(x)}" y="${at(y)}" width="${at(width)}" height="${at(height)}"${look}><title>${tip}</title></rect>`;
const text = (x: number, y: number, anchor: string, content: string, more?: Content) =>
  html`<text x="${at(x)}" y="${at(y)}" text-anchor="${anchor}"${more}>${content}</text>`;

const widthFor = (labels: string[]) => Math.min(Math.max(LEFT + COLUMN * labels.length, NARROWEST), WIDEST);
const stepFor = (labels: string[]) => (widthFor(labels) - LEFT) / labels.length;

/** A picture with a column for each label, and the labels below it. */
function chart(title: string, labels: string[], height: number, marks: Content, caption: string): Content {
  const step = stepFor(labels);
  const room = 6.5 * Math.max(...labels.map((label) => label.length));
  const axis = labels.map((label, n) => {
    const [x, y] = [LEFT + (n + 0.5) * step, height + 6];
    if (room < step) return text(x, y + 8, "middle", label);
    return text(x, y + 4, "end", label, html` transform="rotate(-90 ${at(x)} ${y})"`);
  });
  const [width, whole] = [widthFor(labels), height + 20 + (room < step ? 12 : room)];
  const scrolls = width > NARROWEST && html`<span class="sideways">Scroll sideways to see it all. </span>`;
  return html`<h3>${title}</h3><div class="wide" role="group" aria-label="${title}" tabindex="0">
<svg class="chart" width="${width}" height="${whole}" viewBox="0 -10 ${width} ${whole}" role="img" aria-label="${title}">${marks}${axis}</svg>
</div><p class="aside">${scrolls}${caption}</p>\n`;
}

function drawHistogram(group: Group): Content {
  const { labels, expected } = group;
  const first = group.counts[0] as number[];
  const step = stepFor(labels);
  const top = Math.max(...first, ...expected);
  const y = (count: number) => BARS_HEIGHT * (1 - count / top);
  const bars = first.map((count, n) => {
    const [x, fair] = [LEFT + n * step, expected[n] as number];
    const tip = `${labels[n]}: ${words.number(count)}, fair ${words.number(fair)}`;
    return [
      box(x + 1, y(count), step - 2, BARS_HEIGHT - y(count), html` class="bar"`, tip),
      box(x, y(fair) - 1, step, 2, false, tip),
    ];
  });
  const ticks = [0, top].map((count) => text(LEFT - 6, y(count) + 4, "end", words.number(count)));
  const caption = `The line across the bars is the fair count. ${words.spreadLine(group) ?? ""}`;
  return chart(words.histogramTitle(group), labels, BARS_HEIGHT, [bars, ticks], caption);
}

function drawHeatMap({ labels, expected, counts, samples, unit }: Group): Content {
  const step = stepFor(labels);
  const marks = counts.map((row, place) => [
    text(LEFT - 6, place * ROW + 11, "end", String(place + 1)),
    row.map((count, n) => {
      const fair = expected[n] as number;
      const z = (count - fair) / Math.sqrt(fair * (1 - fair / samples) || 1);
      const strength = (0.03 + 0.8 * Math.min(Math.abs(z) / STRONGEST, 1)).toFixed(2);
      const look = html` class="${z > 0 ? "more" : "less"}" fill-opacity="${strength}"`;
      const tip = `${labels[n]} in place ${place + 1}: ${words.number(count)}, fair ${words.number(fair)}`;
      return [
        box(LEFT + n * step, place * ROW, step, ROW, look, tip),
        Math.abs(z) >= MARKED && text(LEFT + (n + 0.5) * step, place * ROW + 11, "middle", z > 0 ? "+" : "−"),
      ];
    }),
  ]);
  const caption = `A row is a place in the round. Orange is more often than is fair, and blue less. A + or − marks ${MARKED} standard deviations or more, which chance alone gives about one cell in 370, and more in a small sample.`;
  return chart(`Each ${unit} by position`, labels, counts.length * ROW, marks, caption);
}
