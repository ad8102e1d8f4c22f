// One record: its checks, its picture, its hints and its inputs.

import type { Reported } from "../../batch/batch.js";
import type { Finding, Hint } from "../../core/finding.js";
import type { Check } from "../../core/judge.js";
import { briefly } from "../../core/payout.js";
import type { DealRecord } from "../../core/record.js";
import type { Outcome } from "../../core/verify.js";
import type { Scheme } from "../../schemes/compile.js";
import { block, type Content, clip, html, type Markup, terms } from "./markup.js";
import { drawDeal } from "./panels.js";

export const SIGNS = { match: "✓", mismatch: "✗", unverified: "?" } as const;
const STATUS = {
  passed: ["match", "ok"],
  failed: ["mismatch", "FAILED"],
  skipped: ["unverified", "not checked"],
} as const;
const LONGEST_INPUT = 5000;
const LONGEST_ID = 80;

export const badge = (verdict: Finding["verdict"], word: string): Markup =>
  html`<strong class="badge ${verdict}"><span aria-hidden="true">${SIGNS[verdict]}</span> ${word}</strong>`;

export const placeOf = ({ id, file, line, path }: Finding): string =>
  [id && `id ${clip(id, LONGEST_ID)}`, file && `${file}:${line}${path ? ` ${path}` : ""}`].filter(Boolean).join(" at ");

export const messageOf = ({ message, reason }: Finding): Markup =>
  html`${message}${reason && html` <code class="reason">${reason}</code>`}`;

export const drawHint = (title: string, { message, command }: Hint): Markup =>
  html`<div class="hint"><p><strong>${title}:</strong> ${message}.</p>${block(clip(command, LONGEST_INPUT))}</div>\n`;

/** `alone` is whether this is the only record of the report, and not one of a batch. */
export function drawRecord(reported: Reported, alone: boolean): Markup {
  const { finding, scheme, outcome } = reported;
  const checks = alone ? outcome : checksInBatch(reported);
  // A deal drawn from a stand-in for a seed would accuse for nothing.
  const drawable = scheme && outcome && outcome.result !== outcome.commitment && finding.reason !== "bad-seed";
  return html`${checks && drawChecks(checks)}
${drawable && drawDeal(scheme, outcome)}
${finding.hints?.map((hint) => drawHint("Hint, which does not change the verdict", hint))}
${finding.warnings?.map(({ message }) => html`<p class="aside">Warning, which does not change the verdict: ${message}.</p>`)}
${finding.notes?.map((note) => html`<p class="aside">Note: ${note}.</p>`)}
${scheme && outcome && drawInputs(scheme, outcome.record)}`;
}

/**
 * A batch lists only the checks of the commitment, the result and the payout. It lists none for a round of a chain, or where the
 * saved commitments decided the verdict.
 */
function checksInBatch({ finding, scheme, outcome }: Reported): Outcome | undefined {
  if (!scheme || !outcome || scheme.definition.commitment.kind === "chain") return undefined;
  const { saved, ...others } = outcome;
  return saved && saved.status !== "passed" && saved.reason === finding.reason ? undefined : others;
}

function drawChecks({ commitment, saved, result, payout }: Outcome): Markup {
  const line = (name: string, { status, message }: Check) => {
    const [verdict, word] = STATUS[status];
    return [
      name,
      html`${badge(verdict, word)} ${(name === "Commitment" || message !== commitment.message) && message}`,
    ] as const;
  };
  return terms([
    line("Commitment", commitment),
    ...(saved ? [line("Saved", saved)] : []),
    line("Result", result),
    ...(payout ? [line("Payout", briefly(payout))] : []),
  ]);
}

/** Only what the scheme reads: a row may also hold a player's name, address or account. */
function drawInputs(scheme: Scheme, record: DealRecord): Markup {
  const given = scheme.fields.filter(({ name }) => record[name] !== undefined && record[name] !== null);
  const pairs = given.map(({ name, label }) => [label, drawValue(record[name])] as const);
  return html`<div class="inputs">${terms([["Scheme", drawValue(scheme.name)], ...pairs])}</div>`;
}

function drawValue(value: unknown): Content {
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  if (text === "") return html`<em>empty</em>`;
  return html`<code>${clip(text, LONGEST_INPUT)}</code>${text !== text.trim() && html` <em>with white space around it</em>`}`;
}
