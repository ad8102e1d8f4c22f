// Puts bets in the order in which they were played. The test of luck is valid only in an order that does
// not depend on who won.
import type { Bets } from "./bets.js";
import { COLUMN } from "./part.js";

export interface Play {
  /** Bets on one round stand next to each other. */
  order: number[];
  /** For each bet, how many nonces are missing between it and the next bet of its seed pair. */
  gaps: Float64Array;
}

/** `order` comes sorted by seed pair and nonce, and is sorted again in place. */
export function playOrder(bets: Bets, order: number[]): Play {
  const gaps = new Float64Array(bets.count);
  const times = new Float64Array(bets.count);
  const ranks = new Int32Array(bets.count);
  const rankOf = pairRanking(bets);

  for (const pair of runs(order, (bet) => bets.get(bet, COLUMN.pair))) {
    const rank = rankOf(pair);
    // Within a pair the nonce decides, so a time may never run backwards. A pair with no time goes last.
    let time = pair.reduce((first, bet) => Math.min(first, bets.get(bet, COLUMN.time) || first), Number.MAX_VALUE);
    pair.forEach((bet, n) => {
      const before = pair[n - 1] ?? bet;
      const step = bets.get(bet, COLUMN.nonce) - bets.get(before, COLUMN.nonce);
      if (step > 0) time = Math.max(time, bets.get(bet, COLUMN.time) || time);
      if (step > 1) gaps[before] = step - 1;
      times[bet] = time;
      ranks[bet] = rank;
    });
  }
  order.sort((a, b) => (times[a] as number) - (times[b] as number) || (ranks[a] as number) - (ranks[b] as number));
  return { order, gaps };
}

/** Where times do not decide, pairs follow the input: forwards, backwards, or scattered if it is sorted by outcome. */
function pairRanking(bets: Bets): (pair: number[]) => number {
  const first = (pair: number[]) => pair.reduce((lowest, bet) => Math.min(lowest, bet));
  if (isSortedByOutcome(bets)) return (pair) => Math.imul(first(pair), 0x9e3779b1);
  return isNewestFirst(bets) ? (pair) => -pair.reduce((highest, bet) => Math.max(highest, bet)) : first;
}

function isNewestFirst(bets: Bets): boolean {
  let votes = 0;
  for (let bet = 1; bet < bets.count; bet++) {
    const column = bets.get(bet, COLUMN.pair) === bets.get(bet - 1, COLUMN.pair) ? COLUMN.nonce : COLUMN.time;
    votes += Math.sign(bets.get(bet, column) - bets.get(bet - 1, column)) || 0;
  }
  return votes < 0;
}

/** A spreadsheet that was sorted by payout would look like one long losing streak. Wins and losses rarely swap in it. */
function isSortedByOutcome(bets: Bets): boolean {
  let [wins, losses, swaps, lastWon] = [0, 0, -1, undefined as boolean | undefined];
  for (let bet = 0; bet < bets.count; bet++) {
    const trial = bets.trialsOf(bet).at(-1);
    if (trial === undefined) continue;
    if (trial > 0) wins++;
    else losses++;
    if (trial > 0 !== lastWon) swaps++;
    lastWon = trial > 0;
  }
  const usualSwaps = (2 * wins * losses) / (wins + losses);
  return usualSwaps >= 6 && swaps < usualSwaps / 3;
}

function* runs(items: number[], keyOf: (item: number) => number): Generator<number[]> {
  for (let start = 0, end = 1; start < items.length; end++) {
    if (end < items.length && keyOf(items[end] as number) === keyOf(items[start] as number)) continue;
    yield items.slice(start, end);
    start = end;
  }
}
