// The players, rounds and actions of Open Hand History, and where its objects start.
import { expect, test } from "vitest";
import { FieldNames } from "../../src/readers/field-names.js";
import { readOhhHand } from "../../src/readers/hands/ohh.js";
import { ohhFile } from "../../src/readers/hands/ohh-file.js";
import {
  badResult,
  cards,
  expectAll,
  expectRows,
  inconsistent,
  parse,
  recordOf,
  unreadable,
  unsupported,
} from "./rows.js";

const names = new FieldNames();
const players = [1, 2, 3].map((seat) => ({ id: seat, seat }));
const HAND = { game_type: "Holdem", dealer_seat: 3, players, rounds: [] };
const handWith = (fields) => recordOf(readOhhHand({ ohh: { ...HAND, ...fields } }, names));
const act = (id, action, more) => ({ player_id: id, action, ...more });
const preflop = (...actions) => ({ rounds: [{ street: "Preflop", actions }] });

test("a hand that cannot be read names the field at fault", () => {
  expectRows(handWith, [
    [{ game_type: "Stud" }, unsupported('game_type "Stud"')],
    [{ rounds: 3 }, unreadable("rounds must")],
    [{ dealer_seat: "left" }, unreadable("dealer_seat")],
    [{ players: [{ id: "Ann", seat: 1 }] }, unreadable("player's id")],
    [{ players: [{ id: 1 }] }, unreadable("player's seat")],
    [{ rounds: [{ street: "Flop", actions: 3 }] }, unreadable("actions must")],
    [{ rounds: [{ street: "Flop", cards: ["Zz"] }] }, badResult("Flop")],
    [preflop(act("Ann", "Fold")), unreadable("player_id")],
    [preflop(act(9, "Fold")), inconsistent("player_id 9.*no seat")],
    [preflop(act(2, "Dealt Cards", { cards: ["Zz"] })), badResult("seat 2")],
    [preflop(act(1, "Fold"), act(2, "Fold")), inconsistent("seat 3 .*never posts or acts")],
  ]);
});

test("a flag that names another deal is seen among other flags", () => {
  expectRows(
    (flags) => handWith({ flags }).game,
    [
      [["Fast", "Big_O", "Anonymous"], unsupported("Big O")],
      [["Six_Plus_Holdem"], unsupported("Six Plus")],
      [["Run_It_Twice"], unsupported("run twice")],
      [["Fast", 5, "Cards"], "holdem"],
    ],
  );
});

test("a street may come in several rounds, but not again after a later street", () => {
  const boardOf = (...rounds) =>
    handWith({ rounds: rounds.map(([street, shown]) => ({ street, cards: shown })) }).result.board;
  expectRows(boardOf, [
    [["Flop", "As"], ["Flop", "Kd Qh"], cards("As Kd Qh")],
    [["Flop", "As Kd Qh"], ["Turn", "2c"], ["Flop"], unsupported("run twice")],
    [["Showdown", "As Kd Qh 2c 3c"], cards("As Kd Qh 2c 3c")],
    [["Preflop", "As Kd Qh 2c 3c"], unreadable("cannot hold As Kd Qh 2c 3c")],
  ]);
});

test("the small blind may be missing only where an ante put that player all in", () => {
  const seatsAfter = (ante) => handWith(preflop(act(1, "Post Ante", ante), act(2, "Post BB"))).seats;
  expectRows(seatsAfter, [
    [{ is_allin: true }, [1, 2, 3]],
    [{ is_allin: false }, inconsistent("blinds")],
  ]);
});

test("being dealt unseen cards counts as playing, unless the player sits out", () => {
  const seatsAfter = (sitsOut, action) =>
    handWith({
      players: [...players, { id: 4, seat: 4, is_sitting_out: sitsOut }],
      ...preflop(act(1, "Fold"), act(2, "Fold"), act(3, "Fold"), action),
    }).seats;
  expectRows(seatsAfter, [
    [false, act(4, "Dealt Cards"), [1, 2, 3, 4]],
    [false, act(4, "Added Chips"), inconsistent("seat 4")],
    [true, act(4, "Dealt Cards"), inconsistent("seat 4")],
    [true, act(4, "Added Chips"), [1, 2, 3]],
  ]);
  expectRows(
    (...actions) => handWith(preflop(...actions)).result,
    [[act(1, "Dealt Cards", { cards: "?? ?? ??" }), unsupported("3 cards")]],
  );
});

const LINE = JSON.stringify({ ohh: HAND });
const SPREAD = JSON.stringify({ ohh: HAND }, null, 1);

test("a damaged hand does not swallow the next, however that starts", () => {
  const readAfterDamage = (next) =>
    parse(ohhFile, `{"ohh": {"players": [\n${next}\n`).filter(({ record }) => record?.game);
  expectRows(
    (next) => readAfterDamage(next).map(({ line }) => line),
    [
      [LINE, [2]],
      [LINE.replace("{", "{  "), [2]],
      [` \n${SPREAD}`, [3]],
    ],
  );
});

test("a brace in the first column starts no hand in the middle of one", () => {
  const entries = parse(ohhFile, `${SPREAD.replace(/^ +/gm, "")}\n`);
  expect(entries.map((entry) => recordOf(entry).seats)).toEqual([[1, 2, 3]]);
});

test("a file that stops inside a hand is reported as truncated", () => {
  expect(parse(ohhFile, `${LINE}\n${LINE.slice(0, 40)}`).at(-1).fault).toMatch(/truncated/);
});

test("a piece of a file ends before the last line that starts a hand", () => {
  const cutsAtMark = (text) => ohhFile.cut(Buffer.from(text.replace("|", ""))) === text.indexOf("|");
  const damaged = '{"ohh": {"players": [\n';
  const texts = [`${damaged}|${LINE}\n`, `${damaged}|{  "ohh": {\n`, `${damaged}|{"ohh": {"copy":\n {"ohh": 1\n`];
  expectAll(cutsAtMark, texts, true);
});
