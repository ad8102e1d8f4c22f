// The archive's newer games, in the shapes of Stake's API.
import { expect, test } from "vitest";
import { check } from "../in-memory.js";
import { vectors } from "../support.js";

async function archived(game, key, toState, wager) {
  const { serverSeed, serverSeedHash, clientSeed, nonce, result } = vectors("stake-more").find(
    ({ scheme }) => scheme === `stake/${game}`,
  );
  const data = { iid: "house:1", type: "casino", gameName: game, serverSeedHash, clientSeed, nonce: Number(nonce) };
  const seeds = `serverSeedHash,serverSeed\n${serverSeedHash},${serverSeed}\n`;
  return (
    await check(JSON.stringify([{ data: { ...data, ...wager, [key]: toState(result) } }]), {
      seeds,
      payouts: wager !== undefined,
    })
  ).findings[0];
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

// The roll is 23.22, the second drill reaches 1.77, and the middle line of the spin shows no prize.
test.each([
  [
    "prime-dice",
    "statePrimeDice",
    (result) => ({ result, condition: "rollBetween", target1: 10, target2: 60 }),
    9900 / 4999,
  ],
  [
    "drill",
    "stateDrill",
    (all) => ({ pick: 2, target: 1.5, drillResults: all.map((multiplier) => ({ multiplier })) }),
    1.5,
  ],
  ["scarab-spin", "stateSlots", ([offsets]) => ({ lines: 1, rounds: [{ offsets }] }), 0],
])("the payout of %s is checked by the choices in its state", async (game, key, toState, payout) => {
  expect((await archived(game, key, toState, { amount: 1, payout })).verdict).toBe("match");
  expect((await archived(game, key, toState, { amount: 1, payout: payout + 1 })).reason).toBe("payout-differs");
});
