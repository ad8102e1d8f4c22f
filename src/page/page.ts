// Joins the parts of the page: which event does what.

import { portable } from "../schemes/catalog.js";
import { BetForm } from "./bet.js";
import { element } from "./dom.js";
import { readScheme, takeFiles } from "./files.js";
import { Histories } from "./histories.js";
import { AnswerPane, announce } from "./output.js";
import { Picker } from "./picker.js";
import { describeError, FormError } from "./words.js";

/** A file dropped on a file input or its zone goes to that input, and one dropped anywhere else to `fallback`. */
export function acceptDrops(fallback: HTMLInputElement): void {
  const zoneOf = ({ target }: DragEvent) => (target instanceof Element ? target.closest(".zone") : null);
  const highlight = (over: Element | null) => {
    for (const zone of document.querySelectorAll(".zone")) zone.classList.toggle("over", zone === over);
  };
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(zoneOf(event));
  });
  document.addEventListener("dragleave", () => highlight(null));
  document.addEventListener("drop", (event) => {
    highlight(null);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const input =
      (event.target as Element).closest<HTMLInputElement>("[type=file]") ??
      zoneOf(event)?.querySelector("input") ??
      fallback;
    input.files = event.dataTransfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
}

const SCHEME_OF_EXAMPLE = "stake/mines";

export function startPage(script: string): void {
  const filesMode = element<HTMLInputElement>("many");
  const output = new AnswerPane(script);
  const bet = new BetForm(() => output.clear());
  const histories = new Histories(
    () => {
      filesMode.checked = true;
      recheck(true);
    },
    () => output.clear(),
  );
  const picker = new Picker((settled) => {
    output.clear();
    bet.show(picker.chosen?.scheme);
    recheck(settled);
  });

  function check(follow: boolean): void {
    const { scheme, file } = picker.chosen ?? {};
    try {
      const task = filesMode.checked ? histories.task() : scheme && bet.task(scheme);
      if (!task) throw new FormError("Choose the site and the game first.");
      output.start({ task, scheme: portable(scheme), schemeFile: file }, follow);
    } catch (error) {
      output.fail(error);
    }
  }

  /** Files are checked as soon as anything changes. A bet waits for the button. */
  function recheck(follow: boolean): void {
    if (filesMode.checked && !histories.isEmpty) check(follow);
    else output.clear();
  }

  element("modes").addEventListener("change", () => recheck(false));

  element("form").addEventListener("submit", (event) => {
    event.preventDefault();
    check(true);
  });

  element("scheme-file").addEventListener("change", async () => {
    const [file] = takeFiles(element("scheme-file"));
    if (!file) return;
    try {
      picker.chooseOwn(await readScheme(file));
      announce(`Loaded ${file.name}.`);
    } catch (error) {
      output.refuse(
        `The file was not loaded, and nothing has changed. ${describeError(error)}`,
        element("scheme-zone"),
      );
    }
  });

  element("example").addEventListener("click", () => {
    if (!picker.chosen) picker.choose(SCHEME_OF_EXAMPLE);
    const scheme = picker.chosen?.scheme;
    output.clear();
    try {
      if (scheme && !bet.showsExample) bet.showExample(scheme);
      else bet.show(scheme);
    } catch (error) {
      output.fail(error);
    }
  });

  element("clear").addEventListener("click", () => {
    output.clear();
    if (filesMode.checked) histories.clear();
    else bet.clear();
  });

  acceptDrops(element("histories"));
  bet.show(undefined);
}
