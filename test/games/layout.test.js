// What a game tells the page's form, the pictures and the audit about its own layout.
import { describe, expect, test } from "vitest";
import { named } from "../../src/core/fields.js";
import { definitionOf, upTo, words } from "../core/support.js";
import { gameOf, listOf, STICKY, series } from "./support.js";

const TABLE = { button: 2, seats: [1, 2] };
const TOWER = { kind: "tower", rows: 2, difficulties: { easy: { columns: 3, eggs: 1 } } };
const labels = (rows) => rows.map(({ label }) => label);
const texts = ({ cells }) => cells.map(({ text }) => text).join(" ");
const drawn = (game, record, result, more) => gameOf(game).draw({ record, result, dealt: result, ...more });

describe("the form", () => {
  const paths = (game, record) =>
    gameOf(game)
      .boxes(record)
      .map(({ path }) => path.join("."));

  test.each([
    ["poker/chacha20", TABLE, ["holeCards.1", "holeCards.2", "board", "board2", ""]],
    ["coinpoker/deck", { seats: { many: true } }, ["board", "board2"]],
    ["stake/blackjack", {}, ["player.0", "player.1", "dealer"]],
  ])("of %s has a box for each part of the result", (game, record, parts) => {
    expect(paths(game, record)).toEqual(parts);
  });

  test("offers no more seats than a deck can serve", () => {
    expect(paths("coinpoker/deck", { seats: upTo(30) })).toHaveLength(23 + 2);
  });

  test.each([
    ["housebets/mines", "grid", { usual: 25 }],
    ["hmac/mines", "mines", { usual: 3 }],
    [{ kind: "mines", tiles: 3, firstTile: 0 }, "mines", { usual: 2, max: 2 }],
    ["stake/dice", "condition", { values: ["above", "below"] }],
    ["stake/scarab-spin", "lines", { min: 1, max: 20 }],
  ])("of %j suggests values of %s that the game allows", (definition, name, offer) => {
    const { fields, pays } = gameOf(definition);
    expect(named([...fields, ...(pays?.choices ?? [])], name)).toMatchObject(offer);
  });

  test("asks for one of the words where a series has one item", () => {
    expect(gameOf(series(listOf("heads", "tails"))).boxes({})[0].help).toMatch(/^one of heads, tails/i);
  });

  test("can show a slot as the prize that a site would show", () => {
    expect(gameOf("stake/plinko").asShown({ rows: 8, risk: "low", result: 1 })).toEqual({ multiplier: 2.1 });
  });
});

describe("a picture", () => {
  test("of a tower has its first row at the bottom, as the form does", () => {
    const rows = drawn(TOWER, { difficulty: "easy" }, [[0], [2]]);
    expect(labels(rows)).toEqual(["row 2", "row 1"]);
    expect(rows.map(({ cells }) => cells.findIndex(({ hit }) => hit))).toEqual([2, 0]);
    expect(labels(gameOf(TOWER).boxes({}))).toEqual(["Row 2", "Row 1"]);
  });

  test.each([
    ["hmac/mines", /mine/],
    ["stake/keno", /drawn/],
    ["stake/dragon-tower", /safe/],
  ])("of %s has a legend for its marked tiles", (name, meaning) => {
    expect(gameOf(name).look.hit).toEqual([expect.stringMatching(/^\S$/), expect.stringMatching(meaning)]);
  });

  test("of an opened deal is a table with its seats and board", () => {
    const rows = drawn("coinpoker/deck", TABLE, { holeCards: { 2: words("As Ks") }, board: words("2c 3c 4c") });
    expect(gameOf("coinpoker/deck").look.style).toBe("table");
    expect([labels(rows), rows.map(texts)]).toEqual([
      ["seat 1", "seat 2", "board"],
      ["", "As Ks", "2c 3c 4c"],
    ]);
  });

  test("of a deal has no row of burns where none are burnt", () => {
    const dealt = words("2c 2d 2h 2s 3c 3d 3h 3s 4c");
    const rows = drawn("oss/rsdp", TABLE, { holeCards: {}, board: [] }, { dealt, isRebuilt: true });
    expect(labels(rows)).toEqual(["seat 1", "seat 2", "board"]);
  });

  test("of plinko shows only the slot if the path is not known", () => {
    expect(drawn("bcgame/plinko", { rows: 8 }, 3)).toMatchObject([{ cells: [{ text: "3", hit: true }] }]);
  });

  test("marks spins that only one side shows", () => {
    const spin = [["a"], ["a", "a"], ["a"]];
    const rows = drawn(STICKY, {}, [spin, spin], { other: [spin], isRebuilt: true });
    expect(rows.map(({ cells }) => cells.every(({ unseen }) => unseen))).toEqual([
      false,
      false,
      false,
      true,
      true,
      true,
    ]);
  });
});

describe("an audit", () => {
  const tall = { ...TOWER, rows: 60, difficulties: { easy: { columns: 3, eggs: 2 } } };
  const shortDeck = { kind: "deck", deck: { cards: ["As", "Ks", "Qs"] } };

  test.each([
    ["stake/keno", {}, { unit: "number", depth: 10, opening: 10, shuffled: true }],
    ["hmac/mines", { mines: 3 }, { unit: "tile", depth: 24, opening: 3 }],
    ["hmac/mines", {}, { depth: 24, opening: 5 }],
    ["stake/baccarat", {}, { draws: 6, shuffled: false }],
    ["stake/diamonds", {}, { draws: 5 }],
    ["stake/flip", {}, { draws: 20 }],
    [TOWER, { difficulty: "easy" }, { draws: 2, depth: 1, shuffled: false }],
    [tall, { difficulty: "easy" }, { draws: 50, depth: 2 }],
    [shortDeck, {}, { depth: 3, opening: 2, classes: { length: 3 } }],
    [{ kind: "roll", range: 100, decimals: 0 }, {}, { classes: { length: 100 } }],
    [{ ...definitionOf("stake/limbo").game, max: 1.1 }, {}, { classes: { length: 3 } }],
  ])("looks at the places and classes that game %# uses", (game, record, wanted) => {
    const outcomes = gameOf(game).outcomes(record);
    expect({ ...outcomes, classes: { length: outcomes.classes.length } }).toMatchObject(wanted);
  });

  test("counts the highest roll in the last band", () => {
    const { classes, classOf } = gameOf("stake/dice").outcomes({});
    expect(classes[classOf(10_000)].to).toBe("100.00");
  });
});
