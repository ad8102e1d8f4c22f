// The exact chances of a round of baccarat from a fresh shoe.
import { nextToDraw, type Round, worth } from "./baccarat-rules.js";
import type { Deck } from "./cards.js";

/** How many of the deck's cards share each key, with one of them as an example. */
function groupsOf({ cards }: Deck, keyOf: (card: string) => string | number) {
  const groups = new Map<string | number, { card: string; left: number }>();
  for (const card of cards) groups.set(keyOf(card), { card, left: (groups.get(keyOf(card))?.left ?? 0) + 1 });
  return [...groups.values()];
}

/** Calls `meet` with every round that differs in the worths of its cards, and with its probability. */
export function eachRound(deck: Deck, meet: (round: Round, chance: number) => void): void {
  const groups = groupsOf(deck, worth);
  const taken = deck.endless ? 0 : 1;
  const round: Round = { player: [], banker: [] };
  function draw(chance: number, left: number, last: number): void {
    const side = round.player.length < 2 ? "player" : round.banker.length < 2 ? "banker" : nextToDraw(round);
    if (!side) meet(round, chance);
    for (const [n, group] of side ? groups.entries() : []) {
      const hand = round[side as keyof Round];
      // A hand's first two cards play alike in either order, so one order stands for both.
      const orders = hand.length === 1 ? 1 + Math.sign(n - last) : 1;
      const share = (orders * group.left) / left;
      if (share === 0) continue;
      hand.push(group.card);
      group.left -= taken;
      draw(chance * share, left - taken, n);
      group.left += taken;
      hand.pop();
    }
  }
  draw(1, deck.cards.length, 0);
}

/** The probability that one given hand, and that either hand, starts with two cards of the same key. */
export function pairChances(deck: Deck, keyOf: (card: string) => string): { one: number; either: number } {
  const sizes = groupsOf(deck, keyOf).map(({ left }) => left);
  const taken = deck.endless ? 0 : 1;
  const pairOf = (size: number, all: number) => (Math.max(0, size) / all) * ((size - taken) / (all - taken));
  let [one, both] = [0, 0];
  sizes.forEach((size, first) => {
    const chance = pairOf(size, deck.cards.length);
    one += chance;
    sizes.forEach((other, second) => {
      both += chance * pairOf(other - (first === second ? 2 * taken : 0), deck.cards.length - 2 * taken);
    });
  });
  return { one, either: 2 * one - both };
}
