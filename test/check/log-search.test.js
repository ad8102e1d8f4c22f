// What `digest --contains` says of a user's own hand, given an operator's log. The rules are those of docs/commands.md.
import { describe, expect, test } from "vitest";
import { LogSearch } from "../../src/batch/log-search.js";
import { Unverifiable } from "../../src/core/problem.js";
import { builtin } from "../../src/schemes/catalog.js";
import { diceBet, HAND, minesBet, moved, without } from "../bets.js";
import { sha256 } from "../support.js";

const [DIFFERS, LESS, ABSENT, OUTSIDE] = ["differs-from-log", "log-shows-less", "absent-from-log", "outside-log"];
const DAMAGED = new Unverifiable("bad-field", "the row is damaged");

const asRead = ({ problem, ...record }) => ({ record, problem });
const schemeOf = ({ scheme }) => scheme && builtin(scheme);

function findings(own, log) {
  const search = new LogSearch(
    own.map((one, n) => ({ ...asRead(one), scheme: schemeOf(one), file: "mine", line: n + 1 })),
  );
  for (const row of log) search.meet(asRead(row), schemeOf(row));
  return search.findings();
}
const finding = (own, ...log) => findings([own], log)[0];
const reasonOf = (own, ...log) => finding(own, ...log).reason ?? "match";

describe.each([
  ["with a scheme", HAND],
  ["with no scheme", without(HAND, "scheme")],
])("a hand %s", (_, hand) => {
  const { holeCards, board } = hand.result;
  const showing = (parts) => ({ ...hand, result: { holeCards, board, ...parts } });

  test("matches its copy, and its cards are counted", () => {
    expect(finding(hand, hand)).toMatchObject({ verdict: "match", checked: 9, id: "1001", file: "mine", line: 1 });
  });

  test.each([
    ["serverSeed", "another seed", "the server seed"],
    ["serverSeedHash", sha256("another seed"), "the hash"],
    ["clientSeed", "Lucky", "the client seed"],
  ])("is held to its %s", (name, other, words) => {
    const changed = finding(hand, { ...hand, [name]: other });
    expect(changed).toMatchObject({
      verdict: "mismatch",
      reason: DIFFERS,
      message: expect.stringContaining(other.slice(0, 9)),
    });
    const message = `the log does not show ${words}`;
    expect(finding(hand, without(hand, name))).toMatchObject({
      verdict: "unverified",
      reason: LESS,
      message,
      checked: 9,
    });
    expect(reasonOf(without(hand, name), hand)).toBe("match");
  });

  test.each([
    ["a hash in capitals", { ...hand, serverSeedHash: hand.serverSeedHash.toUpperCase() }, "match"],
    ["a placeholder for the seed", { ...hand, serverSeed: "hidden" }, LESS],
    ["another button", { ...hand, button: 3 }, DIFFERS],
    ["other seats", { ...hand, seats: [1, 2, 4, 5, 6] }, DIFFERS],
    ["no table", without(hand, "seats", "button"), "match"],
    ["another river", showing({ board: board.with(4, "As") }), DIFFERS],
    ["no river", showing({ board: board.slice(0, 4) }), LESS],
    ["another hole card", showing({ holeCards: { ...holeCards, 5: ["2h", "As"] } }), DIFFERS],
    ["one player's cards left out", showing({ holeCards: { 1: holeCards[1] } }), LESS],
    ["one more player's cards", showing({ holeCards: { ...holeCards, 2: ["As", "Ah"] } }), "match"],
    ["no result", without(hand, "result"), LESS],
    ["a result that is no cards", showing({ board: ["9d", "7h", "zz"] }), "bad-result"],
    ["a damaged row", { ...hand, problem: DAMAGED }, "bad-field"],
  ])("against a log with %s", (_, logged, reason) => {
    expect(reasonOf(hand, logged)).toBe(reason);
  });

  test("needs no table of its own, but must show a card", () => {
    expect(reasonOf(without(hand, "seats", "button"), hand)).toBe("match");
    expect(finding(without(hand, "result"), hand)).toMatchObject({
      verdict: "unverified",
      reason: "empty-result",
      checked: 0,
    });
  });

  test("is not excused by a second row that fits, in either order", () => {
    const [other, less] = [{ ...hand, clientSeed: "other" }, without(hand, "result")];
    expect([reasonOf(hand, other, hand), reasonOf(hand, hand, other)]).toEqual([DIFFERS, DIFFERS]);
    expect([reasonOf(hand, other, less), reasonOf(hand, less, other)]).toEqual([DIFFERS, DIFFERS]);
    expect([reasonOf(hand, less, hand), reasonOf(hand, hand, less)]).toEqual([LESS, LESS]);
  });

  test("is unverified if the user's own copy is damaged", () => {
    expect(reasonOf({ ...hand, problem: DAMAGED }, hand)).toBe("bad-field");
  });

  test("must have its player's seed among those that the log lists", () => {
    const [own, logged] = [without(hand, "scheme"), without(hand, "scheme", "clientSeed")];
    expect(reasonOf(own, { ...logged, clientSeeds: ["first", "lucky"] })).toBe("match");
    expect(reasonOf(own, { ...logged, clientSeeds: ["first", "second"] })).toBe(DIFFERS);
  });
});

