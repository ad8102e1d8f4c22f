// Honest samples with one thing made unclear. A reader must say so, and never match what is left.
import { describe, expect, test } from "vitest";
import { parseValue } from "../../src/core/field-types.js";
import { CLIENT_SEEDS } from "../../src/core/seed-list.js";
import { readChecksums } from "../../src/formats/checksums.js";
import { diceBet, HAND } from "../bets.js";
import { proof } from "../core/proof.js";
import { check } from "../in-memory.js";
import { sha256, toLines } from "../support.js";
import { coinPokerText, edit, ohhHand, outcomesOf, PHH, TEXT, WITH_SEEDS } from "./histories.js";
import { STAKE_SEEDS, stakeItem } from "./samples.js";

const refusalOf = async (...run) => {
  const { findings } = await check(...run);
  return findings.map(({ verdict, message }) => `${verdict}: ${message}`).join("\n");
};
const ohh = (change) => JSON.stringify({ ohh: { ...ohhHand(), ...change } });
const { players } = ohhHand();

test("the samples match as they are", async () => {
  for (const text of [TEXT, PHH, ohh()]) expect(await outcomesOf(text)).toEqual(["match"]);
});

test.each([
  ["the board cannot hold", edit(TEXT, "FLOP *** [9d 7h 6s]", "FLOP *** [As 9d 7h 6s]")],
  ["the board cannot hold", edit(TEXT, "Board [9d 7h 6s Tc Jc]", "Board [9d 7h 6s Tc Jc As]")],
  ["the flop must have 3 cards", edit(TEXT, "FLOP *** [9d 7h 6s]", "FLOP *** [7h 6s]")],
  ["button blind", edit(TEXT, "*** HOLE", "Di: posts button blind $2\n*** HOLE")],
  ["run more than twice", edit(TEXT, "*** SHOW", "*** THIRD RIVER *** [9d 7h 6s Tc] [As]\n*** SHOW")],
  ["a second hand starts here", edit(TEXT, "*** SHOW", "*** HOLE CARDS ***\n*** SHOW")],
  ["shows one card twice", edit(TEXT, "Ann: shows [9c 3s]", "Ann: shows [9c 9c]")],
  ["FLOP", edit(TEXT, "FLOP *** [9d 7h 6s]", "FLOP *** [9d 7h 6s] and then As")],
  ["FLOP", edit(TEXT, "FLOP *** [9d 7h 6s]", "FLOP *** [9d 7h 6s] and [then]")],
  ["is longer than", edit(TEXT, "Bo: folds", `Bo: folds ${"and thinks ".repeat(2000)}`)],
  ["board", edit(TEXT, "Total pot", "Hand was played with two boards\nTotal pot")],
  ["listed twice", edit(TEXT, "Seat 2: Bo (", "Seat 2: Ann (")],
  ["listed twice", edit(TEXT, "Seat 2: Bo (", "Seat 1: Bo (")],
  ["the summary puts the button", edit(TEXT, "Seat 3: Cy folded", "Seat 3: Cy (button) folded")],
  ["must list the players", edit(PHH, "[9, 9, 9, 9, 9, 9]", "[9]")],
  ["not a whole number", ohh({ dealer_seat: 4.5 })],
  ["one seat for each", edit(PHH, "[5, 6, 1, 2, 3, 4]", "[5, 6, 1, 2, 3]")],
  ["one seat for each", edit(PHH, "[5, 6, 1, 2, 3, 4]", "[5, 6, 1, 2, 3, 4.5]")],
  ["each action must be text", edit(PHH, "'p3 cc'", "['d db As']")],
  ["actions must be a list", edit(PHH, /actions = .*/s, "actions = 'd dh p1 2h4d'\n")],
  ["the same id or seat", ohh({ players: players.with(1, { ...players[1], seat: 1 }) })],
  ["the same id or seat", ohh({ players: players.with(1, { ...players[1], id: 11 }) })],
  ["players must be a list of objects", ohh({ players: [...players, "Ann"] })],
])("a hand is unverified with the words %j, case %#", async (words, text) => {
  expect(await refusalOf(text, WITH_SEEDS)).toMatch(new RegExp(`^unverified: .*${words}.*$`));
});

test.each(["0123456789abcdef0123", "Dealt to Bo [As Ad]"])(
  "a proof is unverified with the stray line %j",
  async (line) => {
    const text = edit(coinPokerText(proof()), "Shuffled hashed", `${line}\nShuffled hashed`);
    expect(await refusalOf(text)).toMatch(/^unverified: /);
  },
);

test.each(["toString", "__proto__"])("a key called %s makes a record unreadable", async (key) => {
  const text = edit(toLines([diceBet(1)]), /}$/m, `,"${key}":{"result":1}}`);
  expect(await refusalOf(text)).toMatch(/^unverified: .*a key may not be called/);
});

