import type * as v from "valibot";
import type { DealRecord } from "../../core/record.js";
import { tagged } from "../../core/shapes.js";
import { cardBox, Deck, deckShape, openingDeal, openingHands, readCards } from "../shared/cards.js";
import { readParts } from "../shared/claims.js";
import type { Game, GameKind } from "../shared/game.js";
import { handRow } from "../shared/picture.js";
import { baccaratPays, baccaratPaysFault, baccaratPaysShape } from "./pays.js";
import { type Coup, nextToDraw, total } from "./rules.js";

const shape = tagged("baccarat", { deck: deckShape, deal: openingDeal, pays: baccaratPaysShape });

const MOST_CARDS = 6;

function compile(definition: v.InferOutput<typeof shape>, endless: boolean): Game<Coup> {
  const deck = new Deck(definition.deck, endless);

  function read(record: DealRecord): Coup {
    const parts = readParts(record.result, ["player", "banker"]);
    const player = readCards(parts.player, "the player", 3);
    const banker = readCards(parts.banker, "the banker", 3);
    deck.refuseRepeats([...player, ...banker], "the result");
    return { player, banker };
  }

  return {
    fields: [],
    read,
    pays: definition.pays && baccaratPays(definition.pays, deck, read),
    deal(source) {
      const cards = deck.deal(source, MOST_CARDS);
      const [player, banker] = openingHands(definition.deal, cards);
      const round = { player, banker };
      for (const card of cards.slice(4)) {
        const side = nextToDraw(round);
        if (side) round[side].push(card);
      }
      return round;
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
  fault: ({ deck, pays }, endless) => new Deck(deck, endless).fault(MOST_CARDS) ?? baccaratPaysFault(pays),
  allowsEndless: true,
};
