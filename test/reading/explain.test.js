// `batch --explain` prints how a file was read. Passed back with --map, that must give the same verdicts.
import { expect, test } from "vitest";
import { count, diceBet, without } from "../bets.js";
import { dealproof, folder, parseLines } from "../support.js";

const BETS = [diceBet(1), { ...diceBet(2), result: 0.5 }];
const pair = without(BETS[0], "nonce", "result");
const short = ({ nonce, result }) => ({ nonce, outcome: result });
const rows = BETS.map((bet) => `${Object.values(bet).join(";")};1,50\n`).join("");

test.each([
  [
    "a table",
    `Scheme;Revealed seed;Hash;Player seed;Nonce;Outcome;Stake\n${rows}`,
    { fields: { serverSeedHash: "Hash", amount: "Stake" }, decimal: "," },
  ],
  [
    "nested JSON",
    JSON.stringify({ days: [{ fair: pair, rounds: BETS.map(short) }] }),
    { records: "days.rounds", fields: { serverSeed: "fair.serverSeed", result: "outcome" } },
  ],
  [
    "two lists",
    JSON.stringify({ ...pair, old: [short(BETS[0])], bets: [short(BETS[1])] }),
    { records: ["old", "bets"] },
  ],
  [
    "bets under their ids",
    JSON.stringify({
      bets: Object.fromEntries([...BETS, ...count(9, (n) => diceBet(n + 3))].map((bet) => [`b${bet.nonce}`, bet])),
    }),
    { records: "bets.*" },
  ],
])("%s", (_, log, mapping) => {
  const cwd = folder({ log });
  const explained = dealproof(["batch", "log", "--explain", "--output", "map.json"], { cwd });
  expect(explained).toMatchObject({ status: 1, stderr: expect.stringContaining("the verdict is MISMATCH") });
  expect(JSON.parse(dealproof(["batch", "log", "--explain"], { cwd }).stdout)).toMatchObject(mapping);
  const reasons = (...flags) =>
    parseLines(dealproof(["batch", "log", "--format", "jsonl", ...flags], { cwd }).stdout).map(({ reason }) => reason);
  expect(reasons("--map", "map.json")).toEqual(reasons());
  expect(reasons().slice(0, 2)).toEqual([undefined, "result-mismatch"]);
});

test("for a file that is not understood, it prints a mapping to start from", () => {
  const { status, stdout } = dealproof(["batch", "-", "--explain"], { input: "round_no,secret,roll\n1,abc,5\n" });
  expect([status, JSON.parse(stdout).fields]).toMatchObject([
    2,
    { nonce: "round_no", serverSeed: "secret", result: "roll" },
  ]);
});

test.each([
  ["two client seeds that disagree", { "log.jsonl": JSON.stringify({ ...BETS[0], playerSeed: "other" }) }, 3],
  [
    "a folder with its own seeds",
    {
      "log.jsonl": JSON.stringify(without(BETS[0], "serverSeed")),
      "seeds.csv": `serverSeed,serverSeedHash\n${pair.serverSeed},${pair.serverSeedHash}\n`,
    },
    0,
  ],
])("a saved mapping keeps the verdict of %s", (_, files, status) => {
  const [logs, cwd] = [folder(files), folder()];
  expect(dealproof(["batch", logs, "--explain", "--output", "map.json"], { cwd }).status).toBe(status);
  expect(dealproof(["batch", logs, "--map", "map.json"], { cwd }).status).toBe(status);
});

test("a saved mapping does not confirm a payout column that is in doubt", () => {
  const bet = { ...diceBet(1), condition: "below", amount: "100" };
  const target = Math.ceil(Number(bet.result)) + 1;
  const cwd = folder({ log: JSON.stringify({ ...bet, target, payout: (9900 / target - 100).toFixed(8) }) });
  const explained = dealproof(["batch", "log", "--explain", "--output", "map.json"], { cwd });
  expect(explained).toMatchObject({ status: 3, stderr: expect.stringContaining('payout was guessed to be "payout"') });
  expect(dealproof(["batch", "log", "--map", "map.json"], { cwd }).status).toBe(3);
  expect(dealproof(["batch", "log", "--column", "payout=payout"], { cwd }).status).toBe(1);
});
