// The checks that span records. Each looks at the whole history, and can only add a warning.

import { roundsBeforeTheirAnchors, roundsOutOfPlace, roundsOutOfTurn } from "./chain-order.js";
import { gapBetween, type History } from "./history.js";
import type { Ledger } from "./ledger.js";
import { brokenLinks } from "./links.js";
import { PrintTable } from "./print-table.js";
import { ROUND_KINDS } from "./round-key.js";
import { COLUMN } from "./rows.js";
import { earlyBeacons, earlyReveals, guessableSeeds, lateCommitments } from "./timing.js";
import type { Warnings } from "./warnings.js";

type HistoryCheck = (history: History, warnings: Warnings) => void;

export const HISTORY_CHECKS: readonly HistoryCheck[] = [
  repeatedRounds,
  seedsUnderSeveralHands,
  seedsUnderSeveralOwners,
  lateCommitments,
  earlyReveals,
  earlyBeacons,
  brokenLinks,
  guessableSeeds,
  roundsOutOfTurn,
  roundsBeforeTheirAnchors,
  roundsOutOfPlace,
  nonceGaps,
  trackingLimit,
];

/** Many bets on one shared round are as it should be. Only the round's own record must not come twice. */
function mayRecur(ledger: Ledger, row: number): boolean {
  const kind = ledger.get(row, COLUMN.kind);
  if (kind === ROUND_KINDS.counted || kind === ROUND_KINDS.hand) return false;
  return kind === ROUND_KINDS.unknown || ledger.isBet(row);
}

function repeatedRounds(history: History, warnings: Warnings): void {
  const { ledger } = history;
  const warn = (row: number, earlier: number) =>
    warnings.add("repeated-round", () => `${ledger.describe(row)}, as at ${ledger.where(earlier)}`);
  for (const [row, earlier] of history.twins) if (!mayRecur(ledger, row)) warn(row, earlier);
  for (const series of history.hasSharedRounds ? history.series(2) : []) {
    history.eachRound(series, (plays) => {
      if (plays.length === 1) return;
      // Each player at a table has a record of the same hand.
      const isOwnPlay = (row: number) =>
        ledger.get(row, COLUMN.kind) !== ROUND_KINDS.hand ||
        !ledger.differ(row, plays[0] as number, COLUMN.player) ||
        ledger.differ(row, plays[0] as number, COLUMN.handId);
      const [first, ...others] = plays.filter((row) => !mayRecur(ledger, row) && isOwnPlay(row));
      for (const row of others) warn(row, first as number);
    });
  }
}

function seedsUnderSeveralHands(history: History, warnings: Warnings): void {
  const { ledger } = history;
  for (const series of history.seriesOfKind(ROUND_KINDS.hand)) {
    const hands: number[] = [];
    history.eachRound(series, ([row]) => hands.push(row as number));
    const [first = 0, ...others] = hands.sort((a, b) => a - b);
    const lots = new Set([ledger.get(first, COLUMN.lot)]);
    for (const row of others) {
      const lot = ledger.get(row, COLUMN.lot);
      if (ledger.differ(row, first, COLUMN.seed) || (lot >= 0 && lots.has(lot))) continue;
      lots.add(lot);
      warnings.add("reused-seed", () => `${ledger.describe(row)} has the seed of ${ledger.where(first)}`);
    }
  }
}

/** A seed that belongs to one player, or to one round of a beacon, turns up under another. */
function seedsUnderSeveralOwners({ ledger, plays }: History, warnings: Warnings): void {
  if (!ledger.uses(COLUMN.owner)) return;
  const firstPlays = PrintTable.ofSeeds(ledger);
  let last: number | undefined;
  for (const row of plays) {
    if (!ledger.has(row, COLUMN.owner)) continue;
    const before = last;
    last = row;
    if (before !== undefined && ![COLUMN.seed, COLUMN.owner].some((one) => ledger.differ(row, before, one))) continue;
    const first = firstPlays.offer(row);
    if (!ledger.differ(row, first, COLUMN.owner) || ledger.differ(row, first, COLUMN.seedCheck)) continue;
    const other = ledger.has(row, COLUMN.beacon) ? "round" : "player";
    warnings.add(
      "reused-seed",
      () => `${ledger.describe(row)} has the seed of another ${other}, at ${ledger.where(first)}`,
    );
  }
}

function nonceGaps(history: History, warnings: Warnings): void {
  const { ledger } = history;
  const nonceOf = (row: number | undefined) => ledger.get(row as number, COLUMN.round);
  for (const series of history.seriesOfKind(ROUND_KINDS.counted)) {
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
