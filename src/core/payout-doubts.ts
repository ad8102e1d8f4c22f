// A payout may look wrong only because of the way that its file was written. That must not become an accusation.

import { currencyOf, isIndivisible, MAYBE_THOUSANDS, readSum, type Sum } from "./money.js";
import { attempt, quote, type Remedy, Unverifiable } from "./problem.js";
import type { DealRecord } from "./record.js";
import { AMOUNT, PAYOUT, type WagerReading } from "./wager.js";

/** A bet whose payout does not fit. `fits` is whether a sum is a wanted one, but for the operator's rounding. */
export interface DoubtedSums {
  stake: Sum;
  paid: Sum;
  multiplier: number;
  fits(sum: Sum, wanted: number): boolean;
}

/** A sum that is written with fewer decimals is still taken to be exact to this many. */
const CENTS = 2;

const doubt = (message: string, remedy?: Remedy) => new Unverifiable("payout-unchecked", message, remedy);

/** Another way to read the record, under which it was paid right. */
export function otherReading(
  record: DealRecord,
  sums: DoubtedSums,
  { guessed = [], others = [], outerStake }: WagerReading,
): Unverifiable | undefined {
  const { stake, paid, multiplier, fits } = sums;
  const due = stake.value * multiplier;
  if (paid.value > 0 && due > 0 && !record.currency && Boolean(stake.unit) !== Boolean(paid.unit))
    return doubt("only one of amount and payout names its currency, so they may be in different ones");
  if (outerStake && paid.value > 0 && due > paid.value)
    return doubt(`the bet has no ${quote(outerStake)} of its own, and the one around it may be a total`);
  const mayBeThousands = (value: unknown) => typeof value === "string" && MAYBE_THOUSANDS.test(value);
  if (
    (mayBeThousands(record.amount) && fits(paid, 1000 * due)) ||
    (mayBeThousands(record.payout) && fits(paid, due / 1000))
  )
    return doubt("a point in amount or payout seems to mark thousands; write the sums without separators");
  // A spreadsheet shows a small or large sum as 1.23E-05, and saves only those digits.
  const isShortened = (value: unknown) => /^\d[.,]\d+E[-+]\d\d$/.test(String(value));
  const fewest = (value: unknown) => (isShortened(value) ? -Infinity : CENTS);
  if (
    [record.amount, record.payout].some(isShortened) &&
    isWithinRounding(sums, fewest(record.amount), fewest(record.payout))
  )
    return doubt("a spreadsheet has rounded the sums; check the original export");
  if (
    paid.value > 0 &&
    Math.abs(paid.value - due) < 1 &&
    paid.decimals <= 0 &&
    isIndivisible(currencyOf(paid, record.currency))
  )
    return doubt("this currency has no fractions, and the site's way of rounding to whole units is not known");

  for (const { field, header, loose } of guessed) {
    const remedy = { to: "name-column", field, header } as const;
    if (field === AMOUNT.name) {
      // `bet` may hold a number or a choice.
      if (loose && multiplier > 0 && paid.value > 0)
        return doubt(`the column ${quote(header)} may not hold the amount`, remedy);
      continue;
    }
    if (paid.value > 0 && fits(paid, due - stake.value))
      return doubt(`the column ${quote(header)} equals the profit, so it may not hold the payout`, remedy);
    // `win` may hold a profit that stops at 0, the multiplier, or 1 for a win.
    if (loose && [Math.max(0, due - stake.value), multiplier, Math.sign(due)].some((sum) => fits(paid, sum)))
      return doubt(`the column ${quote(header)} may not hold the payout`, remedy);
    const [second] =
      others.find(([, payout]) => {
        const sum = attempt(() => readSum({ payout }, PAYOUT));
        return sum && !(sum instanceof Unverifiable) && fits(sum, due);
      }) ?? [];
    if (second)
      return doubt(
        `the column ${quote(second)} has the sum that was due, so ${quote(header)} may not hold the payout`,
        remedy,
      );
  }
  return undefined;
}

/** Whether the difference is no more than a rounded stake and a rounded payout could make. */
function isWithinRounding({ stake, paid, multiplier }: DoubtedSums, ofStake = CENTS, ofPaid = CENTS): boolean {
  const unitOf = ({ decimals }: Sum, fewest: number) => 10 ** -Math.max(fewest, decimals);
  const room = unitOf(paid, ofPaid) + (unitOf(stake, ofStake) / 2) * multiplier;
  return paid.value > 0 && Math.abs(paid.value - stake.value * multiplier) < room;
}

/** What else could explain the difference. It is said beside the MISMATCH. */
export function otherCauses(sums: DoubtedSums): string[] {
  const { stake, paid, multiplier, fits } = sums;
  if (paid.value === 0) return [];
  if (isWithinRounding(sums))
    return ["a file that rounds its stakes could explain this; see whether the site shows more decimals"];
  if (fits(paid, multiplier))
    return ["the payout equals the multiplier; if its column holds that, give it the header payoutMultiplier"];
  const isProfit = fits(paid, stake.value * (multiplier - 1));
  return isProfit ? ["the payout equals the profit; if the file leaves the stake out of its payouts, add it back"] : [];
}
