// The form for one bet, drawn anew for each scheme.

import { html, type Markup } from "../reports/html/markup.js";
import type { Scheme } from "../schemes/compile.js";
import { element, fill } from "./dom.js";
import {
  type Control,
  canBeTyped,
  EMPTY_CLIENT_SEED,
  inputControls,
  isChain,
  resultControls,
  type Typed,
} from "./fields.js";

export const NOT_TYPED = "This scheme's proof is read from a hand history. Choose “Histories and logs”.";

/** Only what is on screen: a value left from another scheme never enters a check. */
export function readForm(): Typed {
  const controls = element("bet").querySelectorAll<HTMLInputElement | HTMLSelectElement>("[data-name]");
  const textOf = (control: HTMLInputElement | HTMLSelectElement) =>
    control.matches("[type=checkbox]:not(:checked)") ? "" : control.value;
  return new Map([...controls].map((control) => [control.dataset.name as string, textOf(control)]));
}

export function drawForm(scheme: Scheme | undefined, typed: Typed): void {
  if (scheme && canBeTyped(scheme)) {
    const emptySeed = html`<label class="choice"><input type="checkbox" data-name="${EMPTY_CLIENT_SEED}"${
      typed.get(EMPTY_CLIENT_SEED) && html` checked`
    }> The client seed was empty</label>`;
    const inputs = inputControls(scheme).map((control) =>
      drawControl(control, typed, control.name === "clientSeed" && !isChain(scheme) ? emptySeed : undefined),
    );
    fill(
      "bet",
      html`<fieldset><legend>The bet</legend><div class="controls">${inputs}</div></fieldset>
<fieldset><legend>What you saw</legend><div class="controls" id="seen"></div></fieldset>`,
    );
    drawSeen(scheme, typed);
  } else fill("bet", html`<p class="aside">${scheme ? NOT_TYPED : "Choose a scheme, and its form appears here."}</p>`);
}

/** Drawn again when the seats change, since each seat has a box. */
export function drawSeen(scheme: Scheme, typed: Typed): void {
  fill("seen", html`${resultControls(scheme, typed).map((control) => drawControl(control, typed))}`);
  // Set as properties: escaping would respell a control code in a seed.
  for (const input of element("bet").querySelectorAll<HTMLInputElement>("[type=text]")) {
    const text = typed.get(input.dataset.name as string) ?? "";
    if (input.value !== text) input.value = text;
  }
}

function drawControl({ name, label, help, options, numeric, wide }: Control, typed: Typed, after?: Markup): Markup {
  const text = typed.get(name) ?? "";
  const common = html`id="field.${name}" data-name="${name}"${help && html` aria-describedby="help.${name}"`}`;
  const control = options
    ? html`<select ${common}><option></option>${options.map(
        (option) => html`<option${String(option) === text && html` selected`}>${option}</option>`,
      )}</select>`
    : html`<input type="text" ${common}${numeric && html` inputmode="numeric"`}
autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false">`;
  return html`<div class="control${wide && " wide"}"><label for="field.${name}">${label}</label>${control}
${help && html`<span class="aside" id="help.${name}">${help}</span>`}${after}</div>`;
}
