import { describe, expect, test } from "vitest";
import { BAD_FIELD, BAD_RESULT, DIFFERS, EMPTY, edited, fresh, MATCH, rigged, SHORT, thrown } from "../core/support.js";

const SPAN = 2 ** 32;

/** One of Stake's games over these floats. After them every float is 0. */
function withFloats(game, ...floats) {
  const scheme = fresh(`stake/${game}`);
  const play = () => {
    const left = [...floats];
    const below = (n) => Math.floor((left.shift() ?? 0) * n);
    const order = (size, count) => {
      const items = [...Array(size).keys()];
      return Array.from({ length: count }, () => items.splice(below(items.length), 1)[0]);
    };
    return rigged(scheme, { below, order });
  };
  return {
    replay: (fields) => play().replay(fields),
    verdict: (result, fields) => play().verdict(result, fields),
    finding: (result, fields) => play().finding(result, fields),
  };
}
const justAbove = (limit) => Math.ceil(limit * SPAN) / SPAN;
const EASY = { difficulty: "easy" };

describe("a table", () => {
  test("a float on a row's limit belongs to that row", () => {
    expect(
      withFloats("flip", 0.5, 0.5 + 1 / SPAN)
        .replay()
        .slice(0, 2),
    ).toEqual(["tails", "heads"]);
  });

  test("a float between two printed rows decides nothing, but still rules out the other rows", () => {
    const cases = withFloats("cases", justAbove(0.41));
    expect([0.1, 0.4, 2].map((result) => cases.verdict(result, EASY))).toEqual([SHORT, SHORT, DIFFERS]);
    expect(withFloats("cases", 0.41000002).verdict(0.4, EASY)).toBe(MATCH);
    expect(withFloats("tarot", justAbove(0.1)).verdict([0.4, 2, 0], EASY)).toBe(DIFFERS);
  });

  test("a pack fits in any order, and a card counts as often as it is listed", () => {
    const pack = withFloats("packs", 0.001, 0.001, 0.02, 0.03, 0.04);
    expect(pack.verdict([237, 240, 238, 239, 240])).toBe(MATCH);
    expect(pack.verdict([237, 240, 238, 239, 239])).toBe(DIFFERS);
    expect(pack.verdict([237, 240])).toBe(SHORT);
    expect(pack.verdict([237, 240, 238, 239, 241])).toBe(BAD_RESULT);
    const onEdge = withFloats("packs", justAbove(0.012), 0.001, 0.02, 0.03, 0.04);
    expect(onEdge.verdict([240, 240, 239, 238, 237])).toBe(SHORT);
    expect(onEdge.verdict([239, 240, 239, 238, 237])).toBe(SHORT);
    expect(onEdge.verdict([238, 240, 239, 238, 237])).toBe(DIFFERS);
  });

  test("a bar shows its prize divided among the picks, cut to cents in doubles", () => {
    expect(withFloats("bars", 0.9).replay({ difficulty: "medium", bars: 5 })[0]).toBe(0.27);
    expect(withFloats("bars").verdict([0.08], { ...EASY, bars: 5 })).toBe(SHORT);
    expect(withFloats("bars").verdict([0.08], { ...EASY, bars: 6 })).toBe(BAD_FIELD);
  });

  test("a prize that the table lacks is a misreading, and the message lists the prizes", () => {
    expect(withFloats("cases").finding(25, EASY)).toMatchObject({
      reason: "bad-result",
      message: expect.stringContaining("0.1, 0.4, 1.09, 2, 3, 10, 23"),
    });
  });
});

test.each([
  "0.4,2,1.5",
  "0,4 2 1,5",
  "0,4;2,00;1,5",
  "0.40× 2.00× 1.50×",
  "0.4 x, 2 x, 1.5 x",
  [0.4000000001, "2", 1.5],
])("three multipliers written as %j", (result) =>
  expect(withFloats("tarot", 0.5, 0.6, 0.85).verdict(result, EASY)).toBe(MATCH),
);

test("a start needs one item, and no more than the game has", () => {
  const flip = withFloats("flip", 0.9);
  const results = [["Heads"], ["heads", "heads"], [], ["heads", ...Array(20).fill("tails")], ["edge"]];
  expect(results.map((result) => flip.verdict(result))).toEqual([MATCH, DIFFERS, EMPTY, BAD_RESULT, BAD_RESULT]);
  expect(withFloats("rock-paper-scissors").verdict(Array(500).fill("rock"))).toBe(MATCH);
});

test("pump counts the steps before the lowest place drawn", () => {
  const pump = withFloats("pump", 0.5, 0.2, 0.99);
  expect([4, 5, 23].map((steps) => pump.verdict(steps, { difficulty: "medium" }))).toEqual([
    MATCH,
    DIFFERS,
    BAD_RESULT,
  ]);
  expect(withFloats("pump").verdict(0, EASY)).toBe(MATCH);
});

