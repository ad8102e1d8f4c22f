// Pictures of rounds whose numbers are chosen here. `[ ]` marks what differs, and `( )` what the player did not see.
import { expect, test } from "vitest";
import { Deck } from "../../src/games/shared/cards.js";
import { labelOf } from "../../src/games/shared/outcomes.js";
import { picture } from "../../src/reports/picture.js";
import { DECK, edited, fresh, words } from "../core/support.js";

const cell = ({ text, wrong, unseen }) => (wrong ? `[${text}]` : unseen ? `(${text})` : text);
const row = ({ label, cells, note }) => [label && `${label}:`, ...cells.map(cell), note].filter(Boolean).join(" ");

/** `numbers` are what the source gives, or the cards at the top of its deck. */
function drawn(name, numbers, record) {
  const scheme = typeof name === "string" ? fresh(name) : name;
  const deck = typeof numbers === "string" && new Deck(scheme.definition.game.deck, false).cards;
  const items = deck ? words(numbers).map((card) => deck.indexOf(card)) : numbers;
  function start() {
    const left = [...items];
    return { below: () => left.shift() ?? 0, order: (_size, count) => items.slice(0, count) };
  }
  return picture({ ...scheme, source: { start } }, record).map(({ rows }) => rows.map(row));
}

const SHOE = "As Kd Ah Kc 2c 7d 8d 9d 3c Td 4c Jd 5c Qd";
const TABLE = { button: 2, seats: [2, 5] };

test("a table shows every seat from the button's left, the board and the burnt cards", () => {
  const result = { holeCards: { 2: "Kc Kd" }, board: "9d 8d 7d" };
  expect(drawn("poker/chacha20", SHOE, { ...TABLE, result })).toEqual([
    ["seat 5: (As) (Ah)", "seat 2: Kd Kc button", "board: 7d 8d 9d (Td) (Jd)", "burns: (2c) (3c) (4c)"],
  ]);
  expect(drawn("poker/chacha20", SHOE, TABLE)).toEqual([
    ["seat 5: As Ah", "seat 2: Kd Kc button", "board: 7d 8d 9d Td Jd", "burns: 2c 3c 4c"],
  ]);
});

test("a table that differs shows both sides, with the second board", () => {
  const result = { holeCards: { 5: "As Qs" }, board: "7d 8d 9d Td Jd", board2: "7d 8d 9d Td 2s" };
  expect(drawn("poker/chacha20", SHOE, { ...TABLE, result })).toEqual([
    ["seat 5: As [Qs]", "seat 2: button", "board: 7d 8d 9d Td Jd", "board 2: 7d 8d 9d Td [2s]"],
    [
      "seat 5: As [Ah]",
      "seat 2: (Kd) (Kc) button",
      "board: 7d 8d 9d Td Jd",
      "board 2: 7d 8d 9d Td [Qd]",
      "burns: (2c) (3c) (4c) (5c)",
    ],
  ]);
});

test("a deck is drawn thirteen cards to a row", () => {
  expect(drawn("poker/chacha20", DECK.join(" "), { result: DECK.slice(0, 14) })).toEqual([
    [`from card 1: ${DECK.slice(0, 13).join(" ")}`, "from card 14: 5d"],
  ]);
});

test("hands are drawn with their totals", () => {
  expect(drawn("stake/baccarat", "Kd 9c 4s 5h 2c 2c", { result: { player: "Kd 9c", banker: "4s 4h" } })).toEqual([
    ["player: Kd 9c = 9", "banker: 4s [4h] = 8"],
    ["player: Kd 9c = 9", "banker: 4s [5h] = 9"],
  ]);
  expect(drawn("stake/blackjack", "Kd 9c Ts 8h", { result: { player: "Kd 9c", dealer: "Ts 8h" } })).toEqual([
    ["player: Kd 9c = 19", "dealer: Ts 8h = 18"],
  ]);
  const split = { player: [words("8s Tc"), words("8d 9c")], dealer: "Ts 8h" };
  expect(drawn("stake/blackjack", "8s 8d Ts 8h Tc 9c", { result: split })).toEqual([
    ["hand 1: 8s Tc = 18", "hand 2: 8d 9c = 17", "dealer: Ts 8h = 18"],
  ]);
});

test("a board stars its mines, and tells a mine that differs from one that was not shown", () => {
  const small = edited("hmac/mines", { game: { kind: "mines", tiles: 4, firstTile: 0 } });
  expect(drawn(small, [1, 2], { mines: 2, result: [1] })).toEqual([["0 *1", "(*2) 3"]]);
  expect(drawn(small, [1, 2], { mines: 2, result: [1, 3] })).toEqual([
    ["0 *1", "2 [*3]"],
    ["0 *1", "[*2] 3"],
  ]);
});

