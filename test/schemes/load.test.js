import { describe, expect, test } from "vitest";
import { withRole } from "../../src/core/fields.js";
import { allBuiltins, builtin, CATALOG, SchemeError, UNCONFIRMED } from "../../src/schemes/catalog.js";
import { compileScheme } from "../../src/schemes/compile.js";
import { loadDefinition } from "../../src/schemes/load.js";
import { diceBet } from "../bets.js";
import { definitionOf, fresh, namesOf, thrown, verdictOf } from "../core/support.js";

/** A built-in's definition with the value at a dotted path replaced. */
function spoiled(name, path, value) {
  const definition = definitionOf(name);
  const keys = path.split(".");
  keys.slice(0, -1).reduce((part, key) => part[key], definition)[keys.at(-1)] = value;
  return JSON.parse(JSON.stringify(definition));
}

describe("the catalog", () => {
  test("holds only schemes that pass the loader unchanged", () => {
    for (const { name, definition } of CATALOG) {
      expect(loadDefinition(definition, name)).toMatchObject({ name, definition, caveats: [UNCONFIRMED] });
    }
    expect(new Set(allBuiltins().map((scheme) => scheme.name)).size).toBe(CATALOG.length);
  });

  test("declares the player's choices as fields, so that a passed one binds", () => {
    const choices = CATALOG.map(({ name }) => fresh(name)).flatMap(({ definition, game }) =>
      withRole(game.fields, "choice").map(({ name }) => `${definition.game.kind} ${name}`),
    );
    const table = ["button", "seats", "game"].flatMap((name) => [`poker ${name}`, `opened-poker ${name}`]);
    expect(new Set(choices)).toEqual(new Set([...table, "video-poker held", "blackjack actions"]));
    expect(namesOf(fresh("coinpoker/deck").fields)).toEqual(expect.arrayContaining(["combinedSeed", "shuffledDeck"]));
  });

  test("finds a name in any case, and offers the nearest to a mistyped one", () => {
    expect(builtin(" Stake/Mines")).toBe(builtin("stake/mines"));
    expect(() => builtin("stake/minse")).toThrow("the nearest are stake/mines,");
    expect(() => builtin("constructor")).toThrow(SchemeError);
  });
});

