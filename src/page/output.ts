// The part of the page that answers. It only ever shows what belongs to the inputs as they now stand.
import { printable } from "../reports/escape.js";
import { html, Markup } from "../reports/html/markup.js";
import { element, fill, onPress } from "./dom.js";
import { controlId } from "./form/view.js";
import { describeError, FormError } from "./words.js";
import type { Answer, Learnt, Order, Reply, TellProgress } from "./work/messages.js";

export function announce(text: string): void {
  element("status").textContent = text;
}

/** The parts of the form that hear from a check. */
interface Form {
  learn(learnt: Learnt): void;
  controlAtFault(obstacle: NonNullable<Answer["obstacle"]>): string | undefined;
}

export class AnswerPane {
  private worker: Worker | undefined;
  private report = "";
  private readonly workerAddress: string;

  /** The worker runs the page's own script, from memory. */
  constructor(
    script: string,
    private readonly form: Form,
  ) {
    this.workerAddress = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    onPress("data-save", (name) => download(name, this.report));
    onPress("data-copy", async (id, button) => {
      if (await copy(element(id))) button.textContent = "Copied";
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
    for (const id of ["status", "error", "result", "link"]) element(id).replaceChildren();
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
      else if ("learnt" in data) this.form.learn(data.learnt);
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
    this.clear();
    if (error instanceof FormError && error.control) pointAt(error.control, error.message);
    else say(describeError(error));
  }

  refuse(message: string, beside?: HTMLElement): void {
    this.clear();
    say(message, beside);
  }

  async showLink(link: string): Promise<void> {
    const isLocal = location.protocol === "file:";
    fill("link", html`<p id="link-note"></p><code id="link-text">${link}</code>`);
    const done = (await copy(element("link-text"))) ? "The link is copied." : "Copy this link.";
    const reach = isLocal
      ? " It names a file on this device. Others can put its part from # onward after the address of their own copy."
      : "";
    element("link-note")?.replaceChildren(done + reach);
    announce(done);
  }

  private show({ shown, spoken, report, obstacle }: Answer, follow: boolean): void {
    this.clear();
    this.report = report;
    fill("result", new Markup(shown));
    announce(spoken);
    const control = obstacle && this.form.controlAtFault(obstacle);
    if (control) pointAt(control, `Unverified: ${obstacle.message}.`);
    else if (follow) {
      element("result").focus({ preventScroll: true });
      element("result").scrollIntoView();
    }
  }
}

function say(message: string, beside?: HTMLElement): void {
  beside?.after(element("error"));
  element("error").textContent = printable(message);
  element("error").scrollIntoView({ block: "center" });
}

function pointAt(control: string, message: string): void {
  const box = element(controlId(control));
  box.closest("details")?.setAttribute("open", "");
  say(message, box);
  box.setAttribute("aria-invalid", "true");
  box.focus({ preventScroll: true });
}

/** A page that is served without HTTPS has no clipboard. The text is selected, so that the player can copy it then. */
async function copy(text: HTMLElement): Promise<boolean> {
  getSelection()?.selectAllChildren(text);
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
    return true;
  } catch {
    return false;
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
