// What the pay rules of all games share. A game's own rule stands beside its module, and under `pays` in its definition.

import * as v from "valibot";
import type { Field } from "../../core/fields.js";
import { readMoney } from "../../core/money.js";
import { LARGE_PRIZES, type PayRule, type Settlement } from "../../core/payout.js";
import { fieldProblem, quote, Unverifiable } from "../../core/problem.js";
import { choiceField, type DealRecord, isAbsent, isObject, missing, plainName } from "../../core/record.js";
import { list } from "../../core/shapes.js";
import { AMOUNT, wagerField } from "../../core/wager.js";
import { readList } from "./claims.js";

// Stakes that are spread over the spots of a table, as in roulette and baccarat.

export const BETS = wagerField("bets", { type: "json", help: "The stake on each spot, like player=1, tie=0.5" });

const SMALLEST_UNIT = 1e-8;

/** Each spot that holds a stake, with its share of everything staked. */
export function readSpots<Spot>(record: DealRecord, byPlainName: ReadonlyMap<string, Spot>): [Spot, number][] {
  const stakes = pairsOf(record.bets).map(([name, value]): [Spot, number] => {
    const spot = byPlainName.get(plainName(name));
    if (spot === undefined) throw unsettled(`bets names ${quote(name)}, which is no spot of this game`);
    return [spot, readMoney({ bets: value }, BETS) ?? 0];
  });
  const total = stakes.reduce((sum, [, stake]) => sum + stake, 0);
  if (total === 0) throw unsettled("bets holds no stake");
  const amount = readMoney(record, AMOUNT) ?? total;
  if (Math.abs(amount - total) > SMALLEST_UNIT / 2 + total * 1e-12)
    throw unsettled(`the stakes in bets add up to ${Number(total.toPrecision(12))}, but amount is ${amount}`);
  return stakes.filter(([, stake]) => stake > 0).map(([spot, stake]) => [spot, stake / total]);
}

/** An object, or text such as `player=1, tie=0.5` or that object's JSON. */
function pairsOf(value: unknown): [string, unknown][] {
  if (isAbsent(value)) throw missing(BETS.name);
  if (isObject(value)) return Object.entries(value);
  const text = typeof value === "string" ? value.trim().replace(/^\{(.*)\}$/s, "$1") : "";
  return text.split(/[,;](?!\d)/).map((pair) => {
    const [name = "", stake, surplus] = pair.replaceAll('"', "").split(/[=:]/);
    if (stake !== undefined && surplus === undefined && !name.includes("{")) return [name, stake];
    throw unsettled(`bets is ${quote(value)}; it must give each spot its stake, like player=1`);
  });
}

export const PICKS = wagerField("picks", {
  type: "list",
  flag: "--picks",
  help: "What the player picked, in order",
  names: ["picked", "picked tiles", "tiles picked", "picked numbers", "numbers picked"],
});
export const TARGET = wagerField("target", {
  flag: "--target",
  names: ["target multiplier", "multiplier target", "cashout at", "auto cashout"],
});
const EDGE = wagerField("edge", { help: "The house's edge on this bet, like 0.001" });

export const amountShape = v.pipe(v.number("must be a number"), v.minValue(0, "must not be negative"));
const shareShape = v.pipe(amountShape, v.maxValue(1, "must be from 0 to 1"));

const terms = {
  confirmed: v.optional(v.boolean()),
  slack: v.optional(amountShape),
  slackShare: v.optional(shareShape),
  printedSlack: v.optional(amountShape),
  edge: v.optional(v.strictObject({ known: list(shareShape, 1, 10), most: shareShape })),
};

/** One kind of rule: its own entries, and the terms that any rule may have. */
export const ruleShape = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject({ ...entries, ...terms });

/** The shape of a game's `pays`, where it has only one kind of rule. */
export const paysShape = <Entries extends v.ObjectEntries>(entries: Entries) => v.optional(ruleShape(entries));

