// Small games whose every outcome can be worked out by hand.
import { checkPayout } from "../../src/core/payout.js";
import { compileScheme } from "../../src/schemes/compile.js";
import { definitionOf, fresh, rigged, upTo } from "../core/support.js";

/** A scheme around a game's definition, or the built-in of a name. */
export const schemeOf = (game) =>
  typeof game === "string" ? fresh(game) : compileScheme("mine", { ...definitionOf("hmac/deck"), game });
export const gameOf = (game) => schemeOf(game).game;
export const settle = (game, record) => gameOf(game).pays.settle(record);
export const payoutOf = (game, record) => checkPayout({ amount: 1, ...record }, gameOf(game).pays);

/** A source that gives these draws again and again, and leaves every order as it is. */
export function drawing(...draws) {
  let next = 0;
  const order = (size, count) => upTo(Math.min(size, count));
  return { below: () => draws[next++ % draws.length], order };
}
export const played = (game, draws, result, fields) =>
  rigged(schemeOf(game), drawing(...draws)).finding(result, fields);

export const series = (items, more) => ({ kind: "series", unit: "prize", count: 1, items: [items].flat(), ...more });
export const listOf = (...values) => ({ kind: "list", values });
export const MULTIPLIER = { kind: "multiplier", bits: 8, payout: 1, max: 10 };

/** Three reels. A spin with three stars in sight wins one more. */
export const REELS = {
  kind: "reels",
  reels: [
    ["wild", "bell", "plum", "star", "lime"],
    ["wild", "bell", "plum", "star", "lime"],
    ["wild", "bell", "plum", "star", "lime", "pear"],
  ],
  freeSpins: { symbol: "star", needs: 3, adds: 1, most: 2 },
  pays: {
    lines: [[1, 1, 1]],
    prizes: { wild: [0, 0, 0, 100], bell: [0, 0, 0, 10] },
    wild: "wild",
    wildFactor: 2,
    scatter: "star",
    scatterPrizes: [0, 0],
    freeFactor: 3,
  },
};

/** A draw below 8 gives `a`. A higher one gives `b` on the outer reels and `c` on the inner one. */
export const STICKY = {
  kind: "sticky-reels",
  heights: [1, 2, 1],
  bits: 4,
  outer: [
    [0.5, "a"],
    [1, "b"],
  ],
  inner: [
    [0.5, "a"],
    [1, "c"],
  ],
  sticky: "c",
  run: 2,
};
