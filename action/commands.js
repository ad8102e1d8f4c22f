// GitHub's workflow commands: lines of output that the runner obeys. Text from a log must never become one.
import { randomUUID } from "node:crypto";

const percent = (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
const blankControls = (text) => text.replace(/(?![\r\n])[\p{Cc}\u2028\u2029]/gu, " ");
const escapeData = (text) => blankControls(text).replace(/[%\r\n]/g, percent);
const escapeProperty = (value) => escapeData(String(value)).replace(/[:,]/g, percent);

export function annotation(message, properties) {
  const pairs = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${escapeProperty(value)}`,
  );
  return `::error ${pairs.join(",")}::${escapeData(message)}`;
}

/** Text for the job's log, with commands switched off until a word that the text cannot know. */
export function inert(text) {
  const token = randomUUID();
  return `::stop-commands::${token}\n${text.trimEnd()}\n::${token}::`;
}
