// What a scheme file can describe, each against a few lines of node:crypto.
import { createCipheriv } from "node:crypto";
import { describe, expect, test } from "vitest";
import { reference } from "../../src/core/hashes.js";
import { proof } from "../core/proof.js";
import {
  BROKEN,
  check,
  context,
  DECK,
  DIFFERS,
  definitionOf,
  digest,
  edited,
  fresh,
  hmac,
  MATCH,
  namesOf,
  replay,
  SEEDS,
  upTo,
  verdictOf,
} from "../core/support.js";
import { sha256 } from "../support.js";

const keyed = (message, more) => ({ kind: "hmac-sha256", key: "{serverSeed}", message, ...more });
const source = (stream, draw, more) => ({
  kind: "stream",
  stream,
  draw: { kind: "mod", bits: 32, byteOrder: "big", ...draw },
  ...more,
});
const counter = (definition, more) => ({ kind: "counter", digest: definition, ...more });
const dice = (from, range = 10_000) =>
  edited("stake/dice", { source: from, game: { kind: "roll", range, decimals: 0 } });
const blocks = (scheme, count, more, record = SEEDS) => {
  const round = scheme.source.start(record, context(more));
  return upTo(count)
    .map(() => round.block()?.slice())
    .map((block) => block && Buffer.from(block));
};

/** The first twenty nonces match their expected results. */
function expectResults(scheme, expected, fields) {
  const verdicts = upTo(20).map((nonce) => verdictOf({ ...SEEDS, ...fields, nonce, result: expected(nonce) }, scheme));
  expect(verdicts).toEqual(Array(20).fill(MATCH));
}

describe("a scheme file's stream", () => {
  const four = (n) => Buffer.from([0, 0, 0, n]);
  const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

  test.each([
    ["HMAC-SHA512", keyed("{nonce}-{counter}", { kind: "hmac-sha512" }), (n) => hmac("seed", `1-${n}`, "sha512")],
    [
      "key and message reversed",
      keyed("{serverSeed}", { key: "{clientSeed}:{counter}" }),
      (n) => hmac(`lucky:${n}`, "seed"),
    ],
    ["a counter in both", keyed("{serverSeed}{counter}", { key: "{counter}" }), (n) => hmac(`${n}`, `seed${n}`)],
    ["two counters", keyed("{counter}/{counter:u32be}!"), (n) => hmac("seed", join(`${n}/`, four(n), "!"))],
    ["plain SHA-512", { kind: "sha512", message: "é{serverSeed}{counter}" }, (n) => digest(`éseed${n}`, "sha512")],
    [
      "bytes among text",
      { kind: "sha256", message: "{nonce:u32be}{serverSeed}{counter}" },
      (n) => digest(join(four(1), `seed${n}`)),
    ],
  ])("can be %s", (_, definition, block) => {
    const scheme = dice(source(counter(definition, { firstCounter: 5 })));
    expect(blocks(scheme, 3)).toEqual([5, 6, 7].map(block));
    // Faster hashes have their own series, which must be used only where there is one counter, in the message.
    const series = (hash, key, before, _encoding, after) => (n) =>
      reference.digest(hash, key, join(before, `${n}`, after));
    expect(blocks(scheme, 3, { hashes: { ...reference, series } })).toEqual([5, 6, 7].map(block));
  });

  test("takes the shortcut that faster hashes offer", () => {
    const series =
      (...parts) =>
      (n) =>
        Buffer.from([...parts, n].join(" "));
    const [block] = blocks(fresh("stake/dice"), 1, { hashes: { ...reference, series } });
    expect(String(block)).toBe("sha256 seed lucky:1: text  0");
  });

  test("without a counter is one digest", () => {
    expect(blocks(dice(source(counter(keyed("{nonce}")))), 2)).toEqual([hmac("seed", "1"), undefined]);
    expect(blocks(fresh("stake/limbo"), 2)).toEqual([hmac("seed", "lucky:1:0"), undefined]);
  });

  test.each([
    ["bytes", digest("seed|1")],
    ["hex", sha256("seed|1")],
    ["hex32", sha256("seed|1").slice(0, 32)],
  ])("can be keyed with a digest as %s", (as, key) => {
    const derived = { key: { digest: { kind: "sha256", message: "{serverSeed}|{nonce}" }, as } };
    const scheme = dice(source(counter(keyed("{counter:u32be}", { key: "{key}" })), {}, derived));
    expect(blocks(scheme, 2)).toEqual([hmac(key, four(0)), hmac(key, four(1))]);
    expect(namesOf(scheme.needs)).toEqual(["serverSeed", "nonce"]);
  });

  test("can be ChaCha from counter 1, keyed with the seed's bytes", () => {
    const scheme = dice(source({ kind: "chacha", rounds: 20, key: "{serverSeed:hex}", firstCounter: 1 }));
    const iv = Buffer.from("01".padEnd(32, "0"), "hex");
    const bytes = Buffer.concat(blocks(scheme, 3, {}, { serverSeed: sha256("key") }));
    expect(bytes).toEqual(createCipheriv("chacha20", digest("key"), iv).update(Buffer.alloc(bytes.length)));
    expect(namesOf(scheme.needs)).toEqual(["serverSeed"]);
    const short = { serverSeed: "abcd", serverSeedHash: sha256("abcd"), result: 1 };
    expect(verdictOf(short, scheme)).toBe("unverified bad-seed");
  });
});

