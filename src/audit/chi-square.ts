import { upperGamma } from "./gamma.js";

/** A smaller p-value adds nothing to a finding, so it is given as this bound. */
export const SMALLEST_P = 1e-15;
/** Nine normal values in ten lie above minus this. */
const NINE_IN_TEN = 1.2816;

/** The chance that a fair source gives a statistic this large. */
export const pValue = (chiSquare: number, degrees: number): number =>
  Math.max(upperGamma(degrees / 2, chiSquare / 2), SMALLEST_P);

/** How much a bias must add to one count, of this fair mean and variance, to be found nine times in ten. */
export function detectableSurplus(degrees: number, level: number, expected: number, variance: number): number {
  let [low, high] = [0, 2 * degrees + 200];
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (pValue(middle, degrees) > level) low = middle;
    else high = middle;
  }
  // The statistic's root is nearly normal about √(degrees − 1 + surplus² / variance). Its deviation is at most 1 for a
  // fair count, and grows with the root of the count, so a few passes settle it.
  let surplus = 0;
  for (let pass = 0; pass < 5; pass++) {
    const root = Math.sqrt(high) + NINE_IN_TEN * Math.sqrt(1 + surplus / expected);
    surplus = Math.sqrt((root ** 2 - (degrees - 1)) * variance);
  }
  return surplus;
}
