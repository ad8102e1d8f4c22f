// A slot machine whose reels are fixed strips of symbols. A spin is the place at which each reel stops.
import * as v from "valibot";
import type { Source } from "../core/parts.js";
import { quote } from "../core/reasons.js";
import { type DealRecord, toWhole } from "../core/record.js";
import { list, tagged, whole, word } from "../core/shapes.js";
import { range } from "../core/sources/shuffle.js";
import { badResult, readList, refuseSurplus } from "./claims.js";
import type { Game, GameKind } from "./game.js";
import { countedFromOther } from "./mistakes.js";
import { evenClasses, independent } from "./outcomes.js";
import { unsettled } from "./pays.js";
import { chunk, inOrder } from "./picture.js";
import { reelsPays, reelsPaysShape } from "./reels-pays.js";

const freeSpins = v.strictObject({ symbol: word, needs: whole(1, 100), adds: whole(1, 100), most: whole(1, 1000) });
const shape = tagged("reels", {
  reels: list(list(word, 3, 1000), 1, 10),
  freeSpins: v.optional(freeSpins),
  pays: reelsPaysShape,
});
type ReelsDefinition = v.InferOutput<typeof shape>;

/** What a spin shows: for each reel, the symbols before, at and after its stop. */
const windowOf = ({ reels }: ReelsDefinition, stops: number[]): string[][] =>
  stops.map((stop, n) => {
    const reel = reels[n] as string[];
    return [-1, 0, 1].map((row) => reel.at((stop + row) % reel.length) as string);
  });

/** How many spins a bet has in all, as far as these first ones tell. */
function spinsDue(definition: ReelsDefinition, spins: number[][]): number {
  if (!definition.freeSpins) return 1;
  const { symbol, needs, adds, most } = definition.freeSpins;
  const shown = (stops: number[]) =>
    windowOf(definition, stops).flatMap((reel) => reel.filter((one) => one === symbol));
  return 1 + Math.min(most, adds * spins.filter((stops) => shown(stops).length >= needs).length);
}

function compile(definition: ReelsDefinition): Game<number[][]> {
  const lengths = definition.reels.map((reel) => reel.length);
  const spin = (source: Source) => lengths.map((length) => source.below(length));

  function readStops(value: unknown, what: string): number[] {
    const stops = readList(value, what);
    refuseSurplus(stops, lengths.length, what);
    return stops.map((claim, n) => {
      const [stop = -1, length] = [toWhole(claim), lengths[n] as number];
      if (stop >= 0 && stop < length) return stop;
      throw badResult(`${what} holds ${quote(claim)}; the stops of reel ${n + 1} are 0 to ${length - 1}`);
    });
  }

  function read(record: DealRecord): number[][] {
    const items = [...readList(record.result, "result")];
    const spins = items.some(Array.isArray) ? items : chunk(items, lengths.length);
    refuseSurplus(spins, 1 + (definition.freeSpins?.most ?? 0), "result");
    return spins.map((stops, n) => readStops(stops, `spin ${n + 1}`));
  }

  function windowsOf(record: DealRecord): string[][][] {
    const spins = read(record);
    const isDue = (n: number) => n < spinsDue(definition, spins.slice(0, n));
    const complete = spins.every((stops, n) => stops.length === lengths.length && isDue(n)) && !isDue(spins.length);
    if (!complete) throw unsettled("the result must hold every spin of the bet in full, and no more");
    return spins.map((stops) => windowOf(definition, stops));
  }

  return {
    fields: [],
    read,
    pays: definition.pays && reelsPays(definition.pays, windowsOf),
    deal(source) {
      const spins: number[][] = [];
      for (let due = 1; spins.length < due; due = spinsDue(definition, spins)) {
        while (spins.length < due) spins.push(spin(source));
      }
      return spins;
    },
    compare(tally, dealt, seen) {
      for (const [n, stops] of seen.slice(0, dealt.length).entries()) {
        const rebuilt = dealt[n] as number[];
        tally.prefix(`spin ${n + 1}'s stop`, rebuilt, stops).whole(`spin ${n + 1}`, rebuilt, stops);
        // Naming every later difference could take pages.
        if (stops.some((stop, reel) => stop !== rebuilt[reel])) break;
      }
      if (seen.slice(dealt.length).some((stops) => stops.length > 0)) {
        tally.differ(`the result has ${seen.length} spins; the seeds give ${dealt.length}`);
      }
      return tally.finish("stop", dealt.length * lengths.length, dealt, seen);
    },

    family: "reels",
    chanceOfFit: ({ observed }) =>
      (observed as number[][]).flatMap((stops) => lengths.slice(0, stops.length)).reduce((all, one) => all / one, 1),
    mistakes: (record) => [
      { ...countedFromOther(0, record), cause: "if the stops were counted from 1, where this scheme counts from 0" },
    ],
    look: { style: "slots" },
    draw: ({ result, other, isRebuilt }) =>
      result.flatMap((stops, n) => {
        const marks = inOrder(stops, other && (other[n] ?? []), isRebuilt);
        const window = windowOf(definition, stops);
        const symbols = (row: number) => marks.map((mark, reel) => ({ ...mark, text: window[reel]?.[row] as string }));
        return [{ label: `spin ${n + 1} stops`, cells: marks }, ...range(3).map((row) => ({ cells: symbols(row) }))];
      }),
    boxes: () => [{ kind: "numbers", path: [], label: "Stops", help: `${lengths.length} a spin, counted from 0` }],
    outcomes() {
      // An audit compares every draw with one list of chances, so it takes the reels that are as long as the first.
      const alike = (stops: number[]) => stops.filter((_, n) => lengths[n] === lengths[0]);
      const classes = evenClasses(lengths[0] as number, String);
      return independent("stop", classes, alike(lengths).length, (source) => alike(spin(source)));
    },
  };
}

export const reels: GameKind<typeof shape> = {
  shape,
  compile,
  fault({ reels, freeSpins, pays }) {
    const named = [freeSpins?.symbol, pays?.wild, pays?.scatter, ...Object.keys(pays?.prizes ?? {})];
    const stray = named.find((symbol) => symbol && !reels.some((reel) => reel.includes(symbol)));
    if (stray) return `game names the symbol ${stray}, which is on no reel`;
    const fit = pays?.lines.every((line) => line.length === reels.length) ?? true;
    return fit ? undefined : "game.pays.lines must each name a row for every reel";
  },
  allowsEndless: true,
};
