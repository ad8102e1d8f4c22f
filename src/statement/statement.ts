// A statement: a batch with its payouts checked, and then the sums and the luck of its bets.
import { type BatchOptions, runBatch } from "../batch/batch.js";
import type { Summary } from "../batch/summary.js";
import type { Counts } from "../batch/totals.js";
import { schemeOf } from "../check/checker.js";
import { plainContext } from "../core/rebuild.js";
import type { Input } from "../readers/read.js";
import { findBuiltin } from "../schemes/catalog.js";
import { type Balance, balancesOf } from "./balance.js";
import { Bets } from "./bets.js";
import { BetCollector } from "./collector.js";
import { testBets, testGaps } from "./fairness.js";
import { GapPlayer, REBUILD_LIMITS } from "./gaps.js";
import { type Groups, group, type Line, labelNames, Sums } from "./lines.js";
import type { Luck } from "./luck.js";
import { playOrder } from "./order.js";
import { COLUMN, type Grouping, PAYOUT_STATES, type Part, RESULT_STATES } from "./part.js";
import { distinctBets } from "./repeats.js";
import { EXAMPLES, warn, warnOfLuck } from "./warnings.js";

/** Those of a batch. Payouts are checked always, unless `job.payouts` says otherwise. */
export interface StatementOptions extends Omit<BatchOptions, "collect" | "matches" | "report"> {
  /** By scheme, if not given. Lines are always split by currency too. */
  by?: readonly Grouping[] | undefined;
  matches?: boolean;
  report?: BatchOptions["report"];
}

/** Plain data. What comes from the batch counts records, and the rest counts each bet once. */
export interface Statement extends Summary {
  by: Grouping[];
  payouts: Record<(typeof PAYOUT_STATES)[number], number>;
  /** The first few causes of unchecked payouts. */
  uncheckedBecause: string[];
  /** The verdicts on the seeds and results alone. */
  results: Counts;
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
}

/** Throws `TooLarge` if the history is past a limit of bets.ts. */
export async function runStatement(inputs: readonly Input[], options: StatementOptions): Promise<Statement> {
  const by = [...new Set(options.by ?? (["scheme"] as const))];
  const bets = new Bets();
  const badTimes = { count: 0, examples: [] as string[] };
  const summary = await runBatch(inputs, {
    matches: false,
    report() {},
    ...options,
    job: { ...options.job, payouts: options.job.payouts ?? "always" },
    collect: {
      collector: new BetCollector(by, options.fast?.chains),
      receive(part: Part, file, base) {
        bets.add(part);
        for (const [line, message] of part.badTimes)
          if (badTimes.count++ < EXAMPLES) badTimes.examples.push(`${file}:${base + line}: ${message}`);
      },
    },
  });
  const statement = draw(bets, by, summary, options);
  statement.warnings.push(...warn("unreadable-time", badTimes.count, badTimes.examples));
  return statement;
}

function draw(bets: Bets, by: Grouping[], summary: Summary, { job, fast }: StatementOptions): Statement {
  const labels = bets.allLabels();
  const play = playOrder(bets, distinctBets(bets, labels));
  const [lines, currencies] = [group(labels, labelNames(by)), group(labels, ["currency"])];
  const sums = addUp(bets, play.order);
  const totals = regroup(sums, currencies);

  const luck = testBets(bets, play, labels, lines);
  const passed = schemeOf(job);
  const schemes = labels.map(({ scheme = "" }) => passed ?? findBuiltin(scheme));
  const gapPlayer = new GapPlayer(bets, plainContext(fast?.bulk));
  const missing = testGaps(bets, play, lines, gapPlayer, schemes);
  const summed = totals.map((total) => total.summed);
  return {
    ...summary,
    warnings: [
      ...warnOfLuck("bad-luck", luck, lines.labels),
      ...warnOfLuck("skipped-wins", missing, lines.labels),
      ...summary.warnings,
      ...warn("rebuild-limit", gapPlayer.overLimit, [REBUILD_LIMITS]),
    ],
    by,
    ...countStates(bets, play.order),
    uncheckedBecause: [...bets.causes],
    repeats: bets.count - play.order.length,
    lines: regroup(sums, lines).map((line, n) => ({ ...line.toLine(lines.labels[n] ?? {}), luck: luck.lines[n] })),
    totals: totals.map((total, n) => total.toLine(currencies.labels[n] ?? {})),
    luck: luck.all,
    missingNonces: missing.all,
    assumedWins: luck.assumedWins,
    balances: balancesOf(bets, play.order, currencies, summed),
  };
}

/** The sums of the bets under each set of labels. */
function addUp(bets: Bets, order: number[]): Sums[] {
  const sums = bets.labels.list().map(() => new Sums());
  const sumsOf = (bet: number) => sums[bets.get(bet, COLUMN.labels)] as Sums;
  const isCounted = new Uint8Array(bets.count);
  for (const bet of order) {
    isCounted[bet] = 1;
    sumsOf(bet).bets++;
  }
  bets.eachSum((bet, stake, paid) => {
    if (isCounted[bet]) sumsOf(bet).add(stake, paid, bets.get(bet, COLUMN.expected));
  });
  return sums;
}

function regroup(sums: Sums[], groups: Groups): Sums[] {
  const merged = groups.labels.map(() => new Sums());
  for (const [n, one] of sums.entries()) merged[groups.of[n] as number]?.merge(one);
  return merged;
}

function countStates(bets: Bets, order: number[]): Pick<Statement, "payouts" | "results"> {
  const payouts = { right: 0, wrong: 0, unchecked: 0 };
  const results = { match: 0, mismatch: 0, unverified: 0 };
  for (const bet of order) {
    const state = bets.get(bet, COLUMN.state);
    payouts[PAYOUT_STATES[state % PAYOUT_STATES.length] as keyof typeof payouts]++;
    results[RESULT_STATES[Math.floor(state / PAYOUT_STATES.length)] as keyof typeof results]++;
  }
  return { payouts, results };
}
