// Sums of money as files write them, and the units that stand beside them.

import Big from "big.js";
import type { Field } from "./fields.js";
import { fieldProblem, quote } from "./problem.js";
import { type DealRecord, isAbsent } from "./record.js";
import { isMoney } from "./wager.js";

/** A sum or a multiplier. `text` is exact, and `decimals` counts those that it was written with. */
export interface Sum {
  text: string;
  value: number;
  decimals: number;
  /** The currency that stands beside it, in lower case. */
  unit?: string | undefined;
}

/** Exact decimals. This constructor is our own, so the settings of a program that also uses big.js do not reach it. @internal */
export const Decimal = Big();

const PLAIN = /^\d{1,30}(?:\.(\d{1,40}))?(?:e([-+]?\d{1,2}))?$/i;
const WITH_UNIT = /^([A-Z]{0,2}\p{Sc}|\p{L}{1,5}\.?(?=\s)|)\s*(.*?)\s*([A-Z]{0,2}\p{Sc}|\p{L}{1,5}\.?|)$/u;
const TIMES = /^[x×]$/i;
/** In much of the world `1.234` is a thousand and more, and in the rest `1,234` is. */
export const MAYBE_THOUSANDS = /(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?![\d.,]|e[-+]?\d)/i;

/** Digits with a decimal point, from a number that has one reading. Any other text is returned as it is. */
function withPoint(text: string): string {
  if (/^[1-9]\d{0,2},\d{3}$/.test(text) || /^\d+\.\d+$/.test(text)) return text;
  const grouped = /^([1-9]\d{0,2}([.,\s'’])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?$/.exec(text);
  if (grouped) return (grouped[1] as string).replace(/\D/g, "") + (grouped[3] ? `.${grouped[3]}` : "");
  return text.replace(/^(\d*)[.,](?=\d+(e[-+]?\d+)?$)/i, (_, whole) => `${whole || 0}.`);
}

function plainSum(text: string, unit?: string): Sum | undefined {
  const found = PLAIN.exec(text);
  if (!found) return undefined;
  return { text, value: Number(text), decimals: (found[1]?.length ?? 0) - Number(found[2] ?? 0), unit };
}

/** A field's sum, or undefined if the record has none. Only a stake or a payout may have a currency beside it. */
export function readSum(record: DealRecord, field: Field): Sum | undefined {
  const { name } = field;
  const value = record[name];
  if (isAbsent(value)) return undefined;
  const text = typeof value === "object" ? quote(value) : String(value).trim();
  const sum = plainSum(text);
  if (sum || text === "") return sum;
  const refusal = (why: string) => fieldProblem("bad-field", name, `is ${quote(value)}; ${why}`);
  const [, before = "", digits = text, after = ""] = (text.length < 100 && WITH_UNIT.exec(text)) || [];
  const unit = (before || after).toLowerCase();
  const mayHaveUnit = isMoney(field);
  if (mayHaveUnit && TIMES.test(unit)) throw refusal("this is a multiplier, not a sum");
  const number = mayHaveUnit ? digits : text.replace(/^[x×]|[x×]$/i, "").trim();
  const read = plainSum(
    withPoint(number.replace(/^\+/, "")),
    (mayHaveUnit && (after.toLowerCase() || unit)) || undefined,
  );
  // `1.5k` is a number that was shortened.
  if (read && !/^[kmb]$/.test(read.unit ?? "")) return read;
  if (MAYBE_THOUSANDS.exec(number)?.[1] === ",")
    throw refusal("its comma may mark decimals or thousands, so write a point");
  if (/^[-−–—]+$/.test(number)) throw refusal("if the dash means nothing at all, write 0");
  if (/^[-−]/.test(number)) throw refusal("it cannot be negative, so this may be the profit");
  throw refusal("it must be a number like 1.25");
}

export const readMoney = (record: DealRecord, field: Field): number | undefined => readSum(record, field)?.value;

const SIGNS = new Map<string, string | undefined>([
  ["btc", "₿"],
  ["usdt", "$₮"],
  ["usdc", "$"],
]);

const formatOf = (code: string) =>
  /^[a-z]{3}$/.test(code)
    ? new Intl.NumberFormat("en", { style: "currency", currency: code, currencyDisplay: "narrowSymbol" })
    : undefined;

function signsOf(code: string): string | undefined {
  if (!SIGNS.has(code) && code.length === 3) {
    const parts = formatOf(code)?.formatToParts(1);
    SIGNS.set(code, parts?.find(({ type }) => type === "currency")?.value.toLowerCase());
  }
  return SIGNS.get(code);
}

const SIGN_OR_COIN = /^(\p{Sc}|btc|eth|ltc|bch|bnb|sol|trx|xrp|doge|usd[tc])$/u;

/** Whether a word in lower case is the sign or the code of a currency. */
export const isCurrency = (word: string): boolean =>
  SIGN_OR_COIN.test(word) || Intl.supportedValuesOf("currency").includes(word.toUpperCase());

/** Whether a currency has no smaller unit, like the yen or the satoshi. */
export const isIndivisible = (code = ""): boolean =>
  /^(sat(s|oshis?)?|[¥円₩₫])$/.test(code) || formatOf(code)?.resolvedOptions().maximumFractionDigits === 0;

const isSignOf = (sign: string, code: string) => {
  const bare = sign.replace(/^[a-z]+(?=\p{Sc})|\.$/u, "");
  return (bare.length < 3 || bare !== sign) && signsOf(code)?.includes(bare) === true;
};

/** Whether two names may mean one currency, as `$` and `usd` do. A name that is not given may mean any. */
export const isSameCurrency = (one: string | undefined, other: string | undefined): boolean =>
  !one || !other || one === other || isSignOf(one, other) || isSignOf(other, one);

export const currencyIn = (value: unknown): string | undefined =>
  isAbsent(value) || typeof value === "object"
    ? undefined
    : String(value).trim().toLowerCase().slice(0, 200) || undefined;

/** The currency that a sum is in: its own unit, unless that is only the sign of the record's. */
export function currencyOf(sum: Sum | undefined, stated: unknown): string | undefined {
  const currency = currencyIn(stated);
  return isSameCurrency(sum?.unit, currency) ? (currency ?? sum?.unit) : sum?.unit;
}
