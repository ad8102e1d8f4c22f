// Messages are written for the command line and for files. On the page they use the page's own labels.

import { DealproofError } from "../core/reasons.js";
import { builtinFields, SchemeError } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { Mistake } from "./mistake.js";
import { siteLabel, titleOf } from "./sites.js";

/** A value from the user's input, as `quote` writes it. It may have been cut short. */
const QUOTED = /("(?:[^"\\]|\\.)*(?:"|\.\.\.))/;
/** A clause that tells of a flag or a command, with the brackets around it or the semicolon before it. */
const ASIDE_ON_COMMANDS = / \([^()]*(?: --[a-z]|`dealproof)[^()]*\)/g;
const CLAUSE_ON_COMMANDS = /; [^;]*(?:(?<= )--[a-z]|`dealproof)[^;]*/g;
const CODE_NAME = /\b[a-z]+(?:[A-Z][a-z]+)+\d?\b/g;
const SCHEME_NAME = /\b[a-z\d-]+\/[a-z\d-]+/g;

export function reword(message: string, scheme?: Scheme): string {
  const fields = [...(scheme?.fields ?? []), ...builtinFields()];
  function label(name: string): string {
    const own = fields.find((field) => field.name === name)?.label;
    return own ? `“${siteLabel(scheme?.name ?? "", own)}”` : name;
  }
  const plain = (text: string) =>
    text
      .replace(ASIDE_ON_COMMANDS, "")
      .replace(CLAUSE_ON_COMMANDS, "")
      .replace(CODE_NAME, label)
      .replace(SCHEME_NAME, titleOf);
  return message
    .split(QUOTED)
    .map((part, n) => (n % 2 === 0 ? plain(part) : part))
    .join("");
}

export function describeError(error: unknown): string {
  // A scheme file's author needs the names that stand in the file.
  if (error instanceof Mistake || error instanceof SchemeError) return error.message;
  if (error instanceof DealproofError) return `${reword(error.message)}.`;
  return `The page failed, which is a fault of dealproof's: ${error}`;
}
