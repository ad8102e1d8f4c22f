// Seeds, hashes and ids that a hand states itself.
import { expect, test } from "vitest";
import { hashedField } from "../../src/core/fields.js";
import { FieldNames } from "../../src/readers/field-names.js";
import { readOtherFields } from "../../src/readers/hands/fields.js";
import { Hand } from "../../src/readers/hands/hand.js";
import { StatedSeeds } from "../../src/readers/hands/seeds.js";
import { conflicting, expectAll, expectRows, unreadable } from "./rows.js";

const HEX = "0123456789abcdef".repeat(2);
const USUAL = new FieldNames();

function inLines(text, names = USUAL) {
  const seeds = new StatedSeeds(names);
  for (const line of text.split("\n")) seeds.takeLine(line);
  return seeds.toRecord();
}

function inFields(fields, names = USUAL) {
  const seeds = new StatedSeeds(names);
  readOtherFields(fields, new Hand("holdem"), seeds, () => undefined);
  return seeds.toRecord(fields);
}

test("a labelled line gives its value exactly, and a client seed may hold spaces and brackets", () => {
  expectRows(inLines, [
    ["Server seed (as revealed): abc", { serverSeed: "abc" }],
    ["Server seed (hashed) = abc", { serverSeedHash: "abc" }],
    ["Client seed: my lucky day", { clientSeed: "my lucky day" }],
    ["Client seed: f(x)", { clientSeed: "f(x)" }],
    ["Client seed: a (very) good one", { clientSeed: "a (very) good one" }],
    ["Salt: abc", { salt: "abc" }],
    ["Server seed:", {}],
  ]);
});

test("a line is refused where it is not clear which part of it is the seed", () => {
  const lines = ["Client seed: lucky (mine)", "Client seed: lucky nonce = 3", 'Client seed: "lucky"'];
  expectAll(inLines, [...lines, "Server seed: abc def", "Server seed is abc"], unreadable("cannot be read"));
});

test("talk of seeds gives none", () => {
  const lines = ["Ask for the server seed later", "Server seed is shown after the hand", "Hash: pending"];
  expectAll(inLines, [...lines, `Avatar hash: ${HEX}`, `Hashtag: ${HEX}`, `Token: ${HEX}`], {});
});

test("a seed stated twice must be the same", () => {
  expectRows(inLines, [
    ["Server seed: abc\nRevealed seed: abc", { serverSeed: "abc" }],
    ["Server seed: abc\nServer seed:", { serverSeed: "abc" }],
    ["Server seed: abc\nRevealed seed: abd", conflicting("two different values for serverSeed")],
  ]);
});

test("a bare seed or hash needs --column, unless it repeats a named one", () => {
  expectRows(inLines, [
    [`Seed : ${HEX}`, conflicting("not clear.*--column serverSeed=Seed$")],
    [`Seed: ${HEX}\nServer seed: ${HEX}`, { serverSeed: HEX }],
    [`Seed: ${HEX}`, new FieldNames({ serverSeed: ["secret", "seed"] }), { serverSeed: HEX }],
  ]);
});

test("the seeds of the next or previous hand are not this one's", () => {
  expectRows(inFields, [
    [{ next: { server_seed: "abc" }, _previous_hand: { client_seed: "abc" } }, {}],
    [{ not_next: { server_seed: "abc" } }, { serverSeed: "abc" }],
    [{ server: { seed: "abc" } }, { serverSeed: "abc" }],
  ]);
});

test("an id or salt counts only at the top of a hand and under its own name, but a secret counts anywhere", () => {
  const own = new FieldNames({}, [hashedField("dealerSecret")]);
  expectRows(inFields, [
    [
      { hand_id: "7", salt: "abc", mines: 3 },
      { handId: "7", salt: "abc" },
    ],
    [{ tournament: { hand_id: "7", salt: "abc" }, hand_no: "7" }, {}],
    [{ fair: { dealer_secret: "abc" } }, own, { dealerSecret: "abc" }],
  ]);
});

test("--column reads what a scheme hashes from any field, and never the table or the result", () => {
  const mapped = (columns) => inFields({ a: { b: "abc" } }, new FieldNames(columns));
  expectRows(mapped, [
    [{ salt: ["z", "a.b"] }, { salt: "abc" }],
    [{ serverSeed: "a.b" }, { serverSeed: "abc" }],
    [{ button: "a.b", result: "a.b", "result.board": "a.b" }, {}],
  ]);
  expect(inFields({ salt: "abc" }, new FieldNames({ salt: "z" }))).toEqual({ salt: "abc" });
});

test("a mapping's path counts as found only once a hand has it", () => {
  const unseenAfter = (read, input) => {
    const names = new FieldNames({ serverSeed: "deal secret" }, [], { watched: ["serverSeed"] });
    read(input, names);
    return names.watch.unseen.length;
  };
  expectRows(unseenAfter, [
    [inLines, "Deal secret: abc", 0],
    [inLines, "Client seed: abc", 1],
    [inFields, { client_seed: "abc" }, 1],
  ]);
  const names = new FieldNames({ salt: "a.b" }, [], { watched: ["salt"] });
  inFields({ a: { b: "abc" } }, names);
  expect(names.watch.isSatisfied).toBe(true);
});
