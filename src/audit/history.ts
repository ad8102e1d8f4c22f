// Counts the rounds of a history. Each is rebuilt from its seeds, because the cards that players show are not a fair sample.
// Without seeds, a round counts as the log shows it, in the games that show all of every round.

import type { Bet } from "../core/bet.js";

import { distinctFields, type Field, withRole } from "../core/fields.js";
import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { asText, type DealRecord, hashedText, hasSeed, isAbsent } from "../core/record.js";
import { isSeedList, seedsIn } from "../core/seed-list.js";
import type { Outcome } from "../core/verify.js";
import type { Scheme } from "../schemes/compile.js";
import { numberedRounds } from "../schemes/numbered-rounds.js";
import { countRound, countSuccession, emptyCounts } from "./counts.js";
import { seedBits } from "./properties.js";
import type { LeftOut } from "./result.js";
import type { Sample } from "./sample.js";
import { roundsNeeded, settingsIn, subjectOf } from "./sample.js";
import { readRound } from "./sampler.js";

const SLOT = 3;
const MAX_FINGERPRINTS = 6_000_000;

/** A map from 64-bit fingerprints to non-zero 32-bit numbers, at 12 bytes a slot. */
export class Fingerprints {
  /** Whether anything was turned away for lack of room. */
  overflowed = false;
  private bits = 10;
  private slots = new Uint32Array(SLOT << this.bits);
  private size = 0;

  constructor(private readonly most = MAX_FINGERPRINTS) {}

  get(high: number, low: number): number {
    return this.slots[this.find(high, low) + 2] as number;
  }

  set(high: number, low: number, value: number): void {
    const at = this.find(high, low);
    if (this.slots[at + 2] === 0) {
      this.overflowed ||= this.size >= this.most;
      if (this.overflowed) return;
      this.size++;
    }
    this.slots[at] = high;
    this.slots[at + 1] = low;
    this.slots[at + 2] = value;
    if (this.size > 1 << (this.bits - 1) && 0.75 * (1 << this.bits) < this.most) this.grow();
  }

  private find(high: number, low: number): number {
    const { slots } = this;
    for (
      let slot = Math.imul(high ^ low, 0x9e3779b1) >>> (32 - this.bits);
      ;
      slot = (slot + 1) & ((1 << this.bits) - 1)
    ) {
      const at = slot * SLOT;
      if (slots[at + 2] === 0 || (slots[at] === high && slots[at + 1] === low)) return at;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Uint32Array(SLOT << ++this.bits);
    this.size = 0;
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 2] !== 0) this.set(old[at] as number, old[at + 1] as number, old[at + 2] as number);
    }
  }
}

/** `series` stands for a seed pair, and `tie` for all of the round's seeds. */
type Played = { series: number; number: number; tie: number; leading: number };
type Group = Required<Sample> & { seen: Fingerprints; played: Played[]; weakestBits: number };

/** How a round has been counted so far: as one that shows too little to match, or as a match. */
const UNSHOWN = 1;
const MATCHED = 2;

export class HistoryCounter {
  readonly leftOut: LeftOut = { mismatch: 0, unverified: 0, duplicate: 0, notRebuilt: 0, overLimit: 0 };
  private readonly groups = new Map<string, Group>();

  /** How many rounds without seeds show no result that can be counted. */
  private readonly unread = new Map<Scheme, number>();

  constructor(private readonly context: Context) {}

  add({ scheme, problem }: Bet<Scheme>, { verdict, record, commitment }: Outcome): void {
    if (!problem && verdict === "unverified" && commitment.status === "skipped") {
      const obstacle = attempt(() => this.countShown(scheme, record));
      const cause = obstacle instanceof Unverifiable ? "unverified" : obstacle;
      if (cause) this.leftOut[cause]++;
      if (cause === "unverified") this.unread.set(scheme, (this.unread.get(scheme) ?? 0) + 1);
      return;
    }
    const sealed = scheme && verdict !== "mismatch" && commitment.status === "passed";
    const obstacle = sealed && attempt(() => this.count(scheme, record, verdict === "match" ? MATCHED : UNSHOWN));
    if (verdict !== "match") this.leftOut[verdict]++;
    else if (obstacle) this.leftOut[obstacle instanceof Unverifiable ? "notRebuilt" : obstacle]++;
  }

