// A result as rows of cells. A game lays them out, and the terminal and the HTML both draw them.
import type { DealRecord } from "../../core/record.js";
import { range } from "../../core/sources/shuffle.js";

export interface Cell {
  text: string;
  /** A mine, a drawn number, an egg or the ball. */
  hit?: boolean;
  /** Not in the other panel at this place. */
  wrong?: boolean;
  /** Rebuilt, but not shown to the player. */
  unseen?: boolean;
}

export interface Row {
  label?: string;
  cells: Cell[];
  note?: string;
}

/** How cells are drawn. On a grid, `hit` is the symbol and the name of a tile that was drawn. */
export type Look =
  | { style: "cards" | "table" | "roll" | "multiplier" | "plinko" | "symbols" | "slots"; hit?: undefined }
  | { style: "grid"; hit: [symbol: string, name: string] };

/** One side of a comparison, to be drawn. */
export interface View<Result> {
  record: DealRecord;
  /** The side to draw, and the other side if there was a comparison. Both are in the form of `result`. */
  result: Result;
  other: Result | undefined;
  /** Whether `result` is the side that the seeds give. `dealt` is all that they gave. */
  isRebuilt: boolean;
  dealt: Result;
}

type Item = string | number;

export const chunk = <T>(items: T[], size: number) =>
  range(Math.ceil(items.length / size)).map((n) => items.slice(n * size, (n + 1) * size));

export function inOrder(items: Item[], others: Item[] | undefined, isRebuilt: boolean): Cell[] {
  return items.map((item, n) => {
    const unseen = isRebuilt && others !== undefined && n >= others.length;
    return { text: String(item), unseen, wrong: others !== undefined && !unseen && others[n] !== item };
  });
}

/** A rebuilt item that the player did not see is wrong if they saw another in its place, and otherwise only unseen. */
export function asSet(items: Item[], others: Item[] | undefined, isRebuilt: boolean): Cell[] {
  const contested = !isRebuilt || others?.some((item) => !items.includes(item));
  return items.map((item) => {
    const lacking = others !== undefined && !others.includes(item);
    return { text: String(item), wrong: lacking && contested, unseen: lacking && !contested };
  });
}

export function board(tiles: number[], drawn: number[], others: number[] | undefined, isRebuilt: boolean): Cell[] {
  const marks = asSet(drawn, others, isRebuilt);
  return tiles.map((tile) =>
    drawn.includes(tile) ? { ...marks[drawn.indexOf(tile)], text: `*${tile}`, hit: true } : { text: String(tile) },
  );
}

/** One named hand of a result such as `{"player":[…],"banker":[…]}`. */
export function handRow<Name extends string>(
  view: View<Record<Name, string[]>>,
  name: Name,
  label: string,
  total?: (cards: string[]) => number,
): Row {
  const cards = view.result[name];
  return { label, cells: inOrder(cards, view.other?.[name], view.isRebuilt), note: total && `= ${total(cards)}` };
}
