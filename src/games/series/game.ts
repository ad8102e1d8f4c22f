// One item or a row of items, each drawn on its own: a prize, coin flips, rolls of dice, a pack of cards.

import * as v from "valibot";
import { labelFor } from "../../core/fields.js";
import type { Source } from "../../core/parts.js";
import { choiceField, type DealRecord, toWhole } from "../../core/record.js";
import { list, MAX_ITEMS, pattern, tagged, whole, word } from "../../core/shapes.js";
import { range } from "../../core/sources/shuffle.js";
import type { Box, Game, GameKind, Mistake } from "../shared/game.js";
import { independent, MOST_PLACES, product, weightedClasses } from "../shared/outcomes.js";
import { chunk, inOrder } from "../shared/picture.js";
import { readSize, setting, settingsOf, size } from "../shared/sizes.js";
import { orCashOut } from "./cash-out.js";
import {
  compileItem,
  drawAt,
  type Item,
  type ItemDefinition,
  type ItemDraw,
  itemFault,
  itemShape,
  shareOf,
} from "./items.js";
import { type SeriesBet, seriesPays, seriesPaysShape } from "./pays.js";
import { alignedWith, compareItems, readItems, type SeriesPlace, usual } from "./results.js";

// What a scheme file may say of a series, and what the loader refuses in it.

const items = list(itemShape, 1, 100);
export const shape = tagged("series", {
  unit: word,
  label: v.optional(pattern(/^[a-z][a-z ]{0,39}$/, "must be a few words in lower case")),
  count: v.optional(whole(1, MAX_ITEMS)),
  shows: v.optional(v.picklist(["all", "start", "any-order"])),
  decimals: v.optional(whole(0, 8)),
  dividedBy: v.optional(size(1, 100)),
  columns: v.optional(whole(1, 100)),
  items: v.optional(items),
  difficulties: v.optional(v.record(word, items)),
  pays: v.optional(seriesPaysShape),
});
export type SeriesDefinition = v.InferOutput<typeof shape>;

const levelsOf = ({ items, difficulties }: SeriesDefinition) => difficulties ?? { "": items ?? [] };

export function fault(definition: SeriesDefinition): string | undefined {
  const { count, shows, decimals = 0, dividedBy, difficulties } = definition;
  const levels = Object.entries(levelsOf(definition));
  if (!definition.items === !difficulties || levels.length === 0) return "game needs either items or difficulties";
  if (count === undefined && shows !== "start") return "game.count may be left out only when game.shows is start";
  const all: ItemDefinition[] = levels.flatMap(([, level]) => level);
  for (const [name, level] of levels) {
    const at = level.findIndex(itemFault);
    const path = difficulties ? `difficulties.${name}` : "items";
    if (at >= 0) return `game.${path}.${at}.${itemFault(level[at] as ItemDefinition)}`;
  }
  const values = all.flatMap((one) => compileItem(one, decimals).chances.map(([item]) => item));
  if (new Set(values.map((item) => typeof item)).size > 1) return "game must give either words or numbers, not both";
  if (dividedBy && (typeof values[0] === "string" || all.some(({ kind }) => kind === "multiplier")))
    return "game.dividedBy needs a fixed list of prizes";
  const fine = values.find((item) => typeof item === "number" && Number(item.toFixed(decimals)) !== item);
  if (fine !== undefined) return `game.decimals is ${decimals}, too few for the item ${fine}`;
  return paysFault(definition, all, new Set(values));
}

/** A rule that does not suit its items would call right payouts wrong. */
function paysFault(definition: SeriesDefinition, all: ItemDefinition[], values: Set<Item>): string | undefined {
  const { pays, count, shows, dividedBy } = definition;
  if (!pays) return undefined;
  const only = (...kinds: ItemDefinition["kind"][]) => all.every(({ kind }) => kinds.includes(kind));
  const words = [...values].some((item) => typeof item === "string");
  const prizes = !words && count !== undefined && only("list", "table", "dartboard");
  const oneDraw = Object.values(levelsOf(definition)).every((level) => level.length === 1);
  const ordered = shows !== "any-order";
  const lists = pays.kind === "factors" ? Object.values(pays.difficulties).flatMap(Object.values) : [];
  const beats = pays.kind === "guesses" && pays.beats ? pays.beats : undefined;
  const suits = {
    product: prizes && (ordered || oneDraw),
    sum: prizes && oneDraw,
    picks: prizes && ordered,
    steps: only("lowest") && count === 1,
    guesses: words && ordered && [...values].every((item) => !beats || values.has(beats[item] ?? "")),
    calls: words && ordered && all.every((one) => one.kind === "list" && one.values.length === 2) && values.size === 2,
    factors: only("dice") && all.length === 1 && ordered && lists.every(({ length }) => length === values.size),
    target: only("multiplier") && ordered,
  }[pays.kind];
  if (suits && (!dividedBy || pays.kind === "picks")) return undefined;
  return `game.pays ${pays.kind} does not suit the items of this game; see docs/scheme-files.md`;
}

