// What a finding says of a result: how much was compared, where it differs, and what it lacks.
// The source leaves every deck in its starting order, so the expected cards can be read off that order.
import { expect, test } from "vitest";
import { brief, DIFFERS, definitionOf, MATCH, SHORT } from "../core/support.js";
import { gameOf, listOf, MULTIPLIER, played, REELS, STICKY, series } from "./support.js";

const TABLE = { button: 2, seats: [1, 2] };
const [POKER, OPENED] = [definitionOf("oss/rsdp").game, "coinpoker/deck"];
const SPIN = [["a"], ["a", "a"], ["a"]];
const HAND = "2d 2h 2s 2c 3d";
const ROWS = { rows: 8, risk: "low" };
// Of draws below 16, 8 falls on the first limit, and 9 within the gap above it.
const EDGED = {
  kind: "table",
  bits: 4,
  gap: 0.1,
  rows: [
    [0.5, 1],
    [0.75, 2],
    [1, 3],
  ],
};
const pack = (item, count = 3) => series(item, { count, shows: "any-order" });

function expectFinding(verdict, game, draws, result, message, fields) {
  const finding = played(game, draws, result, fields);
  expect([brief(finding), finding.message]).toEqual([verdict, expect.stringMatching(message)]);
}

test.each([
  ["stake/roulette", [7], 7, /1 of 1 number$/],
  ["stake/diamonds", [0], "green ".repeat(5), /5 of 5 symbols/],
  ["stake/plinko", [0], "LLLLLLLL", /8 of 8 bounces/, ROWS],
  ["stake/plinko", [0], "5.6x ", /1 of 1 multiplier/, ROWS],
  ["stake/video-poker", [0], { initial: HAND, final: HAND }, /10 of 10 cards/],
  // The deck starts 2d 2h 2s 2c 3d 3h. Both sides have 4, so both draw.
  ["stake/baccarat", [0], { player: "2d 2h 3d", banker: "2s 2c 3h" }, /6 of 6 cards/],
  ["duel/plinko", [0], { multiplier: 5.65 }, /1 of 1 multiplier/, ROWS],
  ["stake/flip", [0], "tails tails", /2 of 20 sides/],
  [POKER, [0], "2c 2d 2h", /3 of 52 cards/, TABLE],
  [POKER, [0], { board: "3c ?? 3h" }, /2 of 52 cards/, TABLE],
  [OPENED, [0], { board: "3c 3d 3h" }, /3 of 52 cards/, TABLE],
  [REELS, [0], [[0, 0, 0], []], /3 of 3 stops/],
  [
    REELS,
    [3, 3, 3, 0, 0, 0],
    [
      [3, 3, 3],
      [0, 0, 0],
    ],
    /6 of 6 stops/,
  ],
  [STICKY, [8], [[["b"], ["c", "c"], ["b"]]], /4 of 4 symbols/],
  [series(MULTIPLIER, { decimals: 2 }), [0], 1, /1 of 1 prize/],
  [series([listOf(1, 2), MULTIPLIER], { count: 2, decimals: 2 }), [0, 192], "1x,4x", /2 of 2 prizes/],
  [series(listOf(0.5, 1.5), { count: 2, decimals: 1 }), [0, 1], " 0,5;  1,5 ", /2 of 2 prizes/],
  [series(listOf(0.5, 1.5), { count: 2, decimals: 1 }), [0, 1], "0,5x 1,5x", /2 of 2 prizes/],
  [series(listOf("1x", "2x"), { count: 2 }), [0, 1], "1x 2x", /2 of 2 prizes/],
  [series(listOf("box", "bag"), { count: 2, decimals: 1 }), [0, 1], "box bag", /2 of 2 prizes/],
  [pack(listOf(1, 2, 3)), [0, 1, 2], [1, 3, 2], /3 of 3 prizes/],
])("match %# says how much it covers", (...row) => expectFinding(MATCH, ...row));

