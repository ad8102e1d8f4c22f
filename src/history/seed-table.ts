import type { Ledger } from "./ledger.js";
import { COLUMN } from "./rows.js";

/** One row for each server seed. It is an open hash table, since a Map would take ten times the memory. */
export class SeedTable {
  /** Rows counted from 1, so that 0 is an empty slot. */
  private slots = new Uint32Array(1024);
  private count = 0;

  /** A row is kept under its seed's fingerprint, unless `printOf` gives another. */
  constructor(
    ledger: Ledger,
    private readonly printOf = (row: number) => ledger.get(row, COLUMN.seed),
  ) {}

  /** The row that is kept for a fingerprint. */
  find(seed: number): number | undefined {
    const kept = Number.isNaN(seed) ? 0 : (this.slots[this.slotOf(seed)] as number);
    return kept > 0 ? kept - 1 : undefined;
  }

  rowLike(row: number): number | undefined {
    return this.find(this.printOf(row));
  }

  /** Keeps a row if it is the first with its seed, or if it `replaces` the one that was kept. */
  offer(row: number, replaces?: (kept: number) => boolean): void {
    const seed = this.printOf(row);
    if (Number.isNaN(seed)) return;
    const slot = this.slotOf(seed);
    const kept = this.slots[slot] as number;
    if (kept === 0 || replaces?.(kept - 1)) this.slots[slot] = row + 1;
    if (kept === 0 && ++this.count > 0.7 * this.slots.length) this.grow();
  }

  private slotOf(seed: number): number {
    const { slots } = this;
    let slot = seed & (slots.length - 1);
    while (slots[slot] && this.printOf((slots[slot] as number) - 1) !== seed) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  private grow(): void {
    const full = this.slots;
    this.slots = new Uint32Array(2 * full.length);
    for (const kept of full) if (kept > 0) this.slots[this.slotOf(this.printOf(kept - 1))] = kept;
  }
}
