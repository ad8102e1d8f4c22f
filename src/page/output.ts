// The part of the page that answers. It only ever shows what belongs to the inputs as they now stand.
import { printable } from "../reports/escape.js";
import { Markup } from "../reports/html/markup.js";
import { element, fill, onPress } from "./dom.js";
import { controlId } from "./form/view.js";
import { describeError, FormError } from "./words.js";
import type { Answer, Order, Reply, TellProgress } from "./work/messages.js";

export function announce(text: string): void {
  element("status").textContent = text;
}

export class AnswerPane {
  private worker: Worker | undefined;
  private report = "";
  private readonly workerAddress: string;

  /** The worker runs the page's own script, from memory. */
  constructor(script: string) {
    this.workerAddress = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    onPress("data-save", (name) => download(name, this.report));
    onPress("data-copy", async (id, button) => {
      getSelection()?.selectAllChildren(element(id));
      await navigator.clipboard.writeText(element(id).textContent ?? "");
      button.textContent = "Copied";
    });
    element("stop").addEventListener("click", () => {
      this.refuse("The check was stopped, so there is no verdict.");
      element("check").focus();
    });
  }

  /** Takes the answer off the screen, and stops any work on one. */
  clear(): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const id of ["status", "error", "result"]) element(id).replaceChildren();
    element("working").hidden = true;
    document.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    element("working").before(element("error"));
  }

  /** With `follow`, the progress and the answer take the focus and scroll into view. */
  start(order: Order, follow: boolean): void {
    this.clear();
    const worker = new Worker(this.workerAddress);
    this.worker = worker;
    worker.addEventListener("error", ({ message }) => this.refuse(describeError(message)));
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if (this.worker !== worker) return;
      if ("progress" in data) showProgress(...data.progress);
      else if ("answer" in data) this.show(data.answer, follow);
      else this.refuse(data.refusal);
    });
    worker.postMessage(order);
    element("working").hidden = false;
    element("doing").textContent = "Checking";
    element("progress").removeAttribute("value");
    if (follow) element("working").scrollIntoView({ block: "nearest" });
    announce("Checking…");
  }

  /** A fault in one box is shown beside that box. */
  fail(error: unknown): void {
    const box = error instanceof FormError && error.control ? element(controlId(error.control)) : undefined;
    this.refuse(describeError(error), box);
    box?.setAttribute("aria-invalid", "true");
    box?.focus({ preventScroll: true });
  }

  refuse(message: string, beside?: HTMLElement): void {
    this.clear();
    beside?.after(element("error"));
    element("error").textContent = printable(message);
    element("error").scrollIntoView({ block: "center" });
  }

  private show({ shown, spoken, report }: Answer, follow: boolean): void {
    this.clear();
    this.report = report;
    fill("result", new Markup(shown));
    announce(spoken);
    if (!follow) return;
    element("result").focus({ preventScroll: true });
    element("result").scrollIntoView();
  }
}

const showProgress: TellProgress = (doing, done, total) => {
  const share = done / (total || 1);
  element("doing").textContent = `${doing}: ${Math.floor(100 * share)}%`;
  element<HTMLProgressElement>("progress").value = share;
};

function download(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
