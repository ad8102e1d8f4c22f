// The fields that say what was staked and paid. They serve the check of the payout and the statement, and nothing else.
import { type Field, labelFor } from "./fields.js";
import { quote, Unverifiable } from "./reasons.js";
import { type DealRecord, isAbsent } from "./record.js";

/** A field that only the payout depends on, such as a target or the tiles picked. */
export const wagerField = (name: string, more: Partial<Field> = {}): Field => ({
  name,
  role: "wager",
  type: "value",
  label: labelFor(name),
  ...more,
});

export const AMOUNT = wagerField("amount", { label: "Stake", help: "Everything staked", flag: "--amount" });
export const PAYOUT = wagerField("payout", { help: "Everything returned, the stake included", flag: "--payout" });
export const PAYOUT_MULTIPLIER = wagerField("payoutMultiplier", { help: "The payout divided by the stake" });
export const MONEY_FIELDS: readonly Field[] = [AMOUNT, PAYOUT, PAYOUT_MULTIPLIER];

/** A sum of money or a multiplier as exact decimal text, or undefined if the record has none. */
export function moneyText(record: DealRecord, { name }: Field): string | undefined {
  const value = record[name];
  if (isAbsent(value)) return undefined;
  const text = typeof value === "object" ? "" : String(value).trim();
  if (/^\d{1,30}(\.\d{1,40})?(e[-+]?\d{1,2})?$/i.test(text)) return text;
  throw new Unverifiable("bad-field", `${name} is ${quote(value)}; it must be a number like 1.25`);
}

export function readMoney(record: DealRecord, field: Field): number | undefined {
  const text = moneyText(record, field);
  return text === undefined ? undefined : Number(text);
}
