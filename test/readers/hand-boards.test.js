// What every format of hand shares: boards, hidden cards, blinds and the name of the game.
import { expect, test } from "vitest";
import { gameOf } from "../../src/readers/hands/game-names.js";
import { Hand } from "../../src/readers/hands/hand.js";
import { readShown } from "../../src/readers/hands/masks.js";
import { badResult, cards, expectAll, expectRows, inconsistent, unreadable, unsupported } from "./rows.js";

/** Each step lays cards on board 0 or 1, so that the last is at a given place. */
function dealOf(...steps) {
  const hand = new Hand("holdem");
  for (const [run, text, end] of steps) hand.lay(run, text ? cards(text) : [], end);
  return hand.toRecord(1, [1, 2]).result;
}

test("a board that cannot be dealt is refused with what is wrong with it", () => {
  expectRows(dealOf, [
    [[0, "", 3], unreadable("no card")],
    [[0, "As As Kd", 3], badResult("the board")],
    [[0, "Kd 2c", 4], unreadable("flop must have 3 cards")],
    [[0, "2c", 4], unreadable("street .* missing")],
    [[0, "As Kd Qh", 3], [0, "As Kd 2c", 3], inconsistent("flop")],
  ]);
});

test("boards that are dealt side by side are a double board, and one after the other a hand run twice", () => {
  const [flop, river] = [(run, text) => [run, text, 3], (run, text) => [run, text, 5]];
  const twice = { holeCards: {}, board: cards("As Kd Qh 2c 3c"), board2: cards("7s 8s 9s 4c 5c") };
  expectRows(dealOf, [
    [flop(0, "As Kd Qh"), river(0, "2c 3c"), flop(1, "7s 8s 9s"), river(1, "4c 5c"), river(0, "2c 3c"), twice],
    [flop(0, "As Kd Qh"), flop(1, "7s 8s 9s"), river(0, "2c 3c"), river(1, "4c 5c"), unsupported("two boards")],
  ]);
});

test("a hidden card keeps its place, and half of one is refused", () => {
  expectRows(
    (value) => readShown(value, "seat 3"),
    [
      [["As", "", null, "XX"], cards("As ?? ?? ??")],
      [["As", 7, "XX"], badResult("seat 3")],
      [[["As"], "XX"], badResult("seat 3")],
      ["Ax Kd", badResult("seat 3.*hidden card")],
    ],
  );
});

test("the button posts the small blind only heads-up", () => {
  const seatsOf = (seats, small, big) => {
    const hand = new Hand("holdem");
    hand.post(small, "small");
    hand.post(big, "big");
    return hand.toRecord(2, seats).seats;
  };
  expectRows(seatsOf, [
    [[1, 2], 2, 1, [1, 2]],
    [[1, 2, 3], 3, 1, [1, 2, 3]],
    [[1, 2, 3], 2, 3, inconsistent("blinds")],
  ]);
});

const gameNamed = (name) => gameOf(`Hand #1: ${name} ($1/$2)`, false);

test("words for the stakes, the speed or the currency leave the game as it is", () => {
  const words = "Texas Limit NoLimit PotLimit FL NLH NLHE Pot BombPot USD USDT Zoom".split(" ");
  expectAll((word) => gameNamed(`${word} Hold'em`), words, "holdem");
  expect(gameNamed("PLO Omaha")).toBe("omaha");
});

test("any other word before the game marks another game, and is named in the refusal", () => {
  for (const name of ["Crazy Hold'em", "Superfast Hold'em", "Capped Omaha", "SHORT DECK", "double board"])
    expectRows(gameNamed, [[name, unsupported(name)]]);
  expectRows(gameNamed, [["Bridge", unreadable("does not name hold'em or Omaha")]]);
});
