// What a run learns about seeds: which rows of the user's files served a record, and which seeds are still missing.

import type { Job } from "../check/checker.js";
import { SeedsOnOtherRows } from "../check/revealed.js";
import { hasSeed } from "../check/seeds.js";
import { type DealRecord, tidyHash } from "../core/record.js";
import type { Warnings } from "../history/warnings.js";
import type { PieceResult } from "./pieces.js";

const MISSING_LISTED = 1000;
const REVEALED_TOO_LATE =
  "some seeds are revealed far below the records that need them; give that file as a seeds file too, to check those records";

/** Text that was cut out of a piece keeps the whole piece in memory, and a copy does not. */
const copied = <T>(value: T): T => structuredClone(value);

const describe = (row: DealRecord) =>
  `${row.handId ? `hand ${row.handId}` : tidyHash(row.serverSeedHash) || "the seed"} at ${row.file}:${row.line}`;

export class SeedUse {
  readonly otherRows = new SeedsOnOtherRows();
  /** The hands and hashes whose seeds the user has yet to get. */
  readonly missing = new Set<string>();
  readonly notes = new Set<string>();
  private readonly usedSeeds = new Set<number>();
  private readonly seenCommitments = new Set<number>();

  /** Notes the seeds that a piece reveals. Tells whether it lacks one that it, or an earlier piece, reveals. */
  canSupply({ revealed, lacking }: PieceResult): boolean {
    for (const [hash, seed] of copied(revealed)) {
      this.otherRows.add(hash, seed);
      if (this.missing.size > 0 && this.missing.delete(`hash ${hash}`)) this.notes.add(REVEALED_TOO_LATE);
    }
    return [...(lacking?.hashes ?? [])].some((hash) => this.otherRows.byHash.has(hash));
  }

  addMissing(seed: string): void {
    if (this.missing.size < MISSING_LISTED && !this.missing.has(seed)) this.missing.add(copied(seed));
  }

  addUsed(seedRows: number[], commitmentRows: number[]): void {
    for (const row of seedRows) this.usedSeeds.add(row);
    for (const row of commitmentRows) this.seenCommitments.add(row);
  }

  warnOfUnused({ seeds = [], commitments = [] }: Job, warnings: Warnings): void {
    for (let n = 0; n < seeds.length; n++) {
      const row = this.usedSeeds.has(n) ? undefined : seeds.at(n);
      if (row && hasSeed(row)) warnings.add("unused-seed", () => describe(row));
    }
    for (const [n, row] of commitments.entries()) {
      if (!this.seenCommitments.has(n)) warnings.add("commitment-without-record", () => describe(row));
    }
  }
}