test("the mines that Stake showed must be among those that it hid", async () => {
  async function reasonWith(shownOf) {
    const item = stakeItem("mines");
    const { stateMines } = item.data;
    const hidden = stateMines._mines ?? stateMines.mines;
    Object.assign(stateMines, { _mines: hidden, mines: shownOf(hidden) });
    return (await check(JSON.stringify([item]), { seeds: STAKE_SEEDS })).reasons[0];
  }
  expect(await reasonWith((hidden) => hidden.toReversed())).toBe("match");
  expect(await reasonWith((hidden) => [...hidden, 99])).toBe("conflicting-fields");
  expect(await reasonWith(() => "99")).toBe("conflicting-fields");
});

describe("a list of players' seeds", () => {
  const ANN = { id: "ann", seed: "a" };

  test.each([
    [{ ann: "a" }, [ANN]],
    [{ ann: { clientSeed: "a", commit: "00" } }, [{ ...ANN, hash: "00" }]],
    [{ user: "ann", seed: "a" }, [ANN]],
    [[{ seat: 3, userId: "ann", seed: "a", playerSeed: "a" }], [ANN]],
    ["ann=a; bo=b", [ANN, { id: "bo", seed: "b" }]],
    ["0123abcd|4567ef01", ["0123abcd", "4567ef01"]],
    ["0123abcd, lucky", "0123abcd, lucky"],
    ["ann=a, lucky", "ann=a, lucky"],
  ])("is read from %j", (value, list) => {
    expect(parseValue(CLIENT_SEEDS, value)).toEqual(list);
  });

  test("may not give one player two seeds or two hashes", () => {
    expect(() => parseValue(CLIENT_SEEDS, [{ seed: "a", clientSeed: "b" }])).toThrow('both "a" and "b" as seed');
    expect(() => parseValue(CLIENT_SEEDS, [{ seed: "a", hash: "00", commit: "11" }])).toThrow("as hash");
  });
});

describe("a line of a checksum file", () => {
  const hash = sha256("a day's log");

  test.each([
    [`${hash.toUpperCase()}  day.txt\r\n`, ["day.txt"]],
    [`  ${hash} *day.txt`, ["day.txt"]],
    [`${hash}   day.txt`, [" day.txt", "day.txt"]],
    [`${hash}   day.txt\n${hash}  day.txt`, [" day.txt", "day.txt"]],
    [`${hash}   `, [""]],
    [hash, [""]],
    [`\\${hash}  a\\n\\r\\\\b`, ["a\n\r\\b"]],
    [`${hash}  a\\nb`, ["a\\nb"]],
    [`SHA256 (day.txt) = ${hash} `, ["day.txt"]],
    [`SHA2-256(day.txt)= ${hash}`, ["day.txt"]],
    [`0${hash}  day.txt`, []],
    [`SHA256 (day.txt) = ${hash}0`, []],
    [`# SHA256 (day.txt) = ${hash}`, []],
  ])("gives its names, case %#", (text, names) => {
    expect(readChecksums(text)).toEqual(names.map((name) => ({ hash, name })));
  });
});

test.each([
  ["a wrong card in the description of a hand", "(a pair of Nines)", "(a pair of Nines [9C AS])"],
  ["a wrong card in the winner's line", "collected $6 from pot", "collected $6 from pot with [As Ad]"],
  [
    "the big blind to the left of the button",
    "Ed: posts small blind $1\nFlo: posts big",
    "Di: posts small blind $1\nEd: posts big",
  ],
])("a text hand with %s is no match", async (_, from, to) => {
  expect(await outcomesOf(edit(TEXT, from, to))).toEqual([expect.not.stringMatching(/^match$/)]);
});

test("each record's stake and payout are read under its own names", async () => {
  const lost = (nonce) => ({ ...diceBet(nonce), condition: "below", target: 0.01 });
  const bets = [
    { ...lost(1), stake: 5, paid: 0 },
    { ...lost(2), paid: 5, stake: 0 },
  ];
  expect((await check(toLines(bets), { payouts: true })).reasons).toEqual(["match", "payout-differs"]);
});

test.each([
  ["must be a JSON object", `[${JSON.stringify(diceBet(1))}, 5]`],
  ["nested deeper", toLines([diceBet(1)]).replace(/}$/m, `,"note":${'{"a":'.repeat(300)}1${"}".repeat(301)}`)],
  ["holds board twice", toLines([{ ...HAND, result: { Board: ["As", "Ad", "Ah"], ...HAND.result } }])],
  ["not a seat's number", toLines([{ ...HAND, board: HAND.result.board, holeCards: { Ann: ["As", "Ad"] } }])],
  ["lacks .mines", JSON.stringify([stakeItem("mines", { stateMines: { minesCount: 3, rounds: [] } })])],
])("a JSON record is unverified with the words %j", async (words, text) => {
  expect(await refusalOf(text)).toMatch(new RegExp(`^unverified: .*${words}`, "m"));
});
