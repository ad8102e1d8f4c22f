import { describe, expect, test } from "vitest";
import { positionsOf } from "../../src/games/poker/dealing.js";
import { sharedCards } from "../../src/games/poker/table.js";
import {
  BAD_FIELD,
  BAD_RESULT,
  check,
  DIFFERS,
  EMPTY,
  MATCH,
  replay,
  thrown,
  upTo,
  verdictOf,
  words,
} from "../core/support.js";
import { sha256 } from "../support.js";

// The worked example of poker/chacha20.
const serverSeed = "0123456789abcdef".repeat(4);
const SEEDS = { scheme: "poker/chacha20", serverSeed, serverSeedHash: sha256(serverSeed), clientSeed: "lucky" };
const HAND = { ...SEEDS, handId: "1001", button: 4, seats: [1, 2, 3, 4, 5, 6] };
const ORDER = words(`2h 7d 9c 3c 8h Ac 4d Kc 3s 3h 5c 4s Qc 9d 7h 6s 5h Tc Ts Jc 4h 6c 4c 7c Td 5s
  2s As 2c 8d Qh 8s 6h Jd Ad Kd Qd Jh 5d 3d 7s 9s 9h Th Ks Qs 8c 2d Kh 6d Js Ah`);
const board = "9d 7h 6s Tc Jc";

