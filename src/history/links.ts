// The links between seeds. An operator announces the next seed's hash before it knows the next client seed.

import { isBareDate, SECOND } from "../core/time.js";
import { CLOCK_SLACK, comparePlays, isAfter, isOrderKnown, playedAt } from "./clock.js";
import type { History } from "./history.js";
import type { Ledger } from "./ledger.js";
import { ROUND_KINDS } from "./round-key.js";
import { COLUMN } from "./rows.js";
import type { Warnings } from "./warnings.js";

const MOST_SEEDS = 1_000_000;
/** The pace of play is not known from fewer steps than this. */
const FEWEST_STEPS = 3;
/** A step is as quick as another if it takes at most this many times as long. */
const AS_QUICK = 1.05;

/** The plays under one server seed. `next` and `lastNext` are the first and the last hash that they announce. */
interface Use {
  seed: number;
  first: number;
  last: number;
  plays: number;
  next: number;
  lastNext: number;
}

/** The seeds of each player or table, in the order of play. */
function successions({ ledger, plays }: History, onLimit?: () => void): Use[][] {
  const compare = (one: number, other: number) =>
    (ledger.get(one, COLUMN.kind) === ROUND_KINDS.counted && !ledger.differ(one, other, COLUMN.series)
      ? ledger.get(one, COLUMN.round) - ledger.get(other, COLUMN.round)
      : comparePlays(ledger, one, other)) || one - other;
  const uses = new Map<number, Use>();
  for (const row of ledger.uses(COLUMN.nextSeed) ? plays : []) {
    const [seed, next] = [ledger.hashOf(row), ledger.get(row, COLUMN.nextSeed)];
    if (Number.isNaN(seed) || ledger.get(row, COLUMN.kind) === ROUND_KINDS.chained) continue;
    const use = uses.get(seed) ?? { seed, first: row, last: row, plays: 0, next, lastNext: next };
    if (use.plays++ === 0 && uses.set(seed, use).size > MOST_SEEDS) {
      onLimit?.();
      return [];
    }
    if (compare(row, use.first) < 0) [use.first, use.next] = [row, next || use.next];
    if (compare(row, use.last) > 0) [use.last, use.lastNext] = [row, next || use.lastNext];
    use.next ||= next;
  }
  const owners = new Map<string, Use[]>();
  for (const use of uses.values()) {
    const kind = ledger.get(use.first, COLUMN.kind);
    const owner = `${kind} ${ownerOf(ledger, use)} ${kind === ROUND_KINDS.counted || ledger.labelsOf(use.first).scheme}`;
    if (!owners.get(owner)?.push(use)) owners.set(owner, [use]);
  }
  return [...owners.values()].map((some) => some.sort((a, b) => compare(a.first, b.first)));
}

const isPair = (ledger: Ledger, { first }: Use) => ledger.get(first, COLUMN.kind) === ROUND_KINDS.counted;
const ownerOf = (ledger: Ledger, use: Use) => ledger.get(use.first, isPair(ledger, use) ? COLUMN.player : COLUMN.table);

/** The milliseconds from one play to another, or NaN. */
const pause = (ledger: Ledger, from: number, to: number) =>
  (playedAt(ledger, to)?.at ?? Number.NaN) - (playedAt(ledger, from)?.at ?? Number.NaN);

/**
 * The time from one hand to the next, at a table that mostly deals at one steady pace, and else NaN. Where hands differ
 * in length, two short ones may take no longer than the quickest that was seen.
 */
function quickestOf(steps: number[]): number {
  const quickest = steps.reduce((least, step) => Math.min(least, step), Infinity);
  const asQuick = steps.filter((step) => step <= AS_QUICK * quickest).length;
  return asQuick >= Math.max(FEWEST_STEPS, 0.75 * steps.length) ? quickest : Number.NaN;
}

