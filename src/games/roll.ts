// One number out of a range: dice, roulette, a wheel.

import * as v from "valibot";
import type { DealRecord } from "../core/record.js";
import { tagged, whole } from "../core/shapes.js";
import { badResult, readDecimal } from "./claims.js";
import type { Game, GameKind } from "./game.js";
import { evenClasses, independent } from "./outcomes.js";
import { orPrize } from "./prize-result.js";
import { prizeTables } from "./prize-tables.js";
import { rollPays, rollPaysFault, rollPaysShape } from "./roll-pays.js";
import { readSize, settingsOf, size } from "./sizes.js";

const shape = tagged("roll", {
  range: size(2, 1e15),
  first: v.optional(whole(0, 1e9)),
  decimals: whole(0, 8),
  pays: rollPaysShape,
});

function compile(definition: v.InferOutput<typeof shape>): Game {
  const { range, first = 0, decimals, pays } = definition;
  if (pays?.kind !== "prizes") return plainRoll(definition);
  const { risk, lineFor } = prizeTables(pays.prizes, "segments");
  return orPrize(plainRoll(definition), {
    place: "segment",
    risk,
    prizes: (record) => lineFor(record, readSize(range, record)),
    placeOf: (rolled) => Math.round(rolled * 10 ** decimals) - first,
    resultAt: (place) => (first + place) / 10 ** decimals,
  });
}

function plainRoll({ range, first = 0, decimals, pays }: v.InferOutput<typeof shape>): Game<number> {
  const scale = 10 ** decimals;

  function read(record: DealRecord): number {
    const claim = readDecimal(record.result);
    // Rounding takes off float noise: exports hold 63.160000000000004 for 63.16.
    const units = decimals > 0 ? Math.round(claim * scale) : claim;
    const last = first + readSize(range, record) - 1;
    if (!Number.isInteger(units) || units < first || units > last) {
      throw badResult(
        `result is ${claim}; this game gives ${first / scale} to ${last / scale} in steps of ${1 / scale}`,
      );
    }
    return units / scale;
  }

  return {
    fields: settingsOf(range),
    read,
    pays:
      pays &&
      rollPays(pays, {
        count: (record) => readSize(range, record),
        rolled: (record) => Math.round(read(record) * scale) - first,
        placeOf: (shown) => shown * scale - first,
      }),
    deal: (source, record) => (first + source.below(readSize(range, record))) / scale,
    compare: (tally, dealt, seen) => tally.number(dealt, seen),

    family: "roll",
    chanceOfFit: (_comparison, record) => 1 / readSize(range, record),
    look: { style: "roll" },
    draw: ({ result, other }) => [
      { cells: [{ text: result.toFixed(decimals), wrong: other !== undefined && other !== result }] },
    ],
    boxes: () => [{ kind: "number", path: [], label: "Number", help: `Like ${(7).toFixed(decimals)}` }],
    outcomes(record) {
      const rolls = readSize(range, record);
      const classes = evenClasses(rolls, (n) => ((first + n) / scale).toFixed(decimals));
      return independent("roll", classes, 1, (source) => [source.below(rolls)]);
    },
  };
}

export const roll: GameKind<typeof shape> = { shape, compile, fault: rollPaysFault, allowsEndless: true };
