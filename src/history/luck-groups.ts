// One test of luck for all bets together, one for each line, and one for each player.

import { about, figure, onceIn } from "../core/figures.js";
import type { Groups } from "./groups.js";
import type { Ledger } from "./ledger.js";
import { type Luck, LuckTest, type Score, type TrialSet } from "./luck.js";
import { COLUMN } from "./rows.js";

/** Further players are tested only in their lines, and with all the others. */
export const MOST_PLAYERS = 20_000;

export interface Tested {
  all: Luck | undefined;
  lines: (Luck | undefined)[];
  /** Each with the row of a bet, by which a warning points to the player without naming them. */
  players: { player: number; luck: Luck | undefined; row: number }[];
}

interface Running {
  test: LuckTest;
  round: number;
  row: number;
}

export class Tests {
  private all: Running | undefined;
  private readonly byLine: (Running | undefined)[] = [];
  private readonly byPlayer = new Map<number, Running>();
  /** One victim among many players would be lost in a line that holds them all. */
  private readonly splitsPlayers: boolean;

  constructor(
    private readonly ledger: Ledger,
    private readonly lines: Groups,
    private readonly sets: readonly TrialSet[],
  ) {
    this.splitsPlayers = !lines.labels.some(({ player }) => player) && hasSeveralPlayers(ledger);
  }

  /** The tests of a bet that have not seen this round yet. A second bet on one round is not a fresh chance. */
  open(row: number, round: number): LuckTest[] {
    const { ledger, lines, byLine, byPlayer } = this;
    const line = lines.of[ledger.get(row, COLUMN.labels)] as number;
    byLine[line] ??= this.start(row);
    this.all ??= lines.labels.length === 1 ? byLine[line] : this.start(row);
    const player = this.splitsPlayers ? ledger.get(row, COLUMN.player) : Number.NaN;
    if (player >= 0 && byPlayer.size < MOST_PLAYERS && !byPlayer.has(player)) byPlayer.set(player, this.start(row));
    const fresh = [];
    for (const one of [this.all, byLine[line], player >= 0 ? byPlayer.get(player) : undefined]) {
      if (!one || one.round === round) continue;
      fresh.push(one.test);
      one.round = round;
    }
    return fresh;
  }

  result(luckOf: (test: LuckTest) => Luck | undefined): Tested {
    return {
      all: this.all && luckOf(this.all.test),
      lines: this.lines.labels.map((_, n) => this.byLine[n] && luckOf(this.byLine[n].test)),
      players: Array.from(this.byPlayer, ([player, { test, row }]) => ({ player, luck: luckOf(test), row })),
    };
  }

  private start(row: number): Running {
    return { test: new LuckTest(this.sets), round: Number.NaN, row };
  }
}

function hasSeveralPlayers(ledger: Ledger): boolean {
  let first: number | undefined;
  for (let row = 0; ledger.uses(COLUMN.player) && row < ledger.count; row++) {
    if (ledger.has(row, COLUMN.player)) first ??= row;
    if (first !== undefined && ledger.differ(row, first, COLUMN.player)) return true;
  }
  return false;
}

const describeScore = ({ wins, trials, expectedWins }: Score, where: string) =>
  `${figure(wins)} wins in ${figure(trials)} tries${where}, against ${about(expectedWins)} on average`;

/**
 * Describes the tests that an honest game fails at most as often as `alarm`, all together. Of many honest lines or
 * players one will look unlucky, so they share that bound.
 */
export function alarmsOf(tested: Tested, ledger: Ledger, lines: Groups, alarm: number, where = ""): (() => string)[] {
  const nameOf = (n: number) => Object.values(lines.labels[n] ?? {}).join(", ") || "all bets";
  const families = [
    tested.players.map(({ luck, row }) => ({ luck, name: () => `the player at ${ledger.where(row)}` })),
    tested.lines.map((luck, n) => ({ luck, name: () => nameOf(n) })),
    tested.lines.length > 1 ? [{ luck: tested.all, name: () => "all bets together" }] : [],
  ].filter((family) => family.length > 0);
  const alarming = families.map((family) =>
    family.flatMap(({ luck, name }) =>
      luck && luck.chance * family.length * families.length <= alarm ? { luck, name } : [],
    ),
  );
  return (alarming.find((family) => family.length > 0) ?? [])
    .sort((a, b) => a.luck.chance - b.luck.chance)
    .map(({ luck, name }) => () => {
      const score = describeScore(luck.worst ?? luck, luck.worst ? ` ${luck.worst.among}` : where);
      return `${name()}: ${score}; an honest game does this at most ${onceIn(luck.chance)}`;
    });
}
