// Single lines of a text history: where a header starts, and which words are cards.
import { expect, test } from "vitest";
import { readShowing, statesCards } from "../../src/readers/hands/text-cards.js";
import { isHeader, opensHand, readLines, STACK_LINE, TABLE_LINE } from "../../src/readers/hands/text-lines.js";

const TABLE = "Table 'Oak' 9-max Seat #4 is the button";
const header = (room) => `${room}Hand #12: Hold'em No Limit`;

test.each([
  ["", header("PokerStars ")],
  ["", `${header("My Room ")} in Big Game #2: Hold'em`],
  ["Ann: folds", header("PokerStars ")],
  ["Seat 1: Ann won ($6)", header("My Room ")],
  ["Ann shows As Kd ", header("")],
  ["Board 2c 3c 4c ", header("My Room ")],
  [header("PokerStars "), header("PokerStars Zoom ")],
  [header("Other Room "), header("Other Room ")],
  [header(""), header("")],
])("%j and %j are parted where they were joined", (before, opening) => {
  const { texts, numbers } = readLines([header("My Room "), TABLE, "", before + opening, TABLE].join("\n"), true);
  expect(texts.slice(2)).toEqual([before.trim(), opening, TABLE].filter(Boolean));
  expect(numbers).toEqual(before ? [1, 2, 4, 4, 5] : [1, 2, 4, 5]);
  expect(opensHand(before + opening, TABLE)).toBe(before === "");
});

test.each(["Hand #12:", "--- Game # 3 of 20 ---", "Hand #1/5"])(
  "the counter %j is dropped only above a header",
  (counter) => {
    const textsOf = (rest, endsFile = true) => readLines(counter + rest, endsFile).texts;
    expect(textsOf(`\n${header("Poker ")}`)).toEqual([header("Poker ")]);
    expect(textsOf("\nAnn: folds")).toEqual([counter, "Ann: folds"]);
    expect([textsOf("", false), textsOf("", true)]).toEqual([[], [counter]]);
  },
);

test.each([
  ["**FLOP**[As Kd 7h]", "*** FLOP ***[As Kd 7h]"],
  ["****  summary  ****", "*** summary ***"],
  ["** TURN ** is my name", "** TURN ** is my name"],
  ["*x ** TURN **", "*x ** TURN **"],
])("the marker %j becomes %j", (line, text) => {
  expect(readLines(line, true).texts).toEqual([text]);
});

test.each([
  [true, "Hand #12:"],
  [true, "  Game # 12 - 2026/01/01"],
  [true, "Hand #12: $1/$2"],
  [true, "Poker Hand #RC12: Holdem"],
  [false, "Hand #12: folds"],
  [false, 'Hand #12 said, "Omaha"'],
  [false, "Table 'Hand #12: Omaha"],
  [false, "Seat 1: Hand #12: Omaha"],
])("it is %s that %j is a header", (is, line) => {
  expect(isHeader(line)).toBe(is);
});

test("the lines of a table and of a stack", () => {
  const tables = ["Seat #10 is the button ", " Table 'A b' 10-max (Play Money) ", "Table 'A' 6-max"];
  expect(
    [...tables, "Seat #1 is the button man", "my Table 'A' 6-max", "Table 'A' 6-max!"].filter((line) =>
      TABLE_LINE.test(line),
    ),
  ).toEqual(tables);
  const stacks = ["Platz 10: Ann (1500 in Chips)", "Siège3 : Ann (€5)"];
  expect(
    [...stacks, "Seat 1: Ann won ($5)", "My seat 1: Ann (5)", "Seat 1: Ann (button)"].filter((line) =>
      STACK_LINE.test(line),
    ),
  ).toEqual(stacks);
});

test.each([
  [true, "has [?? as]"],
  [true, "has As"],
  [true, "As Kd were mine"],
  [true, "wins with 5s"],
  [true, "a pair, 5s 5d"],
  [true, "a pair of 5d"],
  [true, "holds the As too"],
  [false, "As you wish"],
  [false, "Well. As you wish"],
  [false, "a pair of 10s"],
  [false, "has as [much]"],
])("it is %s that %j states cards", (states, text) => {
  expect(statesCards(text)).toBe(states);
});

test.each([
  [": shows [As Kd] (a pair, 2c 2d) [x y", ["As", "Kd"], ["2c", "2d"]],
  [" mucked as kd.", ["As", "Kd"], []],
  [" lost [As Kd]", ["As", "Kd"], []],
  ["[As Kd] lost", ["As", "Kd"], []],
  [" won with [As Kd]", [], ["As", "Kd"]],
  [" lost to 2c and showed [As Kd]", ["As", "Kd"], ["2c"]],
  [" folded, alas", [], []],
  [": shows [As Kd]  [2c, 3c  4c 5c 10c ]", ["As", "Kd"], ["2c", "3c", "4c", "5c", "Tc"]],
])("%j shows %j and names %j", (text, hole, named) => {
  const read = readShowing(text, text);
  expect([read.hole, [...new Set(read.named)]]).toEqual([hole, named]);
});
