import type { ShuffleDefinition } from "../definition.js";
import type { Watcher } from "../parts.js";
import { Unverifiable } from "../problem.js";

/** `position` is the place that the draw fills, which some streams hash in. */
export interface Drawer {
  below(n: number, position: number): number;
  /** The widest range that a draw can serve. */
  widest: number;
  watch?: Watcher | undefined;
}

/** Orders `items` far enough that the first `count` are final. */
type Method = (items: number[], count: number, drawer: Drawer) => number[];

function swap(items: number[], i: number, j: number, drawer: Drawer): void {
  const item = items[i] as number;
  items[i] = items[j] as number;
  items[j] = item;
  drawer.watch?.swap?.(i, j);
}

const METHODS: Record<ShuffleDefinition["kind"], Method> = {
  down(items, _count, drawer) {
    for (let i = items.length - 1; i > 0; i--) swap(items, i, drawer.below(i + 1, i), drawer);
    return items;
  },
  up(items, count, drawer) {
    const swaps = Math.min(count, items.length - 1);
    for (let i = 0; i < swaps; i++) swap(items, i, i + drawer.below(items.length - i, i), drawer);
    return items;
  },
  grow(items, _count, drawer) {
    for (let i = 1; i < items.length; i++) swap(items, i, drawer.below(i + 1, i), drawer);
    return items;
  },
  // Rust's `rand` 0.9: one draw below the longest product (i+1)(i+2)… that fits 32 bits serves several swaps.
  grouped(items, _count, drawer) {
    for (let i = 1; i < items.length; ) {
      let bound = 1;
      let end = i;
      while (bound * (end + 1) < 2 ** 32) bound *= ++end;
      for (let rest = drawer.below(bound, i); i < Math.min(end, items.length); i++) {
        swap(items, i, rest % (i + 1), drawer);
        rest = Math.floor(rest / (i + 1));
      }
    }
    return items;
  },
  pick: (items, count, drawer) => drawEach(items, count, drawer, true),
  distinct,
  replace: (items, count, drawer) => drawEach(items, count, drawer, false),
  // Items with the same key keep their order.
  sort(items, _count, drawer) {
    const keys = items.map((item) => drawer.below(Math.min(drawer.widest, 2 ** 53), item));
    return items.sort((a, b) => (keys[a] as number) - (keys[b] as number));
  },
};

function drawEach(items: number[], count: number, drawer: Drawer, remove: boolean): number[] {
  const drawn: number[] = [];
  while (drawn.length < count && items.length > 0) {
    const index = drawer.below(items.length, drawn.length);
    drawn.push(items[index] as number);
    drawer.watch?.pick?.(index, items[index] as number);
    if (remove) items.splice(index, 1);
  }
  return drawn;
}

const MOST_DRAWS = 100_000;

/** Draws from the whole list again and again, and skips each repeat. */
function distinct(items: number[], count: number, drawer: Drawer): number[] {
  const drawn = new Set<number>();
  for (let draws = 0; drawn.size < Math.min(count, items.length); draws++) {
    if (draws === MOST_DRAWS) {
      throw new Unverifiable("over-limit", `${MOST_DRAWS} draws gave only ${drawn.size} of ${count} different items`);
    }
    const item = drawer.below(items.length, drawn.size);
    if (!drawn.has(item)) drawer.watch?.pick?.(item, item);
    drawn.add(item);
  }
  return [...drawn];
}

// Copying a list is much faster than counting one out.
const RISING = Array.from({ length: 512 }, (_, item) => item);

/** `0 … size − 1`, as a fresh list. */
export const range = (size: number): number[] =>
  size <= RISING.length ? RISING.slice(0, size) : Array.from({ length: size }, (_, item) => item);

export function shuffle({ kind, top }: ShuffleDefinition, size: number, count: number, drawer: Drawer): number[] {
  const order = METHODS[kind](range(size), top === "end" ? size : count, drawer);
  return (top === "end" ? order.reverse() : order).slice(0, count);
}
