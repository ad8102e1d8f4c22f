import type { Game, Source } from "../core/parts.js";
import { choiceField, type DealRecord } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import type { GameOf } from "../schemes/definition.js";
import { badResult, readNumberSet, refuseSurplus } from "./claims.js";
import { Tally } from "./compare.js";

type Definition = GameOf<"tower">;

export const towerLevel = ({ difficulties }: Definition, record: DealRecord) =>
  difficulties[choiceField(record, "difficulty", Object.keys(difficulties))] as { columns: number; eggs: number };

/** Rows of tiles, each with its own safe ones. */
export function towerGame(definition: Definition): Game {
  function rebuild(source: Source, record: DealRecord): number[][] {
    const { columns, eggs } = towerLevel(definition, record);
    return range(definition.rows).map(() => source.order(columns, eggs));
  }

  return {
    settings: [{ field: "difficulty", values: Object.keys(definition.difficulties) }],
    choices: [],
    rebuild,
    compare(source, record) {
      const { columns, eggs } = towerLevel(definition, record);
      if (!Array.isArray(record.result)) throw badResult("result must be a JSON list of rows, like [[0,2],[1,2]]");
      refuseSurplus(record.result, definition.rows, "result");
      const seen = record.result.map((row, n) => readNumberSet(row, `row ${n + 1}`, 0, columns - 1, eggs));
      const rows = rebuild(source, record);
      const tally = new Tally();
      rows.forEach((row, n) => {
        tally.subset(`row ${n + 1}`, row, seen[n] ?? []).whole(`row ${n + 1}`, row, seen[n] ?? []);
      });
      return tally.finish("egg", definition.rows * eggs, rows, seen);
    },
  };
}
