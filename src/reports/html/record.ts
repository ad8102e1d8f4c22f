// One record: its checks, its picture, its hints and its inputs.

import type { Reported } from "../../batch/run.js";
import type { Finding, Hint } from "../../core/finding.js";
import type { Check } from "../../core/judge.js";
import type { Outcome } from "../../core/verify.js";
import { isPotCheck } from "../../games/poker/settle.js";
import { briefly, CHECK_FIRST, showsPayout } from "../text.js";
import { drawHand } from "./hand.js";
import { drawInputs, LONGEST_INPUT } from "./inputs.js";
import { block, bullets, type Content, clip, html, type Markup, terms } from "./markup.js";
import { drawMeaning } from "./meaning.js";
import { drawDeal } from "./panels.js";

export const SIGNS = { match: "✓", mismatch: "✗", unverified: "?" } as const;
const STATUS = {
  passed: ["match", "ok"],
  failed: ["mismatch", "FAILED"],
  skipped: ["unverified", "not checked"],
} as const;

export const badge = (verdict: Finding["verdict"], word: string): Markup =>
  html`<strong class="badge ${verdict}"><span aria-hidden="true">${SIGNS[verdict]}</span> ${word}</strong>`;

export const messageOf = ({ message, reason }: Finding): Markup =>
  html`${message}${reason && html` <code class="reason">${reason}</code>`}`;

export const drawHint = (title: string, { message, command }: Hint): Markup =>
  html`<div class="hint"><p><strong>${title}:</strong> ${message}.</p>${block(clip(command, LONGEST_INPUT))}</div>\n`;

export const drawCheckFirst = ({ checkFirst }: Finding): Content =>
  checkFirst && html`<div class="hint"><p><strong>${CHECK_FIRST}</strong></p>${bullets(checkFirst)}</div>\n`;

export function drawRecord(reported: Reported): Markup {
  const { finding, scheme, outcome } = reported;
  // A deal drawn from a stand-in for a seed would accuse for nothing.
  const drawable = scheme && outcome && outcome.result !== outcome.commitment && finding.reason !== "bad-seed";
  // A pot that is not at fault would push the cards that are out of sight.
  const showsHand = outcome && (finding.verdict !== "mismatch" || outcome.payout.status === "failed");
  return html`${drawCheckFirst(finding)}${outcome && drawChecks(outcome)}
${showsHand && drawHand(outcome)}${drawable && drawDeal(scheme, outcome)}
${drawMeaning(reported)}
${finding.hints?.map((hint) => drawHint("Hint, which does not change the verdict", hint))}
${finding.warnings?.map(({ message }) => html`<p class="aside">Warning, which does not change the verdict: ${message}.</p>`)}
${finding.notes?.map((note) => html`<p class="aside">Note: ${note}.</p>`)}
${scheme && outcome && drawInputs(scheme, outcome.record, finding)}`;
}

function drawChecks(outcome: Outcome): Markup {
  const { commitment, saved, beacon, result, payout, seedsFile } = outcome;
  const line = (name: string, { status, message }: Check) => {
    const [verdict, word] = STATUS[status];
    return [
      name,
      html`${badge(verdict, word)} ${(name === "Hash check" || message !== commitment.message) && message}`,
    ] as const;
  };
  return terms([
    line("Hash check", commitment),
    ...(saved ? [line("Saved hash", saved)] : []),
    ...(beacon ? [line("Beacon check", beacon)] : []),
    line("Result check", result),
    ...(showsPayout(outcome) ? [line(isPotCheck(payout) ? "Pot check" : "Payout check", briefly(payout))] : []),
    ...(seedsFile ? [line("Seeds file", seedsFile)] : []),
  ]);
}
