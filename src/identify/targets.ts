// The games that are searched. Each of their choices only renames the items of an order, or says where to look in it.

import { CARDS, RANKS, SUITS } from "../core/cards.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isAbsent, isObject, toWhole } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import { NO_SOURCE } from "../core/sources/source.js";
import { type Comparison, Tally } from "../core/tally.js";
import { Deck } from "../games/cards.js";
import { readList } from "../games/claims.js";
import { type Dealing, positionsOf } from "../games/dealing.js";
import type { GameDefinition } from "../games/list.js";
import { readSize, type Size } from "../games/sizes.js";
import { type Deal, onStreet, readTable, STREETS, sharedCards } from "../games/table.js";
import { builtin } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { compileScheme } from "../schemes/compile.js";
import { combinations, permutations } from "./space.js";

/** A card or tile that was seen, and the positions of the order at which it may lie. */
export interface Sighting {
  label: number;
  positions: number[];
}

/** What one record tells of its order. */
export interface Clue {
  record: DealRecord;
  /** How many items are shuffled. */
  size: number;
  /** That an unrelated order would fit. */
  chance: number;
  sightings(layout: number): Sighting[];
}

export interface Target {
  /** For each starting deck or numbering of tiles, the label of every item. */
  labelings: number[][];
  /** How many ways there are to deal from an order. */
  layouts: number;
  game(labeling: number, layout: number): GameDefinition;
  read(record: DealRecord): Clue;
}

export const MAX_TILES = 400;
const USUAL_TILES = 25;

export const DEALINGS: Dealing[] = combinations(
  ["left-of-button", "button", "lowest-seat"],
  ["one-at-a-time", "together"],
  [true, false],
).map(([firstCard, holeCards, burns]) => ({ firstCard, holeCards, burns }));

const schemeOf = (game: GameDefinition) => compileScheme("", { ...builtin("hmac/deck").definition, game });

/** Has the game itself read a result, by comparing it with an order that nothing shuffled. */
function readWith(scheme: Scheme, record: DealRecord): Comparison & { chance: number } {
  const { game } = scheme;
  const seen = game.read(record);
  const dealt = game.deal({ ...NO_SOURCE, order: (_size, count) => range(count) }, record, seen);
  const comparison = game.compare(new Tally(), dealt, seen, record);
  if (comparison.checked === 0) throw new Unverifiable("empty-result", "the result shows nothing to compare");
  return { ...comparison, chance: game.chanceOfFit(comparison, record) };
}

/** Decks, their first cards, and deals. With no deal among the records, one dealing is as good as another. */
export function cardsTarget(records: readonly DealRecord[]): Target {
  const decks = combinations(
    ["rank-major", "suit-major"],
    [RANKS, "A23456789TJQK", "AKQJT98765432"],
    permutations([...SUITS]),
  ).map(([order, ranks, suits]) => ({ order, ranks, suits: suits.join("") }));
  const dealt = records.some(({ result }) => isObject(result));
  const poker = dealt || records.some(({ handId }) => !isAbsent(handId));
  const parts = (labeling: number, layout: number) => ({
    deck: decks[labeling] as (typeof decks)[number],
    dealing: DEALINGS[layout] as Dealing,
  });
  // The dealing without burns fits the most seats into a deck.
  const reader = schemeOf({ kind: "poker", ...parts(0, 1) });
  return {
    labelings: decks.map((deck) => new Deck(deck, false).cards.map((card) => CARDS.indexOf(card))),
    layouts: dealt ? DEALINGS.length : 1,
    game(labeling, layout) {
      const { deck, dealing } = parts(labeling, layout);
      return poker ? { kind: "poker", deck, dealing } : { kind: "deck", deck };
    },
    read(record) {
      const { observed, chance } = readWith(reader, record);
      const sightings = (layout: number) =>
        Array.isArray(observed)
          ? observed.flatMap((card, position) => seenAt([card], [position]))
          : seenInDeal(observed as Deal, record, parts(0, layout).dealing);
      return { record, size: CARDS.length, chance, sightings };
    },
  };
}

const seenAt = (cards: string[], positions: number[] = []): Sighting[] =>
  cards.map((card) => ({
    label: CARDS.indexOf(card),
    positions: positions.filter((position) => position < CARDS.length),
  }));

function seenInDeal(deal: Deal, record: DealRecord, dealing: Dealing): Sighting[] {
  const positions = positionsOf(dealing, readTable(record), deal.board2 && sharedCards(deal));
  const board = (cards: string[] = [], at: number[] = []) =>
    STREETS.flatMap(([, start, end]) => seenAt(onStreet(cards, start, end), at.slice(start, end)));
  return [
    ...Object.entries(deal.holeCards).flatMap(([seat, cards]) => seenAt(cards, positions.holeCards.get(Number(seat)))),
    ...board(deal.board, positions.board),
    ...board(deal.board2, positions.board2),
  ].sort((a, b) => a.positions.length - b.positions.length);
}

export function minesTarget(tiles: Size): Target {
  const game = (firstTile: number): GameDefinition => ({ kind: "mines", tiles, firstTile });
  const [fromZero, fromOne] = [schemeOf(game(0)), schemeOf(game(1))];
  return {
    labelings: [0, 1].map((first) => range(MAX_TILES).map((item) => item + first)),
    layouts: 1,
    game,
    read(record) {
      const first = attempt(() => readWith(fromZero, record));
      const { observed, checked, total, chance } = first instanceof Unverifiable ? readWith(fromOne, record) : first;
      if (checked < total) throw new Unverifiable("incomplete-result", `only ${checked} of ${total} mines are shown`);
      const sightings = () => (observed as number[]).map((label) => ({ label, positions: range(total) }));
      return { record, size: readSize(tiles, record), chance, sightings };
    },
  };
}

/** The size that the user or the records give, else the usual board and the smallest square that holds every mine. */
export function boardSizes(records: readonly DealRecord[], settings: DealRecord): Size[] {
  const given = toWhole(settings.grid) ?? 0;
  if (given >= 2 && given <= MAX_TILES) return [given];
  if (records.some(({ grid }) => !isAbsent(grid))) return [{ field: "grid", min: 2, max: MAX_TILES }];
  const highest = records
    .flatMap(({ result, mines }) => (isAbsent(mines) ? [] : attempt(() => readList(result, "result"))))
    .map((tile) => toWhole(tile) ?? 0)
    .reduce((most, tile) => (tile <= MAX_TILES ? Math.max(most, tile) : most), 2);
  const square = Math.ceil(Math.sqrt(highest)) ** 2;
  return square < USUAL_TILES ? [USUAL_TILES, square] : [square];
}
