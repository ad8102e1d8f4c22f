import type { Source } from "../core/parts.js";
import { quote } from "../core/reasons.js";
import type { DeckDefinition } from "../schemes/definition.js";
import { badResult, readList, refuseRepeats, refuseSurplus } from "./claims.js";

export const RANKS = "23456789TJQKA";
export const SUITS = "cdhs";
/** `2c 2d 2h 2s 3c … As`. A card is its name throughout. */
export const CARDS = arrange({ order: "rank-major", ranks: RANKS, suits: SUITS });

/** Gives each name as the one string of CARDS, since those compare faster than copies do. */
const KNOWN = new Map<unknown, string>(CARDS.map((card) => [card, card]));
const SYMBOLS = "♣♦♥♠♧♢♡♤";

/** Cards as people type them: `As Kd`, `AsKd`, `10h`, `A♠`, in either case. */
export function readCards(value: unknown, what: string, most: number): string[] {
  const items = readList(value, what);
  const known = items.map((item) => KNOWN.get(item));
  const cards = known.includes(undefined) ? items.flatMap((item) => spell(item, what)) : (known as string[]);
  refuseSurplus(cards, most, what);
  return cards;
}

function spell(item: unknown, what: string): string[] {
  // U+FE0E and U+FE0F follow a suit symbol that was pasted as an emoji.
  const text = typeof item === "string" ? item.replace(/\s|\uFE0E|\uFE0F/g, "").replaceAll("10", "T") : "";
  return (text.match(/..?/gs) ?? [""]).map(([rank = "", suit = "?"]) => {
    const card = rank.toUpperCase() + (SUITS[SYMBOLS.indexOf(suit) % 4] ?? suit.toLowerCase());
    if (KNOWN.has(card)) return card;
    throw badResult(`${what} holds ${quote(item)}, which is not a card; write cards like As, Td or 10h`);
  });
}

/** A scheme's starting order of cards. */
export class Deck {
  readonly cards: string[];
  /** Whether a card can come only once. */
  private readonly single: boolean;

  /** An `endless` deck puts each card back after it is drawn. */
  constructor(
    definition: DeckDefinition,
    readonly endless: boolean,
  ) {
    const one = "cards" in definition ? definition.cards : arrange(definition);
    this.cards = Array.from({ length: definition.copies ?? 1 }, () => one).flat();
    this.single = !endless && new Set(this.cards).size === this.cards.length;
  }

  deal(source: Source, count: number): string[] {
    return source.order(this.cards.length, count).map((item) => this.cards[item] as string);
  }

  refuseRepeats(cards: readonly string[], what: string): void {
    if (this.single) refuseRepeats(cards, what);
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
