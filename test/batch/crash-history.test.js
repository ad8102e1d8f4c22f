// Crash histories as sites and scrapers list them, on a short chain of our own.
import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { check, loadScheme } from "../../src/index.js";
import { builtin } from "../../src/schemes/catalog.js";
import { dealproof, folder, sha256 } from "../support.js";

const HASHES = [sha256("origin")];
while (HASHES.length <= 2000) HASHES.unshift(sha256(HASHES[0]));
const CHAIN = { firstRound: 101, lastRound: 2100, base: 100, step: "text", hash: HASHES[0], salt: "salt" };
const hashOf = (round) => HASHES[round - CHAIN.base];
function pointOf(round) {
  const word = createHmac("sha256", hashOf(round)).update("salt").digest().readUInt32BE();
  return Math.max(100, Math.floor((2 ** 32 / (word + 1)) * 0.99 * 100)) / 100;
}

const ROUNDS = [1500, 101, 900, 1499, 1244, 1245];
const table = (header, row) => `${header}\n${ROUNDS.map((round) => row(round).join()).join("\n")}\n`;
const POINTS = table("game_id,crash_point", (round) => [round, pointOf(round)]);

function run(history, seeds, chain = CHAIN, format = "json") {
  const scheme = { ...builtin("stake/crash").definition, commitment: { kind: "chain", chains: [chain] } };
  const cwd = folder({ "crash.json": JSON.stringify(scheme), "rounds.csv": history, "later.txt": seeds ?? "" });
  const flags = ["--scheme", "crash.json", "--format", format, ...(seeds ? ["--seeds", "later.txt"] : [])];
  const { stdout, stderr } = dealproof(["batch", "rounds.csv", ...flags], { cwd });
  return format === "json" ? JSON.parse(stdout) : stdout + stderr;
}

test("one later hash checks every earlier round, in any order", () => {
  const altered = POINTS.replace(`900,${pointOf(900)}`, "900,777");
  expect(run(altered, hashOf(1500))).toMatchObject({
    summary: { match: 5, mismatch: 1, unverified: 0 },
    findings: [{ id: "900", reason: "result-mismatch" }],
    warnings: [],
  });
});

test("the later hash may stand on one of the history's own rows", () => {
  const history = table("round,bust,hash", (round) => [round, pointOf(round), round === 1245 ? hashOf(round) : ""]);
  const { summary, findings } = run(history);
  expect(summary).toEqual({ match: 4, mismatch: 0, unverified: 2 });
  expect(findings.map(({ id, reason }) => `${id} ${reason}`)).toEqual(["1500 no-round-hash", "1499 no-round-hash"]);
});

test("a later hash that is on no chain accuses nobody, and hides no other", () => {
  expect(run(POINTS, sha256("elsewhere")).summary).toEqual({ match: 0, mismatch: 0, unverified: 6 });
  expect(run(POINTS, `${hashOf(2100)}\n${hashOf(200)}\n${sha256("elsewhere")}\n`).summary.match).toBe(6);
});

test("with no published hash, a later one gives the results but proves no commitment", () => {
  const altered = POINTS.replace(`900,${pointOf(900)}`, "900,777");
  const { summary } = run(altered, `nonce,serverSeed\n1600,${hashOf(1600)}\n`, { ...CHAIN, hash: undefined });
  expect(summary).toEqual({ match: 0, mismatch: 1, unverified: 5 });
});

test("the advice asks for a later round's hash, and not for a new seed pair", () => {
  const text = run(POINTS, undefined, CHAIN, "text");
  expect(text).toContain("hash of any later round");
  expect(text).not.toMatch(/rotate|still to fetch/);
});

test("a lone hash column is the round's own, and beside a server seed it is the one committed to", () => {
  const lone = table("hash,crash_point", (round) => [hashOf(round), pointOf(round)]);
  expect(run(lone).notes).toContainEqual(expect.stringContaining("from 101 to 1500"));
  const beside = table("serverSeed,hash,result", (round) => [hashOf(round), sha256("mine"), pointOf(round)]);
  expect(run(beside).findings[0].reason).toBe("own-anchor");
});

