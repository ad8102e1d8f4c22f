// Telling an object around some records from a record, and what it shares with them.
import { expect, test } from "vitest";
import { keyOf, keyOfQuotedBets, keysOfRecords, NOTHING_SHARED, share } from "../../src/readers/formats/json-shared.js";
import { namesWith } from "./split-support.js";

const names = namesWith({});
const BET = { nonce: 1, result: 2 };

test.each([
  [{ list: [{ serverSeed: "s" }] }, ["list"]],
  [{ list: [{ serverSeedHash: "h" }] }, ["list"]],
  [{ list: [null, 1, BET], none: null, total: 3 }, ["list"]],
  [{ pages: [[], [BET]] }, ["pages"]],
  [{ result: [BET] }, ["result"]],
  [{ result: { bets: [BET] } }, ["result"]],
  [{ data: { player: "Ann", bets: [BET] } }, ["data"]],
  [{ my_bets: [], tags: [], betsRefused: [] }, ["my_bets"]],
  [{ ...BET, proof: { ...BET, nonce: 2 } }, []],
  [{ fairness: { steps: [BET] } }, []],
  [{ clientSeeds: [{ seed: "a", nonce: 1 }] }, []],
])("the records of %j stand under %j", (object, keys) => {
  expect(keysOfRecords(object, names)).toEqual(keys);
});

test("a seed with no bets is no record in a history, but is one in a file of seeds", () => {
  const [pair, seeds] = [{ serverSeed: "s", bets: [] }, namesWith({ lenient: true })];
  expect(keysOfRecords(pair, names)).toEqual(["bets"]);
  expect(keysOfRecords(pair, seeds)).toEqual([]);
  expect(keysOfRecords({ bets: [] }, seeds)).toEqual(["bets"]);
});

test.each([
  ["clientSeed", "ok", true],
  ["hash", "00", true],
  ["result", 2, true],
  ["result", "book", true],
  ["result", "okapi", true],
  ["result", "Success", false],
  ["result", true, false],
  ["outcome", 2, false],
  ["bet id", 2, false],
])("that %s: %j is shared with the records inside is %s", (name, value, isShared) => {
  expect(share({ [name]: value }, NOTHING_SHARED, names)).toEqual(
    isShared ? { names: [name], values: [value] } : { names: [], values: [] },
  );
});

test.each([
  [JSON.stringify([{ total: 1 }, BET]), "log"],
  [["started", JSON.stringify(BET)], "log"],
  ["[]", undefined],
  [[], undefined],
])("bets inside the text %j are found under %s", (log, key) => {
  expect(keyOfQuotedBets({ log }, names)).toBe(key);
});

test("a key's escapes are read, and a key with a broken one has no name", () => {
  expect(['"non\\u0063e"', '"non\\ce"'].map(keyOf)).toEqual(["nonce", ""]);
});
