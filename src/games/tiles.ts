// Mines and keno: a set of tiles drawn from a board.

import * as v from "valibot";
import type { DealRecord } from "../core/record.js";
import { wholeField } from "../core/record.js";
import { list, MAX_ITEMS, tagged, whole, word } from "../core/shapes.js";
import { range } from "../core/sources/shuffle.js";
import { ascending, readNumberSet } from "./shared/claims.js";
import type { Game, GameKind } from "./shared/game.js";
import { countedByColumn, countedFromOther } from "./shared/game.js";
import { amongDrawn, evenClasses, MOST_PLACES, product, shuffled, USUAL_OPENING } from "./shared/outcomes.js";
import { amountShape, chosenList, fromPrizes, type Pays, PICKS, payRule, paysShape, unsettled } from "./shared/pays.js";
import { board, chunk } from "./shared/picture.js";
import { prizesFault, prizesShape, prizeTables } from "./shared/prizes.js";
import { largest, readSize, readSizeOrSmallest, setting, settingsOf, size, smallest } from "./shared/sizes.js";

// What mines and keno pay for the tiles that the player picked.

const minesPaysShape = paysShape({ returns: amountShape });
const kenoPaysShape = paysShape({ prizes: prizesShape, usual: v.optional(word) });

/** `count` of the board's `total` tiles are drawn. `shown` are those that the record lists. */
type BoardOf = (record: DealRecord) => { firstTile: number; total: number; count: number; shown: number[] };

const readPicks = (record: DealRecord, firstTile: number, total: number, most: number) =>
  readNumberSet(chosenList(record, PICKS), PICKS.name, firstTile, firstTile + total - 1, most);

