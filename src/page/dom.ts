import type { Markup } from "../reports/html/markup.js";

export const element = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;

/** The one way in for HTML, which takes only what has been escaped. */
export function fill(id: string, markup: Markup): void {
  element(id).innerHTML = markup.source;
}
