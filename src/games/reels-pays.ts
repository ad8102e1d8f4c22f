// What a slot machine pays: for each spin, the best prize of each line played, and a prize for scatters.
import * as v from "valibot";
import { type DealRecord, wholeField } from "../core/record.js";
import { list, whole, word } from "../core/shapes.js";
import { wagerField } from "../core/wager.js";
import { amountShape, type Pays, payRule, paysShape } from "./pays.js";

/** By the number of symbols, from none. */
const prizes = list(amountShape, 2, 31);

export const reelsPaysShape = paysShape({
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
export function reelsPays(terms: Terms, windowsOf: (record: DealRecord) => string[][][]): Pays {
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
