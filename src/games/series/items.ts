// The ways to draw one item of a series: a prize from a table, a throw of dice, a dart. series.ts makes a game of them.
import * as v from "valibot";
import type { Source } from "../../core/parts.js";
import { list, MAX_ITEMS, tagged, whole, width, word } from "../../core/shapes.js";
import { range } from "../../core/sources/shuffle.js";
import { amongDrawn } from "../shared/outcomes.js";

export type Item = string | number;

export interface ItemDraw {
  /** The item. Where a float falls on an edge that the operator leaves open, the item across that edge follows. */
  draw(source: Source): [Item, ...Item[]];
  /** Each item with its chance in a fair game. An item may be listed more than once. */
  chances: [Item, number][];
  /** Set where any multiplier up to this can come. `chances` then lists bands of them by their lowest. */
  highest?: number;
}

const between = (min: number, max: number) => {
  const message = `must be a number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
};
export const prize = between(0, 1e9);
const item = v.union([word, prize], "must be a number, or one word in lower case");
const bits = width(52);
export const tableRows = <Value extends v.GenericSchema>(value: Value) =>
  list(v.strictTuple([between(0, 1), value], "must be a pair: a limit and what it gives"), 2, MAX_ITEMS);

export const itemShape = v.variant("kind", [
  tagged("list", { values: list(item, 2, MAX_ITEMS) }),
  tagged("table", { bits, rows: tableRows(item), gap: v.optional(between(0, 1e-6)) }),
  tagged("dice", { dice: whole(1, 10), sides: whole(2, 100) }),
  tagged("lowest", { places: whole(2, 100), drawn: whole(1, 99) }),
  tagged("multiplier", { bits, payout: between(0.5, 1), max: whole(2, 1e9) }),
  tagged("dartboard", { bits, rings: tableRows(v.union([prize, list(prize, 2, 100)], "must be a prize or a list")) }),
]);
export type ItemDefinition = v.InferOutput<typeof itemShape>;
type Of<Kind> = Extract<ItemDefinition, { kind: Kind }>;
type Rows<Value> = readonly (readonly [number, Value])[];

const BANDS = [1, 1.01, 1.1, 1.25, 1.5, 2, 3, 5, 10, 20, 50, 100, 1000];

/** A number from 0 up to 1. */
export const float = (source: Source, bits: number): number => source.below(2 ** bits) / 2 ** bits;

/** Each row's value, with the share of floats that select it. */
export const rowChances = <Value>(rows: Rows<Value>): [Value, number][] =>
  rows.map(([upTo, value], n) => [value, upTo - (rows[n - 1]?.[0] ?? 0)]);

export const risesTo = (rows: Rows<unknown>, last: number): boolean =>
  rowChances(rows).every(([, share]) => share > 0) && rows.at(-1)?.[0] === last;

/** The places of a series take its draws in turn. */
export const drawAt = (draws: ItemDraw[], place: number) => draws[place % draws.length] as ItemDraw;

export const meanOf = ({ chances }: ItemDraw, value: (item: Item) => number): number =>
  chances.reduce((sum, [item, share]) => sum + share * value(item), 0);

/** The chance of an item that passes `test`. */
export const shareOf = (draw: ItemDraw, test: (item: Item) => boolean): number =>
  Math.min(
    1,
    meanOf(draw, (item) => Number(test(item))),
  );

export function compileItem(definition: ItemDefinition, decimals: number): ItemDraw {
  switch (definition.kind) {
    case "list":
      return fromList(definition);
    case "table":
      return fromTable(definition);
    case "dice":
      return sumOfDice(definition);
    case "lowest":
      return lowestPlace(definition);
    case "multiplier":
      return multiplier(definition, 10 ** decimals);
    case "dartboard":
      return dartboard(definition);
  }
}

export function itemFault(definition: ItemDefinition): string | undefined {
  if (definition.kind === "table" && !risesTo(definition.rows, 1)) return "rows must have limits that rise to 1";
  if (definition.kind === "dartboard" && !risesTo(definition.rings, 0.5))
    return "rings must have radii that rise to 0.5";
  if (definition.kind === "lowest" && definition.drawn >= definition.places) return "drawn must be below places";
  return undefined;
}

const fromList = ({ values }: Of<"list">): ItemDraw => ({
  draw: (source) => [values[source.below(values.length)] as Item],
  chances: values.map((value) => [value, 1 / values.length]),
});

const fromTable = ({ bits, rows, gap = 0 }: Of<"table">): ItemDraw => ({
  draw(source) {
    const f = float(source, bits);
    const at = rows.findIndex(([upTo]) => f <= upTo);
    const [value, before] = [rows[at]?.[1] as Item, rows[at - 1]];
    return before && f < before[0] + gap ? [value, before[1]] : [value];
  },
  chances: rowChances(rows),
});

function sumOfDice({ dice, sides }: Of<"dice">): ItemDraw {
  const addDie = (shares: number[]) =>
    range(shares.length + sides - 1).map((total) =>
      range(sides).reduce((sum, face) => sum + (shares[total - face] ?? 0) / sides, 0),
    );
  const shares = range(dice).reduce(addDie, [1]);
  return {
    draw: (source) => [range(dice).reduce((sum) => sum + 1 + source.below(sides), 0)],
    chances: shares.map((share, n) => [dice + n, share]),
  };
}

/** The number of safe steps before the first of `drawn` hazards. */
function lowestPlace({ places, drawn }: Of<"lowest">): ItemDraw {
  const survives = (steps: number) => amongDrawn(steps, places - drawn, places);
  return {
    draw: (source) => [Math.min(...source.order(places, drawn))],
    chances: range(places - drawn + 1).map((steps) => [steps, survives(steps) - survives(steps + 1)]),
  };
}

function multiplier({ bits, payout, max }: Of<"multiplier">, scale: number): ItemDraw {
  const bands = BANDS.filter((lowest) => lowest <= max && Math.round(lowest * scale) / scale === lowest);
  const reaches = (lowest = Infinity) => (lowest === 1 ? 1 : payout / lowest);
  return {
    // The order of these steps in doubles is the operator's. Another order is a cent off now and then.
    draw: (source) => [Math.max(scale, Math.floor(Math.min(payout / (1 - float(source, bits)), max) * scale)) / scale],
    chances: bands.map((lowest, n) => [lowest, reaches(lowest) - reaches(bands[n + 1])]),
    highest: max,
  };
}

function dartboard({ bits, rings }: Of<"dartboard">): ItemDraw {
  const sectors = rings.map(([, prizes]) => [prizes].flat());
  const areas = rowChances(rings.map(([radius], n) => [4 * radius ** 2, sectors[n] as number[]] as const));
  return {
    draw(source) {
      const angle = float(source, bits);
      const distance = Math.sqrt(float(source, bits)) / 2;
      const prizeIn = (ring: number[] = []) => ring[Math.floor(angle * ring.length)] as number;
      const at = rings.findIndex(([radius]) => distance <= radius);
      const onEdge = distance === rings[at]?.[0] && at + 1 < rings.length;
      return onEdge ? [prizeIn(sectors[at]), prizeIn(sectors[at + 1])] : [prizeIn(sectors[at])];
    },
    chances: areas.flatMap(([prizes, area]) => prizes.map((one): [Item, number] => [one, area / prizes.length])),
  };
}