/** A series of one is written as its item. */
type Series = Item | SeriesPlace[];

/** How much of an endless series `replay` shows. */
const ENDLESS_ITEMS_SHOWN = 20;

const placesOf = (series: Series): SeriesPlace[] => (Array.isArray(series) ? series : [series]);

function compile(definition: SeriesDefinition): Game<Series> {
  const { unit, count, shows = "all", decimals = 0, dividedBy = 1, columns = 10, difficulties } = definition;
  const names = Object.keys(levelsOf(definition));
  const levels = Object.values(levelsOf(definition)).map((level) => level.map((one) => compileItem(one, decimals)));
  const shown = count ?? ENDLESS_ITEMS_SHOWN;
  const written = (items: Item[]) => (count === 1 && items.length === 1 ? (items[0] as Item) : items);
  const toText = (item: Item) => (typeof item === "number" && decimals > 0 ? `${item.toFixed(decimals)}×` : item);

  const levelFor = (record: DealRecord) =>
    levels[difficulties ? names.indexOf(choiceField(record, "difficulty", names)) : 0] as ItemDraw[];
  /** An item as it is shown when the stake is spread over several picks. The order of the steps is the operator's. */
  const shownAs = (picks: number) => (item: Item) =>
    definition.dividedBy ? Math.floor((Number(item) / picks) * 10 ** decimals) / 10 ** decimals : item;
  const drawsFor = (record: DealRecord) =>
    definition.dividedBy
      ? levelFor(record).map((one) => mapped(one, shownAs(readSize(dividedBy, record))))
      : levelFor(record);
  const itemsIn = (record: DealRecord) => readItems(record.result, drawsFor(record), count, decimals);

  function readBet(record: DealRecord): SeriesBet {
    const [seen, draws, picks] = [itemsIn(record), levelFor(record), readSize(dividedBy, record)];
    return { record, seen, count: count ?? MAX_ITEMS, decimals, draws, picks, shownAs: shownAs(picks) };
  }

  return {
    fields: [...(difficulties ? [setting("difficulty", { values: names })] : []), ...settingsOf(dividedBy)],
    read: (record) => written(itemsIn(record)),
    pays: definition.pays && seriesPays(definition.pays, readBet),
    deal: (source, record, seen) =>
      dealPlaces(source, drawsFor(record), Math.max(shown, seen === undefined ? 0 : placesOf(seen).length)),
    compare(tally, dealt, seen) {
      const observed = placesOf(seen).map(usual);
      const places = shows === "any-order" ? alignedWith(observed, placesOf(dealt)) : placesOf(dealt);
      const expected = places.map(usual);
      compareItems(tally, unit, places, observed);
      if (shows !== "start") tally.whole("the result", expected, observed);
      return tally.finish(unit, count ?? observed.length, written(expected), seen);
    },
    toResult: (dealt) => written(placesOf(dealt).map(usual)),

    family: `series of ${unit}`,
    chanceOfFit({ observed, checked }, record) {
      const [draws, seen] = [drawsFor(record), placesOf(observed as Series).map(usual)];
      const anyOrder = shows === "any-order";
      const chanceAt = (n: number) =>
        Math.max(...(anyOrder ? draws : [drawAt(draws, n)]).map((one) => chanceOf(one, seen[n] as Item, decimals)));
      const chance = product(checked, (n) => chanceAt(n) * (anyOrder ? shown - n : 1));
      return Math.min(1, chance);
    },
    mistakes: (record) => mistakesIn(definition, record),
    look: { style: "symbols" },
    draw({ result, other, isRebuilt }) {
      const texts = (series: Series) => placesOf(series).map(usual).map(toText);
      const rows = chunk(inOrder(texts(result), other === undefined ? other : texts(other), isRebuilt), columns);
      return rows.map((cells, n) => ({
        label: rows.length > 1 ? `from ${unit} ${n * columns + 1}` : nameOf(definition),
        cells,
      }));
    },
    boxes: () => [boxFor(definition, levels.flat(2))],
    outcomes(record) {
      // An audit compares every draw with one list of chances, so it takes the places that share the first draw.
      const draws = drawsFor(record);
      const { chances, highest } = drawAt(draws, 0);
      const values = [...new Set(chances.map(([item]) => item))];
      const indexOf = (item: Item) =>
        highest ? values.findLastIndex((lowest) => item >= lowest) : values.indexOf(item);
      const classes = weightedClasses(chances.map(([item, share]) => [String(toText(item)), share]));
      if (highest) for (const [n, band] of classes.classes.entries()) band.to = bandEnd(values[n + 1], decimals);
      const depth = Math.min(shown, MOST_PLACES);
      const read = (source: Source) =>
        dealPlaces(source, draws, depth).flatMap((place, n) => (n % draws.length ? [] : [indexOf(usual(place))]));
      return independent(unit, classes, Math.ceil(depth / draws.length), read);
    },
  };
}

