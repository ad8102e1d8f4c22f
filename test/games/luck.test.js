// How likely an unrelated round is to fit by luck. Hints and `identify` rest on these chances, worked out here by hand.
import { expect, test } from "vitest";
import { CATALOG } from "../../src/schemes/catalog.js";
import { words } from "../core/support.js";
import { gameOf, listOf, MULTIPLIER, REELS, series } from "./support.js";

const TABLE = { button: 1, seats: [1, 2] };
const ROWS = { rows: 8, risk: "low" };
/** The number of ways to deal this many cards from one deck. */
const deals = (cards) => (cards === 0 ? 1 : (53 - cards) * deals(cards - 1));
const twoBoards = { holeCards: {}, board: words("2c 3c 4c 5c 6c"), board2: words("2d 3d 4d 5d 6d") };
const eitherOf = series([listOf(1, 2), listOf(1, 2, 3, 4, 5, 6)], { count: 1, shows: "any-order" });

test.each([
  ["four cards of baccarat", "stake/baccarat", 4, {}, 52 ** -4],
  ["a split with two more cards for either hand", "stake/blackjack", 5, { player: [[], []] }, 4 * 52 ** -5],
  [
    "video poker with one card drawn",
    "stake/video-poker",
    4,
    { initial: ["2c", "3c"], final: ["2c", "4c"] },
    1 / deals(3),
  ],
  ["a flop of opened cards", "coinpoker/deck", 3, { holeCards: {}, board: words("2c 3c 4c") }, 6 / deals(3), TABLE],
  ["two boards", "poker/chacha20", 10, twoBoards, 36 / deals(10), TABLE],
  ["three bounces", "stake/plinko", 3, ["L", "R", "L"], 1 / 8, ROWS],
  ["a prize that two slots share", "stake/plinko", 1, { multiplier: 2.1 }, 16 / 256, ROWS],
  ["two stops of a spin", REELS, 2, [[0, 0]], 1 / 25],
  ["an instant crash", "roobet/crash", 1, 1, 0.03 + 1 / 25],
  ["the highest multiplier", "bustadice/dice", 1, 1e6, 1e-6],
  ["an item that either of two draws may give", eitherOf, 1, 1, 1 / 2],
  ["the lowest multiplier of a series", series({ ...MULTIPLIER, payout: 0.5 }, { decimals: 2 }), 1, 1, 1 - 0.5 / 1.01],
])("the chance of fitting %s", (_what, game, checked, observed, chance, record = {}) => {
  expect(gameOf(game).chanceOfFit({ checked, observed }, record) / chance).toBeCloseTo(1, 9);
});

test("games of different kinds are of different families, unless both list cards from the top", () => {
  const byKind = new Map(CATALOG.map(({ name, definition }) => [definition.game.kind, name]));
  const families = new Map([...byKind].map(([kind, name]) => [kind, gameOf(name).family]));
  expect(families.get("poker")).toBe(families.get("deck"));
  expect(new Set(families.values()).size).toBe(families.size - 1);
  expect(gameOf("stake/flip").family).not.toBe(gameOf("stake/tarot").family);
});
