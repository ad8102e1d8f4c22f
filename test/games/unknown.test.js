// A player's record beside the operator's log, where the two show a round differently or no scheme names the game.
import { expect, test } from "vitest";
import { compareWithLog } from "../../src/batch/log-row.js";
import { fresh, thrown } from "../core/support.js";

const TABLE = { button: 2, seats: [1, 2] };
const compare = (own, logged, name, fields) =>
  compareWithLog(
    { record: { ...fields, result: own } },
    { record: { ...fields, result: logged } },
    name && fresh(name),
  );

test.each([
  ["passed", "numbers as text and as a list", "4 9", [9, 4]],
  ["passed", "two mines that look like a decimal", "4,9", [9, 4], undefined, { mines: 2 }],
  ["passed", "a decimal comma within a part", { roll: "4,9" }, { roll: 4.9 }],
  ["passed", "rows whose tiles are in another order", [[1, 2]], [[2, 1]]],
  ["passed", "parts that only sound like a deal", { keyboard: 1, boards: 2 }, { keyboard: 1, boards: 2 }],
  ["failed", "words among numbers", [1, "red"], [1, "blue"]],
  [
    "passed",
    "a deal under a scheme that only lists the deck",
    { board: "2c 3c 4c" },
    { board: "4c 3c 2c" },
    "hmac/deck",
    TABLE,
  ],
  ["passed", "a deal and the deck that it came from", { board: "3c 3d 3h" }, "2c 2d 2h 2s 3c 3d 3h", "oss/rsdp", TABLE],
  ["skipped", "a flop and a deck that stops within it", { board: "3c 3d 3h" }, "2c 2d 2h 2s 3c", "oss/rsdp", TABLE],
  ["failed", "a flop and a deck that leaves it no room", { board: "3c As Ks" }, "2c 2d 2h 2s 3c 3d", "oss/rsdp", TABLE],
  [
    "skipped",
    "a deal with a card that has no place",
    { board: "2c 3c 4c", unplaced: "As" },
    { board: "2c 3c 4c" },
    undefined,
    TABLE,
  ],
  ["passed", "two opened deals", { board: "2c 3c 4c" }, { board: "4c 3c 2c" }, "coinpoker/deck", TABLE],
  ["failed", "two opened turns", { board: "2c 3c 4c 5c" }, { board: "2c 3c 4c 6c" }, "coinpoker/deck", TABLE],
  ["failed", "two turns", { board: "2c 3c 4c 5c" }, { board: "2c 3c 4c 6c" }, undefined, TABLE],
  ["passed", "a path and its slot", "RRLLLLLL", 2, "bcgame/plinko", { rows: 8 }],
  ["skipped", "a prize and half a path", "5.6x", "LLLL", "stake/plinko", { rows: 8, risk: "low" }],
  ["skipped", "half a path and a prize", "LLLL", "1x", "stake/plinko", { rows: 8, risk: "low" }],
])("the check has %s for %s", (status, _what, own, logged, name, fields) => {
  expect(compare(own, logged, name, fields).status).toBe(status);
});

test.each([
  [["red", "red"], ["red", "blue"], /^the result, item 2 is red, and in the log blue/],
  [[[0], [1, 2]], [[0], [3, 4]], /^the result, item 2 is 1 2, and in the log 3 4/],
  ["2c 3c", "2c 4c", /^card 2 is 3c/, "hmac/deck"],
])("the difference between %j and %j is named by its place", (own, logged, place, name) => {
  expect(compare(own, logged, name).message).toMatch(place);
});

test("a deal and a deck cannot be compared without a scheme that deals", () => {
  for (const name of [undefined, "stake/blackjack"])
    expect(thrown(() => compare({ board: "2c 3c 4c" }, "2c 3c", name, TABLE)).message).toMatch(/how it is dealt/);
});
