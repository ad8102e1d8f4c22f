// Ranks poker hands. A rank is a number: the higher one wins, and equal ones tie.
import { CARDS, RANKS, SUITS } from "../../core/cards.js";

/** A set of cards, as a number with 13 bits for each suit. Two sets with no card in common are joined by adding them. */
export type CardSet = number;

const BITS = new Map(
  CARDS.map((card) => [card, 2 ** (13 * SUITS.indexOf(card.charAt(1)) + RANKS.indexOf(card.charAt(0)))]),
);

/** The cards must be distinct, and written like `As`. */
export function cardSet(cards: readonly string[]): CardSet {
  let set = 0;
  for (const card of cards) {
    const bit = BITS.get(card);
    if (!bit) throw new Error(`${card} cannot be ranked, since it is not a card`);
    set += bit;
  }
  return set;
}

const CATEGORIES = [
  "highCard",
  "pair",
  "twoPair",
  "threeOfAKind",
  "straight",
  "flush",
  "fullHouse",
  "fourOfAKind",
  "straightFlush",
] as const;
export type Category = (typeof CATEGORIES)[number];

// Below, a "mask" has one bit for each of the 13 ranks, with the two lowest. Of two masks with equally many bits, the
// larger holds the better cards. A rank is a category, then the mask of the cards that make it, then that of the kickers.
const ALL = 0x1fff;
const ACE = 1 << 12;
const pack = (category: number, made: number, kickers = 0) => (category << 26) | (made << 13) | kickers;
const highest = (mask: number) => 1 << (31 - Math.clz32(mask));

const SIZES = new Uint8Array(ALL + 1);
for (let mask = 1; mask <= ALL; mask++) SIZES[mask] = (SIZES[mask >> 1] as number) + (mask & 1);
const sizeOf = (mask: number) => SIZES[mask] as number;

function top(mask: number, count: number): number {
  let kept = mask;
  for (let surplus = sizeOf(mask) - count; surplus > 0; surplus--) kept &= kept - 1;
  return kept;
}

const withAceLow = (mask: number) => (mask << 1) | (mask >> 12);

/** The top card of the best straight, or 0. */
function straightIn(mask: number): number {
  const m = withAceLow(mask);
  const starts = m & (m >> 1) & (m >> 2) & (m >> 3) & (m >> 4);
  return starts && highest(starts) << 3;
}

/** The best five of five to seven cards. So few cannot hold both a flush and a full house or four of a kind. */
export function highOf(cards: CardSet): number {
  const upper = (cards / 2 ** 26) | 0;
  const lower = (cards - upper * 2 ** 26) | 0;
  const c = lower & ALL;
  const d = lower >> 13;
  const h = upper & ALL;
  const s = upper >> 13;
  const flush = sizeOf(c) > 4 ? c : sizeOf(d) > 4 ? d : sizeOf(h) > 4 ? h : sizeOf(s) > 4 ? s : 0;
  if (flush) return straightIn(flush) ? pack(8, straightIn(flush)) : pack(5, top(flush, 5));

  const once = c | d | h | s;
  const twice = (c & d) | (h & s) | ((c | d) & (h | s));
  const thrice = (c & d & (h | s)) | (h & s & (c | d));
  const four = c & d & h & s;
  if (four) return pack(7, four, highest(once ^ four));
  if (thrice && sizeOf(twice) > 1) return pack(6, highest(thrice), highest(twice ^ highest(thrice)));
  const straight = straightIn(once);
  if (straight) return pack(4, straight);
  if (thrice) return pack(3, thrice, top(once ^ thrice, 2));
  if (sizeOf(twice) > 1) return pack(2, top(twice, 2), highest(once ^ top(twice, 2)));
  return twice ? pack(1, twice, top(once ^ twice, 3)) : pack(0, top(once, 5));
}

const LOW_RANKS = 0xff;

/** The best five different ranks from ace to eight, or 0 if there are not five. Straights and flushes do not count. */
export function lowOf(cards: CardSet): number {
  const upper = (cards / 2 ** 26) | 0;
  const halves = upper | (cards - upper * 2 ** 26);
  let low = withAceLow((halves | (halves >> 13)) & ALL) & LOW_RANKS;
  while (sizeOf(low) > 5) low ^= highest(low);
  return sizeOf(low) === 5 ? LOW_RANKS - low : 0;
}

