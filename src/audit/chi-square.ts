// The incomplete gamma function, which gives the tail of the chi-square distribution.

/** A sum or product has settled when a step changes it by less than this share. */
const SETTLED = 1e-15;

/** Q(a, x), the regularised upper incomplete gamma function, for a > 0. */
function upperGamma(a: number, x: number): number {
  if (x <= 0) return 1;
  if (x === Infinity) return 0;
  const scale = Math.exp(a * Math.log(x) - x - logGamma(a));
  // Each form converges quickly on its own side. The fraction gives a small tail directly, so it loses no digits.
  return x < a + 1 ? 1 - scale * lowerSeries(a, x) : scale * upperFraction(a, x);
}

/** ln Γ(a) by Stirling's series, which needs a large argument. Γ(a) = Γ(a + 1) / a raises a small one. */
function logGamma(a: number): number {
  if (a < 30) return logGamma(a + 1) - Math.log(a);
  const correction = 1 / (12 * a) - 1 / (360 * a ** 3) + 1 / (1260 * a ** 5) - 1 / (1680 * a ** 7);
  return (a - 0.5) * Math.log(a) - a + Math.log(2 * Math.PI) / 2 + correction;
}

/** The sum of xⁿ / (a (a + 1) … (a + n)) over n = 0, 1, 2, … */
function lowerSeries(a: number, x: number): number {
  let term = 1 / a;
  let sum = term;
  for (let n = 1; term > sum * SETTLED; n++) {
    term *= x / (a + n);
    sum += term;
  }
  return sum;
}

/** Legendre's continued fraction 1 / (x + 1 − a − 1(1 − a) / (x + 3 − a − 2(2 − a) / …)), by Lentz's method. */
function upperFraction(a: number, x: number): number {
  let value = 1 / (x + 1 - a);
  // Each is the ratio between two successive approximations' numerators, or denominators.
  let numerators = Infinity;
  let denominators = x + 1 - a;
  for (let n = 1, step = 0; Math.abs(step - 1) > SETTLED; n++) {
    const above = n * (a - n);
    const beside = x + 2 * n + 1 - a;
    numerators = beside + above / numerators;
    denominators = beside + above / denominators;
    step = numerators / denominators;
    value *= step;
  }
  return value;
}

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
