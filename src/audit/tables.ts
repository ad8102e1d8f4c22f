// Chi-square over a table. Thin cells are pooled first, since the statistic's tail is too heavy with them.
import { range } from "../core/sources/shuffle.js";

/** The usual five is not enough for a tail of one in ten thousand. */
const FEWEST_EXPECTED = 20;

/** A pooled cell, with the rows and columns that it covers. */
export interface PooledCell {
  rows: number[];
  columns: number[];
  observed: number;
  expected: number;
}

export interface TableFit {
  chiSquare: number;
  degrees: number;
  cells: PooledCell[];
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
export const sumRows = (rows: readonly number[][]): number[] =>
  (rows[0] ?? []).map((_, column) => sum(rows.map((row) => row[column] as number)));
const sumAt = (numbers: readonly number[], indexes: number[]) => sum(indexes.map((n) => numbers[n] as number));

/** Cuts the indexes of `weights` into runs that each weigh at least `least`. What is left over joins the last. */
function pool(weights: readonly number[], least: number): number[][] {
  const runs: number[][] = [];
  let start = 0;
  let weight = 0;
  weights.forEach((own, n) => {
    weight += own;
    if (weight < least * (1 - 1e-9)) return;
    runs.push(range(n + 1).slice(start));
    [start, weight] = [n + 1, 0];
  });
  runs.at(-1)?.push(...range(weights.length).slice(start));
  return runs;
}

/**
 * Pearson's test of a table whose rows and columns each have a known total. Pooling looks at those totals alone, so it
 * cannot favour an outcome. Undefined if there is too little for two rows and two columns.
 */
export function independence(table: readonly number[][], columnTotals = sumRows(table)): TableFit | undefined {
  const rowTotals = table.map(sum);
  const total = sum(rowTotals);
  const least = FEWEST_EXPECTED * total;
  if (total === 0) return undefined;
  const lightest = (totals: number[], runs: number[][]) => Math.min(...runs.map((run) => sumAt(totals, run)));
  const thinnestColumn = Math.min(...columnTotals.filter((count) => count > 0));
  // Rows go first, as far as a square table would need. Columns then take up what the rows leave.
  const rows = pool(rowTotals, Math.min(Math.sqrt(least), least / thinnestColumn));
  if (rows.length < 2) return undefined;
  const columns = pool(columnTotals, least / lightest(rowTotals, rows));
  if (columns.length < 2) return undefined;
  const cells = rows.flatMap((run) => {
    const counts = sumRows(run.map((row) => table[row] as number[]));
    const expected = (own: number[]) => (sumAt(rowTotals, run) * sumAt(columnTotals, own)) / total;
    return columns.map((own) => ({ rows: run, columns: own, observed: sumAt(counts, own), expected: expected(own) }));
  });
  return { chiSquare: pearson(cells), degrees: (rows.length - 1) * (columns.length - 1), cells };
}

/** Counts from draws of `taken` items out of `size`, without replacement, against each class's share. */
export function goodnessOfFit(counts: number[], shares: number[], taken = 1, size = 2): TableFit | undefined {
  const total = sum(counts);
  // When most items are taken, it is those left behind that are rare.
  const rarer = (total * Math.min(taken, size - taken)) / taken;
  const columns = pool(shares, FEWEST_EXPECTED / rarer);
  if (columns.length < 2) return undefined;
  const cells = columns.map((own) => ({
    rows: [0],
    columns: own,
    observed: sumAt(counts, own),
    expected: total * sumAt(shares, own),
  }));
  return { chiSquare: (pearson(cells) * (size - 1)) / (size - taken), degrees: columns.length - 1, cells };
}

/** Tests class against position, for the first positions of shuffles of `size` items. */
export function shuffleFit(rows: number[][], shares: number[], size: number): TableFit | undefined {
  const rounds = sum(rows[0] ?? []);
  const totals = shares.map((share) => share * size * rounds);
  // The undealt rest makes one more row, so that every item stands once in every round.
  const rest = sumRows(rows).map((count, column) => (totals[column] as number) - count);
  const fit = independence(rows.length < size ? [...rows, rest] : rows, totals);
  // A shuffle fixes both margins in each round, and Pearson's sum then comes out too large by size / (size − 1).
  return fit && { ...fit, chiSquare: (fit.chiSquare * (size - 1)) / size };
}

export const deviation = ({ observed, expected }: Pick<PooledCell, "observed" | "expected">): number =>
  (observed - expected) / Math.sqrt(expected);

const pearson = (cells: PooledCell[]) => sum(cells.map((cell) => deviation(cell) ** 2));
