// Which rows of a seeds file serve a record, and which contradict it.
import { describe, expect, test } from "vitest";
import { hasSeed, JOIN_KEY, SeedBook } from "../../src/check/seeds.js";
import { reference } from "../../src/core/hashes.js";
import { builtin } from "../../src/schemes/catalog.js";
import { thrown } from "../core/support.js";
import { sha256 } from "../support.js";

const MINES = builtin("hmac/mines");
const [serverSeed, serverSeedHash, clientSeed, handId] = ["seed", sha256("seed"), "lucky", "7"];
const FULL = { serverSeed, serverSeedHash, clientSeed };
const book = (...rows) => new SeedBook(rows, reference);

test("white space, a placeholder and the hash itself are no seed", () => {
  const seeds = ["seed", 12345, " ", "N/A", serverSeedHash.toUpperCase()];
  expect(seeds.map((one) => hasSeed({ serverSeed: one, serverSeedHash }))).toEqual([true, true, false, false, false]);
  expect(hasSeed({ serverSeed: 12345 })).toBe(true);
});

test.each([
  ["the client seed beside the hash", { serverSeedHash }, [FULL], FULL, [0]],
  ["the client seed beside a seed with no hash", { serverSeedHash }, [{ serverSeed, clientSeed }], FULL, [0]],
  ["the client seed for a record with its seed", { serverSeed, serverSeedHash }, [FULL], FULL, [0]],
  ["one of two spellings that open the hash", { serverSeedHash }, [FULL, { serverSeed: "SEED" }], FULL, [0, 1]],
  ["the seed by hash, if the hand's row has none", { handId, serverSeedHash }, [{ handId }, FULL], FULL, [0, 1]],
  ["only the hand's row, if that has the seed", { handId }, [{ handId, ...FULL }, FULL], FULL, [0]],
  ["the row with its key, not its hand id", { [JOIN_KEY.name]: "k", handId }, [{ joinKey: "k", ...FULL }], FULL, [0]],
  [
    "no client seed from the next pair",
    { serverSeedHash },
    [{ ...FULL, serverSeedHash: sha256("next") }],
    { serverSeed },
    [0],
  ],
  ["nothing for an empty client seed", { serverSeedHash, clientSeed: "" }, [FULL], { serverSeed }, [0]],
  ["nothing by an id that is a list", { handId: [7] }, [{ handId, ...FULL }], {}, []],
  ["nothing without a hash or an id", {}, [{ serverSeed, clientSeed }], {}, []],
])("a record gets %s", (_, record, rows, added, used) => {
  const seeds = book(...rows);
  expect(seeds.join(record, MINES)).toEqual({ ...record, ...added });
  expect([...seeds.used]).toEqual(used);
});

test("a hand id alone gives both seeds and the hash", () => {
  expect(book({ handId, ...FULL, nonce: 1 }).joinByHandId({ handId })).toEqual({ handId, ...FULL });
});

test("a record's hash in place of a seed is refused, unless the seed is there too or the scheme is a chain", () => {
  const row = { serverSeed: serverSeedHash };
  expect(thrown(() => book(row).join({ serverSeedHash }, MINES))).toMatchObject({
    reason: "hash-as-seed",
    message: expect.stringMatching(/hash in place of its seed.*rotate/),
  });
  expect(book(row, { serverSeed }).join({ serverSeedHash }, MINES).serverSeed).toBe(serverSeed);
  expect(book(row).join({ serverSeedHash }, builtin("stake/crash"))).toEqual({ serverSeedHash });
});

test("two values for one record are both named", () => {
  const refusal = (record, ...rows) => thrown(() => book(...rows).join(record, MINES)).message;
  const row = { handId, ...FULL };
  expect(refusal({ handId }, row, { ...row, clientSeed: "Lucky" })).toMatch(/clientSeed.*"lucky" and "Lucky"/);
  expect(refusal({ handId, clientSeed: "" }, row)).toMatch(/clientSeed is empty in the record and "lucky"/);
  const shouted = { ...row, serverSeedHash: serverSeedHash.toUpperCase() };
  expect(book(row, shouted).join({ handId }, MINES)).toEqual(row);
});

test("a hash is found by its file and line", () => {
  const seeds = book({ serverSeedHash, file: "seeds.csv", line: 4 });
  expect([serverSeedHash, sha256("other")].map((hash) => seeds.whereListed(hash))).toEqual(["seeds.csv:4", undefined]);
});

test("the rows of a record that cannot be checked count as used", () => {
  const seeds = book({ handId }, { serverSeedHash }, { handId: "8" });
  seeds.markUsed({ handId, serverSeedHash });
  expect([...seeds.used]).toEqual([0, 1]);
});

test("a stray is a seed that opens no listed hash in any spelling, and a chain has none", () => {
  const seeds = book({ serverSeedHash }, { serverSeed: " SEED" }, { serverSeed: "stray" });
  expect([seeds.strays(MINES), seeds.strays(builtin("stake/crash"))]).toEqual([["stray"], []]);
});

describe("the hand's row", () => {
  const conflictWith = (row, record = FULL) =>
    book({ handId, ...row }).contradiction({ handId, nonce: 1, ...record }, MINES);

  test.each([
    [{ serverSeed: " SEED" }],
    [{ serverSeed: "hidden" }],
    [{ serverSeedHash: `0x${serverSeedHash.toUpperCase()}` }],
    [{ clientSeed: "" }],
    [{ nonce: 500 }],
    [{ clientSeed }, { serverSeed, serverSeedHash }],
    [{ clientSeed: 5 }, { clientSeed: "5" }],
  ])("does not contradict it with %j", (...sides) => {
    expect(conflictWith(...sides)).toBeUndefined();
  });

  test.each([
    [{ clientSeed: "Lucky" }, 'clientSeed is "lucky" in the record and "Lucky" in the seeds file'],
    [{ clientSeed: 1.5 }, "clientSeed is"],
    [{ serverSeed: "other" }, "serverSeed is"],
  ])("contradicts it with %j", (row, words) => {
    expect(conflictWith(row)).toMatchObject({ reason: "conflicting-seeds", message: expect.stringContaining(words) });
  });
});

test("two rows that list different players' seeds are a conflict", () => {
  const rows = (...seeds) => seeds.map((seed) => ({ handId, clientSeeds: [{ id: "ann", seed }] }));
  const join = (...seeds) => book(...rows(...seeds)).join({ handId }, builtin("oss/cardpack"));
  expect(join("a", "a")).toEqual(rows("a")[0]);
  expect(thrown(() => join("a", "b")).reason).toBe("conflicting-seeds");
});

test.each([0, 1, 2, 3])("of four rows for one hand, row %d alone contradicts the others", (odd) => {
  const rows = [0, 1, 2, 3].map((n) => ({ handId, serverSeed: n === odd ? "other" : serverSeed }));
  expect(thrown(() => book(...rows).join({ handId }, MINES)).reason).toBe("conflicting-seeds");
});
