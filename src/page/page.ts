// Joins the parts of the page: which event does what.

import { portable } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { BetForm } from "./bet.js";
import { element } from "./dom.js";
import { readScheme, takeFiles } from "./files.js";
import { Histories } from "./histories.js";
import { linkTo, readLink } from "./link.js";
import { AnswerPane, announce } from "./output.js";
import { Picker } from "./picker.js";
import { describeError, FormError } from "./words.js";

/** A file dropped on a file input or its zone goes to that input, and one dropped anywhere else to `fallback`. */
function acceptDrops(fallback: HTMLInputElement): void {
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

export function startPage(script: string): void {
  const filesMode = element<HTMLInputElement>("many");
  const output: AnswerPane = new AnswerPane(script, {
    learn: (learnt) => histories.learn(learnt),
    controlAtFault: (obstacle) => bet.controlAtFault(obstacle),
  });
  const bet = new BetForm(() => output.clear());
  const histories = new Histories(
    (follow) => {
      filesMode.checked = true;
      recheck(follow);
    },
    () => output.clear(),
  );
  const picker = new Picker((settled) => {
    output.clear();
    bet.show(picker.chosen?.scheme);
    recheck(settled);
  });

  function chosenScheme(): Scheme {
    if (!picker.chosen) throw new FormError("Choose the site and the game first.");
    return picker.chosen.scheme;
  }

  /** Whatever goes wrong in a step is shown in place of an answer. */
  function guarded(step: () => void): void {
    try {
      step();
    } catch (error) {
      output.fail(error);
    }
  }

  function check(follow: boolean): void {
    guarded(() => {
      const { scheme, file } = picker.chosen ?? {};
      const task = filesMode.checked ? histories.task() : bet.task(chosenScheme());
      task.cautions = [...(task.cautions ?? []), ...picker.cautions];
      output.start({ task, scheme: portable(scheme), schemeFile: file }, follow);
    });
  }

  function followLink(): void {
    const link = readLink(location.hash, (name) => picker.find(name)?.scheme);
    if (!link) return;
    element<HTMLInputElement>("one-bet").checked = true;
    picker.choose(link.scheme.name);
    bet.showLink(link.scheme, link.record, link.json.history);
    check(true);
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
    if (!picker.chosen) picker.chooseForExample();
    const scheme = picker.chosen?.scheme;
    output.clear();
    guarded(() => (scheme && !bet.showsExample ? bet.showExample(scheme) : bet.show(scheme)));
  });

  element("copy-link").addEventListener("click", () =>
    guarded(() => {
      const scheme = chosenScheme();
      if (picker.find(scheme.name)?.scheme !== scheme)
        throw new FormError("A link cannot carry your scheme file. Check the bet, and send the report instead.");
      void output.showLink(linkTo(scheme, bet.record(scheme)));
    }),
  );

  element("clear").addEventListener("click", () => {
    output.clear();
    if (filesMode.checked) histories.clear();
    else bet.clear();
    // Otherwise a reload would bring a link's bet back.
    history.replaceState(null, "", location.href.replace(/#.*/s, ""));
  });

  acceptDrops(element("files"));
  addEventListener("hashchange", () => guarded(followLink));
  bet.show(picker.chosen?.scheme);
  guarded(followLink);
}
