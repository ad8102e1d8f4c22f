// The archive's newer games, in the shapes of Stake's API.
import { expect, test } from "vitest";
import { check } from "../in-memory.js";
import { vectors } from "../support.js";

async function archived(game, key, toState) {
  const { serverSeed, serverSeedHash, clientSeed, nonce, result } = vectors("stake-more").find(
    ({ scheme }) => scheme === `stake/${game}`,
  );
  const data = { iid: "house:1", type: "casino", gameName: game, serverSeedHash, clientSeed, nonce: Number(nonce) };
  const seeds = `serverSeedHash,serverSeed\n${serverSeedHash},${serverSeed}\n`;
  return (await check(JSON.stringify([{ data: { ...data, [key]: toState(result) } }]), { seeds })).findings[0];
}

test.each([
  ["prime-dice", "statePrimeDice", (result) => ({ result, condition: "rollBetween", target1: 10, target2: 60 })],
  ["flip", "stateFlip", (sides) => ({ flips: sides.slice(0, 3) })],
  ["drill", "stateDrill", (depths) => ({ pick: 1, drillResults: depths.map((multiplier) => ({ multiplier })) })],
  ["scarab-spin", "stateSlots", (spins) => ({ lines: 20, rounds: spins.map((offsets) => ({ offsets })) })],
])("%s is read", async (game, ...state) => {
  expect(await archived(game, ...state)).toMatchObject({ verdict: "match", scheme: `stake/${game}` });
});

test.each([
  ["pump", "statePump", (steps) => ({ difficulty: "easy", _popPoint: steps })],
  ["cases", "stateCases", () => ({ difficulty: "easy" })],
  ["packs", "statePacks", (cards) => ({ cards })],
])("%s, whose stored result is not known, is unverified by name", async (game, ...state) => {
  expect(await archived(game, ...state)).toMatchObject({
    reason: "unsupported-game",
    message: expect.stringContaining(game),
  });
});
