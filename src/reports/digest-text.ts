import { conclude, type Summary } from "../batch/summary.js";
import type { Finding } from "../core/finding.js";
import { findingLine } from "./batch-text.js";
import { printable } from "./escape.js";
import type { Paint } from "./paint.js";
import { paintVerdict } from "./text.js";

/** The first finding is the file's own digest, and any others are the user's hands. */
export function digestText(findings: Finding[], summary: Summary, paint: Paint): string {
  const [digest, ...hands] = findings as [Finding, ...Finding[]];
  const found = hands.filter(({ verdict }) => verdict === "match");
  const covered = found.reduce((sum, { checked }) => sum + checked, 0);
  const lines = [
    printable(`${digest.file}: ${digest.message}`),
    ...hands.filter(({ verdict }) => verdict !== "match").map((finding) => findingLine(finding, paint)),
    ...(found.length > 0
      ? [
          `${found.length} of your ${hands.length} hands are in the log as you saw them, covering ${covered} cards, tiles or numbers.`,
        ]
      : []),
    paintVerdict(conclude(summary).word, paint),
  ];
  return `${lines.join("\n")}\n`;
}