test("a drill is at least 1 and at most 2,000,000", () => {
  expect(withFloats("drill", 0, 0.75, 1 - 1 / SPAN).replay()).toEqual([1, 3.92, 2000000]);
  expect(withFloats("drill").verdict([1, 1, 0.98])).toBe(BAD_RESULT);
});

test("a dart's sector counts only in the band, and a ring's edge decides nothing", () => {
  expect(withFloats("darts", 3.5 / 18, 0.64).replay(EASY)).toBe(2.7);
  expect(withFloats("darts", 3.5 / 18, 0.9).replay(EASY)).toBe(0.5);
  const onEdge = withFloats("darts", 0, 0.125 ** 2);
  expect([8.5, 0.5, 0.8].map((result) => onEdge.verdict(result, EASY))).toEqual([SHORT, SHORT, DIFFERS]);
});

test("moles may stop after any whole round, and one mole has eight rounds", () => {
  const moles = withFloats("moles");
  expect(moles.verdict([[1, 0]], { moles: 2 })).toBe(MATCH);
  expect(moles.verdict([[1, 0], [0]], { moles: 2 })).toBe(SHORT);
  expect(moles.verdict([[], [0, 1]], { moles: 2 })).toBe(SHORT);
  expect(moles.verdict(Array(9).fill([0]), { moles: 1 })).toBe(BAD_RESULT);
});

test("diamonds takes orange for pink", () => {
  const diamonds = withFloats("diamonds", 5.5 / 7);
  expect(diamonds.verdict("orange green green green green")).toBe(MATCH);
  expect(diamonds.verdict("orange orange green green green")).toBe(DIFFERS);
});

describe("scarab spin", () => {
  const SCATTERS = [12.5 / 30, 19.5 / 30, 29.5 / 30, 0, 0];

  test("three scatters add 15 spins, up to 180", () => {
    expect(withFloats("scarab-spin", ...SCATTERS).replay()).toHaveLength(16);
    expect(withFloats("scarab-spin", ...SCATTERS, ...SCATTERS).replay()).toHaveLength(31);
    expect(withFloats("scarab-spin", ...Array(20).fill(SCATTERS).flat()).replay()).toHaveLength(181);
  });

  test("a spin that the seeds did not give differs", () => {
    const slots = withFloats("scarab-spin");
    const results = ["0 0 0 0 0", "0 0 0 0 0 0 0 0 0 0", [[0, 0]], [[30, 0, 0, 0, 0]], [[0, 0, 0, 0, 30]]];
    expect(results.map((result) => slots.verdict(result))).toEqual([MATCH, DIFFERS, SHORT, BAD_RESULT, DIFFERS]);
  });
});

describe("blue samurai", () => {
  const reels = (...heights) => heights.map((height) => Array(height).fill("s1"));
  const [ordinary, special] = [reels(3, 4, 4, 4, 3), reels(4, 4, 4)];
  const held = special.with(0, ["samurai", "s1", "s1", "s1"]);
  const samurai = withFloats("blue-samurai", ...Array(18).fill(0), 0.8);

  test("a samurai stays for its run of five and no longer", () => {
    expect(samurai.verdict([ordinary, ...Array(5).fill(held), special, ordinary.with(0, [])])).toBe(SHORT);
    expect(samurai.verdict([ordinary, ...Array(5).fill(held), special])).toBe(MATCH);
    expect(samurai.verdict([ordinary, ...Array(6).fill(held)])).toBe(DIFFERS);
    expect(samurai.verdict([ordinary, held, special])).toBe(DIFFERS);
  });

  test("spins in an order that the game cannot have are not compared", () => {
    expect(samurai.verdict([special])).toBe(BAD_RESULT);
    expect(samurai.verdict([ordinary, held, ordinary, special])).toBe(BAD_RESULT);
  });

  test("a float on a limit belongs to the next row", () => {
    expect(withFloats("blue-samurai", 0, 0, 0, 0.25).replay()[0][1][0]).toBe("s4");
  });
});

const coin = { kind: "list", values: ["heads", "tails"] };
const table = (...rows) => ({ kind: "table", bits: 32, rows });
test.each([
  [{}, "either items or difficulties"],
  [{ items: [coin], count: undefined }, "game.count"],
  [{ items: [table([0.5, 1], [0.9, 2])] }, "game.items.0.rows"],
  [{ difficulties: { easy: [table([0.5, 1], [0.5, 2], [1, 3])] } }, "game.difficulties.easy.0.rows"],
  [{ items: [table([0.5, 1.5], [1, 2])] }, "game.decimals"],
  [{ items: [table([0.5, "one"], [1, 2])] }, "words or numbers"],
  [{ items: [coin], dividedBy: 2 }, "game.dividedBy"],
  [{ items: [{ kind: "lowest", places: 5, drawn: 5 }] }, "game.items.0.drawn"],
])("the loader refuses the series %j", (more, words) => {
  const game = { kind: "series", unit: "prize", count: 2, ...more };
  expect(thrown(() => edited("stake/pump", { game })).message).toContain(words);
});
