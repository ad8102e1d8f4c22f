// Real bets of the reference material, with their payouts. The crash rounds are walked to their published hashes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dealproof, folder, parseLines, ROOT, toLines } from "../test/support.js";

const rows = parseLines(readFileSync(join(ROOT, "../shared/next/real-bets.jsonl"), "utf8"));
const report = (bets) =>
  JSON.parse(
    dealproof(["batch", "bets.jsonl", "--format", "json"], { cwd: folder({ "bets.jsonl": toLines(bets) }) }).stdout,
  );

// These rows leave out the risk that their source states, and at another risk they would have won a prize.
const withRisk = (row) => (row.scheme === "fortunejack/keno" ? { risk: "classic", ...row } : row);

test("every real bet matches, and each that gives its sums is paid right", () => {
  expect(report(rows.map(withRisk))).toMatchObject({
    verdict: "match",
    summary: { match: rows.length },
    payouts: { right: rows.filter((row) => "payout" in row).length, wrong: 0 },
  });
}, 120_000);

test("bustabit's rounds follow from the latest one's hash", () => {
  const rounds = rows.filter(({ scheme }) => scheme === "bustabit/crash").map(({ serverSeed: _, ...round }) => round);
  const numbered = report([rows[0], ...rounds.slice(1)]);
  expect(numbered.summary).toEqual({ match: rounds.length, mismatch: 0, unverified: 0 });
}, 120_000);

test("Roobet's rounds of 2020 are not accused under its later chain", () => {
  const rounds = rows.filter(({ scheme }) => scheme === "roobet/crash-2020");
  const { summary } = report(rounds.map((round) => ({ ...round, scheme: "roobet/crash" })));
  expect(summary).toEqual({ match: 0, mismatch: 0, unverified: rounds.length });
}, 120_000);
