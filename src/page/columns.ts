// Choosing by hand which column of a history holds which field.
import { html } from "../reports/html/markup.js";
import { element, fill, onPress, option } from "./dom.js";
import type { ColumnsMet } from "./work/messages.js";

export class ColumnChooser {
  private readonly part = element<HTMLDetailsElement>("columns-part");
  private met: ColumnsMet | undefined;
  private readonly choices = new Map<string, string>();

  constructor(onChange: () => void) {
    this.part.addEventListener("change", ({ target }) => {
      const { dataset, value } = target as HTMLSelectElement;
      // A menu holds the header's place, since escaping may respell its text.
      const header = value && this.met?.headers[Number(value)];
      if (header) this.choices.set(dataset.field as string, header);
      else this.choices.delete(dataset.field as string);
      onChange();
    });
    onPress("data-columns", () => {
      this.part.open = true;
      this.part.querySelector("summary")?.focus();
      this.part.scrollIntoView();
    });
  }

  get chosen(): Record<string, string> {
    return Object.fromEntries(this.choices);
  }

  clear(): void {
    this.choices.clear();
    this.part.hidden = true;
    this.part.open = false;
  }

  /** A choice counts in the check, so it always stays on screen. */
  show(met: ColumnsMet): void {
    const headers = [...new Set([...met.headers, ...this.choices.values()])];
    const fields = new Map(
      [...(this.met?.fields ?? []).filter(({ name }) => this.choices.has(name)), ...met.fields].map((one) => [
        one.name,
        one,
      ]),
    );
    this.met = { ...met, headers, fields: [...fields.values()] };
    const menus = this.met.fields.map(({ name, label, found }) => {
      const unchosen = this.choices.has(name) ? "Not chosen" : found ? `Found: ${found}` : "Not found";
      return html`<div class="control"><label for="column.${name}">Column for “${label}”</label>
<select id="column.${name}" data-field="${name}">${option("", unchosen)}${headers.map((one, n) => option(String(n), one))}</select></div>`;
    });
    fill("columns", html`${menus}`);
    for (const [name, header] of this.choices)
      element<HTMLSelectElement>(`column.${name}`).value = String(headers.indexOf(header));
    this.part.hidden = headers.length === 0;
    this.part.open ||= met.isUnclear;
  }
}
