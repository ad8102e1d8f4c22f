import { describe, expect, test } from "vitest";
import { withRole } from "../../src/core/fields.js";
import { multiplierUnits } from "../../src/games/multiplier.js";
import { readDecimal } from "../../src/games/shared/claims.js";
import { largest } from "../../src/games/shared/sizes.js";
import {
  BAD_FIELD,
  BAD_RESULT,
  DIFFERS,
  edited,
  fresh,
  MATCH,
  replay,
  rigged,
  SHORT,
  thrown,
  upTo,
} from "../core/support.js";
import { sha256 } from "../support.js";

const serverSeed = "e8df2cc3b9ccb583ce5ea92336842387";
const EXAMPLE = {
  serverSeed,
  serverSeedHash: sha256(serverSeed),
  clientSeed: "83e27f682128eb1852b048203dfd6931",
  nonce: 1,
};

/** A game whose draws are these numbers, over and over. */
function drawing(scheme, ...numbers) {
  let next = 0;
  const below = () => numbers[next++ % numbers.length];
  return rigged(scheme, { below, order: (_size, count) => upTo(count).map(below) });
}
const hashing = (name, hex) => rigged(fresh(name), { block: () => Buffer.from(hex.padEnd(64, "0"), "hex") });
const verdicts = (game, results, fields) => results.map((result) => game.verdict(result, fields));
const expectAll = (game, results, verdict, fields) =>
  expect(verdicts(game, results, fields)).toEqual(results.map(() => verdict));

describe("Stake's worked example", () => {
  test("gives its dice, limbo and mines", () => {
    expect(replay({ ...EXAMPLE, scheme: "stake/dice" })).toBe(71.5);
    expect(replay({ ...EXAMPLE, scheme: "stake/limbo" })).toBe(1.38);
    expect(replay({ ...EXAMPLE, scheme: "stake/mines", mines: 3 })).toEqual([7, 17, 21]);
    expect(replay({ ...EXAMPLE, scheme: "stake/keno" })).toEqual(expect.arrayContaining([29, 36, 12]));
  });

  test.each([
    ["float-reciprocal", 32, 3940702.15],
    ["floored-reciprocal", 32, 3807692.3],
    ["reciprocal", 24, 3321888.76],
  ])("gives another limbo under the %s formula", (kind, bits, result) => {
    const game = { kind: "multiplier", formula: { kind, payout: 0.99 }, bits, decimals: 2 };
    expect(replay({ ...EXAMPLE, nonce: 1942124 }, edited("stake/limbo", { game }))).toBe(result);
  });
});

describe("a number", () => {
  test("is read as people write it", () => {
    const typed = ["49.12", " 49,12 ", "49.12x", "49.12 ×", "49.12X", 49.12];
    expect(typed.map(readDecimal)).toEqual(typed.map(() => 49.12));
    const grouped = ["1,234,567.25", "1.234.567,25", "1 234 567,25", "1234567,25"];
    expect(grouped.map(readDecimal)).toEqual(grouped.map(() => 1234567.25));
    const plain = ["12", "0,125", "1234,567", "1,2345", "12,345.5", "12.345,5"];
    expect(plain.map(readDecimal)).toEqual([12, 0.125, 1234.567, 1.2345, 12345.5, 12345.5]);
  });

  test("is refused when it is ambiguous or none", () => {
    const ambiguous = ["1,234", "123,456", "1,23.4", "1234,567.8", "1234.567,8", "1,234.5e1", "1.234,5e1"];
    for (const typed of [...ambiguous, "1x2", "x", "-1", "1e3", "0x10", "1.", ".5", [1], true, Number.NaN, Infinity]) {
      expect(thrown(() => readDecimal(typed)).code, String(typed)).toBe("bad-result");
    }
  });
});

