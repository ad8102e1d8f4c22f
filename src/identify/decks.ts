// The starting decks that could have given the cards in some records.
import { RANKS, SUITS } from "../core/cards.js";
import type { Field } from "../core/fields.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, isObject } from "../core/record.js";
import { MAX_ITEMS } from "../core/shapes.js";
import { cardsShown, readDeal, readTable } from "../games/poker/table.js";
import { type DeckDefinition, readCards } from "../games/shared/cards.js";
import { RecordDeck } from "../games/shared/record-deck.js";
import { combinations, distinct, permutations } from "./choices.js";

/** Starting decks that hold the same cards in different orders. */
export interface Decks {
  name: string;
  rarity: number;
  orders: [DeckDefinition, ...DeckDefinition[]];
  /** Whether it is one fresh deck. */
  usual?: boolean;
  /** Whether a card can come twice, from a shoe or because it is put back. */
  repeats?: boolean;
  endless?: boolean;
}

const RANK_ORDERS = [RANKS, "A23456789TJQK", "AKQJT98765432"];
const SHOES = [6, 8, 2, 4, 3, 5, 7];
const SEPARATORS = [",", ", ", " ", "|", ";", ":", "-"];
/** A shoe shows more cards than this without a repeat less than one time in 100,000. */
const MOST_CARDS_WITHOUT_REPEAT = 40;
/** A full deck shows this many cards without a 2, 3, 4 or 5 about one time in 100. */
const CARDS_THAT_SHOW_A_SHORT_DECK = 12;

const freshOrders = (rankOrders: string[], more: object = {}) =>
  combinations(["rank-major", "suit-major"], rankOrders, permutations([...SUITS])).map(([order, ranks, suits]) => ({
    order,
    ranks,
    suits: suits.join(""),
    ...more,
  })) as Decks["orders"];

export const SINGLE_DECK: Decks = { name: "one deck", rarity: 0, usual: true, orders: freshOrders(RANK_ORDERS) };

const shoeOf = (copies: number, rarity = 0): Decks => ({
  name: `${copies} decks`,
  rarity,
  repeats: true,
  orders: freshOrders(RANK_ORDERS, { copies }),
});

export const allShoes = (): Decks[] => SHOES.map((copies) => shoeOf(copies));

function cardsIn(record: DealRecord): string[] {
  const { result } = record;
  const cards = attempt(() =>
    isObject(result) ? cardsShown(readDeal(result, readTable(record))) : readCards(result, "result", MAX_ITEMS),
  );
  return cards instanceof Unverifiable ? [] : cards;
}

const mostCopies = (cards: string[]) =>
  Math.max(...[...new Set(cards)].map((one) => cards.filter((card) => card === one).length));
const median = (numbers: number[]) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;

/** One deck, a short one or shoes. What most of the records show decides, so that one miscopied card changes nothing. */
export function freshDecks(records: readonly DealRecord[]): Decks[] {
  const hands = records.map(cardsIn).filter((cards) => cards.length > 0);
  const copies = hands.map(mostCopies);
  const fewest = median(copies);
  const decks = fewest < 2 ? [SINGLE_DECK] : [];
  const seen = hands.flat();
  if (fewest < 2 && seen.length >= CARDS_THAT_SHOW_A_SHORT_DECK && !seen.some((card) => /[2-5]/.test(card))) {
    const orders = freshOrders(RANK_ORDERS.map((ranks) => ranks.replace(/[2-5]/g, "")));
    decks.unshift({ name: "a short deck", rarity: 0, usual: true, orders });
  }
  const showsOneDeck = fewest < 2 && median(hands.map(({ length }) => length)) > MOST_CARDS_WITHOUT_REPEAT;
  if (showsOneDeck || records.some(({ result }) => isObject(result))) return decks;
  const rarity = fewest >= 2 || copies.filter((count) => count > 1).length > 1 ? 0 : 3;
  return [
    ...decks,
    ...SHOES.filter((size) => size >= fewest).map((size) => shoeOf(size, rarity + 2 * (size % 2))),
    { name: "an endless deck", rarity, orders: SINGLE_DECK.orders, repeats: true, endless: true },
  ];
}

/** The decks that the records bring in one of `fields`: as a list of cards or numbers, or with one character for each card. */
export function recordDecks(records: readonly DealRecord[], fields: readonly Field[]): Decks[] {
  return fields.flatMap(({ name: field }) => {
    const record = records.find((one) => typeof one[field] === "string");
    if (!record) return [];
    const name = `the deck in ${field}`;
    const reads = (deck: DeckDefinition) =>
      Array.isArray(attempt(() => RecordDeck.of({ kind: "deck", deck })?.read(record)));
    const listed = SEPARATORS.map((separator) => ({ field, separator })).find(reads);
    if (listed) return [{ name, rarity: 0, orders: [listed] }];
    const numbered = combinations(SEPARATORS, [0, 1])
      .map(([separator, firstNumber]) => freshOrders(RANK_ORDERS, { field, separator, firstNumber }))
      .find(([first]) => reads(first));
    if (numbered) return [{ name, rarity: 0, orders: numbered }];
    return alphabetsOf(String(record[field])).map((names) => ({
      name,
      rarity: 0,
      orders: freshOrders(RANK_ORDERS, { field, separator: "", names }),
    }));
  });
}

/** The 52 characters of a deck's text, in each order of digits, small letters and capitals. */
function alphabetsOf(text: string): string[] {
  const characters = [...new Set(text)].sort().join("");
  if (!/^[0-9A-Za-z]{52}$/.test(characters)) return [];
  const groups = [/\d+/, /[a-z]+/, /[A-Z]+/].map((group) => group.exec(characters)?.[0] ?? "");
  return distinct(permutations(groups).map((order) => order.join("")));
}
