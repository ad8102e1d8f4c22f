import { describe, expect, test } from "vitest";
import { toBet } from "../../src/core/bet.js";
import { reference } from "../../src/core/hashes.js";
import { verify } from "../../src/core/verify.js";
import { loadDefinition } from "../../src/schemes/load.js";
import { dealproof, toLines, vectors } from "../support.js";
import {
  freshDeck,
  HMAC_TABLE,
  hmacBet,
  minesBet,
  PLAIN_ROOM,
  POKER_TABLE,
  pokerDeck,
  pokerHand,
  randomFrom,
  sitesFrom,
} from "./sites.js";
import { search } from "./support.js";

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const ROOM = { ...PLAIN_ROOM, separator: ":", draw: "scale", suits: "shdc" };

function identify(records, ...flags) {
  const { status, stdout } = dealproof(["identify", "-", "--format", "json", ...flags], { input: toLines(records) });
  return { exit: status, ...JSON.parse(stdout) };
}

/** A scheme counts as recovered when it predicts records that the search never saw. */
function expectRecovered(found, unseen) {
  expect(found).toMatchObject({ exit: 0, status: "identified", findings: [] });
  const scheme = loadDefinition(found.fits[0].definition, "found");
  for (const record of unseen) expect(verify(toBet(record, scheme), { hashes: reference }).verdict).toBe("match");
}

describe("a scheme drawn at random is recovered", () => {
  const SHAPES = [{ game: "omaha" }, { shared: 0 }, { shared: 3 }, { shared: 4 }, {}, {}];
  const rooms = sitesFrom(POKER_TABLE, 7, randomFrom("rooms"));
  test.each(rooms.map((site, n) => [n, site]))("poker room %i", (n, site) => {
    const random = randomFrom(`room ${n}`);
    const hands = () => SHAPES.map((shape) => pokerHand(site, random, shape));
    const decks = () => times(3, () => pokerDeck(site, random));
    const tops = () => decks().map((deck) => ({ ...deck, result: deck.result.slice(0, 5) }));
    if (n < 2) expectRecovered(identify([decks, tops][n]()), decks());
    else expectRecovered(identify(hands()), [...hands(), ...decks()]);
  });

  const casinos = sitesFrom(HMAC_TABLE, 6, randomFrom("casinos"));
  test.each(casinos.map((site, n) => [n, site]))("casino %i", (n, site) => {
    const random = randomFrom(`casino ${n}`);
    const [make, ...flags] = [
      [() => hmacBet(site, random)],
      [() => hmacBet(site, random)],
      [(k) => minesBet(site, random, 2 + k)],
      [(k) => ({ ...minesBet(site, random, 3, k % 2 ? 16 : 30), grid: k % 2 ? 16 : 30 })],
      [() => minesBet(site, random, 4, 20), "--set", "grid=20"],
      [() => minesBet(site, random, 5, 36)],
    ][n];
    expectRecovered(identify(times(6, make), ...flags), times(6, make));
  });
});

test("random decks fit nothing, and the report says where the search stopped", async () => {
  const random = randomFrom("noise");
  const decks = times(3, () => ({ ...pokerDeck(ROOM, random), result: random.mixed(freshDeck(ROOM)) }));
  const found = await search(decks, { effort: 0.03 });
  expect(found).toMatchObject({ status: "no-fit", fits: [], findings: [] });
  expect(found.notSearched.join()).toMatch(/label.*--like.*--effort/);
});

test("reject and mod both fit, and a deck leaves the dealing open", () => {
  const found = identify(
    vectors("poker")
      .filter(({ scheme, result }) => scheme === "poker/chacha20" && result.length === 52)
      .slice(0, 1),
  );
  expect(found.fits.map(({ builtin, definition }) => [builtin, definition.source.draw.kind])).toEqual([
    ["poker/chacha20", "reject"],
    [undefined, "mod"],
  ]);
  expect(found.undetermined.map(({ field }) => field)).toEqual([
    "game.dealing.burns",
    "game.dealing.firstCard",
    "game.dealing.holeCards",
    "source.draw.kind",
  ]);
});

test("a button that never moves leaves the first card open", () => {
  const random = randomFrom("button");
  const { undetermined } = identify(times(3, () => pokerHand(ROOM, random, { button: 9 })));
  expect(undetermined[0]).toMatchObject({
    field: "game.dealing.firstCard",
    values: ["left-of-button", "lowest-seat", "small-blind"],
  });
});

test("one hand is thin evidence, however often it is repeated", () => {
  const hand = pokerHand(ROOM, randomFrom("thin"));
  const found = identify([hand, hand, { ...hand, serverSeed: ` ${hand.serverSeed}` }]);
  expect(found).toMatchObject({ exit: 3, status: "thin-evidence", recordsWanted: 1 });
  expect(found.fits[0]).toMatchObject({ credible: false, records: 3, distinctRecords: 1 });
  const deals = (52 * 51 * 50 * 49 * 48 * 47 * 46) / (2 * 6);
  expect(found.fits[0].chance).toBeCloseTo(found.schemesSearched / deals, 9);
});

test("rigged and unusable records are named, and hide nothing", () => {
  const random = randomFrom("rigged");
  const decks = times(60, () => pokerDeck(ROOM, random));
  decks[0].result.reverse();
  decks[20].serverSeedHash = random.hex();
  decks[30].serverSeed = "hidden";
  decks[59].result[3] = "Xx";
  const found = identify(decks);
  expect(found).toMatchObject({ exit: 0, records: 60, fits: [{ records: 57 }] });
  expect(found.findings.map(({ line, reason }) => [line, reason])).toEqual([
    [1, "result-mismatch"],
    [21, "commitment-mismatch"],
    [31, "no-seed"],
    [60, "bad-result"],
  ]);
});
