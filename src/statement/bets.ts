// Every bet of a history, kept as columns of numbers. A bet is known by its place in the input.
import { DealproofError } from "../core/reasons.js";
import type { DealRecord } from "../core/record.js";
import { COLUMN, type Labels, Numbering, type Part, WIDTH } from "./part.js";

export const MAX_BETS = 10_000_000;
export const MAX_LINES = 100_000;
/** For how many seed pairs, and how many different choices, missing nonces can be rebuilt. */
export const MAX_REMEMBERED = 100_000;
const CAUSES_LISTED = 10;

/** The history is past a limit of the statement. */
export class TooLarge extends DealproofError {
  constructor(message: string) {
    super("too-large", message);
  }
}

const PAGE = 1 << 16;
type Page = Float64Array | Int32Array;
/** These take half the room. Cutting a fingerprint to 32 bits is safe, because it is compared only within one round. */
const SMALL: number[] = [COLUMN.id, COLUMN.player, COLUMN.state, COLUMN.labels, COLUMN.choices, COLUMN.trialsEnd];

/** A list of numbers that grows without being copied. */
class Numbers {
  length = 0;
  private readonly pages: Page[] = [];

  constructor(private readonly kind: new (length: number) => Page) {}

  push(value: number): void {
    if (this.length % PAGE === 0) this.pages.push(new this.kind(PAGE));
    (this.pages[this.length >>> 16] as Page)[this.length++ & (PAGE - 1)] = value;
  }

  at(place: number): number {
    return (this.pages[place >>> 16] as Page)[place & (PAGE - 1)] as number;
  }
}

export class Bets {
  count = 0;
  readonly labels = new Numbering();
  readonly causes = new Set<string>();
  private readonly columns = Object.values(COLUMN).map(
    (column) => new Numbers(SMALL.includes(column) ? Int32Array : Float64Array),
  );
  private readonly trials = new Numbers(Float64Array);
  private readonly money: string[] = [];
  private readonly choices = new Numbering();
  private choiceList: string[] | undefined;
  private readonly seeds = new Map<number, string>();

  add(part: Part): void {
    if (part.rows.length === 0) return;
    const labels = part.labels.map((text) => this.labels.of(text));
    const choices = part.choices.map((text) =>
      this.choices.numbers.size < MAX_REMEMBERED ? this.choices.of(text) : this.choices.numbers.get(text),
    );
    const { rows } = part;
    for (let at = 0; at < rows.length; at += WIDTH) {
      const read = (column: number) => rows[at + column] as number;
      // A bet on no known round gets a pair of its own.
      rows[at + COLUMN.pair] ||= -1 - this.count;
      rows[at + COLUMN.labels] = labels[read(COLUMN.labels)] as number;
      if (read(COLUMN.choices) >= 0) rows[at + COLUMN.choices] = choices[read(COLUMN.choices)] ?? MAX_REMEMBERED;
      rows[at + COLUMN.trialsEnd] = read(COLUMN.trialsEnd) + this.trials.length;
      for (let column = 0; column < WIDTH; column++) this.columns[column]?.push(read(column));
      this.count++;
    }
    for (const trial of part.trials) this.trials.push(trial);
    this.money.push(part.money);
    for (const [pair, seeds] of part.seeds) if (this.seeds.size < MAX_REMEMBERED) this.seeds.set(pair, seeds);
    for (const cause of part.causes) if (this.causes.size < CAUSES_LISTED) this.causes.add(cause);

    if (this.count > MAX_BETS) throw new TooLarge(`a statement holds at most ${MAX_BETS} bets; split the history`);
    if (this.labels.numbers.size > MAX_LINES)
      throw new TooLarge(`a statement has at most ${MAX_LINES} lines; group it by fewer things, or split the history`);
  }

  get(bet: number, column: number): number {
    return (this.columns[column] as Numbers).at(bet);
  }

  allLabels(): Labels[] {
    return this.labels.list().map((text) => JSON.parse(text));
  }

  /** The chance of each of a bet's trials, negative if it was lost. */
  trialsOf(bet: number): number[] {
    const end = this.get(bet, COLUMN.trialsEnd);
    const trials = [];
    for (let at = bet > 0 ? this.get(bet - 1, COLUMN.trialsEnd) : 0; at < end; at++) trials.push(this.trials.at(at));
    return trials;
  }

  /** Each bet that states both its stake and its payout, with those as exact decimals. */
  eachSum(visit: (bet: number, stake: string, paid: string) => void): void {
    let bet = 0;
    for (const text of this.money) {
      for (const line of text.split("\n")) {
        const space = line.indexOf(" ");
        if (space > 0) visit(bet, line.slice(0, space), line.slice(space + 1));
        bet++;
      }
    }
  }

  /** A bet's seeds, settings and choices, unless there were too many to remember. Call it once all bets are added. */
  wayOfPlaying(bet: number): DealRecord | undefined {
    this.choiceList ??= this.choices.list();
    const seeds = this.seeds.get(this.get(bet, COLUMN.pair));
    const choices = this.choiceList[this.get(bet, COLUMN.choices)];
    return seeds && choices ? { ...JSON.parse(choices), ...JSON.parse(seeds) } : undefined;
  }
}
