// The third check: was the bet paid what its result and the player's choices call for? It needs no seed.
import type { Field } from "./fields.js";
import type { Check } from "./judge.js";
import { doubtAbout, otherCauses, otherMultiplierCauses } from "./payout-doubts.js";
import { attempt, Unverifiable } from "./reasons.js";
import { type DealRecord, isAbsent } from "./record.js";
import { MONEY_FIELDS, PAYOUT, PAYOUT_MULTIPLIER, readMoney } from "./wager.js";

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
  /** What the record may have left out. It is said beside a MISMATCH. */
  caveat?: string | undefined;
  /** What such a bet returns on average, and the chances that it took. Both are absent where skill decides. */
  expected?: number | undefined;
  trials?: Trial[] | undefined;
}

export interface PayRule {
  /** Whether a real bet has shown that the operator pays by this rule. */
  confirmed: boolean;
  /** Throws `Unverifiable` if a choice is missing or impossible, or the result is too short to settle the bet. */
  settle(record: DealRecord): Settlement;
}

/** What a record's `field` says was paid, and what it should say, both as decimal text. */
export interface PayoutDifference {
  field: string;
  paid: string;
  due: string;
}

export type PayoutCheck = Check & { settlement?: Settlement; notes?: string[]; difference?: PayoutDifference };

/** The smallest unit that operators keep. */
const SMALLEST_UNIT = 1e-8;
const NOT_CHECKED = "the payout was not checked: ";
const CAP = "operators cap large wins, and such a cap could explain a short payout; see the site's terms";
const UNCONFIRMED = "no real bet confirms this pay rule, so the site may simply pay by another one";

export const statesPayout = (record: DealRecord): boolean =>
  !isAbsent(record.payout) || !isAbsent(record.payoutMultiplier);

export function checkPayout(record: DealRecord, rule: PayRule | undefined): PayoutCheck {
  if (!rule) return unchecked("this scheme has no pay rule");
  if (typeof record.wagerFault === "string") return unchecked(record.wagerFault);
  const settlement = attempt(() => rule.settle(record));
  if (settlement instanceof Unverifiable) {
    const lacksResult = settlement.reason === "bad-result" && isAbsent(record.result);
    return unchecked(lacksResult ? "result is missing" : settlement.message);
  }
  const compared = attempt(() => compare(record, settlement));
  const check = compared instanceof Unverifiable ? unchecked(compared.message) : compared;
  if (!rule.confirmed) check.notes?.push(UNCONFIRMED);
  check.settlement = settlement;
  return check;
}

function compare(record: DealRecord, settlement: Settlement): PayoutCheck {
  const { multiplier, slack = 0, printedSlack = 0, spots = 1 } = settlement;
  const [amount, paid, printed] = MONEY_FIELDS.map((field) => readMoney(record, field));
  const room = multiplier === 0 ? 0 : slack + floatError(multiplier);

  if (amount !== undefined && paid !== undefined) {
    const due = amount * multiplier;
    const isNear = (one: number, other: number) => Math.abs(one - other) <= amount * room + spots * SMALLEST_UNIT;
    if (!isNear(paid, due)) {
      const sums = { amount, paid, multiplier, isNear };
      const doubt = doubtAbout(record, sums);
      if (doubt) return unchecked(doubt);
      const stake = `${show(multiplier)} times the stake of ${show(amount)}`;
      const message = `the bet was paid ${show(paid)}, but ${show(due)} was due, which is ${stake}`;
      return differs(PAYOUT, paid, due, settlement, message, otherCauses(sums));
    }
  }
  // With no stake there is nothing to divide by, so a log may write 0 for the multiplier.
  const isFree = amount === 0 && paid === 0 && printed === 0;
  if (
    printed !== undefined &&
    !isFree &&
    Math.abs(printed - multiplier) > (multiplier === 0 ? 0 : room + printedSlack)
  ) {
    const message = `the bet was booked at ${show(printed)} times its stake, but ${show(multiplier)} times was due`;
    const causes = otherMultiplierCauses(paid, printed, multiplier);
    return differs(PAYOUT_MULTIPLIER, printed, multiplier, settlement, message, causes);
  }
  if (paid === undefined && printed === undefined) return unchecked("payout is missing");
  if (paid !== undefined && amount === undefined) return unchecked("amount is missing");
  if (multiplier === 0) return { status: "passed", message: "the bet lost, so nothing was due" };
  return { status: "passed", message: `the bet was paid the ${show(multiplier)} times its stake that was due` };
}

function differs(
  { name: field }: Field,
  paid: number,
  due: number,
  { multiplier, mayBeShort, caveat }: Settlement,
  message: string,
  causes: string[],
): PayoutCheck {
  const short = paid < due;
  if (short && mayBeShort && paid >= due * (1 - mayBeShort.share)) return unchecked(mayBeShort.because);
  const notes = [...causes, ...(caveat ? [caveat] : []), ...(short && multiplier > 1 ? [CAP] : [])];
  const difference = { field, paid: show(paid), due: show(due) };
  return { status: "failed", reason: "payout-differs", message, notes, difference };
}

/**
 * How far arithmetic may move a multiplier. A millionth of a huge one would hide a good part of the stake, so there only
 * the error of a 32-bit float is allowed.
 */
const floatError = (multiplier: number) => Math.min(multiplier * 1e-6, Math.max(0.05, multiplier * 2 ** -23));

/** The same check, for a place that already says which check this is and how it went. */
export const briefly = (check: Check): Check => ({ ...check, message: check.message.replace(NOT_CHECKED, "") });

const unchecked = (cause: string): PayoutCheck => ({
  status: "skipped",
  reason: "payout-unchecked",
  message: NOT_CHECKED + cause,
});

/** Plain decimals, without the noise that doubles add. */
function show(value: number): string {
  const text = String(Number(value.toPrecision(12)));
  return text.includes("e-") ? value.toFixed(20).replace(/\.?0+$/, "") : text;
}
