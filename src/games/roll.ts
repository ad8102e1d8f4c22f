import type { Game, Source } from "../core/parts.js";
import type { DealRecord } from "../core/record.js";
import type { GameOf } from "../schemes/definition.js";
import { badResult, readAmount, readDecimal, settingsOf } from "./claims.js";
import { compareNumber } from "./compare.js";

/** One number out of a range: dice, roulette, a wheel. */
export function rollGame({ range, first = 0, decimals }: GameOf<"roll">): Game {
  const scale = 10 ** decimals;
  const rebuild = (source: Source, record: DealRecord) => (first + source.below(readAmount(range, record))) / scale;
  return {
    settings: settingsOf(range),
    choices: [],
    rebuild,
    compare(source, record) {
      const claim = readDecimal(record.result);
      // Rounding takes off float noise: exports hold 63.160000000000004 for 63.16.
      const units = decimals > 0 ? Math.round(claim * scale) : claim;
      const last = first + readAmount(range, record) - 1;
      if (!Number.isInteger(units) || units < first || units > last) {
        throw badResult(
          `result is ${claim}; this game gives ${first / scale} to ${last / scale} in steps of ${1 / scale}`,
        );
      }
      return compareNumber(rebuild(source, record), units / scale);
    },
  };
}
