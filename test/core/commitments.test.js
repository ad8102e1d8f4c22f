// Each way of committing, with hashes from node:crypto: what opens it, what breaks it, and what is only unverified.
import { describe, expect, test } from "vitest";
import { Checker } from "../../src/batch/checker.js";
import { reference } from "../../src/core/hashes.js";
import { attempt } from "../../src/core/problem.js";
import { sha256 } from "../support.js";
import { context, DECK, digest, edited, fresh, hmac, namesOf, SEEDS } from "./support.js";

/** The check of the commitment alone, or what kept it from running. */
const open = (scheme, record) => attempt(() => scheme.commitment.open(record, context()));
const expectRefusal = (outcome, reason, words) =>
  expect([outcome.code ?? outcome.reason, outcome.message]).toEqual([reason, expect.stringContaining(words)]);
const hashing = (message, more) => edited("hmac/deck", { commitment: { kind: "sha256", message }, ...more });

describe("a digest of the server seed", () => {
  const sized = (text) => Buffer.concat([Buffer.from([0, 0, 0, text.length]), Buffer.from(text)]);

  test("opens in any spelling of the hash, with nothing to add", () => {
    for (const serverSeedHash of [sha256("seed"), ` 0x${sha256("seed").toUpperCase()}`]) {
      const opening = open(fresh("hmac/deck"), { ...SEEDS, serverSeedHash });
      expect(opening).toEqual({ status: "passed", message: expect.stringContaining("server seed fits") });
    }
  });

  test("names both hashes when it is broken", () => {
    const opening = open(fresh("hmac/deck"), { ...SEEDS, serverSeed: "forged" });
    expectRefusal(opening, "commitment-mismatch", `the server seed hashes to ${sha256("forged")}`);
    expect(opening.message).toContain(SEEDS.serverSeedHash);
  });

  test.each([
    [128, "the digest that some games show after a round"],
    [129, "serverSeedHash has 129 hex digits"],
  ])("is no accusation against a hash of %i digits", (digits, words) => {
    expectRefusal(open(fresh("hmac/deck"), { ...SEEDS, serverSeedHash: "a".repeat(digits) }), "bad-hash", words);
  });

  test("of SHA-512 is broken by another hash of 128 digits", () => {
    const scheme = edited("hmac/deck", { commitment: { kind: "sha512", message: "{serverSeed}" } });
    const serverSeedHash = digest("other", "sha512").toString("hex");
    expect(open(scheme, { ...SEEDS, serverSeedHash }).reason).toBe("commitment-mismatch");
  });

  test.each([
    ["{serverSeed}{salt}", "seedsalt", true],
    ["{serverSeed}{salt:sized}", Buffer.concat([Buffer.from("seed"), sized("salt")]), true],
    ["{serverSeed:sized}{salt}", Buffer.concat([sized("seed"), Buffer.from("salt")]), false],
    ["{both:sized}", sized("seedsalt"), true],
  ])("over %s warns only if characters can pass from the seed to the salt", (message, bytes, warns) => {
    const values = message.includes("both") ? { both: { kind: "text", template: "{serverSeed}{salt}" } } : undefined;
    const opening = open(hashing(message, { values }), { ...SEEDS, salt: "salt", serverSeedHash: sha256(bytes) });
    expect(opening.status).toBe("passed");
    expect(opening.note).toEqual(warns ? expect.stringContaining("the seed and another value") : undefined);
  });

  test.each([
    ["", "missing-field", "salt is empty"],
    ["N/A", "bad-field", 'salt is "N/A", a placeholder'],
    ["pepper", "commitment-mismatch", "hashes to"],
  ])("that fails with the salt %j is %s", (salt, reason, words) => {
    const record = { ...SEEDS, salt, serverSeedHash: sha256("seed:salt") };
    expectRefusal(open(hashing("{serverSeed}:{salt}"), record), reason, words);
  });
});

test("a digest of the starting deck alone opens with that deck, and is broken by another order", () => {
  const { source } = fresh("hmac/deck").definition;
  const stream = { ...source.stream, digest: { kind: "sha256", message: "{clientSeed}:{counter}" } };
  const commitment = { kind: "sha256", message: "{initialDeck}" };
  const scheme = edited("betbtc/deck", { values: undefined, commitment, source: { ...source, stream } });
  const record = { initialDeck: DECK.join(), serverSeedHash: sha256(DECK.join()) };
  expect(open(scheme, record)).toMatchObject({
    status: "passed",
    message: expect.stringContaining("starting deck fits"),
  });
  const reversed = { ...record, initialDeck: DECK.toReversed().join() };
  expectRefusal(open(scheme, reversed), "commitment-mismatch", "the starting deck hashes to");
});

