import { range } from "../core/sources/shuffle.js";

export const product = (count: number, factor: (n: number) => number): number =>
  range(count).reduce((all, n) => all * factor(n), 1);

/** The probability that `shown` given items are all among `drawn` out of `size`. */
export const amongDrawn = (shown: number, drawn: number, size: number): number =>
  product(shown, (n) => (drawn - n) / (size - n));
