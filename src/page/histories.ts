// The page's second mode: the files that the user chose or dropped, and the seeds that they pasted.
import { html } from "../reports/html/markup.js";
import { ColumnChooser } from "./columns.js";
import { element, fill, onPress, option } from "./dom.js";
import { takeFiles } from "./files.js";
import { FormError } from "./words.js";
import { type Dropped, KINDS, type Kind, type Learnt, type PageTask } from "./work/messages.js";

const isSameFile = (one: File, other: File) =>
  one.name === other.name && one.size === other.size && one.lastModified === other.lastModified;

export class Histories {
  private files: Dropped[] = [];
  private readonly columns: ColumnChooser;
  private readonly pasted = element<HTMLTextAreaElement>("pasted-seeds");

  /** `onChange` is called when the files can be checked, and `onTyping` while they cannot yet. */
  constructor(onChange: (follow: boolean) => void, onTyping: () => void) {
    this.columns = new ColumnChooser(onTyping);
    this.pasted.addEventListener("input", onTyping);
    element("files").addEventListener("change", () => {
      const added = takeFiles(element("files"));
      if (added.length === 0) return;
      const others = this.files.filter(({ file }) => !added.some((one) => isSameFile(one, file)));
      this.list([...others, ...added.map((file) => ({ file }))]);
      onChange(true);
    });
    element("file-list").addEventListener("change", ({ target }) => {
      const { dataset, value } = target as HTMLSelectElement;
      (this.files[Number(dataset.file)] as Dropped).kind = value as Kind;
      onChange(false);
    });
    onPress("data-remove", (n) => {
      this.list(this.files.toSpliced(Number(n), 1));
      // The columns that were chosen may be those of this file.
      this.columns.clear();
      element("files").focus();
      onChange(false);
    });
    onPress("data-fill", (id) => {
      this.addToPasted(element(id).textContent ?? "");
      onTyping();
    });
    element("own-anchors").addEventListener("change", () => onChange(true));
  }

  get isEmpty(): boolean {
    return this.files.length === 0;
  }

  clear(): void {
    this.list([]);
    this.columns.clear();
    this.pasted.value = "";
  }

  task(): PageTask {
    if (this.isEmpty)
      throw new FormError("There is nothing to check yet. Choose the file that holds your bets or hands.");
    return {
      kind: "histories",
      files: this.files,
      pasted: { kind: "seeds", text: this.pasted.value },
      columns: this.columns.chosen,
      ownAnchors: element<HTMLInputElement>("own-anchors").checked,
    };
  }

  learn(learnt: Learnt): void {
    if ("columns" in learnt) this.columns.show(learnt.columns);
    else for (const [n, kind] of learnt.kinds.entries()) element<HTMLSelectElement>(`kind.${n}`).value = kind;
  }

  private list(files: Dropped[]): void {
    this.files = files;
    const kinds = Object.entries(KINDS).map(([kind, label]) => option(kind, label));
    const rows = files.map(
      ({ file: { name } }, n) => html`<li><span>${name}</span>
<select id="kind.${n}" data-file="${n}" aria-label="What ${name} holds">${kinds}</select>
<button type="button" data-remove="${n}" aria-label="Remove ${name}">Remove</button></li>`,
    );
    fill("file-list", html`${rows}`);
  }

  /** Lines that stand in the box already, filled in or not, are kept. */
  private addToPasted(list: string): void {
    const linesOf = (text: string) => text.split("\n").filter((line) => line.trim() !== "");
    const keyOf = (line: string) => line.split(";")[0];
    const present = linesOf(this.pasted.value);
    const keys = new Set(present.map(keyOf));
    this.pasted.value = [...present, ...linesOf(list).filter((line) => !keys.has(keyOf(line)))].join("\n");
    const firstBlank = this.pasted.value.search(/(?<=: )(;|$)/m);
    this.pasted.setSelectionRange(firstBlank, firstBlank);
    this.pasted.focus();
  }
}