describe("a hash from each player", () => {
  const hashOf = (seed) =>
    sha256(Buffer.concat([Buffer.from("cardpack/commit-reveal/v1/contribution"), Buffer.from(seed, "hex")]));
  const [ANN, BOB] = ["ann", "bob"].map((id) => ({ id, seed: sha256(id), hash: hashOf(sha256(id)) }));
  const opened = (...clientSeeds) => open(fresh("oss/cardpack"), { clientSeeds });

  test("opens when every seed fits, and trusts that the list was fixed", () => {
    expect(opened(ANN, BOB)).toEqual({
      status: "passed",
      message: expect.stringContaining("every player's seed"),
      trust: expect.stringContaining("fixed before"),
    });
    expect(namesOf(fresh("oss/cardpack").commitment.fields)).toEqual(["clientSeeds"]);
  });

  test.each([
    [{ seed: ANN.seed }, "commitment-mismatch", 'the seed of player "bob" hashes to'],
    [{ seed: ANN.seed, id: undefined }, "commitment-mismatch", "the seed of entry 2 hashes to"],
    [{ seed: " " }, "no-seed", "a placeholder"],
    [{ seed: "hidden" }, "no-seed", "a placeholder"],
    [{ seed: BOB.hash }, "hash-as-seed", "is its hash"],
    [{ seed: "no hex" }, "bad-seed", "hex"],
    [{ hash: undefined }, "no-hash", 'the hash of player "bob"'],
  ])("with a second entry changed by %j is %s", (change, reason, words) => {
    expectRefusal(opened(ANN, { ...BOB, ...change }), reason, words);
  });

  test("is unverified with no player at all", () => {
    expectRefusal(opened(), "no-seed", "clientSeeds is empty");
  });

  test("can be worked out from the seeds", () => {
    const record = { id: "7", clientSeeds: [ANN, BOB].map(({ id, seed }) => ({ id, seed })) };
    expect(fresh("oss/cardpack").commitment.withHashes(record, reference)).toEqual({
      id: "7",
      clientSeeds: [ANN, BOB],
    });
  });
});

describe("a chain", () => {
  const SEED = sha256("origin");
  const CHAIN = { firstRound: 2, lastRound: 9, base: 0, step: "text", hash: sha256(sha256(SEED)), salt: "salt" };
  const crash = (change) => edited("stake/crash", { commitment: { kind: "chain", chains: [{ ...CHAIN, ...change }] } });
  const round = (change) => ({ serverSeed: SEED, serverSeedHash: CHAIN.hash, clientSeed: "salt", nonce: 2, ...change });

  test("adds no doubt to a numbered round with a published salt", () => {
    expect(open(crash(), round())).toEqual({
      status: "passed",
      message: expect.stringContaining("at step 2"),
      note: "the round's hash leads to the operator's published hash",
      trust: expect.stringMatching(/could not choose the salt$/),
    });
  });

  test("places an unnumbered round only among the rounds that the scheme covers", () => {
    expect(open(crash(), round({ nonce: undefined })).status).toBe("passed");
    expectRefusal(
      open(crash({ firstRound: 3 }), round({ nonce: undefined })),
      "unsupported-round",
      "only rounds 3 to 9",
    );
  });

  test.each([
    [{ serverSeed: ` ${SEED}` }, "bad-seed", "no space around it"],
    [{ serverSeed: `${SEED.slice(1)}z` }, "bad-seed", "copy it again"],
    [{ serverSeed: `z${SEED.slice(1)}` }, "bad-seed", "copy it again"],
    [{ serverSeed: SEED.slice(1), serverSeedHash: "abc" }, "bad-seed", "copy it again"],
    [{ serverSeedHash: "abc" }, "bad-hash", "serverSeedHash has 3 hex digits"],
    [{ serverSeedHash: sha256(SEED) }, "own-anchor", "not the operator's published hash"],
  ])("refuses a round with %j as %s", (change, reason, words) => {
    expectRefusal(open(crash(), round(change)), reason, words);
  });

  test("with no published hash asks for an earlier round's", () => {
    const scheme = crash({ hash: undefined });
    expectRefusal(open(scheme, round({ serverSeedHash: undefined })), "no-hash", "give an earlier round's hash");
    expectRefusal(open(scheme, round()), "own-anchor", "this chain has none");
  });

  test("shows its progress on a long walk, and none on a short one", async () => {
    const counting = {
      ...reference,
      hex: (_hash, _key, from) => (from === "70000" ? CHAIN.hash : String(Number(from) + 1)),
    };
    async function walked(nonce, change, onWalk) {
      const checker = new Checker({ scheme: crash({ lastRound: 70_000 }) }, { chains: counting });
      const serverSeed = String(70_001 - nonce);
      const result =
        Math.max(100, Math.floor((2 ** 32 / (hmac(serverSeed, "salt").readUInt32BE() + 1)) * 0.99 * 100)) / 100;
      return (
        await checker.walkAndVerify(checker.prepare({ record: { serverSeed, nonce, result, ...change } }), onWalk)
      ).verdict;
    }
    const progress = [];
    const note = (...steps) => progress.push(steps);
    expect([await walked(5, {}, note), await walked(5, { clientSeed: "chosen" }, note)]).toEqual(["match", "mismatch"]);
    expect([await walked(66_000, {}, note), await walked(66_000)]).toEqual(["match", "match"]);
    expect(progress).toEqual([
      [65_536, 66_000],
      [66_000, 66_000],
    ]);
  });
});
