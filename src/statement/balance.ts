// The running balance in each currency, thinned to what a chart can show.
import type { Bets } from "./bets.js";
import type { Groups } from "./lines.js";
import { COLUMN, PAYOUT_STATES } from "./part.js";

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
export function balancesOf(bets: Bets, order: number[], currencies: Groups, counts: number[]): Balance[] {
  const running = currencies.labels.map(({ currency }, n) => ({
    balance: { currency, points: [{ bets: 0, actual: 0, expected: 0 }], wrong: [] } as Balance,
    now: { bets: 0, actual: 0, expected: 0 },
    last: counts[n] as number,
  }));
  for (const bet of order) {
    const [stake, paid] = [bets.get(bet, COLUMN.stake), bets.get(bet, COLUMN.paid)];
    if (Number.isNaN(stake + paid)) continue;
    const { balance, now, last } = running[
      currencies.of[bets.get(bet, COLUMN.labels)] as number
    ] as (typeof running)[number];
    const expected = bets.get(bet, COLUMN.expected);
    now.bets++;
    now.actual += paid - stake;
    now.expected += (expected >= 0 ? expected : paid) - stake;
    const isWrong = PAYOUT_STATES[bets.get(bet, COLUMN.state) % PAYOUT_STATES.length] === "wrong";
    const isMarked = isWrong && balance.wrong.length < MOST_MARKS;
    if (isMarked) balance.wrong.push({ ...now });
    if (isMarked || now.bets === last || now.bets % Math.ceil(last / MOST_POINTS) === 0)
      balance.points.push({ ...now });
  }
  return running.flatMap(({ balance, last }) => (last > 0 ? balance : []));
}
