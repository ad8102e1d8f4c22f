// In a folder, text that no reader knows may be skipped only if it does not look like a history.
import { expect, test } from "vitest";
import { isTelling, looksLikeHistory, refuseBinary } from "../../src/readers/signs.js";
import { thrown } from "../core/support.js";
import { sha256 } from "../support.js";
import { namesWith } from "./split-support.js";

const HASH = sha256("seed");
const missedAmong = (texts) => texts.filter((text) => !looksLikeHistory(text));

test("a hand's number is seen however it is spaced", () => {
  const numbers = ["Hand#1", "Hand  #1", "Hand #: 1", "Hand # AB12", "Game no. 7", "Round code: X1"];
  expect(missedAmong(numbers.map((number) => `${number}\nDealt to Ann`))).toEqual([]);
  expect(["Hand #abc", "Hand numbers vary"].filter((words) => looksLikeHistory(`${words}\nDealt to Ann`))).toEqual([]);
});

test("play is seen in a seat that starts its line, or in a flop with a card", () => {
  const play = ["Seat 1", "** Seat 10", "Flop: [As]", "<card>", "<cards>"];
  expect(missedAmong(play.map((line) => `Hand #1\n${line}`))).toEqual([]);
  expect(["my seat 1", "Seat belts", "a flop"].filter((line) => looksLikeHistory(`Hand #1\n${line}`))).toEqual([]);
});

test("the words of our own reports excuse a file only at the start of a line", () => {
  const lines = ["verdict,reason", "match", "MISMATCH", "my verdict,reason", "no match"];
  expect(missedAmong(lines.map((line) => `seed ${HASH}\n${line}`))).toEqual(
    lines.slice(0, 3).map((line) => `seed ${HASH}\n${line}`),
  );
});

test("a list of checksums in JSON is no table of bets", () => {
  expect([`[1,2,3,"${HASH}"]`, `\n  [1,2,3,"${HASH}"]`].filter(looksLikeHistory)).toEqual([]);
});

test("a name as common as seed or id is no sign of bets, even if the user mapped it", () => {
  const names = namesWith({}, { serverSeed: "seed", nonce: "id", handId: "idx" });
  expect(["seed", "id", "idx"].filter((name) => isTelling(name, names))).toEqual(["idx"]);
});

test("only a zip file is taken for a document, which may be skipped", () => {
  const text = "\0password/ nonce";
  expect(thrown(() => refuseBinary(Buffer.from(text), text))).toMatchObject({ unknown: false });
});
