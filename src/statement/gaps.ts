// Plays the nonces that are missing from a history, to see whether they are the ones that would have won.
import type { Context } from "../core/parts.js";
import type { Trial } from "../core/payout.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { rebuild } from "../core/rebuild.js";
import { merged } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";
import { type Bets, MAX_REMEMBERED } from "./bets.js";
import { COLUMN } from "./part.js";

export const MAX_REBUILT = 200_000;
/** One long gap must not use up the whole limit. */
export const MAX_REBUILT_A_GAP = 1000;

export const REBUILD_LIMITS =
  `the limits are ${MAX_REBUILT} nonces in all and ${MAX_REBUILT_A_GAP} in one gap, ` +
  `for ${MAX_REMEMBERED} seed pairs and as many different choices`;

export class GapPlayer {
  rebuilt = 0;
  overLimit = 0;

  constructor(
    private readonly bets: Bets,
    private readonly context: Context,
  ) {}

  /** The trials of each of the `missing` nonces after a bet, had it been played with that bet's choices, if known. */
  play(bet: number, missing: number, scheme: Scheme): (Trial[] | undefined)[] {
    const { bets, context } = this;
    if (bets.get(bet, COLUMN.choices) < 0) return [];
    const way = this.rebuilt < MAX_REBUILT && bets.wayOfPlaying(bet);
    const count = way ? Math.min(missing, MAX_REBUILT_A_GAP, MAX_REBUILT - this.rebuilt) : 0;
    this.rebuilt += count;
    this.overLimit += missing - count;
    return Array.from({ length: count }, (_, n) => {
      const record = merged(way || {}, { nonce: bets.get(bet, COLUMN.nonce) + 1 + n });
      const settlement = attempt(() => {
        record.result = rebuild(record, scheme, context);
        return scheme.game.pays?.settle(record);
      });
      return settlement instanceof Unverifiable ? undefined : settlement?.trials;
    });
  }
}
