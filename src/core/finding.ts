import { otherExplanations } from "./doubts.js";
import { type Check, judge, type Verdict } from "./judge.js";
import type { Rules } from "./parts.js";
import type { PayoutDifference } from "./payout.js";
import { inWords, quote, type Reason, type Wording } from "./problem.js";
import { type DealRecord, isAbsent, plainName } from "./record.js";
import { type PlayerSeed, seedsUsed } from "./seed-list.js";
import type { Comparison } from "./tally.js";
import type { Outcome } from "./verify.js";

/** A likely mistake in the inputs, without which the record would fit. It never changes a verdict. */
export interface Hint {
  code:
    | "nonce"
    | "tile-numbering"
    | "scheme"
    | "client-seed"
    | "seed-encoding"
    | "seeds-swapped"
    | "formula"
    | "seats"
    | "setting"
    | "other-record"
    | "player-seeds"
    | "rounding"
    | "hand-order";
  message: string;
  /** A shell command that checks the variant. */
  command: string;
  /** The probability that a wrong record fits any of the variants tried by luck. */
  chance: number;
}

/** One mistake that fits several records of a batch. */
export interface SharedCause extends Hint {
  count: number;
}

/** The verdict on one record, as reports and the library give it. */
export interface Finding {
  verdict: Verdict;
  /** Absent on a match. */
  reason?: Reason;
  message: string;
  scheme?: string;
  /** The record's `id`, else its hand id or nonce. */
  id?: string;
  file?: string;
  line?: number;
  /** Where one line of JSON holds several records: the way to this one, such as `sessions[3].rounds[17]`. */
  path?: string;
  /** In a history: the record's time in ISO 8601, and its player if lines are grouped by player. */
  time?: string;
  player?: string;
  /** How many cards, tiles or numbers were compared. */
  checked: number;
  /** Where the result differs: what the seeds give and what the record shows, both in the form of `result`. */
  expected?: unknown;
  observed?: unknown;
  /** Where the payout differs: what was paid and what was due. */
  payout?: PayoutDifference;
  /** A wrong payout that does not count towards the verdict, because that check was turned off. */
  warnings?: { code: "payout-differs"; serious: false; message: string }[];
  /** On a match, what was taken on trust. */
  trust?: string;
  /** On a match under a scheme with a list of seeds, the seeds that went into the result, as the record lists them. */
  playerSeeds?: PlayerSeed[];
  notes?: string[];
  hints?: Hint[];
  /** On a MISMATCH of one bet with no hint: what to check before blaming the site, a sentence each. */
  checkFirst?: string[];
}

export const coverage = ({ checked, total, unit }: Comparison): string =>
  `${checked} of ${total} ${unit}${total === 1 ? "" : "s"}`;

export function idOf(record: DealRecord): string | undefined {
  const id = [record.id, record.handId, record.nonce].find((value) => !isAbsent(value) && typeof value !== "object");
  return id === undefined ? undefined : String(id);
}

/** A history may show this, and then leaves it out. */
export const HASH_CAME_FIRST = "that the hash was shown before play";
const USUAL_TRUST = `${HASH_CAME_FIRST}, and that the player chose the client seed`;
const LONE_SEED_TRUST = `${HASH_CAME_FIRST}, and that whoever chose the one seed did not pick it for its result`;
const LIST_TRUST = `${HASH_CAME_FIRST}, and that the seeds listed are those that the players sent`;
const BEACON_TRUST = `${HASH_CAME_FIRST}, and that the operator did not pick among the beacon's rounds`;
const REPLAY_TRUST = "that the operator committed to this seed, since the hash is one that `replay` computed";
const HAND_TRUST = "that the room did not pick the hand id or the button to suit the deal";
const ownTrust = (check: Check | undefined) => (check?.status === "passed" ? check.trust : undefined);

export function trustOf({ commitment, saved, record }: Outcome, { hasBeacon, playersSend, needs }: Rules): string {
  const own = ownTrust(commitment);
  if (own) return own;
  if (hasBeacon) return BEACON_TRUST;
  if (playersSend.list && seedsUsed(record, needs)?.length) return LIST_TRUST;
  return playersSend.seed ? (ownTrust(saved) ?? USUAL_TRUST) : LONE_SEED_TRUST;
}

/** What a match takes on trust besides its seeds. */
export function alsoOnTrust({ record, payout, payoutCounts }: Outcome): string[] {
  const more = [];
  if (record.hashComputed) more.push(REPLAY_TRUST);
  if (!isAbsent(record.handId) || !isAbsent(record.button)) more.push(HAND_TRUST);
  const ofPayout = payoutCounts && ownTrust(payout);
  if (ofPayout) more.push(ofPayout);
  return more;
}

/** The finding for a check that stands alone, such as that of a file's hash. */
export function loneFinding(check: Check, details: Omit<Finding, "verdict" | "reason" | "message">): Finding {
  const { verdict, decidedBy } = judge([check]);
  return { verdict, reason: decidedBy?.reason, message: check.message, ...details };
}

export function toFinding(outcome: Outcome, scheme: Rules | undefined, wording?: Wording): Finding {
  const { verdict, decidedBy, record, commitment, result, payout, payoutCounts } = outcome;
  const { comparison } = result;
  const differs = comparison?.fit === "differs";
  const foundRound = commitment.round !== undefined && isAbsent(record.nonce) ? ` of round ${commitment.round}` : "";
  const caveats = () =>
    scheme?.caveats
      .filter(({ variant }) => !variant || plainName(quote(record.game)).startsWith(variant))
      .map((caveat) => inWords(caveat, wording));
  const notes = [
    ...(decidedBy === result && verdict === "mismatch" && scheme ? otherExplanations(record, scheme.needs) : []),
    ...(commitment.note ? [commitment.note] : []),
    ...(verdict === "mismatch" ? ((decidedBy === payout ? payout.notes : caveats()) ?? []) : []),
    ...(payout.status === "passed" && "play" in payout ? (payout.notes ?? []) : []),
    ...(verdict === "match" && scheme ? scheme.limits : []),
  ];
  return {
    verdict,
    reason: decidedBy?.reason,
    message:
      decidedBy?.message ??
      `${outcome.beacon ? "all" : payoutCounts ? "all three" : "both"} checks passed, covering ${coverage(comparison as Comparison)}${foundRound}`,
    scheme: scheme?.name,
    id: idOf(record),
    file: undefined,
    line: undefined,
    path: undefined,
    time: undefined,
    player: undefined,
    checked: comparison?.checked ?? 0,
    expected: differs ? comparison.expected : undefined,
    observed: differs ? comparison.observed : undefined,
    payout: payout.difference,
    warnings:
      payout.status === "failed" && !payoutCounts
        ? [{ code: "payout-differs", serious: false, message: payout.message }]
        : undefined,
    trust: scheme && verdict === "match" ? [trustOf(outcome, scheme), ...alsoOnTrust(outcome)].join("; ") : undefined,
    playerSeeds: scheme && verdict === "match" ? seedsUsed(record, scheme.needs) : undefined,
    notes: notes.length > 0 ? notes : undefined,
  };
}
