import { describe, expect, test } from "vitest";
import { count, diceBet, HAND, minesBet, moved, without } from "../bets.js";
import { checkWithHints as check } from "../in-memory.js";
import { dealproof, sha256, toLines, vectors } from "../support.js";

const findingOf = async (record, options) => (await check(toLines([record]), options)).findings[0];
const known = (scheme) => vectors("known-answers").find((row) => row.scheme === scheme);
const BET = minesBet(30);

test.each([
  ["nonce", "without the #", { ...BET, nonce: "#30" }],
  ["nonce", "without the #", { ...HAND, handId: `#${HAND.handId}` }],
  ["client-seed", "a space after", { ...minesBet(1, { clientSeed: "lucky " }), clientSeed: "lucky" }],
  ["client-seed", "007123", { ...minesBet(1, { clientSeed: "007123" }), clientSeed: "7123" }],
  ["seed-encoding", "newline", { ...BET, serverSeedHash: sha256(`${BET.serverSeed}\n`) }],
  ["tile-numbering", "columns", { ...BET, result: BET.result.map((tile) => (tile % 5) * 5 + Math.floor(tile / 5)) }],
  ["rounding", "two decimals", { ...known("duel/limbo"), result: `${known("duel/limbo").result.toFixed(2)}0000` }],
])("the hint %s names %s", async (code, words, record) => {
  const { verdict, hints } = await findingOf(record);
  expect(verdict).not.toBe("match");
  expect(hints).toMatchObject([{ code, message: expect.stringContaining(words) }]);
});

test("a multiplier that is a cent too high gets no hint of rounding", async () => {
  const bet = known("duel/limbo");
  expect((await findingOf({ ...bet, result: (bet.result + 0.02).toFixed(2) })).hints).toBeUndefined();
});

test.each(["#NAME?", "#WERT!", "Err:508", "6.41E+11"])("the client seed %s is a spreadsheet's", async (clientSeed) => {
  expect(await findingOf({ ...BET, clientSeed })).toMatchObject({
    verdict: "unverified",
    message: expect.stringContaining("spreadsheet"),
  });
});

test("a client seed that a spreadsheet may have rounded is named beside the MISMATCH", async () => {
  const { verdict, notes } = await findingOf({ ...BET, clientSeed: "481516234210815000000" });
  expect([verdict, notes[0]]).toEqual(["mismatch", expect.stringContaining("spreadsheet")]);
});

test("a hash given as the seed, with no hash beside it, is the first thing named", async () => {
  const { verdict, notes } = await findingOf(without({ ...BET, serverSeed: BET.serverSeedHash }, "serverSeedHash"));
  expect([verdict, notes[0]]).toEqual(["mismatch", expect.stringContaining("not its hash")]);
  expect((await findingOf(moved(BET))).notes.join()).not.toContain("not its hash");
});

test("one seed set for records of two seeds is not blamed on the rows", () => {
  const input = toLines([diceBet(1, "a"), diceBet(1, "b")].map((bet) => without(bet, "serverSeed")));
  const { stdout } = dealproof(["batch", "-", "--set", "serverSeed=a"], { input });
  expect(stdout).toContain("--set gave it to every record");
  expect(stdout).not.toContain("wrong rows");
});

describe("replay", () => {
  const replay = (...flags) =>
    dealproof(["replay", "poker/chacha20", "--server-seed", "s", "--client-seed", "c", "--format", "jsonl", ...flags]);
  const ids = ({ stdout }) => stdout.match(/(?<="handId":")[^"]*/g);

  test("--hand-ids takes a range, and keeps leading zeros", () => {
    expect(ids(replay("--hand-ids", "1..3"))).toEqual(count(3, (n) => String(n + 1)));
    expect(ids(replay("--hand-ids", "09..10"))).toEqual(["09", "10"]);
  });

  test("--hand-id takes one id, as written, and names the other flag", () => {
    const run = replay("--hand-id", "1..3");
    expect([ids(run), run.stderr]).toEqual([["1..3"], expect.stringContaining("--hand-ids")]);
  });
});