const countsSteps = (definition: SeriesDefinition) =>
  definition.count === 1 && Object.values(levelsOf(definition)).every(([item]) => item?.kind === "lowest");
const nameOf = ({ label, unit, count }: SeriesDefinition) => label ?? (count === 1 ? unit : `${unit}s`);
const bandEnd = (next: Item | undefined, decimals: number) =>
  next ? `${(Number(next) - 10 ** -decimals).toFixed(decimals)}×` : "";

const dealPlaces = (source: Source, draws: ItemDraw[], count: number): SeriesPlace[] =>
  range(count).map((n) => {
    const [item, other = item] = drawAt(draws, n).draw(source);
    return item === other ? item : { item, other };
  });

const mapped = ({ draw, chances }: ItemDraw, change: (item: Item) => Item): ItemDraw => ({
  draw: (source) => draw(source).map(change) as [Item],
  chances: chances.map(([item, chance]) => [change(item), chance]),
});

function chanceOf(draw: ItemDraw, item: Item, decimals: number): number {
  const { highest } = draw;
  if (!highest || item === 1) return shareOf(draw, (one) => one === item);
  return item === highest ? 1 / highest : 1 / (Number(item) ** 2 * 10 ** decimals);
}

function mistakesIn(definition: SeriesDefinition, record: DealRecord): Mistake[] {
  const mistakes = Object.keys(definition.difficulties ?? {})
    .filter((name, _, names) => name !== choiceField(record, "difficulty", names))
    .map(
      (difficulty): Mistake => ({
        code: "setting",
        cause: `with the difficulty ${difficulty}`,
        likelihood: "unlikely",
        record: { difficulty },
      }),
    );
  const step = toWhole(record.result);
  if (!step || !countsSteps(definition)) return mistakes;
  const cause = "if the result is the step that lost, where this scheme counts the safe steps before it";
  return [{ code: "tile-numbering", cause, likelihood: "likely", record: { result: step - 1 } }, ...mistakes];
}

function boxFor(definition: SeriesDefinition, draws: ItemDraw[]): Box {
  const { count = MAX_ITEMS, shows = "all" } = definition;
  const values = [...new Set(draws.flatMap(({ chances }) => chances.map(([item]) => item)))];
  const label = labelFor(nameOf(definition));
  const order = { all: `All ${count}, in order`, start: "In order, from the first", "any-order": `All ${count}` }[
    shows
  ];
  if (typeof values[0] === "string") {
    const help = `${count === 1 ? "One of" : `${order}:`} ${values.join(", ")}`;
    return { kind: "symbols", path: [], label, help, symbols: values as string[], most: count };
  }
  if (count === 1) return { kind: "number", path: [], label, help: `Like ${values[1]}` };
  return { kind: "numbers", path: [], label, help: `${order}, like ${values.slice(0, 3).join(" ")}` };
}

export const series: GameKind<typeof shape> = {
  shape,
  compile: (definition) => (countsSteps(definition) ? orCashOut(compile(definition)) : compile(definition)),
  fault,
  allowsEndless: false,
};
