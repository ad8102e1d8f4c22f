// How to compare two records of one round when no scheme says which game it was.

import { CARDS } from "../core/cards.js";
import type { GameRules } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isObject, plainName, toWhole } from "../core/record.js";
import { MAX_ITEMS } from "../core/shapes.js";
import type { Items } from "../core/tally.js";
import { readCards } from "./cards.js";
import { readDecimal, readList } from "./claims.js";
import { compareDeals } from "./poker.js";
import { type Deal, readDeal, readTable } from "./table.js";

type Comparer<Result = unknown> = Pick<GameRules<Result>, "fields" | "read" | "compare">;
/** The parts of a result by name. Within a part, order does not matter. */
type Parts = Map<string, Items>;

const isDeal = (result: unknown) =>
  isObject(result) && Object.keys(result).some((key) => /^(holecards|board)$/.test(plainName(key)));

/** The scheme's own game if there is one, and otherwise a comparison that goes by the form of the two results. */
export function gameShownBy(first: unknown, second: unknown, known: Comparer | undefined): Comparer {
  const deals = [first, second].filter(isDeal).length;
  if (known && (deals === 0 || known.fields.some(({ name }) => name === "seats"))) return known;
  if (deals !== 1) return deals === 2 ? anyDeal : anyResult;
  throw new Unverifiable(
    "no-scheme",
    "one side lists the deck and the other a deal; pass --scheme to say how it is dealt",
  );
}

const anyDeal: Comparer<Deal> = {
  fields: [],
  read: (record) => readDeal(record.result, readTable(record)),
  compare: (tally, first, second, record) => compareDeals(tally, first, second, readTable(record), CARDS.length),
};

const anyResult: Comparer<Parts> = {
  fields: [],
  read: (record) => new Map(partsOf("the result", record.result, minesIn(record) > 0)),
  compare(tally, first, second, record) {
    for (const [name, items] of second) {
      const other = first.get(name) ?? [];
      tally.subset(name, other, items, Math.max(minesIn(record), items.length));
    }
    return tally.finish("item", second.size, first, second);
  },
};

const minesIn = (record: DealRecord) => toWhole(record.mines) ?? 0;

function partsOf(name: string, value: unknown, isSet = false): [string, Items][] {
  if (isObject(value)) return Object.entries(value).flatMap(([key, part]) => partsOf(plainName(key), part));
  const number = isSet ? undefined : attempt(() => readDecimal(value));
  if (typeof number === "number") return [[name, [Number(number.toPrecision(12))]]];
  const cards = attempt(() => readCards(value, name, MAX_ITEMS));
  const items = cards instanceof Unverifiable ? readList(value, name) : cards;
  const tiles = items.map(toWhole);
  if (tiles.every((tile) => tile !== undefined)) return [[name, tiles]];
  return items.flatMap((item, n) =>
    typeof item === "object" ? partsOf(`${name}, item ${n + 1}`, item) : [[`${name}, item ${n + 1}`, [String(item)]]],
  );
}
