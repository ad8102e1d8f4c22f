// Rows of tiles, each with its own safe ones.

import * as v from "valibot";
import type { Trial } from "../core/payout.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { choiceField, type DealRecord, toWhole, wholeField } from "../core/record.js";
import { tagged, whole, word } from "../core/shapes.js";
import { range } from "../core/sources/shuffle.js";
import { badResult, readNumberSet, refuseSurplus } from "./shared/claims.js";
import type { Box, Game, GameKind } from "./shared/game.js";
import { countedFromOther } from "./shared/game.js";
import { amongDrawn, evenClasses, MOST_PLACES, shuffled } from "./shared/outcomes.js";
import { amountShape, chosenList, type Pays, PICKS, payRule, paysShape, unsettled } from "./shared/pays.js";
import { board } from "./shared/picture.js";
import { fieldName, setting } from "./shared/sizes.js";

// In a tower each safe pick raises the stake by the odds against it, and any other pick loses it all.

const towerPaysShape = paysShape({ returns: amountShape });

function towerPays(
  rule: NonNullable<v.InferOutput<typeof towerPaysShape>>,
  levelOf: (record: DealRecord) => { columns: number; eggs: number },
  read: (record: DealRecord) => number[][],
): Pays {
  return payRule(rule, [PICKS], (record) => {
    const { columns, eggs } = levelOf(record);
    const picked = chosenList(record, PICKS).map((picks) => wholeField({ picks }, PICKS.name, 0, columns - 1));
    const rows = read(record);
    const trials: Trial[] = [];
    for (const [n, column] of picked.entries()) {
      const row = rows[n] ?? [];
      const won = row.includes(column);
      if (!won && row.length < eggs) throw unsettled(`the result does not show all of row ${n + 1}`);
      trials.push({ chance: eggs / columns, won });
      if (!won) return { multiplier: 0, expected: rule.returns, trials };
    }
    return { multiplier: rule.returns * (columns / eggs) ** picked.length, expected: rule.returns, trials };
  });
}

const level = v.strictObject({ columns: whole(2, 100), eggs: whole(1, 99), rows: v.optional(whole(1, 100)) });
const shape = tagged("tower", {
  rows: whole(1, 100),
  difficulties: v.record(word, level),
  field: v.optional(fieldName),
  unit: v.optional(word),
  shows: v.optional(v.picklist(["all", "start"])),
  pays: towerPaysShape,
});

function compile(definition: v.InferOutput<typeof shape>): Game<number[][]> {
  const { difficulties, field = "difficulty", unit = "egg", shows = "all" } = definition;
  const names = Object.keys(difficulties);
  function levelOf(record: DealRecord) {
    const chosen = difficulties[choiceField(record, field, names)] as v.InferOutput<typeof level>;
    return { ...chosen, rows: chosen.rows ?? definition.rows };
  }

  function read(record: DealRecord): number[][] {
    const { columns, eggs, rows } = levelOf(record);
    if (!Array.isArray(record.result)) throw badResult("result must be a JSON list of rows, like [[0,2],[1,2]]");
    refuseSurplus(record.result, rows, "result");
    return record.result.map((row, n) => readNumberSet(row, `row ${n + 1}`, 0, columns - 1, eggs));
  }

  return {
    fields: [setting(field, { values: names.map((name) => toWhole(name) ?? name) })],
    read,
    pays: definition.pays && towerPays(definition.pays, levelOf, read),
    deal(source, record) {
      const { columns, eggs, rows } = levelOf(record);
      return range(rows).map(() => source.order(columns, eggs));
    },
    compare(tally, dealt, seen, record) {
      const { eggs, rows } = levelOf(record);
      for (const n of range(shows === "start" ? seen.length : rows)) {
        const [row = [], seenRow = []] = [dealt[n], seen[n]];
        tally.subset(`row ${n + 1}`, row, seenRow, eggs).whole(`row ${n + 1}`, row, seenRow);
      }
      return tally.finish(unit, rows * eggs, dealt, seen);
    },

    family: "tower",
    chanceOfFit({ observed }, record) {
      const { columns, eggs } = levelOf(record);
      return (observed as number[][]).reduce((all, row) => all * amongDrawn(row.length, eggs, columns), 1);
    },
    mistakes: (record) => [countedFromOther(0, record)],
    look: { style: "grid", hit: ["●", "safe tile"] },
    draw({ record, result, other, isRebuilt }) {
      const columns = range(levelOf(record).columns);
      return result
        .map((eggs, n) => ({
          label: `row ${n + 1}`,
          cells: board(columns, eggs, other && (other[n] ?? []), isRebuilt),
        }))
        .reverse();
    },
    boxes(record) {
      const chosen = attempt(() => levelOf(record));
      const { columns, rows } = chosen instanceof Unverifiable ? levelOf({ [field]: names[0] }) : chosen;
      const help = "Its safe tiles, counted from 0";
      const row = (n: number): Box => ({
        kind: "tiles",
        path: [n],
        label: `Row ${n + 1}`,
        help,
        tiles: range(columns),
        columns,
      });
      // A tower is climbed from the bottom.
      return range(rows).map(row).reverse();
    },
    outcomes(record) {
      const { columns, eggs, rows } = levelOf(record);
      const row = shuffled("column", evenClasses(columns, String), columns, eggs, eggs);
      const draws = Math.min(rows, Math.floor(MOST_PLACES / eggs));
      return { ...row, draws, shuffled: false, read: (source) => range(draws).flatMap(() => row.read(source, record)) };
    },
  };
}

export const tower: GameKind<typeof shape> = {
  shape,
  compile,
  fault({ difficulties }) {
    const levels = Object.values(difficulties);
    const sound = levels.length > 0 && levels.every(({ columns, eggs }) => eggs < columns);
    return sound ? undefined : "game.difficulties must name at least one level, each with fewer eggs than columns";
  },
  allowsEndless: false,
};
