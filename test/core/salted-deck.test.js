import { describe, expect, test } from "vitest";
import { reorder, sfmt } from "../../src/core/sources/salted-deck.js";
import { sha256 } from "../support.js";
import { generator, keyOf, opening, orderOf, proof } from "./proof.js";
import {
  BAD_FIELD,
  BAD_RESULT,
  BROKEN,
  check,
  DECK,
  DIFFERS,
  fresh,
  MATCH,
  replay,
  rigged,
  SHORT,
  upTo,
  verdictOf,
  words,
} from "./support.js";

// The combined seed of CoinPoker's hand 360327066, with what the operator's verifier makes of it.
const COMBINED = "ea3988ac5179a4490c728644f39b73e61a003c6eeb1f230b5cc58d820fefe0ed";
const ORDER = `11 36 9 8 41 18 3 17 30 43 15 29 5 50 21 12 20 34 28 13 51 2 33 7 1 25
  32 22 44 35 19 38 39 14 48 26 42 31 4 23 49 52 16 6 37 27 40 45 46 24 10 47`;

describe("SFMT", () => {
  test("gives the operator's first words, and the tests' own shuffle gives its order", () => {
    const next = sfmt(keyOf(COMBINED));
    expect([next(), next(), next()]).toEqual([3879352104, 806511577, 2022698397]);
    expect(orderOf(COMBINED).map((place) => String(place + 1))).toEqual(words(ORDER));
  });

  test("agrees with the 128-bit description past a refill, for keys of either parity", () => {
    for (const key of upTo(8).map((n) => keyOf(sha256(String(n))))) {
      const expected = generator(key);
      expect(upTo(700).map(sfmt(key))).toEqual(upTo(700).map(() => expected.next().value));
    }
  });
});

describe("a salted deck", () => {
  test("is reordered past the words that would favour one partner", () => {
    const stream = [0xfffffffe, 0xffffffff, 0x7fffffff, 0xffffffff, 0xfffffffe];
    const deck = ["a", "b", "c"];
    reorder(deck, () => stream.shift());
    expect([deck, stream]).toEqual([["c", "a", "b"], []]);
  });

  test("matches, with or without the printed seed and order", () => {
    const hand = proof();
    expect(check(hand)).toMatchObject({ verdict: "match", checked: 9, trust: expect.stringContaining("timing") });
    expect(verdictOf({ ...hand, combinedSeed: undefined, shuffledDeck: undefined })).toBe(MATCH);
    expect(verdictOf({ ...hand, shuffledDeck: [] })).toBe(MATCH);
    expect(verdictOf({ ...hand, shuffledDeck: hand.shuffledDeck.slice(0, 24) })).toBe(MATCH);
    expect(replay({ ...hand, openings: hand.openings.slice(0, 10) })).toEqual({
      holeCards: { 1: ["2c", "2d"], 2: ["2h", "2s"], 3: ["3c", "3d"] },
      board: ["3h", "3s", "4c", "4d", "??"],
    });
  });

  test("is a MISMATCH for each flaw in the proof", () => {
    const hand = proof();
    const { initialDeck, shuffledDeck, openings } = hand;
    const twoAces = DECK.map((card) => opening(card)).with(50, opening("As", "again"));
    const copied = initialDeck.map((hash) => (hash === shuffledDeck[51] ? shuffledDeck[50] : hash));
    for (const [flaw, message] of [
      [{ initialDeck: copied, shuffledDeck: undefined }, "twice in the initial deck"],
      [{ combinedSeed: sha256("other") }, "seeds combine"],
      [{ shuffledDeck: shuffledDeck.with(0, sha256("other")) }, "place 1 "],
      [{ shuffledDeck: shuffledDeck.with(51, sha256("other")) }, "place 52 "],
      [{ openings: [...openings, opening("As", "forged")] }, "As fits none of the hashes"],
      [{ ...proof("operator", twoAces), openings: twoAces }, "As is revealed twice"],
    ]) {
      const finding = check({ ...hand, ...flaw });
      expect(`${finding.verdict} ${finding.reason}`, message).toBe(BROKEN);
      expect(finding.message).toContain(message);
    }
  });

  test("says how long a list must be", () => {
    expect(check({ ...proof(), initialDeck: [] }).message).toContain("must list 52 values");
    expect(check({ ...proof(), seeds: [] }).message).toContain("must list 1 to 32 values");
  });

  test("is unverified when the proof is cut short or garbled", () => {
    const hand = proof();
    for (const [flaw, verdict] of [
      [{ initialDeck: hand.initialDeck.slice(1) }, BAD_FIELD],
      [{ initialDeck: [...hand.initialDeck, sha256("")] }, BAD_FIELD],
      [{ seeds: [] }, BAD_FIELD],
      [{ seeds: "abc" }, BAD_FIELD],
      [{ seeds: ["abcd"] }, "unverified bad-hash"],
      [{ shuffledDeck: new Array(52) }, "unverified no-hash"],
      [{ seeds: undefined }, "unverified missing-field"],
      [{ openings: [] }, BAD_FIELD],
      [{ openings: [...hand.openings, hand.openings[0]] }, BAD_FIELD],
      [{ openings: [...hand.openings, opening("Zz")] }, BAD_FIELD],
      [{ openings: hand.openings.slice(1) }, SHORT],
    ]) {
      expect(verdictOf({ ...hand, ...flaw }), JSON.stringify(flaw)).toBe(verdict);
    }
  });
});

