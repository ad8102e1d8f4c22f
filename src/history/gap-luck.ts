// The test of luck from the operator's side: it finds missing nonces that would have won too often.

import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { rebuild } from "../core/rebuild.js";
import { merged } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";
import type { Groups } from "./groups.js";
import { gapBetween } from "./history.js";
import { type Ledger, MAX_REMEMBERED } from "./ledger.js";
import type { Luck } from "./luck.js";
import { type Tested, Tests } from "./luck-groups.js";
import { COLUMN } from "./rows.js";

const MAX_REBUILT = 200_000;
/** One long gap must not use up the whole limit. */
const MAX_REBUILT_A_GAP = 1000;
/** Before the first bets of pairs. Other games often took those nonces, so they have a limit of their own. */
const MAX_REBUILT_AT_STARTS = 50_000;
export const REBUILD_LIMITS =
  `the limits are ${MAX_REBUILT} nonces in all and ${MAX_REBUILT_A_GAP} in one gap, ` +
  `for ${MAX_REMEMBERED} seed pairs and as many different choices`;

/** The first nonce of each gap is a set of its own, so that long honest gaps cannot drown the short dishonest ones. */
const SETS = [{ weight: 0.4 }, { weight: 0.4 }, { weight: 0.2 }];
const [IS_FIRST, IS_AT_START] = [1, 2];

/** What it takes to play a missing nonce. */
export interface Replay {
  context: Context;
  schemeNamed(name: string): Scheme | undefined;
}

export class GapTests {
  overLimit = 0;
  private rebuilt = 0;
  private rebuiltAtStarts = 0;
  private gaps = 0;
  private readonly tests: Tests;
  /** The latest bet of each player. */
  private readonly latest = new Map<number, number>();
  /** Some sites count from 0, and some from 1. */
  private firstNonce = 1;

  constructor(
    private readonly ledger: Ledger,
    lines: Groups,
    private readonly replay: Replay,
  ) {
    this.tests = new Tests(ledger, lines, SETS);
  }

  /** Takes the bets in the order of play. `next` is the following bet of the same pair. */
  add(row: number, next: number | undefined, isFirst: boolean): void {
    const { ledger, latest } = this;
    if (isFirst || next === undefined) {
      const player = ledger.get(row, COLUMN.player);
      if (isFirst) this.addStart(row, latest.get(player));
      if (latest.size < MAX_REMEMBERED || latest.has(player)) latest.set(player, row);
    }
    // Bets that shared draws would not be independent tries, so the missing ones are played one after another.
    const span = ledger.get(row, COLUMN.span) || 1;
    const missing = next === undefined ? 0 : Math.floor(gapBetween(ledger, row, next) / span);
    if (missing === 0 || !ledger.mayBeRevealed(row) || ledger.trialsOf(row).length === 0) return;
    const room = Math.min(missing, MAX_REBUILT_A_GAP, MAX_REBUILT - this.rebuilt);
    const count = this.play(row, ledger.get(row, COLUMN.round) + span, room, 0, span);
    this.rebuilt += count;
    this.overLimit += missing - count;
  }

  result(): Tested {
    return this.tests.result((test) => forPlayer(test.result()));
  }

  /** A pair's start is in the history if the player had another seed before it, and the counter did not just run on. */
  private addStart(row: number, before: number | undefined): void {
    const { ledger } = this;
    const nonce = ledger.get(row, COLUMN.round);
    if (nonce === 0) this.firstNonce = 0;
    if (before === undefined || ledger.has(row, COLUMN.span) || !ledger.differ(row, before, COLUMN.seed)) return;
    const missing = nonce - this.firstNonce;
    if (missing <= 0 || missing > MAX_REBUILT_A_GAP || nonce === ledger.get(before, COLUMN.round) + 1) return;
    if (ledger.trialsOf(row).length === 0 || this.rebuiltAtStarts + missing > MAX_REBUILT_AT_STARTS) return;
    this.rebuiltAtStarts += this.play(row, this.firstNonce, missing, IS_AT_START);
  }

  /** Plays some nonces with the choices of a bet, and returns how many it could. */
  private play(row: number, from: number, count: number, sets: number, span = 1): number {
    const { ledger, replay } = this;
    const scheme = replay.schemeNamed(ledger.labelsOf(row).scheme ?? "");
    const way = count > 0 && ledger.wayOfPlaying(row);
    if (!scheme || !way) return 0;
    const tests = this.tests.open(row, this.gaps++);
    for (let n = 0; n < count; n++) {
      const record = merged(way, { nonce: from + n * span });
      const settlement = attempt(() => {
        record.result = rebuild(record, scheme, replay.context);
        return scheme.game.pays?.settle(record);
      });
      const trials = settlement instanceof Unverifiable ? undefined : settlement?.trials;
      const isIn = n === 0 ? sets | IS_FIRST : sets;
      for (const test of tests) {
        if (!trials) test.addUnknownWin(isIn);
        for (const { chance, won } of trials ?? []) if (chance > 0 && chance < 1) test.add(1 - chance, !won, isIn);
      }
    }
    return count;
  }
}

const forPlayer = (luck: Luck | undefined): Luck | undefined =>
  luck && {
    ...luck,
    wins: luck.trials - luck.wins,
    expectedWins: Number((luck.trials - luck.expectedWins).toPrecision(8)),
  };
