// The page's words for fields, for remedies and for errors.

import { named } from "../core/fields.js";
import { DealproofError, inWords, type Wording } from "../core/problem.js";
import { builtinFields, SchemeError } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { siteLabel } from "./sites.js";

/** Something on the page must be put right before there can be a verdict. `control` names the box at fault. */
export class FormError extends Error {
  constructor(
    message: string,
    readonly control?: string,
  ) {
    super(message);
  }
}

/** Fields go by the labels of their boxes. The page has no flags, so a remedy is one of its own controls or nothing. */
export const wordingFor = (scheme: Scheme | undefined): Wording => ({
  field(name) {
    const label = named([...(scheme?.fields ?? []), ...builtinFields()], name)?.label;
    return label ? `“${siteLabel(scheme?.name ?? "", label)}”` : name;
  },
  remedy: ({ to }) =>
    to === "name-column" || to === "choose-column" ? "choose the right one under “Columns”" : undefined,
});

/** A message about one bet, with labels for the names of fields. What it quotes of the player's text stays as it is. */
export function withLabels(message: string, scheme: Scheme): string {
  const { field = String } = wordingFor(scheme);
  // A name such as `picks` is also a plain word, so it counts only where it is the subject.
  const names = /"(?:[^"\\]|\\.)*"|“[^”]*”|(?<=^|: )\w+(?= (?:is|has|holds|lists|names) )|\b[a-z]+[A-Z]\w*/g;
  // The box itself shows a list that was too long.
  const withoutList = message.replace(/: \[.*$/, "");
  return withoutList.replace(names, (name) => (named(scheme.fields, name) ? field(name) : name));
}

export function describeError(error: unknown): string {
  // A scheme file's author needs the names that stand in the file.
  if (error instanceof FormError || error instanceof SchemeError) return error.message;
  if (error instanceof DealproofError) return `${inWords(error, wordingFor(undefined))}.`;
  return `The page failed, which is a fault of dealproof's: ${error}`;
}
