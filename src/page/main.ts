// The verifier page's script: which event does what.
import { findBuiltin } from "../schemes/catalog.js";
import { drawForm, drawSeen, NOT_TYPED, readForm } from "./bet-form.js";
import { element } from "./dom.js";
import { acceptDrops } from "./drop.js";
import { exampleOf } from "./example.js";
import { canBeTyped, toRecord, toTyped } from "./fields.js";
import { type ChosenScheme, readScheme } from "./files.js";
import { Mistake } from "./mistake.js";
import { announce, clear, perform, show } from "./output.js";
import { checkBet, checkHistories, type Progress, type Run } from "./run.js";

const OWN = "own";
const SCHEME_OF_EXAMPLE = "poker/chacha20";
const FILE_INPUTS = ["histories", "seeds", "commitments"];

const input = (id: string) => element<HTMLInputElement>(id);
const filesOf = (id: string) => [...(input(id).files ?? [])];
const schemes = element<HTMLSelectElement>("scheme");
let own: ChosenScheme | undefined;

function chosen(): ChosenScheme | undefined {
  if (schemes.value === OWN) return own;
  const scheme = findBuiltin(schemes.value);
  return scheme && { scheme };
}

function chosenForBet(): ChosenScheme {
  const choice = chosen();
  if (!choice) throw new Mistake("Choose the scheme that the site uses. There is no default.");
  if (!canBeTyped(choice.scheme)) throw new Mistake(NOT_TYPED);
  return choice;
}

function selectScheme(value: string): void {
  schemes.value = value;
  drawForm(chosen()?.scheme, readForm());
}

async function check(progress: Progress): Promise<Run> {
  if (input("one-bet").checked) {
    const choice = chosenForBet();
    return checkBet(choice, toRecord(choice.scheme, readForm()), progress);
  }
  const [histories = [], seeds = [], commitments = []] = FILE_INPUTS.map(filesOf);
  if (histories.length === 0) throw new Mistake("Choose or drop at least one history.");
  return checkHistories(
    chosen(),
    { histories, seeds, commitments, ownAnchors: input("own-anchors").checked },
    progress,
  );
}

element("form").addEventListener("input", ({ target }) => {
  clear();
  if (target === schemes) selectScheme(schemes.value);
  if (target === element("field.seats")) drawSeen(chosenForBet().scheme, readForm());
});

element("form").addEventListener("submit", (event) => {
  event.preventDefault();
  perform(check, (run) => {
    show(run);
    element("result").focus({ preventScroll: true });
    element("result").scrollIntoView();
  });
});

for (const id of FILE_INPUTS) {
  input(id).addEventListener("change", () => {
    input("many").checked = true;
    if (filesOf("histories").length > 0) perform(check, show);
    else clear();
  });
}

input("scheme-file").addEventListener("change", () => {
  const [file] = filesOf("scheme-file");
  if (!file) return;
  // If the file is refused, the scheme chosen before must not pass for it.
  schemes.value = "";
  const read = () =>
    readScheme(file).finally(() => {
      input("scheme-file").value = "";
    });
  const typed = readForm();
  drawForm(undefined, typed);
  perform(read, (loaded) => {
    own = loaded;
    schemes.querySelector(`[value=${OWN}]`)?.remove();
    schemes.add(new Option(`Your file: ${file.name}`, OWN, false, true), 1);
    drawForm(loaded.scheme, typed);
    announce(`Loaded ${file.name}.`);
  });
});

element("example").addEventListener("click", () => {
  if (!chosen()) selectScheme(SCHEME_OF_EXAMPLE);
  perform(
    async () => exampleOf(chosenForBet().scheme),
    (record) => {
      const { scheme } = chosenForBet();
      drawForm(scheme, toTyped(scheme, record));
      announce(`Filled in a made-up bet for ${scheme.name}.`);
    },
  );
});

element("clear").addEventListener("click", () => {
  clear();
  if (input("one-bet").checked) drawForm(chosen()?.scheme, new Map());
  else for (const id of FILE_INPUTS) input(id).value = "";
});

element("stop").addEventListener("click", () => {
  clear();
  announce("Stopped, with no verdict.");
  element("check").focus();
});

acceptDrops(input("histories"));
selectScheme("");
