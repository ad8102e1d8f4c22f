// Which box a message is about, so that it can be shown beside that box. This has no part in a verdict.
import type { Reason } from "../../core/problem.js";
import type { Scheme } from "../../schemes/compile.js";
import { type Control, labelOf } from "./controls.js";
import type { Typed } from "./draft.js";
import { partsOf } from "./view.js";

const OF_RESULT: (Reason | undefined)[] = ["bad-result", "incomplete-result"];

/** A word stays with its number, as in "seat 3". */
const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll('"', "")
    .match(/\b(?!the\b)[a-z]{3,}( \d+\b)?/g) ?? [];

/** The name of a control, unless the message is about none. */
export function controlAtFault(
  { reason, message }: { reason?: Reason; message: string },
  scheme: Scheme,
  typed: Typed,
): string | undefined {
  if (reason === "no-result") return undefined;
  const { bet = [], seen = [], wager = [] } = partsOf(scheme, typed);
  const label = /“([^”]+)”/.exec(message)?.[1];
  const field = scheme.fields.find((one) => labelOf(scheme, one) === label);
  // In a list of seeds, the last one that is filled in is the one too many.
  const ofField = [...bet, ...wager]
    .filter(({ name }) => name === field?.name || (name.startsWith(`${field?.name}.`) && typed.get(name)))
    .reverse();
  const known = ofField.length > 0 ? ofField : OF_RESULT.includes(reason) ? seen : undefined;

  // A message starts with its subject, such as "the second board", and then gives the value at fault.
  const fault = message.split(": ").at(-1) as string;
  const subject = wordsIn(fault.split(/ (?:is|has|holds|lists|must) /)[0] as string).flatMap((word) => [
    word,
    word.split(" ")[0],
  ]);
  const value = /(?<=")[^"]+(?=")|\w+(?= twice)/.exec(fault)?.[0];
  const isLack = /has only 0|is missing/.test(fault);
  const likeness = ({ label }: Control) => wordsIn(label).filter((word) => subject.includes(word)).length;
  const score = (one: Control) => {
    const text = typed.get(one.name) ?? "";
    return 4 * likeness(one) + (value && text.includes(value) ? 2 : 0) + (isLack === (text === "") ? 1 : 0);
  };
  const suspects = known ?? [...bet, ...wager].filter((one) => likeness(one) > 0);
  return suspects.toSorted((a, b) => score(b) - score(a))[0]?.name;
}
