// Every record of a history, kept as columns of numbers. A row is known by its place in the input.

import type { DealRecord } from "../core/record.js";
import type { Time } from "../core/time.js";
import { Column } from "./column.js";
import { printsOf, ROUND_KINDS } from "./round-key.js";
import { COLUMN, type Labels, numberOf, type PackedRows } from "./rows.js";

/** Rows past this are checked one by one, but not against each other. */
const MAX_ROWS = 30_000_000;
/** For how many seed pairs, and how many different choices, missing nonces can be rebuilt. */
export const MAX_REMEMBERED = 100_000;
const CAUSES_LISTED = 10;

export class Ledger {
  count = 0;
  /** How many rows came after the limit. */
  leftOut = 0;
  readonly labels: Labels[] = [];
  readonly causes = new Set<string>();
  /** The chances of each size of large prize, by `COLUMN.prizes`. */
  readonly prizeChances = new Map<number, readonly number[]>();
  private readonly used = new Set<number>();
  private readonly labelPlaces = new Map<string, number>();
  private readonly columns = Object.values(COLUMN).map(() => new Column());
  private readonly trials = new Column();
  private readonly money: string[] = [];
  private readonly seeds = new Map<number, string>();
  private readonly ways = new Map<number, string>();
  /** Each file with its first row. */
  private readonly files: { name: string; start: number }[] = [];
  private isInFile = false;

  /** The rows that come after this are another file's, even if it has the same name. */
  endFile(): void {
    this.isInFile = false;
  }

  add(rows: PackedRows, file: string): void {
    const { count, columns } = rows;
    if (this.count + count > MAX_ROWS) this.leftOut += count;
    if (count === 0 || this.leftOut > 0) return;
    if (!this.isInFile) this.files.push({ name: file, start: this.count });
    this.isInFile = true;
    const labels = rows.labels.map((json) => numberOf(this.labelPlaces, json));
    for (const [n, place] of labels.entries()) this.labels[place] ??= JSON.parse(rows.labels[n] as string);
    const renumber = (column: number, change: (value: number) => number) => {
      const values = columns[column] as Float64Array;
      for (let n = 0; n < count; n++) values[n] = change(values[n] as number);
    };

    renumber(COLUMN.labels, (place) => labels[place] as number);
    renumber(COLUMN.trialsEnd, (end) => this.trials.length + end);
    for (const [n, column] of this.columns.entries()) column.add(columns[n], count);
    for (const [n, values] of columns.entries()) if (values) this.used.add(n);
    for (const [print, chances] of rows.prizeChances)
      if (this.prizeChances.size < MAX_REMEMBERED) this.prizeChances.set(print, chances);
    this.trials.add(rows.trials, rows.trials.length);
    this.count += count;
    if (columns[COLUMN.payoutState]) this.money.push(rows.money);
    for (const [series, seeds] of rows.seeds) if (this.seeds.size < MAX_REMEMBERED) this.seeds.set(series, seeds);
    for (const [choices, way] of rows.ways) if (this.ways.size < MAX_REMEMBERED) this.ways.set(choices, way);
    for (const cause of rows.causes) if (this.causes.size < CAUSES_LISTED) this.causes.add(cause);
  }

  get(row: number, column: number): number {
    return (this.columns[column] as Column).at(row);
  }

  /** Whether two rows both have a value in a column, and not the same. */
  differ(one: number, other: number, column: number): boolean {
    return Math.abs(this.get(one, column) - this.get(other, column)) > 0;
  }

  has(row: number, column: number): boolean {
    return !Number.isNaN(this.get(row, column));
  }

  /** Whether any row may have a value in a column. A check that needs the column costs nothing without it. */
  uses(column: number): boolean {
    return this.used.has(column);
  }

  /** Whether a row is someone's bet, and not only the record of a round. */
  isBet(row: number): boolean {
    return this.has(row, COLUMN.stake) || this.has(row, COLUMN.paid) || this.has(row, COLUMN.player);
  }

  get hasTrials(): boolean {
    return this.trials.length > 0;
  }

  labelsOf(row: number): Labels {
    return this.labels[this.get(row, COLUMN.labels)] as Labels;
  }

  /** The chance of each of a bet's trials, negative if it was lost. */
  trialsOf(row: number): number[] {
    const end = this.get(row, COLUMN.trialsEnd);
    const trials = [];
    for (let at = row > 0 ? this.get(row - 1, COLUMN.trialsEnd) : 0; at < end; at++) trials.push(this.trials.at(at));
    return trials;
  }

  /** Each bet that states both its stake and its payout, with those and any sum owed as exact decimals. */
  eachSum(visit: (row: number, stake: string, paid: string, owed: string | undefined) => void): void {
    let row = 0;
    for (const text of this.money) {
      for (const line of text.split("\n")) {
        const [stake, paid, owed] = line.split(" ");
        if (stake && paid) visit(row, stake, paid, owed);
        row++;
      }
    }
  }

  /** Whether a bet's seed pair is revealed, or may be among those that were too many to remember. */
  mayBeRevealed(row: number): boolean {
    return this.seeds.has(this.get(row, COLUMN.series)) || this.seeds.size >= MAX_REMEMBERED;
  }

  /** A bet's seeds, settings and choices, if they were remembered. */
  wayOfPlaying(row: number): DealRecord | undefined {
    const [seeds, way] = [this.seeds.get(this.get(row, COLUMN.series)), this.ways.get(this.get(row, COLUMN.choices))];
    return seeds && way ? { ...JSON.parse(way), ...JSON.parse(seeds) } : undefined;
  }

  fileOf(row: number): { name: string; start: number } {
    let [low, high] = [0, this.files.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.files[middle]?.start as number) <= row) low = middle;
      else high = middle - 1;
    }
    return this.files[low] as Ledger["files"][number];
  }

  /** A row's file and line. */
  where(row: number): string {
    return `${this.fileOf(row).name}:${this.get(row, COLUMN.line)}`;
  }

  /** What a warning calls a row, such as `nonce 7 at log.csv:9`. */
  describe(row: number): string {
    const kind = this.get(row, COLUMN.kind);
    const number = this.get(row, kind === ROUND_KINDS.hand ? COLUMN.handId : COLUMN.round);
    const noun = kind === ROUND_KINDS.counted ? "nonce" : kind === ROUND_KINDS.hand ? "hand" : "round";
    const isKnown = number >= 0 && kind !== ROUND_KINDS.shared && !this.has(row, COLUMN.anchor);
    return `${isKnown ? `${noun} ${number}` : `the ${noun}`} at ${this.where(row)}`;
  }

  /** The fingerprint of the hash that was shown for a row, or NaN. */
  hashOf(row: number): number {
    return this.get(row, this.has(row, COLUMN.saltedHash) ? COLUMN.saltedHash : COLUMN.seed) || Number.NaN;
  }

  /** The time in a column. The next column tells whether it names its zone. */
  timeIn(row: number, column: number): Time | undefined {
    const at = this.get(row, column);
    return Number.isNaN(at) ? undefined : { at, hasZone: this.get(row, column + 1) === 1 };
  }

  /** The first row whose seed has this hash. It looks only at the first rows, since it serves a hint. */
  findCommitment(hash: string): string | undefined {
    const [, seed] = printsOf(hash);
    for (let row = 0; row < Math.min(this.count, MAX_REMEMBERED); row++)
      if (this.hashOf(row) === seed) return this.where(row);
    return undefined;
  }
}
