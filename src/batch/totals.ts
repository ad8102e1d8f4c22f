import { alsoOnTrust, trustOf } from "../core/finding.js";
import type { Verdict } from "../core/judge.js";
import type { Rules } from "../core/parts.js";
import type { PayoutCheck } from "../core/payout.js";
import type { Outcome } from "../core/verify.js";
import { NO_SCHEME, payoutStateOf } from "../history/rows.js";

export type VerdictCounts = Record<Verdict, number>;

export type PayoutCounts = Record<"right" | "wrong" | "unchecked", number>;

/** Why a payout was not checked. `record` is for a record that could not be read, or whose wager is unclear. */
export type Unchecked = NonNullable<PayoutCheck["lacks"]> | "record" | "off";

/** Verdicts counted by scheme. */
export class Totals {
  readonly data = {
    /** `checked` adds up the cards, tiles and numbers that the matches covered. */
    schemes: new Map<string, VerdictCounts & { checked: number }>(),
    /** What the matches took on trust. */
    trust: new Set<string>(),
    moreTrust: new Set<string>(),
    /** Notes on how a commitment opened, and how often. */
    notes: new Map<string, number>(),
    /** By scheme, the lowest and the highest number that a walk found for a round that gave none. */
    roundsFound: new Map<string, [number, number]>(),
    payouts: { right: 0, wrong: 0, sums: 0, choices: 0, rule: 0, award: 0, record: 0, off: 0 },
  };

  count(scheme: Rules | undefined, outcome: Outcome): void {
    const { verdict, commitment, result, payout, payoutCounts } = outcome;
    const row = this.row(scheme?.name ?? NO_SCHEME);
    row[verdict]++;
    if (verdict === "match") row.checked += result.comparison?.checked ?? 0;
    const state = payoutStateOf(payout);
    this.data.payouts[state === "unchecked" ? (payout.lacks ?? "record") : payoutCounts ? state : "off"]++;
    if (verdict === "match" && scheme) {
      this.data.trust.add(trustOf(outcome, scheme));
      for (const clause of alsoOnTrust(outcome)) this.data.moreTrust.add(clause);
    } else if (payoutCounts && payout.status === "passed" && payout.trust) this.data.trust.add(payout.trust);
    if (commitment.note) this.note(commitment.note, 1);
    if (scheme && commitment.round !== undefined) this.noteRounds(scheme.name, [commitment.round]);
  }

  merge({ schemes, trust, moreTrust, notes, roundsFound, payouts }: Totals["data"]): void {
    for (const [scheme, counts] of schemes) {
      const row = this.row(scheme);
      for (const column of ["match", "mismatch", "unverified", "checked"] as const) row[column] += counts[column];
    }
    for (const state of Object.keys(payouts) as (keyof typeof payouts)[]) this.data.payouts[state] += payouts[state];
    for (const line of trust) this.data.trust.add(line);
    for (const clause of moreTrust) this.data.moreTrust.add(clause);
    for (const [note, count] of notes) this.note(note, count);
    for (const [scheme, rounds] of roundsFound) this.noteRounds(scheme, rounds);
  }

  get records(): number {
    return Object.values(this.sum()).reduce((sum, count) => sum + count);
  }

  sum(): VerdictCounts {
    const add = (verdict: Verdict) => [...this.data.schemes.values()].reduce((sum, row) => sum + row[verdict], 0);
    return { match: add("match"), mismatch: add("mismatch"), unverified: add("unverified") };
  }

  payouts(): { payouts: PayoutCounts; unchecked: Record<Unchecked, number> } {
    const { right, wrong, ...unchecked } = this.data.payouts;
    return { payouts: { right, wrong, unchecked: this.records - right - wrong }, unchecked };
  }

  private row(scheme: string) {
    let row = this.data.schemes.get(scheme);
    if (!row) {
      row = { match: 0, mismatch: 0, unverified: 0, checked: 0 };
      this.data.schemes.set(scheme, row);
    }
    return row;
  }

  private noteRounds(scheme: string, rounds: number[]): void {
    const all = [...rounds, ...(this.data.roundsFound.get(scheme) ?? [])];
    this.data.roundsFound.set(scheme, [Math.min(...all), Math.max(...all)]);
  }

  private note(note: string, count: number): void {
    this.data.notes.set(note, (this.data.notes.get(note) ?? 0) + count);
  }
}
