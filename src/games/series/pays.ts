// The pay rules of a series. Each settles a bet from the items shown and the player's choices.
import * as v from "valibot";
import type { Field } from "../../core/fields.js";
import type { Settlement, Trial } from "../../core/payout.js";
import { choiceField, type DealRecord, isAbsent, wholeField } from "../../core/record.js";
import { list, MAX_ITEMS, word } from "../../core/shapes.js";
import { range } from "../../core/sources/shuffle.js";
import { wagerField } from "../../core/wager.js";
import { readNumberSet, readWord } from "../shared/claims.js";
import { product } from "../shared/outcomes.js";
import {
  amountShape,
  chosenList,
  chosenNumber,
  type Pays,
  PICKS,
  payRule,
  ruleShape,
  TARGET,
  unsettled,
  winOrLose,
} from "../shared/pays.js";
import { drawAt, type Item, type ItemDraw, meanOf, shareOf } from "./items.js";
import { readWords } from "./results.js";

const rule = <const Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  ruleShape({ kind: v.literal(kind), ...entries });
const factors = list(amountShape, 2, MAX_ITEMS);

export const seriesPaysShape = v.variant("kind", [
  rule("product", {}),
  rule("sum", { prizes: list(v.strictTuple([amountShape, v.nullable(amountShape)]), 1, MAX_ITEMS) }),
  rule("picks", {}),
  rule("steps", { returns: amountShape }),
  rule("guesses", { returns: amountShape, beats: v.optional(v.record(word, word)) }),
  rule("calls", { returns: amountShape }),
  rule("factors", { difficulties: v.record(word, v.strictObject({ first: factors, later: factors })) }),
  rule("target", { returns: amountShape }),
]);
export type SeriesPays = v.InferOutput<typeof seriesPaysShape>;
type Of<Kind> = Extract<SeriesPays, { kind: Kind }>;

/** One bet. `draws` give the items before they are divided among `picks`, and `shownAs` divides one. */
export interface SeriesBet {
  record: DealRecord;
  seen: Item[];
  count: number;
  decimals: number;
  draws: ItemDraw[];
  picks: number;
  shownAs(item: Item): Item;
}

const MOST_CALLS = 50;
const STEPS = wagerField("steps", { help: "How many steps the player took" });
const GUESSES = wagerField("guesses", { type: "list", help: "What the player chose in each round" });
const COINS = wagerField("coins", { help: "Only if the stake was spread over several coins" });
const PICK = wagerField("pick", { help: "Which one the player picked, counted from 1" });

export function seriesPays(terms: SeriesPays, readBet: (record: DealRecord) => SeriesBet): Pays {
  const by = (choices: Field[], settle: (bet: SeriesBet) => Settlement) =>
    payRule(terms, choices, (record) => settle(readBet(record)));
  switch (terms.kind) {
    case "product":
      return by([], payProduct);
    case "sum":
      return by([], (bet) => paySum(bet, terms));
    case "picks":
      return by([PICKS], payPicks);
    case "steps":
      return by([STEPS], (bet) => paySteps(bet, terms));
    case "guesses":
      return by([GUESSES], (bet) => payGuesses(bet, terms));
    case "calls":
      return by([GUESSES, TARGET, COINS], (bet) => payCalls(bet, terms));
    case "factors": {
      const difficulty = wagerField("difficulty", { values: Object.keys(terms.difficulties) });
      return by([difficulty, STEPS], (bet) => payFactors(bet, terms));
    }
    case "target":
      return by([PICK, TARGET], (bet) => payTarget(bet, terms));
  }
}

const sum = (numbers: number[]) => numbers.reduce((all, one) => all + one, 0);

function itemAt({ seen }: SeriesBet, place: number): Item {
  const item = seen[place];
  if (item === undefined) throw unsettled(`the result stops before item ${place + 1}, which the bet depends on`);
  return item;
}

/** The trial of one item: it is won if it passes `test`. */
const trial = (draw: ItemDraw, item: Item, test: (item: Item) => boolean): Trial => ({
  chance: shareOf(draw, test),
  won: test(item),
});
const returnsStake = (item: Item) => Number(item) >= 1;

