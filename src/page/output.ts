// The part of the page that answers. It only ever shows what belongs to the inputs as they now stand.

import { conclude } from "../batch/summary.js";
import { Unverifiable } from "../core/reasons.js";
import { ReadError } from "../readers/format.js";
import { printable } from "../reports/escape.js";
import { figure, html } from "../reports/html/markup.js";
import { drawDetail, htmlReport } from "../reports/html/report.js";
import { drawVerdict, headline } from "../reports/html/totals.js";
import { SchemeError } from "../schemes/catalog.js";
import { element, fill } from "./dom.js";
import { Mistake } from "./mistake.js";
import type { Progress, Run } from "./run.js";

const FORESEEN = [Mistake, ReadError, SchemeError, Unverifiable];
let current = new AbortController();

export function announce(text: string): void {
  element("status").textContent = text;
}

/** Takes the answer off the screen, and stops any work on one. */
export function clear(): void {
  current.abort();
  for (const id of ["status", "error", "result"]) element(id).replaceChildren();
  element("working").hidden = true;
}

/** Replaces the answer. `use` gets what `work` gives, unless the inputs have changed meanwhile. */
export async function perform<T>(work: (progress: Progress) => Promise<T>, use: (value: T) => void): Promise<void> {
  clear();
  current = new AbortController();
  const { signal } = current;
  const progress: Progress = (doing, done, total) => {
    signal.throwIfAborted();
    if (element("working").hidden) announce(`${doing}…`);
    element("working").hidden = false;
    element("doing").textContent = `${doing}: ${figure(done)} of ${figure(total)}`;
    element<HTMLProgressElement>("progress").value = done / (total || 1);
  };
  try {
    const value = await work(progress);
    if (signal.aborted) return;
    element("working").hidden = true;
    use(value);
  } catch (error) {
    if (signal.aborted) return;
    clear();
    const foreseen = FORESEEN.some((kind) => error instanceof kind);
    element("error").textContent =
      `No verdict. ${printable(foreseen ? (error as Error).message : `Internal error: ${error}`)}`;
    element("error").scrollIntoView({ block: "nearest" });
  }
}

export function show(run: Run): void {
  const { findings, summary, evidence } = run;
  const single = findings.single(summary);
  fill("result", html`${drawVerdict(summary, single)}${drawDetail(findings, summary, evidence, "folded")}`);
  const save = Object.assign(document.createElement("button"), { type: "button", textContent: "Save as a report" });
  save.addEventListener("click", () => download(run));
  element("result").querySelector(".verdict")?.append(save);
  announce(`${conclude(summary).word}. ${printable(headline(summary, single))}`);
}

function download({ findings, summary, evidence }: Run): void {
  const { head, end } = htmlReport(evidence, findings);
  const href = URL.createObjectURL(new Blob([head(summary), end(summary)], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: "dealproof-report.html" }).click();
  URL.revokeObjectURL(href);
}
