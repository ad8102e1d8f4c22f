// Hold'em and Omaha. A result is a deal of hole cards and a board, or the deck itself as a list from the top.

import type * as v from "valibot";
import { Unverifiable } from "../../core/problem.js";
import { type DealRecord, isAbsent, isObject } from "../../core/record.js";
import { tagged } from "../../core/shapes.js";
import { range } from "../../core/sources/shuffle.js";
import type { Comparison, Tally } from "../../core/tally.js";
import { cardsInOrder } from "../deck.js";
import { cardBox, Deck, deckShape } from "../shared/cards.js";
import { ascending, badResult } from "../shared/claims.js";
import type { Game, GameKind, Mistake } from "../shared/game.js";
import { inOrder, type View } from "../shared/picture.js";
import { dealingShape, positionsOf } from "./dealing.js";
import {
  cardsShown,
  clockwiseFrom,
  type Deal,
  noteUnplaced,
  onStreet,
  readDeal,
  readTable,
  STREETS,
  sharedCards,
  type Table,
} from "./table.js";
import { chanceOfDeal, dealBoxes, drawDeal, RAKE_FIELDS, TABLE_FIELDS } from "./view.js";

const shape = tagged("poker", { deck: deckShape, dealing: dealingShape });
type Result = string[] | Deal;

const HIGHEST_USUAL_SEAT = 10;

const sharedIn = (result: Result | undefined) =>
  result && "board2" in result && result.board2 ? sharedCards(result) : undefined;

function compile({ deck: deckDefinition, dealing }: v.InferOutput<typeof shape>): Game<Result> {
  const deck = new Deck(deckDefinition, false);
  const asList = cardsInOrder(deck);

  function positions(table: Table, shared: number | undefined) {
    const found = positionsOf(dealing, table, shared);
    if (found.needed <= deck.cards.length) return found;
    throw new Unverifiable("bad-field", `this deal needs ${found.needed} cards, and the deck has ${deck.cards.length}`);
  }

  /** Deals a table from a list of cards. A list that stops early gives the cards that it has. */
  function lay(cards: Result, table: Table, shared?: number): Deal {
    if (!Array.isArray(cards)) return cards;
    const { holeCards: bySeat, board, board2 } = positions(table, shared);
    const at = (list: number[]) => list.map((position) => cards[position]).filter((card) => card !== undefined);
    const holeCards: Deal["holeCards"] = {};
    for (const [seat, list] of bySeat) holeCards[seat] = at(list);
    return { holeCards, board: at(board), ...(board2 && { board2: at(board2) }) };
  }

  function draw({ record, result, other, isRebuilt, dealt }: View<Deal>) {
    const table = readTable(record);
    const { holeCards, burns } = positions(table, result.board2 && sharedCards(other && isRebuilt ? other : result));
    const order = [...holeCards.keys()];
    if (!isRebuilt || !Array.isArray(dealt)) return drawDeal(result, other, isRebuilt, order, table.button);
    const rows = drawDeal({ ...lay(dealt, table), board2: result.board2 }, other, true, order, table.button);
    const burnt = inOrder(
      burns.map((position) => dealt[position]),
      other && [],
      true,
    );
    return burns.length > 0 ? [...rows, { label: "burns", cells: burnt }] : rows;
  }

  return {
    fields: [...TABLE_FIELDS, ...RAKE_FIELDS],
    read(record) {
      if (!isObject(record.result)) return asList.read(record);
      const seen = readDeal(record.result, readTable(record));
      deck.refuseRepeats(cardsShown(seen), "the hand");
      return seen;
    },
    deal: (source, record, seen) =>
      seen === undefined || Array.isArray(seen)
        ? asList.deal(source, record, seen)
        : deck.deal(source, positions(readTable(record), sharedIn(seen)).needed),
    compare(tally, cards, claim, record) {
      if (Array.isArray(cards) && Array.isArray(claim))
        return doubtIfBoard(asList.compare(tally, cards, claim, record), claim, record);
      const table = readTable(record);
      const found = compareDeals(
        tally,
        lay(cards, table, sharedIn(claim)),
        lay(claim, table),
        table,
        deck.cards.length,
      );
      // A reader numbers the players from the button if the file gives only their order.
      if (found.fit === "differs" && record.seatsAreMadeUp && dealing.firstCard === "lowest-seat")
        throw new Unverifiable(
          "missing-field",
          "this scheme deals from the lowest seat, and the hand gives no seats; add them",
        );
      return found;
    },
    toResult: (cards, record) =>
      isAbsent(record.seats) && isAbsent(record.button) ? cards : lay(cards, readTable(record)),

    family: asList.family,
    chanceOfFit: (comparison, record) =>
      Array.isArray(comparison.observed)
        ? asList.chanceOfFit(comparison, record)
        : chanceOfDeal(comparison.observed as Deal, record, deck),
    mistakes: (record) => (isObject(record.result) ? otherSeats(record) : []),
    look: { style: "table" },
    draw: (view) => (Array.isArray(view.result) ? asList.draw(view as View<string[]>) : draw(view as View<Deal>)),
    boxes: (record) => [
      ...dealBoxes(record),
      cardBox([], "Or the deck", deck.cards.length, "From the top, in place of hole cards and board"),
    ],
    outcomes: asList.outcomes,
  };
}

