// Counts and odds as sentences give them.

/** A probability in words: "1 in 2,300". */
export function oneIn(chance: number): string {
  if (chance < 1e-12) return `less than 1 in 10^${Math.min(Math.floor(-Math.log10(chance)), 70)}`;
  return `about 1 in ${figure(Math.round(Number((1 / Math.min(chance, 1)).toPrecision(2))))}`;
}

export const figure = (count: number): string => count.toLocaleString("en-US");

/** A count with its noun, such as `1 bet` or `2,000 bets`. */
export const some = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

export const about = (value: number): string =>
  value.toLocaleString("en-US", value < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 });

/** The count is rounded down, so that the words stay an upper bound. */
export function onceIn(chance: number): string {
  if (chance <= 1e-9) return "once in a billion times";
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(1 / chance)) - 1);
  return `once in ${figure(Math.floor(1 / chance / unit) * unit)} times`;
}
