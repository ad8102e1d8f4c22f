// Runs the test of luck over a history: on the bets that it holds, and on the nonces that it leaves out.
import type { Scheme } from "../schemes/compile.js";
import type { Bets } from "./bets.js";
import type { GapPlayer } from "./gaps.js";
import { type Groups, group } from "./lines.js";
import { type Luck, LuckTest } from "./luck.js";
import type { Play } from "./order.js";
import { COLUMN, type Labels } from "./part.js";
import { isSameRound } from "./repeats.js";

/** A stake is large if it is this many times the mean of the earlier ones. */
const LARGE_STAKE = 3;

export interface Tested {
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

/** `assumedWins` counts the bets that may have won at unknown odds. Leaving those out would look like bad luck. */
export function testBets(bets: Bets, play: Play, labels: Labels[], lines: Groups): Tested & { assumedWins: number } {
  const tests = new Tests(lines.labels.length);
  const purses = group(labels, ["player", "scheme", "currency"]);
  const stakes = purses.labels.map(() => ({ count: 0, sum: 0 }));
  const schemeOf = (bet: number) => labels[bets.get(bet, COLUMN.labels)]?.scheme;
  const withOdds = new Set<string | undefined>();
  for (const bet of play.order) if (bets.trialsOf(bet).length > 0) withOdds.add(schemeOf(bet));

  let [round, assumedWins] = [0, 0];
  play.order.forEach((bet, n) => {
    if (!isSameRound(bets, bet, play.order[n - 1] ?? bet)) round++;
    const kind = bets.get(bet, COLUMN.labels);
    const isLarge = noteStake(
      stakes[purses.of[kind] as number] as (typeof stakes)[number],
      bets.get(bet, COLUMN.stake),
    );
    const trials = bets.trialsOf(bet);
    const unknownWins = trials.length === 0 && withOdds.has(schemeOf(bet)) ? winsBehind(bets, bet) : 0;
    if (trials.length + unknownWins === 0) return;
    if (unknownWins > 0) assumedWins++;
    for (const test of tests.open(lines.of[kind] as number, round)) {
      for (const trial of trials) test.add(Math.abs(trial), trial > 0, isLarge);
      for (let win = 0; win < unknownWins; win++) test.addUnknownWin(isLarge);
    }
  });
  return { ...tests.result(), assumedWins };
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
function winsBehind(bets: Bets, bet: number): number {
  const paid = bets.get(bet, COLUMN.paid);
  const doublings = Math.ceil(Math.log2(paid / bets.get(bet, COLUMN.stake)));
  return paid === 0 && bets.get(bet, COLUMN.stake) !== 0 ? 0 : Number.isFinite(doublings) ? Math.max(1, doublings) : 1;
}

/** The same test from the operator's side: it finds missing nonces that would have won too often. */
export function testGaps(
  bets: Bets,
  { order, gaps }: Play,
  lines: Groups,
  player: GapPlayer,
  schemes: (Scheme | undefined)[],
): Tested {
  const tests = new Tests(lines.labels.length);
  for (const bet of order) {
    const kind = bets.get(bet, COLUMN.labels);
    const scheme = gaps[bet] && schemes[kind];
    if (!scheme) continue;
    const played = player.play(bet, gaps[bet] as number, scheme);
    for (const test of tests.open(lines.of[kind] as number, bet)) {
      // The first nonce of each gap is singled out, so that long honest gaps cannot drown the short dishonest ones.
      played.forEach((trials, n) => {
        if (!trials) test.addUnknownWin(n === 0);
        for (const { chance, won } of trials ?? []) if (chance > 0 && chance < 1) test.add(1 - chance, !won, n === 0);
      });
    }
  }
  const { all, lines: each } = tests.result();
  return { all: forPlayer(all), lines: each.map(forPlayer) };
}

const forPlayer = (luck: Luck | undefined): Luck | undefined =>
  luck && {
    ...luck,
    wins: luck.trials - luck.wins,
    expectedWins: Number((luck.trials - luck.expectedWins).toPrecision(8)),
  };
