// A result whose cards stand in columns of their own: a deck, or a board and the hole cards of some seats.

import { RESULT } from "../core/fields.js";
import { structureOf } from "../core/json.js";
import { quote, quoteWhole, Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent, isObject, isPlaceholder, plainName, toWhole } from "../core/record.js";
import { MAX_ITEMS } from "../core/shapes.js";
import { readCards } from "../games/shared/cards.js";
import { badResult, readParts } from "../games/shared/claims.js";

const BOARD = /^(board|community)(cards)?$/;
const SECOND_BOARD = /^(board2|secondboard)$/;
const STREETS = [/^flop(cards)?$/, /^turn(card)?$/, /^river(card)?$/];
const DECK = /^(shuffled|final)?deck$/;
/** The first group says whose they are, as in `my seat` and `my hole cards`. */
const SEAT = /^(.*)seat$/;
const HOLE_CARDS = /^(?:(.*?)(?:hole|pocket)?cards|(my|hero|)hand|(seat\d+))$/;
/** Only poker has a column of such a name. */
const POKER = /^(board|community|flop|seat\d)|(hole|pocket|my|hero)cards$/;
const CARDS = /(?<![a-z\d])((10|[2-9tjqka])[cdhs♠-♧])+(?![a-z\d])/i;
const FLOP_CARDS = 3;
const NOT_SHOWN = /^\s*(muck(ed)?|fold(ed)?|)\s*$/i;

export const isCardColumn = (name: string): boolean =>
  [BOARD, SECOND_BOARD, DECK, SEAT, HOLE_CARDS, ...STREETS].some((pattern) => pattern.test(plainName(name)));

/** Whether a column can give a result without the help of any other. */
export const givesCards = (name: string): boolean =>
  isCardColumn(name) && (POKER.test(plainName(name)) || DECK.test(plainName(name)));

export const showsCards = (value: unknown): boolean => CARDS.test(quoteWhole(value));

type Cell = { header: string; name: string; value: unknown };

/** The record's result, with the cards of the other columns added to it or compared with it. */
export function withCards(result: unknown, headers: readonly string[], values: readonly unknown[]): unknown {
  const cells = headers.flatMap((header, n): Cell[] => {
    const value = values[n];
    if (typeof value !== "string") return isAbsent(value) ? [] : [{ header, name: plainName(header), value }];
    return NOT_SHOWN.test(value) || isPlaceholder(value)
      ? []
      : [{ header, name: plainName(header), value: structureOf(value) }];
  });
  const decks = cells.filter(({ name, value }) => DECK.test(name) && showsCards(value));
  const isDeal = cells.some(({ name, value }) => POKER.test(name) && showsCards(value));
  if (decks.length === 0 && !isDeal) return result;

  // Beside cards, a result such as "won" or 12.50 speaks of the money.
  const shown = showsCards(result) ? result : undefined;
  const [deck] = decks;
  if (!deck) return dealIn(cells, shown);
  if (isDeal || isObject(shown)) {
    const remedy = { to: "name-column", field: RESULT.name, header: deck.header } as const;
    throw new Unverifiable(
      "conflicting-fields",
      "the record gives both a deck and the cards dealt, and only one can be checked",
      remedy,
    );
  }
  return decks.reduce((cards, { value }) => longer(cards, value, "the deck", 0), shown as unknown);
}

const conflict = (message: string) => new Unverifiable("conflicting-fields", message);

/** Of two statements of the same cards, the one that shows more. The order of the first `unordered` does not count. */
function longer(one: unknown, other: unknown, what: string, unordered: number): unknown {
  if (isAbsent(one) || isAbsent(other)) return isAbsent(one) ? other : one;
  const [first, second] = [readCards(one, what, MAX_ITEMS), readCards(other, what, MAX_ITEMS)];
  const [short, long] = first.length < second.length ? [first, second] : [second, first];

  if (short.every((card, n) => (n < unordered ? long.slice(0, unordered).includes(card) : long[n] === card)))
    return long;
  throw conflict(`${what} is given twice, as ${quote(one)} and as ${quote(other)}`);
}

function dealIn(cells: Cell[], result: unknown): DealRecord {
  const given = isObject(result) ? readParts(result, ["holeCards", "board", "board2"]) : { board: result };
  const named = (pattern: RegExp) => cells.filter(({ name }) => pattern.test(name)).map(({ value }) => value);
  const agreed = (values: unknown[], what: string) =>
    values.reduce((all, one) => longer(all, one, what, FLOP_CARDS), undefined);

  const streets = STREETS.map((street) => readCards(agreed(named(street), "a street"), "a street", 3));
  const sizes = streets.map((cards) => cards.length).join("");
  if (!["000", "300", "310", "311"].includes(sizes))
    throw badResult("the flop must have three cards, and the turn and the river one each");
  const board = agreed([given.board, ...named(BOARD), sizes === "000" ? undefined : streets.flat()], "the board");
  const board2 = agreed([given.board2, ...named(SECOND_BOARD)], "the second board");

  const holeCards: Record<number, unknown> = {};
  const others = cells.filter(
    ({ name }) => HOLE_CARDS.test(name) && ![BOARD, ...STREETS].some((one) => one.test(name)),
  );
  for (const [key, cards] of [
    ...(bySeat(given.holeCards) ?? [[undefined, given.holeCards]]),
    ...others.flatMap((cell) => seated(cell, cells)),
  ]) {
    const seat = toWhole(key);
    if (seat === undefined) throw badResult(`hole cards are given for ${quote(key)}, which is not a seat's number`);
    holeCards[seat] = longer(holeCards[seat], cards, `seat ${seat}`, MAX_ITEMS);
  }
  return { holeCards, board, board2 };
}

type Seated = [seat: unknown, cards: unknown];

/** Hole cards that say whose they are: `{"3": cards}`, or `[{"seat": 3, "cards": cards}]`. */
function bySeat(value: unknown): Seated[] | undefined {
  if (isAbsent(value)) return [];
  if (isObject(value)) return Object.entries(value);
  if (!Array.isArray(value) || !value.every((item) => isObject(item) && "cards" in item)) return undefined;
  return value.map(({ seat, cards }) => [seat, cards]);
}

const ownerOf = (name = "") => (name === "my" || name === "hero" ? "" : name);

function seated({ header, name, value }: Cell, cells: Cell[]): Seated[] {
  // A column called `hand` more often holds the hand's number.
  if (name.endsWith("hand") && !showsCards(value)) return [];
  const listed = bySeat(value);
  if (listed) return listed;
  const owner = ownerOf(HOLE_CARDS.exec(name)?.slice(1).join(""));
  if (/^seat\d+$/.test(owner)) return [[owner.slice("seat".length), value]];
  const seats = cells.filter((cell) => SEAT.test(cell.name) && ownerOf(SEAT.exec(cell.name)?.[1]) === owner);
  if (seats.length > 0) return seats.map((seat) => [seat.value, value]);
  const advice = `add a column "${owner || "my"} seat"`;
  throw new Unverifiable("missing-field", `the record does not say which seat held ${quote(header)}; ${advice}`);
}
