import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dealproof, fixture, folder, parseLines, sha256, shell, toLines } from "../support.js";
import { PLAIN_ROOM, pokerHand, randomFrom } from "./sites.js";

const replay = (scheme, nonces, ...flags) =>
  parseLines(
    dealproof([
      "replay",
      scheme,
      "--server-seed",
      "ab12",
      "--client-seed",
      "c",
      "--nonce",
      nonces,
      "--format",
      "jsonl",
      ...flags,
    ]).stdout,
  ).map(({ scheme: _named, ...record }) => record);
const ROLLS = replay("stake/dice", "0..5");

function identify(records, ...flags) {
  const cwd = folder({ "bets.jsonl": toLines(records) });
  const run = dealproof(["identify", "bets.jsonl", "--save", "site.json", ...flags], { cwd });
  const batch = () => dealproof(["batch", "bets.jsonl", "--scheme", "site.json"], { cwd });
  return { ...run, saved: existsSync(join(cwd, "site.json")), batch };
}

test("the example in --help runs", () => {
  const run = shell(dealproof(["identify", "--help"]).stdout.split("Example:")[1]);
  expect(run).toMatchObject({ status: 0, stderr: "", lastLine: "identified" });
  expect(run.stdout).toContain("the built-in hmac/mines fits 10 of 10 records");
});

test("batch accepts what --save writes", () => {
  const random = randomFrom("save");
  const site = { ...PLAIN_ROOM, commitment: "bytes", key: "hmac", burns: false };
  const found = identify([1, 4, 7].map((button) => pokerHand(site, random, { button })));
  expect(found.stdout).toContain("source.draw.kind: reject or mod");
  expect(found.batch()).toMatchObject({ status: 0, lastLine: "match" });
});

test("a hand history is joined to its seeds, and its rigged hands are named", () => {
  const run = dealproof([
    "identify",
    fixture("histories/pokerstars-rigged.txt"),
    "--seeds",
    fixture("histories/seeds.csv"),
  ]);
  expect(run.status).toBe(0);
  expect(run.stdout).toContain("the built-in poker/chacha20 fits 22 of 25 records");
  expect(run.stdout).toMatch(/^MISMATCH .*243423996555: the river shows 5d/m);
});

test("a built-in of any game is found and saved, whatever scheme the records name", () => {
  const found = identify(ROLLS);
  expect(found.stdout).toContain("the built-in stake/dice fits 6 of 6 records");
  expect(found.batch().status).toBe(0);
  const misnamed = identify(ROLLS.map((roll) => ({ ...roll, scheme: "duel/dice" })));
  expect(misnamed.stdout).toContain("the built-in stake/dice");
  expect(misnamed.stderr).toContain('names the scheme "duel/dice"');
});

test("a built-in's shuffle is found under another commitment, with seeds joined by hash", () => {
  const serverSeedHash = sha256(Buffer.from("ab12", "hex"));
  const cwd = folder({
    "bets.jsonl": toLines(ROLLS.map((roll) => ({ ...roll, serverSeed: undefined, serverSeedHash }))),
    "seeds.csv": "serverSeed\ncd34\nab12\n",
  });
  const run = dealproof(["identify", "bets.jsonl", "--seeds", "seeds.csv", "--format", "json"], { cwd });
  const [fit] = JSON.parse(run.stdout).fits;
  expect([run.status, fit.builtin, fit.definition.commitment.message]).toEqual([0, undefined, "{serverSeed:hex}"]);
});

const changed = (fields) => ROLLS.map((roll) => ({ ...roll, ...fields }));

test.each([
  ["thin evidence", ROLLS.slice(0, 1), "Add more hands or bets"],
  ["no fit", changed({ clientSeed: "other" }), "not evidence of cheating"],
  ["a hash that nothing opens", changed({ serverSeedHash: sha256("other") }), "no seed fits its hash"],
  ["no seed", changed({ serverSeed: undefined }), "the server seed has not been revealed"],
  ["no nonce", changed({ nonce: undefined }), "nonce is missing"],
  ["a bad card", changed({ nonce: undefined, handId: "1", result: ["Xx"] }), "which is not a card"],
  ["seed and hash swapped", changed({ serverSeed: sha256("ab12"), serverSeedHash: "ab12" }), "are swapped"],
])("%s is exit 3, says why and saves nothing", (_case, records, words) => {
  const found = identify(records);
  expect(found).toMatchObject({ status: 3, saved: false, lastLine: "not identified" });
  expect(found.stdout).toContain(words);
});

test("without a hash the commitment is called a guess", () => {
  const found = identify(changed({ serverSeedHash: undefined }));
  expect(found).toMatchObject({ status: 0, saved: true });
  expect(found.stdout).toMatch(/no record with a seed has a hash.*only a guess/s);
});

test.each([
  [["bets.jsonl", "--save", "bets.jsonl"], "would overwrite an input"],
  [[".", "--save", "bets.jsonl"], "would overwrite an input"],
  [["bets.jsonl", "--output", "./bets.jsonl"], "would overwrite an input"],
  [["bets.jsonl", "--save", "a.json", "--output", "./a.json"], "name the same file"],
  [["bets.jsonl", "--save", "-"], "needs a file name"],
  [["absent.jsonl"], "no such file"],
])("%j is a wrong call", (args, words) => {
  const cwd = folder({ "bets.jsonl": toLines(ROLLS) });
  const run = dealproof(["identify", ...args], { cwd });
  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(readFileSync(join(cwd, "bets.jsonl"), "utf8")).toBe(toLines(ROLLS));
});
