// A poker table as a record describes it: who is dealt in, and which cards were shown.

import { fieldProblem, quote, Unverifiable } from "../../core/problem.js";
import { type DealRecord, isAbsent, isObject, missing, plainName, toWhole, wholeField } from "../../core/record.js";
import type { Tally } from "../../core/tally.js";
import { readCards } from "../shared/cards.js";
import { ascending, badResult, readList, readParts, refuseSurplus } from "../shared/claims.js";

const MAX_SEAT = 99;
const HOLE_CARDS = new Map(Object.entries({ holdem: 2, texasholdem: 2, omaha: 4, omahahilo: 4 }));

export interface Table {
  button: number;
  /** The seats dealt in, rising. */
  seats: number[];
  /** Hole cards a seat. */
  holes: number;
}

export interface Deal {
  holeCards: Record<string, string[]>;
  board: string[];
  board2?: string[];
  /** Cards that the hand names and that cannot be compared: their place, rank or suit is not given. */
  unplaced?: string[];
}

/** Holds the place of a board card that was dealt but not recorded. It is never compared. */
export const UNKNOWN_CARD = "??";

export const knownCards = (cards: string[]): string[] =>
  cards.includes(UNKNOWN_CARD) ? cards.filter((card) => card !== UNKNOWN_CARD) : cards;

export const onStreet = (board: string[], start: number, end: number): string[] => knownCards(board.slice(start, end));

export const STREETS = [
  ["flop", 0, 3],
  ["turn", 3, 4],
  ["river", 4, 5],
] as const;

export function readTable(record: DealRecord): Table {
  const holes = isAbsent(record.game) ? 2 : typeof record.game === "string" && HOLE_CARDS.get(plainName(record.game));
  if (!holes) throw fieldProblem("unsupported-game", "game", `is ${quote(record.game)}; it must be holdem or omaha`);
  const button = wholeField(record, "button", 0, MAX_SEAT);
  if (isAbsent(record.seats)) throw missing("seats");
  const listed = readList(record.seats, "seats").map((seat) => toWhole(seat) ?? -1);
  if (listed.length < 2 || new Set(listed).size < listed.length || listed.some((seat) => seat < 0 || seat > MAX_SEAT)) {
    throw fieldProblem("bad-field", "seats", `is ${quote(record.seats)}; it must list two or more different seats`);
  }
  return { button, seats: ascending(listed), holes };
}

/** The seats from `first` upwards, then the rest: clockwise round the table. */
export const clockwiseFrom = (first: number, seats: readonly number[]): number[] =>
  seats.filter((seat) => seat >= first).concat(seats.filter((seat) => seat < first));

export function readDeal(result: unknown, table: Table): Deal {
  const parts = readParts(result, ["holeCards", "board", "board2", "unplaced"]);
  const given = parts.holeCards ?? {};
  if (!isObject(given)) throw badResult('holeCards must be keyed by seat, like {"3":["As","Kd"]}');
  const holeCards: Deal["holeCards"] = {};
  for (const key of Object.keys(given)) {
    const seat = toWhole(key) ?? -1;
    if (!table.seats.includes(seat)) throw badResult(`holeCards has seat ${quote(key)}, which is not among the seats`);
    if (seat in holeCards) throw new Unverifiable("conflicting-fields", `holeCards has seat ${seat} twice`);
    holeCards[seat] = readCards(given[key], `seat ${seat}`, table.holes);
  }
  const board = readBoard(parts.board);
  if (board.length === 1 || board.length === 2) throw badResult("the board must have 0, 3, 4 or 5 cards");
  const board2 = readCards(parts.board2, "the second board", 5);
  const deal: Deal = { holeCards, board };
  const unplaced = readList(parts.unplaced, "unplaced").map(String);
  if (unplaced.length > 0) deal.unplaced = unplaced;
  if (board2.length === 0) return deal;
  if (knownCards(board).length + board2.length < 10)
    throw badResult("a hand run twice needs all five cards of both boards");
  return { ...deal, board2 };
}

export function noteUnplaced(tally: Tally, { unplaced }: Deal): void {
  if (unplaced) tally.lack(`the hand also names ${quote(unplaced.join(" "))}, but says too little to compare that`);
}

function readBoard(value: unknown): string[] {
  const items = readList(value, "the board");
  if (!items.includes(UNKNOWN_CARD)) return readCards(items, "the board", 5);
  const board = items.flatMap((item) => (item === UNKNOWN_CARD ? item : readCards([item], "the board", 5)));
  refuseSurplus(board, 5, "the board");
  return board;
}

/** How many cards two boards share: those that were out at the all-in. */
export function sharedCards({ board, board2 = [] }: Deal): number {
  if (!board.slice(0, 3).every((card) => board2.slice(0, 3).includes(card))) return 0;
  return board[3] === board2[3] ? 4 : 3;
}

/** Every card that a deal shows, the shared cards of two boards once. */
export const cardsShown = (deal: Deal): string[] =>
  knownCards(deal.board).concat(...Object.values(deal.holeCards), deal.board2?.slice(sharedCards(deal)) ?? []);
