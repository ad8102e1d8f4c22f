// The schemes of the poker rooms and the further casinos: each vector matches, and none does once it is spoiled.
import { expect, test } from "vitest";
import { Walker } from "../../src/core/commitments/walker.js";
import { reference } from "../../src/core/hashes.js";
import { dealproof, sha256, vectors } from "../support.js";
import { spoilings } from "./spoil.js";
import { fresh, MATCH, namesOf, verdictOf } from "./support.js";

// A spoiled hash would otherwise be walked for millions of steps.
const own = () => ({ ownAnchors: true, walker: new Walker(reference, 100) });

function expectOnlyUnspoiled(row, fields) {
  const scheme = fresh(row.scheme);
  expect(verdictOf(row, scheme, own())).toBe(MATCH);
  const spoiled = spoilings(row, fields, scheme.definition.game.decimals);
  expect(spoiled.length).toBeGreaterThan(0);
  expect(spoiled.filter(([, record]) => verdictOf(record, scheme, own()) === MATCH)).toEqual([]);
  for (const { name } of scheme.commitment.complete ? [] : scheme.needs) {
    expect(verdictOf({ ...row, [name]: undefined }, scheme, own()), name).toMatch(
      /^unverified (no-seed|missing-field)/,
    );
  }
}

test.for(vectors("rooms"))("$scheme matches only with every value unchanged", (row) => {
  expectOnlyUnspoiled(row, namesOf(fresh(row.scheme).fields.filter(({ role }) => role !== "choice")));
});

// Another client seed or nonce can give the same flip of a coin.
test.for(vectors("casinos"))("$scheme matches only with its seed, hash and result unchanged", (row) => {
  expectOnlyUnspoiled({ serverSeedHash: sha256(row.serverSeed), ...row }, ["serverSeed", "serverSeedHash", "result"]);
});

test("`schemes` says what a match cannot show", () => {
  expect(dealproof(["schemes", "betbtc/deck"]).stdout).toMatch(/^limit +the generator's seed has 32 bits/m);
});
