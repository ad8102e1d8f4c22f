import { createReadStream } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { check, DealproofError, loadScheme, rebuild, statement } from "../src/index.js";
import { openFiles } from "../src/index-node.js";
import { count, minesBet, moved, without } from "./bets.js";
import { folder, toLines } from "./support.js";

const BETS = [minesBet(1), moved(minesBet(2)), without(minesBet(3), "result")];
const TEXT = toLines(BETS);

async function verdicts(run, found = []) {
  for await (const { line, verdict } of run) found.push(`${line} ${verdict}`);
  return found;
}

describe("check", () => {
  const file = (name, content) => join(folder({ [name]: content }), name);
  test.each([
    ["records", () => BETS],
    [
      "an async iterable of records",
      async function* () {
        yield* BETS;
      },
    ],
    ["text", () => TEXT],
    ["bytes", () => Buffer.from(TEXT)],
    ["a Blob", () => new Blob([TEXT])],
    ["a web stream", () => new Blob([TEXT]).stream()],
    ["a Node stream", () => createReadStream(file("log", TEXT), { highWaterMark: 7 })],
    ["a gzip file", () => openFiles(file("log.gz", gzipSync(TEXT)))],
  ])("takes %s", async (_name, source) => {
    const run = check(source());
    expect(await verdicts(run)).toEqual(["1 match", "2 mismatch", "3 unverified"]);
    expect(await run.summary()).toMatchObject({
      verdict: "mismatch",
      counts: { match: 1, mismatch: 1, unverified: 1 },
    });
  });

  test("joins seeds, binds settings and warns, with no loop", async () => {
    const bets = [1, 1].map((nonce) => without(minesBet(nonce), "serverSeed", "mines"));
    const summary = await check(bets, { seeds: "a test seed", set: { mines: 8 } }).summary();
    expect(summary).toMatchObject({ verdict: "suspect", counts: { match: 2 }, warnings: [{ code: "repeated-round" }] });
  });

  test("keeps every digit of a bigint", async () => {
    const nonce = 2n ** 60n + 1n;
    expect((await check([{ ...minesBet(nonce), nonce }]).summary()).verdict).toBe("match");
  });

  test("throws after the last finding of a file that is cut short", async () => {
    const found = [];
    const run = check({ name: "cut.json", data: JSON.stringify(BETS).slice(0, -1) });
    await expect(verdicts(run, found)).rejects.toMatchObject({ code: "bad-input", message: /^cut.json/ });
    expect(found).toHaveLength(3);
    await expect(run.summary()).rejects.toBeInstanceOf(DealproofError);
  });

  test.each([[[]], [""], ["log.jsonl"]])("never passes %j, which holds no record", async (source) => {
    await expect(check(source).summary()).rejects.toMatchObject({ code: "bad-input" });
  });

  test("reads no further than the loop asks, and gives no summary of a part", async () => {
    let made = 0;
    const run = check(
      (function* () {
        for (;;) yield minesBet(made++);
      })(),
    );
    for await (const _finding of run) break;
    await expect(run.summary()).rejects.toThrow("left early");
    expect(made).toBeLessThan(3000);
  });
});

test("statement adds up the stakes", async () => {
  // One pick among 25 tiles, of which 3 are mines, is paid 0.99 × 25 / 22 = 1.125 times.
  const bets = count(4, (nonce) => {
    const seeds = { ...without(minesBet(nonce), "result"), scheme: "stake/mines", mines: 3 };
    const result = rebuild(seeds);
    const safe = count(25, (tile) => tile).find((tile) => !result.includes(tile));
    return { ...seeds, result, picks: [nonce ? safe : result[0]], amount: "2", payout: nonce ? "2.25" : "0" };
  });
  expect(await statement(bets).summary()).toMatchObject({
    verdict: "match",
    payouts: { right: 4 },
    lines: [{ staked: "8", returned: "6.75", expected: "7.92" }],
  });
});

test.each([
  ["bad-scheme", () => loadScheme("no/such")],
  ["bad-scheme", () => loadScheme({ version: 2 })],
  ["bad-input", () => openFiles("no such file")],
  ["missing-field", () => rebuild(without(minesBet(1), "nonce"))],
])("an error has the code %s", (code, call) => {
  expect(call).toThrow(DealproofError);
  expect(call).toThrow(expect.objectContaining({ code }));
});
