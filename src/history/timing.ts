// Commit and reveal is about order: the hash comes before the bet, and the seed and the beacon after it.

import { DAY, isBareDate, showTime, type Time, WIDEST_ZONE } from "../core/time.js";
import { comparePlays, isAfter, isAfterOnOtherClock, isOrderKnown, playedAt } from "./clock.js";
import type { History } from "./history.js";
import { PrintTable } from "./print-table.js";
import { COLUMN } from "./rows.js";
import type { Warnings } from "./warnings.js";

/** A beacon's time is exact, and it comes only seconds after honest bets. A server's clock keeps closer than this. */
const BEACON_SLACK = 5000;
/** A record's own time may be when the game ended, and no round lasts longer than this. */
const LONGEST_ROUND = 600_000;

/** Gives, for a play, the earliest time in a column that any record of its seed states. */
function earliestOfSeed({ ledger }: History, column: number): (row: number) => Time | undefined {
  const table = PrintTable.ofSeeds(ledger);
  for (let row = 0; ledger.uses(column) && row < ledger.count; row++)
    if (ledger.has(row, column)) table.offer(row, (kept) => ledger.get(row, column) < ledger.get(kept, column));
  return (row) => {
    const stating = table.find(ledger.get(row, COLUMN.seed));
    return stating === undefined ? undefined : ledger.timeIn(stating, column);
  };
}

function warn(
  { ledger }: History,
  warnings: Warnings,
  code: "committed-late" | "revealed-early",
  row: number,
  [event, time]: [string, Time | undefined],
): void {
  const played = () => showTime(playedAt(ledger, row) as Time);
  warnings.add(code, () => `${ledger.describe(row)} is from ${played()}, and ${event} at ${showTime(time as Time)}`);
}

export function lateCommitments(history: History, warnings: Warnings): void {
  const { ledger } = history;
  if (!ledger.uses(COLUMN.committed)) return;
  const committedAt = earliestOfSeed(history, COLUMN.committed);
  for (const row of history.plays)
    if (isAfterOnOtherClock(committedAt(row), playedAt(ledger, row)))
      warn(history, warnings, "committed-late", row, ["its hash was committed", committedAt(row)]);
}

export function earlyReveals(history: History, warnings: Warnings): void {
  const { ledger } = history;
  if (!ledger.uses(COLUMN.revealed)) return;
  const revealedAt = earliestOfSeed(history, COLUMN.revealed);
  for (const row of history.plays)
    if (isAfterOnOtherClock(playedAt(ledger, row), revealedAt(row)))
      warn(history, warnings, "revealed-early", row, ["its seed was revealed", revealedAt(row)]);
}

export function earlyBeacons(history: History, warnings: Warnings): void {
  const { ledger } = history;
  for (const row of ledger.uses(COLUMN.beacon) ? history.plays : []) {
    const beacon = ledger.timeIn(row, COLUMN.beacon);
    if (isAfter(playedAt(ledger, row), beacon, ledger.has(row, COLUMN.placed) ? BEACON_SLACK : LONGEST_ROUND))
      warn(history, warnings, "revealed-early", row, ["its beacon was public", beacon]);
  }
}

/** A chain that is played backwards is honest: there a seed is the hash of a later hand. */
export function guessableSeeds({ ledger, plays }: History, warnings: Warnings): void {
  if (!ledger.uses(COLUMN.seedAsHash)) return;
  const hashes = new PrintTable((row) => ledger.hashOf(row), plays.length);
  const checkOf = (row: number) =>
    ledger.get(row, ledger.has(row, COLUMN.saltedHash) ? COLUMN.saltedHashCheck : COLUMN.seedCheck);
  const isEarlier = (kept: number, row: number) => comparePlays(ledger, row, kept) < 0;
  for (let n = 0; n < plays.length; n++) hashes.offer(plays[n] as number, isEarlier);
  /** The play whose hash is the seed of this one. */
  function shownFor(row: number): number | undefined {
    const shown = hashes.find(ledger.get(row, COLUMN.seedAsHash));
    return shown !== undefined && checkOf(shown) === ledger.get(row, COLUMN.seedAsHashCheck) ? shown : undefined;
  }
  const doubted = plays.filter((row) => shownFor(row) !== undefined || ledger.has(row, COLUMN.isSeedTime));
  // Under random hand ids, half of an honest chain seems to run forwards.
  const runsBackwards = doubted.some((row) => {
    const shown = shownFor(row);
    return shown !== undefined && comparePlays(ledger, shown, row) > 0;
  });
  for (const row of doubted) {
    const shown = shownFor(row);
    if (
      shown !== undefined &&
      comparePlays(ledger, shown, row) < 0 &&
      (!runsBackwards || isOrderKnown(ledger, shown, row))
    )
      warnings.add(
        "guessable-seed",
        () => `the seed of ${ledger.describe(row)} is the hash of ${ledger.describe(shown)}`,
      );
    else if (ledger.has(row, COLUMN.isSeedTime))
      warnings.add("guessable-seed", () => `the seed of ${ledger.describe(row)} is its own Unix time`);
  }
}

/** Gives whether the times of a play, or its beacon, show that it was placed under a seed that was already fixed. */
export function showsOrder(history: History): (row: number) => boolean {
  const { ledger } = history;
  const committedAt = earliestOfSeed(history, COLUMN.committed);
  const isBefore = (early: Time | undefined, late: Time | undefined) =>
    early !== undefined &&
    late !== undefined &&
    late.at - early.at >= (isBareDate(early) ? DAY : 0) + (early.hasZone === late.hasZone ? 0 : WIDEST_ZONE);
  return (row) =>
    isBefore(committedAt(row), playedAt(ledger, row)) ||
    isBefore(playedAt(ledger, row), ledger.timeIn(row, COLUMN.beacon));
}
