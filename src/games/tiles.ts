import type { Game, Source } from "../core/parts.js";
import { type DealRecord, wholeField } from "../core/record.js";
import type { GameOf } from "../schemes/definition.js";
import { largest, readAmount, readNumberSet, settingsOf } from "./claims.js";
import { ascending, Tally } from "./compare.js";

/** Mines and keno: a set of tiles drawn from a board. */
export function tilesGame(definition: GameOf<"mines" | "keno">): Game {
  const { firstTile } = definition;
  const mines = definition.kind === "mines";

  function draw(source: Source, record: DealRecord) {
    const size = readAmount(definition.tiles, record);
    const count = mines ? wholeField(record, "mines", 1, size - 1) : definition.drawn;
    return { size, tiles: source.order(size, count).map((item) => item + firstTile) };
  }

  return {
    settings: [
      ...settingsOf(definition.tiles),
      ...(mines ? [{ field: "mines", min: 1, max: largest(definition.tiles) - 1 }] : []),
    ],
    choices: [],
    rebuild: (source, record) => ascending(draw(source, record).tiles),
    compare(source, record) {
      const { size, tiles } = draw(source, record);
      const seen = readNumberSet(record.result, "result", firstTile, firstTile + size - 1, tiles.length);
      const tally = new Tally().subset("the board", tiles, seen).whole("the result", tiles, seen);
      const comparison = tally.finish(mines ? "mine" : "number", tiles.length, tiles, seen);
      if (comparison.fit !== "fits") comparison.expected = ascending(tiles);
      return comparison;
    },
  };
}
