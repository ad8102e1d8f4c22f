// The edges of the checks of order: what honest exports look like, and the other forms that a cheat takes.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { HONEST } from "../../bench/players.js";
import { compiledOf, loadScheme } from "../../src/library/scheme.js";
import { without } from "../bets.js";
import { check } from "../in-memory.js";
import { fixture, sha256, toLines } from "../support.js";
import {
  at,
  BEACONS,
  beaconAt,
  CRASH,
  castleRound,
  crashRounds,
  freshSeeds,
  hands,
  hashChain,
  pairs,
  ROOM,
  times,
} from "./dealer.js";

const [room, crash] = [ROOM, CRASH].map((definition) => ({ scheme: compiledOf(loadScheme(definition)) }));
const run = (records, options) => check(toLines(records), options);
const warned = async (records, options) => Object.keys((await run(records, options)).warned);
const [BET] = HONEST.flat("order", 1);
const OTHER = sha256("other");

describe("times", () => {
  test.each([
    [{ time: "2026-03-04T17:00:00Z", committedAt: "2026-03-04T17:00:59Z" }, []],
    [{ time: "2026-03-04T17:00:00Z", committedAt: "2026-03-04T18:00:30+01:00" }, []],
    [{ time: "2026-03-04T17:00:00Z", committedAt: "2026-03-04T17:01:01Z" }, ["committed-late"]],
    [{ time: "2026-03-04 05:00:00", committedAt: "2026-03-04T18:00:00Z" }, []],
    [{ time: "2026-03-04 05:00:00", committedAt: "2026-03-04 20:00:00" }, ["committed-late"]],
    [{ time: "2026-03-04T23:00:00Z", revealedAt: "2026-03-04" }, []],
    [{ time: "2026-03-06T23:00:00Z", revealedAt: "2026-03-04" }, ["revealed-early"]],
    [{ time: at(900), placedAt: at(0), revealedAt: at(300) }, []],
    [{ time: at(900), placedAt: at(0), committedAt: at(300) }, ["committed-late"]],
    [{ time: at(0), revealedAt: "N/A" }, []],
    [{ time: at(0), revealedAt: "03/04/2026" }, ["unreadable-time"]],
  ])("%j raises %j", async (fields, codes) => {
    expect(await warned([{ ...BET, ...fields }])).toEqual(codes);
  });

  test("come from a seeds file, but not from a row that pairs a seed with the next hash", async () => {
    const bet = { ...without(BET, "serverSeed"), time: at(3600) };
    const seeds = (hash) => `server_seed,server_seed_hash,revealed_at\n${BET.serverSeed},${hash},${at(0)}\n`;
    expect(await warned([bet], { seeds: seeds(BET.serverSeedHash) })).toEqual(["revealed-early"]);
    const shifted = `${seeds(OTHER).replace(at(0), at(7200))}earlier,${BET.serverSeedHash},${at(0)}\n`;
    expect(await warned([bet], { seeds: shifted })).not.toContain("revealed-early");
  });

  test("come from the session around the bets", async () => {
    const dump = { sessions: [{ committed_at: at(600), bets: [{ ...BET, time: at(0) }] }] };
    expect((await check(JSON.stringify(dump))).warned).toEqual({ "committed-late": 1 });
  });
});

