// Hold'em from a deck of which only some places were opened: CoinPoker's. Unopened places are `??`.
import type { Comparison, Game, Source } from "../core/parts.js";
import { Unverifiable } from "../core/reasons.js";
import { CARDS } from "./cards.js";
import { refuseRepeats } from "./claims.js";
import { Tally } from "./compare.js";
import { cardsShown, clockwiseFrom, type Deal, readDeal, readTable, STREETS } from "./table.js";

const UNOPENED = "??";
const MOST_SEATS = 23;

const openedDeck = (source: Source) => source.order(52, 52).map((card) => CARDS[card] ?? UNOPENED);

function lay(deck: string[], order: number[]): Deal {
  const holeCards = Object.fromEntries(order.map((seat, k) => [seat, deck.slice(2 * k, 2 * k + 2)]));
  return { holeCards, board: deck.slice(2 * order.length, 2 * order.length + 5) };
}

export const openedPokerGame: Game = {
  settings: [],
  choices: ["button", "seats", "game"],
  rebuild: (source, record) => lay(openedDeck(source), readTable(record).seats),
  compare(source, record) {
    const table = readTable(record);
    const seen = readDeal(record.result, table);
    if (table.holes !== 2 || seen.board2 || table.seats.length > MOST_SEATS) {
      throw new Unverifiable("unsupported-game", "only hold'em with one board is confirmed for this proof");
    }
    refuseRepeats(cardsShown(seen), "the hand");
    const deck = openedDeck(source);
    // The one real hand does not tell whether seats count from the lowest or from the button, so either will do.
    const fromLowest = compareDeal(lay(deck, table.seats), seen, deck);
    const fromButton = compareDeal(lay(deck, clockwiseFrom(table.button, table.seats)), seen, deck);
    return fromButton.fit === "fits" || fromLowest.fit === "differs" ? fromButton : fromLowest;
  },
};

function compareDeal(dealt: Deal, seen: Deal, deck: string[]): Comparison {
  const tally = new Tally();
  // A card is unproven, not wrong, when neither it nor a place left for it has an opening.
  const compare = (what: string, places: string[], cards: string[]) => {
    const room = places.filter((card) => card === UNOPENED).length;
    const unproven = cards.filter((card) => !deck.includes(card)).slice(0, room);
    tally.subset(what, [...places, ...unproven], cards);
    if (unproven.length > 0) tally.lack(`${what} shows ${unproven.join(" ")}, which the proof does not open`);
  };
  for (const [seat, cards] of Object.entries(seen.holeCards)) {
    const own = dealt.holeCards[seat] as string[];
    const pair =
      [own, ...Object.values(dealt.holeCards)].find((one) => cards.every((card) => one.includes(card))) ?? own;
    if (pair !== own)
      tally.lack(`seat ${seat}'s cards were dealt as a pair, but the proof does not tie them to that seat`);
    compare(`seat ${seat}`, pair, cards);
  }
  for (const [street, start, end] of STREETS)
    compare(`the ${street}`, dealt.board.slice(start, end), seen.board.slice(start, end));
  return tally.finish("card", 52, dealt, seen);
}
