// What a saved scheme remembers, and the nonces that records do not give as numbers.
import { keccak_256 } from "@noble/hashes/sha3.js";
import { expect, test } from "vitest";
import { loadDefinition } from "../../src/schemes/load.js";
import { brief, check, DECK, DIFFERS, definitionOf, hmac, MATCH, replay, upTo, verdictOf } from "../core/support.js";
import { dealproof, folder, sha256, toLines } from "../support.js";
import { search } from "./support.js";

const OPEN = "unverified undetermined-choice";
const saved = ({ fits: [fit] }) => loadDefinition(JSON.parse(JSON.stringify(fit.definition)), "saved");

/** A room that deals one card at a time from the small blind. */
function hand(n, seats, nonce = "0") {
  const [serverSeed, clientSeed, button] = [`seed ${n}`, `table:${n}`, n % seats];
  const bytes = Buffer.concat(upTo(8).map((block) => hmac(serverSeed, `${clientSeed}:${nonce}:${block}`)));
  const deck = [...DECK];
  for (let i = 51; i > 0; i--) {
    const j = bytes.readUInt32BE(4 * (51 - i)) % (i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  const first = seats === 2 ? button : (button + 1) % seats;
  const result = { holeCards: { [first]: [deck[0], deck[seats]] }, board: deck.slice(2 * seats, 2 * seats + 5) };
  return { serverSeed, serverSeedHash: sha256(serverSeed), clientSeed, nonce, button, seats: upTo(seats), result };
}
const larger = [hand(1, 6), hand(2, 4), hand(3, 5)];
const withoutNonce = ({ nonce: _, ...record }) => record;

test("a kind of table that the evidence never showed is unverified, and a rigged hand is still a MISMATCH", () => {
  const rigged = { ...hand(5, 6), result: { board: hand(6, 6).result.board } };
  const cwd = folder({ "known.jsonl": toLines(larger), "new.jsonl": toLines([hand(4, 2), rigged, hand(7, 3)]) });
  expect(dealproof(["identify", "known.jsonl", "--save", "room.json"], { cwd }).status).toBe(0);
  const run = dealproof(["batch", "new.jsonl", "--scheme", "room.json", "--format", "jsonl"], { cwd });
  const findings = run.stdout.trim().split("\n").map(JSON.parse);
  expect(findings.map(brief)).toEqual([OPEN, DIFFERS, MATCH]);
  expect(findings[0].message).toContain('game.dealing.firstCard "small-blind"');
});

test("one hand of that kind settles the choice", async () => {
  const scheme = saved(await search([...larger, hand(4, 2)]));
  expect(verdictOf(hand(9, 2), scheme)).toBe(MATCH);
  expect(JSON.stringify(scheme.definition.undetermined)).not.toContain("dealing");
});

test("a limbo formula that differs only rarely accuses nobody", async () => {
  const { name: _, ...limbo } = definitionOf("stake/limbo");
  const formula = { kind: "floored-reciprocal", payout: 0.99 };
  const older = loadDefinition({ ...limbo, game: { ...limbo.game, bits: 32, formula } }, "older");
  const seeds = { serverSeed: "seed", serverSeedHash: sha256("seed"), clientSeed: "lucky" };
  const bet = (nonce) => ({ ...seeds, nonce, result: replay({ ...seeds, nonce }, older) });
  const scheme = saved(await search(upTo(8).map(bet)));
  expect(new Set(upTo(8000).map((nonce) => verdictOf(bet(nonce), scheme)))).toEqual(new Set([MATCH, OPEN]));
});

test("a commitment that no record had is remembered as a guess", async () => {
  const scheme = saved(await search(larger.map(({ serverSeedHash: _, ...record }) => record)));
  const serverSeedHash = hmac("any", "thing", "sha512").toString("hex").slice(0, 64);
  expect(verdictOf({ ...larger[0], serverSeedHash }, scheme)).toBe("mismatch commitment-mismatch");

  const inKeccak = {
    ...larger[0],
    serverSeedHash: Buffer.from(keccak_256(Buffer.from(larger[0].serverSeed))).toString("hex"),
  };
  expect(verdictOf(inKeccak, scheme)).toBe(OPEN);
  expect(verdictOf({ ...inKeccak, result: { board: hand(6, 6).result.board } }, scheme)).toMatch(/^mismatch/);
  expect(scheme.definition.undetermined[0]).toContainEqual({ "commitment.message": "{serverSeed:hex}" });
});

test("a missing nonce is tried as 0, and a later nonce is no MISMATCH", async () => {
  const scheme = saved(await search(larger.map(withoutNonce)));
  expect([withoutNonce(hand(8, 6)), hand(8, 6, "1")].map((record) => verdictOf(record, scheme))).toEqual([MATCH, OPEN]);
});

test("where only some rounds fit the nonce 0, the others are not accused", async () => {
  const found = await search([...larger, hand(4, 6, "1")].map(withoutNonce));
  expect(found.findings.map(brief)).toEqual(["unverified missing-field"]);
  expect(verdictOf(withoutNonce(hand(8, 6, "1")), saved(found))).toBe("unverified missing-field");
});

test("a nonce that is not a number is hashed as written", async () => {
  const scheme = saved(await search([hand(1, 6, "a3f9"), hand(2, 4, "77-x"), hand(3, 5, "c0de")]));
  expect(verdictOf(hand(8, 6, "007"), scheme)).toBe(MATCH);
  expect(verdictOf({ ...hand(8, 6, "007"), nonce: "7" }, scheme)).toBe(DIFFERS);
});

test("a file's list is checked when it is loaded, and too long a list accuses nobody", () => {
  const load = (undetermined) => loadDefinition({ ...definitionOf("hmac/deck"), undetermined }, "mine.json");
  expect(() => load([[{ "source.draw.kind": "dice" }]])).toThrow("with undetermined.0.0: source.draw.kind must be");
  expect(() => load([[{ name: "other" }]])).toThrow("must be a path in the scheme");
  const scheme = load(upTo(11).map((n) => [{ "source.stream.firstCounter": n + 1 }]));
  expect(check({ ...larger[0], result: DECK }, scheme).message).toContain("over 2000 others");
});
