// Packs each checked record into a row of the ledger, on the thread that checked it.

import { beaconTime } from "../core/beacon.js";
import type { Bet } from "../core/bet.js";
import { meaningOf } from "../core/field-types.js";
import { type Field, hashFieldIn, withRole } from "../core/fields.js";
import type { Hashes } from "../core/hashes.js";
import { judge } from "../core/judge.js";
import { currencyIn, currencyOf, Decimal, readSum } from "../core/money.js";
import { hasSums, isOneCurrency, LARGE_PRIZES } from "../core/payout.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { asText, type DealRecord, isAbsent, isPlaceholder, plainNumber, tidyHash } from "../core/record.js";
import { DAY, dayOf, readTime, type Time, timeOf, WIDEST_ZONE } from "../core/time.js";
import type { Outcome } from "../core/verify.js";
import { AMOUNT, PAYOUT, PAYOUT_MULTIPLIER } from "../core/wager.js";
import type { Scheme } from "../schemes/compile.js";
import {
  fingerprint,
  hasSaltedHash,
  inputsOf,
  printsOf,
  ROUND_KINDS,
  type RoundKey,
  roundKeys,
  seedNames,
} from "./round-key.js";
import {
  COLUMN,
  DEFAULT_GROUPING,
  type Keeping,
  type Labels,
  NO_SCHEME,
  numberOf,
  PAYOUT_STATES,
  type PackedRows,
  payoutStateOf,
  RESULT_STATES,
} from "./rows.js";

const LONGEST_LABEL = 200;

const CHECK_RANGE = 2 ** 16;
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
      const given = record[name];
      const isPlainList = Array.isArray(given) && given.length > 0 && given.every((item) => typeof item === "number");
      const value = isPlainList ? `[${given.join()}]` : given;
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
    spanOf: scheme && spansOf(scheme),
    keyOf: roundKeys(scheme, hashes),
    seedNameOf: seedNames(scheme, hashes),
    saltedHash: hasSaltedHash(scheme) ? hashFieldIn(scheme?.commitment.fields).name : undefined,
    hasSeedForEachPlayer: withRole(scheme?.needs ?? [], "player").length > 0 && !scheme?.definition.oneSeedPer,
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
  isUsed: Object.values(COLUMN).map(() => false),
  trials: [] as number[],
  labels: new Map<string, number>(),
  seeds: new Map<number, string>(),
  ways: new Map<number, string>(),
  prizeChances: new Map() as PackedRows["prizeChances"],
  badTimes: [] as PackedRows["badTimes"],
  money: [] as string[],
  causes: new Set<string>(),
});

export class RowPacker {
  private draft = emptyDraft();
  /** Room for the rows of a piece, which is used again for the next. */
  private columns = Object.values(COLUMN).map(() => new Float64Array(0));
  private room = 0;
  private readonly readers = new Map<Scheme | undefined, ReturnType<typeof readersFor>>();
  private lastLabels = { labels: {} as Labels, json: "{}" };

  constructor(
    private readonly keeping: Keeping,
    private readonly hashes: Hashes,
  ) {}

