// What a run took on trust: that which its matches did, less what the history shows, and with what went unchecked.

import { HASH_CAME_FIRST } from "../core/finding.js";
import type { History } from "./history.js";
import { linkedSeeds } from "./links.js";
import { COLUMN } from "./rows.js";
import { showsOrder } from "./timing.js";
import type { Warning } from "./warnings.js";

const UNCHECKED_PAYOUTS = "that the payouts which were not checked were right";
const FIRST_HASH = "that the first hash was shown before play";

/** What is left open of the order of hashes and bets, if anything. */
function orderLeftOpen(history: History): string | undefined {
  const { ledger, plays } = history;
  const mayShow = [COLUMN.committed, COLUMN.beacon, COLUMN.nextSeed].some((column) => ledger.uses(column));
  if (!mayShow || ledger.leftOut > 0) return HASH_CAME_FIRST;
  const [isShown, { announced, first }] = [showsOrder(history), linkedSeeds(history)];
  let open: string | undefined;
  for (const row of plays) {
    const seed = ledger.hashOf(row);
    if (isShown(row) || announced.has(seed)) continue;
    if (!first.has(seed)) return HASH_CAME_FIRST;
    open = FIRST_HASH;
  }
  return open;
}

/** `trust` and `moreTrust` are those of the matches. Where a history is suspect, its times show nothing. */
export function trustOfRun(
  history: History,
  { trust, moreTrust }: Record<"trust" | "moreTrust", Set<string>>,
  { warnings, payouts }: { warnings: Warning[]; payouts: { unchecked: number } },
): string[] {
  if (trust.size === 0) return [];
  const order = warnings.some(({ serious }) => serious) ? HASH_CAME_FIRST : orderLeftOpen(history);
  const ofSeeds = [...trust].map((line) => line.replace(`${HASH_CAME_FIRST}, and `, order ? `${order}, and ` : ""));
  const more = [...[...moreTrust].sort(), ...(payouts.unchecked > 0 ? [UNCHECKED_PAYOUTS] : [])];
  return [...ofSeeds.sort(), ...(more.length > 0 ? [more.join("; ")] : [])];
}