describe("a poker deal", () => {
  test("is the worked example's", () => {
    const seats = { 5: "2h 4d", 6: "7d Kc", 1: "9c 3s", 2: "3c 3h", 3: "8h 5c", 4: "Ac 4s" };
    const holeCards = Object.fromEntries(Object.entries(seats).map(([seat, cards]) => [seat, words(cards)]));
    expect(replay(HAND)).toEqual({ holeCards, board: words(board) });
    expect(replay({ ...SEEDS, handId: "1001" })).toEqual(ORDER);
    expect(check({ ...HAND, result: { holeCards, board } }).message).toContain("17 of 52 cards");
  });

  test.each([
    ["heads-up", { button: 1, seats: [1, 2] }, { 2: [0, 2], 1: [1, 3] }, 4],
    ["a dead button", { button: 4, seats: "10, 2, 7" }, { 7: [0, 3], 10: [1, 4], 2: [2, 5] }, 6],
    ["the button on the last seat", { button: 99, seats: [99, 0] }, { 0: [0, 2], 99: [1, 3] }, 4],
    ["Omaha", { button: 1, seats: [1, 2], game: "Omaha Hi/Lo" }, { 2: [0, 2, 4, 6], 1: [1, 3, 5, 7] }, 8],
  ])("puts the cards in their places for %s", (_, table, places, burn) => {
    const at = (list) => list.map((place) => ORDER[place]);
    expect(replay({ ...HAND, ...table })).toEqual({
      holeCards: Object.fromEntries(Object.entries(places).map(([seat, list]) => [seat, at(list)])),
      board: at([1, 2, 3, 5, 7].map((n) => burn + n)),
    });
  });

  test.each([
    ["left-of-button", "one-at-a-time", true, "3:0,3 1:1,4 2:2,5", [6, 10, 12], [7, 8, 9, 11, 13]],
    ["button", "together", false, "2:0,1 3:2,3 1:4,5", [], [6, 7, 8, 9, 10]],
    ["lowest-seat", "together", true, "1:0,1 2:2,3 3:4,5", [6, 10, 12], [7, 8, 9, 11, 13]],
  ])("can start at %s and go %s", (firstCard, holeCards, burns, seats, burned, shown) => {
    const places = positionsOf({ firstCard, holeCards, burns }, { button: 2, seats: [1, 2, 3], holes: 2 });
    expect([...places.holeCards].map(([seat, list]) => `${seat}:${list}`).join(" ")).toBe(seats);
    expect(places).toMatchObject({ burns: burned, board: shown });
  });

  test.each([
    ["hole cards and flop in any order", { holeCards: { 1: "3s 9c" }, board: "6s 9d 7h" }, MATCH],
    ["one card shown", { hole_cards: { 1: "3s", 2: [] } }, MATCH],
    ["another seat's cards", { holeCards: { 1: "3c 3h" } }, DIFFERS],
    ["the turn in the flop", { board: "9d 7h Tc 6s" }, DIFFERS],
    ["the turn and river exchanged", { board: "9d 7h 6s Jc Tc" }, DIFFERS],
    ["no card", { holeCards: { 1: [] }, board: [] }, EMPTY],
    ["a card twice in a seat", { holeCards: { 1: "9c 9c" } }, BAD_RESULT],
    ["a card in a seat and on the board", { holeCards: { 1: "9d" }, board }, BAD_RESULT],
    ["three hole cards", { holeCards: { 1: "9c 3s As" } }, BAD_RESULT],
    ["a seat not dealt in", { holeCards: { 7: "9c 3s" } }, BAD_RESULT],
    ["a seat that is no number", { holeCards: { me: "9c 3s" } }, BAD_RESULT],
    ["a seat twice", { holeCards: { 1: "As Ks", "01": "9c 3s" } }, "unverified conflicting-fields"],
    ["hole cards with no seat", { holeCards: [], board }, BAD_RESULT],
    ["a board of one card", { board: "9d" }, BAD_RESULT],
    ["a board of two cards", { board: "9d 7h" }, BAD_RESULT],
    ["a board of six cards", { board: `${board} As` }, BAD_RESULT],
    ["a short second board", { board, board2: "6c 4c 7c 5s" }, BAD_RESULT],
    ["a second board alone", { board2: "6c 4c 7c 5s As" }, BAD_RESULT],
    ["a second board that shares a part of the flop", { board, board2: "9d 7h 7c 5s As" }, BAD_RESULT],
    ["the same board twice", { board, board2: board }, BAD_RESULT],
    ["a second board that takes the turn for its flop", { board, board2: "9d 7h Tc 6s 6c" }, BAD_RESULT],
  ])("judges %s", (_, result, verdict) => {
    expect(verdictOf({ ...HAND, result })).toBe(verdict);
  });

  test.each([
    ["6c 4c 7c 5s As", 10],
    ["7h 9d 6s 6c 7c", 7],
    ["9d 7h 6s Tc 6c", 6],
  ])("run twice has the second board %s, and no other", (second, checked) => {
    expect(check({ ...HAND, result: { board, board2: second } })).toMatchObject({ verdict: "match", checked });
    for (const n of upTo(5)) {
      const finding = check({ ...HAND, result: { board, board2: words(second).with(n, "Ah") } });
      expect(finding.verdict).not.toBe("match");
    }
  });

  test("run twice shares a flop only if both boards start with it", () => {
    expect(sharedCards({ board: words(board), board2: words("9d 7h As Tc 6s") })).toBe(0);
  });

  test("shows what the seeds give for the cards shown, and no others", () => {
    const { expected } = check({ ...HAND, result: { holeCards: { 1: "As Ks" }, board: "9d 7h 6s" } });
    expect(expected).toEqual({ holeCards: { 1: ["9c", "3s"] }, board: ["9d", "7h", "6s"] });
  });

  test("needs a table that can be dealt", () => {
    const hand = { ...HAND, result: { board } };
    for (const seats of [[1], [1, 1, 2], [1, "x"], [1, -1], [1, 100], [2, 3.5], [0, "x"], upTo(23)]) {
      expect(verdictOf({ ...hand, seats }), String(seats)).toBe(BAD_FIELD);
    }
    expect(replay({ ...hand, seats: upTo(22) }).board.at(-1)).toBe("Ah");
    for (const game of ["razz", ["holdem"], 2]) {
      expect(verdictOf({ ...hand, game })).toBe("unverified unsupported-game");
    }
    expect(verdictOf({ ...hand, game: "Texas Hold'em" })).toBe(MATCH);
    for (const field of ["button", "seats"]) {
      expect(thrown(() => replay({ ...hand, [field]: undefined })).code).toBe("missing-field");
    }
  });
});
