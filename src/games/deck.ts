// Cards in the order drawn: a shuffled deck from its top, or a run of hilo.

import { MAX_ITEMS, tagged } from "../core/shapes.js";
import { cardBox, Deck, deckShape, readCards } from "./cards.js";
import type { Game, GameKind } from "./game.js";
import { hiloPays, hiloPaysShape } from "./hilo-pays.js";
import { chunk, inOrder } from "./picture.js";

const shape = tagged("deck", { deck: deckShape, pays: hiloPaysShape });

const ENDLESS_CARDS_SHOWN = 10;
const CARDS_A_ROW = 13;

export function cardsInOrder(deck: Deck): Game<string[]> {
  const size = deck.cards.length;
  const most = deck.endless ? MAX_ITEMS : size;
  const shown = deck.endless ? ENDLESS_CARDS_SHOWN : size;
  return {
    fields: [],
    read: (record) => readCards(record.result, "result", most),
    deal: (source, _record, seen) => deck.deal(source, seen?.length ?? shown),
    compare(tally, dealt, seen) {
      const comparison = tally
        .prefix("card", dealt, seen)
        .finish("card", deck.endless ? seen.length : size, dealt, seen);
      // Cards that fit the deck cannot repeat, so the search for a repeat is needed only when they do not fit.
      if (comparison.fit !== "fits") deck.refuseRepeats(seen, "result");
      return comparison;
    },

    family: "cards",
    chanceOfFit: ({ checked }) => deck.chanceOf(checked),
    look: { style: "cards" },
    draw: ({ result, other, isRebuilt }) =>
      chunk(inOrder(result, other, isRebuilt), CARDS_A_ROW).map((cells, n) => ({
        label: `from card ${n * CARDS_A_ROW + 1}`,
        cells,
      })),
    boxes: () => [cardBox([], "Cards", most, "In the order drawn, like As Kd 7h")],
    outcomes: () => deck.outcomes(shown),
  };
}

export const deck: GameKind<typeof shape> = {
  shape,
  compile(definition, endless) {
    const cards = new Deck(definition.deck, endless);
    const game = cardsInOrder(cards);
    return { ...game, pays: definition.pays && hiloPays(definition.pays, cards.cards, game.read) };
  },
  fault(definition, endless) {
    if (definition.pays && !endless) return "game.pays for hilo needs the source.shuffle replace";
    return new Deck(definition.deck, endless).fault(2);
  },
  allowsEndless: true,
};