test.each([
  ["stake/roulette", [7], 8, /^the result shows 8.* 7$/],
  ["stake/diamonds", [0], "green red", /^symbol 2 is red/],
  ["stake/plinko", [0], "LLR", /^bounce 3 is R/, ROWS],
  ["stake/plinko", [0], "1x", /^the result shows 1×.* 5.6×/, ROWS],
  ["stake/video-poker", [0], { initial: "As", final: "Ks" }, /initial hand's card 1 is As.*final hand's card 1 is Ks/],
  ["stake/blackjack", [0], { player: "2d 2h", dealer: "As" }, /^the dealer's card 1 is As/],
  [POKER, [0], { holeCards: { 2: "As" } }, /^seat 2 shows As/, TABLE],
  [POKER, [0], { board: "3c 3d 3h As" }, /^the turn shows As/, TABLE],
  [POKER, [0], { board: "3c 3d 3h 3s 4c", board2: "3c 3d 3h 3s As" }, /^the second river shows As/, TABLE],
  [OPENED, [0], { holeCards: { 2: "As Ks" } }, /^seat 2 shows As Ks/, TABLE],
  [OPENED, [0], { board: "3c 3d 3h As" }, /^the turn shows As/, TABLE],
  [
    REELS,
    [3, 3, 3, 0, 0, 0],
    [
      [3, 3, 3],
      [0, 1, 0],
    ],
    /^spin 2's stop 2 is 1/,
  ],
  [STICKY, [0], [SPIN, [["a"], ["a", "c"], ["a"]]], /^spin 2, reel 2, symbol 2 is c/],
  [series(listOf(1, 2)), [0], 2, /^the result shows 2/],
  [series(listOf(1, 2), { count: 2 }), [0], [2], /^prize 1 is 2/],
  [series(listOf(1, 2), { count: 2 }), [0, 1], [2, 1], /^prize 1 is 2/],
  [series(EDGED), [8], 2, /^the result shows 2/],
  [series(EDGED), [9], 3, /^the result shows 3/],
  [pack(listOf(1, 2, 3)), [0, 1, 2], [3, 3, 1], /^prize 2 is 3; the seeds give 2/],
  [pack(EDGED, 2), [9, 13], [1, 1], /^prize 2 is 1; the seeds give 3/],
])("MISMATCH %# names the place that differs", (...row) => expectFinding(DIFFERS, ...row));

test.each([
  ["stake/diamonds", [0], "green", /^the result has only 1 of its 5/],
  ["stake/mines", [0], [0], /^the result has only 1 of its 3/, { mines: 3 }],
  ["stake/baccarat", [0], { player: "2d 2h", banker: "2s 2c" }, /^the player has only 2 of its 3/],
  ["stake/plinko", [0], "LL", /^the path has only 2 of its 8/, ROWS],
  [POKER, [0], { board: "3c 3d 3h", unplaced: ["As", "Ks"] }, /"As Ks"/, TABLE],
  [REELS, [0], [0, 0], /^spin 1 has only 2 of its 3/],
  [STICKY, [0], [[["a"], ["a"], ["a"]]], /^spin 1, reel 2 has only 1 of its 2/],
  [series(listOf(1, 2), { count: 2 }), [0], [1], /^the result has only 1 of its 2/],
  [series(EDGED, { count: 2 }), [0, 9], [1, 1], /^prize 2 falls on the edge between 2 and 1/],
  [pack(EDGED), [0, 15, 9], [2, 3, 1], /edge between 2 and 1/],
  [pack(EDGED, 2), [9, 13], [3, 1], /edge between 3 and 2/],
  [pack(EDGED, 2), [9, 13], [1, 2], /edge between/],
  [pack(EDGED, 2), [9, 13], [2, 1], /edge between/],
  [pack(EDGED, 2), [9, 0], [1, 2], /edge between 2 and 1/],
])("incomplete result %# is unverified, and names what it lacks", (...row) => expectFinding(SHORT, ...row));

test.each([
  [
    REELS,
    [3, 3, 3, 0, 0, 0],
    [
      [3, 3, 4],
      [1, 1, 1],
    ],
  ],
  [
    STICKY,
    [0],
    [
      [["a"], ["a", "c"], ["a"]],
      [["b"], ["a", "a"], ["a"]],
    ],
  ],
])("slot machine %# names only the first spin that differs", (game, draws, result) => {
  const { message } = played(game, draws, result);
  expect(message).toMatch(/spin 1/);
  expect(message).not.toMatch(/spin 2/);
});

test("a dart near the rim has only the outer ring's prize, and one between two rings has either", () => {
  const board = series({
    kind: "dartboard",
    bits: 4,
    rings: [
      [0.25, 5],
      [0.5, 2],
    ],
  });
  // The second draw gives the distance: √(4/16) / 2 is 0.25.
  expect([5, 2].map((prize) => brief(played(board, [0, 4], prize)))).toEqual([SHORT, SHORT]);
  expect([5, 2].map((prize) => brief(played(board, [0, 15], prize)))).toEqual([DIFFERS, MATCH]);
});

test("a wheel whose segments are numbered from 1.0 in tenths gives each its own prize", () => {
  const pays = { kind: "prizes", prizes: { low: { 3: [0, 2, 5] } } };
  const wheel = { kind: "roll", range: 3, first: 10, decimals: 1, pays };
  expect(played(wheel, [2], "5x", { amount: 1, payout: 5 })).toMatchObject({ verdict: "match", warnings: undefined });
  expect(played(wheel, [2], "5x", { amount: 1, payout: 2 }).payout).toMatchObject({ due: "5" });
  expect(brief(played(wheel, [1], "5x"))).toBe(DIFFERS);
});

test("a multiplier of 1 is a result of its own in a game whose instant crash is shown as 0", () => {
  expect([0, 1].map((result) => gameOf("blaze/crash").read({ result }))).toEqual([0, 1]);
});
