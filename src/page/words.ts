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
    ["name-column", "choose-column", "map"].includes(to) ? "a mapping file can say which column holds what" : undefined,
});

export function describeError(error: unknown): string {
  // A scheme file's author needs the names that stand in the file.
  if (error instanceof FormError || error instanceof SchemeError) return error.message;
  if (error instanceof DealproofError) return `${inWords(error, wordingFor(undefined))}.`;
  return `The page failed, which is a fault of dealproof's: ${error}`;
}
