// Which rows of a commitments file decide a record, and which of them count as answered.
import { expect, test } from "vitest";
import { SavedCommitments } from "../../src/check/saved.js";
import { builtin } from "../../src/schemes/catalog.js";
import { HAND } from "../bets.js";
import { sha256 } from "../support.js";

const { serverSeedHash, handId } = HAND;
const row = (more) => ({ serverSeedHash, ...more });
const [LUCKY, MINE] = ["lucky", "mine"].map((clientSeed) => row({ clientSeed }));
const forHand = (saved) => ({ ...saved, handId });

function checked(rows, record, scheme) {
  const saved = new SavedCommitments(rows);
  const { reason = "passed", message } = saved.check(record, scheme);
  expect(message).toMatch(/saved|commitments file/);
  return [reason, [...saved.seen]];
}

test.each([
  ["a hash alone", [row()], "passed", [0]],
  ["the client seed", [LUCKY], "passed", [0]],
  ["one hash under two client seeds", [MINE, LUCKY], "passed", [1]],
  ["another client seed", [row(), MINE], "saved-commitment-differs", [0, 1]],
  ["two rows for the hand that agree", [forHand(LUCKY), forHand(row())], "passed", [0, 1]],
  ["two rows for the hand that disagree", [forHand(MINE), forHand(LUCKY)], "conflicting-seeds", [0, 1]],
  ["two rows for the hand that both differ", [forHand(MINE), forHand(MINE)], "saved-commitment-differs", [0, 1]],
  ["another hash for the hand", [row(), forHand({ serverSeedHash: sha256("x") })], "saved-commitment-differs", [1]],
  ["nothing of the hand", [{ serverSeedHash: sha256("x") }], "commitment-not-saved", []],
])("a file that saved %s", (_, rows, ...expected) => {
  expect(checked(rows, HAND, builtin(HAND.scheme))).toEqual(expected);
  expect(checked(rows, HAND, undefined)).toEqual(expected);
});

test("a damaged hash accuses nobody, and one of SHA-512 is compared", () => {
  for (const damaged of [`${serverSeedHash}0`, `x${serverSeedHash}`, ""]) {
    expect(checked([forHand(row())], { ...HAND, serverSeedHash: damaged })).toEqual(["commitment-not-saved", [0]]);
  }
  const long = { serverSeedHash: serverSeedHash.repeat(2) };
  expect(checked([long], { ...HAND, ...long })).toEqual(["passed", [0]]);
});
