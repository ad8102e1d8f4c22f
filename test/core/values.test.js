// Named values, lists of seeds, and the commitments that cover something other than one server seed.
import { describe, expect, test } from "vitest";
import { reference } from "../../src/core/hashes.js";
import { Values } from "../../src/core/values.js";
import { builtin } from "../../src/schemes/catalog.js";
import { sha256, vectors } from "../support.js";
import { BAD_FIELD, BROKEN, check, DECK, DIFFERS, edited, MATCH, replay, thrown, verdictOf } from "./support.js";

const example = (name) => [...vectors("rooms"), ...vectors("casinos")].find((row) => row.scheme === name);

function fill(text, record, definitions) {
  const values = Values.of(definitions);
  const template = values.template(text);
  return Buffer.from(template.fill(record, values.behind(template).compute(record, reference)));
}

describe("an encoding", () => {
  test.each([
    ["u8", "255", "ff"],
    ["u16be", "258", "0102"],
    ["uuid", "00112233-4455-6677-8899-AABBCCDDEEFF", "00112233445566778899aabbccddeeff"],
    ["sized", "é", "00000002c3a9"],
    ["sized", "", "00000000"],
    ["hex", "", ""],
  ])("%s turns %j into %j", (encoding, salt, hex) => {
    expect(fill(`{salt:${encoding}}`, { salt }).toString("hex")).toBe(hex);
  });

  test.each([
    ["u8", "256", "bad-field"],
    ["u16be", "-1", "bad-field"],
    ["uuid", "0011", "bad-field"],
    ["text", undefined, "missing-field"],
  ])("%s refuses %j", (encoding, salt, reason) => {
    expect(thrown(() => fill(`{salt:${encoding}}`, { salt })).code).toBe(reason);
  });
});

describe("a list of seeds", () => {
  const joined = (clientSeeds, sort, item = "{id}={seed}") =>
    String(fill("{all}", { clientSeeds }, { all: { kind: "join", field: "clientSeeds", sort, item, separator: "," } }));
  const list = (text) => text.split(",").map((pair) => ({ id: pair.split("=")[0], seed: pair.split("=")[1] }));

  test.each([
    ["none", "2=amy,10=Zed,1=amy"],
    ["seed", "10=Zed,2=amy,1=amy"],
    ["id", "1=amy,10=Zed,2=amy"],
    ["number", "1=amy,2=amy,10=Zed"],
  ])("sorted by %s is %s", (sort, text) => {
    expect(joined(list("2=amy,10=Zed,1=amy"), sort)).toBe(text);
  });

  test("may be empty, or hold plain text and empty seeds", () => {
    expect(joined([], "id")).toBe("");
    expect(joined(["b", "", " a"], "seed", "{seed}")).toBe(", a,b");
  });

  test.each([
    [undefined, "none", "clientSeeds is missing"],
    [7, "none", "it must be a list"],
    [list("a=1,a=2"), "none", 'the id "a" twice'],
    [list("7=1,07=2"), "number", "the id 7 twice"],
    [list("a=1"), "number", "needs whole numbers"],
    [["seed"], "none", "has no id"],
    [[{ id: "a" }], "none", "the seed of entry 1 in clientSeeds is missing"],
    [[{ id: "a", seed: 2 ** 60 }], "none", "give it as text"],
  ])("%j is refused", (seeds, sort, message) => {
    expect(thrown(() => joined(seeds, sort)).message).toContain(message);
  });

  test("is named in a match, and never replaced by a value that the record brings", () => {
    const row = example("oss/qwz");
    expect(check({ ...row, all: "x", k: "y" }, builtin(row.scheme))).toMatchObject({
      verdict: "match",
      playerSeeds: row.clientSeeds,
      notes: [expect.stringContaining("could have chosen among decks")],
    });
    expect(verdictOf({ ...row, clientSeeds: row.clientSeeds.toReversed() })).toBe(MATCH);
    expect(verdictOf({ ...row, clientSeeds: row.clientSeeds.slice(1) })).toBe(DIFFERS);
    expect(verdictOf({ ...row, clientSeeds: [{ id: "p1", seed: "ed14…" }] })).toBe("unverified bad-seed");
  });

  test("may have ids in hex, even where the loader deals its trial round from them", () => {
    const { values } = builtin("oss/rayanjainn").definition;
    const scheme = edited("oss/rayanjainn", { values: { ...values, all: { ...values.all, item: "{id:hex}{seed}" } } });
    const row = example("oss/rayanjainn");
    const clientSeeds = row.clientSeeds.map(({ id, seed }) => ({ id: id.replaceAll("-", ""), seed }));
    expect(verdictOf({ ...row, clientSeeds }, scheme)).toBe(MATCH);
  });

  test("holds at most three seeds in Aviator, whose round digest is not its commitment", () => {
    const row = example("spribe/aviator");
    const hashed = { ...row, serverSeedHash: sha256(row.serverSeed) };
    expect(verdictOf(hashed)).toBe(MATCH);
    expect(verdictOf({ ...hashed, clientSeeds: [...row.clientSeeds, ""] })).toBe(BAD_FIELD);
    expect(check({ ...hashed, result: 2 }, builtin(row.scheme)).notes.join()).toContain("wrong case");
    expect(check({ ...row, serverSeedHash: "ab".repeat(64) }).message).toContain("the 64 digits shown before it");
  });
});

