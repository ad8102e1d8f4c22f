import { cardHashes } from "../core/commitments/card-hashes.js";
import { chainCommitment } from "../core/commitments/chain.js";
import { digestCommitment } from "../core/commitments/digest.js";
import { eachCommitment } from "../core/commitments/each.js";
import { openedCards } from "../core/commitments/opened-cards.js";
import { Openings } from "../core/commitments/openings.js";
import { BEACON_ROUND, BEACON_SIGNATURE, distinctFields, type Field, named, RESULT, withRole } from "../core/fields.js";
import type { Caveat, Commitment, Rules, SourcePart } from "../core/parts.js";
import { attempt } from "../core/problem.js";
import { isSeedList } from "../core/seed-list.js";
import { saltedDeck } from "../core/sources/salted-deck.js";
import { digestSource, sortSource } from "../core/sources/single-digest.js";
import { NO_SOURCE, streamSource } from "../core/sources/source.js";
import { Values } from "../core/values.js";
import { MONEY_FIELDS } from "../core/wager.js";
import { kindOf } from "../games/list.js";
import { Deck, readCards } from "../games/shared/cards.js";
import type { Game } from "../games/shared/game.js";
import { RecordDeck } from "../games/shared/record-deck.js";
import type { SchemeDefinition } from "./definition.js";
import { limitsOf } from "./limits.js";

export interface Scheme extends Rules {
  definition: SchemeDefinition;
  game: Game;
}

/** Picks the part that each `kind` of a valid definition names. */
export function compileScheme(
  name: string,
  definition: SchemeDefinition,
  caveats: Caveat[] = [],
  ownLimits: string[] = [],
): Scheme {
  const values = Values.of(definition.values, definition.oftenEmpty);
  const source = sourceOf(definition, values);
  let commitment = commitmentOf(definition, values);
  let game = kindOf(definition.game).compile(definition.game, isEndless(definition));
  const deck = RecordDeck.of(definition.game);
  if (deck) {
    commitment = deck.checkedBy(commitment);
    game = deck.dealtIn(game, definition.game, isEndless(definition));
  }
  // A game knows more about its own field than a template that hashes it too.
  const beacon = definition.beacon ? [BEACON_ROUND, BEACON_SIGNATURE] : [];
  const declared = (field: Field) => named([...game.fields, ...commitment.fields, ...beacon], field.name) ?? field;
  const needs = distinctFields(
    [...beacon, ...source.fields, ...withRole(game.fields, "setting", "extra")].map(declared),
  );
  const wager = game.pays ? [...game.pays.choices, ...MONEY_FIELDS] : [];
  const result = game.resultNames
    ? { ...RESULT, looseNames: [...game.resultNames, ...(RESULT.looseNames ?? [])] }
    : RESULT;
  const fields = distinctFields([...commitment.fields, ...needs, ...game.fields, result, ...wager].map(declared));
  const limits = [...ownLimits, ...limitsOf(definition)];
  const playersSend = { seed: !withRole(needs, "player").every(isSeedList), list: needs.some(isSeedList) };
  const hasBeacon = beacon.length > 0;
  return { name, definition, caveats, limits, needs, fields, commitment, source, game, playersSend, hasBeacon };
}

/** The part of a definition that decides results. */
export function withoutPays(definition: SchemeDefinition): SchemeDefinition {
  const { pays: _pays, ...game } = { pays: undefined, ...definition.game };
  return { ...definition, game };
}

export const isEndless = ({ source }: SchemeDefinition): boolean =>
  source.kind === "stream" && source.shuffle?.kind === "replace";

/** The loader refuses opened cards in a game that has no deck, and their source without their commitment. */
function openingsOf({ commitment, game }: SchemeDefinition): Openings | undefined {
  if (commitment.kind !== "opened-cards") return undefined;
  const cards = "deck" in game ? new Deck(game.deck, false).cards : [];
  function nameOf(text: string): string | undefined {
    const read = attempt(() => readCards([text], "card", 1));
    return Array.isArray(read) ? read[0] : undefined;
  }
  return new Openings(commitment.openings, { cards, nameOf });
}

function commitmentOf(definition: SchemeDefinition, values: Values): Commitment {
  const { commitment } = definition;
  if (commitment.kind === "opened-cards") return openedCards(commitment, openingsOf(definition) as Openings, values);
  if (commitment.kind === "chain") return chainCommitment(commitment.chains);
  if (commitment.kind === "each") return eachCommitment(commitment.field, commitment.digest, values);
  return commitment.kind === "card-hashes" ? cardHashes : digestCommitment(commitment, values);
}

function sourceOf(definition: SchemeDefinition, values: Values): SourcePart {
  const { source } = definition;
  switch (source.kind) {
    case "stream":
      return streamSource(source, values);
    case "digest":
      return digestSource(source, values);
    case "rotation-sort":
      return sortSource(source, values);
    case "opened-cards":
      return openingsOf(definition)?.source ?? { fields: [], start: () => NO_SOURCE };
    case "salted-deck":
      return saltedDeck;
  }
}
