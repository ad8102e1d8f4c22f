// The actions and required fields of a PHH hand, and where its tables start and end.
import { expect, test } from "vitest";
import { phh } from "../../src/readers/hands/phh.js";
import { badResult, cards, expectAll, expectRows, inconsistent, only, parse, unreadable, unsupported } from "./rows.js";

const toml = (fields) =>
  Object.entries({ variant: "NT", starting_stacks: Array(12).fill(9), actions: [], ...fields })
    .flatMap(([key, value]) => (value === undefined ? [] : `${key} = ${JSON.stringify(value)}\n`))
    .join("");
const handWith = (fields) => only(parse(phh, toml(fields)));
const dealAfter = (...actions) => handWith({ actions }).result;
const NOTHING = { holeCards: {}, board: [] };
const HAND = toml({ starting_stacks: [9, 9] });

test("a bet's amount may be any number, and words may stand far apart", () => {
  expectAll(dealAfter, ["p1 cbr 1e5", "p1 cbr 2.5e+10", "p1 cbr 1e-2", "p1 cbr inf", "p12  cc"], NOTHING);
  expect(dealAfter("d  dh  p12  AsKd").holeCards).toEqual({ 12: cards("As Kd") });
});

test("an action outside the grammar is refused by name", () => {
  for (const action of ["p1 sd AsKd f", "p1 cbr 1eas", "p1 dh2 f", "d dh", "p13 f"])
    expectRows(dealAfter, [[action, unreadable(`"${action}" cannot be read`)]]);
  expectRows(dealAfter, [
    ["d db AsKdZz", badResult("the board")],
    ["p2 sm AsZz", badResult("seat 2")],
    ["d db AsKd", unreadable("flop must have 3")],
    ["d db AsKdQh2c3c4c", unsupported("more than one board")],
  ]);
});

test("a board may end at the flop, and a half-known card is kept as unplaced", () => {
  expectRows(dealAfter, [
    ["d db As", "d db KdQh", { holeCards: {}, board: cards("As Kd Qh") }],
    ["p1 sm A??d", { ...NOTHING, unplaced: ["A?", "?d"] }],
    ["p1 sm ????", NOTHING],
  ]);
});

test("a hand's variant, seats and blinds must be ones that can be dealt", () => {
  const three = (fields) => handWith({ starting_stacks: [9, 9, 9], ...fields }).button;
  expectRows(three, [
    [{ variant: "F7S" }, unsupported('variant "F7S"')],
    [{ variant: undefined }, unsupported("no variant")],
    [{ seats: [1, 3, 2] }, inconsistent("1, 3, 2 .*clockwise")],
    [{ blinds_or_straddles: [0, 2, 0] }, 3],
    [{ blinds_or_straddles: [0, 0, 2] }, inconsistent("blinds")],
    [{ starting_stacks: Array(30).fill(9) }, 30],
    [{ starting_stacks: Array(31).fill(9) }, unreadable("starting_stacks")],
  ]);
});

test("a hand's number keeps every digit", () => {
  expect(only(parse(phh, `${HAND}hand = 12345678901234567891`)).handId).toBe("12345678901234567891");
});

const tablesIn = (text) => parse(phh, text).map(({ line, problem }) => [line, problem?.reason ?? "read"].join(" "));

test("each table is reported at its header, which may be indented or have a comment", () => {
  expectRows(tablesIn, [
    [`[1]\n${HAND}  [2] # the last\n${HAND}`, ["1 read", "5 read"]],
    [`[1]\n${HAND}[2]\nvariant = \n[3]\n${HAND}`, ["1 read", "5 unreadable-record", "7 read"]],
    [`[1]\n${HAND}[_about]\n_board = 'AsKdQh'\n`, ["1 read", "5 unreadable-record"]],
  ]);
  expect(parse(phh, "_board = 'AsKdQh'")[0].problem.message).toMatch(/apart from a hand; move/);
});

test("a table with a variant or actions is a hand wherever it stands, unless it is inside another hand", () => {
  expectRows(tablesIn, [
    ["[_mine]\nvariant = 'NT'\n", ["1 unreadable-record"]],
    ["[_mine]\nactions = []\n", ["1 unsupported-game"]],
    [`[_day]\n[_day.1]\n${HAND}`, ["2 read"]],
    [`[1]\n${HAND}[1.copy]\nvariant = 'NT'\n`, ["1 read"]],
    ["[day]\n[day.notes]\n", ["1 unsupported-game"]],
    [`${HAND}[_copy.first]\nvariant = 'NT'\n`, ["1 read"]],
    ["[2]\nhand = 2\n", ["1 unsupported-game"]],
  ]);
});

test("a piece of a file ends before the last table, and never inside a string or list", () => {
  const cutsAtMark = (text) => phh.cut(Buffer.from(text.replace("|", ""))) === text.indexOf("|");
  const texts = [
    `[1]\n${HAND}|[12]\n${HAND}`,
    `[1]\n${HAND}|[a]\n${HAND}`,
    `[1]\n${HAND}|[2]\n_tips = [\n[3]\n]\n`,
    `[1]\n${HAND}|[2]\n_tips = [\n[3]\n, { to = 1 }]\n`,
    `[1]\n${HAND}|[2]\n_tips = [1]\n${HAND}`,
    `[1]\n${HAND}|[2]\n_note = '''\n[2]\n${HAND}`,
    `[1]\n${HAND}|[2]\n${HAND}[2._more]\n_note = '''\n[3]\n${HAND}`,
    `[a]\nvariant = \n[b]\n${HAND}|[c]\n${HAND}`,
    `|${HAND}`,
  ];
  expectAll(cutsAtMark, texts, true);
});

test("a string may hold 200 lines like headers, and past that is taken to have lost its end", () => {
  const firstOf = (headers) => tablesIn(`[1]\n${HAND}_note = '''\n${"[_x]\n".repeat(headers)}'''\n`)[0];
  expectRows(firstOf, [
    [200, "1 read"],
    [201, "1 unreadable-record"],
  ]);
});