const asObjects = (row) => JSON.stringify(ROUNDS.map(row));

test.each([
  table("id,bust", (round) => [round, pointOf(round)]),
  table("id,Game #,Crash", (round) => [round + 7, round, pointOf(round)]),
  asObjects((id) => ({ id, bust: pointOf(id) })),
])("a bare list of crash points is numbered by its id or game: %#", (history) => {
  expect(run(history, hashOf(1500)).summary).toEqual({ match: 6, mismatch: 0, unverified: 0 });
});

test("an id beside a hash or a stake is not taken for the round's number", () => {
  const hashed = table("id,hash,bust", (round) => [round + 7, hashOf(round), pointOf(round)]);
  expect(run(hashed).summary.match).toBe(6);
  const staked = table("id,amount,bust", (round) => [round + 7, 1, pointOf(round)]);
  expect(run(staked, hashOf(2000)).summary).toMatchObject({ match: 0, mismatch: 0 });
});

test.each([
  table("round,bust", (round) => [ROUNDS.indexOf(round) + 1, pointOf(round)]),
  asObjects((round, id) => ({ id, bust: pointOf(round) })),
  table("id,bust", (round) => [ROUNDS.indexOf(round) + 1200, pointOf(round)]),
  table("game_id,crash_point", (round) => [round - 1, pointOf(round)]),
])("a column that numbers something other than the rounds accuses nobody: %#", (history) => {
  const chain = { ...CHAIN, firstRound: 1, lastRound: 2000, base: 0 };
  const { summary } = run(history, hashOf(1500), chain);
  expect(summary).toMatchObject({ match: 0, mismatch: 0 });
  expect(run(history, hashOf(1500), chain, "text")).toMatch(/may not be the site's round number.*--column/s);
});

test("a column that is known to be the round's number accuses, however many rounds are false", () => {
  const history = table("nonce,bust", (round) => [round, pointOf(round) + 1]);
  expect(run(history, hashOf(1500)).summary).toEqual({ match: 0, mismatch: 6, unverified: 0 });
});

test.each([60, 400, 1 << 20])("a guessed number is judged alike in pieces of %i bytes", async (pieceBytes) => {
  const definition = { ...builtin("stake/crash").definition, commitment: { kind: "chain", chains: [CHAIN] } };
  const countsWith = async (falseRounds) => {
    const rows = Array.from({ length: 40 }, (_, n) => `${200 + n},${n < falseRounds ? 777 : pointOf(200 + n)}\n`);
    const options = { scheme: loadScheme(definition), seeds: [{ serverSeed: hashOf(300) }], pieceBytes };
    const counts = { match: 0, mismatch: 0, unverified: 0 };
    for await (const { verdict } of check(`id,bust\n${rows.join("")}`, options)) counts[verdict]++;
    return counts;
  };
  expect(await countsWith(15)).toEqual({ match: 25, mismatch: 15, unverified: 0 });
  expect(await countsWith(25)).toEqual({ match: 0, mismatch: 0, unverified: 40 });
});

test("crash points in hundredths accuse nobody", () => {
  const history = table("id,bust", (round) => [round, Math.round(pointOf(round) * 100)]);
  expect(run(history, hashOf(1500)).summary).toEqual({ match: 0, mismatch: 0, unverified: 6 });
});

test("a bet that was paid nothing is a loss only if the file has a place for its cash-out", () => {
  const rightOf = (history) => run(history, hashOf(1500)).payouts.right;
  const row = (round) => [round, pointOf(round), 10, 0, ""];
  expect(rightOf(table("round,bust,amount,payout,note", row))).toBe(0);
  expect(rightOf(table("round,bust,amount,payout,cashedAt", row))).toBe(6);
});
