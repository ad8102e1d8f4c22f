// Honest histories as exports really write them, each beside the cheat that it must not be taken for.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compiledOf, loadScheme } from "../../src/library/scheme.js";
import { without } from "../bets.js";
import { check } from "../in-memory.js";
import { ROOT, sha256, toLines } from "../support.js";
import { at, freshSeeds, hands, hashChain, pairs, ROOM, times } from "./dealer.js";

const run = (files, options) => check(files.map(toLines), options);
const warned = async (files, options) => Object.keys((await run(files, options)).warned);
const optionsOf = (definition) => ({ scheme: compiledOf(loadScheme(definition)) });
const written = (records, write) => records.map((record) => ({ ...record, time: write(record.time) }));
const linked = (some) => some.map((hand, n) => ({ ...hand, nextServerSeedHash: some[n + 1]?.serverSeedHash }));
const toSecond = (time) => time.slice(0, 19).replace("T", " ");
const toMinute = (time) => toSecond(time).slice(0, 16);
const toDay = (time) => time.slice(0, 10);
const later = (seconds) => (time) => new Date(Date.parse(time) + 1000 * seconds).toISOString();
const bare = (bets) => bets.map((bet) => without(bet, "nextServerSeedHash"));

describe("a hash that holds more than the seed", () => {
  const room = optionsOf({ ...ROOM, commitment: { kind: "sha256", message: "{handId}:{serverSeed}" } });
  const hashOf = (seed, n) => sha256(`${100 + n}:${seed}`);
  const salted = (seeds) => hands(seeds).map((hand, n) => ({ ...hand, serverSeedHash: hashOf(hand.serverSeed, n) }));

  test("a repeated seed is not said to be a hash", async () => {
    expect(await warned([salted([sha256("a"), sha256("a")])], room)).toEqual(["reused-seed"]);
  });

  test("a seed that is an earlier hash is guessable", async () => {
    expect(await warned([salted([sha256("a"), hashOf(sha256("a"), 0)])], room)).toEqual(["guessable-seed"]);
  });

  test("links are held to the hash", async () => {
    const table = linked(salted(freshSeeds(5)));
    const honest = await run([table], room);
    expect(honest.warned).toEqual({});
    expect(honest.trust[0]).toMatch(/the first hash/);
    const swapped = table.with(2, { ...table[2], nextServerSeedHash: sha256("x") });
    expect(await warned([swapped], room)).toEqual(["other-seed-than-announced"]);
  });
});

describe("overlapping files", () => {
  const bets = bare(pairs("overlap", 1));
  const local = (time) => toSecond(later(7200)(time));

  test.each([
    ["two zones that neither names", toSecond, local],
    ["minutes and seconds", toMinute, local],
    ["days and seconds", toDay, String],
    ["days and another zone's seconds", toDay, (time) => toSecond(later(9 * 3600)(time))],
  ])("in %s hold each play once", async (_, one, other) => {
    expect(await warned([written(bets, one), written(bets, other)])).toEqual([]);
    const replayed = written(written(bets, later(3 * 86_400)), other);
    expect(await warned([written(bets, one), replayed])).toEqual(["repeated-round"]);
  });
});

describe("coarse times", () => {
  test.each([toMinute, toDay])("do not break the links of a file that runs newest first (%#)", async (write) => {
    const bets = pairs("coarse", 12, 2).map((bet, n) => ({ ...bet, player: "amy", time: at(4 * 3600 + 12 * n) }));
    const days = bets.map((bet, n) => ({ ...bet, time: at(4 * 3600 * n) }));
    expect(await warned([written(write === toDay ? days : bets, write).reverse()])).toEqual([]);
  });

  test("do not make a minute out of a second", async () => {
    const [bet] = bare(pairs("minute", 1, 1));
    const committed = (seconds) => [[{ ...bet, time: "2026-03-04T17:00Z", committedAt: at(seconds) }]];
    expect(await warned(committed(60))).toEqual([]);
    expect(await warned(committed(120))).toEqual(["committed-late"]);
  });

  test("do not show that the hash came first", async () => {
    const bets = written(bare(pairs("day", 1)), toSecond).map((bet) => ({ ...bet, committedAt: toDay(bet.time) }));
    expect((await run([bets])).trust[0]).toMatch(/the hash was shown before play/);
  });

  test("a database's zero is no time", async () => {
    const bets = bare(pairs("zero", 1)).map((bet) => ({ ...bet, revealedAt: "1970-01-01T00:00:00Z" }));
    expect(await warned([bets])).toEqual([]);
  });
});

