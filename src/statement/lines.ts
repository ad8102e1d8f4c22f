// The lines of a statement, and their exact sums.
import Big from "big.js";
import type { Luck } from "./luck.js";
import type { Grouping, Labels } from "./part.js";

export interface Line extends Labels {
  bets: number;
  /** Exact decimals. */
  staked: string;
  returned: string;
  /** What the same bets return on average. It is absent if the odds of none of them are known. */
  expected?: string | undefined;
  /** How many bets are in no sum, because they lack a stake or a payout or are unfinished. */
  withoutMoney?: number | undefined;
  /** How many bets have no known odds, and count in `expected` at what they returned. */
  withoutOdds?: number | undefined;
  luck?: Luck | undefined;
}

export class Sums {
  bets = 0;
  summed = 0;
  private withOdds = 0;
  private staked = new Big(0);
  private returned = new Big(0);
  private expected = 0;

  /** `expected` is NaN if the bet's odds are unknown. */
  add(stake: string, paid: string, expected: number): void {
    this.summed++;
    this.staked = this.staked.plus(stake);
    if (paid !== "0") this.returned = this.returned.plus(paid);
    if (expected >= 0) this.withOdds++;
    this.expected += expected >= 0 ? expected : Number(paid);
  }

  merge(other: Sums): void {
    for (const name of ["bets", "summed", "withOdds", "expected"] as const) this[name] += other[name];
    for (const name of ["staked", "returned"] as const) this[name] = this[name].plus(other[name]);
  }

  toLine(labels: Labels): Line {
    const { bets, summed, withOdds } = this;
    return {
      ...labels,
      bets,
      staked: this.staked.toFixed(),
      returned: this.returned.toFixed(),
      // Odds are doubles, so the later digits of their sum would be noise.
      expected: withOdds > 0 ? new Big(this.expected).prec(10).toFixed() : undefined,
      withoutMoney: bets - summed || undefined,
      withoutOdds: (withOdds > 0 && summed - withOdds) || undefined,
    };
  }
}

/** The labels that lines have, in the order of the user's grouping. */
export const labelNames = (by: readonly Grouping[]): (keyof Labels)[] => [
  ...by.flatMap((name) => (name === "seed" ? ([name, "clientSeed"] as const) : [name])),
  "currency",
];

export interface Groups {
  /** The labels of each group, sorted, with a missing label last. */
  labels: Labels[];
  /** The group of each of the labels that were given. */
  of: number[];
}

export function group(all: readonly Labels[], names: readonly (keyof Labels)[]): Groups {
  const keys = all.map((labels) => names.map((name) => labels[name] ?? "\uffff").join("\0"));
  const places = new Map([...new Set(keys)].sort().map((key, place) => [key, place]));
  const of = keys.map((key) => places.get(key) as number);
  const labels = new Array<Labels>(places.size).fill({});
  all.forEach((one, n) => {
    labels[of[n] as number] = Object.fromEntries(names.flatMap((name) => (one[name] ? [[name, one[name]]] : [])));
  });
  return { labels, of };
}
