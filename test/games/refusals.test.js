// A result that cannot be read accuses nobody, and its message says which part is at fault.
import { expect, test } from "vitest";
import { words } from "../core/support.js";
import { listOf, MULTIPLIER, played, REELS, STICKY, series } from "./support.js";

const TABLE = { button: 1, seats: [1, 2] };
const [POKER, OPENED] = ["poker/chacha20", "coinpoker/deck"];
const SPIN = [["a"], ["a", "a"], ["a"]];
const [FLOP, BOARD] = ["2c 3c 4c", "2c 3c 4c 5c 6c"];
const MANY = listOf(...Array.from({ length: 21 }, (_, n) => 21 - n));

function expectRefusal(reason, game, result, cause, fields) {
  expect(played(game, [0], result, fields)).toMatchObject({ reason, message: expect.stringMatching(cause) });
}

test.each([
  ["stake/dice", "high", /"high".*must be a number/],
  ["stake/dice", "1,234", /comma.*write it with a point/],
  ["stake/mines", { tile: 1 }, /^result .*must be a list/, { mines: 1 }],
  [{ kind: "roll", range: 100, first: 100, decimals: 2 }, 0.5, /1 to 1.99/],
  ["hmac/deck", "As 1x", /^result holds "1x"/],
  ["hmac/deck", "As As", /^result holds As twice/],
  ["stake/baccarat", "As", /JSON with player and banker/],
  ["stake/baccarat", { dealer: "As" }, /"dealer".*player, banker/],
  ["stake/baccarat", { player: "1x" }, /^the player holds/],
  ["stake/baccarat", { banker: "1x" }, /^the banker holds/],
  ["stake/blackjack", { player: "As" }, /at least two cards/],
  ["stake/blackjack", { player: "As 1x" }, /^the player's hand holds/],
  ["stake/blackjack", { player: "As Ks", dealer: "1x" }, /^the dealer's hand holds/],
  ["stake/video-poker", { initial: "1x" }, /^the initial hand holds/],
  ["stake/video-poker", { final: "1x" }, /^the final hand holds/],
  ["stake/video-poker", { initial: "As As" }, /^the initial hand holds As twice/],
  ["stake/video-poker", { final: "As As" }, /^the final hand holds As twice/],
  ["stake/plinko", 9, /slots are 0 to 8/, { rows: 8 }],
  ["stake/plinko", "LRLQ", /"LRLQ".*path of L and R/, { rows: 8 }],
  ["stake/plinko", "LRLRLRLRL", /^the path lists 9/, { rows: 8 }],
  ["stake/plinko", "7x", /7× is no prize.* 0.5, 1, 1.1, 2.1, 5.6$/, { rows: 8, risk: "low" }],
  ["stake/diamonds", "red gold", /^result holds "gold".*green, purple/],
  ["stake/diamonds", "red red red red red red", /^result lists 6/],
  ["stake/dragon-tower", "0 1", /list of rows/, { difficulty: "easy" }],
  ["stake/dragon-tower", Array(10).fill([0]), /^result lists 10/, { difficulty: "easy" }],
  [POKER, { holeCards: ["As"] }, /keyed by seat/, TABLE],
  [POKER, { holeCards: { 3: "As" } }, /seat "3".*not among the seats/, TABLE],
  [POKER, { holeCards: { 2: "1x" } }, /^seat 2 holds/, TABLE],
  [POKER, { holeCards: { 2: "2c" }, board: FLOP }, /^the hand holds 2c twice/, TABLE],
  [OPENED, { holeCards: { 2: "2c" }, board: FLOP }, /^the hand holds 2c twice/, TABLE],
  [POKER, { board: "2c 3c" }, /3, 4 or 5 cards/, TABLE],
  [POKER, { board: { flop: FLOP } }, /^the board is/, TABLE],
  [POKER, { board: "2c 3c 1x" }, /^the board holds "1x"/, TABLE],
  [POKER, { board: "2c ?? 1x" }, /^the board holds "1x"/, TABLE],
  [POKER, { board: `${BOARD} ??` }, /^the board lists 6/, TABLE],
  [POKER, { board: BOARD, board2: "1x" }, /^the second board holds/, TABLE],
  [POKER, { board: BOARD, board2: FLOP }, /all five cards of both/, TABLE],
  [POKER, "As Ks Qs", /name their column "board"/, { seats: [1, 2] }],
  [POKER, "As Ks Qs", /name their column "board"/, { button: 1 }],
  [
    REELS,
    [
      [0, 0, 0],
      [0, 0, 6],
    ],
    /^spin 2 holds 6.*reel 3 are 0 to 5/,
  ],
  [REELS, [[0, 0, 0], 0, 0, 0], /^result lists 4/],
  [STICKY, "a a a a", /list of spins/],
  [STICKY, [[["a", "a"]]], /^spin 1 .* 3 reels, each/],
  [STICKY, [SPIN, [["a"], ["a"]]], /^spin 2 .* 3 reels, or 1 if it is special/],
  [STICKY, [[["a"], ["a", "z"], ["a"]]], /^reel 2 of spin 1 holds "z"/],
  [STICKY, [SPIN, [["a", "a"]], SPIN, [["a", "a"]]], /interrupts a run of 2/],
  [series(listOf(10, 2, 5)), 3, /gives 2, 5, 10$/],
  [series(listOf(...MANY.values.slice(1))), 30, /gives 1, 2, .*19, 20$/],
  [series(MANY), 30, /gives 1 to 21$/],
  [series([listOf(1, 2), { ...MULTIPLIER, max: 12 }], { count: 2 }), "1 13", /gives 1 to 12$/],
  [series(listOf(1, 2)), 1.4, /holds 1.4/],
  [series(listOf(1, 2)), "1 2", /^result lists 2/],
  [series(listOf("heads", "tails")), "edge", /^result holds "edge".*heads, tails/],
])("bad result %# is unverified, and the message names its fault", (game, result, cause, fields) => {
  expectRefusal("bad-result", game, result, cause, fields);
});

test.each([
  ["unsupported-game", POKER, { board: FLOP }, /"stud".*holdem or omaha/, { ...TABLE, game: "stud" }],
  ["unsupported-game", OPENED, { board: FLOP }, /only hold'em/, { ...TABLE, game: "omaha" }],
  ["unsupported-game", "oss/realtime-engine", { board: BOARD, board2: "2d 3d 4d 5d 6d" }, /second board/, TABLE],
  ["unsupported-game", "stake/blackjack", { player: Array(3).fill(words("8s 8d")) }, /more than one split/],
  ["missing-field", POKER, { board: FLOP }, /^seats is missing/, { button: 1 }],
  ["bad-field", POKER, { board: FLOP }, /two or more different seats/, { button: 1, seats: [1, 1] }],
  ["bad-field", POKER, { board: FLOP }, /needs 56 cards/, { button: 1, seats: [...Array(24).keys()] }],
  ["conflicting-fields", POKER, { holeCards: { 1: "As", "01": "Ks" } }, /seat 1 twice/, TABLE],
  ["bad-field", "stake/video-poker", { initial: "2d" }, /held names As/, { held: "As" }],
  ["bad-result", "stake/video-poker", { initial: "2d" }, /^held holds "1x"/, { held: "1x" }],
])("%s: round %# is unverified, and the message names the obstacle", expectRefusal);