describe("a missing pair", () => {
  /** Pair n is played in the n-th hour. Its hash was shown `ahead` pairs before it began. */
  const hourly = (ahead, write = String) =>
    pairs("hourly", 5, 4).map((bet, n) => {
      const pair = Math.floor(n / 4);
      const [time, committedAt, revealedAt] = [pair + (1 + (n % 4)) / 10, pair - ahead, pair + 1].map((hours) =>
        write(at(3600 * hours)),
      );
      return { ...bet, time, committedAt, revealedAt };
    });

  test.each([
    ["each hash is shown as its pair begins", hourly(0)],
    ["each hash is shown a pair ahead", hourly(1)],
    ["times are dates", hourly(0, toDay)],
  ])("accuses nobody where %s", async (_, bets) => {
    expect(await warned([bets.toSpliced(8, 4)])).toEqual(["announced-seed-missing"]);
  });

  test("is told from a swapped seed", async () => {
    const swapped = (bets) => bets.map((bet, n) => (n >> 2 === 1 ? { ...bet, nextServerSeedHash: sha256("x") } : bet));
    expect(await warned([swapped(hourly(0))])).toEqual(["other-seed-than-announced"]);
    const atOnce = hourly(1).map((bet, n) =>
      n >> 2 === 2 ? { ...bet, committedAt: at(7200), time: at(7200 + n) } : bet,
    );
    expect(await warned([swapped(atOnce)])).toEqual(["other-seed-than-announced"]);
  });
});

describe("hands whose order is in doubt", () => {
  const room = optionsOf(ROOM);
  const atTable = (some) => linked(some).map((hand) => ({ ...hand, tableId: "A" }));
  const timedBy = (some, timeOf) => some.map((hand, n) => ({ ...hand, time: timeOf(n) }));
  /** Berlin's clocks went back from 03:00 to 02:00 after the 19th hand. */
  const overNight = (n) => toSecond(later(97 * n - (n < 19 ? 0 : 3600))("2026-10-25T02:30:00Z"));

  test.each([
    ["summer time ends", (n) => 100 + 7 * n, overNight],
    [
      "ids are random and times are minutes",
      (n) => Number.parseInt(sha256(`${n}`).slice(0, 8), 16),
      (n) => toMinute(at(25 * n)),
    ],
  ])("accuse nobody where %s", async (_, idOf, timeOf) => {
    const dealt = (seeds) => timedBy(hands(seeds, idOf), timeOf);
    expect(await warned([atTable(dealt(freshSeeds(60)))], room)).toEqual([]);
    expect(await warned([dealt(hashChain(60).reverse())], room)).toEqual([]);
    expect(await warned([dealt(hashChain(60))], room)).toEqual(["guessable-seed"]);
  });

  test.each([
    ["a few slow hands", [0, 70, 250, 275, 300, 390]],
    ["a few hands of about one length", [0, 70, 150, 175, 200, 290]],
    ["many hands of different lengths", [0, 70, 250, 275, 300, 390, 450, 570, 640, 800, 865, 960, 1100, 1190]],
  ])("%s do not show that no quick one is missing", async (_, seconds) => {
    const table = timedBy(atTable(hands(freshSeeds(seconds.length), (n) => 100 + 7 * n)), (n) => at(seconds[n]));
    expect(await warned([table.toSpliced(3, 1)], room)).toEqual(["announced-seed-missing"]);
  });
});

test("hands of opened cards are known by their decks, even if they give the table's seed", async () => {
  const definition = JSON.parse(readFileSync(join(ROOT, "examples/schemes/pineapple.json"), "utf8"));
  const dealt = ["a", "b"].map((name) => {
    const keys = times(52, (place) => sha256(`${name}${place}`));
    const slotCommits = keys.map((key) => sha256(`${key}|As`));
    const proofs = [{ i: 0, key: keys[0], card: "As" }];
    return {
      id: name,
      serverSeed: "table",
      deckCommit: sha256(slotCommits.join(":")),
      slotCommits,
      proofs,
      result: ["As"],
    };
  });
  expect(await run([dealt], optionsOf(definition))).toMatchObject({ counts: { match: 2 }, warnings: [] });
});
