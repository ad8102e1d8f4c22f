// Small hands for the pot check. Every sum that a test expects was worked out from the rules of poker.
import { check } from "../in-memory.js";

const BOARD = "2c 7d 9h Js 3s";
export const streets = (board = BOARD, run = "") => {
  const cards = board.split(" ");
  return [3, 4, 5].map((end, n) => `*** ${run}${["FLOP", "TURN", "RIVER"][n]} *** [${cards.slice(0, end).join(" ")}]`);
};

/** Ann has the button, Bo the small blind and Cy the big one. `play` is the lines that follow the deal. */
export const hand = (play, { stacks = [100, 100, 100], game = "Hold'em No Limit", posts = [], total } = {}) =>
  [
    `PokerStars Hand #77:  ${game} ($1/$2 USD) - 2026/01/01 12:00:00 ET`,
    "Table 'Oak' 6-max Seat #1 is the button",
    ...["Ann", "Bo", "Cy"].map((name, n) => `Seat ${n + 1}: ${name} ($${stacks[n]} in chips)`),
    "Bo: posts small blind $1",
    "Cy: posts big blind $2",
    ...posts,
    "*** HOLE CARDS ***",
    ...play.flat(),
    "*** SUMMARY ***",
    `Total pot ${total}`,
    "",
  ].join("\n");

/** How one hand's pot was judged, and in which words. */
export async function potOf(text, options) {
  const { payouts, findings } = await check(text, options);
  const state = Object.keys(payouts).find((key) => payouts[key] === 1);
  return { state, ...findings[0] };
}
