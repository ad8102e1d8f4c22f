// What the checks of a history need of each record. It is packed as columns of numbers on the thread that checked it.

import { meaningOf } from "../core/field-types.js";
import { type Field, withRole } from "../core/fields.js";
import type { Hashes } from "../core/hashes.js";
import { type Check, judge } from "../core/judge.js";
import { currencyIn, currencyOf, Decimal, readSum } from "../core/money.js";
import { hasSums, isOneCurrency } from "../core/payout.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { asText, type DealRecord, isAbsent } from "../core/record.js";
import { dayOf, readTime } from "../core/time.js";
import type { Outcome } from "../core/verify.js";
import { AMOUNT, PAYOUT, PAYOUT_MULTIPLIER } from "../core/wager.js";
import type { Scheme } from "../schemes/compile.js";
import { fingerprint, inputsOf, ROUND_KINDS, type RoundKey, roundKeys, seedName } from "./round-key.js";

export const GROUPINGS = ["player", "scheme", "day", "seed"] as const;
export type Grouping = (typeof GROUPINGS)[number];
export const DEFAULT_GROUPING: readonly Grouping[] = ["scheme"];
export const NO_SCHEME = "(none)";

export interface Labels {
  player?: string | undefined;
  scheme?: string | undefined;
  day?: string | undefined;
  /** The hash of the server seed. With `clientSeed` it names a seed pair. */
  seed?: string | undefined;
  clientSeed?: string | undefined;
  currency?: string | undefined;
}

export const PAYOUT_STATES = ["unchecked", "right", "wrong"] as const;
export const RESULT_STATES = ["unverified", "match", "mismatch"] as const;

/** Each record is a row of these numbers. One that the record does not give is NaN. */
export const COLUMN = {
  line: 0,
  /** The parts of its `RoundKey`. */
  kind: 1,
  series: 2,
  round: 3,
  seed: 4,
  /** The hand's id, if that is a plain number. It is only shown. */
  handId: 5,
  /** Fingerprints, which are compared only within one series. `lot` is that of a scheme's `oneSeedPer`. */
  id: 6,
  player: 7,
  lot: 8,
  game: 9,
  choices: 10,
  time: 11,
  /** 1 if the time names its zone, and else 0. */
  hasZone: 12,
  stake: 13,
  /** Kept for a statement, and for a bet whose odds are unknown. */
  paid: 14,
  /** The place of its `Labels` in `labels`. */
  labels: 15,
  /** Where its trials end in `trials`. They start where those of the row before end. */
  trialsEnd: 16,
  /** The rest is kept only for a statement: what the bet returns on average, and what rounding took off its payout. */
  expected: 17,
  roundedOff: 18,
  /** Places in PAYOUT_STATES and RESULT_STATES. */
  payoutState: 19,
  resultState: 20,
} as const;

/** The rows of one piece of a file. */
export interface PackedRows {
  count: number;
  /** A column in which no row has a value is left out. */
  columns: (Float64Array | undefined)[];
  /** The chance of each trial, negative if it was lost. */
  trials: Float64Array;
  /** `Labels` as JSON. */
  labels: string[];
  /** What is needed to play a missing nonce, as JSON: the seeds by `series`, and the game and choices by `choices`. */
  seeds: Map<number, string>;
  ways: Map<number, string>;
  badTimes: [line: number, message: string][];
  /** For a statement: a line for each row, with its exact stake and payout, or empty if it lacks either. */
  money: string;
  /** For a statement: why payouts were not checked. */
  causes: Set<string>;
}

/** What is kept besides that which every run needs. */
export interface Keeping {
  /** The lines in which luck is tested and sums are added up. They are always split by currency too. */
  by?: readonly Grouping[] | undefined;
  statement?: boolean | undefined;
}

const LONGEST_LABEL = 200;
const label = (value: unknown) => asText(value).trim().slice(0, LONGEST_LABEL) || undefined;
const shortPrint = (text: string) => fingerprint(text) % 2 ** 32;

const MOST_REMEMBERED = 1000;

/** Remembers what `work` made of the values of some fields, since a history has few settings and repeats its choices. */
function remembering<T>(
  fields: readonly { name: string }[],
  work: (record: DealRecord) => T,
): (record: DealRecord) => T {
  type Known = { made?: T; next?: Map<unknown, Known> };
  let [root, count]: [Known, number] = [{}, 0];
  return (record) => {
    if (count > MOST_REMEMBERED) [root, count] = [{}, 0];
    let known = root;
    for (const { name } of fields) {
      const value = record[name];
      if (typeof value === "object") return work(record);
      known.next ??= new Map();
      let next = known.next.get(value);
      if (!next) {
        next = {};
        known.next.set(value, next);
        count++;
      }
      known = next;
    }
    known.made ??= work(record);
    return known.made;
  };
}

