// A ledger's rows in their series and rounds, with each play once. Overlapping exports hold one play several times.

import { isSameCurrency } from "../core/money.js";
import { DAY, isBareDate, MINUTE, SECOND, WIDEST_ZONE } from "../core/time.js";
import type { Ledger } from "./ledger.js";
import { PrintTable } from "./print-table.js";
import type { RoundKey } from "./round-key.js";
import { COLUMN } from "./rows.js";

/** How many plays of one round a row is compared with, if none has exactly its details. */
const MOST_COMPARED = 64;
const DETAILS = [COLUMN.id, COLUMN.handId, COLUMN.player, COLUMN.game, COLUMN.choices, COLUMN.stake];

export class History {
  /** One row for each play. A series stands together, in the order of its rounds. */
  readonly plays: Uint32Array;
  /** Rows that repeat an earlier one of their own file, with no id or time to show that they are the same play. */
  readonly twins: [row: number, earlier: number][] = [];
  /** Whether any round has more than one row. */
  hasSharedRounds = false;
  /** Where each series ends in `plays`. */
  private readonly ends: Uint32Array;

  constructor(readonly ledger: Ledger) {
    const { rows, ends } = groupBySeries(ledger);
    let [start, kept] = [0, 0];
    for (let n = 0; n < ends.length; n++) {
      const end = ends[n] as number;
      if (roundsRise(ledger, rows, start, end)) while (start < end) rows[kept++] = rows[start++] as number;
      else
        this.eachRound(sortByRound(ledger, rows.subarray(start, end)), (round) => {
          this.hasSharedRounds ||= round.length > 1;
          for (const row of round.length > 1 ? this.distinct(round) : round) rows[kept++] = row;
        });
      start = end;
      ends[n] = kept;
    }
    [this.plays, this.ends] = [rows.subarray(0, kept), ends];
  }

  /** Each series with at least `fewest` plays. */
  *series(fewest = 1, plays = this.plays): Generator<Uint32Array> {
    for (let n = 0, start = 0; n < this.ends.length; start = this.ends[n++] as number) {
      if ((this.ends[n] as number) - start >= fewest) yield plays.subarray(start, this.ends[n]);
    }
  }

  /** Each series of one kind with more than one play. */
  *seriesOfKind(kind: RoundKey["kind"]): Generator<Uint32Array> {
    for (const series of this.series(2)) if (this.ledger.get(series[0] as number, COLUMN.kind) === kind) yield series;
  }

  /** Gives the rows of each round of a series. The list is used again for the next round. */
  eachRound(series: Uint32Array, visit: (rows: number[]) => void): void {
    const round: number[] = [];
    for (let n = 0; n < series.length; n++) {
      const row = series[n] as number;
      round.push(row);
      if (n + 1 < series.length && this.isSameRound(row, series[n + 1] as number)) continue;
      visit(round);
      if (round.length === 1) round.pop();
      else round.length = 0;
    }
  }

  isSameRound(one: number, other: number): boolean {
    const { ledger } = this;
    const isSame = (column: number) => ledger.get(one, column) === ledger.get(other, column);
    return isSame(COLUMN.round) && isSame(COLUMN.series) && !ledger.differ(one, other, COLUMN.seed);
  }

  /** The plays among the rows of one round. Of two copies, the one that shows more is kept. */
  private distinct(round: number[]): number[] {
    const { ledger } = this;
    const plays: { row: number; last: number }[] = [];
    const byDetails = new Map<string, (typeof plays)[number]>();
    for (const row of round) {
      const details = [...DETAILS, COLUMN.time, COLUMN.labels].map((column) => ledger.get(row, column)).join();
      const play =
        byDetails.get(details) ?? plays.slice(-MOST_COMPARED).find((one) => isSamePlay(ledger, one.row, row));
      if (!play) {
        plays.push({ row, last: row });
        byDetails.set(details, plays.at(-1) as (typeof plays)[number]);
        continue;
      }
      const isNameless = !ledger.has(row, COLUMN.id) && !ledger.has(row, COLUMN.time);
      if (isNameless && ledger.fileOf(row) === ledger.fileOf(play.last)) this.twins.push([row, play.last]);
      play.last = row;
      if (worthOf(ledger, row) > worthOf(ledger, play.row)) play.row = row;
    }
    return plays.map(({ row }) => row);
  }
}

/** How many nonces are missing between two neighbouring bets of a seed pair. */
export function gapBetween(ledger: Ledger, row: number, next: number): number {
  const nonce = ledger.get(row, COLUMN.round);
  return nonce < 0 ? 0 : Math.max(0, ledger.get(next, COLUMN.round) - nonce - (ledger.get(row, COLUMN.span) || 1));
}