describe("a deal from an opened deck", () => {
  const table = { button: 2, seats: [1, 2, 3] };
  const opened = (...hidden) =>
    rigged(fresh("coinpoker/deck"), {
      order: () => upTo(52).map((card) => (card > 10 || hidden.includes(DECK[card]) ? -1 : card)),
    });

  test.each([
    ["seats counted from the lowest", [], { holeCards: { 1: "2d 2c", 2: "2h 2s" } }, MATCH],
    ["seats counted from the button", [], { holeCards: { 1: "3c 3d", 2: "2c 2d" } }, MATCH],
    ["a pair under neither count", [], { holeCards: { 1: "2h 2s" } }, SHORT],
    ["one seat under each count", [], { holeCards: { 1: "2c 2d", 3: "2h 2s" } }, SHORT],
    ["cards of two pairs", [], { holeCards: { 1: "2d 2h" } }, DIFFERS],
    ["an unopened card at an unopened place", ["2d"], { holeCards: { 1: "2c As" } }, SHORT],
    ["the same, counted from the button", ["2d"], { holeCards: { 2: "2c As" } }, SHORT],
    ["an unopened card at an opened place", [], { holeCards: { 1: "2c As" } }, DIFFERS],
    ["a card that is opened elsewhere", ["2d"], { holeCards: { 1: "2c 4h" } }, DIFFERS],
    ["another seat's card beside an unopened one", ["3d"], { holeCards: { 2: "3c As" } }, DIFFERS],
    ["a flop in any order", [], { board: "4c 3h 3s 4d 4h" }, MATCH],
    ["the turn and river exchanged", [], { board: "3h 3s 4c 4h 4d" }, DIFFERS],
    ["more unopened cards than places", ["3h"], { board: "As Ks 4c" }, DIFFERS],
    ["an unopened river", ["4h"], { board: "3h 3s 4c 4d As" }, SHORT],
    ["a repeated card", [], { holeCards: { 1: "2c 2c" } }, BAD_RESULT],
    ["a second board", [], { board: "3h 3s 4c 4d 4h", board2: "3h 3s 4c 4d As" }, "unverified unsupported-game"],
  ])("with %s", (_, hidden, result, verdict) => {
    expect(opened(...hidden).verdict(result, table)).toBe(verdict);
  });

  test("covers neither Omaha nor a table too large for the deck", () => {
    const result = { holeCards: { 0: "2c 2d" } };
    expect(opened().verdict(result, { button: 0, seats: upTo(23) })).toBe(MATCH);
    expect(opened().verdict(result, { button: 0, seats: upTo(24) })).toBe("unverified unsupported-game");
    expect(opened().verdict(result, { button: 0, seats: [0, 1], game: "omaha" })).toBe("unverified unsupported-game");
  });
});
