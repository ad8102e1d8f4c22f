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

export const AMOUNT = wagerField("amount", {
  label: "Stake",
  help: "Everything staked",
  flag: "--amount",
  names: [
    "stake",
    "bet amount",
    "amount bet",
    "stake amount",
    "wager",
    "wager amount",
    "wagered",
    "staked",
    "bet size",
  ],
  looseNames: ["bet"],
});
export const PAYOUT = wagerField("payout", {
  help: "Everything returned, the stake included",
  flag: "--payout",
  names: ["payout amount", "total payout", "paid", "paid out", "amount paid", "returned"],
  looseNames: ["win", "won", "win amount", "amount won", "winnings", "winning amount", "return"],
});
// A column called `multiplier` is never read. It may as well hold the result, the target or what a win would have paid.
export const PAYOUT_MULTIPLIER = wagerField("payoutMultiplier", { help: "The payout divided by the stake" });
export const MONEY_FIELDS: readonly Field[] = [AMOUNT, PAYOUT, PAYOUT_MULTIPLIER];

const label = (name: string, names: string[]) => wagerField(name, { role: "label", names });

/** What a statement groups bets by. The first of a field's names that a record has is the one that counts. */
export const BET_LABELS: readonly Field[] = [
  label("player", ["player name", "username", "user", "player id", "user id", "account", "nickname"]),
  label("time", ["timestamp", "date time", "bet time", "placed at", "created at", "played at", "created", "date"]),
  label("currency", ["currency name", "currency code", "coin", "asset"]),
];

/** What a reader adds to a record when it is unsure of the wager. */
export type WagerDoubts = {
  /** Why the payout cannot be checked. */
  wagerFault?: string;
  /** The header of each field that was read under a loose name. */
  looseHeaders?: Record<string, string>;
};

const PLAIN = /^\d{1,30}(\.\d{1,40})?(e[-+]?\d{1,2})?$/i;
const UNIT = /^(?:[A-Z]{0,2}[$€£¥₹₿]|[a-z]{3,5}\s)|(?:[$€£¥₹₿]|[a-z]{3,5})$/i;

/** The currency that is written beside a sum, as in `$1.50` or `0.1 BTC`. */
export const unitOf = (value: unknown): string | undefined =>
  typeof value === "string" ? UNIT.exec(value.trim())?.[0].trim().toLowerCase() : undefined;

/** A sum of money or a multiplier as exact decimal text, or undefined if the record has none. */
export function moneyText(record: DealRecord, { name }: Field): string | undefined {
  const value = record[name];
  if (isAbsent(value)) return undefined;
  const text = typeof value === "object" ? quote(value) : String(value).trim();
  if (PLAIN.test(text)) return text;
  if (text === "") return undefined;

  const isSum = name === AMOUNT.name || name === PAYOUT.name;
  const bare = text.replace(isSum ? UNIT : /^[x×]|[x×]$/i, "").trim();
  const refusal = (why: string) => new Unverifiable("bad-field", `${name} is ${quote(value)}; ${why}`);
  if (/^[1-9]\d{0,2},\d{3}$/.test(bare)) throw refusal("its comma may mark decimals or thousands, so write a point");
  const number = withPoint(bare);
  if (PLAIN.test(number)) return number;
  if (/^[-−–—]+$/.test(bare)) throw refusal("if the dash means nothing at all, write 0");
  if (/^[-−]/.test(bare)) throw refusal("it cannot be negative, so this may be the profit");
  throw refusal(/\d\s?[x×]$/i.test(bare) ? "this is a multiplier, not a sum" : "it must be a number like 1.25");
}

/** The same number with a decimal point, and with no separators between its thousands. */
function withPoint(text: string): string {
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)) return text.replaceAll(",", "");
  const grouped = /^[1-9]\d{0,2}((\.\d{3})+,\d+|([\s'’]\d{3})+([.,]\d+)?)$/.test(text);
  const digits = grouped ? text.replace(text.includes(",") ? /[.\s'’]/g : /[\s'’]/g, "") : text;
  return digits.replace(",", ".").replace(/^\./, "0.");
}

export function readMoney(record: DealRecord, field: Field): number | undefined {
  const text = moneyText(record, field);
  return text === undefined ? undefined : Number(text);
}