describe("the loader", () => {
  const MESSAGE = "source.stream.digest.message";
  const word = (kind, bits, more) => ({ kind, bits, byteOrder: "big", ...more });

  test.each([
    ["stake/dice", "version", 2, "version must be 1, not 2"],
    ["stake/dice", "game", undefined, "game is missing"],
    ["stake/dice", "game.rnage", 6, "game.rnage is not a field of a scheme file"],
    ["stake/dice", "source.draw.kind", "floor", 'source.draw.kind must be one of "float", "multiply", "mod"'],
    ["stake/dice", "source.draw.bits", 30, "source.draw.bits must be a multiple of 4"],
    ["stake/dice", "name", "stake/mines", "is taken by a built-in scheme"],
    ["stake/mines", "game.tiles", 10_001, "game.tiles must be a whole number from 2 to 10000"],
    ["stake/dice", MESSAGE, "{nonce", `${MESSAGE} has a brace`],
    ["stake/dice", MESSAGE, "{nonce:base64}", "the encodings are text, hex"],
    ["stake/dice", MESSAGE, "{key}", "there is no key at this step"],
    ["stake/dice", MESSAGE, "{result}", "cannot follow from itself"],
    ["stake/dice", MESSAGE, "{counter:hex}", "cannot encode {counter:hex}"],
    ["stake/dice", "commitment.message", "{serverSeed}{counter}", "there is no counter at this step"],
    ["stake/dice", "commitment.message", "{clientSeed}", "commitment must hash {serverSeed}"],
    ["stake/dice", "source.stream.digest.key", "fixed", "source must hash {serverSeed}"],
    ["stake/dice", "commitment", { kind: "card-hashes" }, "work only together"],
    ["stake/dice", "source.draw.bits", 12, "a range of 10001 is wider than source.draw"],
    ["stake/dice", "source.draw", word("reject", 16, { limit: 10_000 }), "wider than source.draw"],
    ["stake/dice", "source.draw", word("reject", 32, { limit: 20_000 }), "source.draw.limit must be from"],
    ["stake/dice", "source.draw", word("reject", 16, { limit: 65_537 }), "source.draw.limit must be from"],
    ["stake/dice", "source.draw", word("mod", 20, { byteOrder: "little" }), "must be whole bytes"],
    ["stake/mines", "source.draw.bits", 4, "a range of 25 is wider than source.draw"],
    ["stake/mines", MESSAGE, "{nonce}", "it needs a {counter}"],
    ["stake/mines", "source.shuffle", undefined, "gives no order without a shuffle"],
    ["stake/mines", "source.shuffle.kind", "replace", "replace can repeat an item"],
    ["stake/hilo", "source.shuffle.top", "end", "has no end"],
    ["stake/limbo", "game", { kind: "roll", range: 6, decimals: 0 }, "gives no numbers"],
    ["stake/limbo", "game", { kind: "mines", tiles: 9, firstTile: 0 }, "gives no order"],
    ["bcgame/baccarat", "game", definitionOf("stake/limbo").game, "gives no digest"],
    ["stake/plinko", "game.rows.min", 17, "game.rows.min is above its max"],
    ["stake/keno", "game.drawn", 40, "game.drawn must be below game.tiles"],
    ["stake/diamonds", "game.symbols", ["red", "red"], "two different symbols"],
    ["stake/dragon-tower", "game.difficulties.hard.eggs", 2, "fewer eggs than columns"],
    ["stake/crash", "commitment.chains.0.base", 1, "firstRound above their base"],
    ["hmac/deck", "game.deck.copies", 193, "game.deck must have 2 to 10000 cards"],
    ["stake/video-poker", "game.deck.ranks", "AK", "game.deck must have 10 to"],
    ["poker/chacha20", "game.deck.copies", 2, "game.deck must hold each card once"],
    ["poker/chacha20", "source.stream.key", "{serverSeed}", "source.stream must use {key}"],
    ["poker/chacha20", "source.key.as", "hex", "ChaCha needs a key of 32 bytes, not 64"],
    ["poker/chacha20-rand09", "source.draw", word("mod", 16), "wider than source.draw"],
    ["oss/qwz", "values.nonce", { kind: "text", template: "1" }, "values.nonce has a reserved name"],
    ["oss/qwz", "values.all.item", "{seed}{k}", "a value can use only those above it"],
    ["oss/qwz", "values.all.item", "{id}", "it must hash each {seed}"],
    ["oss/qwz", "values.all.field", "nonce", "cannot be a list of seeds"],
    ["oss/qwz", MESSAGE, "{serverSeed}{clientSeeds}{counter}", "which is a list"],
    ["oss/rayanjainn", "values.k.digest.message", "{all}", "source must hash {serverSeed}"],
    ["oss/cardpack", "commitment.digest.message", "{id}", "must hash each player's {seed}"],
    ["oss/cardpack", MESSAGE, "{k}{serverSeed}{counter}", "source cannot hash a server seed"],
    ["oss/cleardeck", "source.stream.next.message", "{serverSeed}", "every block would be the same"],
    ["oss/cleardeck", MESSAGE, "{serverSeed}{previous}", "there is no previous at this step"],
    ["oss/cleardeck", "game", definitionOf("roatpkz/deck").game, "a wider encoding of {counter}"],
    ["oss/holholhol", "source.stream.seed.template", "{h:u32be}", "cannot encode {h:u32be}"],
    ["oss/sugalan-mines", "source.stream.seed.last", 4, "first or last, not both"],
    ["betbtc/deck", "commitment.message", "{serverSeed}", "commitment must hash {initialDeck}"],
    ["betbtc/deck", "commitment.message", "{initialDeck}", "commitment must hash {serverSeed}"],
    ["betbtc/deck", "game.deck.separator", "", "game.deck.separator must part the cards"],
    ["onetouch/deck", "game.deck.names", "abc", "game.deck.names must be 52 different characters"],
    ["bustadice/dice", "commitment.message", "fixed", "every part of {serverSeed}"],
    ["bustadice/dice", "values.house.take", 2, "must be below 2"],
    ["bcgame/mines", "game.order.0", 2, "game.order must list every tile once"],
    ["bcgame/baccarat", "source.passes", 2, "source.passes is defined for at most 52 items"],
    ["bcgame/dice", "source.stream.digest.kind", "hmac-sha512", "window needs digests of 32 bytes"],
    ["blaze/crash", "game.bustEvery", undefined, "game.bustResult needs game.bustEvery"],
    ["bitsler/blast", "commitment.chains.0.digest", "sha256", "hash must be 64 hex digits"],
  ])("refuses %s with %s set to %j", (name, path, value, message) => {
    const error = thrown(() => loadDefinition(spoiled(name, path, value), "mine.json"));
    expect(error).toBeInstanceOf(SchemeError);
    expect(error.message).toMatch(/^mine\.json: [^\n]+$/);
    expect(error.message).toContain(message);
  });

  test.each([
    ["commitment.kind", "sha3-256"],
    ["source.stream.digest.kind", "hmac-sha3-256"],
  ])("refuses an unknown digest at %s, which is not taken for SHA-256 even without the loader", (path, kind) => {
    const definition = spoiled("stake/dice", path, kind);
    expect(() => loadDefinition(definition, "mine.json")).toThrow(`${path} must be one of`);
    const verdict = (rules) => verdictOf(diceBet(1), compileScheme("mine.json", rules));
    expect(verdict(definitionOf("stake/dice"))).toBe("match");
    expect(() => verdict(definition)).toThrow();
  });

  test("refuses what is no scheme at all", () => {
    for (const json of [null, [], "stake/dice", 1])
      expect(() => loadDefinition(json, "mine.json")).toThrow(SchemeError);
  });
});
