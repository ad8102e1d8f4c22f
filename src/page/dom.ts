import { html, type Markup } from "../reports/html/markup.js";

export const element = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;

export const option = (value: string, text: string): Markup => html`<option value="${value}">${text}</option>`;

/** The one way in for HTML, which takes only what has been escaped. */
function parse({ source }: Markup): DocumentFragment {
  return Object.assign(document.createElement("template"), { innerHTML: source }).content;
}

export function fill(id: string, markup: Markup): void {
  element(id).replaceChildren(parse(markup));
}

const sources = new WeakMap<Element, string>();

/** Gives an element one child for each part. A child whose part is unchanged stays, and so keeps the focus. */
export function update(id: string, parts: Markup[]): void {
  const parent = element(id);
  const present = new Map([...parent.children].map((child) => [sources.get(child), child]));
  const wanted = parts.map((part) => {
    const child = present.get(part.source) ?? (parse(part).firstElementChild as Element);
    sources.set(child, part.source);
    return child;
  });
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  for (const [n, child] of wanted.entries()) {
    if (parent.children[n] !== child) parent.insertBefore(child, parent.children[n] ?? null);
  }
}

/** Listens for a press of any button, present or future, that has this attribute. */
export function onPress(attribute: string, act: (value: string, button: HTMLElement) => void): void {
  document.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>(`button[${attribute}]`);
    if (button) act(button.getAttribute(attribute) as string, button);
  });
}
