// The checks that span records. Each looks at the whole history, and can only add a warning.

import { gapBetween, type History, WIDEST_ZONE } from "./history.js";
import type { Ledger } from "./ledger.js";
import { ROUND_KINDS, type RoundKey } from "./round-key.js";
import { COLUMN } from "./rows.js";
import type { Warnings } from "./warnings.js";

type HistoryCheck = (history: History, warnings: Warnings) => void;

export const HISTORY_CHECKS: readonly HistoryCheck[] = [
  repeatedRounds,
  reusedSeeds,
  roundsOutOfOrder,
  nonceGaps,
  trackingLimit,
];

/** How far two of an operator's own clocks may differ. */
const CLOCK_SLACK = 60_000;

const kindOfRow = (ledger: Ledger, row: number) => ledger.get(row, COLUMN.kind);

function* seriesOfKind(history: History, kind: RoundKey["kind"]): Generator<Uint32Array> {
  for (const series of history.series(2)) if (kindOfRow(history.ledger, series[0] as number) === kind) yield series;
}

/** What a warning calls a row, such as `nonce 7 at log.csv:9`. */
function describeRow(ledger: Ledger, row: number): string {
  const kind = kindOfRow(ledger, row);
  const number = ledger.get(row, kind === ROUND_KINDS.hand ? COLUMN.handId : COLUMN.round);
  const noun = kind === ROUND_KINDS.counted ? "nonce" : kind === ROUND_KINDS.hand ? "hand" : "round";
  return `${number >= 0 && kind !== ROUND_KINDS.shared ? `${noun} ${number}` : `the ${noun}`} at ${ledger.where(row)}`;
}

/** Many bets on one shared round are as it should be. Only the round's own record must not come twice. */
function mayRecur(ledger: Ledger, row: number): boolean {
  const kind = kindOfRow(ledger, row);
  if (kind === ROUND_KINDS.counted || kind === ROUND_KINDS.hand) return false;
  return (
    kind === ROUND_KINDS.unknown || [COLUMN.stake, COLUMN.paid, COLUMN.player].some((column) => ledger.has(row, column))
  );
}

function repeatedRounds(history: History, warnings: Warnings): void {
  const { ledger } = history;
  const warn = (row: number, earlier: number) =>
    warnings.add("repeated-round", () => `${describeRow(ledger, row)}, as at ${ledger.where(earlier)}`);
  for (const [row, earlier] of history.twins) if (!mayRecur(ledger, row)) warn(row, earlier);
  for (const series of history.series(2)) {
    history.eachRound(series, (plays) => {
      if (plays.length === 1) return;
      // Each player at a table has a record of the same hand.
      const isOwnPlay = (row: number) =>
        kindOfRow(ledger, row) !== ROUND_KINDS.hand || !ledger.differ(row, plays[0] as number, COLUMN.player);
      const [first, ...others] = plays.filter((row) => !mayRecur(ledger, row) && isOwnPlay(row));
      for (const row of others) warn(row, first as number);
    });
  }
}

function reusedSeeds(history: History, warnings: Warnings): void {
  const { ledger } = history;
  for (const series of seriesOfKind(history, ROUND_KINDS.hand)) {
    const hands: number[] = [];
    history.eachRound(series, ([row]) => hands.push(row as number));
    const [first = 0, ...others] = hands.sort((a, b) => a - b);
    const lots = new Set([ledger.get(first, COLUMN.lot)]);
    for (const row of others) {
      const lot = ledger.get(row, COLUMN.lot);
      if (ledger.differ(row, first, COLUMN.seed) || (lot >= 0 && lots.has(lot))) continue;
      lots.add(lot);
      warnings.add("reused-seed", () => `${describeRow(ledger, row)} has the seed of ${ledger.where(first)}`);
    }
  }
}

/** A chain is played from one end. A round that was played ahead of its turn was picked for its result. */
function roundsOutOfOrder(history: History, warnings: Warnings): void {
  const { ledger } = history;
  const timeOf = (row: number) => ledger.get(row, COLUMN.time);
  for (const series of seriesOfKind(history, ROUND_KINDS.chained)) {
    let latest: number | undefined;
    history.eachRound(series, (plays) => {
      const [row] = plays.filter((one) => ledger.has(one, COLUMN.time)).sort((a, b) => timeOf(a) - timeOf(b));
      if (row === undefined) return;
      const before = latest ?? row;
      const slack = ledger.get(row, COLUMN.hasZone) && ledger.get(before, COLUMN.hasZone) ? CLOCK_SLACK : WIDEST_ZONE;
      if (timeOf(row) >= timeOf(before)) latest = row;
      else if (timeOf(before) - timeOf(row) >= slack)
        warnings.add(
          "round-out-of-order",
          () => `${describeRow(ledger, row)} was played before ${describeRow(ledger, before)}`,
        );
    });
  }
}

function nonceGaps(history: History, warnings: Warnings): void {
  const { ledger } = history;
  const nonceOf = (row: number | undefined) => ledger.get(row as number, COLUMN.round);
  for (const series of seriesOfKind(history, ROUND_KINDS.counted)) {
    let [skipped, first] = [0, series[0] as number];
    for (let n = 1; n < series.length; n++) {
      skipped += gapBetween(ledger, series[n - 1] as number, series[n] as number);
      first = Math.min(first, series[n] as number);
    }
    if (skipped === 0) continue;
    const range = `${nonceOf(series.find((row) => nonceOf(row) >= 0))} to ${nonceOf(series.at(-1))}`;
    warnings.add(
      "nonce-gap",
      () => `${skipped} of the nonces ${range}, for the seeds at ${ledger.where(first)}`,
      skipped,
    );
  }
}

function trackingLimit({ ledger }: History, warnings: Warnings): void {
  if (ledger.leftOut > 0)
    warnings.add("tracking-limit", () => `only the first ${ledger.count} records were compared with each other`);
}
