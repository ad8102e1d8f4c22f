/** A probability in words: "1 in 2,300". */
export function oneIn(chance: number): string {
  if (chance < 1e-12) return `less than 1 in 10^${Math.min(Math.floor(-Math.log10(chance)), 70)}`;
  return `about 1 in ${String(Math.round(Number((1 / Math.min(chance, 1)).toPrecision(2)))).replace(/\B(?=(\d{3})+$)/g, ",")}`;
}
