// A scheme that fits, as the report gives it.
import { withRole } from "../core/fields.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent, isObject } from "../core/record.js";
import { findBuiltin } from "../schemes/catalog.js";
import { type Scheme, withoutPays } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { valuesUsed } from "./choices.js";
import type { Rated } from "./evidence.js";

export interface Fit {
  /** The name of the built-in scheme that it is. */
  builtin?: string;
  credible: boolean;
  /** That any of the schemes searched would fit as well by luck. */
  chance: number;
  /** How many records it fits, and how many different rounds those are. */
  records: number;
  distinctRecords: number;
  definition: SchemeDefinition;
  /** What a match under it cannot show. */
  limits: string[];
  /** Whether it hashes a nonce that the records lack, which was taken as 0. */
  assumesNonce?: boolean | undefined;
}

/** `isUsers` is whether the scheme completes a file of the user's, whose pay rule is kept. */
export function toFit(
  { scheme, credible, chance, fitted, rounds }: Rated,
  records: DealRecord[],
  isUsers: boolean,
): Fit {
  return {
    builtin: findBuiltin(scheme.name)?.name,
    credible,
    chance,
    records: fitted,
    distinctRecords: rounds,
    definition: isUsers || showPrizes(records, scheme) ? scheme.definition : withoutPays(scheme.definition),
    limits: [...scheme.limits, ...limitsOnSeeds(records, scheme)],
  };
}

/** Results that fit say nothing of what the site pays, unless they are themselves prizes. */
const showPrizes = (records: DealRecord[], { game }: Scheme) =>
  game.asShown !== undefined &&
  records.some((record) => {
    const seen = attempt(() => game.read(record));
    return isObject(seen) && !(seen instanceof Unverifiable);
  });

/** The ways in which a site can take a player's seed and still choose the result. */
function limitsOnSeeds(records: DealRecord[], { needs, commitment, definition }: Scheme): string[] {
  const hasPlayersSeed = records.some(({ clientSeed, clientSeeds }) => !isAbsent(clientSeed ?? clientSeeds));
  if (hasPlayersSeed && withRole(needs, "player").length === 0) {
    return ["the players' seeds play no part in the result, so the operator could have chosen it"];
  }
  const showsOnlyHashes = Object.values(valuesUsed(definition.values, definition.commitment) ?? {}).some(
    (value) => value.kind === "join" && value.hash,
  );
  if (definition.commitment.kind !== "each" && withRole(commitment.fields, "player").length > 0 && !showsOnlyHashes) {
    return ["the hash covers the client seed, so the operator knew that seed when it chose its own"];
  }
  return [];
}
