// Rooms that commit to each card and open only those that were shown. The proofs are made here with node:crypto.
import { describe, expect, test } from "vitest";
import { loadDefinition } from "../../src/schemes/load.js";
import { dealproof, folder, sha256, toLines } from "../support.js";
import { spoilings } from "./spoil.js";
import { BAD_FIELD, BROKEN, check, DECK, DIFFERS, MATCH, SHORT, upTo, verdictOf } from "./support.js";

const digest = (message) => ({ kind: "sha256", message });
const kind = "opened-cards";
const deck = { order: "rank-major", ranks: "23456789TJQKA", suits: "cdhs" };
const game = { kind: "poker", deck, dealing: { firstCard: "left-of-button", holeCards: "together", burns: false } };
const openings = { field: "opened", place: "at", card: "card", salt: "salt" };
const tree = { kind: "tree", digest: digest("{left}{right}"), siblings: "path" };
const list = { kind: "join", digest: digest("{hashes}"), field: "all", separator: "," };
const fileWith = (parts, more) => ({
  version: 1,
  commitment: { kind, openings, leaves: 52, leaf: digest("{card}:{salt}"), root: tree, ...parts },
  source: { kind },
  game,
  ...more,
});
const schemeWith = (...parts) => loadDefinition(fileWith(...parts), "room.json");

const SHUFFLED = upTo(52).map((n) => DECK[(n * 15) % 52]);

/** Seat 2 holds the first two cards, and the board follows seat 1's. */
function deal({ cards = SHUFFLED, places = [0, 1, 4, 5, 6, 7, 8], promotes = false, written = String, tag = "" } = {}) {
  const salts = cards.map((_, n) => sha256(`salt ${tag}${n}`));
  const levels = [cards.map((card, n) => sha256(`${written(card)}:${salts[n]}`))];
  for (let row = levels[0]; row.length > 1; levels.push(row)) {
    const parent = (left, right) => (right || !promotes ? sha256(left + (right ?? left)) : left);
    row = upTo(Math.ceil(row.length / 2)).map((n) => parent(row[2 * n], row[2 * n + 1]));
  }
  const pathOf = (at) => levels.slice(0, -1).flatMap((row, n) => row[(at >> n) ^ 1] ?? (promotes ? [] : row[at >> n]));
  const opened = places.map((at) => ({ at, card: written(cards[at]), salt: salts[at], path: pathOf(at) }));
  const shown = places.map((at) => cards[at]);
  const result = { holeCards: { 2: shown.slice(0, 2) }, board: shown.slice(2) };
  return { serverSeedHash: levels.at(-1)[0], all: levels[0], opened, button: 1, seats: [1, 2], result };
}
const asList = ({ opened, ...hand }) => ({
  ...hand,
  opened: opened.map(({ path: _, ...opening }) => opening),
  deckHash: sha256(hand.all.join()),
});

const withOuter = (hand) => ({ ...hand, handId: "7", serverSeedHash: sha256(`7/${hand.serverSeedHash}`) });
const wholeDeck = (options) => ({ ...deal({ ...options, places: upTo(52) }), result: SHUFFLED });

describe.each([
  ["a tree", {}, deal()],
  ["a tree with an outer hash", { outer: digest("{handId}/{root}") }, withOuter(deal())],
  ["a whole tree whose last nodes are paired", {}, wholeDeck()],
  ["a whole tree whose last nodes move up", { root: { ...tree, lastNode: "promoted" } }, wholeDeck({ promotes: true })],
  [
    "numbered cards",
    { openings: { ...openings, firstNumber: 1 } },
    deal({ written: (card) => DECK.indexOf(card) + 1 }),
  ],
  ["a flat join", { root: list, hashField: "deckHash" }, asList(deal())],
])("%s", (_name, parts, hand) => {
  const scheme = schemeWith(parts);

  test("matches, and says what that does not prove", () => {
    expect(check(hand, scheme)).toMatchObject({
      verdict: "match",
      notes: [expect.stringContaining("shuffled fairly")],
    });
  });

  test("does not match with any value changed", () => {
    const names = scheme.fields.filter(({ role }) => role !== "choice").map(({ name }) => name);
    const all = spoilings(hand, names);
    // A whole deck has too many to try them all.
    const spoiled = all.filter((_, n) => all.length < 200 || n % 25 === 0);
    expect(spoiled.filter(([, record]) => verdictOf(record, scheme) === MATCH).map(([path]) => path)).toEqual([]);
  });

  test("is unverified with an opening left out", () => {
    const without = (n) => verdictOf({ ...hand, opened: hand.opened.toSpliced(n, 1) }, scheme);
    expect(upTo(7).map(without)).toEqual(upTo(7).map(() => SHORT));
  });
});

