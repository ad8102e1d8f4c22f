// The page's first mode: one bet or hand, entered by hand.

import { type Field, named, withRole } from "../core/fields.js";
import { reference } from "../core/hashes.js";
import { rebuild } from "../core/rebuild.js";
import { type DealRecord, tidyHash } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";
import { sampleInputs, withCommitment } from "../schemes/sample.js";
import { element, onPress } from "./dom.js";
import { controlAtFault } from "./form/blame.js";
import { type Control, isPasted } from "./form/controls.js";
import { Draft, type Typed } from "./form/draft.js";
import exampleHand from "./form/example-hand.json" with { type: "json" };
import { toRecord, toTyped } from "./form/record.js";
import { afterTap, mayRepeat } from "./form/taps.js";
import { controlId, drawForm, PASTED, partsOf } from "./form/view.js";
import { FormError } from "./words.js";
import type { Answer, PageTask } from "./work/messages.js";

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

const FROM_A_LINK =
  "This bet came from a link, so its result is only the word of whoever made the link. Compare the picture with what you saw, and the hash and client seed with those that you had before play.";

/** What a link filled in. While no box has been edited, its record is checked as it stands, as the command would. */
interface Linked {
  scheme: Scheme;
  record: DealRecord;
  isEdited: boolean;
}

export class BetForm {
  private readonly draft = new Draft();
  /** An example has texts of its own, so the player's are still there afterwards. */
  private readonly examples = new Map<Scheme, Map<string, string>>();
  private scheme: Scheme | undefined;
  private typed: Typed = new Map();
  private linked: Linked | undefined;
  /** The made-up seeds of an example that the player has typed over. */
  private madeUp = new Map<string, string>();

  constructor(private readonly onChange: () => void) {
    const form = element("one-bet-form");
    form.addEventListener("input", (event) => {
      const { dataset, type, checked, value } = event.target as HTMLInputElement;
      this.write(dataset.name as string, type === "checkbox" && !checked ? "" : value);
    });
    onPress("data-tap", (item, button) => {
      const own = this.controls.find(({ name }) => button.closest(".control")?.contains(element(controlId(name))));
      if (!own?.box) return;
      const repeats = mayRepeat(this.scheme as Scheme, own.box);
      this.write(own.name, afterTap(own.box, this.typed.get(own.name) ?? "", item, repeats));
    });
    // Opening a card picker closes the one above it, which would carry this box off the top of the screen.
    form.addEventListener(
      "toggle",
      ({ target }) => {
        const control = (target as HTMLDetailsElement).open ? (target as Element).closest(".control") : null;
        control?.scrollIntoView({ block: control.getBoundingClientRect().top < 0 ? "start" : "nearest" });
      },
      { capture: true },
    );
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
    const texts = this.examples.get(scheme) ?? exampleTexts(scheme);
    this.examples.set(scheme, texts);
    this.typed = texts;
    this.scheme = scheme;
    this.draw();
  }

  /** `history` is the pasted hand of a link that has one. */
  showLink(scheme: Scheme, record: DealRecord, history: unknown): void {
    const isText = isPasted(scheme) && typeof history === "string";
    this.draft.replace(scheme, isText ? new Map([[PASTED, history]]) : toTyped(scheme, record));
    this.linked = { scheme, record, isEdited: isText };
    this.madeUp.clear();
    this.show(scheme);
  }

  /** Forgets the example if one is on screen, and else all that the player has typed. */
  clear(): void {
    if (!this.showsExample) {
      this.draft.clear();
      this.linked = undefined;
    }
    this.examples.clear();
    this.show(this.scheme);
  }

  task(scheme: Scheme): PageTask {
    const example = this.showsExample;
    const linked = example ? undefined : this.linked;
    const cautions = [...(linked ? [FROM_A_LINK] : []), ...(example ? [] : this.leftOfExample())];
    const record = this.record(scheme);
    if (typeof record.history === "string")
      return { kind: "histories", files: [], pasted: { kind: "history", text: record.history }, example, cautions };
    // A hash that the player typed is their own note, and one from a link is not.
    const ownAnchors = !linked || tidyHash(record.serverSeedHash) !== tidyHash(linked.record.serverSeedHash);
    return { kind: "bet", record, ownAnchors, example, cautions };
  }

  /** The bet on screen, or `history` for a hand that is pasted. */
  record(scheme: Scheme): DealRecord {
    const { linked } = this;
    if (linked?.scheme === scheme && !linked.isEdited && !this.showsExample) return linked.record;
    if (!isPasted(scheme)) return toRecord(scheme, this.typed);
    const history = this.typed.get(PASTED);
    if (!history?.trim()) throw new FormError("Paste the hand history.", PASTED);
    return { history };
  }

  controlAtFault(obstacle: NonNullable<Answer["obstacle"]>): string | undefined {
    return this.scheme && controlAtFault(obstacle, this.scheme, this.typed);
  }

  private get controls(): Control[] {
    return Object.values(partsOf(this.scheme, this.typed)).flat();
  }

  private write(name: string, text: string): void {
    const scheme = this.scheme as Scheme;
    this.onChange();
    // With a server seed or hash of the player's own, what is on screen is their bet.
    const isOwn = name === PASTED || named(withRole(scheme.fields, "secret", "commitment"), name);
    if (this.showsExample && isOwn) this.adoptExample(scheme);
    this.typed.set(name, text);
    if (this.linked && !this.showsExample) this.linked.isEdited = true;
    this.draw();
  }

  private adoptExample(scheme: Scheme): void {
    const original = exampleTexts(scheme);
    const seeds = withRole(scheme.fields, "secret", "commitment", "player", "extra");
    const isSeed = (name: string) => named(seeds, name.split(".")[0] as string) && !name.endsWith(".id");
    this.madeUp = new Map([...original].filter(([name]) => isSeed(name)));
    this.draft.replace(scheme, this.examples.get(scheme) ?? original);
    this.examples.delete(scheme);
    this.linked = undefined;
    this.typed = this.draft.under(scheme);
  }

  private leftOfExample(): string[] {
    const isLeft = ({ name }: Control) => this.madeUp.has(name) && this.madeUp.get(name) === this.typed.get(name);
    const labels = this.controls.filter(isLeft).map(({ label }) => `“${label}”`);
    return labels.length > 0 ? [`The example's made-up value still stands in ${labels.join(" and ")}.`] : [];
  }

  private draw(): void {
    drawForm(this.scheme, this.typed);
    element("example-note").hidden = !this.showsExample;
    element("example").textContent = this.showsExample ? "Back to my bet" : "Show an example";
  }
}
