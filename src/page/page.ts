// Joins the parts of the page: which event does what.
import { portable } from "../check/checker.js";
import { BetForm } from "./bet.js";
import { element } from "./dom.js";
import { acceptDrops } from "./drop.js";
import { readScheme, takeFiles } from "./files.js";
import { Histories } from "./histories.js";
import { Mistake } from "./mistake.js";
import { announce, Output } from "./output.js";
import { Picker } from "./picker.js";
import { describeError } from "./words.js";

const SCHEME_OF_EXAMPLE = "stake/mines";

export function startPage(script: string): void {
  const filesMode = element<HTMLInputElement>("many");
  const output = new Output(script);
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
      if (!task) throw new Mistake("Choose the site and the game first.");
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
