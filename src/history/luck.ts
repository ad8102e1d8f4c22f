// The test of luck. docs/statement.md explains it, and why it holds for any way of playing.

/** The factors by which a cheat might shrink the odds of winning. */
const ODDS_RATIOS = [0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.87, 0.93, 0.97];
/** Evidence stops growing here, so that it stays a finite number. */
const OVERWHELMING = 1e100;
/** Doubles near zero are slow and inexact, so a product this small becomes 0. That can only lower the evidence. */
const NEGLIGIBLE = 1e-200;

/** A `chance` at or below this raises a serious warning. */
export const ALARM = 1e-4;

export interface Luck {
  trials: number;
  wins: number;
  expectedWins: number;
  /** An upper bound on the probability that an honest game would ever, at any point of the history, look this unlucky. */
  chance: number;
}

/** How much likelier an outcome is under a cheat than in an honest game. In an honest game its mean is 1. */
const likelihoodRatio = (ratio: number, chance: number, won: boolean | number) =>
  (1 - Number(won) + ratio * Number(won)) / (1 - chance + ratio * chance);

/**
 * Keeps running products of likelihood ratios, for a cheat on every trial from some point on, and for a cheat on the
 * singled-out trials only. Their average has mean 1, so by Ville's inequality it ever reaches x with probability 1/x.
 */
export class LuckTest {
  private readonly everyTrial = ODDS_RATIOS.map(() => 0);
  private readonly singledOut = ODDS_RATIOS.map(() => 1);
  /** The weight that is held back for cheats that start later. Each trial releases a little of it. */
  private reserve = 1;
  private steps = 0;
  private highest = 1;
  private readonly counts = { trials: 0, wins: 0, expectedWins: 0 };

  /** Both `chance` and `isSingledOut` must have been fixed before the outcome. A tie is a fraction of a win. */
  add(chance: number, won: boolean | number, isSingledOut: boolean): void {
    this.counts.trials++;
    this.counts.wins += Number(won);
    this.counts.expectedWins += chance;
    this.weigh(chance, won, isSingledOut);
  }

  /** A win of unknown chance is weighed as the least likely one, which is the most that could speak for the operator. */
  addUnknownWin(isSingledOut: boolean): void {
    this.weigh(0, true, isSingledOut);
  }

  /** Undefined if there was no trial. */
  result(): Luck | undefined {
    const { trials, wins, expectedWins } = this.counts;
    if (trials === 0) return undefined;
    return { trials, wins, expectedWins: Number(expectedWins.toPrecision(10)), chance: 1 / this.highest };
  }

  private weigh(chance: number, won: boolean | number, isSingledOut: boolean): void {
    if (this.highest === OVERWHELMING) return;
    const { everyTrial, singledOut } = this;
    const reserve = 1 / Math.log2(++this.steps + 3);
    const released = this.reserve - reserve;
    let sum = 0;
    for (let n = 0; n < ODDS_RATIOS.length; n++) {
      const factor = likelihoodRatio(ODDS_RATIOS[n] as number, chance, won);
      const all = ((everyTrial[n] as number) + released) * factor;
      const some = (singledOut[n] as number) * (isSingledOut ? factor : 1);
      everyTrial[n] = all;
      singledOut[n] = some < NEGLIGIBLE ? 0 : some;
      sum += reserve + all + some;
    }
    this.reserve = reserve;
    this.highest = Math.min(OVERWHELMING, Math.max(this.highest, sum / (2 * ODDS_RATIOS.length)));
  }
}

/** The logarithm of the evidence that a cheat must leave on average, to raise the alarm about nine times in ten. */
const EVIDENCE_NEEDED = 20;

/** Roughly the smallest percentage of wins whose loss this many trials would show, or undefined if none would. */
export function noticeableLoss({ trials, expectedWins }: Luck): number | undefined {
  const chance = expectedWins / trials;
  for (let percent = 1; percent <= 100; percent++) {
    const rigged = chance * (1 - percent / 100);
    const gain = (ratio: number) => rigged * Math.log(ratio) + Math.log(likelihoodRatio(ratio, chance, false));
    if (ODDS_RATIOS.some((ratio) => trials * gain(ratio) >= EVIDENCE_NEEDED)) return percent;
  }
  return undefined;
}