describe("a bet", () => {
  const [mines, dice] = [minesBet(7), diceBet(7)];
  const plain = (bet) => without(bet, "scheme");

  test.each([
    ["the same mines", mines, mines, "match"],
    ["a moved mine", mines, moved(mines), DIFFERS],
    ["only some of the mines", mines, { ...mines, result: mines.result.slice(1) }, LESS],
    ["another number of mines", mines, { ...mines, mines: 9 }, DIFFERS],
    ["no number of mines", mines, without(mines, "mines"), "match"],
    ["a number of mines that the user did not note", without(mines, "mines"), mines, "match"],
    ["another scheme", mines, { ...mines, scheme: "stake/mines" }, DIFFERS],
    ["the same roll", dice, dice, "match"],
    ["another roll", dice, { ...dice, result: 0.01 }, DIFFERS],
    ["its nonce in another spelling", dice, { ...dice, nonce: "007" }, "match"],
    ["its id on another nonce", { ...dice, id: "b1" }, { ...dice, id: "b1", nonce: "8" }, DIFFERS],
  ])("against %s", (_, own, logged, reason) => {
    expect(reasonOf(own, logged)).toBe(reason);
  });

  test.each([
    [mines.result, mines.result.toReversed(), "match"],
    [mines.result, moved(mines).result, DIFFERS],
    [mines.result, mines.result.slice(1), LESS],
  ])("of mines with no scheme, case %#", (own, logged, reason) => {
    expect(reasonOf({ ...plain(mines), result: own }, { ...plain(mines), result: logged })).toBe(reason);
  });

  test.each([
    [12.5, "12.50", "match"],
    [12.5, 12.51, DIFFERS],
    [["As", "Kd"], ["as", "KD"], "match"],
    [["As", "Kd"], ["As", "Qd"], DIFFERS],
    [["red", "blue"], ["red", "blue"], "match"],
    [["red", "blue"], ["blue", "red"], DIFFERS],
    [{ left: [1, 2], right: [3, 4] }, { Left: [1, 2], Right: [3, 4] }, "match"],
    [{ left: [1, 2], right: [3, 4] }, { left: [3, 4], right: [1, 2] }, DIFFERS],
    [{ left: [1, 2], right: [3, 4] }, { left: [1, 2] }, LESS],
    [
      [
        [1, 2],
        [3, 4],
      ],
      [
        [1, 2],
        [3, 4],
      ],
      "match",
    ],
    [
      [
        [1, 2],
        [3, 4],
      ],
      [
        [1, 2],
        [3, 5],
      ],
      DIFFERS,
    ],
    [HAND.result, ["9c", "2h"], "no-scheme"],
  ])("of an unknown game is compared by its form, case %#", (own, logged, reason) => {
    expect(reasonOf({ ...plain(dice), result: own }, { ...plain(dice), result: logged })).toBe(reason);
  });

  test("is looked for only within its own seed pair", () => {
    expect(reasonOf(dice, diceBet(7, "another seed"), dice)).toBe("match");
    expect(reasonOf(dice, diceBet(6), diceBet(8))).toBe(ABSENT);
    expect(reasonOf(dice, diceBet(6, "another seed"), diceBet(8, "another seed"))).toBe(OUTSIDE);
  });
});

