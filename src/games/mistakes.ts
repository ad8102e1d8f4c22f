// Mistakes in copying that several games share.
import { type DealRecord, toWhole } from "../core/record.js";
import { readList } from "./claims.js";
import type { Mistake } from "./game.js";

/** Tiles counted from 1 where the scheme counts from 0, or the reverse. */
export function countedFromOther(first: number, record: DealRecord): Mistake {
  const shift = (tile: unknown): unknown =>
    Array.isArray(tile) ? tile.map(shift) : (toWhole(tile) ?? Number.NaN) + (first ? 1 : -1);
  return {
    code: "tile-numbering",
    cause: `if the tiles were counted from ${1 - first}, where this scheme counts from ${first}`,
    likelihood: "likely",
    record: { result: shift(readList(record.result, "result")) },
  };
}

/** Tiles counted down each column, from 0 or from 1, where the scheme counts along each row. */
export function countedByColumn(
  { tiles, columns }: { tiles: number[]; columns: number },
  record: DealRecord,
): Mistake[] {
  const rows = tiles.length / columns;
  if (!Number.isInteger(rows)) return [];
  const alongRows = (n: number) => tiles[n >= 0 && n < tiles.length ? (n % rows) * columns + Math.floor(n / rows) : -1];
  return [0, 1].map((first) => ({
    code: "tile-numbering",
    cause: `if the tiles were counted down the columns from ${first}, where this scheme counts along the rows`,
    likelihood: "unlikely",
    record: { result: readList(record.result, "result").map((tile) => alongRows((toWhole(tile) ?? -1) - first)) },
  }));
}
