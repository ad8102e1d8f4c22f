// The page's second mode: the files that the user chose or dropped.
import { html } from "../reports/html/markup.js";
import { element, fill, onPress } from "./dom.js";
import { takeFiles } from "./files.js";
import { FormError } from "./words.js";
import type { PageTask } from "./work/messages.js";

const ZONES = ["histories", "seeds", "commitments", "mapping"] as const;
type Zone = (typeof ZONES)[number];

export class Histories {
  private readonly files: Record<Zone, File[]> = { histories: [], seeds: [], commitments: [], mapping: [] };
  private readonly pasted = element<HTMLTextAreaElement>("pasted-seeds");

  /** `onChange` is called when the files can be checked, and `onTyping` while they cannot yet. */
  constructor(onChange: () => void, onTyping: () => void) {
    this.pasted.addEventListener("input", onTyping);
    for (const zone of ZONES) {
      element(zone).addEventListener("change", () => {
        const files = takeFiles(element(zone));
        if (files.length === 0) return;
        this.put(zone, files);
        onChange();
      });
    }
    onPress("data-empty", (zone) => {
      this.put(zone as Zone, []);
      element(zone).focus();
      onChange();
    });
    element("own-anchors").addEventListener("change", onChange);
  }

  get isEmpty(): boolean {
    return ZONES.every((zone) => this.files[zone].length === 0);
  }

  clear(): void {
    for (const zone of ZONES) this.put(zone, []);
    this.pasted.value = "";
  }

  task(): PageTask {
    if (this.files.histories.length === 0) {
      const lack = this.isEmpty ? "There is nothing to check yet." : "Seeds and hashes alone show no bet or hand.";
      throw new FormError(`${lack} Under “Histories”, choose the file that holds your bets or hands.`);
    }
    const pasted = this.pasted.value.trim() ? [new File([this.pasted.value], "pasted-seeds.txt")] : [];
    return {
      kind: "histories",
      ...this.files,
      seeds: [...this.files.seeds, ...pasted],
      ownAnchors: element<HTMLInputElement>("own-anchors").checked,
    };
  }

  private put(zone: Zone, files: File[]): void {
    this.files[zone] = files;
    const remove = html`<button type="button" data-empty="${zone}" aria-describedby="${zone}-title">Remove</button>`;
    fill(
      `${zone}-chosen`,
      html`${files.length > 0 && [html`<span>${files.map(({ name }) => name).join(", ")}</span>`, remove]}`,
    );
  }
}
