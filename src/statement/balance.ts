// The running balance in each currency, thinned to what a chart can show.

import type { Groups } from "../history/groups.js";
import type { History } from "../history/history.js";
import { inOrderOfPlay } from "../history/order.js";
import { COLUMN, PAYOUT_STATES } from "../history/rows.js";

const MOST_POINTS = 600;
export const MOST_MARKS = 200;

/** The gain or loss after so many bets, and the one that their odds give on average. */
export interface Point {
  bets: number;
  actual: number;
  expected: number;
}

export interface Balance {
  currency?: string | undefined;
  noun: "bet" | "hand";
  points: Point[];
  /** The first bets that were paid wrong. */
  wrong: Point[];
}

export class RunningBalance {
  readonly balance: Balance;
  private readonly now = { bets: 0, actual: 0, expected: 0 };

  /** `count` is how many bets will be added. */
  constructor(
    currency: string | undefined,
    private readonly count: number,
    noun: Balance["noun"],
  ) {
    this.balance = { currency, noun, points: [{ ...this.now }], wrong: [] };
  }

  add(stake: number, paid: number, expected: number, isWrong: boolean): void {
    const { balance, now, count } = this;
    now.bets++;
    now.actual += paid - stake;
    now.expected += expected - stake;
    const isMarked = isWrong && balance.wrong.length < MOST_MARKS;
    if (isMarked) balance.wrong.push({ ...now });
    if (isMarked || now.bets === count || now.bets % Math.ceil(count / MOST_POINTS) === 0)
      balance.points.push({ ...now });
  }
}

/** `counts` says how many bets of each currency have a stake and a payout. */
export function balancesOf(history: History, currencies: Groups, counts: number[]): Balance[] {
  const { ledger } = history;
  const running = currencies.labels.map(({ currency }, n) => new RunningBalance(currency, counts[n] as number, "bet"));
  const currencyOf = (bet: number) => currencies.of[ledger.get(bet, COLUMN.labels)] as number;
  // An expected balance comes from every stake. Where some odds are unknown it is the actual one, which is drawn alone.
  const lackingOdds = new Set<number>();
  for (const bet of history.plays) {
    if (ledger.has(bet, COLUMN.stake) && ledger.has(bet, COLUMN.paid) && !ledger.has(bet, COLUMN.expected))
      lackingOdds.add(currencyOf(bet));
  }
  inOrderOfPlay(history, (bet) => {
    const [stake, paid] = [ledger.get(bet, COLUMN.stake), ledger.get(bet, COLUMN.paid)];
    if (Number.isNaN(stake + paid)) return;
    const expected = ledger.get(bet, COLUMN.expected);
    const isWrong = PAYOUT_STATES[ledger.get(bet, COLUMN.payoutState)] === "wrong";
    const currency = currencyOf(bet);
    running[currency]?.add(stake, paid, lackingOdds.has(currency) ? paid : expected, isWrong);
  });
  return running.flatMap(({ balance }, n) => (counts[n] ? balance : []));
}
