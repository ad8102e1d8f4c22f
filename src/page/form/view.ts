// Draws the form for one bet, and keeps what is on screen equal to what has been typed.
import { labelFor } from "../../core/fields.js";
import { unseenSpace } from "../../explain/one-bet.js";
import { type Content, html, type Markup } from "../../reports/html/markup.js";
import type { Scheme } from "../../schemes/compile.js";
import { element, update } from "../dom.js";
import { betControls, type Control, isPasted, resultControls, textOf, wagerControls, waiverOf } from "./controls.js";
import type { Typed } from "./draft.js";
import { drawTaps, itemsIn } from "./taps.js";

export const PASTED = "history";
const PASTED_CONTROL: Control = {
  name: PASTED,
  label: "Hand history",
  help: "Paste the whole hand, with the proof that follows *** RNG ***",
  wide: true,
};

export const controlId = (name: string): string => `field.${name}`;

/** The controls of each part of the form, by the part's id. */
export function partsOf(scheme: Scheme | undefined, typed: Typed): Record<string, Control[]> {
  if (!scheme || isPasted(scheme)) return { bet: scheme ? [PASTED_CONTROL] : [], seen: [], wager: [] };
  return { bet: betControls(scheme, typed), seen: resultControls(scheme, typed), wager: wagerControls(scheme, typed) };
}

export function drawForm(scheme: Scheme | undefined, typed: Typed): void {
  for (const [id, controls] of Object.entries(partsOf(scheme, typed))) {
    update(id, controls.map(drawControl));
    element(`${id}-part`).hidden = controls.length === 0;
    for (const control of controls) showValue(control, typed);
  }
  // A payout that is typed in counts towards the verdict, so it must not be out of sight.
  const wager = element<HTMLDetailsElement>("wager-part");
  wager.open ||= partsOf(scheme, typed).wager?.some((control) => textOf(control, typed)) ?? false;
}

function drawControl(control: Control): Markup {
  const { name, label, help, wide, box, waiver } = control;
  const isOneOfRows = box?.kind === "tiles" && box.path.length > 0 && box.tiles.length <= box.columns;
  const tick = html`<label class="choice"><input type="checkbox" id="${controlId(waiverOf(name))}"
data-name="${waiverOf(name)}"> ${waiver}</label>`;
  return html`<div class="control${wide && " full"}${isOneOfRows && " line"}"><label for="${controlId(name)}">${label}</label>
${help && html`<span class="aside" id="help.${name}">${help}</span>`}
${box?.kind === "tiles" ? [drawTaps(box, label), drawInput(control)] : [drawInput(control), box && drawTaps(box, label)]}
${control.isExact && html`<span class="space" id="space.${name}" aria-live="polite"></span>`}${waiver && tick}</div>`;
}

function drawInput({ name, help, options, keys }: Control): Content {
  const common = html`id="${controlId(name)}" data-name="${name}"${help && html` aria-describedby="help.${name}"`}`;
  const exact = html`autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"`;
  if (name === PASTED) return html`<textarea ${common} rows="8" ${exact}></textarea>`;
  if (!options) return html`<input type="text" ${common}${keys && html` inputmode="${keys}"`} ${exact}>`;
  return html`<select ${common}><option value="">Not chosen</option>${options.map((one) => html`<option value="${one}">${labelFor(String(one))}</option>`)}</select>`;
}

/** Values are set as properties, because escaping would respell a control code in a seed. */
function showValue(control: Control, typed: Typed): void {
  const { name, box, waiver } = control;
  const input = element<HTMLInputElement>(controlId(name));
  const text = textOf(control, typed);
  if (input.value !== text) input.value = text;
  if (waiver) element<HTMLInputElement>(controlId(waiverOf(name))).checked = Boolean(typed.get(waiverOf(name)));
  if (control.isExact) {
    const space = unseenSpace(text);
    const note = space ? `This ${space}. Remove it, unless the site has it too.` : "";
    if (element(`space.${name}`).textContent !== note) element(`space.${name}`).textContent = note;
  }
  if (!box) return;
  const items = itemsIn(box, text);
  for (const button of input.parentElement?.querySelectorAll<HTMLElement>("[data-tap]") ?? []) {
    const times = items.filter((item) => item === button.dataset.tap).length;
    const chosen = times > 0;
    button.dataset.times = times > 1 ? `×${times}` : "";
    button.classList.toggle("chosen", chosen);
    if (box.kind === "tiles") button.setAttribute("aria-pressed", String(chosen));
  }
}
