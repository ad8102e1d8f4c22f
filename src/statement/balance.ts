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
  points: Point[];
  /** The first bets that were paid wrong. */
  wrong: Point[];
}

/** `counts` says how many bets of each currency have a stake and a payout. */
export function balancesOf(history: History, currencies: Groups, counts: number[]): Balance[] {
  const { ledger } = history;
  const running = currencies.labels.map(({ currency }, n) => ({
    balance: { currency, points: [{ bets: 0, actual: 0, expected: 0 }], wrong: [] } as Balance,
    now: { bets: 0, actual: 0, expected: 0 },
    last: counts[n] as number,
  }));
  inOrderOfPlay(history, (bet) => {
    const [stake, paid] = [ledger.get(bet, COLUMN.stake), ledger.get(bet, COLUMN.paid)];
    if (Number.isNaN(stake + paid)) return;
    const { balance, now, last } = running[
      currencies.of[ledger.get(bet, COLUMN.labels)] as number
    ] as (typeof running)[number];
    const expected = ledger.get(bet, COLUMN.expected);
    now.bets++;
    now.actual += paid - stake;
    now.expected += (expected >= 0 ? expected : paid) - stake;
    const isWrong = PAYOUT_STATES[ledger.get(bet, COLUMN.payoutState)] === "wrong";
    const isMarked = isWrong && balance.wrong.length < MOST_MARKS;
    if (isMarked) balance.wrong.push({ ...now });
    if (isMarked || now.bets === last || now.bets % Math.ceil(last / MOST_POINTS) === 0)
      balance.points.push({ ...now });
  });
  return running.flatMap(({ balance, last }) => (last > 0 ? balance : []));
}
