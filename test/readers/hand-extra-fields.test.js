// Fields that a room or converter adds to a hand. Each card in them is placed, or keeps the hand from matching.
import { expect, test } from "vitest";
import { FieldNames } from "../../src/readers/field-names.js";
import { readOhhHand } from "../../src/readers/hands/ohh.js";
import { phh } from "../../src/readers/hands/phh.js";
import { badResult, cards, conflicting, expectAll, expectRows, only, parse, recordOf, unreadable } from "./rows.js";

const names = new FieldNames();
const TWELVE = `variant = 'NT'\nstarting_stacks = [${Array(12).fill(9)}]\nactions = ['d dh p1 2h4d']\n`;
const dealWith = (fields) => only(parse(phh, TWELVE + fields, names)).result;
const PLAIN = { holeCards: { 1: cards("2h 4d") }, board: [] };
const QUEENS = cards("Qs Qd");
const UNPLACED = { ...PLAIN, unplaced: QUEENS };

test("cards under a player's number are that player's hole cards", () => {
  const held = (seat) => ({ ...PLAIN, holeCards: { ...PLAIN.holeCards, [seat]: QUEENS } });
  const queensUnder = (key) => dealWith(`${key} = 'QsQd'`);
  expectAll(queensUnder, ["_p2", "p2_cards", "_p2_hole", "_p2_mucked_cards"], held(2));
  expectAll(queensUnder, ["_p12_pocket_cards"], held(12));
  expectAll(queensUnder, ["_p2_best_cards", "_p2_cards_burnt"], UNPLACED);
  expect(dealWith("_top2_cards = '2h4d'")).toEqual(PLAIN);
});

test("cards under the name of a board or street are laid there, and under a longer name are not", () => {
  const flop = { ...PLAIN, board: cards("Qs Qd Qh") };
  const queensUnder = (key) => dealWith(`${key} = 'QsQdQh'`);
  expectAll(queensUnder, ["_board", "_final_board", "_community_cards", "_flop_cards"], flop);
  expectAll(queensUnder, ["_second_board", "_board_burnt", "_card_flop"], { ...PLAIN, unplaced: flop.board });
  expect(dealWith("_flop = 'QsQdQh'\n_turn_card = 'Qc'").board).toEqual(cards("Qs Qd Qh Qc"));
});

test("a name or id may look like cards, but no other field may", () => {
  const queensUnder = (key) => dealWith(`${key} = 'QsQd'`);
  const labels = "_nickname _user_id _number _display players table author event venue _client_seed";
  expectAll(queensUnder, labels.split(" "), PLAIN);
  const others = "_hidden _on_display _other_players _on_table _by_author _last_event _revenue";
  expectAll(queensUnder, others.split(" "), UNPLACED);
});

test("cards are found in brackets, after a mask, in a copy of an action and in nested lists", () => {
  const values = [
    "' [Qs Qd]'",
    "'?? Qs Qd'",
    "['d dh p12 QsQd']",
    "['p3 f', 'p10 sm QsQd']",
    "'d db QsQd'",
    "[['Qs', 'Qd']]",
    "['won', { shown = 'QsQd' }]",
    "['Qs Qd', '10 hands left']",
  ];
  expectAll((value) => dealWith(`_more = ${value}`), values, UNPLACED);
  expect(dealWith("_boards = [['Qs'], ['Qd']]")).toEqual(UNPLACED);
});

test("prose, a count and a length of time are no cards", () => {
  const fields = ["_note = 'Ann had Qs Qd'", "_cards = 2", "_clock = '5s'", "_note = '10 hands left'"];
  expectAll(dealWith, [...fields, "_cards_style = 'red'", "_deck_style = 'red'", "_dashboard = 'red'"], PLAIN);
});

test("a field that can only hold cards is refused if it holds something else", () => {
  expectRows(dealWith, [
    ["_burnt_cards = 'red'", badResult("_burnt_cards")],
    ["deck = 'red'", badResult("deck")],
    ["_board = 'red'", badResult("_board")],
    ["_burn = { rank = 'Q', suit = 's' }", unreadable("_burn.*rank and a suit")],
  ]);
});

test("only a field named just like the button or the seats must agree with them", () => {
  expectAll(
    dealWith,
    ["_button = 12", "_button_size = 3", "_free_seats = [13]", "_seats = [1, { free = true }]"],
    PLAIN,
  );
  expectRows(dealWith, [
    ["_Button = 3", conflicting("_Button.* 3.* 12")],
    ["_seats = [1, 2]", conflicting("_seats")],
  ]);
});

test("in Open Hand History, a field belongs to the player whom it or the object around it names", () => {
  const players = [1, 2].map((seat) => ({ id: 10 + seat, seat }));
  const hand = { game_type: "Holdem", dealer_seat: 1, hero_player_id: 12, players, rounds: [] };
  const dealOf = (fields) => recordOf(readOhhHand({ ohh: { ...hand, ...fields } }, names)).result;
  const second = [
    { hero_cards: QUEENS },
    { _hero: "Qs Qd" },
    { seen: { player_id: 12, cards: QUEENS } },
    { seen: [{ seat: 2, hole: [...QUEENS] }] },
    { seen: { seat: 2, more: { hand: "Qs Qd" } } },
    { seen: { seat: 1, more: { seat: 2, cards: QUEENS } } },
  ];
  expectAll(dealOf, second, { holeCards: { 2: QUEENS }, board: [] });
  expectRows(dealOf, [
    [{ hero_cards: ["Qs", null] }, { holeCards: { 2: ["Qs"] }, board: [] }],
    [{ hero_cards: ["Qs", ""] }, { holeCards: { 2: ["Qs"] }, board: [] }],
    [{ seen: { seat: 9, cards: QUEENS } }, { holeCards: {}, board: [], unplaced: QUEENS }],
    [
      { hero_cards: QUEENS, seen: { seat: 1, cards_against_hero: "Qs Qd" } },
      { holeCards: { 2: QUEENS }, board: [], unplaced: QUEENS },
    ],
  ]);
});

test("cards said to be the next hand's still keep this one from matching", () => {
  expect(dealWith("_next = { cards = 'QsQd' }")).toEqual(UNPLACED);
});