  add(line: number, { scheme, pair }: Bet<Scheme>, outcome: Outcome): void {
    const { draft } = this;
    const { record, payout } = outcome;
    const readers = this.readersOf(scheme);
    if (draft.count === this.room) this.grow();
    const key = readers.keyOf(record, pair, outcome.commitment);
    this.put(COLUMN.line, line);
    this.put(COLUMN.kind, key.kind);
    this.put(COLUMN.series, key.series);
    this.put(COLUMN.round, key.round);
    this.put(COLUMN.seed, key.seed);
    this.put(COLUMN.game, readers.gameOf(record));
    if (readers.spanOf) this.put(COLUMN.span, readers.spanOf(record));
    if (key.kind === ROUND_KINDS.hand) this.addHand(record, scheme);
    if (!isAbsent(record.id)) this.put(COLUMN.id, shortPrint(asText(record.id)));
    if (!isAbsent(record.player)) {
      const player = shortPrint(asText(record.player).trim().toLowerCase());
      this.put(COLUMN.player, player);
      if (key.kind === ROUND_KINDS.counted && readers.hasSeedForEachPlayer) this.addOwner(player, key);
    }
    const time = this.addTime(COLUMN.time, isAbsent(record.time) ? record.placedAt : record.time, line);
    this.addEvents(record, line);
    if (key.kind === ROUND_KINDS.chained) this.addChained(outcome);
    else if (key.kind === ROUND_KINDS.hand || key.kind === ROUND_KINDS.shared) this.addSharedSeed(record, key, scheme);
    if (readers.saltedHash && key.kind !== ROUND_KINDS.chained) this.addSaltedHash(record[readers.saltedHash]);
    if (this.keeping.by) this.put(COLUMN.verdict, RESULT_STATES.indexOf(outcome.verdict));
    const isBet = hasSums(record) && outcome.decidedBy?.reason !== "unfinished-bet" && !isRowOfTotals(outcome, key);
    const money = isBet ? moneyOf(record) : undefined;
    this.put(COLUMN.labels, this.placeOf(this.labelsOf(record, scheme, time, money?.currency)));
    if (isBet) {
      const trials = payout.settlement?.trials ?? [];
      const choices = readers.choicesOf(record);
      for (const { chance, won } of trials) if (chance > 0 && chance < 1) draft.trials.push(won ? chance : -chance);
      this.put(COLUMN.choices, choices);
      if (payout.settlement?.largePrizes) this.addPrizes(payout.settlement.largePrizes, payout.settlement.multiplier);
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

  /** A player is named only if lines are grouped by player. */
  playerOf(record: DealRecord): string | undefined {
    return this.keeping.by?.includes("player") ? label(record.player) : undefined;
  }

  take(): PackedRows {
    const { isUsed, trials, labels, money, ...rest } = this.draft;
    this.draft = emptyDraft();
    return {
      ...rest,
      columns: this.columns.map((column, n) => {
        if (!isUsed[n]) return undefined;
        const values = column.slice(0, rest.count);
        column.fill(Number.NaN, 0, rest.count);
        return values;
      }),
      trials: new Float64Array(trials),
      labels: [...labels.keys()],
      money: money.join("\n"),
    };
  }

  private readersOf(scheme: Scheme | undefined) {
    const known = this.readers.get(scheme);
    if (known) return known;
    const readers = readersFor(scheme, this.hashes);
    this.readers.set(scheme, readers);
    return readers;
  }

  private put(column: number, value: number): void {
    const { draft } = this;
    (this.columns[column] as Float64Array)[draft.count] = value;
    draft.isUsed[column] = true;
  }

  private grow(): void {
    this.room = 2 * this.room + 512;
    this.columns = this.columns.map((full) => {
      const column = new Float64Array(this.room).fill(Number.NaN);
      column.set(full);
      return column;
    });
  }

  private addHand(record: DealRecord, scheme: Scheme | undefined): void {
    const id = asText(record.handId);
    const lot = scheme?.definition.oneSeedPer;
    this.put(COLUMN.handId, plainNumber(id));
    if (lot) this.put(COLUMN.lot, shortPrint(asText(record[lot])));
    // A hand history that gives an id and a time is one play, however many files hold it.
    if (id && record.timeAsWritten) this.put(COLUMN.id, shortPrint(id));
  }

  private addTime(column: number, value: unknown, line: number): number | undefined {
    if (isAbsent(value)) return undefined;
    const time = attempt(() => readTime(value));
    // A database writes the start of 1970 for what has not happened yet.
    if (!(time instanceof Unverifiable)) return time.at > WIDEST_ZONE ? this.putTime(column, time) : undefined;
    if (!isPlaceholder(asText(value))) this.draft.badTimes.push([line, time.message]);
    return undefined;
  }

  private putTime(column: number, { at, hasZone }: Time): number {
    this.put(column, at);
    this.put(column + 1, Number(hasZone));
    return at;
  }

  /** What the record says of the order of events. */
  private addEvents(record: DealRecord, line: number): void {
    if (!isAbsent(record.time)) this.addTime(COLUMN.placed, record.placedAt, line);
    else if (!isAbsent(record.placedAt)) this.addStart(record);
    this.addTime(COLUMN.committed, record.committedAt, line);
    this.addTime(COLUMN.revealed, record.revealedAt, line);
    const next = tidyHash(record.nextServerSeedHash);
    if (next !== "" && /^[0-9a-f]{32,}$/.test(next)) this.put(COLUMN.nextSeed, printsOf(next)[1]);
  }

  private addStart(record: DealRecord): void {
    const start = timeOf(record);
    if (start) this.putTime(COLUMN.placed, start);
  }

  private addOwner(owner: number, { ofSeed }: RoundKey): void {
    this.put(COLUMN.owner, owner);
    this.put(COLUMN.seedCheck, ofSeed % CHECK_RANGE);
  }

  private addSaltedHash(value: unknown): void {
    const hash = tidyHash(value);
    const [check, print] = printsOf(hash);
    this.put(COLUMN.saltedHash, hash.length >= 32 ? print : 0);
    this.put(COLUMN.saltedHashCheck, check % CHECK_RANGE);
  }

  private addChained({ record, commitment }: Outcome): void {
    if (!isAbsent(record.nonce)) return;
    this.put(COLUMN.isUnnumbered, 1);
    if (commitment.steps !== undefined) this.put(COLUMN.anchor, printsOf(tidyHash(record.serverSeedHash))[1]);
  }

  /** A seed that serves a whole table must be one that no player could guess. */
  private addSharedSeed(record: DealRecord, key: RoundKey, scheme: Scheme | undefined): void {
    const table = record.tableId ?? record.tableName;
    if (!isAbsent(table)) this.put(COLUMN.table, shortPrint(asText(table)));
    // Reading a hand's time is slow, and its id mostly gives the order as well.
    const needsTime = record.committedAt ?? record.revealedAt ?? record.nextServerSeedHash;
    if (isAbsent(record.time) && (needsTime || Number.isNaN(plainNumber(asText(record.handId))))) this.addStart(record);
    const beacon = scheme?.hasBeacon ? beaconTime(record) : undefined;
    if (beacon) this.addOwner(this.putTime(COLUMN.beacon, { at: beacon, hasZone: true }), key);
    if (scheme?.commitment.kind !== "digest") return;
    const seed = tidyHash(asText(record.serverSeed));
    const [check, print] = printsOf(seed);
    this.put(COLUMN.seedCheck, key.ofSeed % CHECK_RANGE);
    this.put(COLUMN.seedAsHash, print);
    this.put(COLUMN.seedAsHashCheck, check % CHECK_RANGE);
    if (isTimeOf(record, seed)) this.put(COLUMN.isSeedTime, 1);
  }

  private addPrizes(chances: readonly number[], multiplier: number): void {
    const print = chances.reduce((sum, chance) => Math.PI * sum + chance);
    this.draft.prizeChances.set(print, chances);
    this.put(COLUMN.prizes, print);
    this.put(COLUMN.prizesReached, LARGE_PRIZES.filter((size) => multiplier >= size).length);
  }

  private addForStatement({ commitment, saved, beacon, result, payout }: Outcome, money: Money | undefined): void {
    const { stake, paid } = money ?? {};
    this.draft.money.push(stake && paid ? `${stake} ${paid}${owedOn(payout, stake)}` : "");
    if (payout.cause) this.draft.causes.add(payout.cause);
    this.put(COLUMN.expected, Number(stake) * (payout.settlement?.expected ?? Number.NaN));
    this.put(COLUMN.roundedOff, payout.roundedOff ?? 0);
    this.put(COLUMN.payoutState, PAYOUT_STATES.indexOf(payoutStateOf(payout)));
    this.put(COLUMN.resultState, RESULT_STATES.indexOf(judge([commitment, saved, beacon, result]).verdict));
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
    const at = by.includes("day") ? (time ?? timeOf(record)?.at) : undefined;
    return {
      player: this.playerOf(record),
      scheme: scheme?.name ?? NO_SCHEME,
      day: at === undefined ? undefined : dayOf(at),
      seed: bySeed ? label(this.readersOf(scheme).seedNameOf(record)) : undefined,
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

/** A spreadsheet's last row often adds up the others. It has no result and names no round, or has a word like "Total" for its scheme. */
const isRowOfTotals = ({ record, decidedBy }: Outcome, { kind }: RoundKey) =>
  (decidedBy?.reason === "unknown-scheme" && /^[^/]+$/.test(asText(record.scheme))) ||
  (kind === ROUND_KINDS.unknown &&
    isAbsent(record.result) &&
    !/\d/.test(asText(record.id) + asText(record.nonce) + asText(record.handId)));

/** Whether a seed is the record's own Unix time, give or take a day: in seconds or finer, in decimal or hex. */
function isTimeOf(record: DealRecord, seed: string): boolean {
  if (seed.length > 40 && seed[0] !== "0") return false;
  const digits = /^0*([0-9a-f]{8,19}(\.\d+)?)$/.exec(seed)?.[1];
  const time = digits === undefined ? undefined : timeOf(record);
  if (!time) return false;
  const room = DAY + (time.hasZone ? 0 : WIDEST_ZONE);
  return [Number(digits), Number(`0x${digits}`)].some((number) =>
    [1000, 1, 1e-3, 1e-6].some((toMilliseconds) => Math.abs(number * toMilliseconds - time.at) <= room),
  );
}

/** What a bet was paid too little, after a space, or else nothing. */
function owedOn({ difference }: Outcome["payout"], stake: string): string {
  if (!difference) return "";
  const short = new Decimal(difference.due).minus(difference.paid);
  return short.gt(0) ? ` ${short.times(difference.field === PAYOUT_MULTIPLIER.name ? stake : 1).toFixed()}` : "";
}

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

function spansOf({ definition: { source }, game }: Scheme): ((record: DealRecord) => number) | undefined {
  if (source.kind !== "stream" || source.stream.kind !== "per-draw" || source.stream.counter !== "nonce")
    return undefined;
  return (record) => {
    const places = attempt(() => game.places?.(record));
    return typeof places === "number" ? places : Infinity;
  };
}
