import type { Game, Source } from "../core/parts.js";
import { quote } from "../core/reasons.js";
import { type DealRecord, toWhole } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import type { GameOf } from "../schemes/definition.js";
import { badResult, readAmount, readList, refuseSurplus, settingsOf } from "./claims.js";
import { compareNumber, Tally } from "./compare.js";

export const dropBall = (source: Source, rows: number): string[] =>
  range(rows).map(() => (source.below(2) ? "R" : "L"));
export const slotOf = (path: readonly string[]): number => path.filter((turn) => turn === "R").length;

/** A result is the ball's whole path, or the slot where it landed. */
export function plinkoGame({ rows, shows }: GameOf<"plinko">): Game {
  const drop = (source: Source, record: DealRecord) => dropBall(source, readAmount(rows, record));
  return {
    settings: settingsOf(rows),
    choices: [],
    rebuild: (source, record) => (shows === "slot" ? slotOf(drop(source, record)) : drop(source, record)),
    compare(source, record) {
      const path = drop(source, record);
      const slot = toWhole(record.result);
      if (slot !== undefined) {
        if (slot < 0 || slot > path.length) throw badResult(`result is ${slot}; the slots are 0 to ${path.length}`);
        return compareNumber(slotOf(path), slot);
      }
      const seen = readList(record.result, "result").flatMap((item) => {
        if (typeof item === "string" && /^[LR]+$/i.test(item.trim())) return [...item.trim().toUpperCase()];
        throw badResult(`result holds ${quote(item)}; it must be a slot, or a path of L and R`);
      });
      refuseSurplus(seen, path.length, "the path");
      return new Tally()
        .prefix("bounce", path, seen)
        .whole("the path", path, seen)
        .finish("bounce", path.length, path, seen);
    },
  };
}
