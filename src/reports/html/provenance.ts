// What a third party needs in order to weigh a verdict and to repeat it.
import type { Scheme } from "../../schemes/compile.js";
import type { Evidence } from "../report.js";
import { block, bullets, type Content, html, section, terms } from "./markup.js";

const UNPROVEN = [
  ["Payouts.", "They are compared only in a statement, or where a payout was asked to be checked."],
  ["Hands left out.", "Only the records given are checked. Others may have been dropped or cancelled."],
  ["Bias.", "A result can follow from an algorithm that favours the house."],
  ["The timing of the commitment.", "A hash binds the operator only if the player had it before play."],
  ["Whose client seed it was.", "An operator who chose it, or knew it before committing, could pick the results."],
];

export const drawExampleNote = ({ example }: Evidence): Content =>
  example && html`<p class="hint"><strong>This is a made-up example,</strong> and not a bet that anyone placed.</p>`;

export const drawLimits = (): Content =>
  section("What a match does not prove", bullets(UNPROVEN.map(([what, why]) => html`<strong>${what}</strong> ${why}`)));

export const drawEvidence = ({ version, command, files }: Evidence): Content =>
  section(
    "Repeating this check",
    html`<p>Checked with dealproof ${version}. This command repeats it:</p>`,
    block(command),
    files.length > 0 &&
      html`<p>The SHA-256 of each file that was read to its end:</p>
<div class="inputs files">${terms(files.map(({ name, sha256 }) => [name, html`<code>${sha256}</code>`]))}</div>`,
  );

export const drawSchemes = (schemes: Scheme[], open: boolean): Content =>
  section(
    "Scheme definitions",
    schemes.map(
      ({ name, definition, caveats }) =>
        html`<details${open && html` open`}><summary>${name}</summary>${bullets(caveats)}${block(JSON.stringify(definition, null, 2))}</details>`,
    ),
  );
