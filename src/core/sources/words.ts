import type { Field } from "../fields.js";
import type { Context, Watcher } from "../parts.js";
import { Unverifiable } from "../problem.js";
import type { DealRecord } from "../record.js";

/**
 * Block 0, 1, 2, … of a round's bytes, each valid until the next call. Past the last block it gives undefined.
 * `again` asks for more for a draw that has used up its own block.
 */
export type Blocks = (index: number, again?: boolean) => Uint8Array | undefined;

export interface Stream {
  fields: Field[];
  start(record: DealRecord, context: Context): Blocks;
}

const NO_BYTES = new Uint8Array(0);

/** Cuts a stream into words. A word is read once, and may be any whole number of hex digits wide. */
export class Words {
  private bytes: Uint8Array = NO_BYTES;
  /** The next hex digit of `bytes`, and how many they hold. */
  private digit = 0;
  private digits = 0;
  private next = 0;
  private only = -1;

  constructor(
    private readonly blocks: Blocks,
    private readonly littleEndian: boolean,
    private readonly watch?: Watcher,
  ) {}

  /** Drops what is unread, and reads from now on from one block only. */
  useBlock(index: number): void {
    this.digit = this.digits;
    this.next = index;
    this.only = index;
  }

  /** The next word as a double: exact up to 53 bits, and rounded once beyond that. */
  number(bits: number): number {
    if (bits > 64 || (bits > 32 && this.littleEndian)) return Number(this.bigint(bits));
    const word = bits > 32 ? this.take(bits - 32) * 2 ** 32 + this.take(32) : this.take(bits);
    this.watch?.word?.(word, bits);
    return word;
  }

  bigint(bits: number): bigint {
    let word = 0n;
    for (let done = 0; done < bits; done += 32) {
      const width = Math.min(32, bits - done);
      const part = BigInt(this.take(width));
      word = this.littleEndian ? word | (part << BigInt(done)) : (word << BigInt(width)) | part;
    }
    this.watch?.word?.(word, bits);
    return word;
  }

  private take(bits: number): number {
    if (this.digit === this.digits) this.refill();
    const { bytes, digit } = this;
    if (bits !== 32 || digit & 1 || digit + 8 > this.digits) return this.takeDigits(bits / 4);
    this.digit = digit + 8;
    const at = digit >> 1;
    const a = bytes[at] as number;
    const b = bytes[at + 1] as number;
    const c = bytes[at + 2] as number;
    const d = bytes[at + 3] as number;
    return (this.littleEndian ? (d << 24) | (c << 16) | (b << 8) | a : (a << 24) | (b << 16) | (c << 8) | d) >>> 0;
  }

  private takeDigits(count: number): number {
    let word = 0;
    for (let n = 0; n < count; n++) {
      if (this.digit === this.digits) this.refill();
      const byte = this.bytes[this.digit >> 1] as number;
      const digit = this.digit++ & 1 ? byte & 15 : byte >> 4;
      // In a little-endian word the bytes rise, but each byte's high digit still comes first.
      word = this.littleEndian ? word + digit * 16 ** (n ^ 1) : word * 16 + digit;
    }
    return word;
  }

  private refill(): void {
    const index = this.next++;
    const bytes = this.only < 0 ? this.blocks(index) : this.blocks(this.only, index > this.only);
    if (!bytes) throw new Unverifiable("stream-exhausted", "the digest ran out before the result was drawn");
    this.bytes = bytes;
    this.digit = 0;
    this.digits = 2 * bytes.length;
  }
}
