// The running balance against the expected one, as inline SVG. Its labels are HTML, so they stay legible on a phone.

import { figure } from "../../core/figures.js";
import { type Balance, MOST_MARKS, type Point } from "../../statement/balance.js";
import { html, type Markup } from "./markup.js";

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

export function drawBalance({ currency, points, wrong }: Balance): Markup {
  const ticks = ticksFor(points);
  const [top = 1, bottom = 0] = [ticks[0], ticks.at(-1)];
  const end = points.at(-1) as Point;
  const x = ({ bets }: Point) => ((WIDTH * bets) / end.bets).toFixed(1);
  const y = (value: number) => ((HEIGHT * (top - value)) / (top - bottom)).toFixed(1);
  const curve = (name: "actual" | "expected") =>
    html`<polyline class="${name}" points="${points.map((point) => `${x(point)},${y(point[name])}`).join(" ")}"/>`;
  const hasOdds = points.some(({ actual, expected }) => actual !== expected);
  const title = `Gain or loss${currency ? ` in ${currency}` : ""}, bet by bet`;

  return html`<figure class="balance"><figcaption>${title}</figcaption>
<div class="plot"><div class="scale" aria-hidden="true">${ticks.map((tick) => html`<span>${signed(tick)}</span>`)}</div>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" role="img" aria-label="${title}. It ends at ${signed(end.actual)}.">
${ticks.map((tick) => html`<path class="${tick === 0 ? "zero" : "rule"}" d="M0 ${y(tick)}H${WIDTH}"/>`)}
${hasOdds && curve("expected")}${curve("actual")}
${wrong.map((point) => html`<path class="wrong" d="M${x(point)} ${y(point.actual)}h0"><title>Bet ${figure(point.bets)} was paid wrong</title></path>`)}
</svg><div class="span" aria-hidden="true"><span>start</span><span>bet ${figure(end.bets)}</span></div></div>
<p class="legend"><span><i class="key actual"></i>what happened: ${signed(end.actual)}</span>
${hasOdds && html`<span><i class="key expected"></i>with average luck: ${signed(end.expected)}</span>`}
${wrong.length > 0 && html`<span><i class="key wrong"></i>paid wrong${wrong.length === MOST_MARKS && ` (the first ${MOST_MARKS})`}</span>`}</p>
</figure>\n`;
}
