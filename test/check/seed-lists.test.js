import { createHmac } from "node:crypto";
import { describe, expect, test } from "vitest";
import { loadDefinition } from "../../src/schemes/load.js";
import { diceBet, without } from "../bets.js";
import { checkWithHints as check } from "../in-memory.js";
import { dealproof, sha256, toLines } from "../support.js";

const DEFINITION = {
  version: 1,
  values: { all: { kind: "join", field: "clientSeeds", item: "{seed}", separator: "|", sort: "none" } },
  commitment: { kind: "sha256", message: "{serverSeed}" },
  source: {
    kind: "stream",
    stream: {
      kind: "counter",
      digest: { kind: "hmac-sha256", key: "{serverSeed}", message: "{all}:{tableId}:{counter}" },
    },
    draw: { kind: "mod", bits: 32, byteOrder: "big" },
  },
  game: { kind: "roll", range: 1_000_000_000, decimals: 0 },
};
const scheme = loadDefinition(DEFINITION, "table");
const [ANN, BOB, CY] = ["ann", "bob", "cy"].map((id) => ({ id, seed: `${id}'s seed` }));
const roll = createHmac("sha256", "s").update("ann's seed|bob's seed|cy's seed:t1:0").digest().readUInt32BE(0) % 1e9;
const ROUND = {
  serverSeed: "s",
  serverSeedHash: sha256("s"),
  clientSeeds: [ANN, BOB, CY],
  tableId: "t1",
  handId: "7",
  result: roll,
};
const run = (record, options) => check(toLines([record]), { scheme, ...options });

test("a seeds file gives the list and the scheme's own fields", async () => {
  const seeds = toLines([without(ROUND, "result")]);
  expect((await run({ handId: "7", result: roll }, { seeds })).reasons).toEqual(["match"]);
  expect((await run({ serverSeedHash: ROUND.serverSeedHash, result: roll }, { seeds })).reasons).toEqual(["match"]);
});

test.each([
  [{ clientSeed: BOB.seed }, "match"],
  [{ clientSeeds: [BOB] }, "match"],
  [{ clientSeed: "another" }, "saved-commitment-differs"],
  [{ clientSeeds: [{ ...BOB, id: "ann" }] }, "saved-commitment-differs"],
  [{ tableId: "t2" }, "saved-commitment-differs"],
])("saving %j before play gives %s", async (saved, reason) => {
  const commitments = toLines([{ serverSeedHash: ROUND.serverSeedHash, ...saved }]);
  expect((await run(ROUND, { commitments })).reasons).toEqual([reason]);
});

describe("hints", () => {
  test.each([
    ["another order", { clientSeeds: [CY, ANN, BOB] }],
    ["left out", { clientSeeds: [ANN, BOB, { id: "dee", seed: "x" }, CY] }],
    ["one more", { clientSeeds: [ANN, CY], clientSeed: BOB.seed }],
  ])("name a list with %s", async (words, change) => {
    const [{ verdict, hints }] = (await run({ ...ROUND, ...change })).findings;
    expect(verdict).toBe("mismatch");
    expect(hints).toMatchObject([{ code: "player-seeds", message: expect.stringContaining(words) }]);
  });

  test("a seed that is missing altogether can only be suspected", async () => {
    const [{ hints, notes }] = (await run({ ...ROUND, clientSeeds: [ANN, CY] })).findings;
    expect([hints, notes[0]]).toEqual([undefined, expect.stringContaining("missing seed")]);
  });
});

test("verify takes --player-seed for each player, and lists the seeds of a match", () => {
  const seeds = [ANN, BOB, CY].flatMap(({ id, seed }) => ["--player-seed", `${id}=${seed}`]);
  const flags = ["--server-seed", "s", "--hash", sha256("s"), "--set", "tableId=t1", "--result", String(roll)];
  const verify = (...more) => dealproof(["verify", "-", ...flags, ...more], { input: JSON.stringify(DEFINITION) });
  expect(verify(...seeds)).toMatchObject({ status: 0, stdout: expect.stringContaining("bob: bob's seed") });
  expect(verify()).toMatchObject({ status: 2, stderr: expect.stringContaining("--player-seed ID=SEED") });
});

test("verify --file takes the record that fits every flag, with a seed from another row", () => {
  const bets = [diceBet(0), without(diceBet(1), "serverSeed"), { ...diceBet(1), clientSeed: "other" }];
  const verify = (...flags) => dealproof(["verify", "--file", "-", "--nonce", "1", ...flags], { input: toLines(bets) });
  expect(verify("--client-seed", "lucky").status).toBe(0);
  expect(verify("--client-seed", "other").status).toBe(1);
  expect(verify()).toMatchObject({ status: 2, stderr: expect.stringContaining("choose one") });
});
