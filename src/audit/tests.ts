// The tests. One that does not suit the game, or has too few rounds for its p-value to be trusted, is not run.
import { range } from "../core/sources/shuffle.js";
import type { Outcomes } from "../games/shared/outcomes.js";
import { labelOf } from "../games/shared/outcomes.js";
import { pValue } from "./chi-square.js";
import { type Counts, rowsOf } from "./counts.js";
import {
  deviation,
  goodnessOfFit,
  independence,
  type PooledCell,
  shuffleFit,
  sum,
  sumRows,
  type TableFit,
} from "./tables.js";

export type TestCode = "first" | "dealt" | "position" | "neighbours" | "next-draw" | "next-round";

/** One count, beside what a fair game gives on average. */
export interface Effect {
  what: string;
  observed: number;
  expected: number;
  ratio: number;
}

export interface Test {
  code: TestCode;
  title: string;
  chiSquare: number;
  degreesOfFreedom: number;
  pValue: number;
  /** The count that lies furthest from fair. */
  effect: Effect;
}

/** With less, the count of neighbours is too skewed to pass for normal. */
const LEAST_VARIANCE = 150;
/** With fewer, even well-filled cells move in such coarse steps that false alarms nearly double. */
const FEWEST_TO_TEST = 30;

export function runTests(subject: Outcomes, counts: Counts): Test[] {
  if (counts.rounds < FEWEST_TO_TEST) return [];
  const { unit, classes, draws, depth, size, opening } = subject;
  const shares = classes.map((one) => one.share);
  const positions = rowsOf(counts.byPosition, classes.length);
  const byDraw = range(draws).map((draw) => positions.slice(draw * depth, (draw + 1) * depth));
  const name = (indexes: number[]) => `${unit} ${labelOf(classes.filter((_, n) => indexes.includes(n)))}`;
  const following = (cell: PooledCell) => `${name(cell.columns)} after ${name(cell.rows)}`;
  const single = draws * depth === 1 && !subject.shuffled;
  const dealt = draws > 1 ? "in any draw" : `among the first ${opening}`;

  return [
    toTest("first", single ? `fit of each ${unit}` : `first ${unit}`, firstFit(subject, counts), (cell) =>
      single ? name(cell.columns) : `${name(cell.columns)} in first place`,
    ),
    draws * opening > 1 &&
      toTest(
        "dealt",
        `${unit}s ${dealt}`,
        goodnessOfFit(sumRows(byDraw.flatMap((rows) => rows.slice(0, opening))), shares, opening, size),
        (cell) => `${name(cell.columns)} ${dealt}`,
      ),
    draws * depth > 1 &&
      toTest(
        "position",
        `${unit} by position`,
        positionFit(byDraw, shares, subject),
        (cell) => `${name(cell.columns)} in ${positionName(cell.rows, draws * depth)}`,
      ),
    neighboursTest(subject, counts),
    toTest("next-draw", "one draw and the next", independence(rowsOf(counts.nextDraw, classes.length)), following),
    toTest("next-round", "one round and the next", independence(rowsOf(counts.nextRound, classes.length)), following),
  ]
    .filter((test) => typeof test === "object")
    .filter(({ code }) => !subject.isUnordered || code === "dealt" || code === "neighbours");
}

export const firstFit = ({ classes }: Outcomes, { byPosition }: Counts): TableFit | undefined =>
  goodnessOfFit(
    [...byPosition.subarray(0, classes.length)],
    classes.map((one) => one.share),
  );

/** Draws are independent, so their statistics add up. */
function positionFit(byDraw: number[][][], shares: number[], { depth, size }: Outcomes): TableFit | undefined {
  const fits = byDraw.flatMap(
    (rows) => (depth > 1 ? shuffleFit(rows, shares, size) : goodnessOfFit(rows[0] as number[], shares)) ?? [],
  );
  if (fits.length < byDraw.length) return undefined;
  const positionOf = (draw: number, row: number) => (row < depth ? draw * depth + row : Infinity);
  const cells = fits.flatMap((fit, draw) =>
    fit.cells.map((cell) => ({ ...cell, rows: cell.rows.map((row) => positionOf(draw, row)) })),
  );
  return { chiSquare: sum(fits.map((fit) => fit.chiSquare)), degrees: sum(fits.map((fit) => fit.degrees)), cells };
}

function positionName(rows: number[], count: number): string {
  const [first, last] = [(rows[0] as number) + 1, (rows.at(-1) as number) + 1];
  if (first > count) return "the undealt rest";
  return first === last ? `place ${first}` : `places ${first} ${last > count ? "onward" : `to ${last}`}`;
}

/** In a fair opening of `k` out of `n`, the pairs of neighbours are hypergeometric: k − 1 tries at k out of n. */
export function neighbourMoments({ size: n, opening: k, draws }: Outcomes, { rounds }: Counts) {
  const expected = (rounds * draws * (k - 1) * k) / n;
  const variance = (expected * (n - k) * (n - k + 1)) / (n * (n - 1));
  return variance < LEAST_VARIANCE ? undefined : { expected, variance };
}

function neighboursTest(subject: Outcomes, counts: Counts): Test | undefined {
  const moments = neighbourMoments(subject, counts);
  if (!moments) return undefined;
  const { expected, variance } = moments;
  const cell = { rows: [], columns: [], observed: counts.neighbours, expected };
  const fit = { chiSquare: (cell.observed - expected) ** 2 / variance, degrees: 1, cells: [cell] };
  const what = `two neighbours of the starting order among the first ${subject.opening} ${subject.unit}s`;
  return toTest("neighbours", "neighbours together", fit, () => what);
}

function toTest(
  code: TestCode,
  title: string,
  fit: TableFit | undefined,
  name: (cell: PooledCell) => string,
): Test | undefined {
  if (!fit) return undefined;
  const { chiSquare, degrees, cells } = fit;
  const furthest = cells.reduce((far, cell) => (Math.abs(deviation(cell)) > Math.abs(deviation(far)) ? cell : far));
  const { observed, expected } = furthest;
  const effect = { what: name(furthest), observed, expected, ratio: observed / expected };
  return { code, title, chiSquare, degreesOfFreedom: degrees, pValue: pValue(chiSquare, degrees), effect };
}
