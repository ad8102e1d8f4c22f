// HTML in which every value is escaped unless it is markup already.

import { figure } from "../../core/figures.js";
import { escapeMarkup } from "../escape.js";

export class Markup {
  constructor(readonly source: string) {}
}

/** `false` and `undefined` leave nothing, so that a part can stand behind `&&`. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

function write(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(write).join("");
  return content === false || content === undefined ? "" : escapeMarkup(String(content));
}

export const html = (parts: TemplateStringsArray, ...values: Content[]): Markup =>
  new Markup(parts.map((part, n) => part + write(values[n])).join(""));

/** Escaping spells out a line break, so text whose breaks are its own goes line by line. */
export const block = (text: string): Markup => html`<pre>${text.split("\n").map((line) => html`${line}\n`)}</pre>`;

export const bullets = (items: readonly Content[]): Content =>
  items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

export const terms = (pairs: readonly (readonly [Content, Content])[]): Markup =>
  html`<dl>${pairs.map(([term, value]) => html`<dt>${term}</dt><dd>${value}</dd>`)}</dl>`;

/** A table with more columns than this fits neither the page nor a sheet of paper. */
const MOST_COLUMNS = 8;

/** Each cell carries its heading, so that the style sheet can lay out a row as a card where the table does not fit. */
export function table(kind: string, headings: string[], rows: Content[][]): Markup {
  const drawRow = (row: Content[]) =>
    html`<tr>${row.map((cell, n) => html`<td data-heading="${headings[n]}">${cell}</td>`)}</tr>\n`;
  return html`<table class="${kind}${headings.length > MOST_COLUMNS && " crowded"}"><thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${rows.map(drawRow)}</tbody></table>`;
}

/** Nothing, if it has no content. */
export function section(title: string, ...content: Content[]): Content {
  const body = html`${content}`;
  return body.source !== "" && html`<section><h2>${title}</h2>\n${body}</section>\n`;
}

/** A section that shows and prints only its title until it is opened. */
export const foldedSection = (title: string, ...content: Content[]): Content =>
  html`<details class="section"><summary><h2>${title}</h2></summary>\n${content}</details>\n`;

export const clip = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most)}… (${figure(text.length - most)} more characters)` : text;
