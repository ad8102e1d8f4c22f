// Baccarat: when each side draws a third card, the exact chances of a round, and what the spots of the table return.

import * as v from "valibot";
import type { Settlement } from "../core/payout.js";
import { type DealRecord, plainName } from "../core/record.js";
import { pattern, tagged } from "../core/shapes.js";
import { cardBox, Deck, deckShape, openingDeal, openingHands, readCards } from "./shared/cards.js";
import { readParts } from "./shared/claims.js";
import type { Game, GameKind } from "./shared/game.js";
import { amountShape, BETS, fromPrizes, type Pays, payRule, paysShape, readSpots, unsettled } from "./shared/pays.js";
import { handRow } from "./shared/picture.js";

export type Coup = Record<"player" | "banker", string[]>;

export const worth = (card: string): number => "A23456789".indexOf(card.charAt(0)) + 1;
export const total = (hand: readonly string[]): number => hand.reduce((sum, card) => sum + worth(card), 0) % 10;

// By the banker's total: the worths of the player's third card against which the banker draws.
const DRAWS_AGAINST = ["0123456789", "0123456789", "0123456789", "012345679", "234567", "4567", "67", ""];

const bankerDraws = (own: number, playersThird: string | undefined) =>
  playersThird === undefined ? own <= 5 : (DRAWS_AGAINST[own] as string).includes(String(worth(playersThird)));

const isEightOrNine = ({ player, banker }: Coup): boolean =>
  total(player.slice(0, 2)) >= 8 || total(banker.slice(0, 2)) >= 8;

/** The side that takes the next card, once both have two, or undefined when the round is over. */
function nextToDraw(round: Coup): keyof Coup | undefined {
  const { player, banker } = round;
  if (isEightOrNine(round) || banker.length > 2) return undefined;
  if (player.length === 2 && total(player) <= 5) return "player";
  return bankerDraws(total(banker), player[2]) ? "banker" : undefined;
}

/** How many of the deck's cards share each key, with one of them as an example. */
function groupsOf({ cards }: Deck, keyOf: (card: string) => string | number) {
  const groups = new Map<string | number, { card: string; left: number }>();
  for (const card of cards) groups.set(keyOf(card), { card, left: (groups.get(keyOf(card))?.left ?? 0) + 1 });
  return [...groups.values()];
}

