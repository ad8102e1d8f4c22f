import { describe, expect, test } from "vitest";
import { pValue } from "../../src/audit/chi-square.js";
import { runTests } from "../../src/audit/tests.js";
import { auditor, caught, fairSource, randomFrom, swapping, upTo } from "./support.js";

describe("p-values", () => {
  // scipy.stats.chi2.sf
  test.each([
    [10.828, 1, 0.00099977],
    [51, 51, 0.47366],
    [150, 51, 1.1098e-11],
    [1200, 1000, 1.2256e-5],
    [2502, 2601, 0.91638],
    [2601, 2601, 0.49631],
    [2900, 2601, 3.0909e-5],
  ])("chi-square %d on %d degrees gives %d", (chiSquare, degrees, expected) => {
    expect(pValue(chiSquare, degrees) / expected).toBeCloseTo(1, 2);
  });

  test.each([1, 51, 2601])("stop at 1e-15, and start at 1, on %d degrees", (degrees) => {
    expect([pValue(1e9, degrees), pValue(0, degrees)]).toEqual([1e-15, 1]);
  });
});

describe("a fair game", () => {
  const RUNS = 200;
  // Kolmogorov's distance that 200 even values pass once in a thousand.
  const FURTHEST = 1.95 / Math.sqrt(RUNS);
  const endless = (source) => ({ ...source, order: (size, count) => upTo(count).map(() => source.below(size)) });
  const shuffle = ["first", "dealt", "position", "neighbours", "next-round"];

  test.each([
    ["hmac/deck", 600, shuffle],
    ["hmac/deck", 100, ["first", "dealt", "position", "next-round"]],
    ["stake/keno", 400, shuffle],
    ["housebets/baccarat", 300, ["first", "dealt", "position", "next-round"]],
    ["stake/baccarat", 300, ["first", "dealt", "position", "next-draw", "next-round"], endless],
    ["stake/dragon-tower", 200, ["first", "dealt", "position", "neighbours", "next-draw", "next-round"]],
    ["stake/plinko", 300, ["first", "next-round"]],
    ["gamdom/crash", 300, ["first", "next-round"]],
  ])("of %s gives even p-values over 200 runs of %d rounds", (name, rounds, codes, adapt = (source) => source) => {
    const { subject, count } = auditor(name);
    const source = adapt(fairSource(name));
    const tests = upTo(RUNS).flatMap(() => runTests(subject, count(source, rounds)));
    for (const code of codes) {
      const values = tests.flatMap((one) => (one.code === code ? [one.pValue] : [])).sort((a, b) => a - b);
      expect(values.length, code).toBeGreaterThan(0.9 * RUNS);
      const distance = Math.max(...values.map((p, n) => Math.abs(p - (n + 0.5) / values.length)));
      expect(distance, code).toBeLessThan(FURTHEST);
    }
  });

  test.each([1, 2, 5, 19, 40, 100, 519])("is too-few-samples after %d rounds", (rounds) => {
    expect(auditor("hmac/deck").audit(fairSource(`few ${rounds}`), rounds).finding).toBe("too-few-samples");
  });
});

describe("a flawed shuffle", () => {
  const { audit } = auditor("hmac/deck");

  test.each([
    ["a sort with a random comparator", (below) => (size) => upTo(size).sort(() => below(2) - 0.5)],
    ["a swap with any position", (below) => swapping((_, size) => below(size))],
    ["Sattolo's variant", (below) => swapping((i, size) => Math.min(i + 1 + below(size - i - 1), size - 1))],
    ["one byte modulo what is left of 52", (below) => swapping((i, size) => i + (below(256) % (size - i)))],
  ])("is caught: %s", (name, make) => {
    const group = audit({ order: make(fairSource(name).below) }, 10_000);
    expect(group.finding).toBe("bias-found");
    expect(caught(group)).toContain("position");
  });

  test("that only cuts the deck keeps neighbours together", () => {
    const { below } = fairSource("cut");
    const order = (size, _, cut = below(size)) => upTo(size).map((n) => (n + cut) % size);
    expect(caught(audit({ order }, 1000))).toContain("neighbours");
  });

  test("that repeats one deck in ten shows from round to round", () => {
    const { order, below } = fairSource("repeat");
    let last = order(52, 52);
    const sticky = () => {
      if (below(10) > 0) last = order(52, 52);
      return last;
    };
    expect(caught(audit({ order: sticky }, 20_000))).toContain("next-round");
  });

  test("is caught in a small sample if it is gross", () => {
    expect(audit({ order: (size) => upTo(size) }, 60).finding).toBe("bias-found");
  });

  test("as large as the report says it would find is found", () => {
    const { order } = fairSource("power");
    const random = randomFrom("stack");
    const { ratio } = audit({ order }, 1100).detectable[0];
    const stacked = () => {
      const deck = order(52, 52);
      if (random() < (ratio - 1) / 51) [deck[deck.indexOf(0)], deck[0]] = [deck[0], 0];
      return deck;
    };
    const found = upTo(40).filter(() => caught(audit({ order: stacked }, 1100)).includes("first"));
    expect(found.length).toBeGreaterThanOrEqual(32);
  });
});

test("a multiplier's bands have the chances that a 1 % edge gives", () => {
  for (const name of ["stake/limbo", "bustabit/crash"]) {
    const { classes } = auditor(name).subject;
    const from = (label) => classes.slice(classes.findIndex((one) => one.from === label));
    const chance = (label) => from(label).reduce((sum, one) => sum + one.share, 0);
    for (const target of [1.01, 2, 100]) expect(chance(target.toFixed(2))).toBeCloseTo(0.99 / target, 6);
    expect(chance("1.00")).toBeCloseTo(1, 12);
  }
});
