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

// Some rows leave out a choice: the risk in keno, or whether a losing crash bet had a cash-out. Their payouts prove nothing.
const MISSING = { "fortunejack/keno": { risk: "classic" }, "bustabit/crash": { cashedAt: "" } };
const paid = rows.filter((row) => "payout" in row);
const lacksChoice = (row) => Object.keys(MISSING[row.scheme] ?? {}).some((name) => !(name in row));

test("every real bet matches, and each that gives its sums and choices is paid right", () => {
  expect(report(rows)).toMatchObject({
    verdict: "match",
    summary: { match: rows.length },
    payouts: { right: paid.filter((row) => !lacksChoice(row)).length, wrong: 0 },
  });
}, 120_000);

test("the others are paid right once their choice is added", () => {
  const completed = paid.filter(lacksChoice).map((row) => ({ ...row, ...MISSING[row.scheme] }));
  expect(report(completed).payouts).toMatchObject({ right: 6, wrong: 0 });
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
