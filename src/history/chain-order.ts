// A chain is played from one end, each round once. A round that was played out of turn was picked for its result.

import { MINUTE } from "../core/time.js";
import { isRecordedAfter } from "./clock.js";
import type { History } from "./history.js";
import type { Ledger } from "./ledger.js";
import { PrintTable } from "./print-table.js";
import { ROUND_KINDS } from "./round-key.js";
import { COLUMN } from "./rows.js";
import type { Warnings } from "./warnings.js";

/** The bets on one round lie within minutes of each other. This also allows for a clock that is set to summer time. */
const LONGEST_BETTING = 120 * MINUTE;

function warnOfReplay(ledger: Ledger, warnings: Warnings, first: number, again: number): void {
  warnings.add("repeated-round", () => `${ledger.describe(again)}, as at ${ledger.where(first)}`);
}

function warnOfOrder(ledger: Ledger, warnings: Warnings, early: number, late: number): void {
  warnings.add("round-out-of-order", () => `${ledger.describe(early)} was played before ${ledger.describe(late)}`);
}

/** By their times. A round was played twice if its bets lie hours apart, or on both sides of a later round. */
export function roundsOutOfTurn(history: History, warnings: Warnings): void {
  const { ledger } = history;
  const timeOf = (row: number) => ledger.get(row, COLUMN.time);
  for (const series of ledger.uses(COLUMN.time) ? history.seriesOfKind(ROUND_KINDS.chained) : []) {
    let latest: { first: number; last: number } | undefined;
    history.eachRound(series, (plays) => {
      const timed = plays.filter((one) => ledger.has(one, COLUMN.time)).sort((a, b) => timeOf(a) - timeOf(b));
      const [first, last] = [timed[0], timed.at(-1)];
      if (first === undefined || last === undefined) return;
      const before = latest;
      if (!before || timeOf(last) >= timeOf(before.last)) latest = { first, last };
      if (ledger.isBet(last) && isRecordedAfter(ledger, last, first, LONGEST_BETTING))
        return warnOfReplay(ledger, warnings, first, last);
      if (!before || !isRecordedAfter(ledger, before.last, first)) return;
      if (timeOf(before.first) > timeOf(first)) return warnOfOrder(ledger, warnings, first, before.first);
      if (ledger.isBet(before.last)) warnOfReplay(ledger, warnings, before.first, before.last);
      latest = { first, last };
    });
  }
}

/** Where each round names only another round's hash, that other round must have come first. */
export function roundsBeforeTheirAnchors({ ledger, plays }: History, warnings: Warnings): void {
  if (!ledger.uses(COLUMN.anchor) || !ledger.uses(COLUMN.time)) return;
  const lastPlays = PrintTable.ofSeeds(ledger);
  for (const row of plays) lastPlays.offer(row, (kept) => ledger.get(row, COLUMN.time) > ledger.get(kept, COLUMN.time));
  for (const row of plays) {
    const anchor = lastPlays.find(ledger.get(row, COLUMN.anchor));
    if (anchor !== undefined && isRecordedAfter(ledger, anchor, row)) warnOfOrder(ledger, warnings, row, anchor);
  }
}

/** How many steps a list must have, and how many of them must count on by one, for it to be in the order of play. */
const [FEWEST_STEPS, SHARE_IN_ORDER] = [6, 0.6];

/** A list of rounds with no numbers is held to its own order. Pages in another order, or a sorted sheet, do not count. */
export function roundsOutOfPlace({ ledger }: History, warnings: Warnings): void {
  if (!ledger.uses(COLUMN.isUnnumbered)) return;
  const isListed = (row: number) => ledger.has(row, COLUMN.isUnnumbered) && !ledger.isBet(row);
  const stepTo = (row: number, from: number) =>
    from >= 0 &&
    isListed(row) &&
    isListed(from) &&
    ledger.fileOf(row) === ledger.fileOf(from) &&
    !ledger.differ(row, from, COLUMN.series)
      ? ledger.get(row, COLUMN.round) - ledger.get(from, COLUMN.round)
      : 0;
  let [steps, net] = [0, 0];
  for (let row = 1; row < ledger.count; row++) {
    const step = stepTo(row, row - 1);
    if (step !== 0) steps++;
    if (Math.abs(step) === 1) net += step;
  }
  if (steps < FEWEST_STEPS || Math.abs(net) < SHARE_IN_ORDER * steps) return;
  const way = Math.sign(net);
  for (let row = 1; row + 1 < ledger.count; row++) {
    const [into, outOf] = [way * stepTo(row, row - 1), way * stepTo(row + 1, row)];
    if (!(into * outOf < 0 && into + outOf > 0)) continue;
    const [one, other] = into < 0 ? [row - 1, row] : [row, row + 1];
    // Times that tell of the right order outweigh the list.
    if (way * (ledger.get(one, COLUMN.time) - ledger.get(other, COLUMN.time)) > 0) continue;
    if (isRecordedAfter(ledger, one, other) || isRecordedAfter(ledger, other, one)) continue;
    warnOfOrder(ledger, warnings, way > 0 ? one : other, way > 0 ? other : one);
    row++;
  }
}
