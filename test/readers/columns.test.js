// Which column, path or part gives each field, and when two of them disagree.
import { expect, test } from "vitest";
import { FieldNames } from "../../src/readers/field-names.js";
import { builtin } from "../../src/schemes/catalog.js";
import { thrown } from "../core/support.js";

/** `around` is what the objects around the record share with it. */
function recordOf(object, columns, around = {}, names = new FieldNames(columns)) {
  return names.toRecord(object, { names: Object.keys(around), values: Object.values(around) });
}

test.each([
  [
    { "result.player.0": "As Kd", " result.player.1": '["2c"]', "result.dealer": "" },
    {},
    { result: { player: ["As Kd", ["2c"]] } },
  ],
  [{ "result.holeCards.0": "As", "result.holeCards.1": "Kd" }, {}, { result: { holeCards: { 0: "As", 1: "Kd" } } }],
  [{ "result.1": 5, "result.2": 6 }, {}, { result: { 1: 5, 2: 6 } }],
  [{ "result.0": 5, "result.2": 6, result: "" }, {}, { result: { 0: 5, 2: 6 } }],
  [{ "clientSeeds.ann": "[1]" }, {}, { clientSeeds: [{ id: "ann", seed: "[1]" }] }],
  [{ "nonce.a": 1, Nonce: 2 }, {}, { nonce: 2 }],
  [
    { "Client seed": "[1]", Result: ' {"a":1}', shuffledDeck: "[2]" },
    {},
    { clientSeed: "[1]", result: { a: 1 }, shuffledDeck: [2] },
  ],
  [{ Result: "[L,R]" }, {}, { result: "[L,R]" }],
  [{ "Seed hash": "0xAB ", commitment: "ab" }, {}, { serverSeedHash: "0xAB " }],
  [{ Mines: "3.0", "mine count": 3, Difficulty: "Easy", difficulty: "easy" }, {}, { mines: "3.0", difficulty: "Easy" }],
  [{ Result: "[1]", result: [1] }, {}, { result: [1] }],
  [{ "Server seed": "N/A", serverSeed: null }, {}, { serverSeed: "N/A" }],
  [{ "Client seed": "", clientSeed: null }, {}, { clientSeed: "" }],
  [{ a: '{"My List":[7,8]}' }, { nonce: "a.mylist.1" }, { nonce: 8 }],
  [{ a: [7], b: null }, { nonce: ["a.length", "a.0x", "b.c"] }, {}],
  [{ "a.b": { c: 1 } }, { nonce: "a.b.c" }, { nonce: 1 }],
  [{ no: 1, No: 2 }, { nonce: "No" }, { nonce: 2 }],
  [{ "#": 1, "%": 2 }, { nonce: "#" }, { nonce: 1 }],
  [{ nonce: 1, handId: 2 }, { handId: "nonce" }, { handId: 1 }],
  [{ tiles: [1], board: "As Kd 7h" }, { result: "tiles" }, { result: [1] }],
  [
    { board: "As Kd 7h", seat1: "2c 3c" },
    { result: "board" },
    { result: { board: ["As", "Kd", "7h"], holeCards: { 1: "2c 3c" } } },
  ],
  [{ serverSeed: "s", clientSeed: "c", seed: "x" }, {}, { serverSeed: "s", clientSeed: "c" }],
  [{ params: { mines: 3, nonce: 5 }, stats: { rows: 8 }, config: { segments: {} } }, {}, { mines: 3 }],
  [{ fairness: { id: 7, nonce: 5 }, result: { serverSeed: "s" } }, {}, { nonce: 5, result: { serverSeed: "s" } }],
  [{ a: { serverSeed: { hash: "h" }, clientSeeds: { ann: "s" } } }, {}, { clientSeeds: [{ id: "ann", seed: "s" }] }],
  [{ Nonce: 1, Stake: "", Wager: "2" }, {}, { nonce: 1, amount: "2" }],
])("%j with the columns %j is read as %j", (object, columns, record) => {
  expect(recordOf(object, columns)).toEqual(record);
});

const INSIDE = "both give .*; choose one with --column";
const AROUND = "above or around the record both give .*; ask the operator";

