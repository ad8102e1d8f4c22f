// The third check: was the bet paid what its result and the player's choices call for? It needs no seed.

import type { Field } from "./fields.js";
import type { Check } from "./judge.js";
import { currencyOf, isSameCurrency, readSum, type Sum } from "./money.js";
import { otherCauses, otherReading } from "./payout-doubts.js";
import { attempt, inWords, Unverifiable, type Wording } from "./problem.js";
import { type DealRecord, isAbsent, missing } from "./record.js";
import { AMOUNT, PAYOUT, PAYOUT_MULTIPLIER, type WagerReading } from "./wager.js";

/** One chance that the player took, with the probability of winning it, which was fixed before its outcome. */
export interface Trial {
  chance: number;
  won: boolean;
}

/** What a game's rule makes of one bet. Multipliers include the stake, so a loss is 0. */
export interface Settlement {
  multiplier: number;
  /** How far the operator's rounding may move the multiplier. `printedSlack` holds only for the printed multiplier. */
  slack?: number | undefined;
  printedSlack?: number | undefined;
  /** How many stakes the operator rounds one by one. */
  spots?: number | undefined;
  /** A payout that is short by no more than `share` of what is due is unchecked, for this reason. */
  mayBeShort?: { share: number; because: string } | undefined;
  /** A choice that the record lacks, and on which the prize depends. The usual one was taken, so nothing is proven. */
  assumed?: string | undefined;
  /** What the record may have left out. It is said beside a MISMATCH. */
  caveat?: string | undefined;
  /** What such a bet returns on average, and the chances that it took. Both are absent where skill decides. */
  expected?: number | undefined;
  trials?: Trial[] | undefined;
  /** With a table of prizes: the chance of at least each of `LARGE_PRIZES`, as far as the table goes. */
  largePrizes?: number[] | undefined;
}

/** The multipliers from which prizes are counted apart, since a site may starve those and leave the small ones. */
export const LARGE_PRIZES = [2, 5, 10, 100, 1000];

export interface PayRule {
  /** Whether a real bet has shown that the operator pays by this rule. */
  confirmed: boolean;
  /** Whether the record has a place for any of the player's choices, even an empty one. */
  hasChoices(record: DealRecord): boolean;
  /** Throws `Unverifiable` if the bet cannot be settled. The reason `unsupported-game` says that no rule covers it. */
  settle(record: DealRecord): Settlement;
}

/** What the check of a poker pot is given besides the hand. */
export interface PotTerms {
  /** The room's schedule, as the user set it. */
  rake: unknown;
  rakeCap: unknown;
  /** The whole deal, if the seeds give one that fits the hand. */
  rebuilt(): unknown;
}

/** A poker hand brings its own payout check, since that needs no scheme. */
export interface PotReading {
  /** The hand's play, in the form that the poker games know. */
  play?: unknown;
  checkPot?(play: unknown, terms: PotTerms): PayoutCheck;
  /** The room that the hand names, if it is one that publishes no seeds. */
  seedlessRoom?: string | undefined;
}

/** What a record's `field` says was paid, and what it should say, both as decimal text. */
export interface PayoutDifference {
  field: string;
  paid: string;
  due: string;
}

export type PayoutCheck = Check & {
  /** Why the payout was not checked, as a clause. */
  cause?: string;
  /** What the record or its scheme does not have at all. By default that has no effect on the verdict. */
  lacks?: "sums" | "choices" | "rule" | "award" | undefined;
  settlement?: Settlement;
  /** What was due less what was paid, where the payout is right once it is rounded. */
  roundedOff?: number;
  notes?: string[];
  difference?: PayoutDifference;
};

/** The smallest unit that operators keep. */
const SMALLEST_UNIT = 1e-8;
const CAP = "operators cap large wins, and such a cap could explain a short payout; see the site's terms";
const UNCONFIRMED = "no real bet confirms this pay rule, so the site may simply pay by another one";

export const uncheckedPayout = (cause: string, lacks?: PayoutCheck["lacks"]): PayoutCheck => ({
  status: "skipped",
  reason: "payout-unchecked",
  message: `the payout was not checked: ${cause}`,
  cause,
  lacks,
});
const NO_SUMS = uncheckedPayout("the record gives no stake and no payout", "sums");

export const hasSums = ({ amount, payout, payoutMultiplier }: DealRecord): boolean =>
  !isAbsent(amount) || !isAbsent(payout) || !isAbsent(payoutMultiplier);

export function checkPayout(
  record: DealRecord,
  rule: PayRule | undefined,
  reading?: WagerReading,
  wording?: Wording,
): PayoutCheck {
  if (!hasSums(record) && !reading?.problem) return NO_SUMS;
  if (!rule) return uncheckedPayout("this scheme has no pay rule", "rule");
  const settlement = reading?.problem ?? attempt(() => rule.settle(record));
  if (settlement instanceof Unverifiable) {
    if (settlement.code === "bad-result" && isAbsent(record.result)) return uncheckedPayout("result is missing");
    if (settlement.code === "unsupported-game") return uncheckedPayout(inWords(settlement, wording), "rule");
    // A practice bet stakes nothing and is paid nothing, whatever its choices were.
    if (!reading?.problem && isPracticeBet(record)) return NO_SUMS;
    return uncheckedPayout(inWords(settlement, wording), rule.hasChoices(record) ? undefined : "choices");
  }
  const compared = attempt(() => compareSums(record, settlement, reading ?? {}));
  const check = compared instanceof Unverifiable ? uncheckedPayout(inWords(compared, wording)) : compared;
  if (settlement.assumed && check.status !== "skipped")
    return uncheckedPayout(`${settlement.assumed} is missing`, check.status === "passed" ? "choices" : undefined);
  if (!rule.confirmed) check.notes?.push(UNCONFIRMED);
  check.settlement = settlement;
  return check;
}

