// Runs the test of luck over a history: on the bets that it holds, and on the nonces that it leaves out.

import { about, figure, onceIn } from "../core/figures.js";
import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { rebuild } from "../core/rebuild.js";
import { merged } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";
import { type Groups, group } from "./groups.js";
import { gapBetween, type History } from "./history.js";
import { type Ledger, MAX_REMEMBERED } from "./ledger.js";
import { ALARM, type Luck, LuckTest } from "./luck.js";
import { inOrderOfPlay } from "./order.js";
import { ROUND_KINDS } from "./round-key.js";
import { COLUMN, type Labels } from "./rows.js";
import type { Warnings } from "./warnings.js";

/** A stake is large if it is this many times the mean of the earlier ones. */
const LARGE_STAKE = 3;

const MAX_REBUILT = 200_000;
/** One long gap must not use up the whole limit. */
const MAX_REBUILT_A_GAP = 1000;
const REBUILD_LIMITS =
  `the limits are ${MAX_REBUILT} nonces in all and ${MAX_REBUILT_A_GAP} in one gap, ` +
  `for ${MAX_REMEMBERED} seed pairs and as many different choices`;

/** What the test found: for the bets, and for the nonces that are missing between them. */
export interface Fairness {
  bets: Tested;
  missingNonces: Tested;
  /** How many bets may have won at unknown odds. They count as wins, since leaving them out would look like bad luck. */
  assumedWins: number;
}

/** What it takes to play a missing nonce. */
export interface Replay {
  context: Context;
  schemeNamed(name: string): Scheme | undefined;
}

interface Tested {
  all: Luck | undefined;
  lines: (Luck | undefined)[];
}

/** One test for each line, and one for all of them together. */
class Tests {
  private readonly all = { test: new LuckTest(), round: -1 };
  private readonly lines: (typeof this.all | undefined)[];

  constructor(count: number) {
    this.lines = new Array(count).fill(undefined);
  }

  /** The tests that have not seen this round yet. A second bet on one round is not a fresh chance. */
  open(line: number, round: number): LuckTest[] {
    this.lines[line] ??= { test: new LuckTest(), round: -1 };
    const fresh = [];
    for (const one of [this.all, this.lines[line]]) {
      if (one.round !== round) fresh.push(one.test);
      one.round = round;
    }
    return fresh;
  }

  result(): Tested {
    return { all: this.all.test.result(), lines: this.lines.map((one) => one?.test.result()) };
  }
}

export function testFairness(history: History, lines: Groups, replay: Replay, warnings: Warnings): Fairness {
  const { ledger } = history;
  const [bets, gaps] = [new BetTests(history, lines), new GapTests(ledger, lines, replay)];
  if (ledger.hasTrials) {
    inOrderOfPlay(history, (row, next) => {
      bets.add(row);
      if (next !== undefined && ledger.get(row, COLUMN.kind) === ROUND_KINDS.counted)
        gaps.add(row, gapBetween(ledger, row, next));
    });
  }
  const found = { bets: bets.tests.result(), missingNonces: gaps.result(), assumedWins: bets.assumedWins };
  warnOfLuck("bad-luck", found.bets, lines.labels, warnings);
  warnOfLuck("skipped-wins", found.missingNonces, lines.labels, warnings);
  if (gaps.overLimit > 0) warnings.add("rebuild-limit", () => REBUILD_LIMITS, gaps.overLimit);
  return found;
}

class BetTests {
  readonly tests: Tests;
  assumedWins = 0;
  private readonly purses: Groups;
  private readonly stakes: { count: number; sum: number }[];
  /** The schemes of which some bet has known odds. */
  private readonly withOdds = new Set<string | undefined>();
  private last: number | undefined;
  private round = 0;

  constructor(
    private readonly history: History,
    private readonly lines: Groups,
  ) {
    const { ledger } = history;
    this.tests = new Tests(lines.labels.length);
    this.purses = group(ledger.labels, ["player", "scheme", "currency"]);
    this.stakes = this.purses.labels.map(() => ({ count: 0, sum: 0 }));
    for (const row of ledger.hasTrials ? history.plays : [])
      if (ledger.trialsOf(row).length > 0) this.withOdds.add(ledger.labelsOf(row).scheme);
  }

  add(row: number): void {
    const { ledger } = this.history;
    if (!this.history.isSameRound(row, this.last ?? row)) this.round++;
    this.last = row;
    const labels = ledger.get(row, COLUMN.labels);
    const purse = this.stakes[this.purses.of[labels] as number] as BetTests["stakes"][number];
    const isLarge = noteStake(purse, ledger.get(row, COLUMN.stake));
    const trials = ledger.trialsOf(row);
    const unknownWins =
      trials.length === 0 && this.withOdds.has(ledger.labelsOf(row).scheme) ? winsBehind(ledger, row) : 0;
    if (trials.length + unknownWins === 0) return;
    if (unknownWins > 0) this.assumedWins++;
    for (const test of this.tests.open(this.lines.of[labels] as number, this.round)) {
      for (const trial of trials) test.add(Math.abs(trial), trial > 0, isLarge);
      for (let win = 0; win < unknownWins; win++) test.addUnknownWin(isLarge);
    }
  }
}

