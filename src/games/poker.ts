import type { Game, Source } from "../core/parts.js";
import { Unverifiable } from "../core/reasons.js";
import { isAbsent, isObject } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import type { GameOf } from "../schemes/definition.js";
import type { Deck } from "./cards.js";
import { Tally } from "./compare.js";
import { deckGame } from "./deck.js";
import {
  cardsShown,
  clockwiseFrom,
  type Deal,
  readDeal,
  readTable,
  STREETS,
  sharedCards,
  type Table,
} from "./table.js";

export type Dealing = GameOf<"poker">["dealing"];

/** Where each card of a deal lies in the deck. `shared` is given for a hand run twice. */
export function placesOf(dealing: Dealing, { button, seats, holes }: Table, shared?: number) {
  const first = { "left-of-button": button + 1, button, "lowest-seat": 0 }[dealing.firstCard];
  const holeCards = new Map(
    clockwiseFrom(first, seats).map((seat, k) => [
      seat,
      range(holes).map((n) => (dealing.holeCards === "together" ? k * holes + n : k + n * seats.length)),
    ]),
  );
  const burns: number[] = [];
  let next = holes * seats.length;
  const runOut = (board: number[]) => {
    while (board.length < 5) {
      const startsStreet = board.length !== 1 && board.length !== 2;
      if (dealing.burns && startsStreet) burns.push(next++);
      board.push(next++);
    }
    return board;
  };
  const board = runOut([]);
  const board2 = shared === undefined ? undefined : runOut(board.slice(0, shared));
  return { holeCards, burns, board, board2, needed: next };
}

/** Hold'em and Omaha. A result that is a list is the deck itself, from the top. */
export function pokerGame(dealing: Dealing, deck: Deck): Game {
  const asList = deckGame(deck);

  function lay(source: Source, table: Table, shared?: number): Deal {
    const places = placesOf(dealing, table, shared);
    if (places.needed > deck.cards.length) {
      throw new Unverifiable(
        "bad-field",
        `this deal needs ${places.needed} cards, and the deck has ${deck.cards.length}`,
      );
    }
    const dealt = deck.deal(source, places.needed);
    const at = (list: number[]) => list.map((place) => dealt[place] as string);
    const holeCards: Deal["holeCards"] = {};
    for (const [seat, list] of places.holeCards) holeCards[seat] = at(list);
    return { holeCards, board: at(places.board), ...(places.board2 && { board2: at(places.board2) }) };
  }

  return {
    settings: [],
    choices: ["button", "seats", "game"],
    rebuild: (source, record) =>
      isAbsent(record.seats) && isAbsent(record.button)
        ? asList.rebuild(source, record)
        : lay(source, readTable(record)),
    compare(source, record) {
      if (!isObject(record.result)) return asList.compare(source, record);
      const table = readTable(record);
      const seen = readDeal(record.result, table);
      deck.refuseRepeats(cardsShown(seen), "the hand");
      const shared = seen.board2 && sharedCards(seen);
      const dealt = lay(source, table, shared);

      const tally = new Tally();
      const expected: Deal = { ...dealt, holeCards: {}, board: dealt.board.slice(0, seen.board.length) };
      for (const seat of table.seats) {
        const cards = seen.holeCards[seat];
        if (!cards) continue;
        expected.holeCards[seat] = dealt.holeCards[seat] as string[];
        tally.subset(`seat ${seat}`, dealt.holeCards[seat] as string[], cards);
      }
      compareBoard(tally, "the", dealt.board, seen.board, 0);
      if (seen.board2) compareBoard(tally, "the second", dealt.board2 as string[], seen.board2, shared as number);
      return tally.finish("card", deck.cards.length, expected, seen);
    },
  };
}

function compareBoard(tally: Tally, which: string, dealt: string[], seen: string[], from: number): void {
  for (const [street, start, end] of STREETS) {
    if (start >= from) tally.subset(`${which} ${street}`, dealt.slice(start, end), seen.slice(start, end));
  }
}
