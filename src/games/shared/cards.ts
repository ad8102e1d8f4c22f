import * as v from "valibot";
import { CARDS, SUITS, UNOPENED } from "../../core/cards.js";
import type { Source } from "../../core/parts.js";
import { quote } from "../../core/problem.js";
import { asText, isObject } from "../../core/record.js";
import { list, MAX_ITEMS, pattern, whole } from "../../core/shapes.js";
import { badResult, readList, refuseRepeats, refuseSurplus } from "./claims.js";
import type { Box } from "./game.js";
import { independent, MOST_PLACES, namedClasses, type Outcomes, product, shuffled, USUAL_OPENING } from "./outcomes.js";

const copies = v.optional(whole(1, 1000));
const fresh = {
  order: v.picklist(["rank-major", "suit-major"]),
  ranks: pattern(/^(?!.*(.).*\1)[2-9TJQKA]+$/, "must be ranks out of 23456789TJQKA, each at most once"),
  suits: pattern(/^(?!.*(.).*\1)[cdhs]+$/, "must be suits out of cdhs, each at most once"),
};
const inRecord = { field: pattern(/^[A-Za-z]\w*$/, "must be a field name like initialDeck"), separator: v.string() };
export const deckShape = v.union(
  [
    v.strictObject({ ...fresh, copies }),
    v.strictObject({ cards: list(v.picklist(CARDS, "must be a card like As or Td"), 2, MAX_ITEMS), copies }),
    v.strictObject(inRecord),
    v.strictObject({ ...inRecord, ...fresh, names: v.string() }),
    v.strictObject({ ...inRecord, ...fresh, firstNumber: whole(0, 1) }),
  ],
  'must be {"order","ranks","suits"}, with order rank-major or suit-major, or {"cards"} with cards like As or Td, or {"field","separator"}, perhaps with all of "order","ranks","suits" and either "names" or "firstNumber"',
);
export type DeckDefinition = v.InferOutput<typeof deckShape>;
export const openingDeal = v.picklist(["alternate", "player-first"]);

const codeOf = (card: string) => 128 * card.charCodeAt(0) + card.charCodeAt(1);
const BY_CODE = Array.from({ length: 128 * 128 }, (): string | undefined => undefined);
for (const card of CARDS) BY_CODE[codeOf(card)] = card;

/** The very string in CARDS that an item spells, which compares faster than a copy. */
const knownCard = (item: unknown) =>
  typeof item === "string" && item.length === 2 && item.charCodeAt(1) < 128 ? BY_CODE[codeOf(item)] : undefined;
const SYMBOLS = "♣♦♥♠♧♢♡♤";

/** Cards as people type them: `As Kd`, `AsKd`, `10h`, `A♠`, in either case. */
export function readCards(value: unknown, what: string, most: number): string[] {
  const items = readList(value, what);
  const cards: string[] = [];
  for (const item of items) {
    const card = knownCard(item);
    if (card) cards.push(card);
    else for (const spelled of spell(item, what)) cards.push(spelled);
  }
  refuseSurplus(cards, most, what);
  return cards;
}

function spell(given: unknown, what: string): string[] {
  const item = isObject(given) && given.rank && given.suit ? asText(given.rank) + asText(given.suit) : given;
  // U+FE0E and U+FE0F follow a suit symbol that was pasted as an emoji.
  const text = typeof item === "string" ? item.replace(/\s|\uFE0E|\uFE0F/g, "").replaceAll("10", "T") : "";
  return (text.match(/..?/gs) ?? [""]).map(([rank = "", suit = "?"]) => {
    const card = rank.toUpperCase() + (SUITS[SYMBOLS.indexOf(suit) % 4] ?? suit.toLowerCase());
    if (knownCard(card)) return card;
    throw badResult(`${what} holds ${quote(item)}, which is not a card; write cards like As, Td or 10h`);
  });
}

/** A scheme's starting order of cards. Where each record brings its own, this is one full deck. */
export class Deck {
  readonly cards: string[];
  /** Whether a card can come only once. */
  readonly single: boolean;

  /** An `endless` deck puts each card back after it is drawn. */
  constructor(
    definition: DeckDefinition,
    readonly endless: boolean,
  ) {
    const one = "cards" in definition ? definition.cards : "order" in definition ? arrange(definition) : CARDS;
    this.cards = Array.from({ length: ("copies" in definition && definition.copies) || 1 }, () => one).flat();
    this.single = !endless && new Set(this.cards).size === this.cards.length;
  }

  deal(source: Source, count: number): string[] {
    return source.order(this.cards.length, count).map((item) => (item < 0 ? UNOPENED : (this.cards[item] as string)));
  }

  refuseRepeats(cards: readonly string[], what: string): void {
    if (this.single) refuseRepeats(cards, what);
  }

  /** The probability that a fair deal starts with `count` given cards, in order. */
  chanceOf(count: number): number {
    const { cards, endless } = this;
    const copies = cards.length / new Set(cards).size;
    return product(count, (n) => copies / (cards.length - (endless ? 0 : n)));
  }

  /** `used` is how many cards the game can deal. A bias below that depth reaches no player. */
  outcomes(used: number, opening = USUAL_OPENING): Outcomes {
    const { cards, endless } = this;
    const classes = namedClasses(cards, CARDS);
    const count = Math.min(used, MOST_PLACES);
    if (endless) return independent("card", classes, count, (source) => source.order(cards.length, count));
    return shuffled("card", classes, cards.length, count, opening);
  }

  /** What keeps it from serving a game that needs this many cards, and perhaps each card only once. */
  fault(fewest: number, eachOnce = false): string | undefined {
    const least = this.endless ? 2 : fewest;
    if (this.cards.length < least || this.cards.length > MAX_ITEMS)
      return `game.deck must have ${least} to ${MAX_ITEMS} cards`;
    return eachOnce && !this.single ? "game.deck must hold each card once" : undefined;
  }
}

function arrange({ order, ranks, suits }: Extract<DeckDefinition, { order: string }>): string[] {
  if (order === "rank-major") return [...ranks].flatMap((rank) => [...suits].map((suit) => rank + suit));
  return [...suits].flatMap((suit) => [...ranks].map((rank) => rank + suit));
}

/** The first two cards of the player and of the house, from the first four dealt. */
export function openingHands(deal: "alternate" | "player-first", cards: readonly string[]): [string[], string[]] {
  const house = deal === "alternate" ? [1, 3] : [2, 3];
  const four = cards.slice(0, 4);
  return [four.filter((_, n) => !house.includes(n)), four.filter((_, n) => house.includes(n))];
}

export const cardBox = (path: Box["path"], label: string, most: number, help = "Cards like As Kd 10h"): Box => ({
  kind: "cards",
  path,
  label,
  help,
  most,
});
