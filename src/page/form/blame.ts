// Which box a message is about, so that it can be shown beside that box. This has no part in a verdict.
import { withRole } from "../../core/fields.js";
import type { Reason } from "../../core/problem.js";
import type { Scheme } from "../../schemes/compile.js";
import { labelOf } from "./controls.js";
import type { Typed } from "./draft.js";
import { partsOf } from "./view.js";

const OF_SEED: (Reason | undefined)[] = ["bad-seed", "hash-as-seed", "seed-and-hash-swapped"];
const OF_RESULT: (Reason | undefined)[] = ["bad-result", "incomplete-result"];

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]{2,}|\d+/g) ?? [];

/** The name of a control, unless the message is about none. */
export function controlAtFault(
  { reason, message }: { reason?: Reason; message: string },
  scheme: Scheme,
  typed: Typed,
): string | undefined {
  const { bet = [], seen = [], wager = [] } = partsOf(scheme, typed);
  const label = /“([^”]+)”/.exec(message)?.[1];
  const field = scheme.fields.find((one) => labelOf(scheme, one) === label);
  const inputs = [...bet, ...wager];
  // In a list of seeds, the last one that is filled in is the one too many.
  const ofField = inputs
    .filter(({ name }) => name === field?.name || (name.startsWith(`${field?.name}.`) && typed.get(name)))
    .reverse();
  const suspects = ofField.length > 0 ? ofField : OF_RESULT.includes(reason) ? seen : [];

  const quoted = /"([^"]+)"/.exec(message)?.[1];
  const holders = (suspects.length > 0 ? suspects : inputs).filter(
    ({ name }) => quoted && typed.get(name)?.includes(quoted),
  );
  // A message starts with its subject, such as "seat 3" or "the second board".
  const subject = wordsIn(message.split(/ (?:is|has|holds|lists|must) /)[0] as string);
  const likeness = ({ label }: { label: string }) => wordsIn(label).filter((word) => subject.includes(word)).length;
  const [likeliest] = (holders.length > 0 ? holders : suspects).toSorted((a, b) => likeness(b) - likeness(a));
  return likeliest?.name ?? (OF_SEED.includes(reason) ? withRole(scheme.fields, "secret")[0]?.name : undefined);
}