describe("a scheme file's roll", () => {
  const stream = counter(keyed("{clientSeed}-{nonce}", { kind: "hmac-sha512" }));
  const hex = (nonce) => hmac("seed", `lucky-${nonce}`, "sha512").toString("hex");
  const groups = (nonce) =>
    hex(nonce)
      .match(/.{5}/g)
      .map((group) => Number.parseInt(group, 16));

  test("can take groups of five hex digits, with or without rejection", () => {
    expectResults(dice(source(stream, { bits: 20 })), (nonce) => groups(nonce)[0] % 10_000);
    expect(upTo(20).some((nonce) => groups(nonce)[0] >= 500_000)).toBe(true);
    const rejecting = dice(source(stream, { kind: "reject", bits: 20, limit: 500_000 }));
    expectResults(rejecting, (nonce) => groups(nonce).find((group) => group < 500_000) % 10_000);
  });

  test("is unverified when every group is rejected", () => {
    const scheme = dice(source(stream, { kind: "reject", bits: 20, limit: 1_000_000 }));
    const hashes = {
      ...reference,
      digest: () => new Uint8Array(64).fill(255),
      hex: (_hash, _key, seed) => sha256(seed),
    };
    expect(verdictOf({ ...SEEDS, result: 0 }, scheme, { hashes })).toBe("unverified stream-exhausted");
  });

  test.each([60, 256, 512])("can be %i bits wide", (bits) => {
    const word = (nonce) => BigInt(`0x${hex(nonce).slice(0, bits / 4)}`);
    expectResults(dice(source(stream, { bits }), 1e15), (nonce) => Number(word(nonce) % 10n ** 15n));
    const scaled = dice(source(stream, { kind: "multiply", bits }), 1e15);
    expectResults(scaled, (nonce) => Number((word(nonce) * 10n ** 15n) >> BigInt(bits)));
  });
});

describe("a scheme file's commitment", () => {
  test.each([
    [{ kind: "sha256", message: "{serverSeed}{salt}" }, sha256("seedpepper"), true],
    [{ kind: "sha256", message: "{serverSeed}{serverSeed}" }, sha256("seedseed"), false],
    [{ kind: "hmac-sha256", key: "{serverSeed}{salt}", message: "x" }, hmac("seedpepper", "x").toString("hex"), true],
  ])("%j says whether the seed's end could have moved", (commitment, serverSeedHash, noted) => {
    const scheme = edited("stake/dice", { commitment });
    const record = { ...SEEDS, salt: "pepper", serverSeedHash, result: replay(SEEDS, scheme) };
    const { verdict, notes } = check(record, scheme);
    expect([verdict, /known before play/.test(notes)]).toEqual([MATCH, noted]);
  });

  test("can be an HMAC with a salt from the record", () => {
    const scheme = edited("stake/dice", { commitment: keyed("{serverSeed}", { kind: "hmac-sha512", key: "{salt}" }) });
    const serverSeedHash = hmac("pepper", "seed", "sha512").toString("hex");
    const record = { ...SEEDS, salt: "pepper", serverSeedHash, result: replay(SEEDS, scheme) };
    const changes = [{}, { salt: "Pepper" }, { salt: undefined }, { serverSeedHash: sha256("seed") }];
    expect(changes.map((change) => verdictOf({ ...record, ...change }, scheme))).toEqual([
      MATCH,
      BROKEN,
      "unverified missing-field",
      "unverified bad-hash",
    ]);
  });
});

