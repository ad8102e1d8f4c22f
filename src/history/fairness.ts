// Runs the test of luck over a history: on the bets that it holds, and on the nonces that it leaves out.

import { BetTests, BY_NONCE, BY_TIME } from "./bet-luck.js";
import { GapTests, REBUILD_LIMITS, type Replay } from "./gap-luck.js";
import type { Groups } from "./groups.js";
import type { History } from "./history.js";
import { ALARM, type Luck, SHARES } from "./luck.js";
import { alarmsOf, type Tested } from "./luck-groups.js";
import { inOrderOfPlay, sortedByTime } from "./order.js";
import { ROUND_KINDS } from "./round-key.js";
import { COLUMN } from "./rows.js";
import type { Warnings } from "./warnings.js";

/** What the test found: for the bets, and for the nonces that are missing between them. */
export interface Fairness {
  bets: Tested;
  missingNonces: Tested;
  /** How many bets may have won at unknown odds. They count as wins, since leaving them out would look like bad luck. */
  assumedWins: number;
}

export function testFairness(history: History, lines: Groups, replay: Replay, warnings: Warnings): Fairness {
  const { ledger } = history;
  const [byNonce, gaps] = [new BetTests(history, lines, BY_NONCE), new GapTests(ledger, lines, replay)];
  if (ledger.hasTrials) {
    inOrderOfPlay(history, (row, next, isFirst) => {
      byNonce.add(row);
      if (ledger.get(row, COLUMN.kind) === ROUND_KINDS.counted) gaps.add(row, next, isFirst);
    });
  }
  const inNonceOrder = byNonce.tests.result((test) => test.result());
  const inTimeOrder = byNonce.stakesVary ? testStakesByTime(history, lines) : undefined;
  const bets = inTimeOrder ? worseOf(inNonceOrder, inTimeOrder) : inNonceOrder;
  const missingNonces = gaps.result();
  for (const example of alarmsOf(bets, ledger, lines, ALARM * SHARES.bets)) warnings.add("bad-luck", example);
  for (const example of alarmsOf(missingNonces, ledger, lines, ALARM * SHARES.missingNonces, " on missing nonces"))
    warnings.add("skipped-wins", example);
  if (gaps.overLimit > 0) warnings.add("rebuild-limit", () => REBUILD_LIMITS, gaps.overLimit);
  return { bets, missingNonces, assumedWins: byNonce.assumedWins };
}

/**
 * An operator that steers stakes may hand out nonces out of turn. A time may also be when the game ended, and lost games
 * end sooner. So only the evidence at the end counts here, and no bad stretch on the way.
 */
function testStakesByTime(history: History, lines: Groups): Tested | undefined {
  const plays = sortedByTime(history);
  if (!plays) return undefined;
  const bets = new BetTests(history, lines, BY_TIME);
  inOrderOfPlay(history, (row) => bets.add(row), plays);
  return bets.tests.result((test) => test.result(true));
}

function worseOf(one: Tested, other: Tested): Tested {
  const worse = (a: Luck | undefined, b: Luck | undefined) => (a && b && b.chance < a.chance ? b : a);
  const ofPlayers = new Map(other.players.map(({ player, luck }) => [player, luck]));
  return {
    all: worse(one.all, other.all),
    lines: one.lines.map((luck, n) => worse(luck, other.lines[n])),
    players: one.players.map((entry) => ({ ...entry, luck: worse(entry.luck, ofPlayers.get(entry.player)) })),
  };
}
