import { expect, test } from "vitest";
import { compareWithLog } from "../../src/batch/log-row.js";
import { builtin } from "../../src/schemes/catalog.js";
import { loadDefinition } from "../../src/schemes/load.js";

const dice = builtin("stake/dice").definition;
const message = "{clientSeed}:{tableSeed}:{nonce}:{counter}";
const stream = { kind: "counter", digest: { kind: "hmac-sha256", key: "{serverSeed}", message } };
const game = { kind: "symbols", symbols: ["1", "2", "3", "4", "5", "6"], count: 3 };
const THREE_DICE = loadDefinition({ ...dice, source: { ...dice.source, stream }, game }, "three dice");
const seeds = (...list) => ({ clientSeeds: list, result: ["As"] });

test.each([
  ["failed", THREE_DICE, { result: [2, 2, 2] }, { result: [2, 5, 1] }],
  ["failed", THREE_DICE, { result: [1, 5, 2] }, { result: [2, 5, 1] }],
  ["skipped", THREE_DICE, { result: [2, 5, 1] }, { result: [2, 5] }],
  ["failed", THREE_DICE, { tableSeed: "a", result: [2, 5, 1] }, { tableSeed: "b", result: [2, 5, 1] }],
  ["passed", THREE_DICE, { tableSeed: "a", result: "2 5 1" }, { tableSeed: "a", result: [2, 5, 1] }],
  ["passed", builtin("stake/limbo"), { result: 2.43 }, { result: 2.4375 }],
  ["failed", builtin("stake/limbo"), { result: 2.44 }, { result: 2.4375 }],
  ["passed", builtin("stake/plinko"), { rows: 8, result: "RRLLRLRL" }, { result: [..."RRLLRLRL"] }],
  ["passed", builtin("oss/rsdp"), seeds("mine"), seeds("theirs", "mine")],
  ["failed", builtin("oss/rsdp"), seeds("mine"), seeds("theirs", "Mine")],
])("the comparison with a log is the game's own: case %# is %s", (status, scheme, own, logged) => {
  expect(compareWithLog({ record: own }, { record: logged }, scheme).status).toBe(status);
});
