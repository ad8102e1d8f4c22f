// What a finding says beside its verdict: other explanations, caveats, limits and what was taken on trust.
import { expect, test } from "vitest";
import { otherExplanations } from "../../src/core/doubts.js";
import { CLIENT_SEED } from "../../src/core/fields.js";
import { diceBet, HAND } from "../bets.js";
import { check, fresh, replay, SEEDS } from "./support.js";

const BET = diceBet(1);

test.each([
  ...["1001.0", "1001,00", "1,001", "12 345 678", "1-Feb", "12-Feb", "Feb-12"].map((seed) => [seed, true]),
  ...["v1.0", "1.0b", "1.5", "a1,001", "1,0012", "x1-Feb", "1-Febr", "xFeb-12", "Feb-123"].map((seed) => [seed, false]),
])("the client seed %j looks changed by a spreadsheet: %s", (clientSeed, isDoubted) => {
  const notes = otherExplanations({ ...SEEDS, clientSeed }, [CLIENT_SEED]);
  expect(notes).toEqual(isDoubted ? [expect.stringMatching(/spreadsheet/)] : []);
});

test("such a seed is mentioned only where it could explain the MISMATCH", () => {
  const notes = (changes) => check({ ...BET, clientSeed: "1001.0", ...changes }).notes;
  expect(notes({})).toEqual([expect.stringMatching(/spreadsheet/)]);
  expect(notes({ serverSeed: "another" })).toBeUndefined();
  expect(notes({ result: "high" })).toBeUndefined();
});

test("a scheme's limits stand only beside a match", () => {
  const scheme = { ...fresh("stake/dice"), limits: ["a limit"] };
  expect(check(BET, scheme).notes).toEqual(["a limit"]);
  expect(check({ ...BET, nonce: "2" }, scheme).notes).toBeUndefined();
});

test("a caveat about Omaha stands only beside a hand of Omaha", () => {
  const messages = ["the burns are a guess", "no real hand shows how Omaha is dealt"];
  const caveats = [{ message: messages[0] }, { message: messages[1], variant: "omaha" }];
  const notes = (game) => check({ ...HAND, handId: "1002", game }, { ...fresh(HAND.scheme), caveats }).notes;
  expect([notes("holdem"), notes("Omaha")]).toEqual([messages.slice(0, 1), messages]);
});

test("a match counts the payout among its checks unless that check is turned off", () => {
  const lost = { ...BET, condition: "above", target: BET.result, amount: 1, payout: 0 };
  expect(check(lost).message).toMatch(/three checks/);
  expect(check(lost, fresh(BET.scheme), { payouts: false }).message).toMatch(/both checks/);
});

test("a table at which nobody sent a seed trusts whoever chose the only one", () => {
  const hand = { ...SEEDS, scheme: "oss/rsdp", handId: "1", clientSeeds: [] };
  expect(check({ ...hand, result: replay(hand) }).trust).toMatch(/whoever chose the one seed/);
});

test("a seed and hash that are swapped accuse nobody, though the result does not follow from them", () => {
  const swapped = { ...BET, serverSeed: BET.serverSeedHash, serverSeedHash: BET.serverSeed };
  expect(check(swapped)).toMatchObject({ verdict: "unverified", reason: "seed-and-hash-swapped" });
});

test("a wrong result is a MISMATCH even if there is no hash to check the seed against", () => {
  expect(check({ ...BET, serverSeedHash: undefined, nonce: "2" }).reason).toBe("result-mismatch");
});
