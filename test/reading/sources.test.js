// What the library is handed, and files that are not what they seemed.
import { truncateSync } from "node:fs";
import { join } from "node:path";
import Big from "big.js";
import { expect, onTestFinished, test } from "vitest";
import { check, statement, verify } from "../../src/index.js";
import { openFiles } from "../../src/index-node.js";
import { count, diceBet, HAND, minesBet, without } from "../bets.js";
import { dealproof, folder, shell, toLines } from "../support.js";

const verdictOf = async (...run) => (await check(...run).summary()).verdict;

test("commitments from an empty folder are an error, and no match", async () => {
  await expect(verdictOf([diceBet(1)], { commitments: openFiles(folder()) })).rejects.toThrow(
    "options.commitments holds no file",
  );
});

test("a nonce above 2⁵³ as a number is unverified, whichever way it comes in", async () => {
  const bet = { ...diceBet("9007199254740993"), nonce: 2 ** 53 };
  expect([verify(bet).verdict, await verdictOf([bet])]).toEqual(["unverified", "unverified"]);
});

test("seeds may be a list of texts", async () => {
  const bets = ["one", "two"].map((seed) => without(diceBet(1, seed), "serverSeed"));
  expect(await verdictOf(bets, { seeds: ["two", "one"] })).toBe("match");
});

test("a grouping that does not exist is refused", async () => {
  await expect(statement([diceBet(1)], { by: ["week"] }).summary()).rejects.toThrow('options.by names "week"');
});

test("a program's own settings for big.js do not reach a statement", async () => {
  Big.strict = true;
  onTestFinished(() => {
    Big.strict = false;
  });
  const bet = { ...diceBet(1), condition: "below", target: 100, amount: 100, payout: 99 };
  expect((await statement([bet]).summary()).totals).toMatchObject([{ staked: "100", returned: "99" }]);
});

test("a file that shrinks before it is read to its end gives no verdict", async () => {
  const lines = count(10, (n) => toLines([minesBet(n)]));
  const path = join(folder({ log: lines.join("") }), "log");
  const files = openFiles(path);
  truncateSync(path, lines[0].length);
  await expect(verdictOf(files)).rejects.toThrow("became shorter");
});

test("a seeds file in a folder is used as one, but a log with an unknown result is not taken for one", () => {
  const hands = toLines([without(HAND, "serverSeed")]);
  const run = (files) => dealproof(["batch", "."], { cwd: folder({ hands, ...files }) }).status;
  const revealed = { "revealed.csv": `handId,serverSeed\n1001,${HAND.serverSeed}\n` };
  expect([run({}), run(revealed), run({ ...revealed, "more.csv": "serverSeed,nonce,rolled\nx,1,5\n" })]).toEqual([
    3, 0, 3,
  ]);
});

test.runIf(process.platform === "linux")("batch works where the kernel cannot reserve its memory", () => {
  expect(shell("ulimit -v 4000000; dealproof batch -", { input: toLines([minesBet(1)]) }).lastLine).toBe("match");
});
