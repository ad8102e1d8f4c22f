// The page's first mode: one bet or hand, entered by hand.

import { type Field, withRole } from "../core/fields.js";
import { reference } from "../core/hashes.js";
import { rebuild } from "../core/rebuild.js";
import type { DealRecord } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";
import { sampleInputs, withCommitment } from "../schemes/sample.js";
import { element, onPress } from "./dom.js";
import { isPasted } from "./form/controls.js";
import { Draft, type Typed } from "./form/draft.js";
import exampleHand from "./form/example-hand.json" with { type: "json" };
import { toRecord, toTyped } from "./form/record.js";
import { afterTap } from "./form/taps.js";
import { controlId, drawForm, PASTED, partsOf } from "./form/view.js";
import { FormError } from "./words.js";
import type { PageTask } from "./work/messages.js";

const USUAL: Record<string, string> = { nonce: "1", handId: "1001" };

/** Hex, because a scheme may read any of its fields as bytes. In a chain the seed is itself one of the chain's hashes. */
function madeUp({ name, role }: Field, { definition: { commitment } }: Scheme): string {
  if (role !== "secret") return USUAL[name] ?? reference.hex("sha256", undefined, name).slice(0, 8);
  const digest = commitment.kind === "chain" ? commitment.chains[0]?.digest : undefined;
  return reference.hex(digest ?? "sha256", undefined, "dealproof example seed");
}

/** A made-up bet that matches under this scheme. */
export function exampleOf(scheme: Scheme): DealRecord {
  const { game } = scheme;
  const inputs: Record<string, unknown> = { ...sampleInputs(scheme, (field) => madeUp(field, scheme)) };
  for (const { name, usual } of withRole(game.fields, "choice")) if (usual !== undefined) inputs[name] = usual;
  for (const { name, values, min = 0, max = min } of withRole(game.fields, "setting")) {
    inputs[name] = values ? values[0] : Math.min(min + 2, max);
  }
  const record = withCommitment(inputs, scheme, reference);
  const choices = game.boxes(record).flatMap(({ needs = [] }) => needs.map(({ name, values }) => [name, values?.[0]]));
  const bet = { ...record, ...Object.fromEntries(choices), result: rebuild(record, scheme) };
  return { ...bet, result: game.asShown?.(bet) ?? bet.result };
}

const exampleTexts = (scheme: Scheme) =>
  isPasted(scheme) ? new Map([[PASTED, exampleHand.join("\n")]]) : toTyped(scheme, exampleOf(scheme));

export class BetForm {
  private readonly draft = new Draft();
  /** An example has texts of its own, so the player's are still there afterwards. */
  private readonly examples = new Map<Scheme, Typed>();
  private scheme: Scheme | undefined;
  private typed: Typed = new Map();

  constructor(onChange: () => void) {
    const write = (name: string, text: string) => {
      onChange();
      this.typed.set(name, text);
      this.draw();
    };
    element("one-bet-form").addEventListener("input", (event) => {
      const { dataset, type, checked, value } = event.target as HTMLInputElement;
      write(dataset.name as string, type === "checkbox" && !checked ? "" : value);
    });
    onPress("data-tap", (item, button) => {
      const controls = Object.values(partsOf(this.scheme, this.typed)).flat();
      const own = controls.find(({ name }) => button.closest(".control")?.contains(element(controlId(name))));
      if (own?.box) write(own.name, afterTap(own.box, this.typed.get(own.name) ?? "", item));
    });
  }

  get showsExample(): boolean {
    return this.scheme !== undefined && this.examples.get(this.scheme) === this.typed;
  }

  /** Shows the player's own entries under a scheme. */
  show(scheme: Scheme | undefined): void {
    this.scheme = scheme;
    this.typed = scheme ? this.draft.under(scheme) : new Map();
    this.draw();
  }

  showExample(scheme: Scheme): void {
    this.typed = this.examples.get(scheme) ?? exampleTexts(scheme);
    this.examples.set(scheme, this.typed);
    this.scheme = scheme;
    this.draw();
  }

  /** Forgets the example if one is on screen, and else all that the player has typed. */
  clear(): void {
    if (!this.showsExample) this.draft.clear();
    this.examples.clear();
    this.show(this.scheme);
  }

  task(scheme: Scheme): PageTask {
    const example = this.isMadeUp(scheme);
    if (!isPasted(scheme)) return { kind: "bet", record: toRecord(scheme, this.typed), example };
    const text = this.typed.get(PASTED);
    if (!text?.trim()) throw new FormError("Paste the hand history.", PASTED);
    return { kind: "histories", histories: [new File([text], "hand.txt")], seeds: [], commitments: [], example };
  }

  /** An example stops being one when the player types seeds of their own over it. */
  private isMadeUp(scheme: Scheme): boolean {
    if (!this.showsExample) return false;
    const seeds = [PASTED, ...withRole(scheme.fields, "secret").map(({ name }) => name)];
    const texts = exampleTexts(scheme);
    return seeds.every((name) => this.typed.get(name) === texts.get(name));
  }

  private draw(): void {
    drawForm(this.scheme, this.typed);
    element("example-note").hidden = !this.showsExample;
    element("example").textContent = this.showsExample ? "Back to my bet" : "Show an example";
  }
}
