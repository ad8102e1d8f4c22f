// All that the tests need to know of many rounds. Counts add up, so threads can share the work in any order.
import type { Outcomes } from "../games/shared/outcomes.js";

export interface Counts {
  rounds: number;
  /** A row for each position of a round, and a column for each class. */
  byPosition: Float64Array;
  /** Pairs of neighbours in the starting order that were both in an opening. */
  neighbours: number;
  /** A row for the class that led one draw, and a column for the class that led the round's next. */
  nextDraw: Float64Array;
  /** The same from one round to the next. */
  nextRound: Float64Array;
}

export function emptyCounts({ classes: { length }, draws, depth }: Outcomes): Counts {
  const table = (rows: number) => new Float64Array(rows * length);
  return {
    rounds: 0,
    byPosition: table(draws * depth),
    neighbours: 0,
    nextDraw: table(length),
    nextRound: table(length),
  };
}

/** Counts one round, and gives the class that came first. */
export function countRound(counts: Counts, subject: Outcomes, items: readonly number[]): number {
  const { classOf, depth, opening } = subject;
  const width = subject.classes.length;
  const { byPosition } = counts;
  counts.rounds++;
  for (let position = 0; position < items.length; position++) {
    (byPosition[position * width + classOf(items[position] as number)] as number)++;
  }
  for (let start = 0; start < items.length; start += depth) {
    if (start > 0) {
      (counts.nextDraw[classOf(items[start - depth] as number) * width + classOf(items[start] as number)] as number)++;
    }
    for (let i = start + 1; i < start + opening; i++) {
      for (let j = start; j < i; j++) {
        if (Math.abs((items[i] as number) - (items[j] as number)) === 1) counts.neighbours++;
      }
    }
  }
  return classOf(items[0] as number);
}

export function countSuccession({ nextRound }: Counts, subject: Outcomes, before: number, after: number): void {
  (nextRound[before * subject.classes.length + after] as number)++;
}

export function addCounts(total: Counts, more: Counts): void {
  total.rounds += more.rounds;
  total.neighbours += more.neighbours;
  for (const table of ["byPosition", "nextDraw", "nextRound"] as const) {
    more[table].forEach((count, cell) => {
      (total[table][cell] as number) += count;
    });
  }
}

export const rowsOf = (table: Float64Array, width: number): number[][] =>
  Array.from({ length: table.length / width }, (_, row) => [...table.subarray(row * width, (row + 1) * width)]);
