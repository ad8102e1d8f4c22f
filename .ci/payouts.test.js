// The payout check against the paid bets and the real exports of the reference material.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkPayout } from "../src/core/payout.js";
import { findBuiltin } from "../src/schemes/catalog.js";
import { dealproof, folder, parseLines, ROOT, toLines } from "../test/support.js";

const shared = (path) => join(ROOT, "../shared", path);
const rows = parseLines(readFileSync(shared("next/payouts.jsonl"), "utf8"));
const statusOf = (row) => checkPayout(row, findBuiltin(row.scheme).game.pays).status;
const paidOf = (row) => Number(row.payout ?? row.payoutMultiplier);
const notFailed = (bets) => bets.filter((bet) => statusOf(bet) !== "failed");

test("every paid bet matches in all three checks", () => {
  const cwd = folder({ "bets.jsonl": toLines(rows) });
  const run = dealproof(["batch", "bets.jsonl", "--payouts", "--own-anchors", "--format", "json"], { cwd });
  expect(JSON.parse(run.stdout)).toMatchObject({ findings: [], summary: { match: rows.length } });
  expect(rows.length).toBeGreaterThan(200);
});

test("a tenth of the stake added to any payout is found", () => {
  const raised = (row) =>
    row.payout === undefined
      ? { ...row, payoutMultiplier: paidOf(row) + 0.1 }
      : { ...row, payout: paidOf(row) + row.amount / 10 };
  expect(notFailed(rows.map(raised))).toEqual([]);
});

test("any win that is booked as a loss is found", () => {
  const wins = rows.filter((row) => paidOf(row) > 0);
  const lost = (row) => ({ ...row, payout: row.payout && "0", payoutMultiplier: row.payoutMultiplier && "0" });
  expect(wins.length).toBeGreaterThan(rows.length / 2);
  expect(notFailed(wins.map(lost))).toEqual([]);
});

test("no value in a wager can stop a run", () => {
  const junk = [
    null,
    "",
    " ",
    "[",
    "x",
    "__proto__",
    "constructor",
    -1,
    0,
    1e300,
    "1e99",
    true,
    [],
    [[]],
    [{}],
    {},
    { a: {} },
  ];
  const statuses = rows.flatMap((row) =>
    findBuiltin(row.scheme).fields.flatMap(({ name, role }) =>
      role === "wager" ? junk.map((value) => statusOf({ ...row, [name]: value })) : [],
    ),
  );
  expect(new Set(statuses)).toEqual(new Set(["passed", "failed", "skipped"]));
});

test.each([
  ["stake-archive.json", { right: 19, wrong: 0, unchecked: 1 }],
  ["duel-plinko.json", { right: 200, wrong: 0, unchecked: 0 }],
  ["bcgame-video-poker.json", { right: 12, wrong: 0, unchecked: 0 }],
])("every casino bet of the real export %s is paid right", (name, payouts) => {
  const run = dealproof(["batch", shared(`exports/${name}`), "--payouts", "--format", "json"]);
  expect(JSON.parse(run.stdout).payouts).toEqual(payouts);
});
