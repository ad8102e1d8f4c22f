import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { HAND, minesBet, moved, typed, without } from "../bets.js";
import { dealproof, fixture, folder, parseLines, sha256, toLines, vectors } from "../support.js";

const BET = minesBet(1, { serverSeed: "dealproof example seed", mines: 5 });
const verify = (record, ...more) => dealproof(["verify", ...typed(record), ...more]);
const TABLE = ["--button", "4", "--seats", "1,2,3,4,5,6"];
const SEEDS = without(HAND, "result");

describe("verify", () => {
  test("a match says what it covered and what it trusted", () => {
    expect(verify(BET)).toMatchObject({
      status: 0,
      stderr: "",
      stdout: `scheme      hmac/mines
commitment  ok: the server seed fits its hash
result      ok: the result follows from the seeds

What the seeds give
   0    1    2    3    4
   5    6    7    8    9
  10  *11   12   13   14
  15   16   17  *18   19
  20  *21  *22  *23   24
* marks a mine

Compared 5 of 5 mines.
Taken on trust: that the hash was shown before play, and that the player chose the client seed.
match
`,
    });
  });

  test("a MISMATCH marks the tiles", () => {
    const run = verify(moved(BET));
    expect(run).toMatchObject({ status: 1, lastLine: "MISMATCH" });
    expect(run.stdout.match(/\[\*\d+\]/g)).toEqual(["[*0]", "[*11]"]);
    expect(JSON.parse(verify(moved(BET), "--format", "json").stdout)).toMatchObject({
      verdict: "mismatch",
      reason: "result-mismatch",
      id: "1",
      checked: 5,
      expected: [11, 18, 21, 22, 23],
      observed: [0, 18, 21, 22, 23],
    });
  });

  test.each([
    [{ ...BET, serverSeed: BET.serverSeedHash }, "rotate"],
    [{ ...BET, serverSeed: "Not revealed yet" }, "placeholder"],
    [{ ...BET, serverSeed: "ca97****48bb" }, "placeholder"],
    [without(BET, "serverSeedHash"), "--hash is missing"],
    [without(BET, "result"), "--result is missing"],
    [{ ...BET, nonce: "one" }, '--nonce is "one"'],
    [{ ...BET, result: "11,18,21,22,25" }, "from 0 to 24"],
  ])("a bad value is unverified: case %#", (record, cause) => {
    expect(verify(record)).toMatchObject({ status: 3, lastLine: "unverified", stdout: expect.stringContaining(cause) });
  });

  test.each([
    [typed(without(BET, "nonce")), "needs --nonce"],
    [typed({ ...BET, scheme: "stake/mine" }), "stake/mines"],
    [[...typed(BET), "--hand-id", "1"], "no use for --hand-id"],
    [[...typed(BET), "--set", "row=3"], '"row"'],
    [[...typed(BET), "--nonse", "1"], "--nonce"],
    [[...typed(BET), "--format", "pdf"], "json"],
    [[...typed(SEEDS), "--board", "9d 7h 6s"], "--button, --seats"],
    [[...typed(SEEDS), ...TABLE, "--hole", "AsKd"], "3=AsKd"],
    [[], "needs a scheme"],
  ])("a wrong call gets one line and no verdict: case %#", (args, cause) => {
    const run = dealproof(["verify", ...args]);
    expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
    expect(run.stderr.trimEnd().split("\n")).toHaveLength(1);
  });

  test("a deal, with cards as people type them", () => {
    const run = verify(SEEDS, ...TABLE, "--hole", "5=4D2h", "--hole", "1=9♣, 3♠", "--board", "7h 9d 6s 10c");
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining("8 of 52 cards") });
    expect(run.stdout).toMatch(/seat 6 +\(7d\)\(Kc\).*board +9d +7h +6s +Tc +\(Jc\)\nburns +\(Qc\)\(5h\)\(Ts\)/s);
  });

  test("one hand of a history, with the seeds from a file or as flags", () => {
    const [handId, serverSeed, hash, clientSeed] = readFileSync(fixture("sample/seeds.csv"), "utf8")
      .split(/\r?\n/)[1]
      .split(",");
    const hand = (id, ...seeds) =>
      dealproof(["verify", "poker/chacha20", "--file", fixture("sample/hands.txt"), "--hand-id", id, ...seeds]);
    expect(hand(handId, "--seeds", fixture("sample/seeds.csv")).status).toBe(0);
    expect(hand(handId, "--server-seed", serverSeed, "--hash", hash, "--client-seed", clientSeed).status).toBe(0);
    expect(hand(handId, "--server-seed", serverSeed, "--hash", hash, "--client-seed", "other").status).toBe(1);
    expect(hand(handId).status).toBe(3);
    expect(hand("17")).toMatchObject({ status: 2, stderr: expect.stringContaining(handId) });
  });

  test("a chain's own anchor counts when typed, and not in a file", () => {
    const round = vectors("known-answers").find(({ scheme }) => scheme === "gamdom/crash");
    expect(verify(round)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("round number and salt are unproven"),
    });
    const cwd = folder({ "log.jsonl": toLines([round]) });
    expect(
      [[], ["--own-anchors"]].map((flag) => dealproof(["verify", "--file", "log.jsonl", ...flag], { cwd }).status),
    ).toEqual([3, 0]);
  });
});

describe("replay", () => {
  test("a range of nonces is records that batch reads back", () => {
    const { stdout } = dealproof([
      "replay",
      ...typed({ ...without(BET, "result", "serverSeedHash"), nonce: "0..299" }),
      "--format",
      "jsonl",
    ]);
    expect(parseLines(stdout)[299].result).toEqual(minesBet(299, BET).result);
    expect(dealproof(["batch", "-"], { input: stdout })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("300 of 300"),
    });
  });

  test("gives no verdict, and refuses a bad value", () => {
    const { stdout } = dealproof(["replay", ...typed(SEEDS)]);
    expect(stdout).toMatch(/2h +7d +9c +3c/);
    expect(stdout).not.toMatch(/match/i);
    expect(dealproof(["replay", ...typed({ ...without(BET, "result"), nonce: "9..1" })]).status).toBe(2);
    expect(dealproof(["replay", ...typed({ ...without(BET, "result"), mines: 25 })])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--mines"),
    });
  });
});

test("a built-in's JSON, edited, is a scheme of one's own", () => {
  const definition = dealproof(["schemes", "hmac/mines", "--format", "json"]).stdout;
  const cwd = folder({
    "own.json": `\ufeff${definition.replace('"firstTile": 0', '"firstTile": 1')}`,
    "bad.json": definition.replace('"down"', '"sideways"'),
  });
  const run = (scheme, result) => dealproof(["verify", ...typed({ ...BET, scheme, result })], { cwd });
  expect([run("own.json", "12,19,22,23,24").status, run("own.json", BET.result).status]).toEqual([0, 1]);
  expect(run("bad.json", BET.result)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/source\.shuffle\.kind .*"down", "up"/),
  });
  expect(dealproof(["schemes", "own.json", "--output", join(cwd, "own.json")], { cwd }).status).toBe(2);
});

test("seed gives a fresh seed and its commitment", () => {
  const [first, second] = [0, 1].map(() => JSON.parse(dealproof(["seed", "--format", "json"]).stdout));
  expect(first).toEqual({
    serverSeed: expect.stringMatching(/^[0-9a-f]{64}$/),
    serverSeedHash: sha256(first.serverSeed),
  });
  expect(second.serverSeed).not.toBe(first.serverSeed);
});
