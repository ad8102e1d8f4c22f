import { planWalk } from "../core/commitments/chain.js";
import type { Context } from "../core/parts.js";
import { attempt } from "../core/reasons.js";
import type { Prepared } from "./checker.js";

export type WalkProgress = (steps: number, limit: number) => void;

/** Does a chain round's walk in slices, so that progress shows and Ctrl-C is heard. `verify` then finds it done. */
export async function walkAhead(
  { record, scheme, problem }: Prepared,
  context: Context,
  onWalk?: WalkProgress,
): Promise<void> {
  const commitment = scheme?.definition.commitment;
  if (problem || commitment?.kind !== "chain") return;
  const walk = attempt(() => planWalk(commitment.chains, scheme.commitment.complete?.(record) ?? record, context));
  if (!("limit" in walk)) return;
  let paused = false;
  for (const steps of context.walker.walk(walk)) {
    onWalk?.(steps, walk.limit);
    paused = true;
    await new Promise((resume) => setTimeout(resume));
  }
  if (paused) onWalk?.(walk.limit, walk.limit);
}
