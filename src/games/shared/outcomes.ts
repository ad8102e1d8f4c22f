// What an audit counts in a round. Outcomes are put in classes: a card whichever copy it is, a tile, a band of rolls.

import type { Source } from "../../core/parts.js";
import type { DealRecord } from "../../core/record.js";
import { range } from "../../core/sources/shuffle.js";

export const product = (count: number, factor: (n: number) => number): number =>
  range(count).reduce((all, n) => all * factor(n), 1);

/** The probability that `shown` given items are all among `drawn` out of `size`. */
export const amongDrawn = (shown: number, drawn: number, size: number): number =>
  product(shown, (n) => (drawn - n) / (size - n));

/** `from` and `to` name its lowest and highest member. `share` is its chance in a fair game. */
export interface Class {
  from: string;
  to: string;
  share: number;
}

export interface Classes {
  classes: Class[];
  classOf(item: number): number;
}

/** A round is `draws` independent draws, and each draw is the first `depth` items of a fresh order of `size`. */
export interface Outcomes extends Classes {
  unit: string;
  draws: number;
  depth: number;
  size: number;
  /** How many of a draw's first items make the opening hand or board. */
  opening: number;
  /** Whether a round is one shuffle of a deck or a board. */
  shuffled: boolean;
  /** Whether the items are known only as a set, so that their places say nothing. */
  isUnordered?: boolean;
  /** The items of one round, draw after draw. */
  read(source: Source, record: DealRecord): number[];
}

/** What a log without seeds shows of one round. `outcomes` is the same for all rounds with the same settings and `form`. */
export interface Shown {
  items: number[];
  form?: Record<string, string>;
  outcomes(): Outcomes;
}

const MOST_CLASSES = 100;
const BANDS = 50;
/** An audit looks at no more places of a round. */
export const MOST_PLACES = 100;
export const USUAL_OPENING = 5;

/** The name of a run of classes. */
export function labelOf(classes: readonly Class[]): string {
  const [from, to] = [classes[0]?.from, classes.at(-1)?.to];
  return from === to ? `${from}` : to ? `${from} to ${to}` : `${from} and up`;
}

/** `size` equally likely items, in bands if they are many. */
export function evenClasses(size: number, name: (item: number) => string): Classes {
  const width = size <= MOST_CLASSES ? 1 : Math.floor(size / BANDS);
  const count = Math.floor(size / width);
  const classes = range(count).map((n) => {
    const end = n === count - 1 ? size : (n + 1) * width;
    return { from: name(n * width), to: name(end - 1), share: (end - n * width) / size };
  });
  return { classes, classOf: (item) => Math.min(Math.floor(item / width), count - 1) };
}

/** Equally likely items, of which those with one name count as one. `listed` gives the order. */
export function namedClasses(items: readonly string[], listed = items): Classes {
  const present = new Set(items);
  const names = [...new Set(listed)].filter((name) => present.has(name));
  const even = evenClasses(names.length, (n) => names[n] as string);
  const index = Uint8Array.from(items, (name) => even.classOf(names.indexOf(name)));
  const share = (n: number) => index.filter((own) => own === n).length / items.length;
  return { classes: even.classes.map((one, n) => ({ ...one, share: share(n) })), classOf: (item) => index[item] ?? 0 };
}

/** Named items with their chances. Those with one name count as one, and the names are numbered in the order met. */
export function weightedClasses(chances: readonly [name: string, share: number][]): Classes {
  const numbers = new Map([...new Set(chances.map(([name]) => name))].map((name, n) => [name, n]));
  const names = [...numbers.keys()];
  const { classes, classOf } = evenClasses(names.length, (n) => names[n] as string);
  const weighted = classes.map((one) => ({ ...one, share: 0 }));
  for (const [name, share] of chances) (weighted[classOf(numbers.get(name) as number)] as Class).share += share;
  return { classes: weighted, classOf };
}

/** A round that is the first `count` items of one shuffle. */
export function shuffled(unit: string, classes: Classes, size: number, count: number, opening: number): Outcomes {
  const depth = Math.min(count, size, MOST_PLACES);
  const read = (source: Source) => source.order(size, depth);
  return { ...classes, unit, draws: 1, depth, size, opening: Math.min(opening, depth, size - 1), shuffled: true, read };
}

/** A round of draws that do not depend on each other. Each has one item, so its `size` plays no part. */
export const independent = (unit: string, classes: Classes, draws: number, read: Outcomes["read"]): Outcomes => ({
  ...classes,
  unit,
  draws,
  depth: 1,
  size: 2,
  opening: 1,
  shuffled: false,
  read,
});