describe("links", () => {
  const bets = pairs("links");
  const linked = (some) =>
    some.map((hand, n) => ({ ...hand, nextServerSeedHash: some[n + 1]?.serverSeedHash ?? OTHER }));
  const swapped = (some, place) =>
    some.map((one, n) => (n === place ? { ...one, nextServerSeedHash: sha256("x") } : one));

  test("hold in a file that runs newest first, with or without times", async () => {
    expect(await warned(bets.toReversed())).toEqual([]);
    expect(await warned(bets.map((bet) => without(bet, "time")).reverse())).toEqual([]);
  });

  test("a pair that may be missing is said to be so", async () => {
    expect(await warned([...bets.slice(0, 10), ...bets.slice(20)])).toEqual(["announced-seed-missing"]);
  });

  test("players who share a file are not taken for one, named or not", async () => {
    const both = (name) =>
      ["amy", "bob"].flatMap((player) => pairs(player).map((bet) => ({ ...bet, player: name && player })));
    expect([await warned(both(true)), await warned(both(undefined))]).toEqual([[], []]);
  });

  test("an export that repeats today's announcement on every row accuses nobody", async () => {
    expect(await warned(bets.map((bet) => ({ ...bet, nextServerSeedHash: OTHER })))).not.toContain(
      "other-seed-than-announced",
    );
  });

  test("an announcement that is changed is broken", async () => {
    const changed = swapped(bets, 0).map((bet, n) => ({ ...bet, time: at(3600 * n) }));
    expect(await warned(changed)).toEqual(["other-seed-than-announced"]);
  });

  test("between hands, a link is broken only if no hand fits in between", async () => {
    const [dense, sparse] = [linked(hands(freshSeeds(8))), linked(hands(freshSeeds(8), (n) => 100 + 7 * n))];
    for (const table of [dense, sparse]) {
      expect(await warned(swapped(table, 3), room)).toEqual(["other-seed-than-announced"]);
      expect(await warned(table.toSpliced(3, 1), room)).toEqual(["announced-seed-missing"]);
    }
  });

  test("two tables that take their ids in turn are not taken for one", async () => {
    const all = hands(freshSeeds(8));
    const tables = [0, 1].flatMap((table) => linked(all.filter((_, n) => n % 2 === table)));
    expect(await warned(tables, room)).toEqual([]);
  });

  test("are read from a hand history", async () => {
    const [one, two] = readFileSync(fixture("sample/hands.txt"), "utf8").split(/\n\n+/);
    const hand = (text, id, hash, next) =>
      `${text.replace(/#\d+/, `#${id}`).replace(/Table '.*'/, "Table 'A'")}\nServer seed hash: ${hash}\nNext server seed hash: ${next}\n\n`;
    const history = (next) => hand(one, 1, sha256("1"), next) + hand(two, 2, sha256("2"), sha256("3"));
    const options = { scheme: "poker/chacha20" };
    expect((await check(history(sha256("2")), options)).warned).toEqual({});
    expect((await check(history(OTHER), options)).warned).toEqual({ "other-seed-than-announced": 1 });
  });
});

test("a chain of seeds that is played backwards is honest in a file that runs newest first", async () => {
  const table = hands(hashChain(5).reverse()).reverse();
  expect(await warned(table, room)).toEqual([]);
  expect(
    await warned(
      table.map((hand) => without(hand, "time")),
      room,
    ),
  ).toEqual([]);
});

test("a chain's rounds are held to times that name no zone", async () => {
  const local = (order) =>
    crashRounds(order).map((round) => ({ ...round, time: round.time.slice(0, 19).replace("T", " ") }));
  expect(await warned(local([1, 2, 3, 4]), crash)).toEqual([]);
  expect(await warned(local([1, 3, 2, 4]), crash)).toEqual(["round-out-of-order"]);
});

test("bets on one round of a chain cannot lie days apart", async () => {
  const [round] = crashRounds([1]);
  const bets = (...moments) => moments.map((time, n) => ({ ...round, player: `player ${n}`, time }));
  expect(await warned(bets("2026-03-03T17:00:00Z", "2026-03-03T17:02:00Z"), crash)).toEqual([]);
  expect(await warned(bets("2026-03-03T17:00:00Z", "2026-03-04T17:00:00Z"), crash)).toEqual(["repeated-round"]);
});

describe("a chain's rounds with no number", () => {
  const untimed = (order) => crashRounds(order).map((round) => without(round, "time"));
  const inOrder = times(20, (n) => n);

  test.each([
    ["newest first", inOrder.toReversed(), []],
    ["in pages that each run newest first", [...inOrder.slice(0, 10).reverse(), ...inOrder.slice(10).reverse()], []],
    ["with two swapped", inOrder.with(5, 6).with(6, 5), ["round-out-of-order"]],
    ["with one brought forward", inOrder.toSpliced(15, 1).toSpliced(4, 0, 15), ["round-out-of-order"]],
  ])("listed %s", async (_name, order, codes) => {
    expect(await warned(untimed(order), crash)).toEqual(codes);
  });

  test("sorted by result", async () => {
    for (const rounds of [untimed(), crashRounds()])
      expect(
        await warned(
          rounds.sort((a, b) => a.result - b.result),
          crash,
        ),
      ).toEqual([]);
  });

  test("are held to their order under the user's own anchors too", async () => {
    const options = { ...crash, ownAnchors: true };
    const [{ serverSeed: first }] = crashRounds();
    for (const anchorOf of [() => first, ({ serverSeed }) => sha256(serverSeed)]) {
      const anchored = (order) => crashRounds(order).map((round) => ({ ...round, serverSeedHash: anchorOf(round) }));
      expect(await warned(anchored([1, 2, 3, 4]), options)).toEqual([]);
      expect(await warned(anchored([1, 3, 2, 4]), options)).toEqual(["round-out-of-order"]);
    }
  });
});

