// The schemes that fit, each confirmed on every record.
import type { Context } from "../core/parts.js";
import type { DealRecord } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";
import { byMerit, type Candidate, type Rated, rate, spread, weigh } from "./evidence.js";
import { rulesOf } from "./undetermined.js";

/** A scheme meets this many records first, so that a hopeless one costs little. */
const PRELIMINARY = 32;

/** A fit that luck could explain is worth telling only if no record contradicts it. */
const stands = ({ credible, fitted, missed }: Rated) => credible || (fitted > 0 && missed === 0);

export class Ranking {
  /** How many schemes have been tried. Every fit is weighed against all of them. */
  searched = 0;
  /** By their rules, in the order entered: the plainest first. */
  private readonly trials = new Map<string, Candidate>();

  constructor(
    private readonly records: readonly DealRecord[],
    private readonly context: Context,
  ) {}

  /** `tried` is how many schemes were tried to find these candidates. */
  enter(candidates: readonly Scheme[], tried: number): void {
    this.searched += tried;
    const few = spread(this.records, PRELIMINARY);
    const hopeful = candidates
      .map((scheme) => rate(weigh(scheme, few, this.context), this.searched))
      .filter((trial) => stands(trial) || trial.fitted > trial.missed);
    let most = this.best().find(({ credible }) => credible)?.fitted ?? 0;
    for (const { scheme } of hopeful.sort(byMerit)) {
      const rules = rulesOf(scheme.definition);
      if (this.trials.has(rules)) continue;
      const whole = rate(weigh(scheme, this.records, this.context, most), this.searched);
      this.trials.set(rules, whole);
      if (whole.credible) most = Math.max(most, whole.fitted);
    }
  }

  /** Whether the search can end. A fit to a minority does not end it, because a rigged hand may fit a scheme of its own. */
  get settled(): boolean {
    return this.best().some(({ credible, fitted, missed }) => credible && fitted > missed);
  }

  /** A scheme that fits fewer records than another is only a near miss of it, such as a wrong first seat. */
  best(): Rated[] {
    const rated = [...this.trials.values()].map((trial) => rate(trial, this.searched));
    const standing = rated.filter(stands).sort(byMerit);
    return standing.filter((trial) => byMerit(trial, standing[0] as Rated) === 0);
  }
}
