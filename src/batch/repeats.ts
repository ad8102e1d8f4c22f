// What spans records: repeated rounds, reused seeds and gaps in nonces. It stays on the main thread, and stays small.
import { Fingerprints, MAX_FINGERPRINTS } from "./fingerprints.js";
import { LABELLED, type Print, ROUND, type Rounds, SERIES, UNNUMBERED } from "./rounds.js";
import type { Warnings } from "./warnings.js";

export const MAX_SEED_PAIRS = 200_000;
const MAX_OVERLAP = 3_000_000;

export class Repeats {
  /** Seeds and labelled rounds, each with the position where it was first seen, and nonces as bits, 32 to an entry. */
  private readonly table = new Fingerprints();
  private readonly pairs = new Map<number, { lowest: number; highest: number; count: number; position: number }>();
  /** Where each record last stood, for telling two files that overlap from a round that was played twice. */
  private readonly records = new Fingerprints(MAX_OVERLAP);
  private isLastFile = false;
  private pairsOverflowed = false;
  /** A position is a line number that runs on from file to file. */
  private readonly files: { name: string; start: number }[] = [];

  constructor(private readonly warnings: Warnings) {}

  startFile(name: string, start: number, isLast: boolean): void {
    this.isLastFile = isLast;
    this.files.push({ name, start });
  }

  /** `base` is the position before the first line of these rounds' piece. */
  add({ numbers, labels }: Rounds, base: number): void {
    const { table, warnings } = this;
    const read = (at: number) => numbers[at] as number;
    for (let at = 0, next = 0; at < numbers.length; at += ROUND) {
      const position = base + read(at);
      const nonce = read(at + 5);
      const label = nonce < 0 && nonce !== UNNUMBERED ? labels[next++] : undefined;
      if (this.isInEarlierFile(read(at + 3) ^ read(at + 6), read(at + 4) + nonce, position)) continue;
      const seedSeenAt = table.get(read(at + 1), read(at + 2));
      if (!seedSeenAt) table.set(read(at + 1), read(at + 2), position);
      if (nonce >= 0) this.addNonce(read(at + 3), read(at + 4), nonce, position);
      if (nonce >= 0 || nonce === UNNUMBERED) continue;

      const seenAt = table.get(read(at + 3), read(at + 4));
      if (!seenAt) table.set(read(at + 3), read(at + 4), position);
      if (seenAt && nonce === SERIES) continue;
      if (seenAt)
        warnings.add("repeated-round", () => `${label} at ${this.where(position)}, as at ${this.where(seenAt)}`);
      else if (seedSeenAt && nonce !== LABELLED) {
        warnings.add(
          "reused-seed",
          () => `hand ${label} at ${this.where(position)} has the seed of ${this.where(seedSeenAt)}`,
        );
      }
    }
  }

  /** Where a commitment with this fingerprint was first seen. */
  findCommitment([high, low]: Print): string | undefined {
    const position = this.table.get(high, low);
    return position ? this.where(position) : undefined;
  }

  close(): void {
    for (const { lowest, highest, count, position } of this.pairs.values()) {
      const skipped = highest - lowest + 1 - count;
      if (skipped <= 0) continue;
      this.warnings.add(
        "nonce-gap",
        () => `${skipped} of the nonces ${lowest} to ${highest}, for the seeds at ${this.where(position)}`,
        skipped,
      );
    }
    if (this.table.overflowed)
      this.warnings.add("tracking-limit", () => `repeats are tracked for ${MAX_FINGERPRINTS} fingerprints`);
    if (this.records.overflowed && this.warnings.has("repeated-round"))
      this.warnings.add("tracking-limit", () => `files that overlap are recognised for ${MAX_OVERLAP} records`);
    if (this.pairsOverflowed)
      this.warnings.add("tracking-limit", () => `gaps are tracked for ${MAX_SEED_PAIRS} seed pairs`);
  }

  private isInEarlierFile(high: number, low: number, position: number): boolean {
    if (this.isLastFile && this.files.length === 1) return false;
    const seenAt = this.records.get(high >>> 0, low >>> 0);
    if (seenAt || !this.isLastFile) this.records.set(high >>> 0, low >>> 0, position);
    return seenAt > 0 && seenAt <= (this.files.at(-1)?.start ?? 0);
  }

  private addNonce(high: number, low: number, nonce: number, position: number): void {
    const group = Math.floor(nonce / 32);
    const groupHigh = (high + Math.floor(group / 2 ** 32)) >>> 0;
    const groupLow = (low + group) >>> 0;
    const bits = this.table.get(groupHigh, groupLow);
    const bit = 1 << (nonce - 32 * group);
    if (bits & bit) {
      this.warnings.add("repeated-round", () => `nonce ${nonce} at ${this.where(position)}`);
      return;
    }
    this.table.set(groupHigh, groupLow, bits | bit);

    const key = high * 2 ** 21 + (low >>> 11);
    const pair = this.pairs.get(key);
    if (pair) {
      pair.lowest = Math.min(pair.lowest, nonce);
      pair.highest = Math.max(pair.highest, nonce);
      pair.count++;
    } else if (this.pairs.size < MAX_SEED_PAIRS)
      this.pairs.set(key, { lowest: nonce, highest: nonce, count: 1, position });
    else this.pairsOverflowed = true;
  }

  private where(position: number): string {
    const file = this.files.findLast(({ start }) => start < position) ?? { name: "", start: 0 };
    return `${file.name}:${position - file.start}`;
  }
}