export const poker: GameKind<typeof shape> = {
  shape,
  compile,
  fault: ({ deck }) => new Deck(deck, false).fault(2, true),
  allowsEndless: false,
};

export function compareDeals(tally: Tally, dealt: Deal, seen: Deal, table: Table, deckSize: number): Comparison {
  const expected: Deal = { ...dealt, holeCards: {}, board: dealt.board.slice(0, seen.board.length) };
  for (const seat of table.seats) {
    const shown = seen.holeCards[seat];
    if (!shown) continue;
    expected.holeCards[seat] = dealt.holeCards[seat] ?? [];
    tally.subset(`seat ${seat}`, dealt.holeCards[seat] ?? [], shown, table.holes);
  }
  compareBoard(tally, "the", dealt.board, seen.board, 0);
  if (seen.board2) compareBoard(tally, "the second", dealt.board2 ?? [], seen.board2, sharedCards(seen));
  noteUnplaced(tally, seen);
  return tally.finish("card", deckSize, expected, seen);
}

/** A few cards beside a table's seats are more likely its board than the top of the deck, so they accuse nobody. */
function doubtIfBoard(comparison: Comparison, cards: string[], { button, seats }: DealRecord): Comparison {
  if (comparison.fit !== "differs" || cards.length > 5 || (isAbsent(button) && isAbsent(seats))) return comparison;
  throw badResult('these cards are not the top of the deck; if they are the board, name their column "board"');
}

function compareBoard(tally: Tally, which: string, dealt: string[], seen: string[], from: number): void {
  for (const [street, start, end] of STREETS) {
    if (start >= from)
      tally.subset(`${which} ${street}`, dealt.slice(start, end), onStreet(seen, start, end), end - start);
  }
}

/** A wrong button or list of seats moves every card. */
function otherSeats(record: DealRecord): Mistake[] {
  const { button, seats } = readTable(record);
  const last = clockwiseFrom(button + 1, seats).at(-1);
  const empty = range(HIGHEST_USUAL_SEAT + 1).filter((seat) => seat > 0 && !seats.includes(seat));
  const mistake = (cause: string, detail: string, change: DealRecord): Mistake => ({
    code: "seats",
    cause,
    detail,
    likelihood: "unlikely",
    record: change,
  });
  return [
    ...seats
      .filter((seat) => seat !== last)
      .map((seat) => mistake("with the button on another seat", `seat ${seat}`, { button: seat })),
    ...empty.map((seat) =>
      mistake("with one more seat dealt in", `such as seat ${seat}`, { seats: ascending([...seats, seat]) }),
    ),
    ...seats.map((seat) =>
      mistake("with one seat not dealt in", `such as seat ${seat}`, { seats: seats.filter((one) => one !== seat) }),
    ),
  ];
}
