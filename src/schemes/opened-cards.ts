// What a scheme of opened cards must satisfy, so that its hash fixes one card at each place.
import { GIVEN } from "../core/commitments/opened-cards.js";
import type { OpenedCardsDefinition } from "../core/definition.js";
import { named, STANDARD_FIELDS } from "../core/fields.js";
import { Deck } from "../games/shared/cards.js";
import type { SchemeDefinition } from "./definition.js";
import { slotsIn } from "./templates.js";

export function* openedCardFaults(
  { openings, leaves, leaf, root, outer, hashField, rootField }: OpenedCardsDefinition,
  { game, values = {} }: SchemeDefinition,
): Generator<string> {
  if ((game.kind !== "poker" && game.kind !== "deck") || "field" in game.deck) {
    yield "game must be poker or deck, with a deck of its own, since only some cards are opened";
    return;
  }
  const { length } = new Deck(game.deck, false).cards;
  if (leaves < length) yield `commitment.leaves must be at least ${length}, one for each card of the deck`;

  const steps = [
    ["leaf", leaf, ["card"]],
    ["root.digest", root.digest, GIVEN[root.kind]],
    ["outer", outer, outer ? GIVEN.outer : []],
  ] as const;
  for (const [path, digest, wanted] of steps) {
    const lacking = wanted.find((name) => !slotsIn(digest).some((slot) => slot.name === name));
    if (lacking) yield `commitment.${path} must hash {${lacking}}`;
  }
  if (slotsIn(leaf).some(({ name }) => name === "salt") !== (openings.salt !== undefined))
    yield "commitment.openings.salt must name the salt's key if, and only if, commitment.leaf hashes {salt}";
  // The card 1 with the salt 23 would have the leaf of the card 12 with the salt 3.
  if (openings.firstNumber !== undefined && /\{card\}\{(?!place\})|(?<!\{place)\}\{card\}/.test(leaf.message))
    yield "commitment.leaf must part a numbered {card} from the field beside it, or digits could pass between the two";

  const reserved = Object.values(GIVEN)
    .flat()
    .find((name) => name in values);
  if (reserved) yield `values.${reserved} has a reserved name; choose another`;
  const own = [openings.field, root.kind === "join" ? root.field : undefined, rootField, hashField];
  for (const [n, name] of own.entries()) {
    const isStandard = name && named(STANDARD_FIELDS, name) && !(name === hashField && name === "serverSeedHash");
    if (name && (isStandard || own.indexOf(name) < n)) yield `commitment uses the field ${name} for two things`;
  }
}
