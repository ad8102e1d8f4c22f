// What an auditor needs of a report: whom and which days it concerns, what is owed, and how to repeat it.
import { expect, test } from "vitest";
import { HONEST, timed } from "../../bench/players.js";
import { check } from "../../src/index.js";
import { dealproof, folder, sha256, toLines } from "../support.js";

// Each player bets every six hours from 17:00 on. Two of Bob's wins are paid 1.5 of the 1.98 that is due.
const betsOf = (player) => timed(HONEST.flat(player, 10), 6 * 3600).map((bet) => ({ ...bet, player }));
const BETS = [...betsOf("Ann"), ...betsOf("Bob")];
const SHORT = BETS.filter(({ player, payout }) => player === "Bob" && payout !== "0").slice(0, 2);
for (const bet of SHORT) bet.payout = "1.5";
const LOG = toLines(BETS);

const run = (args) => dealproof(args.split(" "), { cwd: folder({ "log.jsonl": LOG }) });
const json = (args) => JSON.parse(run(`${args} --format json`).stdout);

test("batch counts verdicts by player and day, and names players only then", async () => {
  const lines = [
    { player: "Ann", match: 10, mismatch: 0, unverified: 0 },
    { player: "Bob", match: 8, mismatch: 2, unverified: 0 },
  ];
  const report = json("batch log.jsonl --by player");
  expect(report.lines).toEqual(lines);
  expect((await check(BETS, { by: ["player"] }).summary()).lines).toEqual(lines);
  expect(report.findings).toMatchObject(SHORT.map(({ time }) => ({ player: "Bob", time: time.replace(".000", "") })));
  expect(run("batch log.jsonl --by player,day").stdout).toMatch(/│ Ann +│ 2026-03-05 │ +4 │ +0 │ +0 │/);
  expect(run("batch log.jsonl --by player --format csv").stdout).toMatch(/,time,player\n[\s\S]*\nmismatch,.*Z,Bob\n/);
  expect(run("batch log.jsonl --by day --format json").stdout).not.toContain("Bob");
});

test("a statement says who is owed what", () => {
  expect(json("statement log.jsonl --by player")).toMatchObject({
    lines: [
      { player: "Ann", mismatches: 0, owed: "0" },
      { player: "Bob", mismatches: 2, owed: "0.96" },
    ],
    totals: [{ mismatches: 2, owed: "0.96" }],
  });
  expect(run("statement log.jsonl --by player").stdout).toMatch(/still owes 0\.96[\s\S]*│ Bob .*│ +2 │ +0\.96 │\n/);
});

test.each(["batch", "statement"])("the JSON of %s says how to repeat it", (command) => {
  expect(json(`${command} log.jsonl`)).toMatchObject({
    version: expect.stringMatching(/^\d+\.\d+\.\d+/),
    command: `dealproof ${command} log.jsonl --format json`,
    files: [{ name: "log.jsonl", sha256: sha256(LOG) }],
  });
});
