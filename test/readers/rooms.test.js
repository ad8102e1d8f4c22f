// Poker rooms' own exports, in the shapes that their sources describe, filled with generated hands.
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { check } from "../in-memory.js";
import { toLines, vectors } from "../support.js";

const handsOf = (scheme) => vectors("rooms").filter((row) => row.scheme === scheme && Array.isArray(row.result));
const byId = (list) => Object.fromEntries(list.map(({ id, seed }) => [id, seed]));

/** A table of seats 0, 2 and 5 with the button on seat 2, dealt one card at a time with burns. */
const dealt = (deck) => ({
  buttonSeat: 2,
  holeCards: { 5: [deck[0], deck[3]], 0: [deck[1], deck[4]], 2: [deck[2], deck[5]] },
  board: [7, 8, 9, 11, 13].map((n) => deck[n]),
});

const EXPORTS = {
  "oss/mochapoker": ({ tableId, handId, serverSeed, serverSeedHash, clientSeeds, result }) => ({
    format: "mochapoker-fairness",
    tableId,
    hands: [
      { handNumber: +handId, serverSeed, serverSeedHash, clientSeeds: byId(clientSeeds), material: "x", deck: result },
    ],
  }),
  "oss/esteakshapin": (hand) => ({
    server_seed: hand.serverSeed,
    commitment: hand.serverSeedHash,
    table_id: hand.tableId,
    hand_no: +hand.handId,
    client_seeds: byId(hand.clientSeeds),
    deck: hand.result,
  }),
  "oss/qwz": ({ serverSeed, serverSeedHash, tableId, handId, clientSeeds, result }) => ({
    id: "hand-1",
    deck: result,
    fairnessProof: {
      serverSeed,
      serverSeedHash,
      tableId,
      handNumber: +handId,
      playerSeeds: clientSeeds.map(({ id, seed }) => ({ userId: id, seed, seedHash: "00".repeat(32) })),
      deckHash: "11".repeat(32),
    },
  }),
  "oss/rsdp": ({ serverSeed, serverSeedHash, handId, clientSeeds, result }) => ({
    serverSeed,
    commit: serverSeedHash,
    handId,
    clientSeeds,
    events: [
      { type: "start", handId },
      ...result
        .slice(0, 9)
        .map((card, pos) => ({ handId, pos, card }))
        .toReversed(),
    ],
  }),
  "oss/jpb": ({ serverSeed, serverSeedHash, clientSeeds, adminEntropy, tournamentId, tableId, handId, result }) => ({
    serverSeed,
    serverSeedHash,
    clientSeeds,
    adminEntropy,
    hands: [{ tournamentId, tableId, handNumber: +handId, ...dealt(result) }],
  }),
  "oss/bulletspoker": (hand) => ({
    deck: hand.result,
    fair: {
      canister: hand.canister,
      table_id: hand.tableId,
      hand_no: hand.handId,
      commitment: hand.serverSeedHash,
      revealed_seed: hand.serverSeed,
    },
  }),
  "oss/cleardeck": (hand) => ({ seed_hash: hand.serverSeedHash, revealed_seed: hand.serverSeed, deck: hand.result }),
  "oss/realtime-engine": (hand) => ({
    proof: { commitment: hand.serverSeedHash, seed: hand.serverSeed, nonce: hand.salt },
    deck: hand.result,
  }),
  "oss/holholhol": (hand) => ({
    server_seed: hand.serverSeed,
    server_seed_hash: hand.serverSeedHash,
    client_seed: hand.clientSeed,
    nonce: hand.nonce,
    deck_order_hash: "22".repeat(32),
    deck: hand.result,
  }),
};

test.each(Object.keys(EXPORTS))("%s's export matches, and not with two cards swapped", async (scheme) => {
  const hands = handsOf(scheme);
  expect(hands.length).toBeGreaterThan(0);
  for (const hand of hands) {
    const [first, second, ...rest] = hand.result;
    const both = [hand, { ...hand, result: [second, first, ...rest] }].map(EXPORTS[scheme]);
    for (const text of [toLines(both), JSON.stringify(both, null, 2)])
      expect((await check(text, { scheme })).reasons).toEqual(["match", "result-mismatch"]);
  }
});

test("an export that names its format needs no scheme", async () => {
  const text = JSON.stringify(EXPORTS["oss/mochapoker"](handsOf("oss/mochapoker")[0]));
  expect((await check(text)).findings).toMatchObject([{ verdict: "match", scheme: "oss/mochapoker" }]);
});

test("events that leave a gap, or give a place twice, are unverified", async () => {
  const proof = EXPORTS["oss/rsdp"](handsOf("oss/rsdp")[0]);
  const changed = [{ pos: 30, card: "As" }, { ...proof.events[1], pos: 0 }, { card: "As" }].map((event) => ({
    ...proof,
    events: [...proof.events, event],
  }));
  const { reasons } = await check(toLines(changed), { scheme: "oss/rsdp" });
  expect(reasons).toEqual(["bad-result", "conflicting-fields", "bad-result"]);
});

test("cards that an event shows without their place are not dropped", async () => {
  const proof = EXPORTS["oss/rsdp"](handsOf("oss/rsdp")[0]);
  const changed = { ...proof, events: [...proof.events, { flop: ["As", "Ad", "Ah"] }] };
  expect((await check(toLines([changed]), { scheme: "oss/rsdp" })).reasons).toEqual(["bad-result"]);
});

describe("a list of seeds in a table", () => {
  const { clientSeeds, result, ...hand } = handsOf("oss/esteakshapin").find(
    ({ clientSeeds }) => clientSeeds.length > 1,
  );
  const row = (columns) => Papa.unparse([{ ...hand, ...columns, result: result.join(" ") }]);

  test.each([
    ["a JSON list", (list) => ({ clientSeeds: JSON.stringify(list) })],
    ["a JSON object", (list) => ({ "Player seeds": JSON.stringify(byId(list)) })],
    ["pairs", (list) => ({ client_seeds: list.map(({ id, seed }) => `${id}=${seed}`).join("; ") })],
    ["a column a player", (list) => Object.fromEntries(list.map(({ id, seed }) => [`clientSeeds.${id}`, seed]))],
  ])("as %s", async (_, columns) => {
    expect((await check(row(columns(clientSeeds)))).reasons).toEqual(["match"]);
    expect((await check(row(columns(clientSeeds.slice(1))))).reasons).toEqual(["result-mismatch"]);
  });

  test("words are not split into seeds by guesswork", async () => {
    expect((await check(row({ clientSeeds: "my lucky seed" }))).reasons).toEqual(["bad-field"]);
  });
});