  /** One sample for each scheme and size of game. */
  finish(): Sample[] {
    const keys = [...this.groups.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const counted = keys.map((key) => this.groups.get(key) as Group).filter(({ counts }) => counts.rounds > 0);
    const hasRebuilt = counted.some(({ asShown }) => !asShown);
    const groups = counted.filter(({ scheme, asShown, counts, subject }) => {
      // The last few bets of a history often lack their seed. They must not leave the whole of it with too few samples.
      const isEnough = !hasRebuilt || counts.rounds >= roundsNeeded(subject);
      // A log that gives results only for wins would look biased. So few may be missing that chance moves a count more.
      const isWhole = (this.unread.get(scheme) ?? 0) <= Math.sqrt(counts.rounds) / 10;
      const isKept = !asShown || (isEnough && isWhole);
      if (!isKept) this.leftOut.unverified += counts.rounds;
      return isKept;
    });
    for (const { played, counts, withUnshown, subject } of groups) {
      // The file's own order is not used: one sorted by payout would look like a dependence.
      played.sort((a, b) => a.series - b.series || a.number - b.number || a.tie - b.tie);
      played.forEach(({ series, leading }, n) => {
        const before = played[n - 1];
        if (before?.series === series) countSuccession(counts, subject, before.leading, leading);
      });
      withUnshown.nextRound = counts.nextRound;
    }
    return groups;
  }

  /** Counts a round, or says why not. */
  private count(scheme: Scheme, record: DealRecord, met: number): keyof LeftOut | undefined {
    const settings = sizeSettings(scheme, record);
    const group = this.groupOf(scheme, settings, false, () => [subjectOf(scheme, settings), record]);
    // A starting deck in the record is a field of the game, and it decides the cards too.
    const fields = distinctFields([...scheme.source.fields, ...withRole(scheme.needs, "extra")]);
    const [high, low] = this.print(record, fields);
    const metBefore = group.seen.get(high, low);
    if (metBefore >= met) return "duplicate";
    group.seen.set(high, low, met);
    if (group.seen.overflowed) return "overLimit";
    const items = readRound(scheme, group.subject, record, this.context);
    if (!items) return "notRebuilt";
    if (!metBefore) countRound(group.withUnshown, group.subject, items);
    if (met === UNSHOWN) return undefined;

    const leading = countRound(group.counts, group.subject, items);
    const pair = fields.filter(({ type }) => type !== "count");
    const series = pair.length < fields.length ? this.print(record, pair)[0] : 0;
    const number = numberOf(record, fields);
    if (number !== undefined) group.played.push({ series, number, tie: high, leading });
    noteSeed(group, record);
    return undefined;
  }

  private countShown(scheme: Scheme, record: DealRecord): keyof LeftOut | undefined {
    const shown = isAbsent(record.result) ? undefined : scheme.game.shown?.(record);
    if (!shown) return "unverified";
    const settings = sizeSettings(scheme, record);
    const group = this.groupOf(scheme, { ...settings, ...shown.form }, true, () => [
      shown.outcomes(),
      numberedRounds(scheme, "audit", settings, this.context).round(0),
    ]);
    const { series, round } = namesOf(record, scheme);
    const [high, low] = this.printOf([series ?? "", round ?? ""]);
    if (round !== undefined) {
      if (group.seen.get(high, low)) return "duplicate";
      group.seen.set(high, low, MATCHED);
      if (group.seen.overflowed) return "overLimit";
    }
    const leading = countRound(group.counts, group.subject, shown.items);
    const number = Number(record.nonce);
    if (series !== undefined && number >= 0)
      group.played.push({ series: this.printOf([series])[0], number, tie: high, leading });
    return undefined;
  }

  private print(record: DealRecord, fields: Field[]): [number, number] {
    return this.printOf(
      fields.flatMap((field) => (isSeedList(field) ? seedsIn(record, field).sort() : hashedText(record, field))),
    );
  }

  /** Hex in either case is one seed. Two rounds that differ by case alone lose one, which biases nothing. */
  private printOf(given: string[]): [number, number] {
    const texts = given.map((text) => text.toLowerCase());
    const hex = this.context.hashes.hex("sha256", undefined, JSON.stringify(texts));
    return [Number.parseInt(hex.slice(0, 8), 16), Number.parseInt(hex.slice(-8), 16)];
  }

  /** `start` gives what a new group counts, and a record with seeds. */
  private groupOf(
    scheme: Scheme,
    settings: Sample["settings"],
    asShown: boolean,
    start: () => [Sample["subject"], DealRecord],
  ): Group {
    const key = `${scheme.name} ${JSON.stringify(settings)} ${asShown}`;
    const known = this.groups.get(key);
    if (known) return known;
    const [subject, record] = start();
    const seeds = { weakest: record, longest: record };
    const sample = {
      scheme,
      settings,
      subject,
      counts: emptyCounts(subject),
      withUnshown: emptyCounts(subject),
      asShown,
      seeds,
    };
    const group = { ...sample, seen: new Fingerprints(), played: [], weakestBits: Infinity };
    this.groups.set(key, group);
    return group;
  }
}

/** What tells a round without seeds from all others, if anything does. Its result has no part, or repeats would be lost. */
function namesOf(record: DealRecord, { commitment }: Scheme): { series?: string; round?: string } {
  const [nonce, id, time] = [asText(record.nonce), asText(record.id), asText(record.time)];
  const seed = hasSeed(record) ? asText(record.serverSeed) : "";
  const pair = asText(record.serverSeedHash) || seed;
  if (nonce && commitment.kind === "chain") return { series: "chain", round: nonce };
  if (nonce && pair) return { series: `${pair} ${asText(record.clientSeed)}`, round: nonce };
  if (seed && commitment.kind === "chain") return { round: seed };
  return id || (nonce && time) ? { round: id || `${nonce} ${time} ${asText(record.player)}` } : {};
}

/** A round's number in the order of play: the digits that end its nonce or its id. */
function numberOf(record: DealRecord, fields: Field[]): number | undefined {
  const count = fields.find(({ type }) => type === "count");
  const id = count ? hashedText(record, count) : (record.handId ?? record.nonce ?? record.id);
  const digits = typeof id === "object" ? undefined : /\d+$/.exec(String(id).slice(-15))?.[0];
  return digits === undefined ? undefined : Number(digits);
}

function noteSeed(group: Group, record: DealRecord): void {
  const seed = String(record.serverSeed);
  const bits = seedBits(seed);
  if (bits < group.weakestBits) [group.weakestBits, group.seeds.weakest] = [bits, record];
  if (seed.length > String(group.seeds.longest.serverSeed).length) group.seeds.longest = record;
}

/** The settings by which rounds are grouped. Boards with any number of mines come from one shuffle, and share a group. */
function sizeSettings(scheme: Scheme, record: DealRecord): Sample["settings"] {
  const settings = Object.entries(settingsIn(scheme, record));
  return Object.fromEntries(settings.filter(([name]) => name !== scheme.game.auditedTogether?.name));
}
