// How the keys of an object, the objects inside it and those around it become one record.
import { expect, test } from "vitest";
import { FieldNames } from "../../src/readers/field-names.js";
import { conflicting, expectAll, expectRows } from "./rows.js";

const shared = (object) => ({ names: Object.keys(object), values: Object.values(object) });
const recordOf = (object, columns) => new FieldNames(columns).toRecord(object);
const within = (around, object, columns) => new FieldNames(columns).toRecord(object, shared(around));

test("an object that uses the fields' own names is the record itself", () => {
  const object = { serverSeed: "abc", nonce: 1, amount: 2, note: "hello", result: { board: [] } };
  expect(recordOf(object)).toBe(object);
  expect(recordOf({ result: "[1, 2]" })).toEqual({ result: [1, 2] });
});

test("rows with other names are each read by their own, however alike the names are", () => {
  const names = new FieldNames();
  expectRows(
    (object) => names.toRecord(object),
    [
      [
        { Nonce: 1, Salt: "a" },
        { nonce: 1, salt: "a" },
      ],
      [
        { NonceSalt: 1, "": "a" },
        { NonceSalt: 1, "": "a" },
      ],
      [{ NonceS: 1, alt: "a", Mines: 3 }, { mines: 3 }],
      [
        { Nonce: 1, Salt: "a", Mines: 3 },
        { nonce: 1, salt: "a", mines: 3 },
      ],
    ],
  );
  expect(names.plan(["Nonce", "Salt"], 1).slots).toHaveLength(2);
  expect(names.plan(["Nonce"], 1).slots).toHaveLength(1);
});

test("an object states a result by a usual name, a loose one, cards or the user's path", () => {
  const states = (object, role, columns) => new FieldNames(columns).states(object, role);
  expectRows(states, [
    [{ outcome: 1 }, "result", true],
    [{ board: "As Kd Qh" }, "result", true],
    [{ board: "As Kd Qh" }, "secret", false],
    [{ result: [1, { nonce: 1 }] }, "result", false],
    [{ roll: 1 }, "result", { result: "roll" }, true],
    [{ roll: 1 }, "secret", { result: "roll" }, false],
  ]);
});

test("every field counts inside a proof, settings inside settings, and seeds inside any object", () => {
  const inner = { nonce: 1, mines: 3, serverSeed: "abc" };
  const under = (key) => recordOf({ [key]: inner });
  expectAll(under, ["fair", "proof", "provablyFair", "fairnessProof"], inner);
  expectAll(under, ["settings", "gameState"], { mines: 3, serverSeed: "abc" });
  expectAll(under, ["unfair", "fairy", "estate", "statement"], { serverSeed: "abc" });
  expectAll(under, ["previous", "nextSeeds"], {});
});

test("a name that the user mapped is not also read from an inner object", () => {
  const object = { mine: { serverSeed: "lucky" }, serverSeed: "abc" };
  expect(recordOf(object, { clientSeed: "mine.serverSeed" })).toEqual({ clientSeed: "lucky", serverSeed: "abc" });
});

test("whatever bears on the deal must agree with the objects around the record", () => {
  for (const name of ["serverSeed", "clientSeed", "nonce", "salt", "mines", "button", "result"])
    expectRows(within, [
      [{ [name]: "1" }, { [name]: "2" }, conflicting(`around the record.*${name}.*ask the operator`)],
    ]);
  expect(within({ id: "session" }, { id: "bet" })).toEqual({ id: "bet" });
});

test("the parts of a field are put together, and numbered parts make a list unless they are seats", () => {
  expectRows(recordOf, [
    [
      { nonce: 1, "result.board": '["As"]', "result.board2": "" },
      { nonce: 1, result: { board: ["As"] } },
    ],
    [{ "result.0": 4, "result.1": ["As"] }, { result: [4, ["As"]] }],
    [{ "result.0": 4, "result.2": 9 }, { result: { 0: 4, 2: 9 } }],
    [{ "result.player.0": "As", "result.dealer": {} }, { result: { player: ["As"], dealer: {} } }],
    [{ "result.holeCards.0": "As" }, { result: { holeCards: { 0: "As" } } }],
    [{ "clientSeeds.ann": "[1]" }, { clientSeeds: [{ id: "ann", seed: "[1]" }] }],
    [{ result: "As", "result.board": "As" }, conflicting("whole and in parts.*--column")],
  ]);
});
