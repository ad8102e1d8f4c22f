// A statement: the run of a batch, with the sums of its bets.

import { type BatchOptions, runHistory } from "../batch/run.js";
import type { Summary } from "../batch/summary.js";
import type { VerdictCounts } from "../batch/totals.js";
import { DealproofError } from "../core/problem.js";
import { type Groups, group } from "../history/groups.js";
import type { History } from "../history/history.js";
import type { Ledger } from "../history/ledger.js";
import type { Luck } from "../history/luck.js";
import { COLUMN, DEFAULT_GROUPING, type Grouping, PAYOUT_STATES, RESULT_STATES } from "../history/rows.js";
import type { Input } from "../mapping/reader.js";
import { type Balance, balancesOf } from "./balance.js";
import { type Line, Sums } from "./lines.js";
import { type PokerLine, type PokerStatement, pokerStatement } from "./poker.js";

const MAX_BETS = 10_000_000;

/** Plain data. What comes from the batch counts records, and the rest counts each bet once. */
export interface Statement extends Summary {
  by: Grouping[];

  /** The first few causes of unchecked payouts. */
  uncheckedBecause: string[];
  /** The verdicts on the seeds and results alone. */
  results: VerdictCounts;
  /** How many records were a second copy of a bet. */
  repeats: number;
  lines: Line[];
  /** A line for each currency. */
  totals: Line[];
  /** The luck of all bets together, and that which the missing nonces would have had. */
  luck?: Luck | undefined;
  missingNonces?: Luck | undefined;
  /** How many bets of unknown odds the test of luck took for wins. */
  assumedWins: number;
  balances: Balance[];
  /** Poker hands are in none of the lines, totals and balances above. */
  poker?: PokerStatement | undefined;
}

/** The lines of bets and of poker hands together, as programs get them. */
export function figuresOf({ lines, totals, luck, poker }: Statement): {
  lines: (Line | PokerLine)[];
  totals: (Line | PokerLine)[];
  luck?: Luck | undefined;
} {
  return { lines: [...lines, ...(poker?.lines ?? [])], totals: [...totals, ...(poker?.totals ?? [])], luck };
}

export async function runStatement(inputs: readonly Input[], options: BatchOptions): Promise<Statement> {
  const by = [...new Set(options.job.by ?? DEFAULT_GROUPING)];
  const job = { ...options.job, by, statement: true };
  const { summary, history, lines, fairness, hands, deals } = await runHistory(inputs, {
    ...options,
    job,
    onProgress(records, ledger) {
      refuseLargeHistory(ledger);
      options.onProgress?.(records, ledger);
    },
  });
  const { ledger, plays } = history;
  const currencies = group(ledger.labels, ["currency"]);
  const sums = addUp(history, new Set(hands.map(({ row }) => row)));
  const totals = regroup(sums, currencies);
  const poker = pokerStatement(hands, deals, job);
  // Beside poker, a line with no money is one of hands: those in poker's own lines, and those that could not be read.
  const isOfBets = ({ bets, withoutMoney = 0 }: Line) => !poker || withoutMoney !== bets;
  return {
    ...summary,
    by,
    payouts: countStates(history, COLUMN.payoutState, PAYOUT_STATES, { right: 0, wrong: 0, unchecked: 0 }),
    results: countStates(history, COLUMN.resultState, RESULT_STATES, { match: 0, mismatch: 0, unverified: 0 }),
    uncheckedBecause: [...ledger.causes],
    repeats: ledger.count - plays.length,
    lines: regroup(sums, lines)
      .map((line, n) => ({
        ...line.toLine(lines.labels[n] ?? {}),
        luck: fairness.bets.lines[n],
      }))
      .filter(isOfBets),
    totals: totals.map((total, n) => total.toLine(currencies.labels[n] ?? {})).filter(isOfBets),
    poker,
    luck: fairness.bets.all,
    missingNonces: fairness.missingNonces.all,
    assumedWins: fairness.assumedWins,
    balances: balancesOf(
      history,
      currencies,
      totals.map((total) => total.summed),
    ),
  };
}

function refuseLargeHistory({ count }: Ledger): void {
  if (count > MAX_BETS)
    throw new DealproofError("too-large", `a statement holds at most ${MAX_BETS} bets; split the history`);
}

/** The sums of the bets under each set of labels. */
function addUp({ ledger, plays }: History, pokerHands: Set<number>): Sums[] {
  const sums = ledger.labels.map(() => new Sums());
  const sumsOf = (row: number) => sums[ledger.get(row, COLUMN.labels)] as Sums;
  const isCounted = new Uint8Array(ledger.count);
  for (const row of plays) {
    if (pokerHands.has(row)) continue;
    isCounted[row] = 1;
    sumsOf(row).bets++;
    if (RESULT_STATES[ledger.get(row, COLUMN.verdict)] === "mismatch") sumsOf(row).mismatches++;
    sumsOf(row).roundedOff += ledger.get(row, COLUMN.roundedOff);
  }
  ledger.eachSum((row, stake, paid, owed) => {
    if (isCounted[row]) sumsOf(row).add(stake, paid, ledger.get(row, COLUMN.expected), owed);
  });
  return sums;
}

function regroup(sums: Sums[], groups: Groups): Sums[] {
  const merged = groups.labels.map(() => new Sums());
  for (const [n, one] of sums.entries()) merged[groups.of[n] as number]?.merge(one);
  return merged;
}

function countStates<State extends string>(
  { ledger, plays }: History,
  column: number,
  states: readonly State[],
  counts: Record<State, number>,
) {
  for (const row of plays) counts[states[ledger.get(row, column)] as State]++;
  return counts;
}
