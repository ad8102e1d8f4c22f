import * as v from "valibot";
import { tagged } from "../../core/shapes.js";
import { deckShape, openingDeal, openingHands } from "../shared/cards.js";
import { badResult } from "../shared/claims.js";

export const rulesShape = tagged("blackjack", {
  deck: deckShape,
  deal: openingDeal,
  play: v.picklist(["by-rules", "as-shown"]),
  splitOn: v.picklist(["rank", "value"]),
  firstAfterSplit: v.picklist([0, 1]),
  splitTwentyOneStands: v.boolean(),
  dealerDrawsAfterBust: v.boolean(),
});

export type HouseRules = v.InferOutput<typeof rulesShape>;
export type Action = "hit" | "stand" | "double" | "split";

export interface BlackjackRound {
  player: string[][];
  dealer: string[];
  /** Why the record's actions could not be followed, if they could not. */
  unfollowed?: string;
}

/** Makes the player's choices, from a list of actions or from the hands that a result shows. */
export interface Decider {
  splits(): boolean;
  act(hand: readonly string[], index: number): Action;
}

const worth = (card: string) => "A23456789".indexOf(card.charAt(0)) + 1 || 10;

export function blackjackTotal(hand: readonly string[]): number {
  const hard = hand.reduce((sum, card) => sum + worth(card), 0);
  return hard <= 11 && hand.some((card) => card.startsWith("A")) ? hard + 10 : hard;
}

export const isNatural = (hand: readonly string[]): boolean => hand.length === 2 && blackjackTotal(hand) === 21;

/** The cards from a place onwards, one at a time. */
export function shoe(cards: readonly string[], from: number): () => string {
  let next = from;
  return () => {
    const card = cards[next++];
    if (card === undefined) throw badResult("the round needs more cards than the shoe holds");
    return card;
  };
}

export function playRound(rules: HouseRules, cards: readonly string[], chooser: Decider): BlackjackRound {
  const [first, dealer] = openingHands(rules.deal, cards);
  if (isNatural(first) || isNatural(dealer)) return { player: [first], dealer };
  const draw = shoe(cards, 4);
  const [left, right] = first as [string, string];
  const isPair = rules.splitOn === "rank" ? left[0] === right[0] : worth(left) === worth(right);
  const split = isPair && chooser.splits();
  const player = split ? first.map((card) => [card, draw()]) : [first];

  const afterSplit = left.startsWith("A") ? [] : [rules.firstAfterSplit, 1 - rules.firstAfterSplit];
  for (const index of split ? afterSplit : [0]) {
    const hand = player[index] as string[];
    let open = !(isNatural(hand) && rules.splitTwentyOneStands);
    while (open) {
      const action = chooser.act(hand, index);
      if (action !== "stand") hand.push(draw());
      open = action === "hit" && blackjackTotal(hand) < 21;
    }
  }
  return { player, dealer: playDealer(rules, player, dealer, draw) };
}

/** The dealer draws to 17 and stands on a soft 17. */
export function playDealer(rules: HouseRules, player: string[][], opening: string[], draw: () => string): string[] {
  const dealer = [...opening];
  if (player.length === 1 && isNatural(player[0] as string[])) return dealer;
  if (!rules.dealerDrawsAfterBust && player.every((hand) => blackjackTotal(hand) > 21)) return dealer;
  while (blackjackTotal(dealer) < 17) dealer.push(draw());
  return dealer;
}
