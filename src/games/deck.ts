// Cards in the order drawn: a shuffled deck from its top, or a run of hilo.

import * as v from "valibot";
import type { Trial } from "../core/payout.js";
import { choiceField, type DealRecord, missing } from "../core/record.js";
import { MAX_ITEMS, tagged } from "../core/shapes.js";
import { wagerField } from "../core/wager.js";
import { cardBox, Deck, deckShape, readCards } from "./shared/cards.js";
import type { Game, GameKind, Mistake } from "./shared/game.js";
import { amountShape, chosenList, type Pays, payRule, paysShape, unsettled } from "./shared/pays.js";
import { chunk, inOrder } from "./shared/picture.js";

// Hilo: each right guess about the next card raises the stake by the odds against it. The edge is taken once.

const hiloPaysShape = paysShape({ kind: v.literal("hilo"), returns: amountShape });

const START_CARD = wagerField("startCard", { help: "The card before the first guess, like 7h" });
const GUESSES = wagerField("guesses", { type: "list", help: "For each card: higher, lower, equal, skip, …" });

/** By how much the next card's rank exceeds the last one's, when a guess is right. */
const IS_RIGHT: Record<string, (rise: number) => boolean> = {
  higher: (rise) => rise > 0,
  higherEqual: (rise) => rise >= 0,
  lower: (rise) => rise < 0,
  lowerEqual: (rise) => rise <= 0,
  equal: (rise) => rise === 0,
};
const WORDS = [...Object.keys(IS_RIGHT), "skip"];

const rankOf = (card: string) => "A23456789TJQK".indexOf(card.charAt(0));

function hiloPays(
  rule: NonNullable<v.InferOutput<typeof hiloPaysShape>>,
  deck: readonly string[],
  read: (record: DealRecord) => string[],
): Pays {
  const ranks = deck.map(rankOf);
  return payRule(rule, [START_CARD, GUESSES], (record) => {
    const [start] = readCards(record.startCard, START_CARD.name, 1);
    if (!start) throw missing(START_CARD.name);
    const guessed = chosenList(record, GUESSES).map((guesses) => choiceField({ guesses }, GUESSES.name, WORDS));
    const seen = [start, ...read(record)].map(rankOf);
    const trials: Trial[] = [];
    for (const [n, guess] of guessed.entries()) {
      const [last = 0, next] = [seen[n], seen[n + 1]];
      if (next === undefined) throw unsettled("the result has fewer cards than there are guesses");
      const isRight = IS_RIGHT[guess];
      if (!isRight) continue;
      const chance = ranks.filter((rank) => isRight(rank - last)).length / ranks.length;
      if (chance === 0) throw unsettled(`guess ${n + 1} is ${guess}, which no card could make right`);
      trials.push({ chance, won: isRight(next - last) });
      if (!isRight(next - last)) return { multiplier: 0, expected: rule.returns, trials };
    }
    if (trials.length === 0) throw unsettled("every guess is a skip");
    const multiplier = trials.reduce((all, { chance }) => all / chance, rule.returns);
    return { multiplier, expected: rule.returns, trials };
  });
}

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
    mistakes: (record) => (deck.endless ? [withoutStartCard(readCards(record.result, "result", most))] : []),
    look: { style: "cards" },
    draw: ({ result, other, isRebuilt }) =>
      chunk(inOrder(result, other, isRebuilt), CARDS_A_ROW).map((cells, n) => ({
        label: `from card ${n * CARDS_A_ROW + 1}`,
        cells,
      })),
    misreading: deck.endless
      ? "the result is the cards drawn, in order and with those skipped, but without a start card that the player chose"
      : "the result is the deck from its top, in order, and not the hands; it is not known how this site deals them out",
    boxes: () => [
      deck.endless
        ? cardBox([], "Cards", most, "In the order drawn, with those skipped but without the start card, like As Kd 7h")
        : cardBox([], "Deck from the top", most, "Its first cards in order, and not your hand, like As Kd 7h"),
    ],
    outcomes: () => deck.outcomes(shown),
  };
}

const withoutStartCard = ([, ...result]: string[]): Mistake => ({
  code: "hand-order",
  cause: "if the first card is the start card, which does not come from the seeds",
  likelihood: "likely",
  record: { result },
});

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
