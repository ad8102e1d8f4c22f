// The schemes that fit, each confirmed on every record.
import type { Context } from "../core/parts.js";
import type { DealRecord } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import { loadDefinition } from "../schemes/load.js";
import { byMerit, spread, type Trial, weigh } from "./evidence.js";
import { choicesOf } from "./undetermined.js";

/** A scheme meets this many records first, so that a hopeless one costs little. */
const PRELIMINARY = 32;

/** A fit that luck could explain is worth telling only if no record contradicts it. */
const stands = ({ credible, fitted, missed }: Trial) => credible || (fitted > 0 && missed === 0);

export class Ranking {
  /** By their rules, in the order entered: the plainest first. */
  private readonly trials = new Map<string, Trial>();
  /** The most records that a credible scheme fits. */
  private most = 0;

  constructor(
    private readonly records: readonly DealRecord[],
    private readonly searched: number,
    private readonly context: Context,
  ) {}

  /** Returns whether one of them ends the search. A fit to a minority does not: a rigged hand may fit a scheme of its own. */
  enter(candidates: (Scheme | SchemeDefinition)[]): boolean {
    const few = spread(this.records, PRELIMINARY);
    const entrants = candidates.map((candidate) => {
      const scheme = "version" in candidate ? loadDefinition(candidate, "the scheme found") : candidate;
      const rules = JSON.stringify([...choicesOf(scheme.definition)]);
      return { rules, trial: weigh(scheme, few, this.searched, this.context) };
    });
    const hopeful = entrants.filter(({ trial }) => stands(trial) || trial.fitted > trial.missed);
    for (const { rules, trial } of hopeful.sort((a, b) => byMerit(a.trial, b.trial))) {
      if (this.trials.has(rules)) continue;
      const whole = weigh(trial.scheme, this.records, this.searched, this.context, this.most);
      this.trials.set(rules, whole);
      if (whole.credible) this.most = Math.max(this.most, whole.fitted);
    }
    return hopeful.some(({ rules }) => {
      const trial = this.trials.get(rules);
      return trial?.credible && trial.fitted === this.most && trial.fitted > trial.missed;
    });
  }

  /** A scheme that fits fewer records than another is only a near miss of it, such as a wrong first seat. */
  best(): Trial[] {
    const standing = [...this.trials.values()].filter(stands).sort(byMerit);
    return standing.filter((trial) => byMerit(trial, standing[0] as Trial) === 0);
  }
}
