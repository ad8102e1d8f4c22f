import type { Game, Source } from "../core/parts.js";
import type { GameOf } from "../schemes/definition.js";
import { type Deck, openingHands, readCards } from "./cards.js";
import { readParts } from "./claims.js";
import { Tally } from "./compare.js";

const worth = (card: string) => "A23456789".indexOf(card.charAt(0)) + 1;
export const baccaratTotal = (hand: readonly string[]): number => hand.reduce((sum, card) => sum + worth(card), 0) % 10;

// By the banker's total: the worths of the player's third card against which the banker draws.
const DRAWS_AGAINST = ["0123456789", "0123456789", "0123456789", "012345679", "234567", "4567", "67", ""];

const bankerDraws = (total: number, playersThird: string | undefined) =>
  playersThird === undefined ? total <= 5 : (DRAWS_AGAINST[total] as string).includes(String(worth(playersThird)));

export function baccaratGame({ deal }: GameOf<"baccarat">, deck: Deck): Game {
  function play(source: Source) {
    const cards = deck.deal(source, 6);
    const [player, banker] = openingHands(deal, cards);
    let next = 4;
    if (baccaratTotal(player) < 8 && baccaratTotal(banker) < 8) {
      if (baccaratTotal(player) <= 5) player.push(cards[next++] as string);
      if (bankerDraws(baccaratTotal(banker), player[2])) banker.push(cards[next] as string);
    }
    return { player, banker };
  }

  return {
    settings: [],
    choices: [],
    rebuild: play,
    compare(source, record) {
      const parts = readParts(record.result, ["player", "banker"]);
      const player = readCards(parts.player, "the player", 3);
      const banker = readCards(parts.banker, "the banker", 3);
      deck.refuseRepeats([...player, ...banker], "the result");
      const dealt = play(source);
      return new Tally()
        .hand("the player", dealt.player, player)
        .hand("the banker", dealt.banker, banker)
        .finish("card", dealt.player.length + dealt.banker.length, dealt, { player, banker });
    },
  };
}
