// A player who cashes out of a game of steps never sees where it would have ended. They know only that they got so far.

import { type DealRecord, isAbsent, isObject } from "../../core/record.js";
import { badResult, readParts } from "../shared/claims.js";
import type { Game } from "../shared/game.js";

interface CashOut {
  cashedOut: number;
}

const isCashOut = (result: unknown): result is CashOut => isObject(result) && "cashedOut" in result;

/** The steps that a result states, as `4+` or as `{"cashedOut": 4}`. */
function statedIn(result: unknown): unknown {
  if (isObject(result)) return readParts(result, ["cashedOut"]).cashedOut ?? "";
  return typeof result === "string" ? /^\s*(\d+)\s*\+\s*$/.exec(result)?.[1] : undefined;
}

/** The same game, whose result may also be the steps taken before cashing out. Its own result is all the safe steps. */
export function orCashOut(game: Game): Game {
  const { pays } = game;

  function readCashOut(record: DealRecord): CashOut | undefined {
    const stated = statedIn(record.result);
    if (stated === undefined) return undefined;
    const cashedOut = game.read({ ...record, result: stated });
    if (typeof cashedOut === "number" && cashedOut > 0) return { cashedOut };
    throw badResult("result must give at least one step before the cash-out");
  }

  return {
    ...game,
    read: (record) => readCashOut(record) ?? game.read(record),
    deal: (source, record) => game.deal(source, record),
    compare(tally, dealt, seen, record) {
      if (!isCashOut(seen) && !isCashOut(dealt)) return game.compare(tally, dealt, seen, record);
      const stepsOf = (result: unknown) =>
        Number(isCashOut(result) ? result.cashedOut : game.toResult?.([result].flat(), record));
      const [safe, taken] = [stepsOf(dealt), stepsOf(seen)];
      // A log may hold less than the player's own record does.
      if (isCashOut(dealt) && (taken > safe || !isCashOut(seen))) tally.lack("the step that would have lost");
      else if (taken > safe)
        tally.differ(`the player cashed out after ${taken} steps; the seeds give only ${safe} safe ones`);
      return { ...tally.finish("safe step", Math.max(safe, taken), safe, seen), checked: taken };
    },
    pays: pays && {
      ...pays,
      hasChoices: (record) => statedIn(record.result) !== undefined || pays.hasChoices(record),
      settle(record) {
        const steps = readCashOut(record)?.cashedOut;
        if (steps === undefined) return pays.settle(record);
        if (!isAbsent(record.steps) && Number(record.steps) !== steps)
          throw badResult(`steps differs from the ${steps} that the result gives for the cash-out`);
        return pays.settle({ ...record, result: steps, steps });
      },
    },

    chanceOfFit: (comparison, record) => (isCashOut(comparison.observed) ? 1 : game.chanceOfFit(comparison, record)),
    misreading: "a plain number says that the next step lost; if you cashed out, say so instead, as in 4+",
    draw(view) {
      const { result, other, dealt } = view;
      if (!isCashOut(result)) return game.draw({ ...view, other: isCashOut(other) ? undefined : other });
      const wrong = result.cashedOut > Number(dealt);
      return [{ label: "cashed out after", cells: [{ text: String(result.cashedOut), wrong }] }];
    },
    boxes: (record) => [
      { kind: "number", path: ["cashedOut"], label: "Steps before you cashed out", help: "Only if you won, like 4" },
      ...game.boxes(record).map((box) => ({
        ...box,
        label: "Or safe steps before you lost",
        help: "Without the step that lost, so 0 if the first one did",
      })),
    ],
  };
}
