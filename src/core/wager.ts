// The fields that say what was staked and paid. They serve the check of the payout and the statement, and nothing else.
import { type Field, labelFor } from "./fields.js";
import type { Unverifiable } from "./problem.js";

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

/** What a currency is called where it is not said which sum it belongs to. */
export const ANY_CURRENCY = ["currency", "currency name", "currency code", "ccy", "coin", "asset"];
const currenciesOf = (...sums: string[]) =>
  sums.flatMap((sum) => ["currency", "currency code", "ccy", "coin", "asset", "unit"].map((word) => `${sum} ${word}`));
export const PAYOUT_CURRENCY = wagerField("payoutCurrency", { names: currenciesOf("payout", "paid", "win", "return") });

export const MONEY_FIELDS: readonly Field[] = [AMOUNT, PAYOUT, PAYOUT_MULTIPLIER];

export const isMoney = ({ name }: Field): boolean => name === AMOUNT.name || name === PAYOUT.name;

const label = (name: string, names: string[]) => wagerField(name, { role: "label", names });

export const CURRENCY = label("currency", [
  ...ANY_CURRENCY.slice(1),
  ...currenciesOf("bet", "stake", "wager", "amount"),
]);

/** What an operator says of a server seed. It may stand in a record, around it, or in a seeds file. */
export const SEED_LABELS: readonly Field[] = [
  label("committedAt", [
    "commit time",
    "commitment time",
    "hash committed at",
    "hash published at",
    "seed committed at",
  ]),
  label("revealedAt", ["reveal time", "seed revealed at", "server seed revealed at"]),
  label("nextServerSeedHash", [
    "next server seed hashed",
    "next hashed server seed",
    "next server hash",
    "next seed hash",
    "next hash",
    "next commitment",
  ]),
];

/** What a statement groups bets by. The first of a field's names that a record has is the one that counts. */
export const BET_LABELS: readonly Field[] = [
  label("player", ["player name", "username", "user", "player id", "user id", "account", "nickname"]),
  label("time", ["timestamp", "date time", "bet time", "created at", "played at", "created", "date"]),
  label("placedAt", ["bet placed at", "time placed"]),
  label("tableName", ["table"]),
  label("hashComputed", []),
  ...SEED_LABELS,
  CURRENCY,
  PAYOUT_CURRENCY,
];

/** What a reader knows of a wager besides its values. It stands apart from them, so that no file can write it. */
export interface WagerReading {
  /** Why the payout cannot be checked. */
  problem?: Unverifiable | undefined;
  /** The sums whose columns dealproof chose itself. A `loose` header often means something else. */
  guessed?: { field: string; header: string; loose: boolean }[];
  /** Where the stake was found, if that was in an object around the bet. */
  outerStake?: string;
  /** Columns that were not read, and whose headers speak of money. */
  others?: [header: string, value: unknown][];
}
