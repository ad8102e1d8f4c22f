// The blinds and the order of play must fit the button, since a wrong button moves every card.
import { expect, test } from "vitest";
import { Hand } from "../../src/hands/hand.js";
import { thrown, words } from "../core/support.js";

/** Plays steps such as `small:1`, `act:3` and `flop`, with everyone in `seats` dealt in. */
function played(button, seats, steps, game = "holdem") {
  const hand = new Hand(game);
  for (const seat of seats) hand.post(seat);
  const MOVES = {
    small: (seat) => hand.post(seat, "small"),
    big: (seat) => hand.post(seat, "big"),
    allIn: (seat) => hand.allIn.add(seat),
    act: (seat) => hand.act(seat),
    show: (seat, cards) => hand.show(seat, cards),
    name: (seat, cards) => hand.mention(cards, seat || undefined),
    board: (end, cards) => hand.lay(0, cards, end),
    second: (end, cards) => hand.lay(1, cards, end),
  };
  for (const [move, number, cards = ""] of words(steps).map((step) => step.split(":")))
    MOVES[move](Number(number), cards.match(/../g));
  return hand.toRecord(button, seats);
}

const FOUR = [1, 2, 3, 4];
const FLOP = "board:3:2c3c4c";

test.each([
  [4, FOUR, "small:1 big:2"],
  [4, FOUR, "small:1"],
  [4, FOUR, "big:1"],
  [4, FOUR, "allIn:1 big:2"],
  [4, FOUR, "small:1 big:2 small:3 big:4"],
  [4, FOUR, "big:1 small:3"],
  [4, [2, 4], "small:4 big:2"],
  [3, [2, 4], "small:4 big:2"],
  [4, FOUR, `act:3 act:4 act:1 act:2 act:3 ${FLOP} act:1 act:3 act:1`],
  [4, FOUR, `act:3 ${FLOP} act:2 ${FLOP} act:3 act:2`],
])("with the button on %d of %j, %s fits", (button, seats, steps) => {
  expect(played(button, seats, steps)).toMatchObject({ button, seats });
});

test.each([
  [4, FOUR, "small:2 big:3", "seat 2 and 3, which does not fit"],
  [4, FOUR, "small:3 big:2", "seat 3 and 2,"],
  [4, FOUR, "small:1 big:3", "seat 1 and 3,"],
  [4, FOUR, "small:2", "seat 2,"],
  [4, FOUR, "big:2", "seat 2,"],
  [4, FOUR, "big:3", "seat 3,"],
  [4, FOUR, "small:2 big:1", "seat 2 and 1,"],
  [4, [2, 4], "small:2 big:4", "seat 2 and 4,"],
  [4, FOUR, "act:3 act:2 act:1 act:4", "seats 3, 2, 1, 4 act in an order"],
  [4, FOUR, `${FLOP} act:2 act:1`, "seats 2, 1 act in an order"],
  [4, FOUR, "act:5", "seat 5 plays, but is not among the seats"],
  [4, FOUR, "show:1:??????", "holds 3 cards, too many for holdem"],
  [4, FOUR, `${FLOP} board:3:2c3c5c`, "told as 2c 3c 4c and as 2c 3c 5c"],
  [4, FOUR, "board:3:2c3c", "the flop must have 3 cards"],
  [4, FOUR, "board:3:2c3c4c5c", "cannot hold 2c 3c 4c 5c"],
  [4, FOUR, `${FLOP} act:1 board:5:5c6c second:5:2d3d4d5d6d`, "board"],
])("with the button on %d of %j, %s is refused", (button, seats, steps, message) => {
  expect(thrown(() => played(button, seats, steps)).message).toContain(message);
});

test.each([
  ["board:3:??3c4c board:3:2c????", { holeCards: {}, board: words("2c 3c 4c") }],
  ["show:1:???? show:2:As??", { holeCards: { 2: ["As"] }, board: [] }],
  ["show:1:AsKs name:0:As name:2:Ks", { holeCards: { 1: ["As", "Ks"] }, board: [], unplaced: ["Ks"] }],
  [
    "board:5:2c3c4c5c6c second:5:2d3d4d5d6d",
    { holeCards: {}, board: words("2c 3c 4c 5c 6c"), board2: words("2d 3d 4d 5d 6d") },
  ],
])("%s shows %j", (steps, result) => {
  expect(played(4, FOUR, steps).result).toEqual(result);
});

test("a player of Omaha may hold four unknown cards", () => {
  expect(played(4, FOUR, "show:1:????????", "omaha").game).toBe("omaha");
});
