import { refuseDoubtfulInputs } from "./doubts.js";
import { type Check, type Judgement, judge, skipped } from "./judge.js";
import type { Context, Opening, Rules } from "./parts.js";
import { checkPayout, hasSums, type PayoutCheck, uncheckedPayout } from "./payout.js";
import { attempt, type Reason, Unverifiable } from "./reasons.js";
import { type DealRecord, isAbsent } from "./record.js";
import { type Comparison, Tally } from "./tally.js";
import { readingOf } from "./wager.js";

/** A record as it was checked, with each of its checks. */
export interface Outcome extends Judgement {
  record: DealRecord;
  commitment: Opening;
  /** Only when the user gave what they saved before play. */
  saved?: Check | undefined;
  /** `dealt` is what the seeds gave, for a picture. */
  result: Check & { comparison?: Comparison; dealt?: unknown };
  /** The payout is always looked at, but it need not count towards the verdict. */
  payout: PayoutCheck;
  payoutCounts: boolean;
}

// With one of these reasons the record does not hold the real seed. A result rebuilt from it would accuse for nothing.
const NOT_THE_SEED: Reason[] = ["no-seed", "bad-seed", "hash-as-seed", "seed-and-hash-swapped"];

/** The whole path from a record to its verdict. */
export function verify(given: DealRecord, scheme: Rules, context: Context): Outcome {
  const { record, commitment, saved, result } = checkSeeds(given, scheme, context);
  const payout = checkPayout(asDealt(record, result, scheme), scheme.game.pays, readingOf(record));
  const payoutCounts = context.payouts ?? !payout.lacks;
  const { verdict, decidedBy } = judge([commitment, saved, result, payoutCounts ? payout : undefined]);
  return { verdict, decidedBy, record, commitment, saved, result, payout, payoutCounts };
}

/** What is due follows from the result that the seeds give. A win that is shown as a loss was not paid right. */
function asDealt(record: DealRecord, { status, dealt }: Outcome["result"], { game }: Rules): DealRecord {
  return status === "failed" && hasSums(record)
    ? { ...record, result: game.toResult?.(dealt, record) ?? dealt }
    : record;
}

function checkSeeds(
  given: DealRecord,
  scheme: Rules,
  context: Context,
): Pick<Outcome, "record" | "commitment" | "saved" | "result"> {
  const completed = attempt(() => scheme.commitment.complete?.(given) ?? given);
  if (completed instanceof Unverifiable) return unverified(given, completed);

  const commitment: Opening = run(() => scheme.commitment.open(completed, context));
  const record = commitment.respelled ? { ...completed, serverSeed: commitment.respelled } : completed;
  const saved = context.saved?.(record, scheme);
  const seedUnusable = commitment.status === "skipped" && NOT_THE_SEED.includes(commitment.reason);
  const result = seedUnusable ? commitment : run(() => checkResult(record, scheme, context));
  return { record, commitment, saved, result };
}

/** The outcome of a record that cannot be checked at all. */
export function unverified(record: DealRecord, obstacle: Unverifiable): Outcome {
  const check = skipped(obstacle);
  return {
    ...judge([check]),
    record,
    commitment: check,
    result: check,
    payout: uncheckedPayout(obstacle.message),
    payoutCounts: false,
  };
}

/** The outcome of a record whose export holds enough to check its payout, but not its result. */
export function verifyPayoutAlone(
  record: DealRecord,
  obstacle: Unverifiable,
  scheme: Rules,
  context: Context,
): Outcome {
  const outcome = unverified(record, obstacle);
  const payout = checkPayout(record, scheme.game.pays, readingOf(record));
  const payoutCounts = payout.status !== "skipped" && context.payouts !== false;
  return { ...outcome, ...judge([outcome.result, payoutCounts ? payout : undefined]), payout, payoutCounts };
}

function checkResult(record: DealRecord, { source, game, needs }: Rules, context: Context): Outcome["result"] {
  if (isAbsent(record.result)) throw new Unverifiable("no-result", "result is missing, so nothing was compared");
  const round = source.start(record, context);
  const seen = game.read(record);
  const dealt = game.deal(round, record, seen);
  const comparison = game.compare(new Tally(), dealt, seen, record);

  const { fit, checked, detail: message } = comparison;
  if (checked === 0) throw new Unverifiable("empty-result", "the result shows nothing to compare");
  if (fit === "fits") return { status: "passed", message: "the result follows from the seeds", comparison, dealt };
  if (fit === "incomplete") return { status: "skipped", reason: "incomplete-result", message, comparison, dealt };
  refuseDoubtfulInputs(record, needs);
  return { status: "failed", reason: "result-mismatch", message, comparison, dealt };
}

/** Runs a check. If something keeps it from running, it is skipped for that reason. */
function run<T extends Check>(check: () => T): T | Check {
  const outcome = attempt(check);
  return outcome instanceof Unverifiable ? skipped(outcome) : outcome;
}