describe("a roll", () => {
  test("is equal after rounding off float noise, with no tolerance", () => {
    const dice = drawing(fresh("stake/dice"), 6316);
    expectAll(dice, [63.16, 63.160000000000004, 63.15999999999999, "63,16"], MATCH);
    expectAll(dice, [63.15, 63.17, 0, 100], DIFFERS);
    expectAll(dice, [-0.01, 100.01, 6316], BAD_RESULT);
    expect(dice.finding(63.16).message).toMatch(/1 of 1 number$/);
    expect(dice.finding(63.17)).toMatchObject({ expected: 63.16, observed: 63.17 });
    expect(dice.finding(101).message).toContain("0 to 100 in steps of 0.01");
  });

  test("of whole numbers takes no fraction, and keeps to its range", () => {
    const wheel = drawing(fresh("stake/wheel"), 9);
    expect(verdicts(wheel, [9, "9", 9.2, 10, 8], { segments: "10" })).toEqual([
      MATCH,
      MATCH,
      BAD_RESULT,
      BAD_RESULT,
      DIFFERS,
    ]);
    expect(wheel.verdict(9, { segments: 15 })).toBe(BAD_FIELD);
    const die = drawing(edited("stake/dice", { game: { kind: "roll", range: 6, first: 1, decimals: 0 } }), 5);
    expect(verdicts(die, [6, 1, 0, 7])).toEqual([MATCH, DIFFERS, BAD_RESULT, BAD_RESULT]);
  });
});

describe("a multiplier", () => {
  test.each([
    ["stake/limbo", "000000ff", 16609443.84],
    ["stake/limbo", "7fffff", 1.98],
    ["stake/limbo", "ffffff", 1],
    ["stake/crash", "3fffffff", 3.96],
    ["duel/limbo", "00000000", 4294967296],
    ["duel/limbo", "bfffffff", 1.333333],
    ["duel/limbo", "5fffffff", 2.666666],
    ["bustabit/crash", "00", 1],
    ["bustabit/crash", "c0", 3.96],
    ["gamdom/crash", "c0", 3.94],
    ["gamdom/crash", "c8", 1],
    ["bustadice/dice", "fffffffff", 1000000],
    ["blaze/crash", "0f", 0],
    ["blaze/crash", "80", 1.99],
  ])("of %s from the digest %s is %d", (name, hex, result) => {
    expect(hashing(name, hex).replay()).toBe(result);
  });

  test("keeps the operator's order of operations, where exact arithmetic is a cent off", () => {
    const definition = { formula: { kind: "reciprocal", payout: 0.99 }, bits: 24, decimals: 2 };
    const ks = upTo(25)
      .flatMap((n) => [1, 3, 9, 11, 33, 99].map((odd) => odd * 2 ** n))
      .filter((k) => k <= 2 ** 24);
    const cents = ks.map((k) => Math.floor((16777216 / k) * 0.99 * 100));
    expect(ks.map((k) => multiplierUnits(definition, k - 1))).toEqual(cents);
    expect(cents).not.toEqual(ks.map((k) => Math.floor((16777216 * 99) / k)));
  });

  test("with more decimals than the game shows is cut, not rounded", () => {
    const limbo = hashing("stake/limbo", (425021).toString(16).padStart(6, "0"));
    expectAll(limbo, [39.07, 39.07902141536203, "39.07x"], MATCH);
    expectAll(limbo, [39.08, 39.069, 1], DIFFERS);
    expect(hashing("stake/crash", "382e0000").verdict(4.51)).toBe(MATCH);
  });

  test("rounded to nine digits has no result when that gives 1", () => {
    expect(hashing("bcgame/crash", "fffffffff").verdict(2)).toBe("unverified unsupported-round");
  });

  test("of 0 is a result where an instant crash is shown so", () => {
    expectAll(hashing("blaze/crash", "0f"), [0, "0.00x"], MATCH);
    expectAll(hashing("blaze/crash", "80"), [0], DIFFERS);
    expectAll(hashing("blaze/crash", "80"), [0.5], BAD_RESULT);
  });

  test("below 1 is refused, unless it is the unrounded value of a bust", () => {
    const bust = hashing("stake/limbo", "ffffff");
    expectAll(bust, [1, 0.9900001, 0.995], MATCH);
    expectAll(bust, [0, 0.99, 0.985], BAD_RESULT);
    expectAll(hashing("bustabit/crash", "00"), [0.995, 0.5], BAD_RESULT);
  });
});

