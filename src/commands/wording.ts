// The command line's words for what a user can do about a problem.

import type { Front } from "../batch/checker.js";
import { named } from "../core/fields.js";
import { quote, type Remedy, type Wording } from "../core/problem.js";
import { shellQuote } from "../explain/command.js";
import { bulkHashes } from "../fast/kernel.js";
import { native } from "../fast/native.js";
import { builtinFields } from "../schemes/catalog.js";

const MAP_STEPS =
  'save this mapping to a file, correct its guesses, fill in or remove each "?", and pass it with --map';

function remedy(remedy: Remedy): string {
  switch (remedy.to) {
    case "name-column":
      return `if ${quote(remedy.header)} holds ${remedy.field}, pass --column ${shellQuote(`${remedy.field}=${remedy.header}`)}`;
    case "choose-column":
      return "choose one with --column";
    case "name-scheme":
      return "pass --scheme, or try `dealproof identify`";
    case "find-scheme":
      return "`dealproof schemes` lists all";
    case "identify":
      return "`dealproof identify` searches for it";
    case "trust-anchor":
      return "pass --own-anchors if you noted that hash yourself";
    case "raise-steps":
      return "raise --max-steps";
    case "say-layout":
      return "see --column, --map and --from";
    case "map":
      return remedy.starter ? `${MAP_STEPS}: ${remedy.starter}` : "or say where they are with --map";
  }
}

/** For records that come from files, whose fields keep their own names. */
export const FOR_FILES: Wording = { remedy };

/** For a bet whose fields were typed as flags. */
export const FOR_FLAGS: Wording = {
  remedy,
  field(name) {
    const field = named(builtinFields(), name);
    return field?.flag ?? (field?.role === "wager" ? `--set ${name}` : name);
  },
};

/** With `--reference`, OpenSSL only walks chains and joins seeds. */
export const commandFront = (referenceOnly: boolean | undefined): Front => ({
  chains: native,
  bulk: referenceOnly ? undefined : bulkHashes(),
  wording: FOR_FILES,
});
