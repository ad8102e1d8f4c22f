import type { Field } from "../fields.js";
import type { Context } from "../parts.js";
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
