// Deals the rounds that vectors are made from, and tries a stretch of them for a path. Any thread can do this.
import type { Job } from "../batch/job.js";
import { toBet } from "../core/bet.js";
import { type Field, withRole } from "../core/fields.js";
import { type Hashes, reference } from "../core/hashes.js";
import type { Context, Watcher } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { plainContext, rebuild } from "../core/rebuild.js";
import type { DealRecord } from "../core/record.js";
import { verify } from "../core/verify.js";
import { schemeOf } from "../schemes/catalog.js";
import { compileScheme, type Scheme } from "../schemes/compile.js";
import { numberedRounds, type Rounds, type Stretch } from "../schemes/numbered-rounds.js";
import { sampleInputs, withCommitment } from "../schemes/sample.js";
import { type Path, pathsOf } from "./paths.js";

/** Plain data, so that a worker can be sent it. `path` is a place in the list of the scheme's paths. */
export interface SearchJob extends Pick<Job, "scheme"> {
  given: DealRecord;
  path: number;
}

/** The rounds that one name gives. Each field has its own text, so that a dealer which swaps two of them fails. */
export function roundsNamed(name: string, scheme: Scheme, given: DealRecord, context: Context): Rounds {
  const textFor = (field: Field) => reference.hex("sha256", undefined, `${name}:${field.name}`).slice(0, 16);
  const samples = sampleInputs(scheme, textFor);
  const extras = withRole(scheme.fields, "extra").map((field) => [field.name, samples[field.name]]);
  return numberedRounds(scheme, name, { ...Object.fromEntries(extras), ...given }, context);
}

/** The whole record of a round. It is always made with the reference hashes. */
export function recordOf(inputs: DealRecord, scheme: Scheme): DealRecord {
  const record = withCommitment(inputs, scheme, reference);
  return { ...record, result: rebuild(record, scheme) };
}

export class PathSearch {
  readonly rounds: Rounds;
  private readonly scheme: Scheme;
  private readonly path: Path;
  private readonly context: Context;

  constructor(job: SearchJob, hashes: Hashes) {
    this.scheme = schemeOf(job) as Scheme;
    this.path = pathsOf(this.scheme.definition)[job.path] as Path;
    this.context = plainContext(hashes);
    this.rounds = roundsNamed(`search for ${this.path.note}`, this.scheme, job.given, this.context);
  }

  /** The first round of the stretch that takes the path. */
  firstIn([first, end]: Stretch): number | undefined {
    const { scheme, rounds, path } = this;
    const without = path.without && compileScheme(scheme.name, path.without);
    const reading = { draws: 0, words: 0, bits: 0 };
    const watch: Watcher = {
      draw: () => void reading.draws++,
      word(_value, bits) {
        reading.words++;
        reading.bits += bits;
      },
    };
    const context = { ...this.context, watch };
    for (let n = first; n < end; n++) {
      reading.draws = reading.words = reading.bits = 0;
      const round = rounds.round(n);
      const dealt = attempt(() => scheme.game.deal(scheme.source.start(round, context), round));
      if (dealt instanceof Unverifiable || !path.isTaken(reading)) continue;
      if (!without || differsUnder(without, recordOf(round, scheme))) return n;
    }
    return undefined;
  }
}

const differsUnder = (scheme: Scheme, record: DealRecord) =>
  verify(toBet(record, scheme), { ...plainContext(), ownAnchors: true }).verdict === "mismatch";
