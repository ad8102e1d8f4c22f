// An audit as one page that needs no network and runs no script.
import type { Audit, Group } from "../audit/result.js";
import * as words from "./audit-words.js";
import { escapeMarkup } from "./escape.js";
import type { Evidence } from "./report.js";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; color: #1b1b1b; background: #fff; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
p, td, footer { overflow-wrap: anywhere }
p { margin: .4rem 0; white-space: pre-wrap }
h1 span { padding: 0 .5rem; border: 3px solid; border-radius: .3rem; white-space: nowrap }
.no-bias-found { color: #17662e } .bias-found { color: #b3261e } .too-few-samples { color: #7a5200 }
h2 { border-top: 1px solid #bbb; padding-top: 1rem }
table { border-collapse: collapse; margin: 1rem 0 }
th, td { text-align: left; padding: .2rem 1.5rem .2rem 0; border-bottom: 1px solid #ddd; vertical-align: top }
td:first-child { white-space: nowrap }
svg { width: 100%; font: 11px system-ui, sans-serif }
footer { margin-top: 2rem; color: #555; font-size: .85rem }`;

const WIDTH = 1000;
const LEFT = 60;
const CHART_HEIGHT = 180;
const ROW = 15;
/** A heat map's cell carries a sign from this many standard deviations on, and is darkest at the next. */
const MARKED = 3;
const DARKEST = 6;

const tag = (name: string, text: string) => `<${name}>${escapeMarkup(text)}</${name}>`;
const paragraphs = (lines: (string | undefined)[]) => lines.map((line) => (line ? tag("p", line) : "")).join("\n");
const cells = (name: string, row: string[]) => `<tr>${row.map((text) => tag(name, text)).join("")}</tr>`;
const table = (head: string[], rows: string[][]) =>
  rows.length > 0 ? `<table>${cells("th", head)}${rows.map((row) => cells("td", row)).join("\n")}</table>` : "";
const at = (value: number) => value.toFixed(1);
const box = (x: number, y: number, width: number, height: number, fill: string, tip: string) =>
  `<rect x="${at(x)}" y="${at(y)}" width="${at(width)}" height="${at(height)}" fill="${fill}">${tag("title", tip)}</rect>`;
const text = (x: number, y: number, anchor: string, content: string, more = "") =>
  `<text x="${at(x)}" y="${at(y)}" text-anchor="${anchor}"${more}>${escapeMarkup(content)}</text>`;

export function auditHtml(audit: Audit, { version, command, files }: Evidence): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>dealproof audit: ${audit.finding}</title>
<style>${STYLE}</style>
<h1>dealproof audit: <span class="${audit.finding}">${audit.finding}</span></h1>
${paragraphs(words.originLines(audit))}
${audit.groups.map(section).join("\n")}
<footer>
${paragraphs([...words.closingLines(audit), `Made by dealproof ${version}: ${command}`])}
${paragraphs(files.map((file) => `${file.name} has the SHA-256 ${file.sha256}`))}
</footer>
</html>
`;
}

function section(group: Group): string {
  const facts = group.facts.map(({ status, message }) => [status === "warning" ? "WARNING" : status, message]);
  return [
    tag("h2", words.groupTitle(group)),
    paragraphs(words.findingLines(group)),
    table(words.TEST_HEAD, words.testRows(group)),
    table(["fact", "from the scheme's definition"], facts),
    group.samples > 0 ? histogram(group) : "",
    group.samples > 0 && group.counts.length > 1 ? heatMap(group) : "",
  ].join("\n");
}

/** A picture with a column for each label, and the labels below it. */
function figure(title: string, labels: string[], height: number, marks: string[]): string {
  const step = (WIDTH - LEFT) / labels.length;
  const room = 6.5 * Math.max(...labels.map((label) => label.length));
  const axis = labels.map((label, n) => {
    const [x, y] = [LEFT + (n + 0.5) * step, height + 6];
    if (room < step) return text(x, y + 8, "middle", label);
    return text(x, y + 4, "end", label, ` transform="rotate(-90 ${at(x)} ${y})"`);
  });
  const view = `0 -10 ${WIDTH} ${height + 20 + (room < step ? 12 : room)}`;
  return `${tag("h3", title)}<svg viewBox="${view}" role="img" aria-label="${escapeMarkup(title)}">${[...marks, ...axis].join("")}</svg>`;
}

function histogram(group: Group): string {
  const { labels, expected } = group;
  const first = group.counts[0] as number[];
  const step = (WIDTH - LEFT) / labels.length;
  const top = Math.max(...first, ...expected);
  const y = (count: number) => CHART_HEIGHT * (1 - count / top);
  const bars = first.map((count, n) => {
    const [x, fair] = [LEFT + n * step, expected[n] as number];
    const tip = `${labels[n]}: ${words.number(count)}, fair ${words.number(fair)}`;
    return (
      box(x + 1, y(count), step - 2, CHART_HEIGHT - y(count), "#8fb3d9", tip) +
      box(x, y(fair) - 1, step, 2, "#000", tip)
    );
  });
  const ticks = [0, top].map((count) => text(LEFT - 6, y(count) + 4, "end", words.number(count)));
  const caption = paragraphs(["The black line is the fair count.", words.spreadLine(group)]);
  return figure(words.histogramTitle(group), labels, CHART_HEIGHT, [...bars, ...ticks]) + caption;
}

function heatMap({ labels, expected, counts, samples, unit }: Group): string {
  const step = (WIDTH - LEFT) / labels.length;
  const marks = counts.flatMap((row, place) => [
    text(LEFT - 6, place * ROW + 11, "end", String(place + 1)),
    ...row.map((count, n) => {
      const fair = expected[n] as number;
      const z = (count - fair) / Math.sqrt(fair * (1 - fair / samples) || 1);
      const fill = `hsl(${z > 0 ? 25 : 210} 85% ${Math.round(98 - 42 * Math.min(Math.abs(z) / DARKEST, 1))}%)`;
      const tip = `${labels[n]} in place ${place + 1}: ${words.number(count)}, fair ${words.number(fair)}`;
      const sign = text(LEFT + (n + 0.5) * step, place * ROW + 11, "middle", z > 0 ? "+" : "−");
      return box(LEFT + n * step, place * ROW, step, ROW, fill, tip) + (Math.abs(z) >= MARKED ? sign : "");
    }),
  ]);
  const caption = paragraphs([
    `A row is a place in the round. Orange is more often than is fair, and blue less. A + or − marks ${MARKED} standard deviations or more, which chance alone gives about one cell in 370, and more in a small sample.`,
  ]);
  return figure(`Each ${unit} by position`, labels, counts.length * ROW, marks) + caption;
}
