// Reading and comparing the result of a series.
import { quote } from "../../core/problem.js";
import { MAX_ITEMS } from "../../core/shapes.js";
import type { Tally } from "../../core/tally.js";
import { badResult, readDecimal, readList, readWord, refuseSurplus } from "../shared/claims.js";
import type { Item, ItemDraw } from "./items.js";

/** What the seeds give at one place. On an edge that the operator leaves open, it may also be the `other` item. */
export type SeriesPlace = Item | { item: Item; other: Item };

export const usual = (place: SeriesPlace): Item => (typeof place === "object" ? place.item : place);
const allows = (place: SeriesPlace, seen: Item) =>
  usual(place) === seen || (typeof place === "object" && place.other === seen);

const MOST_LISTED = 20;

export function readItems(result: unknown, draws: ItemDraw[], count: number | undefined, decimals: number): Item[] {
  // A space before the times sign would make the sign an item of its own.
  const tidy = typeof result === "string" && decimals > 0 ? result.replace(/(?<=\d)\s?[x×]/gi, "") : result;
  const claims = withDecimalCommas(tidy, count, decimals) ?? readList(tidy, "result");
  refuseSurplus(claims, count ?? MAX_ITEMS, "result");
  const values = draws.flatMap(({ chances }) => chances.map(([item]) => item));
  if (typeof values[0] === "string") return readWords(claims, values as string[], "result", count);
  return claims.map((claim) => {
    // Rounding takes off float noise, such as 0.30000000000000004.
    const number = decimals > 0 ? Math.round(readDecimal(claim) * 10 ** decimals) / 10 ** decimals : readDecimal(claim);
    if (values.includes(number) || (number >= 1 && draws.some(({ highest = 0 }) => number <= highest))) return number;
    throw badResult(`result holds ${quote(claim)}; with these settings the game gives ${possible(draws, values)}`);
  });
}

/** Words may be given by their initials, as in `HTTH`, where no two words share one. */
export function readWords(claims: readonly unknown[], words: string[], what: string, most = MAX_ITEMS): string[] {
  const byInitial = new Map(words.map((word) => [word[0], word]));
  const read = claims.flatMap((claim) => {
    const text = typeof claim === "string" ? claim.trim().toLowerCase() : "";
    const spelled = [...text].flatMap((letter) => byInitial.get(letter) ?? []);
    const isInitials = text !== "" && spelled.length === text.length && byInitial.size === new Set(words).size;
    return isInitials && !words.includes(text) ? spelled : [readWord(claim, words, what)];
  });
  refuseSurplus(read, most, what);
  return read;
}

/** `0,4 2 1,5` is three numbers, where the game has three. */
function withDecimalCommas(result: unknown, count: number | undefined, decimals: number): string[] | undefined {
  const claims = typeof result === "string" && decimals > 0 ? result.trim().split(/[\s;|]+/) : [];
  return claims.length === count && claims.every((claim) => /^\d[\d.,]*(?<!,)$/.test(claim)) ? claims : undefined;
}

function possible(draws: ItemDraw[], values: Item[]): string {
  const numbers = ([...new Set(values)] as number[]).sort((a, b) => a - b);
  const highest = Math.max(...draws.map((draw) => draw.highest ?? 0));
  if (!highest && numbers.length <= MOST_LISTED) return numbers.join(", ");
  return `${numbers[0]} to ${highest || numbers.at(-1)}`;
}

/** Where the order does not count: the dealt places, each moved opposite a seen item that it allows, if there is one. */
export function alignedWith(seen: Item[], dealt: SeriesPlace[]): SeriesPlace[] {
  const others = [...dealt];
  const aligned = seen.map((item) => {
    const at = others.indexOf(item);
    return at < 0 ? undefined : others.splice(at, 1)[0];
  });
  // An item without an equal may take a place on an edge. If another item holds it, that one must first find a new place.
  const pair = (n: number, tried: Set<SeriesPlace>): boolean =>
    others.some((place) => {
      if (typeof place !== "object" || tried.has(place) || !allows(place, seen[n] as Item)) return false;
      const holder = aligned.indexOf(place);
      if (holder >= 0 && !pair(holder, tried.add(place))) return false;
      aligned[n] = place;
      return true;
    });
  for (const n of seen.keys()) if (aligned[n] === undefined) pair(n, new Set());
  const left = others.filter((place) => typeof place !== "object" || !aligned.includes(place));
  return [...aligned.flatMap((found) => found ?? left.shift() ?? []), ...left];
}

/** `seen` must be the start of `dealt`. An item on an open edge neither fits nor differs, if it is one of the two. */
export function compareItems(tally: Tally, unit: string, dealt: SeriesPlace[], seen: Item[]): void {
  const expected = dealt.map((place, n) => {
    const shown = seen[n];
    if (typeof place !== "object" || shown === undefined || !allows(place, shown)) return usual(place);
    const choice = `${place.item} and ${place.other}`;
    tally.lack(`${unit} ${n + 1} falls on the edge between ${choice}, and it is not known which the operator takes`);
    return shown;
  });
  if (expected.length === 1 && seen.length === 1) tally.subset("the result", expected, seen);
  else tally.prefix(unit, expected, seen);
}
