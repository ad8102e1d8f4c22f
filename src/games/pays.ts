// What the pay rules of all games share. A game's own rule stands in its module, under `pays` in its definition.
import * as v from "valibot";
import type { Field } from "../core/fields.js";
import type { PayRule, Settlement } from "../core/payout.js";
import { Unverifiable } from "../core/reasons.js";
import type { DealRecord } from "../core/record.js";
import { wagerField } from "../core/wager.js";

export const PICKS = wagerField("picks", { type: "list", flag: "--picks", help: "What the player picked, in order" });
export const TARGET = wagerField("target", { flag: "--target" });

export const amountShape = v.pipe(v.number("must be a number"), v.minValue(0, "must not be negative"));

const terms = {
  confirmed: v.optional(v.boolean()),
  slack: v.optional(amountShape),
  printedSlack: v.optional(amountShape),
};

/** The shape of a game's `pays`: its own entries, and the terms that any rule may have. */
export const paysShape = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.optional(v.strictObject({ ...entries, ...terms }));

type Terms = v.InferOutput<v.ObjectSchema<typeof terms, undefined>>;

export interface Pays extends PayRule {
  /** The player's choices that the rule reads. */
  choices: Field[];
}

export function payRule(terms: Terms, choices: Field[], settle: (record: DealRecord) => Settlement): Pays {
  const { confirmed = true, slack, printedSlack } = terms;
  return { confirmed, choices, settle: (record) => ({ slack, printedSlack, ...settle(record) }) };
}

/** A bet that pays `multiplier` with probability `chance`, and otherwise nothing. */
export const winOrLose = (won: boolean, chance: number, multiplier: number): Settlement => ({
  multiplier: won ? multiplier : 0,
  expected: chance * multiplier,
  trials: [{ chance, won }],
});

export const unsettled = (why: string) => new Unverifiable("payout-unchecked", why);
