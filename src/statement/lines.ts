// The lines of a statement, and their exact sums.

import { Decimal } from "../core/money.js";
import type { Luck } from "../history/luck.js";
import type { Labels } from "../history/rows.js";

export interface Line extends Labels {
  bets: number;
  /** Exact decimals. */
  staked: string;
  returned: string;
  /** What the same bets return on average. It is absent unless the odds of all of them are known. */
  expected?: string | undefined;
  /** How many bets are a MISMATCH, and the exact sum that they were paid too little. Overpaid bets do not lessen it. */
  mismatches: number;
  owed: string;
  /** How many bets are in no sum, because they lack a stake or a payout or are unfinished. */
  withoutMoney?: number | undefined;
  /** How many bets have no known odds, if others have. */
  withoutOdds?: number | undefined;
  /** What was due less what was paid, over the bets whose payouts were rounded. */
  roundedOff?: string | undefined;
  luck?: Luck | undefined;
}

export class Sums {
  bets = 0;
  summed = 0;
  mismatches = 0;
  private owed = new Decimal(0);
  roundedOff = 0;
  private withOdds = 0;
  private staked = new Decimal(0);
  private returned = new Decimal(0);
  private expected = 0;

  /** `expected` is NaN if the bet's odds are unknown. */
  add(stake: string, paid: string, expected: number, owed: string | undefined): void {
    if (owed) this.owed = this.owed.plus(owed);
    this.summed++;
    this.staked = this.staked.plus(stake);
    if (paid !== "0") this.returned = this.returned.plus(paid);
    if (expected >= 0) this.withOdds++;
    this.expected += expected || 0;
  }

  merge(other: Sums): void {
    for (const name of ["bets", "summed", "mismatches", "withOdds", "expected", "roundedOff"] as const)
      this[name] += other[name];
    for (const name of ["staked", "returned", "owed"] as const) this[name] = this[name].plus(other[name]);
  }

  toLine(labels: Labels): Line {
    const { bets, summed, withOdds } = this;
    return {
      ...labels,
      bets,
      staked: this.staked.toFixed(),
      returned: this.returned.toFixed(),
      // Odds are doubles, so the later digits of their sum would be noise.
      expected: withOdds > 0 && withOdds === summed ? new Decimal(this.expected).prec(10).toFixed() : undefined,
      mismatches: this.mismatches,
      owed: this.owed.toFixed(),
      roundedOff: this.roundedOff ? new Decimal(this.roundedOff).prec(6).toFixed() : undefined,
      withoutMoney: bets - summed || undefined,
      withoutOdds: (withOdds > 0 && summed - withOdds) || undefined,
    };
  }
}
