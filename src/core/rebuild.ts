// What the seeds give, with no check and no verdict.
import { Walker } from "./commitments/walker.js";
import { type Hashes, reference } from "./hashes.js";
import type { Context, Rules } from "./parts.js";
import type { DealRecord } from "./record.js";

/** A context with no saved commitments, for work outside a run of checks. */
export const plainContext = (hashes: Hashes = reference): Context => ({
  hashes,
  walker: new Walker(hashes),
  ownAnchors: false,
});

/** The result in the form of a record's `result`. */
export function rebuild(record: DealRecord, { source, game }: Rules, context = plainContext()): unknown {
  const dealt = game.deal(source.start(record, context), record);
  return game.toResult ? game.toResult(dealt, record) : dealt;
}
