// The test of luck on the bets that a history holds.

import { LARGE_PRIZES } from "../core/payout.js";
import { type Groups, group } from "./groups.js";
import type { History } from "./history.js";
import type { Ledger } from "./ledger.js";
import type { TrialSet } from "./luck.js";
import { MOST_PLAYERS, Tests } from "./luck-groups.js";
import { COLUMN } from "./rows.js";

/** A stake is large if it is this many times the mean of the earlier ones. */
const LARGE_STAKE = 3;
/** A stake is in one more set for each of these shares of the earlier ones that it exceeds. */
const RANKS = [0.5, 0.75, 0.9];
const LONG_SHOT = 0.1;

const ON_STAKES = [
  "on stakes far above the mean",
  "on the larger half of the stakes",
  "on the largest quarter of the stakes",
  "on the largest tenth of the stakes",
];
/** The weights of both orders together add up to 1. */
export const BY_NONCE: readonly TrialSet[] = [
  { weight: 0.4 },
  ...ON_STAKES.map((name) => ({ name, weight: 0.075 })),
  { name: "at long odds", weight: 0.05 },
  ...LARGE_PRIZES.map((size) => ({ name: `for a prize of at least ${size}×`, weight: 0.03 })),
];
export const BY_TIME: readonly TrialSet[] = BY_NONCE.map((set) => ({
  ...set,
  weight: ON_STAKES.includes(set.name ?? "") ? 0.025 : 0,
}));
const IS_LONG_SHOT = 1 << ON_STAKES.length;
const FIRST_PRIZE = ON_STAKES.length + 2;
/** A win at unknown odds may have been a long shot, and a prize of any size. */
const MAY_BE_LARGE = 2 ** (BY_NONCE.length - 1) - IS_LONG_SHOT;

/** The earlier stakes of one player in one game and currency. Stakes within about 9% of each other rank alike. */
class Stakes {
  private count = 0;
  private sum = 0;
  private readonly sizes: number[] = [];
  private readonly counts: number[] = [];

  /** The sets that a stake is in, as bits. It is then added to the earlier ones. */
  add(stake: number): number {
    if (Number.isNaN(stake)) return 0;
    const { sizes, counts } = this;
    const size = Math.round(8 * Math.log2(stake));
    let [below, place] = [0, sizes.length];
    for (let n = 0; n < sizes.length; n++) {
      if ((sizes[n] as number) < size) below += counts[n] as number;
      else if (sizes[n] === size) place = n;
    }
    const alike = counts[place] ?? 0;
    let sets = Number(stake * this.count > LARGE_STAKE * this.sum);
    for (let n = 0; n < RANKS.length; n++) if (below + alike / 2 > (RANKS[n] as number) * this.count) sets |= 2 << n;
    [sizes[place], counts[place]] = [size, alike + 1];
    this.count++;
    this.sum += stake;
    return sets;
  }
}

export class BetTests {
  readonly tests: Tests;
  assumedWins = 0;
  stakesVary = false;
  private readonly purses: Groups;
  /** By player and purse. Those past the limit share their purse's entry. */
  private readonly stakes = new Map<number, Stakes>();
  /** The schemes of which some bet has known odds. */
  private readonly withOdds = new Set<string | undefined>();
  private last: number | undefined;
  private round = 0;

  constructor(
    private readonly history: History,
    lines: Groups,
    sets: readonly TrialSet[],
  ) {
    const { ledger } = history;
    this.tests = new Tests(ledger, lines, sets);
    this.purses = group(ledger.labels, ["player", "scheme", "currency"]);
    for (const row of ledger.hasTrials ? history.plays : [])
      if (ledger.trialsOf(row).length > 0) this.withOdds.add(ledger.labelsOf(row).scheme);
  }

  add(row: number): void {
    const { ledger } = this.history;
    if (!this.history.isSameRound(row, this.last ?? row)) this.round++;
    this.last = row;
    const sets = this.stakesOf(row).add(ledger.get(row, COLUMN.stake));
    this.stakesVary ||= sets > 0;
    const trials = ledger.trialsOf(row);
    const unknownWins =
      trials.length === 0 && this.withOdds.has(ledger.labelsOf(row).scheme) ? winsBehind(ledger, row) : 0;
    if (trials.length + unknownWins === 0) return;
    if (unknownWins > 0) this.assumedWins++;
    const hasPrizes = trials.length > 0 && ledger.has(row, COLUMN.prizes);
    const prizes = hasPrizes ? ledger.prizeChances.get(ledger.get(row, COLUMN.prizes)) : undefined;
    for (const test of this.tests.open(row, this.round)) {
      for (let size = 0; prizes && size < prizes.length; size++)
        test.addTo(FIRST_PRIZE + size, prizes[size] as number, size < ledger.get(row, COLUMN.prizesReached));
      for (const trial of trials)
        test.add(Math.abs(trial), trial > 0, Math.abs(trial) < LONG_SHOT ? sets | IS_LONG_SHOT : sets);
      for (let win = 0; win < unknownWins; win++) test.addUnknownWin(sets | MAY_BE_LARGE);
    }
  }

  private stakesOf(row: number): Stakes {
    const { ledger } = this.history;
    const purse = this.purses.of[ledger.get(row, COLUMN.labels)] as number;
    const own = purse + this.purses.labels.length * (ledger.get(row, COLUMN.player) + 1 || 0);
    const key = this.stakes.size < 2 * MOST_PLAYERS || this.stakes.has(own) ? own : purse;
    const known = this.stakes.get(key);
    return known ?? (this.stakes.set(key, new Stakes()).get(key) as Stakes);
  }
}

/** A high payout may have taken several wins in a row, so each doubling of the stake counts as one. */
function winsBehind(ledger: Ledger, row: number): number {
  const [stake, paid] = [ledger.get(row, COLUMN.stake), ledger.get(row, COLUMN.paid)];
  if (paid === 0 && stake !== 0) return 0;
  const doublings = Math.ceil(Math.log2(paid / stake));
  return Number.isFinite(doublings) ? Math.max(1, doublings) : 1;
}
