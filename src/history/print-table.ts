import type { Ledger } from "./ledger.js";
import { COLUMN } from "./rows.js";

/** A slot holds an entry, counted from 1, and above it a few bits of its fingerprint, which spare most closer looks. */
const ENTRY_BITS = 25;
const entryIn = (slot: number) => (slot & ((1 << ENTRY_BITS) - 1)) - 1;
const tagOf = (print: number) => (print / 2 ** 32) & 127;

/** One row or other number for each fingerprint. It is an open hash table, since a Map would take ten times the memory. */
export class PrintTable {
  private slots: Uint32Array;
  private count = 0;

  /** An entry whose fingerprint is NaN is not kept. */
  constructor(
    private readonly printOf: (entry: number) => number,
    expected = 512,
  ) {
    this.slots = new Uint32Array(2 ** Math.ceil(Math.log2(1.5 * expected + 2)));
  }

  /** One row for each server seed. */
  static ofSeeds(ledger: Ledger): PrintTable {
    return new PrintTable((row) => ledger.get(row, COLUMN.seed));
  }

  find(print: number): number | undefined {
    const kept = Number.isNaN(print) ? -1 : entryIn(this.slots[this.placeOf(print)] as number);
    return kept < 0 ? undefined : kept;
  }

  /** Keeps an entry if it is the first with its fingerprint, or if it `replaces` that. Returns the one that is kept. */
  offer(entry: number, replaces?: (kept: number, entry: number) => boolean): number {
    const print = this.printOf(entry);
    if (Number.isNaN(print)) return entry;
    const place = this.placeOf(print);
    const kept = entryIn(this.slots[place] as number);
    if (kept >= 0 && !replaces?.(kept, entry)) return kept;
    this.slots[place] = (tagOf(print) << ENTRY_BITS) | (entry + 1);
    if (kept < 0 && ++this.count > 0.7 * this.slots.length) this.grow();
    return entry;
  }

  private placeOf(print: number): number {
    const { slots } = this;
    const tag = tagOf(print);
    for (let place = print & (slots.length - 1); ; place = (place + 1) & (slots.length - 1)) {
      const slot = slots[place] as number;
      if (slot === 0 || (slot >>> ENTRY_BITS === tag && this.printOf(entryIn(slot)) === print)) return place;
    }
  }

  private grow(): void {
    const full = this.slots;
    this.slots = new Uint32Array(2 * full.length);
    for (const slot of full) if (slot > 0) this.slots[this.placeOf(this.printOf(entryIn(slot)))] = slot;
  }
}