/** The items are multipliers, and the bet pays them all multiplied. */
function payProduct(bet: SeriesBet): Settlement {
  const { count, draws } = bet;
  return {
    multiplier: product(count, (n) => Number(itemAt(bet, n))),
    expected: product(count, (n) => meanOf(drawAt(draws, n), Number)),
    trials: range(count).map((n) => trial(drawAt(draws, n), itemAt(bet, n), returnsStake)),
  };
}

/** Each item has a prize, and the bet pays them all. A bet with an item of unknown prize is left out of every figure. */
function paySum(bet: SeriesBet, { prizes }: Of<"sum">): Settlement {
  const prizeOf = (item: Item) => prizes.find(([upTo]) => Number(item) <= upTo)?.[1] ?? undefined;
  const items = range(bet.count).map((n) => itemAt(bet, n));
  const unknown = items.find((item) => prizeOf(item) === undefined);
  if (unknown !== undefined) throw unsettled(`the prize of ${unknown} is not known for certain`);
  const draw = drawAt(bet.draws, 0);
  const known = shareOf(draw, (item) => prizeOf(item) !== undefined);
  const paysItsPart = (item: Item) => (prizeOf(item) ?? 0) * bet.count >= 1;
  const chance = shareOf(draw, paysItsPart) / known;
  return {
    multiplier: sum(items.map((item) => prizeOf(item) ?? 0)),
    expected: (bet.count * meanOf(draw, (item) => prizeOf(item) ?? 0)) / known,
    trials: items.map((item) => ({ chance, won: paysItsPart(item) })),
  };
}

/** The stake is spread over the places picked. They pay the table's own prizes, and not the rounded ones shown. */
function payPicks(bet: SeriesBet): Settlement {
  const { record, count, draws } = bet;
  const picks = readNumberSet(chosenList(record, PICKS), PICKS.name, 0, count - 1, bet.picks);
  if (picks.length < bet.picks) throw unsettled(`picks lists only ${picks.length} of the ${bet.picks} places picked`);
  const picked = picks.map((place) => {
    const [draw, shown] = [drawAt(draws, place), itemAt(bet, place)];
    const [prize, ...others] = new Set(draw.chances.flatMap(([item]) => (bet.shownAs(item) === shown ? [item] : [])));
    if (prize === undefined || others.length > 0) throw unsettled(`${shown} does not tell which prize was drawn`);
    return { draw, prize };
  });
  return {
    multiplier: sum(picked.map(({ prize }) => Number(prize))) / bet.picks,
    expected: sum(picked.map(({ draw }) => meanOf(draw, Number))) / bet.picks,
    trials: picked.map(({ draw, prize }) => trial(draw, prize, returnsStake)),
  };
}

/** The result is the number of safe steps. Each step raises the stake by the odds against it. */
function paySteps(bet: SeriesBet, { returns }: Of<"steps">): Settlement {
  const draw = drawAt(bet.draws, 0);
  const reaches = (steps: number) => shareOf(draw, (item) => Number(item) >= steps);
  const steps = wholeField(bet.record, STEPS.name, 1, Number(draw.chances.at(-1)?.[0]));
  const safe = Number(itemAt(bet, 0));
  return {
    multiplier: steps <= safe ? returns / reaches(steps) : 0,
    expected: returns,
    trials: range(Math.min(steps, safe + 1)).map((n) => ({ chance: reaches(n + 1) / reaches(n), won: n < safe })),
  };
}

