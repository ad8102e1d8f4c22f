// Puts plays in the order in which they were made. The test of luck is valid only in an order that does not depend on
// who won.

import type { History } from "./history.js";
import type { Ledger } from "./ledger.js";
import { ROUND_KINDS } from "./round-key.js";
import { COLUMN } from "./rows.js";

/** A series that is being gone through. `time` is that of its next play, and never runs backwards. */
interface Cursor {
  rows: Uint32Array;
  next: number;
  time: number;
  rank: number;
}

const compare = (a: Cursor, b: Cursor) => a.time - b.time || a.rank - b.rank;

/**
 * Visits each play: by round within a series, and by time across series. A series with no time goes last. Plays of one
 * round come one after another. `next` is the following play of the same series, if there is one. `plays` may give
 * each series in another order.
 */
export function inOrderOfPlay(
  history: History,
  visit: (row: number, next: number | undefined, isFirst: boolean) => void,
  plays = history.plays,
): void {
  const { ledger } = history;
  const timeOf = (row: number) => ledger.get(row, COLUMN.time);
  const rankOf = seriesRanking(ledger);
  const waiting = Array.from(history.series(1, plays), (rows): Cursor => {
    const earliest = rows.reduce((first, row) => Math.min(first, timeOf(row) || first), Number.MAX_VALUE);
    return { rows, next: 0, time: earliest, rank: rankOf(rows) };
  });
  // A sorted list is a heap already.
  const heap = waiting.sort(compare);
  for (let cursor = heap[0]; cursor; cursor = heap[0]) {
    const [row, next] = [cursor.rows[cursor.next] as number, cursor.rows[++cursor.next]];
    visit(row, next, cursor.next === 1);
    if (next === undefined) cursor = heap.pop() as Cursor;
    else if (timeOf(next) > cursor.time && !history.isSameRound(row, next)) cursor.time = timeOf(next);
    else continue;
    if (heap.length > 0) sink(heap, cursor);
  }
}

/** Sorting takes memory, so a longer series is sorted in stretches of this many bets. */
const MOST_SORTED = 1 << 16;

/** The plays with each seed pair's bets in the order of their times, or undefined if that is the order of nonces. */
export function sortedByTime(history: History): Uint32Array | undefined {
  const { ledger, plays } = history;
  const timeOf = (row: number) => ledger.get(row, COLUMN.time);
  let sorted: Uint32Array | undefined;
  for (const series of ledger.uses(COLUMN.time) ? history.seriesOfKind(ROUND_KINDS.counted) : []) {
    for (let start = 0; start < series.length; start += MOST_SORTED) {
      const rows = series.subarray(start, start + MOST_SORTED);
      const runsBack = rows.some((row, n) => n > 0 && timeOf(row) < timeOf(rows[n - 1] as number));
      if (!runsBack || rows.some((row) => Number.isNaN(timeOf(row)))) continue;
      sorted ??= plays.slice();
      const place = (rows.byteOffset - plays.byteOffset) / plays.BYTES_PER_ELEMENT;
      sorted.subarray(place, place + rows.length).sort((a, b) => timeOf(a) - timeOf(b));
    }
  }
  return sorted;
}

/** Puts a cursor at the top of a heap, and lets it sink to its place. */
function sink(heap: Cursor[], cursor: Cursor): void {
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && compare(heap[child + 1] as Cursor, heap[child] as Cursor) < 0) child++;
    if (compare(cursor, heap[child] as Cursor) <= 0) break;
    heap[at] = heap[child] as Cursor;
    at = child;
  }
  heap[at] = cursor;
}

/** Where times do not decide, series follow the input: forwards, backwards, or scattered if it is sorted by outcome. */
function seriesRanking(ledger: Ledger): (rows: Uint32Array) => number {
  const first = (rows: Uint32Array) => rows.reduce((lowest, row) => Math.min(lowest, row));
  if (isSortedByOutcome(ledger)) return (rows) => Math.imul(first(rows), 0x9e3779b1);
  return isNewestFirst(ledger) ? (rows) => -rows.reduce((highest, row) => Math.max(highest, row)) : first;
}

function isNewestFirst(ledger: Ledger): boolean {
  let votes = 0;
  for (let row = 1; row < ledger.count; row++) {
    const column = ledger.get(row, COLUMN.series) === ledger.get(row - 1, COLUMN.series) ? COLUMN.round : COLUMN.time;
    votes += Math.sign(ledger.get(row, column) - ledger.get(row - 1, column)) || 0;
  }
  return votes < 0;
}

/** A spreadsheet that was sorted by payout would look like one long losing streak. Wins and losses rarely swap in it. */
function isSortedByOutcome(ledger: Ledger): boolean {
  let [wins, losses, swaps, lastWon] = [0, 0, -1, undefined as boolean | undefined];
  for (let row = 0; row < ledger.count; row++) {
    const trial = ledger.trialsOf(row).at(-1);
    if (trial === undefined) continue;
    if (trial > 0) wins++;
    else losses++;
    if (trial > 0 !== lastWon) swaps++;
    lastWon = trial > 0;
  }
  const usualSwaps = (2 * wins * losses) / (wins + losses);
  return usualSwaps >= 6 && swaps < usualSwaps / 3;
}
