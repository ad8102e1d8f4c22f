// One record: its checks, its picture, its hints and its inputs.
import type { Finding, Hint } from "../../core/finding.js";
import type { Check, Scheme } from "../../core/parts.js";
import type { Reason } from "../../core/reasons.js";
import type { DealRecord } from "../../core/record.js";
import type { Outcome } from "../../core/verify.js";
import type { Reported } from "../../history/batch.js";
import { block, type Content, clip, html, type Markup, terms } from "./markup.js";
import { drawDeal } from "./panels.js";

export const SIGNS = { match: "✓", mismatch: "✗", unverified: "?" } as const;
const STATUS = {
  passed: ["match", "ok"],
  failed: ["mismatch", "FAILED"],
  skipped: ["unverified", "not checked"],
} as const;
/** Under any other reason the seed may be a stand-in, and a deal drawn from it would accuse for nothing. */
const SEED_IS_REAL: (Reason | undefined)[] = [
  undefined,
  "result-mismatch",
  "commitment-mismatch",
  "incomplete-result",
  "no-result",
  "no-hash",
];
const LONGEST_INPUT = 5000;
const LONGEST_ID = 80;

export const badge = (verdict: Finding["verdict"], word: string): Markup =>
  html`<strong class="badge ${verdict}"><span aria-hidden="true">${SIGNS[verdict]}</span> ${word}</strong>`;

export const placeOf = ({ id, file, line }: Finding): string =>
  [id && `id ${clip(id, LONGEST_ID)}`, file && `${file}:${line}`].filter(Boolean).join(" at ");

export const messageOf = ({ message, reason }: Finding): Markup =>
  html`${message}${reason && html` <code class="reason">${reason}</code>`}`;

export const drawHint = (title: string, { message, command }: Hint): Markup =>
  html`<div class="hint"><p><strong>${title}:</strong> ${message}.</p>${block(clip(command, LONGEST_INPUT))}</div>\n`;

export function drawRecord({ finding, scheme, record, outcome }: Reported): Markup {
  const drawable = scheme && record && (outcome !== undefined || SEED_IS_REAL.includes(finding.reason));
  const inputs = outcome?.record ?? record;
  return html`${outcome && drawChecks(outcome)}
${drawable && drawDeal(scheme, record)}
${finding.hints?.map((hint) => drawHint("Hint, which does not change the verdict", hint))}
${finding.notes?.map((note) => html`<p class="aside">Note: ${note}.</p>`)}
${scheme && inputs && drawInputs(scheme, inputs)}`;
}

function drawChecks({ commitment, saved, result }: Outcome): Markup {
  const line = (name: string, { status, message }: Check) => {
    const [verdict, word] = STATUS[status];
    return [name, html`${badge(verdict, word)} ${message}`] as const;
  };
  return terms([line("Commitment", commitment), ...(saved ? [line("Saved", saved)] : []), line("Result", result)]);
}

/** Only what the scheme reads: a row may also hold a player's name, address or account. */
function drawInputs(scheme: Scheme, record: DealRecord): Markup {
  const given = scheme.fields.filter((field) => record[field] !== undefined && record[field] !== null);
  const pairs = given.map((field) => [field, drawValue(record[field])] as const);
  return html`<div class="inputs">${terms([["scheme", drawValue(scheme.name)], ...pairs])}</div>`;
}

function drawValue(value: unknown): Content {
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  if (text === "") return html`<em>empty</em>`;
  return html`<code>${clip(text, LONGEST_INPUT)}</code>${text !== text.trim() && html` <em>with white space around it</em>`}`;
}
