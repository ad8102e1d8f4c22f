import { expect, test } from "vitest";
import { toLines, vectors } from "../support.js";
import { auditJson } from "./support.js";

const audit = (rows) => auditJson(["-"], { input: toLines(rows) });
const isOneDeck = ({ result }) => result.length === 52 && new Set(result).size === 52;

test("a history counts the first card that each room dealt, with lists of seeds and decks from the record too", () => {
  const rows = vectors("rooms").filter(isOneDeck);
  const { groups, leftOut } = audit(rows);
  expect(rows.some((row) => row.clientSeeds) && rows.some((row) => row.initialDeck)).toBe(true);
  expect(leftOut.notRebuilt).toBe(0);
  for (const { scheme, labels, counts } of groups) {
    const firsts = rows.filter((row) => row.scheme === scheme).map(({ result }) => result[0]);
    expect(counts[0], scheme).toEqual(labels.map((card) => firsts.filter((first) => first === card).length));
  }
});

test("a hand whose seeds are listed again in another order is counted once", () => {
  const row = vectors("rooms").find(({ scheme, clientSeeds }) => scheme === "oss/qwz" && clientSeeds.length > 1);
  const { samples, leftOut } = audit([row, { ...row, clientSeeds: row.clientSeeds.toReversed() }]);
  expect([samples, leftOut.duplicate]).toEqual([1, 1]);
});
