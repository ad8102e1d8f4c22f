// Compares the times of a history. Clocks differ, so one event is only ever said to follow another beyond doubt.

import { DAY, isBareDate, MINUTE, type Time, WIDEST_ZONE } from "../core/time.js";
import type { Ledger } from "./ledger.js";
import { COLUMN } from "./rows.js";

/** How far two of an operator's own clocks may differ. */
export const CLOCK_SLACK = MINUTE;

/** When a bet was placed, or else the record's own time, which may be when the game ended. */
export const playedAt = (ledger: Ledger, row: number): Time | undefined =>
  ledger.timeIn(row, COLUMN.placed) ?? ledger.timeIn(row, COLUMN.time);

/** Whether `late` is after `early` by more than clocks and zones can explain. A bare date lasts its whole day. */
export function isAfter(late: Time | undefined, early: Time | undefined, slack = CLOCK_SLACK): boolean {
  if (!late || !early) return false;
  const lasts = isBareDate(early) ? DAY : 0;
  return late.at - early.at - lasts >= slack + (late.hasZone && early.hasZone ? 0 : WIDEST_ZONE);
}

/** `isAfter` for times from two clocks. Where they are written to the minute, one second can look like a minute. */
export const isAfterOnOtherClock = (late: Time | undefined, early: Time | undefined): boolean =>
  isAfter(late, early, CLOCK_SLACK + 1);

/**
 * When summer time ends, local clocks show an hour twice. That is early on a Sunday: the last of October in Europe, the
 * first of November in North America, and the first of April in Australia and New Zealand.
 */
function mayBeShownTwice({ at, hasZone }: Time): boolean {
  const hour = (at % DAY) / (60 * MINUTE);
  if (hasZone || hour < 1 || hour >= 4) return false;
  const date = new Date(at);
  const day = 100 * (date.getUTCMonth() + 1) + date.getUTCDate();
  return date.getUTCDay() === 0 && ((day >= 1025 && day <= 1107) || (day >= 401 && day <= 407));
}

/** Whether one record's own time is after another's. One file keeps to one zone, even if it does not name it. */
export function isRecordedAfter(ledger: Ledger, row: number, other: number, slack = CLOCK_SLACK): boolean {
  const [late, early] = [ledger.timeIn(row, COLUMN.time), ledger.timeIn(other, COLUMN.time)];
  const shareUnnamedZone =
    !late?.hasZone && compareTimes(late, early) > 0 && ledger.fileOf(row) === ledger.fileOf(other);
  return isAfter(late, early, shareUnnamedZone ? slack - WIDEST_ZONE : slack);
}

/** Below 0 if `first` is earlier, and 0 if the times do not tell. */
function compareTimes(first: Time | undefined, second: Time | undefined): number {
  if (!first || !second || first.hasZone !== second.hasZone) return 0;
  const apart = first.at - second.at;
  return Math.abs(apart) < DAY && mayBeShownTwice(first) && mayBeShownTwice(second) ? 0 : apart;
}

/** Whether two plays have times that tell their order, or hand ids that are too close to have been drawn at random. */
export function isOrderKnown(ledger: Ledger, one: number, other: number): boolean {
  const id = ledger.get(one, COLUMN.handId);
  const apart = Math.abs(id - ledger.get(other, COLUMN.handId));
  const areClose = apart > 0 && apart <= Math.max(1000, id / 10_000);
  return areClose || compareTimes(playedAt(ledger, one), playedAt(ledger, other)) !== 0;
}

/** Below 0 if `one` was played first, and 0 if neither times nor hand ids tell. */
export function comparePlays(ledger: Ledger, one: number, other: number): number {
  const first = playedAt(ledger, one);
  const byTime = compareTimes(first, playedAt(ledger, other));
  // Two files may write their times in zones that they do not name, so hand ids come first there.
  const byId = ledger.get(one, COLUMN.handId) - ledger.get(other, COLUMN.handId) || 0;
  return ledger.fileOf(one) === ledger.fileOf(other) || first?.hasZone ? byTime || byId : byId || byTime;
}
