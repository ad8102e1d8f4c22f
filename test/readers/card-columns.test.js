// Cards that stand in columns or keys of their own are all compared, with the seeds and with each other.
import { expect, test } from "vitest";
import { HAND, without } from "../bets.js";
import { proof } from "../core/proof.js";
import { check } from "../in-memory.js";
import { sha256, toLines } from "../support.js";
import { coinPokerText } from "./histories.js";

const board = "9d 7h 6s Tc Jc";
const reasonOf = async (cards) => (await check(toLines([{ ...without(HAND, "result"), ...cards }]))).reasons[0];

test.each([
  [{ board, flop: "6s 9d 7h", turn: "Tc", river: "Jc" }, "match"],
  [{ board, flop: "9d 7h As" }, "conflicting-fields"],
  [{ board, flop: "9d 7h 6s", turn: "As" }, "conflicting-fields"],
  [{ board, flop: "9d 7h 6s", turn: "Tc", river: "As" }, "conflicting-fields"],
  [{ board, flop: "9d 7h 6s", turn: "Jc", river: "Tc" }, "conflicting-fields"],
  [{ board, flop: "9d 7h 6s", river: "Jc" }, "bad-result"],
  [{ board, mySeat: 5, myHand: "2h 4d" }, "match"],
  [{ board, mySeat: 5, myHand: "As Ad" }, "result-mismatch"],
  [{ board, mySeat: 5, myHand: ["2h", "4d"] }, "match"],
  [{ board, mySeat: 5, myHand: ["As", "Ad"] }, "result-mismatch"],
  [{ board, mySeat: 5, myHand: '["As","Ad"]' }, "result-mismatch"],
  [{ board, myHand: { 5: ["As", "Ad"] } }, "result-mismatch"],
  [{ board, mySeat: 5, myHand: "two pair" }, "match"],
  [{ board, myHand: "2h 4d" }, "missing-field"],
  [{ board, holeCards: { Ann: "2h 4d" } }, "bad-result"],
  [{ board, holeCards: { 5: "2h 4d" }, seat5: "2h As" }, "conflicting-fields"],
])("%j gives %s", async (cards, reason) => {
  expect(await reasonOf(cards)).toBe(reason);
});

test("a proof with a second combined seed never matches, wherever that stands", async () => {
  const honest = proof();
  const [line, other] = [honest.combinedSeed, sha256("other")].map((seed) => `${seed} (combined)\n`);
  const verdictOf = async (lines) => (await check(coinPokerText(honest).replace(line, lines))).findings[0].verdict;
  const verdicts = await Promise.all([line + line, other + line, line + other].map(verdictOf));
  expect(verdicts).toEqual(["match", "unverified", "unverified"]);
});