test.each([
  [{ Result: [1], result: [2] }, {}, {}, `^"Result" and "result" ${INSIDE}`],
  [{ "Client seed": "A", clientSeed: "a" }, {}, {}, INSIDE],
  [{ "Client seed": "N/A", clientSeed: "a" }, {}, {}, INSIDE],
  [{ a: { b: 1 }, "a.b": 2 }, { nonce: "a.b" }, {}, `^"a.b" and "a.b" ${INSIDE}`],
  ...["salt", "combinedSeed", "mines", "button", "result"].map((name) => [
    { [name]: "1" },
    {},
    { [name]: "2" },
    AROUND,
  ]),
  [{ secret: "a" }, { serverSeed: "secret" }, { Secret: "b" }, AROUND],
  [{ result: 1, "result.board": 2 }, {}, {}, "both as a whole and in parts"],
  [{ "result.a": 1, "result.a.b": 2 }, {}, {}, "both as a whole and in parts"],
  [{ "result.a.b": 1, "result.a": 2 }, {}, {}, "both as a whole and in parts"],
  [{ Result: '{"a":1,"a":2}' }, {}, {}, "appears twice"],
  [{ serverSeed: "s", seed: "x" }, {}, {}, "--column clientSeed=seed"],
  [{ clientSeed: "c", seed: "x" }, {}, {}, "--column serverSeed=seed"],
  [{ clientSeeds: [{ seed: "a", clientSeed: "b" }] }, {}, {}, "a player has both"],
])("%j with the columns %j, inside %j, is refused", (object, columns, around, message) => {
  expect(thrown(() => recordOf(object, columns, around))).toMatchObject({
    reason: "conflicting-fields",
    message: expect.stringMatching(message),
  });
});

test("a record's own label or mapped nonce wins over that of the object around it", () => {
  expect(recordOf({ n: 1, id: 1 }, { nonce: "n" }, { n: 2, id: 2 })).toEqual({ nonce: 1, id: 1 });
  expect(recordOf({ nonce: 1 }, {}, { board: "As Kd 7h" })).toEqual({ nonce: 1 });
});

test("a part may not be called __proto__", () => {
  expect(thrown(() => recordOf({ "result.__proto__.a": 1 })).reason).toBe("unreadable-record");
});

test("a bare seed is the server's only under a scheme with no client seed", () => {
  const under = (fields) => recordOf({ seed: "x" }, {}, {}, new FieldNames({}, fields, { scheme: "mine" }));
  expect(under([])).toEqual({ serverSeed: "x" });
  expect(() => under(builtin("stake/dice").fields)).toThrow("could mean serverSeed or clientSeed");
});

test("the user may name a field in any spelling, a part of a list, or the hash", () => {
  const names = new FieldNames({ nonce: "meta.seq" });
  const targets = ["Hash", "Client Seed", "Result.board", "nonce.a", "colour"].map((name) => names.targetOf(name));
  expect(targets).toEqual(["serverSeedHash", "clientSeed", "result.board", undefined, undefined]);
  expect(["SEQ", "seed", "result.a", "e", "#"].map((name) => names.knows(name))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test("the mapping's paths that no record has are named by their keys, beside the paths found", () => {
  const columns = { scheme: "game", joinKey: "key", nonce: ["n", "no"], mines: "m" };
  const names = new FieldNames(
    columns,
    [...new FieldNames().fields, { name: "joinKey", role: "label", type: "text" }],
    { watched: Object.keys(columns) },
  );
  const { watch } = names;
  expect([watch.fault(), watch.has("mines")]).toEqual([undefined, false]);
  recordOf({ m: 3, a: { b: 1 } }, {}, {}, names);
  expect([watch.isSatisfied, watch.has("mines"), watch.has("nonce")]).toEqual([false, true, false]);
  expect(watch.fault()).toBe(
    `no record has the mapping's "game" (scheme.field), or its "key" (seeds.join), or its "n" or "no" (fields.nonce); the paths found are m, a.b`,
  );
  watch.saw("scheme");
  recordOf({ key: 1, no: 2 }, {}, {}, names);
  expect([watch.isSatisfied, watch.fault()]).toEqual([true, undefined]);
});

test("a path to the records that leads nowhere is named, beside the lists found", () => {
  const { watch } = new FieldNames({}, [], { records: "days.bets" });
  expect([watch.isSatisfied, watch.fault()]).toEqual([false, undefined]);
  watch.seeStep("", [], false);
  expect(watch.fault()).toMatch(/nothing is there; the paths found are none$/);
  watch.seeStep(".days[10]", ["rounds"], false);
  expect(watch.fault()).toMatch(/are days.rounds$/);
  watch.seeStep(".days[11]", ["bets"], true);
  expect([watch.isSatisfied, watch.fault()]).toEqual([true, undefined]);
});
