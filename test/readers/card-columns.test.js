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
  [{ community: board, board2: "9d 7h 6s Tc As" }, "result-mismatch"],
  [{ communityCards: board, secondBoard: "9d 7h 6s Tc As" }, "result-mismatch"],
  [{ result: { board, board2: "9d 7h 6s Tc As" }, flop: "9d 7h 6s" }, "result-mismatch"],
  [{ result: board, flop: "9d 7h As" }, "conflicting-fields"],
  [{ result: "9d 7h 6s", board }, "match"],
  [{ result: { holeCards: "2h 4d" }, board }, "bad-result"],
  [{ flopCards: "9d 7h 6s", turnCard: "Tc", riverCard: "As" }, "result-mismatch"],
  [{ board: "9d 7h Tc 6s", flop: "9d 7h 6s" }, "conflicting-fields"],
  [{ board, turn: null, river: "" }, "match"],
  [{ board, seat5: "4d 2h", holeCards: [{ seat: 5, cards: "2h" }] }, "match"],
  [
    {
      board,
      holeCards: [
        { seat: 5, cards: "2h 4d" },
        { seat: 1, cards: "As Ad" },
      ],
    },
    "result-mismatch",
  ],
  [{ board, holeCards: [{ seat: 5, cards: "2h 4d" }, "As Ad"] }, "missing-field"],
  [{ board, seat: 5, heroCards: "As Ad" }, "result-mismatch"],
  [{ board, heroSeat: 5, pocketCards: "As Ad" }, "result-mismatch"],
  [{ board, annSeat: 5, bobSeat: 1, annCards: "2h 4d", bobHoleCards: "9c 3s" }, "match"],
  [{ board, seat10: "As Ad" }, "bad-result"],
  [{ board, seat5: " Mucked ", seat1: "fold", seat2: " " }, "match"],
  [{ board, seat5: "folded As" }, "bad-result"],
  [
    { board, dashboard: "As Ad Ah", boardroom: "As", flopped: "As", preflop: "As", turnover: "As", return: "As" },
    "match",
  ],
  [{ board, driver: "As", rivers: "As", decks: "As", ondeck: "As", board21: "As", myboard2: "As" }, "match"],
  [{ deck: "As Kd 7h 2c 3c 4c", shuffledDeck: "Kd As 7h 2c 3c 4c" }, "conflicting-fields"],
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

test.each(["deck", "shuffledDeck", "Shuffled deck", "finalDeck"])("a deck under %s is compared", async (name) => {
  const [honest, other] = ["2h 7d 9c 3c 8h Ac", "2h 7d 9c 3c 8h As"].map((cards) => cards.split(" "));
  const records = [{ [name]: honest }, { [name]: other }, { result: honest, [name]: other }];
  expect(await Promise.all(records.map(reasonOf))).toEqual(["match", "result-mismatch", "conflicting-fields"]);
});