/** Every way to take `count` of the cards. */
function choices(cards: readonly CardSet[], count: number, from = 0, taken = 0, found: CardSet[] = []): CardSet[] {
  if (count === 0) found.push(taken);
  else for (let i = from; i < cards.length; i++) choices(cards, count - 1, i + 1, taken + (cards[i] as CardSet), found);
  return found;
}

export const singleCards = (cards: readonly string[]): CardSet[] => cards.map((card) => cardSet([card]));

/** What a player can use of the hole cards. Hold'em has two and uses any; Omaha has more and uses exactly two. */
export const holeParts = (hole: readonly CardSet[]): CardSet[] => choices(hole, 2);

/** What a player with so many hole cards can use of the board: all of it in hold'em, and exactly three in Omaha. */
export const boardParts = (board: readonly CardSet[], holes: number): CardSet[] =>
  holes > 2 ? choices(board, 3) : [board.reduce((all, card) => all + card, 0)];

/** The best rank that one part of the hole cards makes with one part of the board. */
export function bestOf(rankOf: (cards: CardSet) => number, hole: CardSet[], board: CardSet[]): number {
  let best = 0;
  for (const own of hole) for (const shared of board) best = Math.max(best, rankOf(own + shared));
  return best;
}

const bestBy = (rankOf: (cards: CardSet) => number) => (hole: readonly string[], board: readonly string[]) =>
  bestOf(rankOf, holeParts(singleCards(hole)), boardParts(singleCards(board), hole.length));

/** The best high hand of two hole cards (hold'em) or more (Omaha) on a board of three to five. */
export const bestHigh = bestBy(highOf);
/** The same for the low hand, eight or better. It is 0 if there is none. */
export const bestLow = bestBy(lowOf);

export const categoryOf = (rank: number): Category => CATEGORIES[rank >> 26] as Category;

const ranksIn = (mask: number, names: string) => [...names].filter((_, bit) => mask & (1 << bit)).reverse();

/** The ranks that make the hand, highest first, like `["K", "4"]` for two pair. A straight gives its top card. */
export const madeOf = (rank: number): string[] => ranksIn((rank >> 13) & ALL, RANKS);

const NAMES = "two three four five six seven eight nine ten jack queen king ace".split(" ");
const nameOf = (rank: string) => NAMES[RANKS.indexOf(rank)] as string;
const plural = (name = "") => (name === "six" ? "sixes" : `${name}s`);

/**
 * A high hand in words that can follow "Birch's", like "two pair, kings and fours". Given a `rival` that would read the
 * same without tying, it adds the card that tells them apart.
 */
export function highInWords(rank: number, rival = rank): string {
  const words = withoutKickers(rank);
  if (rival === rank || withoutKickers(rival) !== words) return words;
  const [own, other] = [rank, rival].map((one) => [...madeOf(one), ...ranksIn(one & ALL, RANKS)]) as [
    string[],
    string[],
  ];
  const card = nameOf(own.find((one, i) => one !== other[i]) as string);
  return `${words} with ${/^[ae]/.test(card) ? "an" : "a"} ${card}${rank & ALL ? " kicker" : ""}`;
}

function withoutKickers(rank: number): string {
  const [first, second] = madeOf(rank).map(nameOf);
  const words: Record<Category, string> = {
    highCard: `${first} high`,
    pair: `pair of ${plural(first)}`,
    twoPair: `two pair, ${plural(first)} and ${plural(second)}`,
    threeOfAKind: `three ${plural(first)}`,
    straight: `${first}-high straight`,
    flush: `${first}-high flush`,
    fullHouse: `full house, ${plural(first)} full of ${plural(ranksIn(rank & ALL, RANKS).map(nameOf)[0])}`,
    fourOfAKind: `four ${plural(first)}`,
    straightFlush: rank === pack(8, ACE) ? "royal flush" : `${first}-high straight flush`,
  };
  return words[categoryOf(rank)];
}

/** A low hand in words, like "7-5-4-2-A low". */
export const lowInWords = (rank: number): string =>
  rank ? `${ranksIn(LOW_RANKS - rank, "A2345678").join("-")} low` : "no low";
