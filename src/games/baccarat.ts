import type * as v from "valibot";
import { tagged } from "../core/shapes.js";
import { cardBox, Deck, deckShape, openingDeal, openingHands, readCards } from "./cards.js";
import { readParts } from "./claims.js";
import type { Game, GameKind } from "./game.js";
import { handRow } from "./picture.js";

const shape = tagged("baccarat", { deck: deckShape, deal: openingDeal });
type Round = Record<"player" | "banker", string[]>;

const MOST_CARDS = 6;

const worth = (card: string) => "A23456789".indexOf(card.charAt(0)) + 1;
const total = (hand: readonly string[]): number => hand.reduce((sum, card) => sum + worth(card), 0) % 10;

// By the banker's total: the worths of the player's third card against which the banker draws.
const DRAWS_AGAINST = ["0123456789", "0123456789", "0123456789", "012345679", "234567", "4567", "67", ""];

const bankerDraws = (own: number, playersThird: string | undefined) =>
  playersThird === undefined ? own <= 5 : (DRAWS_AGAINST[own] as string).includes(String(worth(playersThird)));

function compile(definition: v.InferOutput<typeof shape>, endless: boolean): Game<Round> {
  const deck = new Deck(definition.deck, endless);
  return {
    fields: [],
    read(record) {
      const parts = readParts(record.result, ["player", "banker"]);
      const player = readCards(parts.player, "the player", 3);
      const banker = readCards(parts.banker, "the banker", 3);
      deck.refuseRepeats([...player, ...banker], "the result");
      return { player, banker };
    },
    deal(source) {
      const cards = deck.deal(source, MOST_CARDS);
      const [player, banker] = openingHands(definition.deal, cards);
      let next = 4;
      if (total(player) < 8 && total(banker) < 8) {
        if (total(player) <= 5) player.push(cards[next++] as string);
        if (bankerDraws(total(banker), player[2])) banker.push(cards[next] as string);
      }
      return { player, banker };
    },
    compare: (tally, dealt, seen) =>
      tally
        .hand("the player", dealt.player, seen.player)
        .hand("the banker", dealt.banker, seen.banker)
        .finish("card", dealt.player.length + dealt.banker.length, dealt, seen),

    family: "baccarat",
    chanceOfFit: ({ checked }) => deck.chanceOf(checked),
    look: { style: "cards" },
    draw: (view) => [handRow(view, "player", "player", total), handRow(view, "banker", "banker", total)],
    boxes: () => [cardBox(["player"], "Player's cards", 3), cardBox(["banker"], "Banker's cards", 3)],
    outcomes: () => deck.outcomes(MOST_CARDS, 4),
  };
}

export const baccarat: GameKind<typeof shape> = {
  shape,
  compile,
  fault: ({ deck }, endless) => new Deck(deck, endless).fault(MOST_CARDS),
  allowsEndless: true,
};