describe("tiles", () => {
  test("are a set that must be complete", () => {
    const mines = drawing(fresh("stake/mines"), 24, 0, 9);
    const three = { mines: 3 };
    expectAll(mines, [[0, 9, 24], "9, 24; 0", ["24", "0.0", " 9 "]], MATCH, three);
    expectAll(mines, [[0, 9], 9], SHORT, three);
    expectAll(mines, [[0, 9, 23], [1]], DIFFERS, three);
    expectAll(
      mines,
      [[0, 9, 25], [0, 9, -1], [0, 9, 9], [0, 9, 24, 1], [0, 9, 1.5], [0, 9, null], {}],
      BAD_RESULT,
      three,
    );
    expect(mines.finding([9, 1, 0], three)).toMatchObject({
      message: "the board shows 1; the seeds give 24",
      expected: [0, 9, 24],
      observed: [9, 1, 0],
    });
    expect(mines.finding([0, 9, 24], three).message).toContain("3 of 3 mines");
    for (const count of [0, 25, 2.5, "three"]) expect(mines.verdict([0], { mines: count })).toBe(BAD_FIELD);
  });

  test("count from 1 at LIQD and in keno", () => {
    const mines = drawing(fresh("liqd/mines"), 24);
    expect(verdicts(mines, [[25], [1], [0], [26]], { mines: 1 })).toEqual([MATCH, DIFFERS, BAD_RESULT, BAD_RESULT]);
    const keno = drawing(fresh("stake/keno"), ...upTo(10));
    expect(keno.finding(upTo(10).map((n) => 10 - n)).message).toContain("10 of 10 numbers");
  });

  test("declare their settings", () => {
    const settings = (name) =>
      withRole(fresh(name).game.fields, "setting").map(({ name, values, min, max }) => ({ name, values, min, max }));
    expect(settings("housebets/mines")).toEqual([
      { name: "grid", values: [25, 36, 49, 64] },
      { name: "mines", min: 1, max: 63 },
    ]);
    expect(settings("stake/keno")).toEqual([]);
    expect([25, { field: "grid", min: 4, max: 9 }].map(largest)).toEqual([25, 9]);
  });
});

describe("plinko", () => {
  const rows = { rows: 8 };
  const board = (name) => drawing(fresh(name), 0, 1, 1, 0, 0, 0, 1, 0);

  test("takes the whole path or the slot", () => {
    const game = board("stake/plinko");
    expect(game.replay(rows)).toEqual([..."LRRLLLRL"]);
    expect(board("duel/plinko").replay(rows)).toBe(3);
    expectAll(game, [3, "3", "LRRLLLRL", "l r r l l l r l", [" LRRL ", "LLRL"]], MATCH, rows);
    expectAll(game, [0, 8, "RLRLLLRL", "R"], DIFFERS, rows);
    expectAll(game, ["LRRLLLR"], SHORT, rows);
    expectAll(game, [-1, 9, 2.5, "LRRLLLRLL", "LRRLLLRX", "XRRLLLRL", [0, 1]], BAD_RESULT, rows);
    expectAll(game, [3], BAD_FIELD, { rows: 7 });
    expectAll(game, [3], BAD_FIELD, { rows: 17 });
  });
});

describe("diamonds", () => {
  test("are five gems in order", () => {
    const game = drawing(fresh("stake/diamonds"), 0, 6, 6, 3, 1);
    expect(game.verdict([" Green", "BLUE", "blue", "red", "purple"])).toBe(MATCH);
    expect(game.verdict("blue green blue red purple")).toBe(DIFFERS);
    expect(game.verdict("green blue blue red")).toBe(SHORT);
    expectAll(game, ["green blue blue red purple red", "green blue blue red grey", [["green"]]], BAD_RESULT);
  });
});

describe("the tower", () => {
  test("is nine rows in order, each a set", () => {
    const game = drawing(fresh("stake/dragon-tower"), 2, 0);
    const rows = Array(9).fill([0, 2]);
    const medium = { difficulty: "Medium" };
    expect(game.finding(rows, medium).message).toContain("18 of 18 eggs");
    expect(game.finding(rows.with(8, [0, 1]), medium).message).toBe("row 9 shows 1; the seeds give 2");
    expect(game.finding(rows.slice(1), medium).message).toBe("row 9 has only 0 of its 2 items");
    expect(game.finding(rows.with(0, [7]), medium).message).toMatch(/^row 1 holds 7/);
    expectAll(game, [rows.slice(1), rows.with(3, [2])], SHORT, medium);
    const unreadable = [[...rows, [0, 2]], rows.with(0, [0, 3]), rows.with(0, [0, 1, 2]), rows.with(0, [0, 0]), "0 2"];
    expectAll(game, unreadable, BAD_RESULT, medium);
    for (const difficulty of ["extreme", "constructor", 1, {}])
      expect(game.verdict(rows, { difficulty })).toBe(BAD_FIELD);
  });
});
