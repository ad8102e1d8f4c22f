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

/** Below 0 if `one` was played first, and 0 if neither times nor hand ids tell. */
export function comparePlays(ledger: Ledger, one: number, other: number): number {
  const [first, second] = [playedAt(ledger, one), playedAt(ledger, other)];
  const byTime = first && second && first.hasZone === second.hasZone ? first.at - second.at : 0;
  // Two files may write their times in zones that they do not name, so hand ids come first there.
  const byId = ledger.get(one, COLUMN.handId) - ledger.get(other, COLUMN.handId) || 0;
  return ledger.fileOf(one) === ledger.fileOf(other) || first?.hasZone ? byTime || byId : byId || byTime;
}
