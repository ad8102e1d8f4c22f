// What mines and keno pay for the tiles that the player picked.
import type * as v from "valibot";
import type { DealRecord } from "../core/record.js";
import { amongDrawn, product } from "./chance.js";
import { readNumberSet } from "./claims.js";
import { amountShape, chosenList, fromPrizes, type Pays, PICKS, payRule, paysShape, unsettled } from "./pays.js";
import { prizesShape, prizeTables } from "./prize-tables.js";

export const minesPaysShape = paysShape({ returns: amountShape });
export const kenoPaysShape = paysShape({ prizes: prizesShape });

/** `count` of the board's `total` tiles are drawn. `shown` are those that the record lists. */
type BoardOf = (record: DealRecord) => { firstTile: number; total: number; count: number; shown: number[] };

const readPicks = (record: DealRecord, firstTile: number, total: number, most: number) =>
  readNumberSet(chosenList(record, PICKS), PICKS.name, firstTile, firstTile + total - 1, most);

/** Each safe pick raises the stake by the odds against it. The first mine loses it all. */
export function minesPays(rule: NonNullable<v.InferOutput<typeof minesPaysShape>>, boardOf: BoardOf): Pays {
  return payRule(rule, [PICKS], (record) => {
    const { firstTile, total, count, shown } = boardOf(record);
    const picks = readPicks(record, firstTile, total, total - count);
    const hit = picks.findIndex((tile) => shown.includes(tile));
    const won = hit < 0;
    if (won && shown.length < count) throw unsettled("the result does not show every mine");
    // A log may have sorted the picks. The mine then counts as the last, which can only make the player look luckier.
    const isSorted = picks.every((tile, n) => n === 0 || tile > (picks[n - 1] as number));
    const safe = won || isSorted ? picks.filter((tile) => !shown.includes(tile)).length : hit;
    const played = picks.slice(0, safe + 1);
    return {
      multiplier: won ? rule.returns / amongDrawn(picks.length, total - count, total) : 0,
      expected: rule.returns,
      trials: played.map((_tile, n) => ({ chance: (total - count - n) / (total - n), won: n < safe })),
    };
  });
}

export function kenoPays(rule: NonNullable<v.InferOutput<typeof kenoPaysShape>>, boardOf: BoardOf): Pays {
  const { risk, lineFor } = prizeTables(rule.prizes, "picks");
  return payRule(rule, [risk, PICKS], (record) => {
    const { firstTile, total, count, shown } = boardOf(record);
    const picks = readPicks(record, firstTile, total, total);
    if (shown.length < count) throw unsettled("the result does not show every number drawn");
    const chanceOf = (hits: number) =>
      product(hits, (n) => ((picks.length - n) / (n + 1)) * (Math.max(0, count - n) / (total - n))) *
      product(picks.length - hits, (n) => Math.max(0, total - count - n) / (total - hits - n));
    return fromPrizes(lineFor(record, picks.length), chanceOf, picks.filter((tile) => shown.includes(tile)).length);
  });
}
