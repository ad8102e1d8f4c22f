import { beaconIsGenuine } from "./beacon.js";
import { type Bet, toBet } from "./bet.js";
import { refuseDoubtfulInputs } from "./doubts.js";
import { type Check, type Judgement, judge, skipped } from "./judge.js";
import type { Context, Opening, Rules } from "./parts.js";
import { checkPayout, hasSums, type PayoutCheck, uncheckedPayout } from "./payout.js";
import { attempt, fieldProblem, inWords, type Reason, Unverifiable } from "./problem.js";
import { type DealRecord, isAbsent } from "./record.js";
import { type Comparison, Tally } from "./tally.js";

/** A record as it was checked, with each of its checks. */
export interface Outcome extends Judgement {
  record: DealRecord;
  commitment: Opening;
  /** Only when the user gave what they saved before play. */
  saved?: Check | undefined;
  /** Only under a scheme with a public beacon. */
  beacon?: Check | undefined;
  /** `dealt` is what the seeds gave, for a picture. */
  result: Check & { comparison?: Comparison; dealt?: unknown };
  /** The payout is always looked at, but it need not count towards the verdict. */
  payout: PayoutCheck;
  payoutCounts: boolean;
  /** Only when a seeds file contradicts the record. */
  seedsFile?: Check | undefined;
}

// With one of these reasons the record does not hold the real seed, or the scheme is not that of its round. A result rebuilt
// from it would accuse for nothing.
const NOT_THE_SEED: Reason[] = [
  "no-seed",
  "no-round-hash",
  "bad-seed",
  "hash-as-seed",
  "seed-and-hash-swapped",
  "unsupported-round",
];

/** Every check of a bet. Nothing changes a verdict after the judge has given it. */
export function verify(bet: Bet, context: Context): Outcome {
  const commitment = commitmentOpens(bet, context);
  const record = asOpened(bet.record, commitment);
  const saved = wasSavedBeforePlay(bet, record, context);
  const beacon = beaconIsProven(bet, context);
  const result = resultFollows(bet, record, commitment, beacon, context);
  const payout = payoutIsRight(bet, result, context);
  const payoutCounts = context.payouts ?? !payout.lacks;
  const seedsFile = seedsFileAgrees(bet, context);
  const { verdict, decidedBy } = judge([
    commitment,
    saved,
    beacon,
    result,
    payoutCounts ? payout : undefined,
    seedsFile,
  ]);
  return { verdict, decidedBy, record, commitment, saved, beacon, result, payout, payoutCounts, seedsFile };
}

function commitmentOpens(bet: Bet, context: Context): Opening {
  const { record, scheme, problem, pair } = bet;
  if (problem) return skipped(problem, context.wording);
  if (pair.opened?.hashes !== context.hashes)
    pair.opened = { hashes: context.hashes, opening: run(() => scheme.commitment.open(record, context), context) };
  return unlessRivalFits(pair.opened.opening, bet, context, ({ commitment }) => commitment.status === "passed");
}

/** The record with the spelling of the seed that opened its hash, or with what the operator published for its chain. */
function asOpened(record: DealRecord, { respelled, published }: Opening): DealRecord {
  const found = respelled ? { serverSeed: respelled } : published;
  return found ? { ...record, ...found } : record;
}

function wasSavedBeforePlay({ scheme, problem }: Bet, record: DealRecord, context: Context): Check | undefined {
  // A record that cannot be read still shows that its hand was not left out, so the saved rows hear of it.
  const check = context.saved?.(record, scheme);
  return problem ? undefined : check;
}

function beaconIsProven({ record, scheme, problem }: Bet, context: Context): Check | undefined {
  return !problem && scheme.hasBeacon ? run(() => beaconIsGenuine(record), context) : undefined;
}

