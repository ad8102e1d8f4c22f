// Fields that stand one level down in a JSON object, as in `"fairness": {"serverSeed": …}`. They count as its own.
import type { Role } from "../core/fields.js";
import { type DealRecord, isObject } from "../core/record.js";
import { plain } from "./paths.js";
import type { Vocabulary } from "./vocabulary.js";

/** Names with their values, side by side like the header and a row of a table. */
export interface Shared {
  names: string[];
  values: unknown[];
}

/** Every field of such an object counts. Of any other, only the seeds and the hash do. */
const PROOF = /^(proof|(provably)?fair(ness)?(proof)?)$/;
const SETTINGS = /^(game)?(params|parameters|settings|options|config|state)$/;
const OTHER_ROUND = /prev|next|last|old|new|upcoming|active|current/;
const SEED_ROLES: Role[] = ["secret", "commitment", "player"];

export const holdsProof = (key: string): boolean => PROOF.test(plain(key));

/** Whether an object under this key speaks of an earlier or a later seed pair. */
export const isOtherRound = (key: string): boolean => OTHER_ROUND.test(plain(key));

/** The members of the object under a key that count as fields of the object around it. */
export function innerFields(key: string, inner: DealRecord, names: Vocabulary): string[] {
  const owner = names.dealFieldOf(key)?.role;
  if (isOtherRound(key) || (owner !== undefined && owner !== "proof")) return [];
  // A name that the user mapped is reached by their own path.
  return Object.keys(inner).filter((name) => {
    if (names.isMapped(name)) return false;
    if (holdsProof(key)) return name !== "id";
    const role = names.dealFieldOf(name)?.role;
    if (role === "setting") return typeof inner[name] !== "object" && SETTINGS.test(plain(key));
    return role !== undefined && SEED_ROLES.includes(role) && (role === "player" || !isObject(inner[name]));
  });
}

/** An object's keys and values, and after them the fields of the objects inside it. */
export function withInnerFields(object: DealRecord, vocabulary: Vocabulary): Shared {
  const [names, values] = [Object.keys(object), Object.values(object)];
  for (let n = 0, own = names.length; n < own; n++) {
    const inner = values[n];
    if (!isObject(inner)) continue;
    for (const name of innerFields(names[n] as string, inner, vocabulary)) {
      names.push(name);
      values.push(inner[name]);
    }
  }
  return { names, values };
}
