// Which columns hold cards, and what the user is told when those cannot be put together.
import { expect, test } from "vitest";
import { givesCards, isCardColumn, showsCards, withCards } from "../../src/readers/card-columns.js";
import { badResult, cards, conflicting, expectAll, expectRows, refused } from "./rows.js";

const board = "As Kd Qh";
const dealIn = ({ result, ...row }) => withCards(result, Object.keys(row), Object.values(row));

test("a name that only contains a card column's name is not one", () => {
  const names = "dashboard boardroom board21 myboard2 preflop flopped return turnover driver rivers ondeck decks";
  expectAll(isCardColumn, [...names.split(" "), "seats", "seat1name", "cardsLeft", "beforehand"], false);
});

test("only a column that poker alone has, or a deck, gives a result by itself", () => {
  expectAll(givesCards, ["Seat 3", "Seat 10", "hole cards", "flop", "deck"], true);
  expectAll(
    givesCards,
    ["cards", "seat", "turn", "boardroom", "onboard cards", "seated cards", "my cards seat"],
    false,
  );
  expectAll(showsCards, ["AsKd", "10h"], true);
});

test("a seat's cards may be told twice in any order, or be mucked", () => {
  const holeCardsIn = (row) => dealIn({ board, ...row }).holeCards;
  expectRows(holeCardsIn, [
    [{ seat3: "2c 3c 4c 5c", holeCards: { 3: "5c 4c 3c" } }, { 3: cards("2c 3c 4c 5c") }],
    [{ seat3: "muck", seat4: null }, {}],
    [{ seat3: 7 }, { 3: 7 }],
    [{ "seat 1 best seat": 3, "seat 1 best cards": "2c 3c" }, { 3: "2c 3c" }],
    [{ "left of seat 1 seat": 3, "left of seat 1 cards": "2c 3c" }, { 3: "2c 3c" }],
  ]);
  expect(dealIn({ seat3: "2c 3c" }).board).toBeUndefined();
});

test("a refusal says which cards are at fault, or which column to add", () => {
  expectRows(dealIn, [
    [{ board, deck: board }, conflicting("both a deck and the cards dealt.*--column result=deck")],
    [{ board, community: "As Kd 2c" }, conflicting("the board is given twice.*As Kd Qh.*As Kd 2c")],
    [{ board, board2: board, secondBoard: "As Kd 2c" }, conflicting("the second board")],
    [{ seat3: "2c 3c", holeCards: { 3: "2c 4c" } }, conflicting("seat 3")],
    [{ flop: board, flopCards: "As Kd 2c" }, conflicting("a street")],
    [{ flop: `${board} 2c` }, badResult("a street")],
    [{ flop: "As Kd" }, badResult("flop must have three")],
    [{ board, myCards: "2c 3c" }, refused("missing-field", 'which seat held "myCards".*"my seat"')],
    [{ board, annCards: "2c 3c" }, refused("missing-field", '"ann seat"')],
  ]);
});
