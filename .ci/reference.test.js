// Checks over the reference material beside the checkout. It may not be copied, so it is read in place.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dealproof, folder, parseLines, ROOT, readAll, toLines } from "../test/support.js";

const shared = (path) => join(ROOT, "../shared", path);
const VECTORS = [
  ...readdirSync(shared("vectors")).map((name) => shared(`vectors/${name}`)),
  shared("known-answers.jsonl"),
];
const rows = VECTORS.flatMap((path) => parseLines(readFileSync(path, "utf8")));
const report = (...args) => JSON.parse(dealproof(["batch", "--format", "json", ...args]).stdout);
const counts = (match, mismatch, unverified) => ({ match, mismatch, unverified });

test("every vector and known answer is a match", () => {
  const run = dealproof(["batch", "--own-anchors", shared("vectors"), shared("known-answers.jsonl")]);
  expect(run.stdout).toContain(`${rows.length} of ${rows.length} records match`);
  // The vectors of several schemes share their seeds and hand ids, which no real history should.
  expect([run.status, run.stdout]).toEqual([4, expect.stringContaining("[repeated-round]")]);
});

test("every vector gives the same output with and without the kernel, on one thread and on two", () => {
  // Repeated, so that the input is large enough for threads to start.
  const cwd = folder({ "all.jsonl": toLines(rows).repeat(8) });
  const run = (...flags) => dealproof(["batch", "all.jsonl", "--own-anchors", "--format", "jsonl", ...flags], { cwd });
  const plain = run("--jobs", "1", "--reference");
  expect(parseLines(plain.stdout).filter(({ verdict }) => verdict === "match")).toHaveLength(8 * rows.length);
  for (const flags of ["--jobs 1", "--jobs 2", "--jobs 2 --reference"]) expect(run(...flags.split(" "))).toEqual(plain);
});

test("a real Stake bet typed into verify", () => {
  const bet = rows.find((row) => row.scheme === "stake/mines" && row.evidence === "real bet");
  const safe = [...Array(25).keys()].find((tile) => !bet.result.includes(tile));
  const typed = (seed, result) =>
    dealproof([
      "verify",
      "stake/mines",
      "--server-seed",
      seed,
      "--hash",
      bet.serverSeedHash,
      "--client-seed",
      bet.clientSeed,
      "--nonce",
      bet.nonce,
      "--mines",
      "24",
      "--result",
      result.join(),
    ]);
  expect(typed(bet.serverSeed, bet.result)).toMatchObject({ status: 0, lastLine: "match" });
  expect(typed(bet.serverSeed, bet.result.with(0, safe))).toMatchObject({
    status: 1,
    lastLine: "MISMATCH",
    stdout: expect.stringContaining(`[*${safe}]`),
  });
  expect(typed(bet.serverSeedHash, bet.result)).toMatchObject({
    status: 3,
    stdout: expect.stringContaining("rotated"),
  });
});

test.each([
  ["pokerstars.txt", counts(25, 0, 0)],
  ["ggpoker.txt", counts(25, 0, 0)],
  ["ohh.ohh", counts(25, 0, 0)],
  ["hands.phhs", counts(25, 0, 0)],
  ["pokerstars-rigged.txt", counts(21, 3, 1)],
])("the dealt history %s", (name, summary) => {
  const flags = ["--scheme", "poker/chacha20", "--seeds", shared("histories/dealt/seeds.csv")];
  expect(report(shared(`histories/dealt/${name}`), ...flags).summary).toEqual(summary);
});

const labels = parseLines(readFileSync(shared("histories/real/expected.jsonl"), "utf8"));

test.each([...new Set(labels.map(({ file }) => file))])("the real history %s is read as labelled", async (name) => {
  const skips = { "cancelled-hand": "cancelled", "unsupported-game": "unsupported game" };
  const sorted = (hand) => ({
    ...hand,
    result: hand.result && {
      ...hand.result,
      holeCards: Object.entries(hand.result.holeCards).map(([seat, cards]) => [seat, cards.toSorted()]),
    },
  });
  const hands = (await readAll(readFileSync(shared(`histories/real/${name}`)))).map(({ record, problem }) => ({
    file: name,
    ...record,
    timeAsWritten: undefined,
    seatsAreMadeUp: undefined,
    handId: record.handId ?? null,
    skip: problem && (skips[problem.code] ?? problem.message),
  }));
  expect(hands.map(sorted)).toEqual(labels.filter(({ file }) => file === name).map(sorted));
});

test.each([
  ["duel-plinko.json", counts(200, 0, 0)],
  ["bcgame-video-poker.json", counts(12, 0, 0)],
  ["stake-archive-rebuilt.json", counts(30, 0, 0)],
  ["stake-archive.json", counts(0, 0, 20)],
  ["coinpoker-hand.txt", counts(1, 0, 0)],
])("the export %s", (name, summary) => {
  const whole = report(shared(`exports/${name}`), "--seeds", shared("exports/stake-seeds.csv"));
  expect(whole.summary).toEqual(summary);
  expect(JSON.stringify(whole)).not.toMatch(/192\.0\.2\.|00000000-0000-4000|REDACTED/);
});

test("the seven Gamdom rounds miss the published hash, within the steps of one walk", () => {
  const { findings } = report(shared("exports/gamdom-crash-off-chain.jsonl"), "--max-steps", "7000000");
  expect(findings.map(({ reason }) => reason)).toEqual(Array(7).fill("commitment-mismatch"));
});