function compareSums(record: DealRecord, settlement: Settlement, reading: WagerReading): PayoutCheck {
  const { multiplier, printedSlack = 0, spots = 1 } = settlement;
  const slack = multiplier === 0 ? 0 : (settlement.slack ?? 0);
  const [stake, paid, printed] = [readSum(record, AMOUNT), readSum(record, PAYOUT), readSum(record, PAYOUT_MULTIPLIER)];
  let roundedOff = 0;
  if (stake && paid) {
    if (paid.value > 0 && !isOneCurrency(record, stake, paid))
      return uncheckedPayout("amount and payout are in different currencies");
    const due = stake.value * multiplier;
    const room = stake.value * (slack + floatError(multiplier)) + spots * SMALLEST_UNIT;
    const fits = (sum: Sum, wanted: number) =>
      Math.abs(sum.value - wanted) <= room || isRounded(sum, wanted, stake.value * slack, stake.decimals);
    if (!fits(paid, due)) {
      const sums = { stake, paid, multiplier, fits };
      const doubt = otherReading(record, sums, reading);
      if (doubt) throw doubt;
      const times = `${show(multiplier)} times the stake of ${show(stake.value)}`;
      const message = `the bet was paid ${show(paid.value)}, but ${show(due)} was due, which is ${times}`;
      return differs(PAYOUT, paid.value, due, settlement, message, otherCauses(sums));
    }
    if (Math.abs(paid.value - due) > room) roundedOff = due - paid.value;
  }
  // With no stake there is nothing to divide by, so a log may write 0 for the multiplier.
  const isFree = stake?.value === 0 && paid?.value === 0 && printed?.value === 0;
  const room = multiplier === 0 ? 0 : slack + floatError(multiplier) + printedSlack;
  if (printed && !isFree && Math.abs(printed.value - multiplier) > room && !isRounded(printed, multiplier, slack, 0)) {
    const message = `the bet was booked at ${show(printed.value)} times its stake, but ${show(multiplier)} times was due`;
    const mayBeOffer = multiplier === 0 && !paid?.value && printed.value > 1;
    const offer = "the multiplier's column may show what a win would have paid; if so, remove that column";
    return differs(PAYOUT_MULTIPLIER, printed.value, multiplier, settlement, message, mayBeOffer ? [offer] : []);
  }
  // A multiplier stands in for a payout that the file does not have, but not for one that it leaves empty on a win.
  if (!paid && (!printed || (stake && multiplier > 0 && record.payout !== undefined))) throw missing(PAYOUT.name);
  if (paid && !stake) return uncheckedPayout("amount is missing", record.amount === undefined ? "sums" : undefined);
  const message =
    multiplier === 0
      ? "the bet lost, so nothing was due"
      : `the bet was paid the ${show(multiplier)} times its stake that was due`;
  return { status: "passed", message, roundedOff };
}

export const isOneCurrency = (record: DealRecord, stake: Sum, paid: Sum): boolean =>
  isSameCurrency(currencyOf(stake, record.currency), currencyOf(paid, record.payoutCurrency || record.currency));

/**
 * Whether a sum is the due one, rounded or cut to the decimals that it is written with: at least two, and no fewer than
 * `fewest`. A win that is paid nothing is never rounding. `slack` is how far the operator's own rule may move what is due.
 */
function isRounded({ value, decimals }: Sum, due: number, slack: number, fewest: number): boolean {
  if (value === 0 || due === 0) return false;
  const scale = 10 ** Math.max(2, decimals, fewest);
  const [written, exact, noise] = [value * scale, due * scale, 1e-9 + 1e-13 * due * scale];
  // A sum that needs no rounding must be paid as it is.
  if (Math.abs(exact - Math.round(exact)) < noise) return false;
  return written > exact - slack * scale - 1 && written <= exact + slack * scale + 0.5 + noise;
}

/** A sum's worth is not known, since its currency may be any. So a large multiplier counts as well as a large sum. */
const isLargeWin = (multiplier: number, due: number) => multiplier >= 100 || (multiplier > 1 && due >= 1000);

function differs(
  { name: field }: Field,
  paid: number,
  due: number,
  { multiplier, mayBeShort, caveat }: Settlement,
  message: string,
  causes: string[],
): PayoutCheck {
  const short = paid < due;
  if (short && mayBeShort && paid >= due * (1 - mayBeShort.share)) return uncheckedPayout(mayBeShort.because);
  const notes = [
    ...causes,
    ...(caveat ? [caveat] : []),
    ...(short && paid > 0 && isLargeWin(multiplier, due) ? [CAP] : []),
  ];
  const difference = { field, paid: show(paid), due: show(due) };
  return { status: "failed", reason: "payout-differs", message, notes, difference };
}

/**
 * How far arithmetic may move a multiplier. A millionth of a huge one would hide a good part of the stake, so there only
 * the error of a 32-bit float is allowed.
 */
const floatError = (multiplier: number) => Math.min(multiplier * 1e-6, Math.max(0.05, multiplier * 2 ** -23));

/** Plain decimals, without the noise that doubles add. */
function show(value: number): string {
  const text = String(Number(value.toPrecision(12)));
  return text.includes("e-") ? value.toFixed(20).replace(/\.?0+$/, "") : text;
}

const isPracticeBet = (record: DealRecord) =>
  [AMOUNT, PAYOUT].every((field) => attempt(() => readSum(record, field)?.value) === 0);
