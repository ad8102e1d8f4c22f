// What a third party needs in order to weigh a verdict and to repeat it.

import type { Reported } from "../../batch/run.js";
import type { Summary } from "../../batch/summary.js";
import { withRole } from "../../core/fields.js";
import type { Scheme } from "../../schemes/compile.js";
import type { Evidence } from "../report.js";
import { block, bullets, type Content, html, section, terms } from "./markup.js";

/** Where the inputs came from, if that bears on the verdict above. The page and its saved report say the same. */
export const drawCautions = ({ example, cautions = [] }: Evidence): Content => [
  example && html`<p class="hint"><strong>This is a made-up example,</strong> and not a bet that anyone placed.</p>`,
  cautions.map((text) => html`<p class="hint advice">${text}</p>`),
];

/** `matches` are the first few, or none in a report that does not list them. */
export function drawLimits(matches: readonly Reported[], { counts, payouts, schemes }: Summary): Content {
  const all = (test: (match: Reported) => unknown) => matches.length === counts.match && matches.every(test);
  const limit = (what: string, why: string) => html`<strong>${what}.</strong> ${why}.`;
  const limits = [
    payouts.unchecked > 0 &&
      limit("Payouts", `What was paid was not checked${payouts.right + payouts.wrong > 0 ? " in every record" : ""}`),
    schemes.length > 0 && limit("Rounds left out", "Only the records given were checked. Others may have been dropped"),
    limit("Bias", "A result can follow from a method that favours the house"),
    !matches.some(({ outcome }) => outcome?.saved) &&
      limit("When the hash was shown", "A hash binds the operator only if the player had it before play"),
    !all(({ scheme }) => scheme && withRole(scheme.needs, "player").length === 0) &&
      limit("Who chose the client seed", "An operator who knew it before showing the hash could pick the results"),
  ];
  const applies = counts.match > 0 && counts.mismatch === 0;
  return applies && section("What a match does not prove", bullets(limits.filter(Boolean)));
}

export const drawEvidence = ({ version, command, files }: Evidence): Content =>
  section(
    "How to repeat it",
    html`<p>Checked with dealproof ${version}, an independent program that works offline. This command repeats the check:</p>`,
    block(command),
    files.length > 0 &&
      html`<p>You have the same files if their SHA-256 hashes are these:</p>
<div class="inputs files">${terms(files.map(({ name, sha256 }) => [name, html`<code>${sha256}</code>`]))}</div>`,
  );

/** `isOpen` picks those that print. */
export const drawSchemes = (schemes: Scheme[], isOpen: (name: string) => boolean): Content =>
  section(
    "The exact method, for programmers",
    schemes.map(
      ({ name, definition }) =>
        html`<details class="definition"${isOpen(name) && html` open`}><summary>${name}</summary>${block(JSON.stringify(definition, null, 2))}</details>`,
    ),
  );
