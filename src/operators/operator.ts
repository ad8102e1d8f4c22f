// What a reader of one operator's JSON must give.

import type { Read } from "../core/bet.js";
import type { DealRecord } from "../core/record.js";
import type { Columns, Told, Vocabulary } from "../schemes/vocabulary.js";

/** A mapping that comes with dealproof. Its keys are those of a mapping file. */
export interface BuiltinMapping {
  scheme?: string;
  fields: Columns;
  scale?: Told["scale"];
}

export interface Operator {
  /** Each of its items has one of these keys. */
  keys: readonly string[];
  recognises(item: DealRecord): boolean;
  /** `beside` are the objects inside the item that may also state a seed under a usual name. `readBy` reads it by a mapping. */
  read(item: DealRecord, names: Vocabulary, readBy: (mapping: BuiltinMapping) => Read): Read & { beside?: unknown[] };
  /** Whether `read` itself takes every other key of the item. */
  readsWhole?: boolean;
  /** Whether its items are read as any other JSON once the user says where their results are. */
  yieldsToMapping?: boolean;
  /** The keys under which an export lists its items, if this object is one. Its other lists hold no bets. */
  listsIn?(object: DealRecord): string[] | undefined;
}