/** Each safe pick raises the stake by the odds against it. The first mine loses it all. */
function minesPays(rule: NonNullable<v.InferOutput<typeof minesPaysShape>>, boardOf: BoardOf): Pays {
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

function kenoPays(rule: NonNullable<v.InferOutput<typeof kenoPaysShape>>, boardOf: BoardOf): Pays {
  const { risk, lineFor } = prizeTables(rule.prizes, "picks");
  return payRule(rule, [risk, PICKS], (record) => {
    const { firstTile, total, count, shown } = boardOf(record);
    const picks = readPicks(record, firstTile, total, total);
    if (shown.length < count) throw unsettled("the result does not show every number drawn");
    const chanceOf = (hits: number) =>
      product(hits, (n) => ((picks.length - n) / (n + 1)) * (Math.max(0, count - n) / (total - n))) *
      product(picks.length - hits, (n) => Math.max(0, total - count - n) / (total - hits - n));
    const hits = picks.filter((tile) => shown.includes(tile)).length;
    if (!rule.usual || record.risk !== undefined) return fromPrizes(lineFor(record, picks.length), chanceOf, hits);
    return { multiplier: lineFor({ risk: rule.usual }, picks.length)[hits] as number, assumed: risk.name };
  });
}

const layout = {
  tiles: size(2, MAX_ITEMS),
  firstTile: whole(0, 1),
  columns: v.optional(whole(1, 100)),
  order: v.optional(list(whole(0, MAX_ITEMS), 2, MAX_ITEMS)),
};
const minesShape = tagged("mines", { ...layout, pays: minesPaysShape });
const kenoShape = tagged("keno", { ...layout, drawn: whole(1, MAX_ITEMS), pays: kenoPaysShape });

function compile(definition: v.InferOutput<typeof minesShape | typeof kenoShape>): Game<number[]> {
  const { kind, tiles, firstTile } = definition;
  const tileAt = (item: number) => definition.order?.[item] ?? item + firstTile;
  const drawn = kind === "keno" ? definition.drawn : undefined;
  const countOn = (total: number, record: DealRecord) => drawn ?? wholeField(record, "mines", 1, total - 1);
  const grid = (total: number) => ({
    tiles: range(total).map((n) => n + firstTile),
    columns: definition.columns ?? Math.ceil(Math.sqrt(total)),
  });
  const minesField = setting("mines", {
    flag: "--mines",
    names: ["mines count", "mine count", "number of mines"],
    min: 1,
    max: largest(tiles) - 1,
    usual: Math.min(3, smallest(tiles) - 1),
  });
  const sizeFields = settingsOf(tiles, {
    names: ["grid size"],
    usual: typeof tiles === "object" && "values" in tiles ? tiles.values[0] : undefined,
  });

  function read(record: DealRecord): number[] {
    const total = readSize(tiles, record);
    return readNumberSet(record.result, "result", firstTile, firstTile + total - 1, countOn(total, record));
  }

  function boardOf(record: DealRecord) {
    const total = readSize(tiles, record);
    return { firstTile, total, count: countOn(total, record), shown: read(record) };
  }

  return {
    fields: drawn ? sizeFields : [...sizeFields, minesField],
    read,
    pays:
      definition.pays && (kind === "mines" ? minesPays(definition.pays, boardOf) : kenoPays(definition.pays, boardOf)),
    deal(source, record) {
      const total = readSize(tiles, record);
      return source.order(total, countOn(total, record)).map(tileAt);
    },
    compare(tally, dealt, seen, record) {
      const count = countOn(readSize(tiles, record), record);
      tally.subset("the board", dealt, seen, count).whole("the result", dealt, seen);
      const comparison = tally.finish(drawn ? "number" : "mine", count, dealt, seen);
      if (comparison.fit !== "fits") comparison.expected = ascending(dealt);
      return comparison;
    },
    toResult: ascending,

    places: (record) => readSize(tiles, record),
    family: kind,
    chanceOfFit: ({ checked, total }, record) => amongDrawn(checked, total, readSize(tiles, record)),
    mistakes: (record) => [
      countedFromOther(firstTile, record),
      ...countedByColumn(grid(readSize(tiles, record)), record),
    ],
    look: { style: "grid", hit: drawn ? ["●", "drawn number"] : ["✹", "mine"] },
    draw({ record, result, other, isRebuilt }) {
      const { tiles: all, columns } = grid(readSize(tiles, record));
      return chunk(board(all, result, other, isRebuilt), columns).map((cells) => ({ cells }));
    },
    boxes: (record) => [
      {
        kind: "tiles",
        path: [],
        label: drawn ? "Numbers drawn" : "Mine tiles",
        help: `Counted from ${firstTile}, like 4,9,21`,
        ...grid(readSizeOrSmallest(tiles, record)),
      },
    ],
    outcomes(record) {
      const total = readSize(tiles, record);
      const classes = evenClasses(total, (item) => String(tileAt(item)));
      if (drawn) return shuffled("number", classes, total, drawn, drawn);
      return shuffled(
        "tile",
        classes,
        total,
        total - 1,
        record.mines === undefined ? USUAL_OPENING : countOn(total, record),
      );
    },
    // A log of mines may show the whole board only after a win, or only the mine that was hit.
    shown(record) {
      const [total, seen] = [readSize(tiles, record), read(record)];
      if (seen.length !== drawn || drawn > MOST_PLACES) return undefined;
      const classes = () => evenClasses(total, (item) => String(item + firstTile));
      return {
        items: seen.map((tile) => tile - firstTile),
        outcomes: () => ({ ...shuffled("number", classes(), total, drawn, drawn), isUnordered: true }),
      };
    },
    auditedTogether: drawn ? undefined : minesField,
  };
}

function orderFault({
  order,
  tiles,
  firstTile,
}: Omit<v.InferOutput<typeof minesShape>, "kind" | "pays">): string | undefined {
  if (!order || (order.length === tiles && ascending(order).every((tile, n) => tile === n + firstTile))) return;
  return "game.order must list every tile once, counted from game.firstTile, and game.tiles must be their number";
}

export const mines: GameKind<typeof minesShape> = {
  shape: minesShape,
  compile,
  fault: orderFault,
  allowsEndless: false,
};

export const keno: GameKind<typeof kenoShape> = {
  shape: kenoShape,
  compile,
  fault(game) {
    if (game.drawn >= smallest(game.tiles)) return "game.drawn must be below game.tiles";
    const lengthFor = (picks: number) => (picks <= largest(game.tiles) ? Math.min(picks, game.drawn) + 1 : undefined);
    if (game.pays?.usual && !Object.hasOwn(game.pays.prizes, game.pays.usual))
      return "game.pays.usual must be one of the risks in game.pays.prizes";
    return orderFault(game) ?? (game.pays && prizesFault(game.pays.prizes, lengthFor));
  },
  allowsEndless: false,
};
