// The third check: was the bet paid what its result and the player's choices call for? It needs no seed.
import type { Check } from "./judge.js";
import { attempt, Unverifiable } from "./reasons.js";
import { type DealRecord, isAbsent } from "./record.js";
import { AMOUNT, PAYOUT, PAYOUT_MULTIPLIER, readMoney } from "./wager.js";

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

export type PayoutCheck = Check & { settlement?: Settlement; notes?: string[] };

/** The smallest unit that operators keep, and the error that doubles and 32-bit floats add to a multiplier. */
const SMALLEST_UNIT = 1e-8;
const FLOAT_ERROR = 1e-6;
const CAP = "operators cap large wins, and such a cap could explain a short payout; see the site's terms";
const UNCONFIRMED = "no real bet confirms this pay rule, so the site may only pay by another one";

export const statesPayout = (record: DealRecord): boolean =>
  !isAbsent(record.payout) || !isAbsent(record.payoutMultiplier);

export function checkPayout(record: DealRecord, rule: PayRule | undefined): PayoutCheck {
  if (!rule) return unchecked("this scheme has no pay rule");
  const settlement = attempt(() => rule.settle(record));
  if (settlement instanceof Unverifiable) return unchecked(settlement.message);
  const check = attempt(() => compare(record, settlement, rule));
  return { ...(check instanceof Unverifiable ? unchecked(check.message) : check), settlement };
}

function compare(record: DealRecord, settlement: Settlement, rule: PayRule): PayoutCheck {
  const { multiplier, slack = 0, printedSlack = 0, spots = 1, mayBeShort } = settlement;
  const [amount, paid, printed] = [AMOUNT, PAYOUT, PAYOUT_MULTIPLIER].map((field) => readMoney(record, field));
  const room = multiplier === 0 ? 0 : slack + multiplier * FLOAT_ERROR;

  function differs(found: number, due: number, message: string): PayoutCheck {
    const short = found < due;
    if (short && mayBeShort && found >= due * (1 - mayBeShort.share)) return unchecked(mayBeShort.because);
    const notes = [...(short && multiplier > 1 ? [CAP] : []), ...(rule.confirmed ? [] : [UNCONFIRMED])];
    return { status: "failed", reason: "payout-differs", message, notes };
  }

  if (amount !== undefined && paid !== undefined) {
    const due = amount * multiplier;
    if (Math.abs(paid - due) > amount * room + spots * SMALLEST_UNIT) {
      const stake = `${show(multiplier)} times the stake of ${show(amount)}`;
      return differs(paid, due, `the bet was paid ${show(paid)}, but ${show(due)} was due, which is ${stake}`);
    }
  }
  if (printed !== undefined && Math.abs(printed - multiplier) > (multiplier === 0 ? 0 : room + printedSlack)) {
    const message = `the bet was booked at ${show(printed)} times its stake, but ${show(multiplier)} times was due`;
    return differs(printed, multiplier, message);
  }
  if (paid === undefined && printed === undefined) return unchecked("payout is missing");
  if (paid !== undefined && amount === undefined) return unchecked("amount is missing");
  return { status: "passed", message: `the bet was paid the ${show(multiplier)} times its stake that was due` };
}

const unchecked = (cause: string): PayoutCheck => ({
  status: "skipped",
  reason: "payout-unchecked",
  message: `the payout was not checked: ${cause}`,
});

const show = (value: number) => String(Number(value.toPrecision(12)));