describe("a hand that the log lacks", () => {
  const withId = (handId) => ({ ...HAND, handId });

  test.each([
    ["15", ["10", "20"], ABSENT],
    ["15", ["12", "20", "10", "13"], ABSENT],
    ["15", ["17", "10", "20", "16"], ABSENT],
    ["9", ["10", "20"], OUTSIDE],
    ["21", ["10", "20"], OUTSIDE],
    ["15", [], OUTSIDE],
    ["RC15", ["RC9", "RC100"], ABSENT],
    ["RC15", ["HD10", "HD20", "RC16"], OUTSIDE],
    ["7x15", ["7x10", "7x20"], ABSENT],
    ["abc", ["abb", "abd", "abc1"], OUTSIDE],
    ["9007199254740993", ["9007199254740992", "9007199254740994"], ABSENT],
  ])("%s among %j is %s", (id, ids, reason) => {
    expect(reasonOf(withId(id), ...ids.map(withId))).toBe(reason);
  });

  test("is an accusation that names the log's range, unless an unreadable row could be that hand", () => {
    const log = ["12", "20", "10", "13"].map(withId);
    expect(finding(withId("15"), ...log)).toMatchObject({
      verdict: "mismatch",
      message: expect.stringContaining("10 to 20"),
    });
    expect(finding(withId("15"), ...log, { problem: DAMAGED })).toMatchObject({
      reason: LESS,
      message: expect.stringContaining("but 1 of its rows"),
    });
  });

  test("cannot be looked for without an id", () => {
    const nameless = without(HAND, "handId");
    expect(finding(nameless, nameless)).toMatchObject({ verdict: "unverified", reason: "missing-field" });
  });
});

test("two copies of one hand are each compared", () => {
  const found = findings([HAND, { ...HAND, clientSeed: "other" }], [HAND]);
  expect(found.map(({ verdict }) => verdict)).toEqual(["match", "mismatch"]);
});

test("a difference and a gap are named by their place", () => {
  const withBoard = (board) => ({ ...HAND, result: { ...HAND.result, board } });
  const { board } = HAND.result;
  expect(finding(HAND, withBoard(board.with(4, "As"))).message).toMatch(/the river is Jc, and in the log As/);
  expect(finding(HAND, withBoard(board.slice(0, 3)))).toMatchObject({
    checked: 7,
    message: expect.stringMatching(/the turn, the river$/),
  });
  expect(finding(HAND, without(HAND, "result")).message).toBe("the log does not show the result");
});

test("a list of seeds in the log does not stand in for its hash", () => {
  const logged = { ...without(HAND, "scheme", "serverSeedHash"), clientSeeds: ["lucky"] };
  expect(reasonOf(without(HAND, "scheme"), logged)).toBe(LESS);
});

test("what a game itself finds wrong or lacking counts too", () => {
  const slot = { id: "b1", scheme: "stake/scarab-spin", result: [[22, 10, 8, 22, 7]] };
  expect(finding({ ...slot, result: [...slot.result, [1, 2, 3, 4, 5]] }, slot).verdict).not.toBe("match");
  const drop = { id: "b2", scheme: "stake/plinko", rows: 8 };
  expect(reasonOf({ ...drop, result: 4 }, { ...drop, result: "RRLL" })).toBe("incomplete-result");
});

test("a log that gives only a ball's prize does not confirm its slot", () => {
  const ball = { id: "b3", scheme: "stake/plinko", rows: 8, risk: "low" };
  expect(reasonOf({ ...ball, result: "2.1x" }, { ...ball, result: 7 })).toBe("match");
  expect(reasonOf({ ...ball, result: 7 }, { ...ball, result: "2.1x" })).toBe("incomplete-result");
});
