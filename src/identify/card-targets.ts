// Decks, their first cards and poker deals, as targets of the search.
import { CARDS } from "../core/cards.js";
import { attempt, Unverifiable } from "../core/problem.js";
import type { DealRecord } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import type { GameDefinition } from "../games/list.js";
import { type Dealing, positionsOf } from "../games/poker/dealing.js";
import { type Deal, onStreet, readTable, STREETS, sharedCards } from "../games/poker/table.js";
import { Deck, type DeckDefinition } from "../games/shared/cards.js";
import { RecordDeck } from "../games/shared/record-deck.js";
import { combinations } from "./choices.js";
import type { Decks } from "./decks.js";
import { gameOf, readWith, type Sighting, type Target } from "./targets.js";

export const DEALINGS: Dealing[] = combinations(
  ["left-of-button", "button", "lowest-seat", "small-blind"],
  ["one-at-a-time", "together"],
  [true, false, "each-card"],
).map(([firstCard, holeCards, burns]) => ({ firstCard, holeCards, burns }));

/** Unless some hands have two players and others have more, the small blind is just the button or its neighbour. */
export function dealingsFor(records: readonly DealRecord[]): Dealing[] {
  const tables = records.map((record) => attempt(() => readTable(record)));
  const kinds = new Set(tables.flatMap((table) => (table instanceof Unverifiable ? [] : [table.seats.length === 2])));
  return DEALINGS.filter(({ firstCard }) => kinds.size > 1 || firstCard !== "small-blind");
}

const withoutCopies = (deck: DeckDefinition) => new Deck({ ...deck, copies: 1 } as DeckDefinition, false).cards;

/** The game is poker if there are `dealings` to choose from, and otherwise a plain deck. */
export function cardsTarget(
  { name, rarity, orders, usual = false, endless = false }: Decks,
  dealings: readonly Dealing[],
): Target {
  function game(labeling: number, layout: number): GameDefinition {
    const [deck, dealing] = [orders[labeling] as DeckDefinition, dealings[layout]];
    return dealing ? { kind: "poker", deck, dealing } : { kind: "deck", deck };
  }
  // The dealing without burns fits the most seats into a deck.
  const withoutBurns = dealings.findIndex(({ burns }) => !burns);
  const reader = gameOf(game(0, Math.max(withoutBurns, 0)), endless);
  const inRecord = RecordDeck.of(game(0, 0));
  const items = withoutCopies(orders[0]);
  const fresh = range(new Deck(orders[0], false).cards.length).map((position) => position % items.length);
  return {
    name,
    rarity,
    usual,
    endless,
    startsFromRecord: inRecord !== undefined,
    labelings: orders.map((deck) => withoutCopies(deck).map((card) => CARDS.indexOf(card))),
    layouts: Math.max(dealings.length, 1),
    game,
    read(record) {
      const { observed, chance } = readWith(reader, record);
      const start = inRecord?.read(record).map((card) => items.indexOf(card)) ?? fresh;
      const sightings = (layout: number) =>
        Array.isArray(observed)
          ? observed.flatMap((card, position) => seenAt([card], [position]))
          : seenInDeal(observed as Deal, record, dealings[layout] as Dealing, start.length);
      return { start, chance, sightings };
    },
  };
}

const seenAt = (cards: string[], positions: number[] = []): Sighting[] =>
  cards.map((card) => ({ label: CARDS.indexOf(card), positions }));

function seenInDeal(deal: Deal, record: DealRecord, dealing: Dealing, size: number): Sighting[] {
  const found = attempt(() => positionsOf(dealing, readTable(record), deal.board2 && sharedCards(deal)));
  // No order fits a deal that this dealing cannot make.
  if (found instanceof Unverifiable || found.needed > size) return [{ label: 0, positions: [] }];
  const board = (cards: string[] = [], at: number[] = []) =>
    STREETS.flatMap(([, start, end]) => seenAt(onStreet(cards, start, end), at.slice(start, end)));
  return [
    ...Object.entries(deal.holeCards).flatMap(([seat, cards]) => seenAt(cards, found.holeCards.get(Number(seat)))),
    ...board(deal.board, found.board),
    ...board(deal.board2, found.board2),
  ];
}