function resultFollows(
  bet: Bet,
  record: DealRecord,
  commitment: Opening,
  beacon: Check | undefined,
  context: Context,
): Outcome["result"] {
  if (beacon?.status === "skipped" && NOT_THE_SEED.includes(beacon.reason)) return beacon;
  if (bet.problem || (commitment.status === "skipped" && NOT_THE_SEED.includes(commitment.reason))) return commitment;
  const compared = run(() => compareResult(record, bet.scheme, context), context);
  return unlessRivalFits(compared, bet, context, ({ result }) => result.comparison !== undefined);
}

function compareResult(record: DealRecord, { source, game, needs }: Rules, context: Context): Outcome["result"] {
  if (isAbsent(record.result)) throw fieldProblem("no-result", "result", "is missing, so nothing was compared");
  const round = source.start(record, context);
  const tally = new Tally(source.basis, round.placed);
  const seen = game.read(record);
  const dealt = game.deal(round, record, seen);
  const comparison = game.compare(tally, dealt, seen, record);
  const { fit, checked, detail: message } = comparison;
  if (checked === 0) throw new Unverifiable("empty-result", "the result shows nothing to compare");
  if (fit === "fits") return { status: "passed", message: `the result follows from ${tally.basis}`, comparison, dealt };
  if (fit === "incomplete") return { status: "skipped", reason: "incomplete-result", message, comparison, dealt };
  refuseDoubtfulInputs(record, needs);
  return { status: "failed", reason: "result-mismatch", message, comparison, dealt };
}

/**
 * A failure accuses nobody if the record fits another scheme that the evidence for this one left open. `wasRun` is
 * whether the same check could be made under that scheme.
 */
function unlessRivalFits<T extends Check>(
  check: T,
  bet: Bet,
  context: Context,
  wasRun: (outcome: Outcome) => boolean,
): T | Check {
  if (check.status !== "failed" || !bet.scheme?.rivals) return check;
  const rivals = attempt(bet.scheme.rivals);
  if (rivals instanceof Unverifiable) return skipped(rivals);
  const rival = rivals.find(({ rules }) => {
    const outcome = verify(toBet(bet.record, rules), { ...context, saved: undefined });
    return outcome.commitment.status !== "failed" && outcome.result.status !== "failed" && wasRun(outcome);
  });
  if (!rival) return check;
  const found = `the record fails a check under the scheme as saved, but passes it with ${rival.choice}, which was undetermined`;
  const message = `${found}; to settle that, identify the scheme again with this record added`;
  return { status: "skipped", reason: "undetermined-choice", message };
}

/** What is due follows from the result that the seeds give, so a win that is shown as a loss was not paid right. */
function payoutIsRight(
  { record, scheme, problem, wager }: Bet,
  result: Outcome["result"],
  { wording, settings }: Context,
): PayoutCheck {
  if (wager?.checkPot) {
    const rebuilt = () => result.status === "passed" && scheme?.game.toResult?.(result.dealt, record);
    return wager.checkPot(wager.play, { rake: settings?.rake, rakeCap: settings?.rakeCap, rebuilt });
  }
  // An export may hold enough to check a payout, although it lacks the result.
  if (problem && !(scheme && problem.code === "unsupported-game")) return uncheckedPayout(inWords(problem, wording));
  const { game } = scheme as Rules;
  const needsDealt = (result.status === "failed" || result.comparison?.isCoarse) && hasSums(record);
  const asDealt = needsDealt ? { ...record, result: game.toResult?.(result.dealt, record) ?? result.dealt } : record;
  return checkPayout(asDealt, game.pays, wager, wording);
}

/** A seeds file that contradicts the record keeps it from matching, but hides no MISMATCH. */
const seedsFileAgrees = ({ pair }: Bet, { wording }: Context) => pair.conflict && skipped(pair.conflict, wording);

/** Runs a check. If something keeps it from running, it is skipped for that reason. */
function run<T extends Check>(check: () => T, { wording }: Context): T | Check {
  const outcome = attempt(check);
  return outcome instanceof Unverifiable ? skipped(outcome, wording) : outcome;
}
