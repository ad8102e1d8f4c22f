// A round's number beside its place on a short chain.
import { expect, test } from "vitest";
import { chainCommitment } from "../../src/core/commitments/chain.js";
import { sha256 } from "../support.js";
import { context, thrown } from "./support.js";

const SECOND = sha256("third");
const FIRST = sha256(SECOND);
const CHAIN = { firstRound: 2, lastRound: 1000, base: 0, step: "text", hash: sha256(FIRST), salt: "salt" };

function open(record, chains = [CHAIN]) {
  const commitment = chainCommitment(chains);
  return commitment.open(commitment.complete(record), context());
}

test("a round with no number is found, though the whole chain is longer than the run may walk", () => {
  expect(open({ serverSeed: SECOND })).toMatchObject({ status: "passed", message: expect.stringMatching(/round 2/) });
});

test("a hash from before the first supported round fails if it is given as a later round's", () => {
  expect(open({ serverSeed: FIRST, nonce: "2" })).toMatchObject({ status: "failed" });
  expect(thrown(() => open({ serverSeed: FIRST })).code).toBe("unsupported-round");
});

test("with several chains, a round with no number is tried on each", () => {
  const later = { ...CHAIN, firstRound: 1001, lastRound: 1010, base: 1000, hash: sha256("another") };
  expect(open({ serverSeed: SECOND }, [later, CHAIN])).toMatchObject({ status: "passed", round: 2 });
});
