// CoinPoker's hold'em, from a deck of which only some cards were opened. An unopened card is `??`.
import { CARDS, UNOPENED } from "../../core/cards.js";
import { Unverifiable } from "../../core/problem.js";
import { tagged } from "../../core/shapes.js";
import { type Comparison, Tally } from "../../core/tally.js";
import { Deck } from "../shared/cards.js";
import { refuseRepeats } from "../shared/claims.js";
import type { Game, GameKind } from "../shared/game.js";
import { cardsShown, clockwiseFrom, type Deal, noteUnplaced, onStreet, readDeal, readTable, STREETS } from "./table.js";
import { chanceOfDeal, dealBoxes, drawDeal, MOST_SEATS, RAKE_FIELDS, TABLE_FIELDS } from "./view.js";

const shape = tagged("opened-poker", {});

function lay(deck: string[], order: number[]): Deal {
  const holeCards = Object.fromEntries(order.map((seat, k) => [seat, deck.slice(2 * k, 2 * k + 2)]));
  return { holeCards, board: deck.slice(2 * order.length, 2 * order.length + 5) };
}

const game: Game<string[] | Deal> = {
  fields: [...TABLE_FIELDS, ...RAKE_FIELDS],
  read(record) {
    const table = readTable(record);
    const seen = readDeal(record.result, table);
    if (table.holes !== 2 || seen.board2 || table.seats.length > MOST_SEATS) {
      throw new Unverifiable("unsupported-game", "only hold'em with one board is confirmed for this proof");
    }
    refuseRepeats(cardsShown(seen), "the hand");
    return seen;
  },
  deal: (source) => source.order(52, 52).map((card) => CARDS[card] ?? UNOPENED),
  compare(tally, dealt, claim, record) {
    const seen = claim as Deal;
    if (!Array.isArray(dealt)) return compareDeal(tally, dealt, seen, cardsShown(seen));
    const { seats, button } = readTable(record);
    // The one real hand does not tell whether seats count from the lowest or from the button, so either will do.
    const fromLowest = compareDeal(new Tally(), lay(dealt, seats), seen, dealt);
    const fromButton = compareDeal(tally, lay(dealt, clockwiseFrom(button, seats)), seen, dealt);
    return fromButton.fit === "fits" || fromLowest.fit === "differs" ? fromButton : fromLowest;
  },
  toResult: (dealt, record) => lay(dealt as string[], readTable(record).seats),

  family: "opened-poker",
  chanceOfFit: ({ observed }, record) => chanceOfDeal(observed as Deal, record, new Deck({ cards: [...CARDS] }, false)),
  look: { style: "table" },
  draw({ record, result, other, isRebuilt }) {
    const { seats, button } = readTable(record);
    return drawDeal(result as Deal, other as Deal | undefined, isRebuilt, seats, button);
  },
  boxes: dealBoxes,
};

export const openedPoker: GameKind<typeof shape> = { shape, compile: () => game, allowsEndless: false };

function compareDeal(tally: Tally, dealt: Deal, seen: Deal, deck: string[]): Comparison {
  // A card that the proof does not reveal may lie at an unopened position. It is then unproven, and not wrong.
  const compare = (what: string, held: string[], cards: string[], size: number) => {
    const room = held.filter((card) => card === UNOPENED).length;
    const unproven = cards.filter((card) => !deck.includes(card)).slice(0, room);
    tally.subset(what, [...held.filter((card) => card !== UNOPENED), ...unproven], cards, size);
    if (unproven.length > 0) tally.lack(`${what} shows ${unproven.join(" ")}, which the proof does not reveal`);
  };
  for (const [seat, cards] of Object.entries(seen.holeCards)) {
    const own = dealt.holeCards[seat] ?? [];
    const pair =
      [own, ...Object.values(dealt.holeCards)].find((one) => cards.every((card) => one.includes(card))) ?? own;
    if (pair !== own)
      tally.lack(`seat ${seat}'s cards were dealt as a pair, but the proof does not tie them to that seat`);
    compare(`seat ${seat}`, pair, cards, 2);
  }
  for (const [street, start, end] of STREETS)
    compare(`the ${street}`, dealt.board.slice(start, end), onStreet(seen.board, start, end), end - start);
  noteUnplaced(tally, seen);
  return tally.finish("card", 52, dealt, seen);
}
