import { expect, test } from "vitest";
import { ROOMS } from "./rooms.js";
import { randomFrom } from "./sites.js";
import { search, verdictsUnder } from "./support.js";

function roundsOf(name, count) {
  const random = randomFrom(name);
  return Array.from({ length: count }, () => ROOMS[name](random));
}

test.each(Object.keys(ROOMS))("three decks give a scheme that predicts three more: %s", async (name) => {
  const rounds = roundsOf(name, 6);
  const found = await search(rounds.slice(0, 3));
  expect(found).toMatchObject({ status: "identified", commitment: { status: "opened" }, findings: [] });
  expect(verdictsUnder(found, rounds.slice(3))).toEqual(["match", "match", "match"]);
});

test("a rigged first deck does not hide the scheme", async () => {
  const rounds = roundsOf("a salt in the hash and in the stream", 3);
  rounds[0].result.reverse();
  const found = await search(rounds);
  expect(found.findings.map(({ line, reason }) => [line, reason])).toEqual([[1, "result-mismatch"]]);
});

test("lists that are already sorted leave their order open", async () => {
  const rounds = roundsOf("a sorted list of seeds", 2).map((round) => ({
    ...round,
    clientSeeds: round.clientSeeds.map(({ seed }) => seed).sort(),
  }));
  const { undetermined } = await search(rounds);
  expect(undetermined.find(({ field }) => field === "values.players.sort").values).toEqual(["none", "seed"]);
});

test("the operator's own summary of the players' seeds is never an input", async () => {
  const rounds = roundsOf("a sorted list of seeds", 2).map((round) => {
    const seeds = round.clientSeeds.map(({ seed }) => seed).sort();
    const summary = seeds.join("|");
    return { ...round, clientSeed: summary, material: summary, clientSeeds: seeds.slice(1) };
  });
  const found = await search(rounds, { effort: 0.05 });
  expect(found.status).toBe("no-fit");
  expect(found.notSearched.join()).toContain("material");
});

test("a player is told when their seed plays no part", async () => {
  const rounds = roundsOf("no id, no client seed and a chain of digests", 2);
  const { fits } = await search(rounds.map((round) => ({ ...round, clientSeed: "mine" })));
  expect(fits[0].limits).toEqual([expect.stringContaining("play no part")]);
});
