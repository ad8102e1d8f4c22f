// Finding the scheme behind records whose seeds and results are known.
import type { Job } from "../check/checker.js";
import { type Finding, toFinding } from "../core/finding.js";
import { type Hashes, reference } from "../core/hashes.js";
import { plainContext } from "../core/rebuild.js";
import { unverified } from "../core/verify.js";
import { allBuiltins } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import type { Rated } from "./evidence.js";
import { fillGaps } from "./fill-gaps.js";
import { misfits, untried } from "./findings.js";
import { type Fit, toFit } from "./fit.js";
import { type CommitmentFound, intake, type Located } from "./intake.js";
import type { Like } from "./like.js";
import { showsDeal } from "./plan.js";
import { Ranking } from "./ranking.js";
import { Search, type Steps } from "./search.js";
import { searchInStages } from "./stages.js";
import { type Undetermined, undetermined } from "./undetermined.js";

/** Scripts read these names and values, so one is never renamed or removed. */
export interface Identification {
  status: "identified" | "thin-evidence" | "commitment-unopened" | "no-fit" | "no-usable-record";
  records: number;
  schemesSearched: number;
  /** What the search covered and what it left out, in words that may change. */
  searched: string[];
  notSearched: string[];
  commitment: CommitmentFound;
  /** The plainest first. */
  fits: Fit[];
  /** Fits beyond those listed, when so little is shown that there are hundreds. */
  unlistedFits: number;
  /** On thin evidence, about how many more records of the same kind are needed. */
  recordsWanted?: number;
  undetermined: Undetermined[];
  /** The records that could not be used, and those that a credible scheme does not match. */
  findings: Finding[];
}

export interface Options {
  /** These only propose schemes. Every fit is confirmed with the reference hashes. */
  fast?: Hashes;
  like?: Like | undefined;
  /** The schemes to try first. The default is all the built-in ones. */
  builtins?: Scheme[];
  /** How long to search, as a multiple of the usual. */
  effort?: number | undefined;
  /** Called every so often, with the share of the allowed work that is done. */
  onProgress?(share: number): Promise<void>;
}

/** About half a minute of one processor. */
const MOST_STEPS = 600_000_000;
const STEPS_BETWEEN_REPORTS = 3_000_000;

/** A chain's rounds are not told apart by their seeds alone, and checking one can take minutes. */
const isUnchained = ({ commitment }: Scheme) => !commitment.walkFor;

export async function identify(read: readonly Located[], job: Job, options: Options): Promise<Identification> {
  const { like, effort = 1 } = options;
  const fast = plainContext(options.fast);
  const known = like ? [like.scheme] : (options.builtins ?? allBuiltins()).filter(isUnchained);
  const { entries, commitment, committed } = intake(read, job, fast, known, like !== undefined);
  const usable = entries.filter(({ problem }) => !problem);
  const records = usable.map(({ record }) => record);

  const ranking = new Ranking(records, plainContext(reference));
  const opened = commitment.status === "opened";
  const search = new Search(records, ranking, like?.scheme ?? committed, opened, fast, effort * MOST_STEPS);
  const steps = like ? fillGaps(search, like) : searchInStages(search, known, job.settings ?? {});
  const evidence = await finish(steps, search, options);

  const trials = ranking.best();
  const [best] = trials;
  const byIndex = best ? misfits(best, commitment) : untried(records, evidence, known, fast);
  const outcomes = new Map(usable.map((entry, n) => [entry, byIndex.get(n)]));
  const findings = entries.flatMap((entry) => {
    const outcome = entry.problem ? unverified(entry.record, entry.problem) : outcomes.get(entry);
    return outcome ? [toFinding(outcome, undefined, entry.file, entry.line)] : [];
  });
  const fits = trials.map((trial) => toFit(trial, records, like !== undefined));
  const credible = fits.filter((fit) => fit.credible).map((fit) => fit.definition);
  const dealt = showsDeal(records.filter((_, n) => !byIndex.has(n))) || (like && !like.gaps.includes("game.dealing"));
  const status = statusOf(best, commitment, findings.length < entries.length);
  return {
    status,
    records: entries.length,
    schemesSearched: ranking.searched,
    searched: search.searched,
    notSearched: search.notSearched,
    commitment,
    fits,
    unlistedFits: best?.credible ? 0 : search.unlisted,
    recordsWanted: status === "thin-evidence" ? best?.wanted : undefined,
    undetermined: undetermined(credible, dealt === true),
    findings,
  };
}

async function finish<Result>(steps: Steps<Result>, { work, mostSteps }: Search, { onProgress }: Options) {
  for (let reported = 0; ; ) {
    const { done, value } = steps.next();
    if (done) return value;
    if (work.steps < reported + STEPS_BETWEEN_REPORTS) continue;
    reported = work.steps;
    await onProgress?.(work.steps / mostSteps);
  }
}

function statusOf(best: Rated | undefined, commitment: CommitmentFound, anyUsed: boolean): Identification["status"] {
  if (!best) return anyUsed ? "no-fit" : "no-usable-record";
  if (!best.credible) return "thin-evidence";
  return commitment.status === "unopened" ? "commitment-unopened" : "identified";
}