/** How to read the records of one scheme. */
function readersFor(scheme: Scheme | undefined, hashes: Hashes) {
  const settings = withRole(scheme?.fields ?? [], "setting");
  const choices = scheme?.game.pays ? [...withRole(scheme.fields, "choice"), ...scheme.game.pays.choices] : [];
  const seeds = scheme ? [...withRole(scheme.needs, "secret"), ...inputsOf(scheme)] : [];
  const printOf = (record: DealRecord, fields: Field[]) =>
    shortPrint(
      [
        scheme?.name,
        ...fields.map((field) => (isAbsent(record[field.name]) ? "" : meaningOf(field, record[field.name]))),
      ].join("\n"),
    );
  const toJson = (record: DealRecord, fields: Field[]) =>
    JSON.stringify(Object.fromEntries(fields.map(({ name }) => [name, record[name]])));
  const way = [...settings, ...choices];
  return {
    keyOf: roundKeys(scheme, hashes),
    gameOf: remembering(settings, (record) => (scheme ? printOf(record, settings) : Number.NaN)),
    choicesOf: remembering(way, (record) =>
      scheme?.game.pays?.hasChoices(record) ? printOf(record, way) : Number.NaN,
    ),
    wayOf: (record: DealRecord) => toJson(record, way),
    seedsOf: (record: DealRecord) => toJson(record, seeds),
  };
}

const emptyDraft = () => ({
  count: 0,
  columns: [] as PackedRows["columns"],
  trials: [] as number[],
  labels: new Map<string, number>(),
  seeds: new Map<number, string>(),
  ways: new Map<number, string>(),
  badTimes: [] as PackedRows["badTimes"],
  money: [] as string[],
  causes: new Set<string>(),
});

export class RowPacker {
  private draft = emptyDraft();
  private room = 1024;
  private readonly readers = new Map<Scheme | undefined, ReturnType<typeof readersFor>>();
  private lastLabels = { labels: {} as Labels, json: "{}" };

  constructor(
    private readonly keeping: Keeping,
    private readonly hashes: Hashes,
  ) {}

  add(line: number, scheme: Scheme | undefined, outcome: Outcome): void {
    const { draft } = this;
    const { record, payout } = outcome;
    const readers = this.readers.get(scheme) ?? readersFor(scheme, this.hashes);
    if (!this.readers.has(scheme)) this.readers.set(scheme, readers);
    if (draft.count === this.room) this.grow();
    const key = readers.keyOf(record, outcome.commitment.round);
    this.put(COLUMN.line, line);
    this.put(COLUMN.kind, key.kind);
    this.put(COLUMN.series, key.series);
    this.put(COLUMN.round, key.round);
    this.put(COLUMN.seed, key.seed);
    this.put(COLUMN.game, readers.gameOf(record));
    if (key.kind === ROUND_KINDS.hand) this.addHand(record, scheme);
    if (!isAbsent(record.id)) this.put(COLUMN.id, shortPrint(asText(record.id)));
    if (!isAbsent(record.player)) this.put(COLUMN.player, shortPrint(asText(record.player).trim()));
    const time = isAbsent(record.time) ? undefined : this.addTime(record.time, line);
    const isBet = hasSums(record) && outcome.decidedBy?.reason !== "unfinished-bet" && !isRowOfTotals(outcome, key);
    const money = isBet ? moneyOf(record) : undefined;
    this.put(COLUMN.labels, this.placeOf(this.labelsOf(record, scheme, time, money?.currency)));
    if (isBet) {
      const trials = payout.settlement?.trials ?? [];
      const choices = readers.choicesOf(record);
      for (const { chance, won } of trials) if (chance > 0 && chance < 1) draft.trials.push(won ? chance : -chance);
      this.put(COLUMN.choices, choices);
      this.put(COLUMN.stake, Math.fround(Number(money?.stake)));
      if (this.keeping.statement || trials.length === 0) this.put(COLUMN.paid, Math.fround(Number(money?.paid)));
      if (key.kind === ROUND_KINDS.counted && trials.length > 0 && outcome.result.status === "passed") {
        if (!draft.seeds.has(key.series)) draft.seeds.set(key.series, readers.seedsOf(record));
        if (!draft.ways.has(choices)) draft.ways.set(choices, readers.wayOf(record));
      }
    }
    this.put(COLUMN.trialsEnd, draft.trials.length);
    if (this.keeping.statement) this.addForStatement(outcome, money);
    draft.count++;
  }

  take(): PackedRows {
    const { columns, trials, labels, money, ...rest } = this.draft;
    this.draft = emptyDraft();
    return {
      ...rest,
      columns: columns.map((column) => column?.slice(0, rest.count)),
      trials: new Float64Array(trials),
      labels: [...labels.keys()],
      money: money.join("\n"),
    };
  }

  private put(column: number, value: number): void {
    const { columns, count } = this.draft;
    columns[column] ??= new Float64Array(this.room).fill(Number.NaN);
    columns[column][count] = value;
  }

