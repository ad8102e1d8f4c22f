import * as v from "valibot";
import type { Field } from "../../core/fields.js";
import { attempt, quote, quoteWhole, Unverifiable } from "../../core/problem.js";
import type { DealRecord } from "../../core/record.js";
import { isAbsent, plainName } from "../../core/record.js";
import { cardBox, Deck, openingHands, readCards } from "../shared/cards.js";
import { badResult, readList, readParts } from "../shared/claims.js";
import type { Game, GameKind } from "../shared/game.js";
import { handRow, inOrder } from "../shared/picture.js";
import { blackjackPays, blackjackPaysShape } from "./pays.js";
import {
  type Action,
  type BlackjackRound,
  blackjackTotal,
  type Decider,
  type HouseRules,
  playDealer,
  playRound,
  rulesShape,
  shoe,
} from "./rules.js";

// The player's actions in a round of blackjack, as a record lists them.

const ACTIONS: Action[] = ["hit", "stand", "double", "split"];
/** Answers to an offer of insurance, and the marks that Stake puts on a hand. None of them takes a card. */
const NO_CARD = ["insurance", "noinsurance", "ins", "noins", "deal", "bust", "full", "blackjack"];

export function readActions(given: unknown): Action[] {
  const names = readList(given, "actions")
    .flat()
    .map((action) => plainName(quoteWhole(action)));
  const actions = names.filter((name) => !NO_CARD.includes(name)) as Action[];
  if (actions.every((action) => ACTIONS.includes(action))) return actions;
  throw new Unverifiable("bad-field", `actions is ${quote(given)}; each must be one of ${ACTIONS.join(", ")}`);
}

/** Whether the actions take just the cards that the hands show. After a split, either hand may be played first. */
export function actionsFit(actions: Action[], hands: string[][]): boolean {
  const split = hands.length > 1;
  if (actions.includes("split") !== split) return false;
  // A list for each hand may name the split in each.
  const moves = actions.filter((action) => action !== "split");
  const first = hands[0] as string[];
  if (!split) return plays(moves, first);
  const second = hands[1] as string[];
  if (actions[0] !== "split" || actions.length > moves.length + 2) return false;
  return [0, ...moves.map((_, n) => n + 1)].some((cut) => {
    const [early, late] = [moves.slice(0, cut), moves.slice(cut)];
    const inOrder = (one: string[], other: string[]) => plays(early, one) && isOver(early, one) && plays(late, other);
    return inOrder(first, second) || inOrder(second, first);
  });
}

/** Hits, and then perhaps a stand or a double. A last stand is often left out. */
function plays(moves: Action[], hand: string[]): boolean {
  const taken = moves.filter((move) => move !== "stand").length;
  return taken === hand.length - 2 && moves.slice(0, -1).every((move) => move === "hit");
}

/** A hand ends without a stand at 21 or more, and so does a split ace. */
function isOver(moves: Action[], hand: string[]): boolean {
  const last = moves.at(-1);
  return last === "stand" || last === "double" || blackjackTotal(hand) >= 21 || (!last && hand[0]?.[0] === "A");
}

// No hand can go on after 21 aces and one card more.
const LONGEST_HAND = 22;
const ENOUGH_CARDS = 3 * LONGEST_HAND;
const FEWEST_CARDS = 20;

const ACTIONS_FIELD: Field = {
  name: "actions",
  role: "choice",
  type: "list",
  label: "Actions",
  help: "Optional, like hit, stand",
};

const shape = v.strictObject({ ...rulesShape.entries, pays: blackjackPaysShape });

function compile(rules: v.InferOutput<typeof shape>, endless: boolean): Game<BlackjackRound> {
  const deck = new Deck(rules.deck, endless);

  function read(record: DealRecord): BlackjackRound {
    const seen = readRound(record.result);
    deck.refuseRepeats([...seen.player.flat(), ...seen.dealer], "the result");
    return seen;
  }

  return {
    fields: [ACTIONS_FIELD],
    read,
    pays: rules.pays && blackjackPays(rules.pays, read),
    deal(source, { actions }, seen) {
      const cards = deck.deal(source, ENOUGH_CARDS);
      if (seen) return (rules.play === "as-shown" ? asShown : byRules)(rules, cards, seen, actions);
      if (isAbsent(actions)) return playRound(rules, cards, { splits: () => false, act: () => "stand" });
      return followActions(rules, cards, actions);
    },
    compare(tally, { unfollowed, ...dealt }, seen) {
      if (unfollowed) tally.lack(unfollowed);
      seen.player.forEach((hand, n) => {
        tally.hand(seen.player.length > 1 ? `hand ${n + 1}` : "the player", dealt.player[n] ?? [], hand);
      });
      if (seen.player.length < dealt.player.length) tally.lack("the result lacks one of the player's hands");
      tally.hand("the dealer", dealt.dealer, seen.dealer);
      return tally.finish("card", dealt.player.flat().length + dealt.dealer.length, dealt, seen);
    },

    family: "blackjack",
    // After a split, each further card may have gone to either hand.
    chanceOfFit: ({ checked, observed }) =>
      deck.chanceOf(checked) * ((observed as BlackjackRound).player.length > 1 ? 2 ** (checked - 3) : 1),
    mistakes(record) {
      const { player, dealer } = readRound(record.result);
      const result = { player: player.toReversed(), dealer };
      const cause = "with the two hands of the split in the other order";
      return player.length > 1 ? [{ code: "hand-order", cause, likelihood: "likely", record: { result } }] : [];
    },
    look: { style: "cards" },
    draw(view) {
      const { result, other, isRebuilt } = view;
      const hands = result.player.map((cards, n) => ({
        label: result.player.length > 1 ? `hand ${n + 1}` : "player",
        cells: inOrder(cards, other && (other.player[n] ?? []), isRebuilt),
        note: `= ${blackjackTotal(cards)}`,
      }));
      return [...hands, handRow(view, "dealer", "dealer", blackjackTotal)];
    },
    boxes: () => [
      cardBox(["player", 0], "Player's cards", LONGEST_HAND),
      cardBox(["player", 1], "Second hand", LONGEST_HAND, "Only after a split"),
      cardBox(["dealer"], "Dealer's cards", LONGEST_HAND),
    ],
    outcomes: () => deck.outcomes(ENOUGH_CARDS, 4),
  };
}

