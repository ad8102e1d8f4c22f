// Finding the scheme behind records whose seeds and results are known.

import type { Job } from "../batch/job.js";
import { toBet } from "../core/bet.js";
import { withRole } from "../core/fields.js";
import { type Finding, toFinding } from "../core/finding.js";
import { type Hashes, reference } from "../core/hashes.js";
import type { Context } from "../core/parts.js";
import { Unverifiable } from "../core/problem.js";
import { plainContext } from "../core/rebuild.js";
import { type DealRecord, isAbsent, missing } from "../core/record.js";
import { type Outcome, verify } from "../core/verify.js";
import type { Located } from "../mapping/reader.js";
import { allBuiltins } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import type { Rated } from "./evidence.js";
import { type Candidate, seedFields } from "./evidence.js";
import { fillGaps } from "./fill-gaps.js";
import { type Fit, toFit } from "./fit.js";
import type { CommitmentFound } from "./intake.js";
import { intake } from "./intake.js";
import type { Like } from "./like.js";
import { type Evidence, nearRivals } from "./near-choices.js";
import { haveTextNonces, lackNonces, showsConstantNonce, usesNonce, withNonceAs, withTextNonce } from "./nonces.js";
import type { Clues } from "./panels.js";
import { showsDeal } from "./plan.js";
import { Ranking } from "./ranking.js";
import { Search, type Steps } from "./search.js";
import { searchInStages } from "./stages.js";
import { remembering, type Undetermined, undetermined } from "./undetermined.js";

// What there is to say of single records: those that could not be used, and those that the scheme found does not match.

/** By the record's index. Hashes that are all missing or unopened are reported once, and not here. */
function misfits({ outcomes }: Candidate, commitment: CommitmentFound): Map<number, Outcome> {
  if (commitment.status === "opened") return outcomes;
  const byResult = new Map<number, Outcome>();
  for (const [n, outcome] of outcomes) {
    const { result } = outcome;
    if (result.status === "passed") continue;
    byResult.set(n, { ...outcome, verdict: result.status === "failed" ? "mismatch" : "unverified", decidedBy: result });
  }
  return byResult;
}

/** When nothing fits: the records that took no part, so that "no fit" is never said of input that was not tried. */
function untried(
  records: readonly DealRecord[],
  evidence: Clues | undefined,
  known: Scheme[],
  context: Context,
): Map<number, Outcome> {
  const schemes = [...known];
  const outcomes = new Map<number, Outcome>();
  for (const [n, record] of records.entries()) {
    const obstacle = evidence ? evidence.obstacles.get(record) : commonestObstacle(record, schemes, context);
    if (obstacle) outcomes.set(n, outcomeOfUnusable(record, obstacle));
  }
  return outcomes;
}

/** Why no known scheme can compare a record's result, unless one can. That one is moved to the front for the next. */
function commonestObstacle(record: DealRecord, schemes: Scheme[], context: Context): Unverifiable | undefined {
  const met: { obstacle: Unverifiable; hasItsSeeds: boolean }[] = [];
  for (const [n, scheme] of schemes.entries()) {
    const { result } = verify(toBet(record, scheme), context);
    if (result.status !== "skipped") {
      schemes.unshift(...schemes.splice(n, 1));
      return undefined;
    }
    const fields = seedFields(scheme);
    const hasItsSeeds = withRole(fields, "player").length > 0 && fields.every(({ name }) => !isAbsent(record[name]));
    met.push({ obstacle: new Unverifiable(result.reason, result.message), hasItsSeeds });
  }
  const telling = met.some((one) => one.hasItsSeeds) ? met.filter((one) => one.hasItsSeeds) : met;
  const obstacles = telling.map((one) => one.obstacle);
  const times = ({ message }: Unverifiable) => obstacles.filter((one) => one.message === message).length;
  return obstacles.reduce((best, one) => (times(one) > times(best) ? one : best));
}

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
const isUnchained = ({ commitment }: Scheme) => !commitment.walksFor;

export async function identify(read: readonly Located[], job: Job, options: Options): Promise<Identification> {
  const { like, effort = 1 } = options;
  const fast = plainContext(options.fast);
  const builtins = (options.builtins ?? allBuiltins()).filter(isUnchained);
  const hasTextNonce = haveTextNonces(read.map(({ record }) => record));
  const known = like ? [like.scheme] : hasTextNonce ? builtins.map(withTextNonce) : builtins;
  const { entries, commitment, committed } = intake(read, job, fast, known, like !== undefined);
  const usable = entries.filter(({ problem }) => !problem);
  const given = usable.map(({ record }) => record);
  const assumesNonce = lackNonces(given);
  const records = assumesNonce ? given.map((record) => ({ ...record, nonce: "0" })) : given;

  const ranking = new Ranking(records, plainContext(reference));
  const opened = commitment.status === "opened";
  const search = new Search(records, ranking, like?.scheme ?? committed, opened, fast, effort * MOST_STEPS);
  const steps = like ? fillGaps(search, like) : searchInStages(search, known, job.settings ?? {}, assumesNonce);
  const evidence = await finish(steps, search, options);

  const trials = ranking.best();
  const [best] = trials;
  const isNonceGuessed = assumesNonce && best !== undefined && usesNonce(best.scheme);
  const byIndex = best ? misfits(best, commitment) : untried(evidence ? records : given, evidence, known, fast);
  for (const [n, { record, result }] of isNonceGuessed ? byIndex : []) {
    if (result.status === "failed") byIndex.set(n, outcomeOfUnusable(given[n] ?? record, missing("nonce")));
  }
  const outcomes = new Map(usable.map((entry, n) => [entry, byIndex.get(n)]));
  const findings = entries.flatMap((entry) => {
    const outcome = entry.problem ? outcomeOfUnusable(entry.record, entry.problem) : outcomes.get(entry);
    return outcome ? [{ ...toFinding(outcome, undefined), file: entry.file, line: entry.line }] : [];
  });
  const fits = trials.map((trial) => toFit(trial, records, like !== undefined));
  const fitted = records.filter((_, n) => (best?.outcomes.get(n)?.result.status ?? "passed") === "passed");
  const isCommitmentGuessed = commitment.status === "missing";
  const evidenceFor = { records: fitted, isCommitmentGuessed, gaps: like?.gaps, context: fast };
  const rivals = best?.credible ? settle(fits, evidenceFor, isNonceGuessed, showsConstantNonce(best)) : [];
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
    undetermined: undetermined(rivals, showsDeal(fitted)),
    findings,
  };
}

/** Writes what the records leave open into the first fit, which is the one saved. Returns it and all its rivals. */
function settle(
  fits: Fit[],
  evidence: Evidence,
  isNonceGuessed: boolean,
  isNonceConstant: boolean,
): SchemeDefinition[] {
  const first = fits[0] as Fit;
  const writesZero = isNonceGuessed && isNonceConstant;
  const written = ({ definition }: Fit) => (writesZero ? withNonceAs("0", definition) : definition);
  const [chosen, all] = [written(first), fits.map(written)];
  const near = [...nearRivals(chosen, evidence), writesZero ? [first.definition] : []];
  first.definition = remembering(chosen, near, all);
  for (const fit of fits.slice(1)) fit.definition = written(fit);
  if (writesZero) for (const fit of fits) fit.builtin = undefined;
  else if (isNonceGuessed) first.assumesNonce = true;
  return [...all, ...near.flat()];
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

const outcomeOfUnusable = (record: DealRecord, problem: Unverifiable) =>
  verify({ record, scheme: undefined, pair: {}, problem }, plainContext());
