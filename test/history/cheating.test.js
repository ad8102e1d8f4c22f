// Each row of docs/cheating.md: a history in which the operator cheats in that way, and an honest twin.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as players from "../../bench/players.js";
import { check, loadScheme } from "../../src/index.js";
import { ROOT, sha256 } from "../support.js";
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

const { HONEST, timed } = players;
const [room, crash] = [{ scheme: loadScheme(ROOM) }, { scheme: loadScheme(CRASH) }];
const BETS = timed(HONEST.flat("twin", 40));
const withFirst = (change) => [{ ...BETS[0], ...change }, ...BETS.slice(1)];
const withAll = (records, change) => records.map((record) => ({ ...record, ...change }));
const saved = (records) => records.map(({ serverSeedHash, clientSeed }) => ({ serverSeedHash, clientSeed }));
const weekLater = (bets) => bets.map((bet, n) => ({ ...bet, time: at(7 * 86_400 + n) }));
const crowd = (victim) =>
  times(40, (n) => withAll((n === 0 ? victim : HONEST.flat)(`crowd ${n}`, 60), { player: `p${n}` }))
    .flatMap((bets) => timed(bets))
    .sort((a, b) => a.time.localeCompare(b.time));

/** Each gives the records and options of the history, for `cheats` true and false. */
const WAYS = {
  "Shows another result than the seeds give": (cheats) => [withFirst(cheats && { result: BETS[1].result })],
  "Reveals another seed than it committed to": (cheats) => [withFirst(cheats && { serverSeedHash: sha256("other") })],
  "Rewrites the hash or your client seed afterwards": (cheats) => [
    BETS,
    { commitments: saved(withAll(BETS, cheats && { clientSeed: "mine" })) },
  ],
  "Pays a win too little": (cheats) => [
    BETS.map((bet) => (cheats && bet.payout !== "0" ? { ...bet, payout: "1.5" } : bet)),
  ],
  "Makes up a public beacon": (cheats) => [
    [castleRound(28007059), castleRound(28007069, BEACONS[cheats ? 28007079 : 28007069])],
  ],
  "Uses a beacon that was already public": (cheats) => [
    [{ ...castleRound(28007059), placedAt: beaconAt(28007059, cheats ? 20 : -20), time: beaconAt(28007059, 40) }],
  ],
  "Commits after the bet": (cheats) => [withAll(BETS, { committedAt: at(cheats ? 600 : 30) })],
  "Reveals the seed before the bet": (cheats) => [withFirst({ revealedAt: at(cheats ? 600 : 39 * 60) })],
  "Swaps the seed that it announced": (cheats) => [
    pairs("links").map((bet, n) => (cheats && n < 10 ? { ...bet, nextServerSeedHash: sha256("other") } : bet)),
  ],
  "Plays old nonces again": (cheats) => [[...BETS, ...(cheats ? weekLater(BETS) : BETS)]],
  "Gives two players one server seed": (cheats) => [
    ["amy", "bob"].flatMap((player) => {
      const account = new players.Account(cheats ? "both" : player);
      account.pair.clientSeed = player;
      times(5, () => account.bet(players.dice()));
      return withAll(account.bets, { player });
    }),
  ],
  "Deals several hands from one seed": (cheats) => [hands(cheats ? ["a", "a", "a"] : freshSeeds(3)), room],
  "Deals from the hash of an earlier hand": (cheats) => [hands(cheats ? hashChain(5) : hashChain(5).reverse()), room],
  "Deals from the time of day": (cheats) => [
    hands(times(3, (n) => String(cheats ? Date.parse(at(60 * n - 2)) : 4_210_987_654_321 + 98_765_431 * n))),
    room,
  ],
  "Leaves a hand out of the history": (cheats) => [
    hands(freshSeeds(5)).filter((_, n) => !cheats || n !== 2),
    { ...room, commitments: saved(hands(freshSeeds(5))) },
  ],
  "Plays a chain's rounds out of turn": (cheats) => [crashRounds(cheats ? [0, 1, 7, 2, 3] : [0, 1, 2, 3, 7]), crash],
  "Plays a chain's round twice": (cheats) => [
    crashRounds(cheats ? [0, 1, 2, 0] : [0, 0, 1, 2]).map((round) => ({
      ...round,
      amount: "1",
      target: 1e6,
      payout: "0",
    })),
    crash,
  ],
  "Skips the nonces that would win": (cheats) => [
    (cheats ? players.skippingWins(0.25) : HONEST["gaps from another game"])("a", 500),
  ],
  "Starts each pair after its winning nonces": (cheats) => [
    (cheats ? players.startingLate : HONEST["starting in mid-pair"])("a", 2000),
  ],
  "Picks seeds that suit your habits": (cheats) => [(cheats ? players.worstOfTenSeeds : HONEST.flat)("a", 600)],
  "Steers the larger stakes to losses": (cheats) => [
    (cheats ? players.steeringStakes : HONEST["varying stakes"])("a", 500),
  ],
  "Starves the large prizes": (cheats) => [(cheats ? players.starvingPrizes : HONEST.plinko)("a", 500)],
  "Cheats one player among many": (cheats) => [crowd(cheats ? players.takingWins(1) : HONEST.flat)],
};

const ROWS = [
  ...readFileSync(join(ROOT, "docs/cheating.md"), "utf8").matchAll(/^\| (.+?) \| .+ \| `(\w+)`, `([\w-]+)` \|$/gm),
].map(([, way, verdict, code]) => ({ way, verdict: verdict.toLowerCase(), code }));

async function judged(records, options) {
  const run = check(records, options);
  const codes = new Set();
  for await (const { reason } of run) if (reason) codes.add(reason);
  const { verdict, warnings } = await run.summary();
  return { verdict, codes: [...codes, ...warnings.filter(({ serious }) => serious).map(({ code }) => code)] };
}

test("the page and this file list the same ways", () => {
  expect(ROWS.map(({ way }) => way)).toEqual(Object.keys(WAYS));
});

test.each(ROWS)("$way", async ({ way, verdict, code }) => {
  const cheat = await judged(...WAYS[way](true));
  expect(cheat).toMatchObject({ verdict, codes: expect.arrayContaining([code]) });
  expect(await judged(...WAYS[way](false))).toEqual({ verdict: "match", codes: [] });
});
