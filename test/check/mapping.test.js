// What a mapping file may set, and how its columns yield to a flag's and to a seeds file's.
import { expect, test } from "vitest";
import { loadMapping } from "../../src/check/mapping.js";
import { builtin } from "../../src/schemes/catalog.js";
import { HAND, minesBet, without } from "../bets.js";
import { check } from "../in-memory.js";
import { toLines } from "../support.js";

const BET = minesBet(1);
const load = (mapping) => loadMapping({ version: 1, ...mapping }, "map", builtin);
const run = async (record, mapping, options) => check(toLines([record]), { ...(await load(mapping)), ...options });

test("a setting binds, as a number or as text", async () => {
  expect((await run(without(BET, "mines"), { set: { mines: 8 } })).reasons).toEqual(["match"]);
  expect((await run(BET, { set: { mines: 3 } })).reasons).toEqual(["setting-conflict"]);
  expect((await load({ scheme: HAND.scheme, set: { seats: "[1,2]", button: 2 } })).settings).toEqual({
    seats: [1, 2],
    button: 2,
  });
});

test.each([
  [{ set: { result: "1 2" } }, 'map: set names "result", which must come from the records'],
  [{ set: { scheme: "stake/dice" } }, "must come from the records"],
  [{ set: { id: "7" } }, "must come from the records"],
  [{ fields: { clientSeed: "a", "client seed": "b" } }, "map: fields gives clientSeed twice"],
  [{ seeds: { fields: { colour: "a" } } }, /map: seeds.fields names "colour"; the fields are .*clientSeed, nonce/],
])("%j is refused", async (mapping, words) => {
  await expect(load(mapping)).rejects.toThrow(words);
});

test("a flag's column replaces the mapping's, for a whole field and for its parts", async () => {
  const record = { ...without(HAND, "result"), dealt: HAND.result };
  for (const fields of [{ result: "absent" }, { "result.board": "absent" }]) {
    expect((await run(record, { fields }, { columns: { result: "dealt" } })).reasons).toEqual(["match"]);
  }
});

test("a mapped column may stand in the seeds file alone, but must stand somewhere", async () => {
  const hidden = without(BET, "serverSeed");
  const seeds = toLines([{ secret: BET.serverSeed, serverSeedHash: BET.serverSeedHash }]);
  const fields = { serverSeed: "secret" };
  expect((await run(hidden, { fields }, { seeds })).reasons).toEqual(["match"]);
  expect((await run(hidden, {}, { seeds, columns: fields })).reasons).toEqual(["match"]);
  expect((await run(hidden, { seeds: { fields } }, { seeds })).reasons).toEqual(["match"]);
  await expect(run(hidden, { fields: { ...fields, nonce: "absent" } }, { seeds })).rejects.toThrow("absent");
  const wrong = { seeds: { fields: { ...fields, clientSeed: "absent" } } };
  await expect(run(hidden, wrong, { seeds })).rejects.toThrow(/^seeds: .*absent/);
});
