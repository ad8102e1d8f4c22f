// A starting deck that each record brings.
import { expect, test } from "vitest";
import { RecordDeck } from "../../src/games/shared/record-deck.js";
import { compileScheme } from "../../src/schemes/compile.js";
import { check, DECK, definitionOf, namesOf, thrown } from "../core/support.js";
import { sha256 } from "../support.js";
import { drawing, gameOf } from "./support.js";

const deck = { field: "initialDeck", separator: "," };
const NAMED = { field: "initialDeck", separator: "", order: "rank-major", ranks: "AK", suits: "hs", names: "🂱🂡🂾🂮" };
const firstCards = (game, initialDeck) => gameOf(game).deal(drawing(), { initialDeck }).slice(0, 2);
const refusal = (code, cause) => ({ code, message: expect.stringMatching(cause) });

test("the deck is a field of the game", () => {
  expect(namesOf(gameOf({ kind: "deck", deck }).fields)).toEqual(["initialDeck"]);
});

test("each character of names stands for one card, even outside the basic plane", () => {
  expect(firstCards({ kind: "deck", deck: NAMED }, "🂮🂱🂡🂾")).toEqual(["Ks", "Ah"]);
  expect(RecordDeck.of({ kind: "deck", deck: NAMED }).reversed).toBe("🂮🂾🂡🂱");
});

test.each([
  [undefined, "deck", "missing-field", /^initialDeck is missing/],
  ["As,1x", "deck", "bad-field", /"1x".*exactly as the operator wrote it/],
  ["As,Ks", "video-poker", "bad-field", /^initialDeck must have 10/],
])("the deck %j cannot be dealt in a %s game", (initialDeck, kind, reason, cause) => {
  expect(thrown(() => firstCards({ kind, deck }, initialDeck))).toMatchObject(refusal(reason, cause));
});

test("a stacked deck is a MISMATCH that names the extra card and the missing one, unless its hash already differs", () => {
  const commitment = { kind: "sha256", message: "{initialDeck}" };
  const scheme = compileScheme("mine", { ...definitionOf("betbtc/deck"), commitment });
  const initialDeck = DECK.with(DECK.indexOf("7h"), "9s").join();
  const broken = (cause) => ({ reason: "commitment-mismatch", message: expect.stringMatching(cause) });
  const finding = (serverSeedHash) => check({ initialDeck, serverSeedHash }, scheme);
  expect(finding(sha256(initialDeck))).toMatchObject(broken(/2 of 9s and 0 of 7h/));
  expect(finding(sha256("another"))).toMatchObject(broken(/hashes to/));
});

test("the chance of a fit counts the record's own cards", () => {
  const chance = gameOf({ kind: "deck", deck }).chanceOfFit({ checked: 2 }, { initialDeck: "As,Ks,Qs" });
  expect(chance).toBeCloseTo(1 / 6, 12);
});

test("an audit counts the cards dealt from one deck, and refuses a shoe", () => {
  const { read } = gameOf({ kind: "deck", deck }).outcomes({});
  expect(read(drawing(), { initialDeck: DECK.toReversed().join() }).slice(0, 2)).toEqual([51, 50]);
  const shoe = { initialDeck: [...DECK, ...DECK].join() };
  expect(thrown(() => read(drawing(), shoe))).toMatchObject(refusal("unsupported-game", /one deck/));
});
