// What is counted as one outcome: a card whichever copy it is, a tile, a band of rolls or of multipliers.
import { range } from "../core/sources/shuffle.js";
import { multiplierUnits } from "../games/multiplier.js";
import type { GameOf } from "../schemes/definition.js";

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

const MOST_CLASSES = 100;
const BANDS = 50;
const MULTIPLIER_EDGES = [1.01, 1.1, 1.25, 1.5, 2, 3, 5, 10, 20, 50, 100, 1000];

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

/** Where a ball lands after fair bounces. */
export function slotClasses(rows: number): Classes {
  let share = 2 ** -rows;
  const classes = range(rows + 1).map((slot) => {
    if (slot > 0) share *= (rows - slot + 1) / slot;
    return { from: String(slot), to: String(slot), share };
  });
  return { classes, classOf: (slot) => slot };
}

/** Bands of multipliers, each with the exact share of words that the scheme's own formula sends there. */
export function multiplierClasses(game: GameOf<"multiplier">): Classes {
  const scale = 10 ** game.decimals;
  const span = 2 ** game.bits;
  const rising = multiplierUnits(game, 0) < multiplierUnits(game, span - 1);
  const shareFrom = (units: number) => {
    if (units <= scale) return 1;
    let [low, high] = [0, span];
    while (low < high) {
      const middle = low + Math.floor((high - low) / 2);
      if (multiplierUnits(game, middle) >= units === rising) high = middle;
      else low = middle + 1;
    }
    return ((rising ? span - low : low) / span) * (game.bustEvery ? 1 - 1 / game.bustEvery : 1);
  };
  const wanted = [1, ...MULTIPLIER_EDGES].map((edge) => Math.round(edge * scale));
  const shares = wanted.map(shareFrom);
  // A band that no word reaches is left out.
  const edges = wanted.filter((_, n) => (shares[n] as number) > (shares[n + 1] ?? 0));
  const name = (units: number) => (units / scale).toFixed(game.decimals);
  const classes = edges.map((units, n) => {
    const next = edges[n + 1];
    return {
      from: name(units),
      to: next ? name(next - 1) : "",
      share: shareFrom(units) - (next ? shareFrom(next) : 0),
    };
  });
  return { classes, classOf: (multiplier) => edges.findLastIndex((units) => multiplier >= units / scale) };
}
