// Text from a file stays text, wherever it is written.
import { UNPRINTABLE } from "../explain/command.js";

/** Spells out control codes, in a form that is also valid inside a JSON string. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const toJson = (value: unknown): string => printable(JSON.stringify(value));

/** For XML and HTML, in text and in quoted attributes. */
export const escapeMarkup = (text: string): string =>
  printable(text)
    .toWellFormed()
    .replace(/[\ufffe\uffff]/g, "\ufffd")
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
