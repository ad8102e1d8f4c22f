import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rebuild } from "../../src/core/rebuild.js";
import { Hints } from "../../src/explain/hints.js";
import { bulkHashes } from "../../src/fast/kernel.js";
import { builtin } from "../../src/schemes/catalog.js";
import { loadDefinition } from "../../src/schemes/load.js";
import { count, diceBet, HAND, minesBet, moved } from "../bets.js";
import { checkWithHints as check } from "../in-memory.js";
import { sha256, shell, toLines, vectors } from "../support.js";

const BET = minesBet(30);
const known = (scheme) => vectors("known-answers").find((row) => row.scheme === scheme);
const DUEL = known("duel/keno");
const ODD = minesBet(3, { clientSeed: "it's $(x) `y` \\ \u001b[2J" });
const LIMBO = {
  scheme: "stake/limbo",
  serverSeed: "e8df2cc3b9ccb583ce5ea92336842387",
  clientSeed: "83e27f682128eb1852b048203dfd6931",
  nonce: "1942124",
};
LIMBO.serverSeedHash = sha256(LIMBO.serverSeed);

test.each([
  ["nonce", { ...BET, nonce: "31" }],
  ["nonce", { ...BET, nonce: "20" }],
  ["nonce", { ...ODD, nonce: "2" }],
  ["tile-numbering", { ...BET, result: BET.result.map((tile) => tile + 1) }],
  ["tile-numbering", { ...DUEL, result: DUEL.result.map((tile) => tile - 1) }],
  ["scheme", { ...BET, scheme: "stake/mines" }],
  ["scheme", { ...HAND, scheme: "poker/chacha20-go" }],
  ["scheme", { ...DUEL, scheme: "stake/keno" }],
  ["client-seed", { ...BET, clientSeed: "lucky\n" }],
  ["client-seed", { ...minesBet(1, { clientSeed: " lucky" }), clientSeed: "lucky" }],
  ["client-seed", { ...minesBet(1, { clientSeed: "\u00e9" }), clientSeed: "e\u0301" }],
  ["seed-encoding", { ...HAND, serverSeedHash: sha256(Buffer.from(HAND.serverSeed, "hex")) }],
  [
    "seed-encoding",
    { ...minesBet(1, { serverSeed: Buffer.from("abcd", "hex") }), serverSeed: "abcd", serverSeedHash: sha256("abcd") },
  ],
  ["seeds-swapped", { ...BET, serverSeed: BET.clientSeed, clientSeed: BET.serverSeed }],
  [
    "seeds-swapped",
    { ...BET, result: minesBet(30, { serverSeed: BET.clientSeed, clientSeed: BET.serverSeed }).result },
  ],
  ["formula", { ...LIMBO, result: 3940702.15 }],
  ["formula", { ...LIMBO, result: 3807692.3 }],
  ["seats", { ...HAND, button: 2 }],
  ["seats", { ...HAND, seats: [1, 2, 4, 5, 6] }],
  ["seats", { ...HAND, seats: [1, 2, 3, 4, 5, 6, 9] }],
])("case %#: %s, with a command that matches", async (code, record) => {
  const [finding] = (await check(toLines([record]))).findings;
  expect(finding.verdict).not.toBe("match");
  expect(finding.hints).toMatchObject([{ code, message: expect.stringMatching(/1 in [\d,^]+/) }]);
  expect(finding.hints[0].command).not.toContain("\u001b");
  expect(shell(finding.hints[0].command)).toMatchObject({ status: 0, lastLine: "match" });
});

test("a seed on another record's row", async () => {
  const [a, b] = ["a", "b"].map((serverSeed) => minesBet(1, { serverSeed }));
  const { findings } = await check(
    toLines([
      { ...a, serverSeed: "b" },
      { ...b, serverSeed: "a" },
    ]),
  );
  expect(findings.map(({ hints: [hint] }) => [hint.code, /log:\d/.exec(hint.message)[0]])).toEqual([
    ["other-record", "log:2"],
    ["other-record", "log:1"],
  ]);
});

test("one mine is too little for a hint, but many such rows name their cause once", async () => {
  const run = await check(toLines(count(30, (n) => ({ ...minesBet(n, { mines: 1 }), nonce: n + 1 }))));
  expect(run.findings.filter(({ hints }) => hints)).toEqual([]);
  expect(run.causes).toMatchObject([
    { code: "nonce", count: run.counts.mismatch, message: expect.stringContaining("1 lower") },
  ]);
});

test.each([1, 3, 5, "dice"])("under 1%% of 1,000 random results get a hint: %s", async (mines) => {
  const arbitrary =
    mines === "dice"
      ? fc.nat(10_000).map((roll) => roll / 100)
      : fc.shuffledSubarray(count(25, Number), { minLength: mines, maxLength: mines });
  const records = fc
    .sample(fc.noBias(arbitrary), { seed: 5, numRuns: 1000 })
    .map((result, n) => ({ ...(mines === "dice" ? diceBet(n) : minesBet(n, { mines })), result }));
  const run = await check(toLines(records));
  expect(run.counts.mismatch).toBeGreaterThan(900);
  expect(run.findings.filter(({ hints }) => hints).length).toBeLessThan(10);
  expect([run.causes, run.notes]).toEqual([[], []]);
});

test("the search stops in a long run, and says so", async () => {
  const run = await check(
    toLines(count(2500, (n) => ({ ...moved(minesBet(n)), ...(n === 2499 && { ...BET, nonce: "31" }) }))),
  );
  expect([run.findings.at(-1).verdict, run.findings.at(-1).hints]).toEqual(["mismatch", undefined]);
  expect(run.notes.join()).toContain("stopped early");
});

describe("with a hundred more schemes of the same game", () => {
  const { definition } = builtin("hmac/mines");
  const others = count(100, (n) => {
    const digest = { kind: "hmac-sha256", key: "{serverSeed}", message: `site ${n}:{clientSeed}:{nonce}:{counter}` };
    const source = { ...definition.source, stream: { kind: "counter", digest } };
    return loadDefinition(
      { version: 1, commitment: definition.commitment, source, game: definition.game },
      `s${n}/mines`,
    );
  });
  const explainAll = (records) => {
    const hints = new Hints({ hashes: bulkHashes(), schemes: others });
    return records.map((record) => hints.explain(record, builtin("hmac/mines"), { reason: "result-mismatch" })?.[0]);
  };

  test("a far nonce is still named, and so is the last of the schemes", () => {
    const bet = minesBet(30, { mines: 5 });
    const wide = minesBet(30, { mines: 8 });
    const [nonce, scheme] = explainAll([
      { ...bet, nonce: "33" },
      { ...wide, result: rebuild(wide, others.at(-1)) },
    ]);
    expect([nonce.message, scheme.message]).toEqual([
      expect.stringContaining("3 lower"),
      expect.stringContaining("s99/mines"),
    ]);
  });

  test("the hints last for 1,200 records, and luck gives almost none", () => {
    const wrong = count(1200, (n) => ({ ...minesBet(n, { mines: 8 }), clientSeed: "other" }));
    const hints = explainAll([...wrong, { ...BET, nonce: "31" }]);
    expect(hints.pop().code).toBe("nonce");
    expect(hints.filter(Boolean).length).toBeLessThan(4);
  });
});