export function brokenLinks(history: History, warnings: Warnings): void {
  const { ledger } = history;
  const lists = successions(history, () =>
    warnings.add("tracking-limit", () => `the links between more than ${MOST_SEEDS} seeds were not followed`),
  );
  const announced = new Set(lists.flat().map(({ next }) => next));
  for (const uses of lists) {
    const places = new Map(uses.map(({ seed }, n) => [seed, n]));
    const isOneLine = isOneSuccession(ledger, uses, places);
    const steps = uses.slice(1).flatMap((use, n) => {
      const before = uses[n] as Use;
      return before.next === use.seed ? pause(ledger, before.last, use.first) : [];
    });
    const quickest = quickestOf(steps);
    const isShownAhead = uses.some((use, n) => n > 0 && wasShownAhead(ledger, uses[n - 1] as Use, use));
    for (const [n, after] of uses.slice(1).entries()) {
      const before = uses[n] as Use;
      if (!before.next || before.next === after.seed || after.next === before.seed) continue;
      const comesLater = (places.get(before.next) ?? 0) > n + 1;
      // Seeds that began in the same minute or on the same date stand in the file's order, which may run backwards.
      const due = uses[places.get(before.next) ?? -1];
      const mayBeNext = due && [before, after].some(({ first }) => !isOrderKnown(ledger, first, due.first));
      if (mayBeNext && before.lastNext !== after.seed) continue;
      const isInTurn =
        isOrderKnown(ledger, before.last, after.first) && comparePlays(ledger, before.last, after.first) < 0;
      // An export may put the account's present announcement on every row.
      const mayBeStale = before.next === after.next || before.next === before.seed || !isOneLine;
      const isKnown =
        !mayBeStale &&
        ledger.labelsOf(before.last).scheme === ledger.labelsOf(after.first).scheme &&
        (before.lastNext === after.seed ||
          (comesLater && ownerOf(ledger, before) >= 0 && isInTurn) ||
          (isPair(ledger, before)
            ? pairFollows(ledger, before, after, isShownAhead)
            : handFollows(ledger, before, after, quickest)));
      const example = () =>
        `${ledger.describe(before.last)} announced another hash than that of ${ledger.describe(after.first)}`;
      if (isKnown) warnings.add("other-seed-than-announced", example);
      else if (!places.has(before.next) && (isOneLine || !announced.has(after.seed)))
        warnings.add("announced-seed-missing", example);
    }
  }
}

/** A file that names no players or tables may hold several, and some sites keep one pair for each game. */
function isOneSuccession(ledger: Ledger, uses: Use[], places: Map<number, number>): boolean {
  return uses.every((use, n) => {
    const after = uses[n + 1];
    if (isPair(ledger, use)) return !after || !(pause(ledger, use.last, after.first) < 0);
    return ownerOf(ledger, use) >= 0 || (places.get(use.next) ?? n + 1) === n + 1;
  });
}

/** Whether a link holds, and the next pair's `committedAt` is from while the pair before it was still in use. */
const wasShownAhead = (ledger: Ledger, before: Use, after: Use) =>
  before.next === after.seed &&
  ledger.get(before.last, COLUMN.revealed) - ledger.get(after.first, COLUMN.committed) >= CLOCK_SLACK;

/**
 * No pair fits in between if one began as the other was revealed, or if play went on at its pace from the first nonce.
 * Where hashes are shown a pair ahead, a reveal is also when the next pair but one is committed, so play must follow it.
 */
function pairFollows(ledger: Ledger, before: Use, after: Use, isShownAhead: boolean): boolean {
  const revealed = ledger.timeIn(before.last, COLUMN.revealed);
  const isAtReveal = (at: number | undefined, slack: number) =>
    !isBareDate(revealed) && Math.abs(Number(at) - Number(revealed?.at)) < slack;
  const hasBegun = !isShownAhead || isAtReveal(playedAt(ledger, after.first)?.at, CLOCK_SLACK);
  if (hasBegun && isAtReveal(ledger.get(after.first, COLUMN.committed), SECOND)) return true;
  const steps = before.plays + after.plays - 2;
  const pace = (pause(ledger, before.first, before.last) + pause(ledger, after.first, after.last)) / steps;
  const between = pause(ledger, before.last, after.first);
  const isFresh = [0, 1].includes(ledger.get(after.first, COLUMN.round));
  return isFresh && steps >= FEWEST_STEPS && between > 0 && between <= Math.min(1.5 * pace, CLOCK_SLACK);
}

/** No hand fits in between if the ids count on, or if the next came as soon as any at this table did. */
function handFollows(ledger: Ledger, before: Use, after: Use, quickest: number): boolean {
  const between = pause(ledger, before.last, after.first);
  const idsCountOn = ledger.get(after.first, COLUMN.handId) === ledger.get(before.last, COLUMN.handId) + 1;
  return idsCountOn || (between > 0 && between <= quickest);
}

/** The seeds whose hashes an earlier play announced, and the first seed of each player or table that has such a link. */
export function linkedSeeds(history: History): { announced: Set<number>; first: Set<number> } {
  const { ledger } = history;
  const [announced, first] = [new Set<number>(), new Set<number>()];
  for (const uses of successions(history)) {
    for (const [n, after] of uses.slice(1).entries()) {
      const before = uses[n] as Use;
      if (before.next !== after.seed || isAfter(playedAt(ledger, before.first), playedAt(ledger, after.first)))
        continue;
      announced.add(after.seed);
      first.add((uses[0] as Use).seed);
    }
  }
  return { announced, first };
}
