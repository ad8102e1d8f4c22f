import { expect, test } from "vitest";
import { minesBet, moved, typed, without } from "../bets.js";
import { dealproof, sha256 } from "../support.js";

// Two mines fit 1 board in 300, which is too little for a hint in a batch.
const BET = minesBet(1, { mines: 2 });
const verify = (record, ...flags) => dealproof(["verify", ...typed(record), ...flags]);

test.each([
  ["nonce 1", { nonce: "2" }],
  ["white space taken off", { clientSeed: "lucky " }],
  ["counted from 1", { result: BET.result.map((tile) => tile + 1) }],
])("a small result still gets its hint, with the odds: %s", (words, slip) => {
  const { stdout, lastLine } = verify({ ...BET, ...slip });
  expect(stdout).toMatch(new RegExp(`hint: .*${words}.* about 1 in \\d+ `));
  expect(stdout).not.toContain("check these first");
  expect(lastLine).toBe("MISMATCH");
});

test("a MISMATCH with no hint lists what to check, in every format", () => {
  const bet = moved(minesBet(1));
  expect(verify(bet).stdout).toMatch(/check these first:\n(.*\n)*.*The nonce is this bet's own/);
  expect(verify(bet, "--format", "html").stdout).toContain("<li>The nonce is this bet");
  const wrongHash = JSON.parse(verify({ ...BET, serverSeedHash: sha256("other") }, "--format", "json").stdout);
  expect(wrongHash.checkFirst[0]).toContain("copied whole");
});

test("a space at the end of a seed is shown on a match too", () => {
  const bet = minesBet(1, { clientSeed: " lucky " });
  expect(verify(bet)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('the client seed " lucky " starts and ends with a space'),
  });
  expect(verify(bet, "--format", "html").stdout).toContain("␣lucky␣");
});

test("a server seed that is a digit short is named, and its hash finds the digit", () => {
  const serverSeed = sha256("seed");
  const bet = { ...minesBet(1, { serverSeed }), serverSeed: serverSeed.slice(1) };
  expect(verify(bet).stdout).toContain(`one more digit at the start of the server seed (${serverSeed})`);
  expect(verify(without(bet, "serverSeedHash")).stdout).toContain("63 digits, one short of the usual 64");
});
