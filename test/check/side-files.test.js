// What is taken from a seeds file or a commitments file, and what it may and may not do to a verdict.
import { expect, test } from "vitest";
import { Checker, portable } from "../../src/check/checker.js";
import { loadJob, ownFields } from "../../src/check/inputs.js";
import { loadMapping } from "../../src/check/mapping.js";
import { SeedsOnOtherRows } from "../../src/check/revealed.js";
import { SeedBook } from "../../src/check/seeds.js";
import { reference } from "../../src/core/hashes.js";
import { diceBet, without } from "../bets.js";
import { fresh, namesOf, thrown } from "../core/support.js";
import { sha256 } from "../support.js";

const BET = { ...diceBet(1), handId: "7" };
const file = (text) => [{ name: "file", chunks: () => [Buffer.from(text)] }];
const outcomeOf = async (record, job) => (await new Checker(job).check({ record })).outcome;

test("a seeds file that contradicts a record takes away its match, but hides no MISMATCH", async () => {
  const job = { seeds: [{ handId: "7", clientSeed: "another" }] };
  expect((await outcomeOf(BET, job)).decidedBy.reason).toBe("conflicting-seeds");
  expect((await outcomeOf({ ...BET, nonce: "2" }, job)).verdict).toBe("mismatch");
});

test("a saved client seed is not compared with a record that has none", async () => {
  const { saved } = await outcomeOf(without(BET, "clientSeed"), { commitments: [BET] });
  expect(saved.status).toBe("passed");
});

test("a mapping's table chooses the scheme, and its fields can be mapped", async () => {
  const mapping = {
    fields: {},
    schemes: [
      ["D", portable(fresh("stake/dice"))],
      ["P", portable(fresh("oss/qwz"))],
    ],
  };
  expect((await outcomeOf({ ...BET, scheme: "D" }, { mapping })).verdict).toBe("match");
  const scheme = portable(fresh("oss/qwz"));
  for (const job of [{ mapping }, { scheme }, { scheme, mapping: { fields: {} } }])
    expect(namesOf(ownFields(job))).toContain("tableId");
});

test("a mapping may set a field that only its own scheme has, and a list as it is", async () => {
  const scheme = { ...fresh("stake/dice"), fields: [{ name: "dealerSalt", role: "extra", type: "text" }] };
  const set = { dealerSalt: "x", seats: [1, 2] };
  expect((await loadMapping({ version: 1, scheme: "mine", set }, "map", () => scheme)).settings).toEqual(set);
});

test("a row of a seeds file keeps lists of seeds and proofs, and no other structure", async () => {
  const row = { serverSeed: "seed", clientSeeds: ["a"], openings: ["b"], clientSeed: ["c"], seats: [1, 2] };
  const { seeds } = await loadJob({ seeds: file(JSON.stringify(row)) });
  expect(without(seeds[0], "file", "line")).toEqual(without(row, "clientSeed", "seats"));
});

test("a seeds file with no seed, or without a mapped column, says where to name the column", async () => {
  const seeds = file(`hand id,client seed\n7,lucky\n`);
  await expect(loadJob({ seeds })).rejects.toThrow(/no row has a serverSeed.*seeds.fields/);
  const mapping = { fields: {}, seedFields: { serverSeed: "secret" } };
  await expect(loadJob({ seeds, mapping })).rejects.toThrow(/"secret".*seeds.fields/);
});

test("a column that only the seeds file's mapping names does not excuse the log from having its own", async () => {
  const seeds = file("key,secret\n7,seed\n");
  const fields = { serverSeed: "secret", joinKey: "key" };
  const elsewhere = async (mapping) => (await loadJob({ seeds, mapping })).columnsElsewhere;
  expect(await elsewhere({ fields })).toEqual(["serverSeed"]);
  expect(await elsewhere({ fields: {}, seedFields: fields })).toEqual([]);
});

test("two rows whose client seeds differ only in spelling still conflict", () => {
  const book = new SeedBook(
    ["007", "7"].map((clientSeed) => ({ handId: "7", clientSeed })),
    reference,
  );
  expect(thrown(() => book.joinByHandId({ handId: "7" })).reason).toBe("conflicting-seeds");
});

test("a row with no seed does not spoil the row that has it, and fills in nothing", () => {
  const book = new SeedBook([{ handId: "7" }, { handId: "7", serverSeed: "seed" }], reference);
  expect(book.joinByHandId({ handId: "7" })).toStrictEqual({ handId: "7", serverSeed: "seed" });
});

test("a placeholder in a seeds file is no seed, even for the hash that it opens", () => {
  const record = { serverSeedHash: sha256("N/A") };
  const rows = [{ serverSeed: "N/A", clientSeed: "lucky" }];
  expect(new SeedBook(rows, reference).join(record, fresh("stake/dice"))).toEqual(record);
});

test("a seed listed beside the next seed's hash is not taken for that hash", () => {
  const [first, second] = [sha256("one"), sha256("two")];
  const rows = [{ serverSeedHash: first }, { serverSeed: "one", serverSeedHash: second }];
  expect(
    new SeedBook(rows, reference).join({ serverSeedHash: second }, fresh("stake/dice")).serverSeed,
  ).toBeUndefined();
});

test("a seed from another row replaces a cell of white space", () => {
  const rows = new SeedsOnOtherRows();
  rows.add(BET.serverSeedHash, BET.serverSeed);
  expect(rows.supply({ record: { ...BET, serverSeed: " " }, scheme: fresh(BET.scheme) }).record).toEqual(BET);
});
