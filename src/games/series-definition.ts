// What a scheme file may say of a series, and what the loader refuses in it.
import * as v from "valibot";
import { list, MAX_ITEMS, pattern, tagged, whole, word } from "../core/shapes.js";
import { compileItem, type Item, type ItemDefinition, itemFault, itemShape } from "./items.js";
import { seriesPaysShape } from "./series-pays.js";
import { size } from "./sizes.js";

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

export const levelsOf = ({ items, difficulties }: SeriesDefinition) => difficulties ?? { "": items ?? [] };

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
    factors: only("dice") && all.length === 1 && ordered && lists.every(({ length }) => length === values.size),
    target: only("multiplier") && ordered,
  }[pays.kind];
  if (suits && (!dividedBy || pays.kind === "picks")) return undefined;
  return `game.pays ${pays.kind} does not suit the items of this game; see docs/scheme-files.md`;
}
