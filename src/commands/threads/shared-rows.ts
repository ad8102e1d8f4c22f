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
    this.bytesOf(this.length - 1).write(json);
  }

  at(n: number): DealRecord | undefined {
    if (n !== this.last.n) this.last = { n, row: JSON.parse(this.bytesOf(n).toString()) };
    return this.last.row;
  }

  private bytesOf(n: number): Buffer {
    const [block = 0, start = 0, end = 0] = this.text.places.slice(3 * n, 3 * n + 3);
    return Buffer.from(this.text.blocks[block] as SharedArrayBuffer, start, end - start);
  }
}
