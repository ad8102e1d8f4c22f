// Dealing and counting a stretch of a trial run, which any thread can do.

import type { Job } from "../batch/job.js";
import type { Hashes } from "../core/hashes.js";
import type { Context } from "../core/parts.js";
import { Unverifiable } from "../core/problem.js";
import { plainContext } from "../core/rebuild.js";
import type { DealRecord } from "../core/record.js";
import type { Outcomes } from "../games/shared/outcomes.js";
import { schemeOf } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { numberedRounds, type Rounds, type Stretch } from "../schemes/numbered-rounds.js";
import { type Counts, countRound, countSuccession, emptyCounts } from "./counts.js";
import { subjectOf } from "./sample.js";

/** Plain data, so that a worker can be sent it. */
export interface SampleJob extends Pick<Job, "scheme"> {
  seed: string;
  settings: DealRecord;
}

/** The items of a round, unless rejected words used up a stream that has no counter. */
export function readRound(scheme: Scheme, subject: Outcomes, record: DealRecord, context: Context) {
  try {
    return subject.read(scheme.source.start(record, context), record);
  } catch (error) {
    if (error instanceof Unverifiable && error.code === "stream-exhausted") return undefined;
    throw error;
  }
}

export class Sampler {
  readonly scheme: Scheme;
  readonly trial: Rounds;
  readonly subject: Outcomes;
  readonly context: Context;

  constructor({ scheme, seed, settings }: SampleJob, hashes: Hashes) {
    this.scheme = schemeOf({ scheme }) as Scheme;
    this.context = plainContext(hashes);
    this.trial = numberedRounds(this.scheme, seed, settings, this.context);
    this.subject = subjectOf(this.scheme, this.trial.round(0));
  }

  count([first, end]: Stretch): Counts {
    const { scheme, subject, trial, context } = this;
    const counts = emptyCounts(subject);
    const read = (n: number) => readRound(scheme, subject, trial.round(n), context);
    // The round before the stretch is dealt again, so that no pair is lost and the cuts make no difference.
    const earlier = first > 0 ? read(first - 1) : undefined;
    let before = earlier && subject.classOf(earlier[0] as number);
    for (let n = first; n < end; n++) {
      const items = read(n);
      const leading = items && countRound(counts, subject, items);
      if (before !== undefined && leading !== undefined) countSuccession(counts, subject, before, leading);
      before = leading;
    }
    return counts;
  }
}
