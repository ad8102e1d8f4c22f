import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadScheme, rebuild, shuffle, verify } from "../src/index.js";
import { brief, DECK, definitionOf, digest, upTo } from "./core/support.js";
import { sha256, vectors } from "./support.js";

const serverSeed = "dealproof example seed";
const SEEDS = { serverSeed, clientSeed: "lucky", nonce: 1, mines: 5 };
const BET = { ...SEEDS, serverSeedHash: sha256(serverSeed), result: [23, 11, 22, 18, 21] };
const scheme = "hmac/mines";
const crashRound = () => vectors("known-answers").find((row) => row.scheme === "gamdom/crash");

describe("verify", () => {
  test("gives plain data", () => {
    expect(verify({ ...BET, result: "23 11 22 18 0", id: "bet 9" }, { scheme })).toStrictEqual({
      verdict: "mismatch",
      reason: "result-mismatch",
      message: expect.any(String),
      scheme,
      id: "bet 9",
      checked: 5,
      expected: [11, 18, 21, 22, 23],
      observed: [23, 11, 22, 18, 0],
      notes: [expect.any(String)],
    });
  });

  test("takes the scheme from the record or the options, and has no default", () => {
    expect(brief(verify({ ...BET, scheme, nonce: 1n }))).toBe("match");
    expect(brief(verify(BET, { scheme: loadScheme(scheme) }))).toBe("match");
    expect(brief(verify(BET))).toBe("unverified no-scheme");
    expect(brief(verify({ ...BET, scheme }, { scheme: "stake/mines" }))).toBe("unverified scheme-conflict");
  });

  test("walks a chain to an own anchor only when told, and within its budget", () => {
    const round = crashRound();
    expect(brief(verify(round, { maxSteps: 5 }))).toBe("unverified own-anchor");
    expect(brief(verify(round, { maxSteps: 5, ownAnchors: true }))).toBe("match");
    expect(brief(verify(round, { maxSteps: 0, ownAnchors: true }))).toBe("unverified max-steps");
  });

  test("throws only on a wrong call", () => {
    expect(() => verify(null)).toThrow(TypeError);
    expect(() => verify(BET, { scheme: { name: scheme } })).toThrow(TypeError);
    expect(() => verify(BET, { scheme: "hmac/mine" })).toThrow("the nearest are hmac/mines");
    expect(brief(verify({ ...BET, scheme, nonce: {} }))).toBe("unverified bad-field");
  });
});

describe("rebuild", () => {
  test("needs no commitment, and throws on bad input", () => {
    expect(rebuild(SEEDS, { scheme })).toEqual([11, 18, 21, 22, 23]);
    expect(() => rebuild({ ...SEEDS, mines: 25 }, { scheme })).toThrow("from 1 to 24");
    expect(() => rebuild(SEEDS)).toThrow("names no scheme");
  });

  test("supplies a chain's published salt", () => {
    const round = crashRound();
    expect(rebuild({ ...round, clientSeed: undefined })).toBe(round.result);
  });
});

describe("loadScheme", () => {
  test("takes a user's own definition, or names its wrong field", () => {
    const own = { ...definitionOf(scheme), name: "site/mines", game: { kind: "mines", tiles: 25, firstTile: 1 } };
    expect(loadScheme(own)).toEqual({ name: "site/mines" });
    expect(brief(verify({ ...BET, result: [24, 12, 23, 19, 22] }, { scheme: loadScheme(own) }))).toBe("match");
    expect(() => loadScheme({ ...own, version: 2 })).toThrow("version must be 1");
  });
});

describe("shuffle", () => {
  test("gives the published code's decks", () => {
    const row = vectors("generic").find((one) => one.scheme === "sha256-counter/deck");
    expect(shuffle(Object.freeze([...DECK]), row.serverSeed)).toEqual(row.result);
  });

  test("orders a list of any length as the construction says", () => {
    const property = fc.property(fc.nat(30), fc.string({ minLength: 1 }), (size, seed) => {
      const list = upTo(size);
      for (let i = size - 1; i > 0; i--) {
        const counter = Buffer.alloc(8);
        counter.writeDoubleBE(size - 1 - i);
        const bytes = digest(Buffer.concat([Buffer.from(seed), counter]));
        const j = Math.floor(((bytes.readUInt32BE(0) * 2 ** 32 + bytes.readUInt32BE(4)) / 2 ** 64) * (i + 1));
        [list[i], list[j]] = [list[j], list[i]];
      }
      expect(shuffle(upTo(size), seed)).toEqual(list);
    });
    fc.assert(property, { seed: 1, numRuns: 25, endOnFailure: true });
  });

  test("refuses a seed that is empty or not text", () => {
    for (const seed of ["", 7, undefined]) expect(() => shuffle([1, 2], seed)).toThrow(TypeError);
  });
});

test("a hole in any list of a result is never a match", () => {
  const listsIn = (value) =>
    typeof value === "object" && value
      ? [...(Array.isArray(value) ? [value] : []), ...Object.values(value).flatMap(listsIn)]
      : [];
  expect(verify({ ...BET, result: new Array(5) }, { scheme }).reason).toBe("bad-result");
  const honest = vectors("known-answers").filter((row) => listsIn(row.result).some((list) => list.length > 0));
  expect(honest.length).toBeGreaterThan(5);
  for (const row of honest) {
    expect(verify(row).verdict).toBe("match");
    for (const list of listsIn(row.result)) {
      for (const [n, item] of list.entries()) {
        delete list[n];
        expect(verify(row).verdict, `${row.scheme}, item ${n}`).toBe("unverified");
        list[n] = item;
      }
    }
  }
});
