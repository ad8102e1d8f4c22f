const SLOT = 3;
export const MAX_FINGERPRINTS = 6_000_000;

/** A map from 64-bit fingerprints to non-zero 32-bit numbers, at 12 bytes a slot. */
export class Fingerprints {
  /** Whether anything was turned away for lack of room. */
  overflowed = false;
  private bits = 10;
  private slots = new Uint32Array(SLOT << this.bits);
  private size = 0;

  constructor(private readonly most = MAX_FINGERPRINTS) {}

  get(high: number, low: number): number {
    return this.slots[this.find(high, low) + 2] as number;
  }

  set(high: number, low: number, value: number): void {
    const at = this.find(high, low);
    if (this.slots[at + 2] === 0) {
      this.overflowed ||= this.size >= this.most;
      if (this.overflowed) return;
      this.size++;
    }
    this.slots[at] = high;
    this.slots[at + 1] = low;
    this.slots[at + 2] = value;
    if (this.size > 1 << (this.bits - 1) && 0.75 * (1 << this.bits) < this.most) this.grow();
  }

  private find(high: number, low: number): number {
    const { slots } = this;
    for (
      let slot = Math.imul(high ^ low, 0x9e3779b1) >>> (32 - this.bits);
      ;
      slot = (slot + 1) & ((1 << this.bits) - 1)
    ) {
      const at = slot * SLOT;
      if (slots[at + 2] === 0 || (slots[at] === high && slots[at + 1] === low)) return at;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Uint32Array(SLOT << ++this.bits);
    this.size = 0;
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 2] !== 0) this.set(old[at] as number, old[at + 1] as number, old[at + 2] as number);
    }
  }
}
