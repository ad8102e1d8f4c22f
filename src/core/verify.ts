import type { Check, Comparison, Context, Opening, Scheme } from "./parts.js";
import { attempt, quote, type Reason, Unverifiable } from "./reasons.js";
import { type DealRecord, isAbsent, isPlaceholder } from "./record.js";

export type Verdict = "match" | "mismatch" | "unverified";

export interface Outcome {
  verdict: Verdict;
  /** The check that decided the verdict, unless it is a match. */
  decidedBy?: Check & { reason: Reason };
  /** The record as it was checked. */
  record: DealRecord;
  commitment: Opening;
  result: Check & { comparison?: Comparison };
  /** Only when the user gave what they saved before play. */
  saved?: Check;
}

// With one of these the record does not hold the real seed, and a result rebuilt from it would accuse for nothing.
const NOT_THE_SEED: Reason[] = ["no-seed", "bad-seed", "hash-as-seed", "seed-and-hash-swapped"];

/** The whole path from a record to its verdict. */
export function verify(given: DealRecord, scheme: Scheme, context: Context): Outcome {
  const completed = attempt(() => scheme.commitment.complete?.(given) ?? given);
  if (completed instanceof Unverifiable) return unverified(given, completed);

  const commitment: Opening = run(() => scheme.commitment.open(completed, context));
  const record = commitment.respelled ? { ...completed, serverSeed: commitment.respelled } : completed;
  const seedUnusable = commitment.status === "skipped" && NOT_THE_SEED.includes(commitment.reason);
  const result = seedUnusable ? commitment : run(() => checkResult(record, scheme, context));
  return judge(record, commitment, result, context.saved?.(record));
}

/** The outcome of a record that cannot be checked at all. */
export const unverified = (record: DealRecord, obstacle: Unverifiable): Outcome =>
  judge(record, skipped(obstacle), skipped(obstacle), undefined);

/** The one place that gives a verdict: a failure outranks a gap, and a match needs every check to have passed. */
function judge(record: DealRecord, commitment: Opening, result: Outcome["result"], saved: Check | undefined): Outcome {
  const checks = saved ? [commitment, saved, result] : [commitment, result];
  const failure = checks.find((check) => check.status === "failed");
  const gap = checks.find((check) => check.status === "skipped");
  const allPassed = checks.every((check) => check.status === "passed");
  const verdict = allPassed ? "match" : failure ? "mismatch" : "unverified";
  return { verdict, decidedBy: failure ?? gap, record, commitment, result, saved };
}

function checkResult(record: DealRecord, scheme: Scheme, context: Context): Outcome["result"] {
  if (isAbsent(record.result)) throw new Unverifiable("no-result", "result is missing, so nothing was compared");
  const comparison = scheme.game.compare(scheme.source.start(record, context), record);
  const message = comparison.detail;
  if (comparison.checked === 0) throw new Unverifiable("empty-result", "the result shows nothing to compare");
  if (comparison.fit === "fits") return { status: "passed", message: "the result follows from the seeds", comparison };
  if (comparison.fit === "incomplete") return { status: "skipped", reason: "incomplete-result", message, comparison };
  if (scheme.needs.includes("clientSeed")) refuseClientPlaceholder(record.clientSeed);
  return { status: "failed", reason: "result-mismatch", message, comparison };
}

// A client seed may be any text, so one that looks like a placeholder is doubted only when the result differs.
function refuseClientPlaceholder(seed: unknown): void {
  if (!isPlaceholder(String(seed))) return;
  throw new Unverifiable("bad-seed", `the client seed ${quote(seed)} looks like a placeholder; get the whole seed`);
}

const skipped = ({ reason, message }: Unverifiable): Check => ({ status: "skipped", reason, message });

function run<T extends Check>(check: () => T): T | Check {
  const outcome = attempt(check);
  return outcome instanceof Unverifiable ? skipped(outcome) : outcome;
}