export const blackjack: GameKind<typeof shape> = {
  shape,
  compile,
  fault: ({ deck }, endless) => new Deck(deck, endless).fault(FEWEST_CARDS),
  allowsEndless: true,
};

function readRound(result: unknown): BlackjackRound {
  const parts = readParts(result, ["player", "dealer"]);
  const nested = Array.isArray(parts.player) && parts.player.some(Array.isArray);
  const hands = nested ? readList(parts.player, "player") : [parts.player];
  if (hands.length > 2) throw new Unverifiable("unsupported-game", "a round with more than one split is not covered");
  const player = hands.map((hand) => readCards(hand, "the player's hand", LONGEST_HAND));
  if (player.some((hand) => hand.length < 2)) throw badResult("each of the player's hands needs at least two cards");
  return { player, dealer: readCards(parts.dealer, "the dealer's hand", LONGEST_HAND) };
}

/** Plays the actions. If they are absent or make no whole round, the length of each hand tells what was chosen. */
function byRules(rules: HouseRules, cards: string[], seen: BlackjackRound, actions: unknown): BlackjackRound {
  const followed = isAbsent(actions) ? undefined : attempt(() => followActions(rules, cards, actions));
  if (followed && !(followed instanceof Unverifiable)) return followed;
  const act = (hand: readonly string[], n: number) =>
    hand.length < (seen.player[n] as string[]).length ? "hit" : "stand";
  return { ...playRound(rules, cards, { splits: () => seen.player.length > 1, act }), unfollowed: followed?.message };
}

function followActions(rules: HouseRules, cards: string[], given: unknown): BlackjackRound {
  const unplayable = () =>
    new Unverifiable("bad-field", `actions ${quote(given)} are not a whole round with these cards`);
  const actions = readActions(given);
  const player: Decider = {
    splits: () => actions[0] === "split" && Boolean(actions.shift()),
    act() {
      const action = actions.shift();
      if (action === undefined || action === "split") throw unplayable();
      return action;
    },
  };
  const round = playRound(rules, cards, player);
  if (actions.length > 0) throw unplayable();
  return round;
}

/** The player takes as many cards as the result shows, whatever the rules allow. Actions must take just those cards. */
function asShown(rules: HouseRules, cards: string[], seen: BlackjackRound, actions: unknown): BlackjackRound {
  const [opening, dealer] = openingHands(rules.deal, cards);
  const draw = shoe(cards, 4);
  const further = seen.player.flat().slice(2).map(draw);
  const player = seen.player.length === 1 ? [[...opening, ...further]] : divide(opening, further, seen.player);
  return { player, dealer: playDealer(rules, player, dealer, draw), unfollowed: misfit(actions, seen) };
}

function misfit(actions: unknown, { player }: BlackjackRound): string | undefined {
  const fit = isAbsent(actions) || attempt(() => actionsFit(readActions(actions), player));
  if (fit instanceof Unverifiable) return fit.message;
  return fit ? undefined : `actions ${quote(actions)} do not take the cards that the player's hand shows`;
}

/** After a split, any division of the further cards will do in which each hand keeps their order. */
function divide(opening: string[], further: string[], hands: string[][]): string[][] {
  const [[leftFirst, ...left], [, ...right]] = hands as [string[], string[]];
  const firsts = leftFirst === opening[1] ? opening.toReversed() : opening;
  // For each way to share out the cards so far: how many of them the left hand has.
  let ways = [0];
  further.forEach((card, n) => {
    const next = ways.flatMap((i) => [...(left[i] === card ? [i + 1] : []), ...(right[n - i] === card ? [i] : [])]);
    ways = [...new Set(next)];
  });
  const shares = ways.length > 0 ? [left, right] : [further.slice(0, left.length), further.slice(left.length)];
  return shares.map((share, n) => [firsts[n] as string, ...share]);
}