test("a record that does not fit is unverified if a field is empty, unless the scheme says that it often is", () => {
  const row = example("oss/jpb");
  expect(verdictOf({ ...row, adminEntropy: "" })).toBe(DIFFERS);
  expect(verdictOf({ ...row, tableId: "" })).toBe("unverified missing-field");
  expect(verdictOf({ ...row, tableId: "N/A" })).toBe(BAD_FIELD);
  expect(verdictOf({ ...example("oss/realtime-engine"), salt: "" })).toBe("unverified missing-field");
  expect(verdictOf({ ...example("oss/bulletspoker"), canister: "", handId: "99" })).toBe(BROKEN);
});

test("a seed that must be split is unverified unless it has all its parts", () => {
  const row = example("bustadice/dice");
  const [audit, house] = row.serverSeed.split("_");
  for (const serverSeed of [audit, `${audit}_`, `${audit}_${house}_0`]) {
    expect(verdictOf({ ...row, serverSeed })).toBe("unverified bad-seed");
  }
  expect(verdictOf({ ...row, serverSeed: `${house}_${audit}` })).toBe(BROKEN);
});

test("where every player commits, one broken hash is a MISMATCH and one missing hash is unverified", () => {
  const row = example("oss/cardpack");
  const [first, second] = row.clientSeeds;
  const verdict = (...clientSeeds) => verdictOf({ ...row, clientSeeds });
  expect(verdict(first, second)).toBe(MATCH);
  expect(verdict(first, { ...second, hash: first.hash })).toBe(BROKEN);
  expect(verdict({ ...first, hash: undefined }, second)).toBe("unverified no-hash");
  expect(verdict({ ...first, hash: undefined }, { ...second, hash: first.hash })).toBe(BROKEN);
  expect(verdict(first, { ...second, seed: second.hash })).toBe("unverified hash-as-seed");
  expect(verdict()).toBe("unverified no-seed");
});

describe("a starting deck from the record", () => {
  /** A record whose hash covers these cards, and whose result follows from them. */
  function dealtFrom(cards, scheme) {
    const initialDeck = cards.join();
    const record = { scheme: "betbtc/deck", serverSeed: "seed", clientSeed: "lucky", initialDeck };
    return { ...record, serverSeedHash: sha256(`seed${initialDeck}`), result: replay(record, scheme) };
  }

  test("matches as one deck or a shoe, and says what that cannot show", () => {
    expect(check(dealtFrom([...DECK, ...DECK]))).toMatchObject({ verdict: "match", checked: 104 });
    expect(check(dealtFrom(DECK)).notes.join()).toMatch(/the operator chose the starting deck.*seed has 32 bits/);
  });

  test("is a MISMATCH when it is stacked, though it opens the hash", () => {
    for (const cards of [DECK.with(51, "2c"), DECK.slice(1), [...DECK, "2c"]]) {
      expect(verdictOf(dealtFrom(cards))).toBe(BROKEN);
    }
  });

  test("may be committed to as a JSON object", () => {
    const commitment = { kind: "sha256", message: '{"seed":"{serverSeed}","deck":"{initialDeck}"}' };
    const row = dealtFrom(DECK);
    const serverSeedHash = sha256(JSON.stringify({ seed: row.serverSeed, deck: row.initialDeck }));
    expect(verdictOf({ ...row, serverSeedHash }, edited("betbtc/deck", { commitment }))).toBe(MATCH);
  });

  test("is unverified when it is missing or holds an unknown card", () => {
    const row = dealtFrom(DECK);
    expect(verdictOf({ ...row, initialDeck: undefined })).toBe("unverified missing-field");
    expect(verdictOf({ ...row, initialDeck: row.initialDeck.replace("2c", "1c") })).toBe(BAD_FIELD);
  });

  test("deals poker, with a card burnt before each card of the board", () => {
    const dealing = { firstCard: "lowest-seat", holeCards: "together", burns: "each-card" };
    const scheme = edited("betbtc/deck", {
      game: { kind: "poker", deck: { field: "initialDeck", separator: "," }, dealing },
    });
    const { result: cards, ...row } = dealtFrom(DECK.toReversed());
    const result = { holeCards: { 2: cards.slice(2, 4) }, board: [5, 7, 9, 11, 13].map((place) => cards[place]) };
    const hand = { ...row, button: 1, seats: [1, 2], result };
    expect(check(hand, scheme)).toMatchObject({ verdict: "match", checked: 7 });
    const twice = { ...result, board2: result.board.with(4, cards[15]) };
    expect(verdictOf({ ...hand, result: twice }, scheme)).toBe("unverified unsupported-game");
  });
});
