// What each game tells the search for hints: how likely a lucky fit is, and which slips in copying to try.
import { expect, test } from "vitest";
import { Tally } from "../../src/core/tally.js";
import { fresh, words } from "../core/support.js";

const TABLE = { button: 1, seats: [1, 2] };
const EASY = { difficulty: "easy" };
const falling = (from, count) => (count === 0 ? 1 : from * falling(from - 1, count - 1));
const SPIN = [3, 4, 4, 4, 3].map((height) => Array(height).fill("s1"));

test.each([
  ["hmac/deck", { result: "As Kd 7h" }, 1 / falling(52, 3)],
  ["poker/chacha20", { result: "As Kd 7h" }, 1 / falling(52, 3)],
  ["poker/chacha20", { ...TABLE, result: { holeCards: { 1: "As Kd" } } }, 2 / falling(52, 2)],
  ["poker/chacha20", { ...TABLE, result: { holeCards: { 1: "As Kd" }, board: "2c 3c 4c" } }, 12 / falling(52, 5)],
  ["poker/chacha20", { ...TABLE, game: "omaha", result: { holeCards: { 1: "As Kd" } } }, 12 / falling(52, 2)],
  ["stake/hilo", { result: "As As" }, 52 ** -2],
  ["stake/baccarat", { result: { player: "Kd 9c", banker: "4s 5h" } }, 52 ** -4],
  ["stake/blackjack", { result: { player: "Kd 9c", dealer: "Ts 8h" } }, 52 ** -4],
  ["stake/mines", { mines: 2, result: [3, 4] }, 1 / 300],
  ["stake/dragon-tower", { difficulty: "master", result: [[0], [3]] }, 1 / 16],
  ["stake/dice", { result: 50 }, 1 / 10_001],
  ["stake/limbo", { result: 5 }, 1 / 2500],
  ["stake/limbo", { result: 1 }, 0.03],
  ["stake/plinko", { rows: 8, result: "LLRRLLRR" }, 1 / 256],
  ["stake/plinko", { rows: 8, result: 3 }, 56 / 256],
  ["stake/wheel", { segments: 10, risk: "low", result: "1.5x" }, 1 / 10],
  ["stake/wheel", { segments: 10, risk: "low", result: "0x" }, 2 / 10],
  ["stake/diamonds", { result: "red red blue red red" }, 7 ** -5],
  ["stake/flip", { result: "heads heads tails" }, 1 / 8],
  ["stake/snakes", { result: [7, 2] }, 1 / 6 / 36],
  ["stake/tarot", { ...EASY, result: [0.4, 2, 0] }, 0.6 * 0.22 * 0.1],
  ["stake/packs", { result: [240, 239] }, 5 * 0.012 * 4 * 0.012],
  ["stake/drill", { result: [2, 2_000_000] }, 1 / 400 / 2_000_000],
  ["stake/scarab-spin", { result: [[0, 0, 0, 0, 0]] }, 1 / 30 ** 4 / 41],
])("an unrelated round of %s fits %j by luck with a chance of %d", (name, record, chance) => {
  const { game } = fresh(name);
  const seen = game.read(record);
  const dealt = game.deal(SOURCE, record, seen);
  const comparison = game.compare(new Tally(), dealt, seen, record);
  expect(game.chanceOfFit(comparison, record) / chance).toBeCloseTo(1, 6);
});

const SOURCE = {
  below: () => 0,
  order: (_size, count) => [...Array(count).keys()],
  block: () => new Uint8Array(32).fill(1),
};

test("a sticky symbol adds nothing to the evidence, and any other at least a factor of five", () => {
  const { chanceOfFit } = fresh("stake/blue-samurai").game;
  const chance = chanceOfFit({ observed: [SPIN] });
  expect(chance).toBeGreaterThanOrEqual(0.09 ** 18);
  expect(chance).toBeLessThan(5 ** -18);
  expect(chanceOfFit({ observed: [SPIN, [["samurai"]]] })).toBe(chance);
});

