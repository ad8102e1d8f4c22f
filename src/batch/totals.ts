import type { Verdict } from "../core/judge.js";
import type { Outcome } from "../core/verify.js";

export type Counts = Record<Verdict, number>;

export type PayoutCounts = Record<"right" | "wrong" | "unchecked", number>;

export const NO_SCHEME = "(none)";

/** Verdicts counted by scheme. */
export class Totals {
  readonly data = {
    /** `checked` adds up the cards, tiles and numbers that the matches covered. */
    schemes: new Map<string, Counts & { checked: number }>(),
    /** What the matches took on trust. */
    trust: new Set<string>(),
    /** Notes on how a commitment opened, and how often. */
    notes: new Map<string, number>(),
    payouts: { passed: 0, failed: 0, skipped: 0 },
  };

  count(scheme: string | undefined, { verdict, commitment, result, payout }: Outcome, trust: string | undefined): void {
    const row = this.row(scheme ?? NO_SCHEME);
    row[verdict]++;
    if (verdict === "match") row.checked += result.comparison?.checked ?? 0;
    if (payout) this.data.payouts[payout.status]++;
    if (trust) this.data.trust.add(trust);
    if (commitment.note) this.note(commitment.note, 1);
  }

  merge({ schemes, trust, notes, payouts }: Totals["data"]): void {
    for (const [scheme, counts] of schemes) {
      const row = this.row(scheme);
      for (const column of ["match", "mismatch", "unverified", "checked"] as const) row[column] += counts[column];
    }
    for (const status of ["passed", "failed", "skipped"] as const) this.data.payouts[status] += payouts[status];
    for (const line of trust) this.data.trust.add(line);
    for (const [note, count] of notes) this.note(note, count);
  }

  get records(): number {
    return Object.values(this.sum()).reduce((sum, count) => sum + count);
  }

  sum(): Counts {
    const add = (verdict: Verdict) => [...this.data.schemes.values()].reduce((sum, row) => sum + row[verdict], 0);
    return { match: add("match"), mismatch: add("mismatch"), unverified: add("unverified") };
  }

  /** A record that could not be checked at all counts as unchecked. */
  payouts(): PayoutCounts | undefined {
    const { passed: right, failed: wrong, skipped } = this.data.payouts;
    return right + wrong + skipped > 0 ? { right, wrong, unchecked: this.records - right - wrong } : undefined;
  }

  private row(scheme: string) {
    let row = this.data.schemes.get(scheme);
    if (!row) {
      row = { match: 0, mismatch: 0, unverified: 0, checked: 0 };
      this.data.schemes.set(scheme, row);
    }
    return row;
  }

  private note(note: string, count: number): void {
    this.data.notes.set(note, (this.data.notes.get(note) ?? 0) + count);
  }
}
