// Finding the scheme behind records whose seeds and results are known.

import type { Job } from "../check/checker.js";
import { type Finding, toFinding } from "../core/finding.js";
import { type Hashes, reference } from "../core/hashes.js";
import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { plainContext } from "../core/rebuild.js";
import type { DealRecord } from "../core/record.js";
import { isObject } from "../core/record.js";
import { unverified } from "../core/verify.js";
import { findBuiltin } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { withoutPays } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import type { Trial } from "./evidence.js";
import { misfits, untried } from "./findings.js";
import { type CommitmentFound, hashesOneSeed, intake, type Located, unchained } from "./intake.js";
import { propose } from "./propose.js";
import { Ranking } from "./ranking.js";
import { PANELS, planSearches, type Search } from "./search.js";
import { type Undetermined, undetermined } from "./undetermined.js";

export interface Fit {
  /** The name of the built-in scheme that it is. */
  builtin?: string;
  credible: boolean;
  /** That any of the schemes searched would fit as well by luck. */
  chance: number;
  /** How many records it fits, and how many different rounds those are. */
  records: number;
  distinctRecords: number;
  definition: SchemeDefinition;
}

/** Scripts read these names and values, so one is never renamed or removed. */
export interface Identification {
  status: "identified" | "thin-evidence" | "commitment-unopened" | "no-fit" | "no-usable-record";
  records: number;
  schemesSearched: number;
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

const MOST_PROPOSALS = 200;
const USUAL_COMMITMENT = { kind: "sha256", message: "{serverSeed}" } as const;

/** `fast` hashes only propose schemes. Every fit is confirmed with the reference ones. */
export function identify(read: readonly Located[], job: Job = {}, fast: Hashes = reference): Identification {
  const { entries, commitment } = intake(read, job, plainContext(fast));
  const usable = entries.filter(({ problem }) => !problem);
  const records = usable.map(({ record }) => record);
  const builtins = unchained();
  const searches = planSearches(records, job.settings ?? {});
  const schemesSearched = searches.reduce((sum, { size }) => sum + size, builtins.length);

  const ranking = new Ranking(records, schemesSearched, plainContext(reference));
  ranking.enter(builtins.map((scheme) => committedWith(scheme, commitment)));
  const unlistedFits = runSearches(searches, ranking, commitment.definition ?? USUAL_COMMITMENT, plainContext(fast));

  const trials = ranking.best();
  const [best] = trials;
  const fits = trials.map((trial) => toFit(trial, records));
  const credible = fits.filter((fit) => fit.credible).map((fit) => fit.definition);
  const byIndex = best ? misfits(best, commitment) : untried(records, searches, plainContext(fast));
  const outcomes = new Map(usable.map((entry, n) => [entry, byIndex.get(n)]));
  const findings = entries.flatMap((entry) => {
    const outcome = entry.problem ? unverified(entry.record, entry.problem) : outcomes.get(entry);
    return outcome ? [toFinding(outcome, undefined, entry.file, entry.line)] : [];
  });
  const dealt = usable.some((entry) => isObject(entry.record.result) && !outcomes.get(entry));
  const status = statusOf(best, commitment, findings.length < entries.length);
  return {
    status,
    records: entries.length,
    schemesSearched,
    commitment,
    fits,
    unlistedFits: best?.credible ? 0 : unlistedFits,
    recordsWanted: status === "thin-evidence" ? best?.wanted : undefined,
    undetermined: undetermined(credible, dealt),
    findings,
  };
}

/** A site may shuffle as a built-in scheme does and yet commit in another way. */
function committedWith(scheme: Scheme, { definition: commitment }: CommitmentFound): Scheme | SchemeDefinition {
  const own = scheme.definition.commitment;
  if (!commitment || JSON.stringify(own) === JSON.stringify(commitment)) return scheme;
  return !hashesOneSeed(scheme) || commitment.kind === "card-hashes" ? scheme : { ...scheme.definition, commitment };
}

/** Tries panel after panel until one explains most records. Returns how many fits were too many to enter. */
function runSearches(searches: Search[], ranking: Ranking, commitment: SchemeDefinition["commitment"], fast: Context) {
  let unlisted = 0;
  for (let turn = 0; turn < PANELS; turn++) {
    for (const { target, branches, panels } of searches) {
      const panel = panels[turn];
      if (!panel || commitment.kind === "card-hashes") continue;
      const { proposals, count } = propose(target, branches, panel, fast, MOST_PROPOSALS);
      unlisted += count - proposals.length;
      if (ranking.enter(proposals.map((parts) => ({ version: 1, commitment, ...parts })))) return unlisted;
    }
  }
  return unlisted;
}

const toFit = ({ scheme, credible, chance, fitted, rounds }: Trial, records: DealRecord[]): Fit => ({
  builtin: findBuiltin(scheme.name)?.name,
  credible,
  chance,
  records: fitted,
  distinctRecords: rounds,
  definition: showPrizes(records, scheme) ? scheme.definition : withoutPays(scheme.definition),
});

/** Results that fit say nothing of what the site pays, unless they are themselves prizes. */
const showPrizes = (records: DealRecord[], { game }: Scheme) =>
  game.asShown !== undefined &&
  records.some((record) => {
    const seen = attempt(() => game.read(record));
    return isObject(seen) && !(seen instanceof Unverifiable);
  });

function statusOf(best: Trial | undefined, commitment: CommitmentFound, anyUsed: boolean): Identification["status"] {
  if (!best) return anyUsed ? "no-fit" : "no-usable-record";
  if (!best.credible) return "thin-evidence";
  return commitment.status === "unopened" ? "commitment-unopened" : "identified";
}