export type Terms = v.InferOutput<v.ObjectSchema<typeof terms, undefined>>;

export interface Pays extends PayRule {
  /** The player's choices that the rule reads. */
  choices: Field[];
}

export function payRule(terms: Terms, choices: Field[], settle: (record: DealRecord) => Settlement): Pays {
  const { confirmed = true, slack = 0, slackShare = 0, printedSlack, edge } = terms;
  return {
    confirmed,
    choices: edge ? [...choices, EDGE] : choices,
    hasChoices: (record) => choices.length === 0 || choices.some(({ name }) => record[name] !== undefined),
    settle(record) {
      const mayBeShort = edge && allowForEdge(record, edge);
      const settlement = settle(record);
      settlement.slack ??= slack + slackShare * settlement.multiplier;
      settlement.printedSlack ??= printedSlack;
      settlement.mayBeShort ??= mayBeShort;
      return settlement;
    },
  };
}

/** Some sites raise their edge with the stake. The rule holds only at the known ones. */
function allowForEdge(record: DealRecord, { known, most }: NonNullable<Terms["edge"]>): Settlement["mayBeShort"] {
  const edge = readMoney(record, EDGE);
  if (edge === undefined)
    return { share: most, because: "edge is missing, and a higher edge would explain the payout" };
  if (known.some((one) => Math.abs(edge - one) < 1e-12)) return undefined;
  throw fieldProblem(
    "unsupported-game",
    "edge",
    `is ${edge}, and the pay rule is known only for ${known.join(" and ")}`,
  );
}

/** A bet that pays `multiplier` with probability `chance`, and otherwise nothing. */
export const winOrLose = (won: boolean, chance: number, multiplier: number): Settlement => ({
  multiplier: won ? multiplier : 0,
  expected: chance * multiplier,
  trials: [{ chance, won }],
});

/** A bet that pays one of `prizes`. Its trial is whether it returns at least the stake. */
export function fromPrizes(prizes: readonly number[], chanceOf: (n: number) => number, drawn: number): Settlement {
  const keepsStake = (prize: number) => prize > 1 - 1e-9;
  let [expected, chance] = [0, 0];
  const large: number[] = [];
  prizes.forEach((prize, n) => {
    const share = chanceOf(n);
    expected += prize * share;
    if (keepsStake(prize)) chance += share;
    for (let size = 0; prize >= (LARGE_PRIZES[size] ?? Infinity); size++) large[size] = (large[size] ?? 0) + share;
  });
  const multiplier = prizes[drawn] as number;
  const trials = [{ chance: Math.min(chance, 1), won: keepsStake(multiplier) }];
  return { multiplier, expected, trials, largePrizes: large.length > 0 ? large : undefined };
}

export const unsettled = (why: string) => new Unverifiable("payout-unchecked", why);

/** A choice that is a number, such as a target. */
export function chosenNumber(record: DealRecord, field: Field): number {
  const number = readMoney(record, field);
  if (number === undefined) throw missing(field.name);
  return number;
}

/** A choice that is a list, such as the tiles picked. It is never empty. */
export function chosenList(record: DealRecord, { name }: Field): readonly unknown[] {
  const value = record[name];
  if (isAbsent(value)) throw missing(name);
  if (typeof value === "string" && value.includes("[") !== value.includes("]"))
    throw unsettled(`${name} is ${quote(value)}, which seems to be cut short`);
  const items = readList(value, name);
  if (items.length === 0) throw unsettled(`${name} is empty`);
  return items;
}

/** One of the words that a field lists as its `values`. With only one, the record need not name it. */
export function chosenWord(record: DealRecord, { name, values = [], usual }: Field): string {
  const implied = usual ?? (values.length === 1 ? values[0] : undefined);
  return String(isAbsent(record[name]) && implied !== undefined ? implied : choiceField(record, name, values));
}
