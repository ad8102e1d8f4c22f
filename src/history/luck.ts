// The test of luck. docs/statement.md explains it, and why it holds for any way of playing.

/** The factors by which a cheat might shrink the odds of winning. */
const ODDS_RATIOS = [0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.87, 0.93, 0.97];
/** Evidence stops growing here, so that it stays a finite number. */
const OVERWHELMING = 1e100;

/** An honest history raises a serious warning by luck at most this often, all tests together. */
export const ALARM = 1e-4;
/** How the tests divide that bound. The deal has all of it in a history of poker hands alone. */
export const SHARES = { bets: 0.5, missingNonces: 0.25, deal: 0.25 };
/** Luck with a chance above this is ordinary. */
export const POOR = 0.01;

export interface Score {
  trials: number;
  wins: number;
  expectedWins: number;
}

export interface Luck extends Score {
  /** An upper bound on the probability that an honest game would ever, at any point of the history, look this unlucky. */
  chance: number;
  /** Where poor luck lies in some trials only, such as those of large stakes: which they are, and how they went. */
  worst?: (Score & { among: string }) | undefined;
}

/** Some of the trials, and the share of the detective's money that is wagered against them. */
export interface TrialSet {
  weight: number;
  name?: string;
}

/** How much likelier an outcome is under a cheat than in an honest game. In an honest game its mean is 1. */
const likelihoodRatio = (ratio: number, chance: number, won: number) =>
  (1 - won + ratio * won) / (1 - chance + ratio * chance);

/** Running products of likelihood ratios, for cheats of each size that start at any trial. Their mean starts at 1. */
class Wager {
  value = 1;
  peak = 1;
  readonly score: Score = { trials: 0, wins: 0, expectedWins: 0 };
  private readonly products = ODDS_RATIOS.map(() => 0);
  /** The weight that is held back for cheats that start later. Each trial releases a little of it. */
  private reserve = 1;
  private steps = 0;

  weigh(chance: number, won: number): void {
    const { products, score } = this;
    const reserve = 1 / Math.log2(++this.steps + 3);
    const released = this.reserve - reserve;
    let sum = 0;
    for (let n = 0; n < ODDS_RATIOS.length; n++) {
      const product = ((products[n] as number) + released) * likelihoodRatio(ODDS_RATIOS[n] as number, chance, won);
      products[n] = Math.min(product, OVERWHELMING);
      sum += product;
    }
    this.reserve = reserve;
    this.value = reserve + sum / ODDS_RATIOS.length;
    if (this.value > this.peak) this.peak = this.value;
    if (chance === 0) return;
    score.trials++;
    score.wins += won;
    score.expectedWins += chance;
  }
}

const rounded = (score: Score): Score => ({ ...score, expectedWins: Number(score.expectedWins.toPrecision(10)) });

/**
 * One wager for each set of trials. The first set holds every trial. The weights add up to at most 1, and no wager gains
 * on average in an honest game, so by Ville's inequality their sum ever reaches x with a probability of at most 1/x.
 */
export class LuckTest {
  private readonly wagers: (Wager | undefined)[] = [];
  private highest = 1;

  constructor(private readonly sets: readonly TrialSet[] = [{ weight: 0.5 }, { weight: 0.5 }]) {}

  /**
   * The lowest bit of `isIn` is for the second set, the next bit for the third, and so on. Both `isIn` and `chance` must
   * have been fixed before the outcome. A tie is a fraction of a win.
   */
  add(chance: number, won: boolean | number, isIn: boolean | number): void {
    for (let set = 0, bits = 2 * Number(isIn) + 1; bits > 0; set++, bits >>= 1)
      if (bits & 1) this.addTo(set, chance, won);
    this.highest = Math.max(this.highest, this.evidence());
  }

  /** Another question about the outcome of the next `add`, which only one set asks. */
  addTo(set: number, chance: number, won: boolean | number): void {
    this.wagers[set] ??= new Wager();
    this.wagers[set].weigh(chance, Number(won));
  }

  /** A win of unknown chance is weighed as the least likely one, which is the most that could speak for the operator. */
  addUnknownWin(isIn: boolean | number): void {
    this.add(0, true, isIn);
  }

  /** Undefined if there was no trial. With `atEnd`, a bad stretch that was made up for later does not count. */
  result(atEnd = false): Luck | undefined {
    const { wagers, sets } = this;
    if (!wagers[0]?.score.trials) return undefined;
    const chance = 1 / Math.min(OVERWHELMING, atEnd ? Math.max(1, this.evidence()) : this.highest);
    const peaks = sets.map(({ weight }, set) => weight * (wagers[set]?.peak ?? 0));
    const worst = peaks.indexOf(Math.max(...peaks));
    const [among, score] = [sets[worst]?.name, wagers[worst]?.score];
    return {
      ...rounded(wagers[0].score),
      chance,
      ...(chance <= POOR && among && score && { worst: { among, ...rounded(score) } }),
    };
  }

  private evidence(): number {
    const { sets, wagers } = this;
    let sum = 0;
    for (let set = 0; set < sets.length; set++) sum += (sets[set] as TrialSet).weight * (wagers[set]?.value ?? 1);
    return sum;
  }
}

/** The logarithm of the evidence that a cheat must leave on average, to raise the alarm about nine times in ten. */
const EVIDENCE_NEEDED = 21;

/** Roughly the smallest percentage of wins whose loss this many trials would show, or undefined if none would. */
export function noticeableLoss({ trials, expectedWins }: Luck): number | undefined {
  const chance = expectedWins / trials;
  for (let percent = 1; percent <= 100; percent++) {
    const rigged = chance * (1 - percent / 100);
    const gain = (ratio: number) => rigged * Math.log(ratio) + Math.log(likelihoodRatio(ratio, chance, 0));
    if (ODDS_RATIOS.some((ratio) => trials * gain(ratio) >= EVIDENCE_NEEDED)) return percent;
  }
  return undefined;
}