describe("a scheme file's game", () => {
  function pick(list, count, nonce) {
    const bytes = Buffer.concat(upTo(4).map((n) => hmac("seed", `lucky:${nonce}:${n}`)));
    const rest = [...list];
    return upTo(count).map((n) => rest.splice(Math.floor((bytes.readUInt32BE(4 * n) / 2 ** 32) * rest.length), 1)[0]);
  }
  const game = (definition) => edited("stake/mines", { game: definition });
  const from1 = (size) => upTo(size).map((n) => n + 1);

  test("can have any grid", () => {
    const mines = game({ kind: "mines", tiles: { field: "cells", min: 4, max: 900 }, firstTile: 1 });
    expectResults(mines, (nonce) => pick(from1(900), 30, nonce), { cells: 900, mines: 30 });
    expectResults(game({ kind: "keno", tiles: 80, firstTile: 1, drawn: 20 }), (nonce) => pick(from1(80), 20, nonce));
  });

  test("can have any deck", () => {
    const short = game({ kind: "deck", deck: { order: "suit-major", ranks: "AKQJT9876", suits: "shdc" } });
    const cards = [..."shdc"].flatMap((suit) => [..."AKQJT9876"].map((rank) => rank + suit));
    expectResults(short, (nonce) => pick(cards, 9, nonce));
    const listed = game({ kind: "deck", deck: { cards: ["As", "2c"], copies: 3 } });
    expectResults(listed, (nonce) => pick(["As", "2c", "As", "2c", "As", "2c"], 6, nonce));
    expect(verdictOf({ ...SEEDS, result: "As As As As" }, listed)).toBe(DIFFERS);
  });

  test("can take its mines from the front of a sort by rotation", () => {
    const mines = edited("bcgame/video-poker", { game: { kind: "mines", tiles: 25, firstTile: 0 } });
    function sorted(nonce) {
      const hex = digest(hmac("seed", `lucky:${nonce}`).toString("hex"), "sha512").toString("hex");
      const key = (tile) => hex.slice(tile) + hex.slice(0, tile);
      return upTo(25).sort((a, b) => (key(a) < key(b) ? -1 : 1));
    }
    expectResults(mines, (nonce) => sorted(nonce).slice(0, 3), { mines: 3 });
  });

  test("can be baccarat from one deck, in which no card repeats", () => {
    const baccarat = game({ kind: "baccarat", deck: { cards: DECK }, deal: "alternate" });
    expect(verdictOf({ ...SEEDS, result: { player: "As 8s", banker: "As 7s" } }, baccarat)).toBe(
      "unverified bad-result",
    );
  });

  test("can number a draw's digest by its step, where no shuffle gives a position", () => {
    const stream = { kind: "per-draw", digest: keyed("{nonce}:{counter}"), counter: "position", firstCounter: 1 };
    const scheme = edited("stake/diamonds", { source: source(stream) });
    const { symbols } = definitionOf("stake/diamonds").game;
    expectResults(scheme, (nonce) => upTo(5).map((n) => symbols[hmac("seed", `${nonce}:${n + 1}`).readUInt32BE() % 7]));
  });
});

describe("a watcher", () => {
  function steps(record) {
    const seen = {};
    const note = (name) => [name, (...values) => (seen[name] = [...(seen[name] ?? []), values])];
    const watch = Object.fromEntries(["word", "draw", "swap", "pick"].map(note));
    const noted =
      (name) =>
      (...values) => {
        note(name)[1](...values);
        return reference[name](...values);
      };
    const hashes = { ...reference, digest: noted("digest"), keystream: noted("keystream") };
    replay(record, fresh(record.scheme), { watch, hashes });
    return seen;
  }

  test("sees the steps of the worked examples", () => {
    const poker = steps({
      ...SEEDS,
      scheme: "poker/chacha20",
      serverSeed: "0123456789abcdef".repeat(4),
      handId: "1001",
    });
    expect([poker.keystream[0][0], poker.word[0], poker.draw[0], poker.swap[1]]).toEqual([
      20,
      [0x072eb546, 32],
      [52, 50],
      [50, 39],
    ]);
    const mines = steps({ ...SEEDS, scheme: "stake/mines", serverSeed: "dealproof example seed", mines: 1 });
    expect(mines.pick).toEqual([[7, 7]]);
    const { digest: digests, word, draw, swap } = steps(proof());
    const keccak = digests.filter(([hash]) => hash === "keccak256");
    expect([keccak, word, draw, swap].map((list) => list.length)).toEqual([12, 51, 51, 51]);
  });
});
