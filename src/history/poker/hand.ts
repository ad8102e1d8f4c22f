// What tells one poker hand from another, and the order in which hands were played.

import { asText, type DealRecord } from "../../core/record.js";
import { timeOf } from "../../core/time.js";
import { type Play, type Player, sumOf } from "../../games/poker/pot.js";
import { fingerprint } from "../round-key.js";

export interface HandKey {
  /** The same in every copy of the hand, whichever player exported it. */
  print: number;
  /** By the clock that the hand names, taken as UTC. It is NaN if unknown, and so is the hand's `number`. */
  time: number;
  number: number;
}

export function keyOfHand(record: DealRecord, { players, boards, decimals }: Play): HandKey {
  const id = asText(record.handId);
  const time = timeOf(record)?.at ?? Number.NaN;
  let print = fingerprint(id + (boards[0] ?? []).toSorted().join(""));
  let sums = 0;
  for (const { name, stack = 0, bets, cards } of players) {
    sums = Math.PI * sums + stack / 10 ** decimals + Math.E * (sumOf(bets) / 10 ** decimals);
    // Each player's export shows other cards, so those count only in a file that has no times, such as a bot's log.
    print = fingerprint(time >= 0 ? name : name + cards.join(""), print);
  }
  print = fingerprint(String(sums), print);
  return {
    print,
    time,
    number: Number(/\d+$/.exec(id.slice(-15))?.[0]),
  };
}

const rising = (a: number, b: number) => Number(Number.isNaN(a)) - Number(Number.isNaN(b)) || a - b;

/**
 * The test of luck is valid only in an order that does not depend on who won, and a tracker may export its hands by
 * their results. So the order of the file never counts.
 */
export const byOrderOfPlay = (a: HandKey, b: HandKey): number =>
  rising(a.time, b.time) || rising(a.number, b.number) || a.print - b.print;

/** The players of a hand whose betting ended in an all-in with cards still to come, or else none. */
export function playersAllIn({ players, boardAtLastAction }: Play): Player[] {
  const live = players.filter(({ gaveUp }) => gaveUp !== "folded");
  const mayStillBet = live.filter(({ allIn }) => !allIn).length > 1;
  return boardAtLastAction < 5 && live.length > 1 && !mayStillBet ? live : [];
}