/** A guess wins by naming the item. With `beats`, it wins against the item that it beats, and draws with its own. */
function payGuesses(bet: SeriesBet, { returns, beats }: Of<"guesses">): Settlement {
  const guesses = chosenList(bet.record, GUESSES);
  if (guesses.length > bet.count) throw unsettled(`guesses lists ${guesses.length} rounds, and a bet has ${bet.count}`);
  const trials: Trial[] = [];
  for (const [n, claim] of guesses.entries()) {
    const [draw, item] = [drawAt(bet.draws, n), itemAt(bet, n)];
    const names = draw.chances.map(([one]) => String(one));
    const guess = readWord(claim, names, GUESSES.name);
    if (beats && item === guess) continue;
    const { chance, won } = trial(draw, item, (one) => one === (beats ? beats[guess] : guess));
    trials.push({ chance: beats ? chance / shareOf(draw, (one) => one !== guess) : chance, won });
    if (!won) return { multiplier: 0, expected: returns, trials };
  }
  if (trials.length === 0) throw unsettled("guesses lists no round that was won or lost");
  return { multiplier: trials.reduce((all, { chance }) => all / chance, returns), expected: returns, trials };
}

/**
 * All flips are called beforehand, and `target` of the calls must be right, or else all of them. With several `coins`,
 * each makes those flips in turn for its share of the stake.
 */
function payCalls(bet: SeriesBet, { returns }: Of<"calls">): Settlement {
  const { record, seen, draws } = bet;
  const sides = drawAt(draws, 0).chances.map(([side]) => String(side));
  const calls = readWords(chosenList(record, GUESSES), sides, GUESSES.name, MOST_CALLS);
  const chosen = ({ name }: Field, most: number, usual: number) =>
    isAbsent(record[name]) ? usual : wholeField(record, name, 1, most);
  const [target, coins] = [chosen(TARGET, calls.length, calls.length), chosen(COINS, MAX_ITEMS, 1)];
  if (seen.length !== coins * calls.length)
    throw unsettled(`the result has ${seen.length} flips, where guesses and coins call for ${coins * calls.length}`);
  const ways = (right: number) => product(right, (n) => (calls.length - n) / (n + 1));
  const chance = sum(range(calls.length - target + 1).map((more) => ways(target + more))) / 2 ** calls.length;
  const trials = range(coins).map((coin) => ({
    chance,
    won: calls.filter((call, n) => call === seen[coin * calls.length + n]).length >= target,
  }));
  return {
    multiplier: (returns / chance) * (trials.filter(({ won }) => won).length / coins),
    expected: returns,
    trials,
  };
}

/** Each step multiplies the stake by its item's factor. The lists of factors start at the lowest item. */
function payFactors(bet: SeriesBet, { difficulties }: Of<"factors">): Settlement {
  const level = difficulties[choiceField(bet.record, "difficulty", Object.keys(difficulties))];
  const steps = wholeField(bet.record, STEPS.name, 1, bet.count);
  const draw = drawAt(bet.draws, 0);
  const lowest = Number(draw.chances[0]?.[0]);
  const factorAt = (n: number) => (item: Item) => level?.[n === 0 ? "first" : "later"][Number(item) - lowest] ?? 0;
  const trials: Trial[] = [];
  let multiplier = 1;
  for (let n = 0; n < steps && multiplier > 0; n++) {
    multiplier *= factorAt(n)(itemAt(bet, n));
    trials.push(trial(draw, itemAt(bet, n), (item) => factorAt(n)(item) > 0));
  }
  return { multiplier, expected: product(steps, (n) => meanOf(draw, factorAt(n))), trials };
}

/** The bet pays its target if the multiplier picked reaches it. */
function payTarget(bet: SeriesBet, { returns }: Of<"target">): Settlement {
  const place = wholeField(bet.record, PICK.name, 1, bet.count) - 1;
  const [target, { highest = 0 }] = [chosenNumber(bet.record, TARGET), drawAt(bet.draws, place)];
  if (target <= 1 || target > highest)
    throw unsettled(`target is ${target}; it must be above 1 and at most ${highest}`);
  const [reached, scale] = [Number(itemAt(bet, place)), 10 ** bet.decimals];
  if (target > reached && target < Math.round(reached * scale + 1) / scale) {
    throw unsettled("the target has more decimals than the result, and it is not known how the operator rounds it");
  }
  return winOrLose(reached >= target, returns / target, target);
}
