// Counts the rounds of a history. Each is rebuilt from its seeds, because the cards that players show are not a fair sample.

import { distinctFields, type Field, withRole } from "../core/fields.js";
import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, hashedText } from "../core/record.js";
import { isSeedList, seedsIn } from "../core/seed-list.js";
import type { Outcome } from "../core/verify.js";
import type { Scheme } from "../schemes/compile.js";
import { countRound, countSuccession, emptyCounts } from "./counts.js";
import { seedBits } from "./properties.js";
import type { LeftOut } from "./result.js";
import type { Sample } from "./sample.js";
import { settingsIn, subjectOf } from "./sample.js";
import { readRound } from "./sampler.js";

const SLOT = 3;
export const MAX_FINGERPRINTS = 6_000_000;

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

  constructor(private readonly context: Context) {}

  add(scheme: Scheme | undefined, { verdict, record, commitment }: Outcome): void {
    const sealed = scheme && verdict !== "mismatch" && commitment.status === "passed";
    const obstacle = sealed && attempt(() => this.count(scheme, record, verdict === "match" ? MATCHED : UNSHOWN));
    if (verdict !== "match") this.leftOut[verdict]++;
    else if (obstacle) this.leftOut[obstacle instanceof Unverifiable ? "notRebuilt" : obstacle]++;
  }

  /** One sample for each scheme and size of game. */
  finish(): Sample[] {
    const keys = [...this.groups.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const groups = keys.map((key) => this.groups.get(key) as Group).filter(({ counts }) => counts.rounds > 0);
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
    const group = this.groupOf(scheme, record);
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

  /** Hex in either case is one seed. Two rounds that differ by case alone lose one, which biases nothing. */
  private print(record: DealRecord, fields: Field[]): [number, number] {
    const texts = fields
      .flatMap((field) => (isSeedList(field) ? seedsIn(record, field).sort() : hashedText(record, field)))
      .map((text) => text.toLowerCase());
    const hex = this.context.hashes.hex("sha256", undefined, JSON.stringify(texts));
    return [Number.parseInt(hex.slice(0, 8), 16), Number.parseInt(hex.slice(-8), 16)];
  }

  private groupOf(scheme: Scheme, record: DealRecord): Group {
    const settings = sizeSettings(scheme, record);
    const key = `${scheme.name} ${JSON.stringify(settings)}`;
    const known = this.groups.get(key);
    if (known) return known;
    const subject = subjectOf(scheme, settings);
    const seeds = { weakest: record, longest: record };
    const sample = {
      scheme,
      settings,
      subject,
      counts: emptyCounts(subject),
      withUnshown: emptyCounts(subject),
      seeds,
    };
    const group = { ...sample, seen: new Fingerprints(), played: [], weakestBits: Infinity };
    this.groups.set(key, group);
    return group;
  }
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
