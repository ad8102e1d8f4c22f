// A slot machine that draws every symbol on its own. Its special spins turn only the inner reels, and one symbol sticks.
import type * as v from "valibot";
import type { Source } from "../core/parts.js";
import { list, tagged, whole, width, word } from "../core/shapes.js";
import { range } from "../core/sources/shuffle.js";
import { float, risesTo, rowChances, tableRows } from "./series/items.js";
import { badResult, readList, readWord, refuseSurplus } from "./shared/claims.js";
import type { Game, GameKind } from "./shared/game.js";
import { independent, weightedClasses } from "./shared/outcomes.js";
import { inOrder } from "./shared/picture.js";

const shape = tagged("sticky-reels", {
  heights: list(whole(1, 10), 3, 10),
  bits: width(52),
  outer: tableRows(word),
  inner: tableRows(word),
  sticky: word,
  run: whole(1, 100),
});
type Definition = v.InferOutput<typeof shape>;
/** A list of reels, each with its symbols from the top. */
type Spin = string[][];

const MOST_SPINS = 1000;

function compile({ heights, bits, outer, inner, sticky, run }: Definition): Game<Spin[]> {
  const ordinary = heights.map((height, n) => ({ height, rows: n === 0 || n === heights.length - 1 ? outer : inner }));
  const special = ordinary.slice(1, -1);
  const isSpecial = (spin: Spin) => spin.length === special.length;
  const symbols = [...new Set([...outer, ...inner].map(([, symbol]) => symbol))];

  const turn = (source: Source, reels: typeof ordinary): Spin =>
    reels.map(({ height, rows }) =>
      range(height).map(() => {
        const f = float(source, bits);
        return rows.find(([limit]) => f < limit)?.[1] as string;
      }),
    );

  function readSpin(value: unknown, n: number): Spin {
    const reels = [special, ordinary].slice(n === 0 ? 1 : 0).find(({ length }) => length === (value as Spin)?.length);
    if (!Array.isArray(value) || !reels) {
      const sizes = `${ordinary.length} reels${n === 0 ? "" : `, or ${special.length} if it is special`}`;
      throw badResult(`spin ${n + 1} must have ${sizes}, each a list of symbols from the top`);
    }
    return reels.map(({ height }, reel) => {
      const what = `reel ${reel + 1} of spin ${n + 1}`;
      const claims = readList(value[reel], what);
      refuseSurplus(claims, height, what);
      return claims.map((claim) => readWord(claim, symbols, what));
    });
  }

  /** Operators' accounts differ on which spin follows which, so each spin's kind is taken from what was seen. */
  function deal(source: Source, seen: Spin[]): Spin[] {
    const spins: Spin[] = [];
    let specials = 0;
    for (const shown of seen) {
      const spin = turn(source, isSpecial(shown) ? special : ordinary);
      const held = isSpecial(shown) && specials++ % run > 0 ? (spins.at(-1) as Spin) : [];
      if (held.length === ordinary.length) throw badResult(`an ordinary spin interrupts a run of ${run} special spins`);
      spins.push(spin.map((reel, n) => reel.map((symbol, row) => (held[n]?.[row] === sticky ? sticky : symbol))));
    }
    return spins;
  }

  return {
    fields: [],
    read({ result }) {
      if (!Array.isArray(result)) throw badResult('result must be a JSON list of spins, like [[["s1","s2","s3"],…]]');
      refuseSurplus(result, MOST_SPINS, "result");
      return Array.from(result, readSpin);
    },
    deal: (source, _record, seen) => (seen ? deal(source, seen) : [turn(source, ordinary)]),
    compare(tally, dealt, seen) {
      for (const [n, spin] of seen.entries()) {
        for (const [reel, shown] of spin.entries()) {
          const [what, rebuilt] = [`spin ${n + 1}, reel ${reel + 1}`, dealt[n]?.[reel] ?? []];
          tally.prefix(`${what}, symbol`, rebuilt, shown).whole(what, rebuilt, shown);
        }
        // Naming every later difference could take pages.
        if (spin.some((shown, reel) => shown.some((symbol, row) => symbol !== dealt[n]?.[reel]?.[row]))) break;
      }
      return tally.finish("symbol", dealt.flat(2).length, dealt, seen);
    },

    family: "sticky-reels",
    chanceOfFit({ observed }) {
      const likeliest = Math.max(...[outer, inner].flatMap(weightedShares));
      const drawn = (observed as Spin[]).flat(2).filter((symbol) => symbol !== sticky);
      return likeliest ** drawn.length;
    },
    look: { style: "slots" },
    draw: ({ result, other, isRebuilt }) =>
      result.flatMap((spin, n) =>
        spin.map((reel, at) => ({
          label: `spin ${n + 1}, reel ${at + 1}`,
          cells: inOrder(reel, other && (other[n]?.[at] ?? []), isRebuilt),
        })),
      ),
    boxes: () =>
      heights.map((most, n) => ({
        kind: "symbols",
        path: [0, n],
        label: `Reel ${n + 1}`,
        help: `The first spin's ${most} symbols, from the top`,
        symbols,
        most,
      })),
    outcomes() {
      const names = [...new Set(inner.map(([, symbol]) => symbol))];
      const places = special.reduce((sum, { height }) => sum + height, 0);
      const innerSymbols = (source: Source) => turn(source, ordinary).slice(1, -1).flat();
      return independent("symbol", weightedClasses(rowChances(inner)), places, (source) =>
        innerSymbols(source).map((symbol) => names.indexOf(symbol)),
      );
    },
  };
}

const weightedShares = (rows: Definition["inner"]) =>
  weightedClasses(rowChances(rows)).classes.map(({ share }) => share);

function fault({ outer, inner, sticky }: Definition): string | undefined {
  if (!risesTo(outer, 1) || !risesTo(inner, 1)) return "game.outer and game.inner must have limits that rise to 1";
  return inner.some(([, symbol]) => symbol === sticky) ? undefined : "game.sticky must be a symbol of game.inner";
}

export const stickyReels: GameKind<typeof shape> = { shape, compile, fault, allowsEndless: true };