describe("beacons", () => {
  test("one wrong signature among many is found, and so are two that are exchanged", async () => {
    const [a, b, c] = Object.keys(BEACONS);
    const { reasons } = await run([castleRound(a, BEACONS[b]), castleRound(b, BEACONS[a]), castleRound(c)]);
    expect(reasons).toEqual(["beacon-mismatch", "beacon-mismatch", "match"]);
  });

  test("bytes that are no signature fail, and one that is cut short or missing is unverified", async () => {
    const round = castleRound(28007059);
    const records = [
      castleRound(28007059, "ab".repeat(48)),
      castleRound(28007059, `c0${"00".repeat(47)}`),
      { ...round, beaconSignature: round.beaconSignature.slice(0, 64) },
      without(round, "beaconRound"),
    ];
    expect((await run(records)).reasons).toEqual(["beacon-mismatch", "beacon-mismatch", "bad-seed", "missing-field"]);
  });

  test("a time that may be the game's end counts only after ten minutes", async () => {
    const ended = (seconds) => [{ ...castleRound(28007059), time: beaconAt(28007059, seconds) }];
    expect([await warned(ended(590)), await warned(ended(610))]).toEqual([[], ["revealed-early"]]);
  });

  test("one seed under two rounds is reused, and two bets on one round are not", async () => {
    const bets = (...rounds) =>
      rounds.map((round, n) => ({ ...castleRound(round, undefined, OTHER), player: `p${n}` }));
    expect([await warned(bets(28007059, 28007069)), await warned(bets(28007059, 28007059))]).toEqual([
      ["reused-seed"],
      [],
    ]);
  });

  test("Duel's capture is read, with its payouts", async () => {
    const {
      beaconRound: drandRoundId,
      beaconSignature: drandRandomness,
      result: position,
      ...seeds
    } = castleRound(28007059);
    const prize = [48, 24, 16, 8, 4, 2][[0, 2, 5, 11, 23, 47].findIndex((last) => position <= last)];
    const coin = { 2: "two", 4: "four", 8: "eight", 16: "sixteen", 24: "twenty_four", 48: "forty_eight" }[prize];
    const result = { ...without(seeds, "scheme"), position, drandRoundId, drandRandomness };
    const rounds = [prize, 0].map((won) => ({
      roundId: 1,
      request: { amount: "1", coin },
      result: { ...result, amountWon: `${won}` },
    }));
    expect((await check(JSON.stringify({ meta: {}, rounds }))).reasons).toEqual(["match", "payout-differs"]);
  });
});

test("what is taken on trust shrinks as the file shows more", async () => {
  const firstLine = async (records) => (await run(records)).trust[0];
  const bets = pairs("trust");
  const bare = bets.map((bet) => without(bet, "nextServerSeedHash"));
  const chosen = "that the player chose the client seed";
  expect(await firstLine(bare)).toBe(`that the hash was shown before play, and ${chosen}`);
  expect(await firstLine(bets)).toBe(`that the first hash was shown before play, and ${chosen}`);
  expect(await firstLine(bare.map((bet) => ({ ...bet, committedAt: at(-5) })))).toBe(chosen);
  expect(await firstLine(bare.map((bet, n) => (n > 9 ? { ...bet, committedAt: at(-5) } : bet)))).toMatch(
    /the hash was/,
  );
  expect(await firstLine([{ ...castleRound(28007059), placedAt: beaconAt(28007059, -9) }])).toMatch(
    /^that the operator did not pick/,
  );
});