const slipsOf = (name, record, rebuilt) => fresh(name).game.mistakes(record, () => rebuilt);
const SPLIT = { player: [words("8s 3d"), words("8d 9c")], dealer: words("9c 9d") };
const results = (...each) => each.map((result) => ({ result }));

test.each([
  ["stake/mines", { mines: 2, result: [1, 7] }, "tile-numbering", results([0, 6], [5, 11], [0, 6])],
  ["stake/mines", { mines: 1, result: [25] }, "tile-numbering", results([24], [undefined], [24])],
  ["stake/dragon-tower", { difficulty: "hard", result: [[1], [2]] }, "tile-numbering", results([[0], [1]])],
  ["stake/scarab-spin", { result: [[1, 2, 3, 4, 5]] }, "tile-numbering", results([[0, 1, 2, 3, 4]])],
  ["stake/pump", { ...EASY, result: 5 }, "tile-numbering", results(4)],
  ["stake/pump", { ...EASY, result: 0 }, "tile-numbering", []],
  ["stake/darts", { ...EASY, result: 16 }, "tile-numbering", []],
  ["stake/flip", { result: "heads" }, "setting", []],
  [
    "stake/pump",
    { difficulty: "Hard", result: 5 },
    "setting",
    words("easy medium expert").map((difficulty) => ({ difficulty })),
  ],
  ["stake/blackjack", { result: SPLIT }, "hand-order", results({ ...SPLIT, player: SPLIT.player.toReversed() })],
  ["stake/blackjack", { result: { player: "8s 3d", dealer: "9c 9d" } }, "hand-order", []],
  ["poker/chacha20", { ...TABLE, result: "As Kd" }, "seats", []],
])("%s %j is tried again for %s", (name, record, code, changes) => {
  const slips = slipsOf(name, record);
  expect(slips.filter((slip) => slip.code === code).map((slip) => slip.record)).toEqual(changes);
  for (const { code, cause, likelihood } of slips) {
    expect(`${code}: ${cause}: ${likelihood}`).toMatch(/^[a-z-]+: (if|with) .+: (un)?likely$/);
  }
});

test("a table is tried with each other button, and with one seat more or less", () => {
  const slips = slipsOf("poker/chacha20", { button: 5, seats: [2, 4, 6], result: { board: "As Kd 7h" } });
  expect(slips.map(({ record: { button, seats } }) => button ?? seats.join(""))).toEqual([
    ...[2, 6],
    ...words("1246 2346 2456 2467 2468 2469 24610 46 26 24"),
  ]);
  for (const { code, cause, detail, likelihood } of slips) {
    expect(`${code} ${cause}, ${detail}: ${likelihood}`).toMatch(/^seats with .+seat \d+: unlikely$/);
  }
});

test.each([
  [2.5, 2.509, 2.509],
  [2.5, 2.496, 2.496],
  [2.5, 2.511, undefined],
  [2.5, 2.494, undefined],
])("a multiplier shown as %d, where the seeds give %d, is tried as %d", (result, rebuilt, tried) => {
  const [slip] = slipsOf("duel/limbo", { result }, rebuilt).filter(({ code }) => code === "rounding");
  expect([slip.record.result, slip.likelihood]).toEqual([tried, "variant"]);
  expect(slip.chance).toBeCloseTo(0.015 / 6.25, 9);
});

test("only a multiplier that may have been shortened is tried in full, and only limbo with older formulas", () => {
  const codes = (name, result) => slipsOf(name, { result }, 2.5).map(({ code }) => code);
  expect(codes("duel/limbo", 2.501)).not.toContain("rounding");
  expect(codes("stake/limbo", 2.5)).toEqual(["formula", "formula"]);
  expect(codes("bustabit/crash", 2.5)).toEqual([]);
});