test("a wheel shows its segment and its prize", () => {
  expect(drawn("stake/wheel", [0], { segments: 10, risk: "low", result: "1.2x" })).toEqual([
    ["prize: [1.2×]"],
    ["segment: 0", "prize: [1.5×]"],
  ]);
  expect(drawn("stake/wheel", [0], { segments: 10, risk: "low", result: "1.5x" })).toEqual([
    ["segment: 0", "prize: 1.5×"],
  ]);
});

test("a series is named by its rows, and multipliers keep their decimals", () => {
  const [[first, second]] = drawn("stake/rock-paper-scissors", [0, 1, 2], { result: "rock paper" });
  expect([first, second]).toEqual([
    "from throw 1: rock paper (scissors) (rock) (rock)",
    `from throw 6:${" (rock)".repeat(5)}`,
  ]);
  expect(drawn("stake/tarot", [], { difficulty: "easy", result: [0, 2, 0] })).toEqual([
    ["multipliers: 0.00× [2.00×] 0.00×"],
    ["multipliers: 0.00× [1.00×] 0.00×"],
  ]);
  expect(drawn("stake/darts", [], { difficulty: "easy" })).toEqual([["multiplier: 8.50×"]]);
  expect(drawn("stake/snakes", [], {})).toEqual([["totals of the dice: 2 2 2 2 2"]]);
});

test("reels show their stops above the window, and mark a whole reel", () => {
  const reel = words("a b c d");
  const slot = edited("stake/scarab-spin", { game: { kind: "reels", reels: [reel, reel, reel] } });
  expect(drawn(slot, [0, 1, 3], { result: [0, 1, 2] })).toEqual([
    ["spin 1 stops: 0 1 [2]", "d a [b]", "a b [c]", "b c [d]"],
    ["spin 1 stops: 0 1 [3]", "d a [c]", "a b [d]", "b c [a]"],
  ]);
  const result = [[3, 4, 4, 4, 3].map((height) => Array(height).fill("s1")).with(4, words("s1 s2 s1"))];
  expect(drawn("stake/blue-samurai", [], { result }).map((rows) => [rows[0], rows[4]])).toEqual([
    ["spin 1, reel 1: s1 s1 s1", "spin 1, reel 5: s1 [s2] s1"],
    ["spin 1, reel 1: s1 s1 s1", "spin 1, reel 5: s1 [s1] s1"],
  ]);
});

test.each([
  ["stake/dice", {}, ["0.00 to 1.99", "2.00 to 3.99", "98.00 to 100.00"]],
  ["stake/roulette", {}, ["0", "1", "36"]],
  ["stake/limbo", {}, ["1.00", "1.01 to 1.09", "1000.00 and up"]],
  ["stake/drill", {}, ["1.00×", "1.01× to 1.09×", "1000.00× and up"]],
  ["stake/flip", {}, ["tails", "heads", "heads"]],
  ["stake/scarab-spin", {}, ["0", "1", "29"]],
  ["stake/keno", {}, ["1", "2", "40"]],
])("an audit names the first two outcomes of %s, and the last", (name, record, labels) => {
  const { classes } = fresh(name).game.outcomes(record);
  expect([0, 1, -1].map((n) => labelOf([classes.at(n)]))).toEqual(labels);
});

test.each([
  ["stake/flip", {}, { kind: "symbols", symbols: ["tails", "heads"], help: "In order, from the first: tails, heads" }],
  ["stake/pump", {}, { kind: "number", label: "Steps before you cashed out", path: ["cashedOut"] }],
  ["stake/tarot", {}, { kind: "numbers", label: "Multipliers", help: "All 3, in order, like 0 0.4 1.1" }],
  ["stake/packs", {}, { kind: "numbers", help: "All 5, like 240 239 238" }],
  ["stake/diamonds", {}, { help: "In order, from green, purple, yellow, red, cyan, pink, blue" }],
  ["stake/blue-samurai", {}, { label: "Reel 1", most: 3 }],
  ["housebets/mines", { grid: 36 }, { label: "Mine tiles", columns: 6 }],
  ["housebets/mines", { grid: 37 }, { columns: 5 }],
  ["poker/chacha20", { seats: "4, x, 4" }, { label: "Seat 4's cards", path: ["holeCards", "4"] }],
  ["poker/chacha20", { seats: {} }, { label: "Board", path: ["board"] }],
])("the first box of %s with %j", (name, record, box) => {
  expect(fresh(name).game.boxes(record)[0]).toMatchObject(box);
});
