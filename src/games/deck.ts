import type { Game } from "../core/parts.js";
import { type Deck, readCards } from "./cards.js";
import { MAX_ITEMS } from "./claims.js";
import { Tally } from "./compare.js";

const ENDLESS_CARDS_SHOWN = 10;

/** Cards in drawn order: a shuffled deck from its top, or a run of hilo. */
export function deckGame(deck: Deck): Game {
  const size = deck.cards.length;
  return {
    settings: [],
    choices: [],
    rebuild: (source) => deck.deal(source, deck.endless ? ENDLESS_CARDS_SHOWN : size),
    compare(source, record) {
      const seen = readCards(record.result, "result", deck.endless ? MAX_ITEMS : size);
      const dealt = deck.deal(source, seen.length);
      const total = deck.endless ? seen.length : size;
      const comparison = new Tally().prefix("card", dealt, seen).finish("card", total, dealt, seen);
      // Cards that fit the deck cannot repeat, so the search is needed only when they do not.
      if (comparison.fit !== "fits") deck.refuseRepeats(seen, "result");
      return comparison;
    },
  };
}
