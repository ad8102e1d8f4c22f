// Packs each checked record into a `Part`, on the thread that checked it.
import Big from "big.js";
import type { Collector } from "../batch/pieces.js";
import { NO_SCHEME } from "../batch/totals.js";
import type { Prepared } from "../check/checker.js";
import { type Field, withRole } from "../core/fields.js";
import { type Hashes, reference } from "../core/hashes.js";
import { judge } from "../core/judge.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isAbsent } from "../core/record.js";
import type { Outcome } from "../core/verify.js";
import { AMOUNT, moneyText, PAYOUT, PAYOUT_MULTIPLIER, unitOf } from "../core/wager.js";
import type { Scheme } from "../schemes/compile.js";
import { labelNames } from "./lines.js";
import { GROUPINGS, type Grouping, type Labels, Numbering, PAYOUT_STATES, type Part, RESULT_STATES } from "./part.js";
import { inputsOf, oncePerScheme, RoundFinder, textOf } from "./rounds.js";
import { dayOf, readTime } from "./times.js";

const STATE_OF_PAYOUT = { passed: "right", failed: "wrong", skipped: "unchecked" } as const;
const LABEL_NAMES = labelNames(GROUPINGS);
const LONGEST_LABEL = 200;

const emptyDraft = () => ({
  rows: [] as number[],
  trials: [] as number[],
  money: [] as string[],
  labels: new Numbering(),
  choices: new Numbering(),
  seeds: new Map<number, string>(),
  causes: new Set<string>(),
  badTimes: [] as Part["badTimes"],
});

export class BetCollector implements Collector {
  private draft = emptyDraft();
  private readonly rounds: RoundFinder;
  // Consecutive bets mostly share their labels and their player.
  private last = { labels: {} as Labels, json: "{}" };
  private player: { name?: string | undefined; print: number } = { print: 0 };

  constructor(
    private readonly by: readonly Grouping[],
    hashes: Hashes = reference,
  ) {
    this.rounds = new RoundFinder(hashes);
  }

  add(line: number, { scheme, problem }: Prepared, outcome: Outcome): void {
    const { draft, rounds } = this;
    const { record, commitment, saved, result, payout } = outcome;
    const { expected = Number.NaN, trials = [] } = payout?.settlement ?? {};
    const { pair, nonce, isPrivate } = rounds.find(record, scheme);
    const time = this.timeOf(record, line);
    const isBet = isPrivate || !isRowOfTotals(record, pair);
    const [stake, paid] = isBet && problem?.reason !== "unfinished-bet" ? moneyOf(record) : [];
    // Several bets can be placed on a round that is not private, even without an id to tell them apart.
    const id = textOf(record.id) || (isPrivate ? "" : [pair, nonce, textOf(record.player), time, stake, paid].join());
    const payoutState = STATE_OF_PAYOUT[payout?.status ?? "skipped"];
    const resultState = judge([commitment, saved, result]).verdict;
    const canReplay = scheme && isPrivate && trials.length > 0 && result.status === "passed";

    for (const { chance, won } of trials) if (chance > 0 && chance < 1) draft.trials.push(won ? chance : -chance);
    draft.money.push(stake && paid ? `${stake} ${paid}` : "");
    if (payoutState === "unchecked")
      draft.causes.add((payout ?? result).message.replace(/^the payout was not checked: /, ""));
    if (canReplay && !draft.seeds.has(pair))
      draft.seeds.set(pair, toJson(record, [...withRole(scheme.needs, "secret"), ...inputsOf(scheme)]));
    // In the order of COLUMN.
    draft.rows.push(
      pair,
      nonce,
      id ? rounds.print(id) : 0,
      this.playerOf(record),
      time,
      Number(stake),
      Number(paid),
      Number(stake) * expected,
      PAYOUT_STATES.indexOf(payoutState) + PAYOUT_STATES.length * RESULT_STATES.indexOf(resultState),
      draft.labels.of(this.labelsAsJson(this.labelsOf(record, scheme, time))),
      canReplay ? draft.choices.of(toJson(record, choicesOf(scheme))) : -1,
      draft.trials.length,
    );
  }

  take(): Part {
    const { rows, trials, money, labels, choices, ...rest } = this.draft;
    this.draft = emptyDraft();
    return {
      rows: new Float64Array(rows),
      trials: new Float64Array(trials),
      money: money.join("\n"),
      labels: labels.list(),
      choices: choices.list(),
      ...rest,
    };
  }

  private playerOf(record: DealRecord): number {
    const name = label(record.player);
    if (name !== this.player.name) this.player = { name, print: name ? this.rounds.print(name) : 0 };
    return this.player.print;
  }

  private timeOf({ time }: DealRecord, line: number): number {
    const read = isAbsent(time) ? Number.NaN : attempt(() => readTime(time));
    if (!(read instanceof Unverifiable)) return read;
    this.draft.badTimes.push([line, read.message]);
    return Number.NaN;
  }

  private labelsAsJson(labels: Labels): string {
    if (LABEL_NAMES.some((name) => labels[name] !== this.last.labels[name]))
      this.last = { labels, json: JSON.stringify(labels) };
    return this.last.json;
  }

  /** The scheme is always there, because the test of luck needs it. */
  private labelsOf(record: DealRecord, scheme: Scheme | undefined, time: number): Labels {
    const bySeed = this.by.includes("seed");
    return {
      player: this.by.includes("player") ? label(record.player) : undefined,
      scheme: scheme?.name ?? NO_SCHEME,
      day: this.by.includes("day") && !Number.isNaN(time) ? dayOf(time) : undefined,
      seed: bySeed ? label(this.rounds.seedOf(record, scheme)) : undefined,
      clientSeed: bySeed ? textOf(record.clientSeed).slice(0, LONGEST_LABEL) || undefined : undefined,
      currency: label(record.currency)?.toLowerCase() ?? unitOf(record.amount) ?? unitOf(record.payout),
    };
  }
}

const label = (value: unknown) => textOf(value).trim().slice(0, LONGEST_LABEL) || undefined;

/** A spreadsheet's last row often adds up the others. It says so, or else it names no round and no result. */
const isRowOfTotals = (record: DealRecord, pair: number) =>
  Object.values(record).some((value) => typeof value === "string" && /^(grand |sub)?(total|sum)s?:?$/i.test(value)) ||
  (pair === 0 && isAbsent(record.nonce) && isAbsent(record.result));

/** The stake and the payout as exact decimals. The check of the payout reports any that cannot be read. */
function moneyOf(record: DealRecord): (string | undefined)[] {
  const [stakeUnit, paidUnit] = [unitOf(record.amount), unitOf(record.payout)];
  if (stakeUnit && paidUnit && stakeUnit !== paidUnit) return [];
  const money = attempt(() => {
    const [stake, paid] = [moneyText(record, AMOUNT), moneyText(record, PAYOUT)];
    const multiplier = paid === undefined && moneyText(record, PAYOUT_MULTIPLIER);
    return [stake, stake && multiplier ? new Big(stake).times(multiplier).toFixed() : paid];
  });
  return money instanceof Unverifiable ? [] : money;
}

const choicesOf = oncePerScheme(({ fields, game }) => [
  ...withRole(fields, "setting", "choice"),
  ...(game.pays?.choices ?? []),
]);

function toJson(record: DealRecord, fields: readonly Field[]): string {
  const picked: Record<string, unknown> = {};
  for (const { name } of fields) picked[name] = record[name];
  return JSON.stringify(picked);
}
