import { expect, test } from "vitest";
import { HAND } from "../bets.js";
import { readAll } from "../support.js";
import { edit, outcomesOf, PHH } from "./histories.js";

const FLOP = "'d db 9d7h6s'";
const above = (fields) => ["actions =", `${fields}\nactions =`];
const below = (tables) => [/$/, `${tables}\n`];
const wrongRiver = (text) => edit(text, "Jc'", "Qs'");
/** The hand as table `n` of a file of many. */
const numbered = (text, n) => `[${n}]\n${text.replace(/^(\[+)_/gm, `$1${n}._`)}\n`;

const LAYOUTS = [
  ["a flop card by card", FLOP, "'d db 9d', 'd db 7h', 'd db 6s'"],
  ["a flop in two steps", FLOP, "'d db 9d7h', 'd db 6s'"],
  ["a board in one step", /'d db 9d.*Jc'/s, "'d db 9d7h6sTcJc'"],
  ["hole cards one by one", "'d dh p1 2h4d'", "'d dh p1 2h', 'd dh p1 4d'"],
  ["an unknown turn", "db Tc", "db ??"],
  ["an unknown card in the flop", "9d7h", "9d??"],
  ["an unknown flop", "9d7h6s", "??????"],
  ["a user's table", ...below("[_notes]\ntext = 'a close call'")],
  ["a user's nested tables", ...below("[_notes]\n[_notes.more]\nmood = 1\n[_other]")],
  ["a user's list of tables", ...below("[[_tips]]\namount = 1\n[[_tips]]\namount = 2")],
  ["a nested array", ...above("_tips = [\n  [1],\n  [2]\n]")],
  ["a nested array in the first column", ...above("_tips = [\n[\n[1]\n],\n[2]\n]")],
  ["an array of inline tables", ...above('_tips = [\n  {"to" = 1},\n]')],
  ["a header in a literal string", ...above("_note = '''\n[2]\nvariant = 'NT'\n'''")],
  ["a header in a basic string", ...above('_note = """\n[2]\nsay \\"""\n[3]\n"""')],
  ["a text hand's marker in a string", ...above("_note = '''\n*** SUMMARY ***\n'''")],
  ["quotes in a comment", ...above("# '''\n# [2]")],
  ["a comment above", /^/, "# Exported hands\n\n"],
  ["quoted keys", /^(\w+) =/gm, '"$1" ='],
  ["the same board again", ...above("_flop = '9d7h6s'")],
  ["its own seed", ...above(`_server_seed = '${HAND.serverSeed}'`)],
];

test.each(LAYOUTS)("a hand with %s is checked, alone or among others", async (_, ...pairs) => {
  const text = edit(PHH, ...pairs);
  expect(await outcomesOf(text)).toEqual(["match"]);
  expect(await outcomesOf(wrongRiver(text))).toEqual(["result-mismatch"]);
  const many = [text, wrongRiver(text), text].map(numbered).join("");
  expect(await outcomesOf(many)).toEqual(["match", "result-mismatch", "match"]);
});

test.each([
  ["an unknown turn and a wrong hole card", "db Tc", "db ??", "9c3s", "9cQs", "result-mismatch"],
  ["a card of unknown suit", "db Tc", "db T?", "incomplete-result"],
  ["a card of unknown rank, and a wrong one", "9c3s", "?cQs", "result-mismatch"],
  ["betting on a flop of two cards", FLOP, "'d db 9d7h', 'p1 cc'", "unreadable-record"],
  ["a board that ends after two cards", /'d db 9d.*Jc'/s, "'d db 9d7h'", "unreadable-record"],
  ["two boards", "'d db Jc'", "'d db Jc', 'd db 6c'", "unsupported-game"],
  ["cards after a fold", "p4 f", "p4 f QsQd", "unreadable-record"],
  ["another flop in a user's field", ...above("_flop = 'Qs7h6s'"), "inconsistent-hand"],
  ["cards of no place in a user's table", ...below("[_notes]\nburnt_cards = ['Qs']"), "incomplete-result"],
  ["a player's cards in a user's field", ...above("_p4_cards = 'QsQd'"), "result-mismatch"],
  ["another seed", ...below("[_fair]\nserver_seed = 'other'"), "commitment-mismatch"],
  ["another id", ...above("_hand_id = 1002"), "conflicting-fields"],
  ["another button", ...above("_button = 3"), "conflicting-fields"],
  ["its actions twice", ...above("actions = ['d dh p1 QsQd']"), "unreadable-record"],
])("a hand with %s is no match", async (_, ...pairs) => {
  const reason = pairs.pop();
  expect(await outcomesOf(edit(PHH, ...pairs))).toEqual([reason]);
});

test.each([
  ["a table of notes", "[_about]\nsite = 'Oak'\n", []],
  ["a seed that belongs to no hand", "[_about]\nserver_seed = 'other'\n", ["unreadable-record"]],
  ["a table that is no hand", "[2]\nhand = 1002\n", ["unsupported-game"]],
  ["a string with no end", "[2]\n_note = '''\n", ["unreadable-record"]],
  ["an array with no end", "[2]\nactions = [\n", ["unreadable-record"]],
])("%s between two hands spoils neither", async (_, text, reasons) => {
  const outcomes = await outcomesOf(numbered(PHH, 1) + text + numbered(wrongRiver(PHH), 3));
  expect(outcomes).toEqual(["match", ...reasons, "result-mismatch"]);
});

test("single hands that were joined into one file are never one match", async () => {
  expect(await outcomesOf(PHH + wrongRiver(PHH))).toEqual(["unreadable-record"]);
});

test("--column handId reads the id from a user's field", async () => {
  const text = edit(PHH, "hand = 1001", "hand = 7\n_uuid = '1001'");
  expect(await outcomesOf(text, { columns: { handId: "_uuid" } })).toEqual(["match"]);
});

test("a long file is cut only between hands", async () => {
  const hands = Array.from({ length: 600 }, (_, n) => numbered(edit(PHH, ...LAYOUTS[n % LAYOUTS.length].slice(1)), n));
  const whole = await readAll(hands.join(""), { chunkSize: 1 << 22 });
  expect(whole.map(({ problem }) => problem)).toEqual(Array(600).fill(undefined));
  expect(await readAll(hands.join(""), { chunkSize: 701 })).toEqual(whole);
});
