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
