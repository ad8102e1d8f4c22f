// Finds the bets that stand in a history twice, as when two exports overlap.
import type { Bets } from "./bets.js";
import { COLUMN, type Labels, PAYOUT_STATES } from "./part.js";

export const isSameRound = (bets: Bets, a: number, b: number): boolean =>
  bets.get(a, COLUMN.pair) === bets.get(b, COLUMN.pair) && bets.get(a, COLUMN.nonce) === bets.get(b, COLUMN.nonce);

/** Each bet once, sorted by seed pair and nonce. Of two copies, the one that shows more is kept. */
export function distinctBets(bets: Bets, labels: Labels[]): number[] {
  const by = (column: number, a: number, b: number) => bets.get(a, column) - bets.get(b, column);
  const labelsOf = (bet: number) => labels[bets.get(bet, COLUMN.labels)] as Labels;
  const byLabel = (name: keyof Labels, a: number, b: number) =>
    (labelsOf(a)[name] ?? "").localeCompare(labelsOf(b)[name] ?? "", "en");
  const sorted = Array.from({ length: bets.count }, (_, bet) => bet).sort(
    (a, b) =>
      by(COLUMN.pair, a, b) ||
      by(COLUMN.nonce, a, b) ||
      byLabel("scheme", a, b) ||
      by(COLUMN.id, a, b) ||
      by(COLUMN.player, a, b) ||
      byLabel("currency", a, b) ||
      by(COLUMN.stake, a, b),
  );

  // Only a value that both records give can tell them apart.
  const differ = <T>(one: T, other: T) => one && other && one !== other;
  const isCopy = (a: number, b: number) =>
    isSameRound(bets, a, b) &&
    !(by(COLUMN.stake, a, b) || by(COLUMN.paid, a, b)) &&
    ![COLUMN.id, COLUMN.player].some((column) => differ(bets.get(a, column), bets.get(b, column))) &&
    !(["scheme", "currency"] as const).some((name) => differ(labelsOf(a)[name], labelsOf(b)[name]));
  const worth = (bet: number) => {
    const state = bets.get(bet, COLUMN.state);
    return (state % PAYOUT_STATES.length) * 100 + (bets.get(bet, COLUMN.paid) >= 0 ? 10 : 0) + state;
  };

  let kept = 0;
  for (const bet of sorted) {
    const before = sorted[kept - 1];
    if (before === undefined || !isCopy(before, bet)) sorted[kept++] = bet;
    else if (worth(bet) > worth(before)) sorted[kept - 1] = bet;
  }
  sorted.length = kept;
  return sorted;
}