  private grow(): void {
    this.room *= 2;
    this.draft.columns = this.draft.columns.map((full) => {
      const column = new Float64Array(this.room).fill(Number.NaN);
      column.set(full ?? []);
      return column;
    });
  }

  private addHand(record: DealRecord, scheme: Scheme | undefined): void {
    const id = asText(record.handId);
    const lot = scheme?.definition.oneSeedPer;
    if (/^[1-9]\d{0,14}$/.test(id)) this.put(COLUMN.handId, Number(id));
    if (lot) this.put(COLUMN.lot, shortPrint(asText(record[lot])));
    // A hand history that gives an id and a time is one play, however many files hold it.
    if (id && record.timeAsWritten) this.put(COLUMN.id, shortPrint(id));
  }

  private addTime(value: unknown, line: number): number | undefined {
    const time = attempt(() => readTime(value));
    if (time instanceof Unverifiable) return void this.draft.badTimes.push([line, time.message]);
    this.put(COLUMN.time, time.at);
    this.put(COLUMN.hasZone, Number(time.hasZone));
    return time.at;
  }

  private addForStatement({ commitment, saved, result, payout }: Outcome, money: Money | undefined): void {
    const { stake, paid } = money ?? {};
    this.draft.money.push(stake && paid ? `${stake} ${paid}` : "");
    if (payout.cause) this.draft.causes.add(payout.cause);
    this.put(COLUMN.expected, Number(stake) * (payout.settlement?.expected ?? Number.NaN));
    this.put(COLUMN.roundedOff, payout.roundedOff ?? 0);
    this.put(COLUMN.payoutState, PAYOUT_STATES.indexOf(payoutStateOf(payout)));
    this.put(COLUMN.resultState, RESULT_STATES.indexOf(judge([commitment, saved, result]).verdict));
  }

  /** The scheme is always there, because the test of luck needs it. */
  private labelsOf(
    record: DealRecord,
    scheme: Scheme | undefined,
    time: number | undefined,
    currency: string | undefined,
  ): Labels {
    const { by = DEFAULT_GROUPING } = this.keeping;
    const bySeed = by.includes("seed");
    return {
      player: by.includes("player") ? label(record.player) : undefined,
      scheme: scheme?.name ?? NO_SCHEME,
      day: time !== undefined && by.includes("day") ? dayOf(time) : undefined,
      seed: bySeed ? label(seedName(record, scheme, this.hashes)) : undefined,
      clientSeed: bySeed ? asText(record.clientSeed).slice(0, LONGEST_LABEL) || undefined : undefined,
      currency: currency ?? currencyIn(record.currency),
    };
  }

  private placeOf(labels: Labels): number {
    const last = this.lastLabels.labels;
    const isSame =
      labels.scheme === last.scheme &&
      labels.currency === last.currency &&
      labels.player === last.player &&
      labels.day === last.day &&
      labels.seed === last.seed &&
      labels.clientSeed === last.clientSeed;
    if (!isSame) this.lastLabels = { labels, json: JSON.stringify(labels) };
    return numberOf(this.draft.labels, this.lastLabels.json);
  }
}

/** Gives each distinct text the next number. */
export function numberOf(numbers: Map<string, number>, text: string): number {
  const known = numbers.get(text);
  if (known === undefined) numbers.set(text, numbers.size);
  return known ?? numbers.size - 1;
}

export const payoutStateOf = ({ status }: Check): (typeof PAYOUT_STATES)[number] =>
  status === "passed" ? "right" : status === "failed" ? "wrong" : "unchecked";

/** A spreadsheet's last row often adds up the others. It has no result and names no round, or has a word like "Total" for its scheme. */
const isRowOfTotals = ({ record, decidedBy }: Outcome, { kind }: RoundKey) =>
  (decidedBy?.reason === "unknown-scheme" && /^[^/]+$/.test(asText(record.scheme))) ||
  (kind === ROUND_KINDS.unknown &&
    isAbsent(record.result) &&
    !/\d/.test(asText(record.id) + asText(record.nonce) + asText(record.handId)));

/** The stake and the payout as exact decimals. */
interface Money {
  stake: string | undefined;
  paid: string | undefined;
  currency: string | undefined;
}

/** The check of the payout reports any sum that cannot be read. */
function moneyOf(record: DealRecord): Money | undefined {
  const money = attempt(() => {
    const [stake, paid] = [readSum(record, AMOUNT), readSum(record, PAYOUT)];
    if (stake && paid?.value && !isOneCurrency(record, stake, paid)) return undefined;
    const multiplier = paid ? undefined : readSum(record, PAYOUT_MULTIPLIER);
    const returned = stake && multiplier ? new Decimal(stake.text).times(multiplier.text).toFixed() : paid?.text;
    return {
      stake: stake?.text,
      paid: returned,
      currency: currencyOf(stake?.unit ? stake : paid?.value ? paid : stake, record.currency),
    };
  });
  return money instanceof Unverifiable ? undefined : money;
}
