import { describe, expect, test } from "vitest";
import { count, HAND, minesBet, moved, without } from "../bets.js";
import { checkWithHints as check } from "../in-memory.js";
import { sha256, toLines, vectors } from "../support.js";

const hidden = (bet) => without(bet, "serverSeed");
const bets = (...nonces) => toLines(nonces.map((nonce) => minesBet(nonce)));

describe("files that overlap", () => {
  test("a bet or hand that two files both hold raises no warning", async () => {
    expect((await check([bets(1, 2, 3), bets(2, 3, 4), bets(3, 4, 5)])).warned).toEqual({});
    expect((await check([toLines([HAND]), toLines([HAND])])).warned).toEqual({});
  });

  test("one that stands twice in the same file still does", async () => {
    expect((await check([bets(1, 2), bets(2, 2)])).warned).toEqual({ "repeated-round": 1 });
    expect((await check([bets(1, 1), bets(2)])).warned).toEqual({ "repeated-round": 1 });
  });

  test("copies that give an id or a time are one play, even in one file", async () => {
    for (const label of [{ id: "a" }, { time: "2026-03-04T17:20:05Z" }]) {
      const bet = { ...minesBet(1), ...label };
      expect((await check(toLines([bet, bet]))).warned).toEqual({});
    }
  });

  test.each([
    ["2026-03-04T17:20:05.123Z", {}],
    ["2026-03-04 18:20:05", {}],
    ["2026-03-04T17:20:00Z", {}],
    ["2026-03-11T17:20:05Z", { "repeated-round": 1 }],
  ])("another file's copy at %s raises %j", async (time, warned) => {
    const files = ["2026-03-04T17:20:05Z", time].map((one) => toLines([{ ...minesBet(1), time: one }]));
    expect((await check(files)).warned).toEqual(warned);
  });

  test("so does a nonce that another file gives to another bet", async () => {
    const files = ["a", "b"].map((id) => toLines([{ ...minesBet(1), id }]));
    expect((await check(files)).warned).toEqual({ "repeated-round": 1 });
  });

  test("so does a seed that another file uses for another hand", async () => {
    const files = [HAND, { ...HAND, handId: "other" }].map((hand) => toLines([hand]));
    expect((await check(files)).warned).toEqual({ "reused-seed": 1 });
  });
});

describe("a seed that only one row reveals", () => {
  const others = count(1500, (n) => hidden(minesBet(n + 1)));

  test("serves every later row with its hash, across pieces and files", async () => {
    const run = await check([toLines([minesBet(0), ...others.slice(0, 1400)]), toLines(others.slice(1400))]);
    expect(run).toMatchObject({ counts: { match: 1501, mismatch: 0, unverified: 0 }, missingSeeds: [], warned: {} });
  });

  test("shows a rigged result among them", async () => {
    const run = await check(toLines([hidden(moved(minesBet(1))), minesBet(2)]));
    expect(run.reasons).toEqual(["result-mismatch", "match"]);
  });

  test("fills a blank or a placeholder, and replaces no hash or shortened seed", async () => {
    const others = ["", "N/A", minesBet(0).serverSeedHash, "a te…"];
    const run = await check(
      toLines([minesBet(0), ...others.map((serverSeed, n) => ({ ...minesBet(n + 1), serverSeed }))]),
    );
    expect(run.reasons).toEqual(["match", "match", "match", "hash-as-seed", "no-seed"]);
  });

  test("is not taken if it does not open the hash", async () => {
    const run = await check(toLines([{ ...minesBet(1), serverSeed: "forged" }, hidden(minesBet(2))]));
    expect(run.reasons).toEqual(["commitment-mismatch", "no-seed"]);
  });

  test("serves earlier rows too, however far below them or in whichever file it stands", async () => {
    const files = [toLines(others.slice(0, 1400)), toLines([hidden(moved(minesBet(2000)))]), bets(0)];
    for (const order of [files, files.toReversed(), [files.join("")]])
      expect(await check(order)).toMatchObject({
        counts: { match: 1401, mismatch: 1, unverified: 0 },
        missingSeeds: [],
      });
  });
});

test("a MISMATCH keeps its evidence after thousands of unverified records", async () => {
  const unverified = count(2500, (n) => without(minesBet(n), "result"));
  const { reported } = await check(toLines([...unverified, { ...minesBet(2500), nonce: 2501 }]));
  expect(reported.at(-1).outcome.result.comparison.fit).toBe("differs");
  expect(reported.at(-1).finding.hints[0].code).toBe("nonce");
});

test("a seeds file that lists the hash in place of the seed is named as that", async () => {
  const bet = minesBet(1);
  expect((await check(toLines([hidden(bet)]), { seeds: bet.serverSeedHash })).reasons).toEqual(["hash-as-seed"]);
});

describe("what is shared by design raises no warning", () => {
  const warned = async (records) => (await check(toLines(records), { ownAnchors: true })).warned;

  test("one seed for the hands of a tournament, but not for two tournaments or one hand twice", async () => {
    const table = { scheme: "oss/jpb", serverSeedHash: sha256("x"), clientSeeds: ["a"], tableId: "1" };
    const hand = (tournamentId, handId) => ({ ...table, adminEntropy: "", tournamentId, handId });
    expect(await warned([hand("A", "1"), hand("A", "2"), hand("A", "3")])).toEqual({});
    expect(await warned([hand("A", "1"), hand("B", "1"), hand("B", "2")])).toEqual({ "reused-seed": 1 });
    expect(await warned([hand("A", "1"), hand("A", "1")])).toEqual({ "repeated-round": 1 });
  });

  test("several bets on one crash round, but not the round itself twice", async () => {
    const round = vectors("known-answers").find(({ scheme }) => scheme === "stake/crash");
    expect(await warned([1, 2].map((amount) => ({ ...round, amount })))).toEqual({});
    expect(await warned(["amy", "bob"].map((player) => ({ ...round, player })))).toEqual({});
    expect(await warned([round, round])).toEqual({ "repeated-round": 1 });
  });
});

test("a seed is not called unused when no record has a scheme", async () => {
  const bet = minesBet(1);
  const run = await check(toLines([without(bet, "scheme", "serverSeed")]), { seeds: bet.serverSeed });
  expect([run.reasons, run.warned]).toEqual([["no-scheme"], {}]);
});