const scheme = schemeWith({});
const changing = (change) => ({ ...deal(), opened: deal().opened.with(0, { ...deal().opened[0], ...change }) });

test.each([
  ["a river from further down the deck", deal({ places: [0, 1, 4, 5, 6, 7, 20] }), DIFFERS],
  ["a card that the deck holds twice", deal({ cards: SHUFFLED.with(8, SHUFFLED[0]) }), BROKEN],
  ["another card than was committed to", changing({ card: SHUFFLED[30] }), BROKEN],
  ["a path that is cut short", changing({ path: deal().opened[0].path.slice(1) }), BAD_FIELD],
  ["a shortened salt", changing({ salt: "3fa9…" }), BAD_FIELD],
  ["a salt that holds the leaf's separator", changing({ salt: "Kd:3fa9" }), BAD_FIELD],
  ["a place outside the deck", changing({ at: 64 }), BAD_FIELD],
  ["a place that is opened twice", changing(deal().opened[1]), BAD_FIELD],
  ["no opening", { ...deal(), opened: [] }, "unverified missing-field"],
  ["no hash", { ...deal(), serverSeedHash: "" }, "unverified no-hash"],
  ["a sealed place in the list", { ...deal(), opened: [...deal().opened, { at: 2, card: null }] }, MATCH],
])("%s", (_name, hand, verdict) => {
  expect(verdictOf(hand, scheme)).toBe(verdict);
});

test.each([
  [{ leaf: digest("{salt}") }, {}, "commitment.leaf must hash {card}"],
  [{ leaf: digest("{card}") }, {}, "commitment.openings.salt must name"],
  [{ root: { ...tree, digest: digest("{left}") } }, {}, "commitment.root.digest must hash {right}"],
  [{ outer: digest("{handId}") }, {}, "commitment.outer must hash {root}"],
  [{ leaves: 32 }, {}, "commitment.leaves must be at least 52"],
  [{ openings: { ...openings, firstNumber: 0 }, leaf: digest("{card}{salt}") }, {}, "digits could pass"],
  [{ rootField: "serverSeedHash" }, {}, "uses the field serverSeedHash for two things"],
  [{}, { source: { kind: "digest", digest: digest("{serverSeed}") } }, "must both be opened-cards"],
  [{}, { game: { kind: "mines", tiles: 25, firstTile: 0 } }, "game must be poker or deck"],
])("the loader refuses a hash that would not fix the cards: case %#", (parts, more, message) => {
  expect(() => schemeWith(parts, more)).toThrow(message);
});

describe("a deck with a hash of its own", () => {
  const hands = ["a", "b"].map((tag) => ({ ...asList(deal({ tag })), handId: tag, serverSeedHash: sha256("table") }));
  function batch(records, saved) {
    const file = JSON.stringify(fileWith({ root: list, hashField: "deckHash" }));
    const cwd = folder({ "room.json": file, "hands.jsonl": toLines(records), "saved.jsonl": toLines(saved ?? []) });
    const more = saved ? ["--commitments", "saved.jsonl"] : [];
    return dealproof(["batch", "hands.jsonl", "--scheme", "room.json", ...more], { cwd }).lastLine;
  }

  test("may share its table's seed with other hands, but may not serve two", () => {
    expect(batch(hands)).toBe("match");
    expect(batch([hands[0], { ...hands[0], handId: "b" }])).toBe("SUSPECT");
  });

  test("counts as saved only by that hash", () => {
    expect(batch(hands, [{ serverSeedHash: sha256("table") }])).toBe("unverified");
    expect(
      batch(
        hands,
        hands.map(({ deckHash }) => ({ serverSeedHash: deckHash })),
      ),
    ).toBe("match");
  });
});