/** Whether a stake is large. It is then added to the earlier ones. */
function noteStake(earlier: { count: number; sum: number }, stake: number): boolean {
  if (Number.isNaN(stake)) return false;
  const isLarge = stake * earlier.count > LARGE_STAKE * earlier.sum;
  earlier.count++;
  earlier.sum += stake;
  return isLarge;
}

/** A high payout may have taken several wins in a row, so each doubling of the stake counts as one. */
function winsBehind(ledger: Ledger, row: number): number {
  const [stake, paid] = [ledger.get(row, COLUMN.stake), ledger.get(row, COLUMN.paid)];
  if (paid === 0 && stake !== 0) return 0;
  const doublings = Math.ceil(Math.log2(paid / stake));
  return Number.isFinite(doublings) ? Math.max(1, doublings) : 1;
}

/** The same test from the operator's side: it finds missing nonces that would have won too often. */
class GapTests {
  overLimit = 0;
  private rebuilt = 0;
  private readonly tests: Tests;

  constructor(
    private readonly ledger: Ledger,
    private readonly lines: Groups,
    private readonly replay: Replay,
  ) {
    this.tests = new Tests(lines.labels.length);
  }

  /** Plays the nonces that are missing after a bet, with that bet's choices. */
  add(row: number, missing: number): void {
    const { ledger, replay } = this;
    if (missing === 0 || !ledger.mayBeRevealed(row) || ledger.trialsOf(row).length === 0) return;
    const scheme = replay.schemeNamed(ledger.labelsOf(row).scheme ?? "");
    const way = this.rebuilt < MAX_REBUILT && ledger.wayOfPlaying(row);
    const count = scheme && way ? Math.min(missing, MAX_REBUILT_A_GAP, MAX_REBUILT - this.rebuilt) : 0;
    this.rebuilt += count;
    this.overLimit += missing - count;
    if (!scheme || !way) return;
    const tests = this.tests.open(this.lines.of[ledger.get(row, COLUMN.labels)] as number, row);
    for (let n = 0; n < count; n++) {
      const record = merged(way, { nonce: ledger.get(row, COLUMN.round) + 1 + n });
      const settlement = attempt(() => {
        record.result = rebuild(record, scheme, replay.context);
        return scheme.game.pays?.settle(record);
      });
      const trials = settlement instanceof Unverifiable ? undefined : settlement?.trials;
      // The first nonce of each gap is singled out, so that long honest gaps cannot drown the short dishonest ones.
      for (const test of tests) {
        if (!trials) test.addUnknownWin(n === 0);
        for (const { chance, won } of trials ?? []) if (chance > 0 && chance < 1) test.add(1 - chance, !won, n === 0);
      }
    }
  }

  result(): Tested {
    const { all, lines } = this.tests.result();
    return { all: forPlayer(all), lines: lines.map(forPlayer) };
  }
}

const forPlayer = (luck: Luck | undefined): Luck | undefined =>
  luck && {
    ...luck,
    wins: luck.trials - luck.wins,
    expectedWins: Number((luck.trials - luck.expectedWins).toPrecision(8)),
  };

/** Of many honest lines one will look unlucky, so each line's chance is multiplied by their number. */
const isAlarming = (luck: Luck | undefined, lines: number): luck is Luck =>
  luck !== undefined && luck.chance * lines <= ALARM;

function warnOfLuck(
  code: "bad-luck" | "skipped-wins",
  { all, lines }: Tested,
  labels: Labels[],
  warnings: Warnings,
): void {
  const describe = (what: string, { wins, trials, expectedWins, chance }: Luck) =>
    `${what}: ${figure(wins)} wins in ${figure(trials)} tries${code === "skipped-wins" ? " on missing nonces" : ""}, ` +
    `against ${about(expectedWins)} on average; an honest game does this at most ${onceIn(chance)}`;
  const alarming = lines
    .flatMap((luck, n) => (isAlarming(luck, lines.length) ? [{ luck, name: Object.values(labels[n] ?? {}) }] : []))
    .sort((a, b) => a.luck.chance - b.luck.chance);
  for (const { luck, name } of alarming) warnings.add(code, () => describe(name.join(", ") || "all bets", luck));
  if (alarming.length === 0 && isAlarming(all, 1)) warnings.add(code, () => describe("all bets together", all));
}
