// A payout may look wrong only because of the way that its file was written. That must not become an accusation.
import { quote } from "./reasons.js";
import { type DealRecord, isObject } from "./record.js";
import { PAYOUT, unitOf } from "./wager.js";

/** The sums as they were read. `isNear` is whether two sums are equal but for the operator's rounding. */
export interface Sums {
  amount: number;
  paid: number;
  multiplier: number;
  isNear(paid: number, due: number): boolean;
}

/** Why the difference may be no difference at all, if there is such a reason. */
export function doubtAbout(record: DealRecord, sums: Sums): string | undefined {
  const { amount, paid, multiplier, isNear } = sums;
  const due = amount * multiplier;
  const units = [unitOf(record.amount), unitOf(record.payout)];
  if (units[0] && units[1] && units[0] !== units[1]) return "amount and payout are in different currencies";

  const mayBeThousands = (value: unknown) =>
    typeof value === "string" && /(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\d,e])/i.test(value);
  if (
    (mayBeThousands(record.amount) && isNear(paid / 1000, due)) ||
    (mayBeThousands(record.payout) && isNear(paid * 1000, due))
  ) {
    return "a point in amount or payout seems to mark thousands; write the sums without separators";
  }

  // A column such as `win` may hold the profit, the multiplier, or 1 for a win. `bet` may hold a number or a choice.
  const otherMeanings = [Math.max(0, due - amount), multiplier, Math.sign(due)];
  for (const [field, header] of Object.entries(isObject(record.looseHeaders) ? record.looseHeaders : {})) {
    const explains =
      field === PAYOUT.name ? otherMeanings.some((sum) => isNear(paid, sum)) : multiplier > 0 && paid > 0;
    if (!explains) continue;
    return `the column ${quote(header)} may not hold the ${field}; if it does, pass --column ${field}=${header}`;
  }
  return undefined;
}

/** What else could explain the difference. It is said beside the MISMATCH. */
export function otherCauses({ amount, paid, multiplier, isNear }: Sums): string[] {
  const due = amount * multiplier;
  // Half a cent that was rounded off the stake grows with the multiplier.
  const rounding = 0.01 + (isInCents(amount) ? 0.005 * multiplier : 0);
  if (paid > 0 && isInCents(paid) && Math.abs(paid - due) < rounding) {
    return ["a file that rounds its sums to cents could explain this; see whether the site shows more decimals"];
  }
  if (multiplier > 0 && isNear(paid, multiplier)) {
    return [
      "the payout equals the multiplier; if its column holds that, name it with --column payoutMultiplier=HEADER",
    ];
  }
  if (paid > 0 && isNear(paid, due - amount)) {
    return ["the payout equals the profit; if the file leaves the stake out of its payouts, add it back"];
  }
  return [];
}

/** The same for a printed multiplier that differs. */
export function otherMultiplierCauses(paid: number | undefined, printed: number, due: number): string[] {
  const mayBeOffer = due === 0 && !paid && printed > 1;
  return mayBeOffer ? ["the multiplier's column may show what a win would have paid; if so, remove that column"] : [];
}

const isInCents = (sum: number) => Math.abs(100 * sum - Math.round(100 * sum)) < 1e-6;