/** Calls `meet` with every round that differs in the worths of its cards, and with its probability. */
export function eachRound(deck: Deck, meet: (round: Coup, chance: number) => void): void {
  const groups = groupsOf(deck, worth);
  const taken = deck.endless ? 0 : 1;
  const round: Coup = { player: [], banker: [] };
  function draw(chance: number, left: number, last: number): void {
    const side = round.player.length < 2 ? "player" : round.banker.length < 2 ? "banker" : nextToDraw(round);
    if (!side) meet(round, chance);
    for (const [n, group] of side ? groups.entries() : []) {
      const hand = round[side as keyof Coup];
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
function pairChances(deck: Deck, keyOf: (card: string) => string): { one: number; either: number } {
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

const PAIRS = ["playerPair", "bankerPair", "eitherPair", "perfectPair"] as const;
const NAMES = ["player", "banker", "tie", "playerBonus", "bankerBonus", ...PAIRS] as const;
type Name = (typeof NAMES)[number];

const baccaratPaysShape = paysShape({
  spots: v.strictObject(v.entriesFromList(NAMES, v.optional(amountShape))),
  push: amountShape,
  margins: v.optional(v.record(pattern(/^[1-9]$/, "must be a margin from 1 to 9"), amountShape)),
});
type Rule = NonNullable<v.InferOutput<typeof baccaratPaysShape>>;

/** A spot returns one of its `prizes`, by the outcome that a round has for it. */
interface Spot {
  prizes: number[];
  outcomeOf(round: Coup): number;
  chances(): number[];
}

/** The player's lead, from −9 to 9, and whether the round is natural, as one number from 0. */
const endingOf = (round: Coup) => 2 * (total(round.player) - total(round.banker) + 9) + Number(isEightOrNine(round));
const ENDINGS = Array.from({ length: 38 }, (_, n) => ({ lead: (n >> 1) - 9, natural: n % 2 === 1 }));

function prizeFor(name: Name, prize: number, { push, margins = {} }: Rule, ending: (typeof ENDINGS)[number]): number {
  const lead = name.startsWith("banker") ? -ending.lead : ending.lead;
  if (name === "tie") return lead === 0 ? prize : 0;
  if (!name.endsWith("Bonus")) return lead > 0 ? prize : lead === 0 ? push : 0;
  if (ending.natural) return lead > 0 ? 1 + prize : Number(lead === 0);
  const rung = margins[lead];
  return rung === undefined ? 0 : 1 + rung * prize;
}

function pairSpot(name: Name, prize: number, deck: Deck): Spot {
  const keyOf = (card = "") => (name === "perfectPair" ? card : card.charAt(0));
  const sides = (["player", "banker"] as const).filter(
    (side) => name.startsWith(side) || !/^(player|banker)/.test(name),
  );
  let chance: number | undefined;
  return {
    prizes: [0, prize],
    outcomeOf: (round) => Number(sides.some((side) => keyOf(round[side][0]) === keyOf(round[side][1]))),
    chances() {
      chance ??= pairChances(deck, keyOf)[sides.length > 1 ? "either" : "one"];
      return [1 - chance, chance];
    },
  };
}

function baccaratPays(rule: Rule, deck: Deck, read: (record: DealRecord) => Coup): Pays {
  let known: number[] | undefined;
  function chances(): number[] {
    if (known) return known;
    const sums = ENDINGS.map(() => 0);
    eachRound(deck, (round, chance) => {
      const ending = endingOf(round);
      sums[ending] = (sums[ending] as number) + chance;
    });
    known = sums;
    return sums;
  }

  const spots = new Map<string, Spot>();
  for (const name of NAMES) {
    const prize = rule.spots[name];
    if (prize === undefined) continue;
    const prizes = ENDINGS.map((ending) => prizeFor(name, prize, rule, ending));
    const isPair = name.endsWith("Pair");
    spots.set(plainName(name), isPair ? pairSpot(name, prize, deck) : { prizes, outcomeOf: endingOf, chances });
  }
  return payRule(rule, [BETS], (record) => settle(readSpots(record, spots), read(record)));
}

/** The spots of one round depend on each other, so only the one with the largest stake counts as a trial. */
function settle(stakes: [Spot, number][], round: Coup): Settlement {
  if (round.player.length < 2 || round.banker.length < 2 || nextToDraw(round) || lacksPlayersThird(round))
    throw unsettled("the result does not show the whole round");
  const whole: Settlement = { multiplier: 0, spots: stakes.length };
  for (const [spot, share] of stakes.toSorted(([, a], [, b]) => b - a)) {
    const chances = spot.chances();
    const {
      multiplier,
      expected = 0,
      trials,
    } = fromPrizes(spot.prizes, (n) => chances[n] as number, spot.outcomeOf(round));
    whole.multiplier += share * multiplier;
    whole.expected = (whole.expected ?? 0) + share * expected;
    whole.trials ??= trials;
  }
  return whole;
}

const lacksPlayersThird = ({ player, banker }: Coup) => nextToDraw({ player, banker: banker.slice(0, 2) }) === "player";

function baccaratPaysFault(rule: Rule | undefined): string | undefined {
  if (!rule) return undefined;
  const names = Object.keys(rule.spots);
  if (names.length === 0) return "game.pays.spots must name at least one spot";
  const lacksMargins = !rule.margins && names.some((name) => name.endsWith("Bonus"));
  return lacksMargins ? "game.pays.margins is missing, and a bonus spot needs it" : undefined;
}

const shape = tagged("baccarat", { deck: deckShape, deal: openingDeal, pays: baccaratPaysShape });

const MOST_CARDS = 6;

function compile(definition: v.InferOutput<typeof shape>, endless: boolean): Game<Coup> {
  const deck = new Deck(definition.deck, endless);

  function read(record: DealRecord): Coup {
    const parts = readParts(record.result, ["player", "banker"]);
    const player = readCards(parts.player, "the player", 3);
    const banker = readCards(parts.banker, "the banker", 3);
    deck.refuseRepeats([...player, ...banker], "the result");
    return { player, banker };
  }

  return {
    fields: [],
    read,
    pays: definition.pays && baccaratPays(definition.pays, deck, read),
    deal(source) {
      const cards = deck.deal(source, MOST_CARDS);
      const [player, banker] = openingHands(definition.deal, cards);
      const round = { player, banker };
      for (const card of cards.slice(4)) {
        const side = nextToDraw(round);
        if (side) round[side].push(card);
      }
      return round;
    },
    compare: (tally, dealt, seen) =>
      tally
        .hand("the player", dealt.player, seen.player)
        .hand("the banker", dealt.banker, seen.banker)
        .finish("card", dealt.player.length + dealt.banker.length, dealt, seen),

    family: "baccarat",
    chanceOfFit: ({ checked }) => deck.chanceOf(checked),
    look: { style: "cards" },
    draw: (view) => [handRow(view, "player", "player", total), handRow(view, "banker", "banker", total)],
    boxes: () => [cardBox(["player"], "Player's cards", 3), cardBox(["banker"], "Banker's cards", 3)],
    outcomes: () => deck.outcomes(MOST_CARDS, 4),
  };
}

export const baccarat: GameKind<typeof shape> = {
  shape,
  compile,
  fault: ({ deck, pays }, endless) => new Deck(deck, endless).fault(MOST_CARDS) ?? baccaratPaysFault(pays),
  allowsEndless: true,
};
