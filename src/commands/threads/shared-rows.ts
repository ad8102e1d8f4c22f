// A seeds file can be large, so its rows are kept as JSON text, and the threads share one copy of that.

import type { DealRecord } from "../../core/record.js";
import type { RowStore } from "../../seeds/files.js";

const BLOCK_BYTES = 1 << 20;

/** Sending this to a thread does not copy the blocks. Each row has three places: its block, its start and its end. */
export interface SharedText {
  blocks: SharedArrayBuffer[];
  places: number[];
}

export class SharedRows implements RowStore {
  // A join asks for the same row several times running.
  private last = { n: -1, row: undefined as DealRecord | undefined };

  private readonly views: Buffer[] = [];

  constructor(readonly text: SharedText = { blocks: [], places: [] }) {}

  get length(): number {
    return this.text.places.length / 3;
  }

  push(row: DealRecord): void {
    const { blocks, places } = this.text;
    const json = JSON.stringify(row);
    const size = Buffer.byteLength(json);
    let start = places.at(-1) ?? 0;
    if (start + size > (blocks.at(-1)?.byteLength ?? 0)) {
      blocks.push(new SharedArrayBuffer(Math.max(size, BLOCK_BYTES)));
      start = 0;
    }
    places.push(blocks.length - 1, start, start + size);
    this.blockOf(this.length - 1).write(json, start);
  }

  at(n: number): DealRecord | undefined {
    const { places } = this.text;
    if (n !== this.last.n)
      this.last = { n, row: JSON.parse(this.blockOf(n).toString("utf8", places[3 * n + 1], places[3 * n + 2])) };
    return this.last.row;
  }

  private blockOf(n: number): Buffer {
    const block = this.text.places[3 * n] as number;
    this.views[block] ??= Buffer.from(this.text.blocks[block] as SharedArrayBuffer);
    return this.views[block];
  }
}
