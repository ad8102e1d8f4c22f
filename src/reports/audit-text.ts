// An audit for a terminal, with the finding last.

import type { Audit, Group } from "../audit/result.js";
import { range } from "../core/sources/shuffle.js";
import * as words from "./audit-words.js";
import { printable } from "./escape.js";
import type { Paint } from "./paint.js";
import { drawTable } from "./table.js";

const EIGHTHS = " ▁▂▃▄▅▆▇█";
const HEIGHT = 4;
const MOST_BARS = 20;
const BAR = 40;
const LONGEST_UPRIGHT_LABEL = 3;

export function auditText(audit: Audit, paint: Paint): string {
  const colours = { "no-bias-found": paint.green, "bias-found": paint.red, "too-few-samples": paint.yellow };
  const blocks = [
    words.originLines(audit).map(printable),
    ...audit.groups.flatMap((group) => groupBlocks(group, paint)),
    [...words.closingLines(audit), colours[audit.finding].bold(audit.finding)],
  ];
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join("\n"))
    .join("\n\n")}\n`;
}

function groupBlocks(group: Group, paint: Paint): string[][] {
  const spread = words.spreadLine(group);
  const chart = group.labels.length > MOST_BARS ? columns(group) : bars(group);
  return [
    [paint.underline(printable(words.groupTitle(group)))],
    group.tests.length > 0 ? [`${words.histogramTitle(group)}:`, ...chart, ...(spread ? [spread] : [])] : [],
    group.tests.length > 0 ? [drawTable(words.TEST_HEAD, words.testRows(group))] : [],
    group.facts.map(({ status, message }) =>
      (status === "warning" ? paint.yellow : String)(status.padEnd(9) + message),
    ),
    words.findingLines(group),
  ];
}

function bars({ labels, expected, counts: [first = []] }: Group): string[] {
  const highest = Math.max(...first);
  const labelWidth = Math.max(...labels.map((label) => label.length));
  return first.map((count, n) => {
    const bar = "█".repeat(Math.round((BAR * count) / highest)).padEnd(BAR);
    const figures = `${words.number(count).padStart(words.number(highest).length)} (fair: ${words.number(expected[n] ?? 0)})`;
    return `  ${labels[n]?.padStart(labelWidth)} ${bar} ${figures}`;
  });
}

/** One character a class. The axis starts just under the lowest count, or all columns would look alike. */
function columns({ labels, counts: [first = []] }: Group): string[] {
  const [lowest, highest] = [Math.min(...first), Math.max(...first)];
  const heights = first.map((count) => 1 + Math.round(((count - lowest) / (highest - lowest || 1)) * (8 * HEIGHT - 1)));
  const margin = words.number(highest).length + 2;
  const line = (tick: string, text: string) => `${tick.padStart(margin)} ${text}`.trimEnd();
  const chart = range(HEIGHT).map((row) => {
    const tick = row === 0 ? words.number(highest) : row === HEIGHT - 1 ? words.number(lowest) : "";
    const floor = 8 * (HEIGHT - 1 - row);
    return line(tick, heights.map((height) => EIGHTHS[Math.max(0, Math.min(8, height - floor))]).join(""));
  });
  const longest = Math.max(...labels.map((label) => label.length));
  const [left = "", right = ""] = [labels[0], labels.at(-1)];
  const axis =
    longest > LONGEST_UPRIGHT_LABEL
      ? [`${left} ${right.padStart(labels.length - left.length - 1)}`]
      : range(longest).map((n) => labels.map((label) => label.padStart(longest)[n]).join(""));
  return [...chart, ...axis.map((text) => line("", text))];
}