/** Only a value that both rows give can tell them apart. */
function isSamePlay(ledger: Ledger, one: number, other: number): boolean {
  if (DETAILS.some((column) => ledger.differ(one, other, column))) return false;
  return (
    isSameCurrency(ledger.labelsOf(one).currency, ledger.labelsOf(other).currency) && mayBeSameTime(ledger, one, other)
  );
}

/** Two exports may write one moment with fewer digits, as a bare date, or in a zone that they do not name. */
function mayBeSameTime(ledger: Ledger, one: number, other: number): boolean {
  const [first, second] = [ledger.timeIn(one, COLUMN.time), ledger.timeIn(other, COLUMN.time)];
  if (!first || !second || first.at === second.at) return true;
  if (ledger.fileOf(one) === ledger.fileOf(other)) return false;
  const apart = first.at - second.at;
  if (isBareDate(first) !== isBareDate(second)) {
    const intoDay = isBareDate(second) ? apart : -apart;
    return intoDay >= -WIDEST_ZONE && intoDay < DAY + WIDEST_ZONE;
  }
  const mayShift = !(first.hasZone && second.hasZone) && Math.abs(apart) <= WIDEST_ZONE;
  const shift = mayShift ? Math.round(apart / (15 * MINUTE)) * 15 * MINUTE : 0;
  const [early, late] = [Math.min(first.at - shift, second.at), Math.max(first.at - shift, second.at)];
  return late - early < SECOND || (early % MINUTE === 0 && late - early < MINUTE);
}

const worthOf = (ledger: Ledger, row: number) =>
  100 * (ledger.get(row, COLUMN.payoutState) || 0) +
  20 * Math.sign(ledger.trialsOf(row).length) +
  10 * Number(ledger.has(row, COLUMN.stake)) +
  4 * Number(ledger.has(row, COLUMN.nextSeed) || ledger.has(row, COLUMN.placed)) +
  (ledger.get(row, COLUMN.resultState) || 0);

/** The rows with each series together, in the order of first appearance. A row with no series is one of its own. */
function groupBySeries(ledger: Ledger): { rows: Uint32Array; ends: Uint32Array } {
  const { count } = ledger;
  const seriesOf = (row: number) => ledger.get(row, COLUMN.series);
  // Neighbouring rows of one series make a run. Memory that is never written costs nothing.
  const starts = new Uint32Array(count + 1);
  let runs = 0;
  for (let row = 0, before = Number.NaN; row < count; row++) {
    const series = seriesOf(row);
    if (series !== before) starts[runs++] = row;
    before = series;
  }
  starts[runs] = count;

  const firstRuns = new PrintTable((run) => seriesOf(starts[run] as number), runs);
  const [numbers, ends] = [new Uint32Array(runs), new Uint32Array(runs)];
  let total = 0;
  for (let run = 0; run < runs; run++) {
    const first = firstRuns.offer(run);
    const number = first === run ? total++ : (numbers[first] as number);
    numbers[run] = number;
    (ends[number] as number) += (starts[run + 1] as number) - (starts[run] as number);
  }
  // Each size becomes the start of its series, and grows to the end as the rows are put in place.
  for (let n = 0, start = 0; n < total; n++) {
    start += ends[n] as number;
    ends[n] = start - (ends[n] as number);
  }
  const rows = new Uint32Array(count);
  for (let run = 0, row = 0; run < runs; run++)
    while (row < (starts[run + 1] as number)) rows[(ends[numbers[run] as number] as number)++] = row++;
  return { rows, ends: ends.subarray(0, total) };
}

/** Whether each of some rows has a later round than the one before, as in most logs. */
function roundsRise(ledger: Ledger, rows: Uint32Array, start: number, end: number): boolean {
  for (let n = start + 1; n < end; n++)
    if (!(ledger.get(rows[n] as number, COLUMN.round) > ledger.get(rows[n - 1] as number, COLUMN.round))) return false;
  return true;
}

function sortByRound(ledger: Ledger, rows: Uint32Array): Uint32Array {
  const roundOf = (row: number) => ledger.get(row, COLUMN.round);
  let [rises, falls] = [0, 0];
  for (let n = 1; n < rows.length; n++) {
    const step = roundOf(rows[n] as number) - roundOf(rows[n - 1] as number);
    if (step >= 0) rises++;
    else falls++;
  }
  // Exports often list the newest first.
  if (falls === 0) return rows;
  return rises === 0 ? rows.reverse() : rows.sort((a, b) => roundOf(a) - roundOf(b) || a - b);
}
