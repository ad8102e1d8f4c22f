// A slot machine whose reels are fixed strips of symbols. A spin is the place at which each reel stops.

import * as v from "valibot";
import type { Source } from "../core/parts.js";
import { quote } from "../core/problem.js";
import { type DealRecord, toWhole, wholeField } from "../core/record.js";
import { list, tagged, whole, word } from "../core/shapes.js";
import { range } from "../core/sources/shuffle.js";
import { wagerField } from "../core/wager.js";
import { badResult, readList, refuseSurplus } from "./shared/claims.js";
import type { Game, GameKind } from "./shared/game.js";
import { countedFromOther } from "./shared/game.js";
import { evenClasses, independent } from "./shared/outcomes.js";
import { amountShape, type Pays, payRule, paysShape, unsettled } from "./shared/pays.js";
import { chunk, inOrder } from "./shared/picture.js";

// What a slot machine pays: for each spin, the best prize of each line played, and a prize for scatters.

/** By the number of symbols, from none. */
const prizes = list(amountShape, 2, 31);

const reelsPaysShape = paysShape({
  lines: list(list(whole(0, 2), 1, 10), 1, 1000),
  prizes: v.record(word, prizes),
  wild: word,
  wildFactor: amountShape,
  scatter: word,
  scatterPrizes: prizes,
  freeFactor: amountShape,
  returns: v.optional(amountShape),
});
type Terms = NonNullable<v.InferOutput<typeof reelsPaysShape>>;

/** `windowsOf` gives what each spin of a bet showed, reel by reel. */
function reelsPays(terms: Terms, windowsOf: (record: DealRecord) => string[][][]): Pays {
  const lines = wagerField("lines", { help: "How many lines were played", min: 1, max: terms.lines.length });
  return payRule(terms, [lines], (record) => {
    const played = terms.lines.slice(0, wholeField(record, lines.name, 1, terms.lines.length));
    const spins = windowsOf(record).map((window, n) => paySpin(terms, window, played, n > 0 ? terms.freeFactor : 1));
    return { multiplier: spins.reduce((all, one) => all + one, 0), expected: terms.returns };
  });
}

function paySpin(terms: Terms, window: string[][], lines: number[][], factor: number): number {
  const onLines = lines.reduce((all, rows) => {
    const line = window.map((reel, n) => reel[rows[n] as number] as string);
    return all + payLine(terms, line) * (line.every((symbol) => symbol === terms.wild) ? 1 : factor);
  }, 0);
  const scatters = window.flat().filter((symbol) => symbol === terms.scatter).length;
  return onLines / lines.length + prizeFor(terms.scatterPrizes, scatters) * factor;
}

function payLine({ prizes, wild, wildFactor }: Terms, line: string[]): number {
  const each = Object.entries(prizes).map(([symbol, byCount]) => {
    const end = line.findIndex((shown) => shown !== symbol && shown !== wild);
    const run = end < 0 ? line : line.slice(0, end);
    return prizeFor(byCount, run.length) * (symbol !== wild && run.includes(wild) ? wildFactor : 1);
  });
  return Math.max(0, ...each);
}

const prizeFor = (byCount: number[], count: number) => byCount[Math.min(count, byCount.length - 1)] as number;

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
      if (seen.length < dealt.length)
        tally.lack(`the result has only ${seen.length} of the ${dealt.length} spins that the seeds give`);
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
