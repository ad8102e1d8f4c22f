// Truncated, shuffled and corrupted files. `npm run fuzz` tries many more of them.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { picture } from "../../src/reports/picture.js";
import { checkWithHints as check } from "../in-memory.js";
import { fixture, toLines, vectors } from "../support.js";
import { EXPORTS } from "./samples.js";

const numRuns = Number(process.env.FUZZ_RUNS ?? 40);
// The time limit is for one case, and only stops a hang.
const RUNS = { numRuns, seed: Number(process.env.FUZZ_SEED ?? 8), timeout: 60_000 };
const read = (path) => readFileSync(fixture(path), "utf8");
const firstThree = (path, start) => read(path).split(start).slice(0, 3).join("");
const hands = (folder, text) => [text, { scheme: "poker/chacha20", seeds: read(`${folder}/seeds.csv`) }];
const BETS = vectors("known-answers").filter(
  (row, n, all) => !row.scheme.endsWith("crash") && row.scheme !== all[n - 1]?.scheme,
);

const SAMPLES = {
  jsonl: [toLines(BETS)],
  json: [JSON.stringify(BETS, null, 1)],
  csv: [read("sample/bets.csv")],
  pokerstars: hands("sample", firstThree("sample/hands.txt", /^(?=PokerStars )/m)),
  ggpoker: hands("histories", firstThree("histories/ggpoker.txt", /^(?=Poker Hand )/m)),
  ohh: hands("histories", firstThree("histories/ohh.ohh", /^(?=\{)/m)),
  phh: hands("histories", firstThree("histories/hands.phhs", /^(?=\[\d)/m)),
  ...EXPORTS,
};

const JUNK = [
  '"',
  "{",
  "}",
  "[",
  "]",
  ",",
  ":",
  "\n",
  "\\",
  " ",
  "#",
  "0",
  "-1",
  "1e999",
  "null",
  "[]",
  "{}",
  "__proto__",
  "As",
  "Seat 9: ",
  "\u001b",
  "\ud83d",
  "\0",
];
const VALUES = [
  "null",
  "true",
  "-1",
  "0.5",
  "1e400",
  '""',
  '"x"',
  "[]",
  "[[]]",
  "[null]",
  "{}",
  '{"toString":1}',
  '[{"toString":1}]',
  '"constructor"',
];
const place = fc.noBias(fc.nat(999_999)).map((n) => n / 1e6);

const overwrite = (text, [where, lost, junk]) => {
  const at = Math.floor(where * text.length);
  return text.slice(0, at) + junk + text.slice(at + lost);
};
const spot = fc.tuple(place, fc.nat(3), fc.constantFrom("", ...JUNK));

/** Draws the findings too, since a report must survive whatever a reader lets through. */
async function survive(text, options) {
  const run = await check(text, options);
  for (const { scheme, outcome } of run.reported)
    if (scheme && outcome) picture(scheme, outcome.record, outcome.result);
  return run;
}

describe.each(Object.keys(SAMPLES))("%s", { timeout: 0 }, (name) => {
  const [text, options] = SAMPLES[name];
  const lines = text.split("\n");
  const whole = check(text, options).then(({ reasons }) => reasons.length);
  const complains = (run) => run.errors.length + run.counts.mismatch + run.counts.unverified > 0;
  const holds = (arbitrary, body) => fc.assert(fc.asyncProperty(arbitrary, body), RUNS);

  test("is all matches when whole", async () => {
    expect(complains(await check(text, options))).toBe(false);
  });

  test("damaged in one spot, loses no record without saying so", () =>
    holds(spot, async (damage) => {
      const run = await survive(overwrite(text, damage), options);
      if (!complains(run)) expect(run.counts.match).toBe(await whole);
    }));

  test("truncated, keeps the verdicts before the cut and accuses at most the last record", () =>
    holds(place, async (where) => {
      const run = await survive(text.slice(0, Math.floor(where * text.length)), options);
      expect(run.reasons.slice(0, -1).filter((reason) => reason !== "match")).toEqual([]);
      expect(run.reasons.length + run.errors.length).toBeGreaterThan(0);
    }));

  test("with lines shuffled or many spots damaged, ends with a verdict or an error", () =>
    holds(
      fc.tuple(fc.array(fc.tuple(place, place), { maxLength: 6 }), fc.array(spot, { maxLength: 12 })),
      async ([swaps, spots]) => {
        const order = [...lines];
        for (const [i, j] of swaps.map((pair) => pair.map((where) => Math.floor(where * lines.length))))
          [order[i], order[j]] = [order[j], order[i]];
        const run = await survive(spots.reduce(overwrite, order.join("\n")), options);
        expect(run.reasons.length + run.errors.length).toBeGreaterThan(0);
      },
    ));

  const values = [...text.matchAll(/(?<=":\s?|= |[[,]\s*)("[^"\n]*"(?!:)|\d+|\[[^[\]{}]*\])/g)];
  test.runIf(/^[[{]/.test(text))("with a value of another type, loses no record without saying so", () =>
    holds(fc.tuple(place, fc.constantFrom(...VALUES)), async ([where, value]) => {
      const old = values[Math.floor(where * values.length)];
      const run = await survive(text.slice(0, old.index) + value + text.slice(old.index + old[0].length), options);
      if (!complains(run)) expect(run.counts.match).toBe(await whole);
    }),
  );
});
