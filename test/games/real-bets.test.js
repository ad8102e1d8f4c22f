// Real paid bets from ProvablyFair.org's audits, and what the games return beside what their sites advertise.
import { expect, test } from "vitest";
import { checkPayout } from "../../src/core/payout.js";
import { builtin, shortfallOf } from "../../src/schemes/catalog.js";
import { fresh, MATCH, upTo, verdictOf } from "../core/support.js";
import { dealproof, folder, toLines, vectors } from "../support.js";

const BETS = vectors("paid-real");
const STRICT = { ownAnchors: true, payouts: true };
const payoutOf = (bet) => checkPayout(bet, builtin(bet.scheme).game.pays);
const example = (scheme) => BETS.find((bet) => bet.scheme === scheme);

test.for(BETS)("$scheme, nonce $nonce, matches and is paid right, and a hundredth of its stake more is not", (bet) => {
  expect(verdictOf(bet, fresh(bet.scheme), STRICT)).toBe(MATCH);
  const payout = (Number(bet.payout) + bet.amount / 100).toFixed(8);
  expect(verdictOf({ ...bet, payout }, fresh(bet.scheme), STRICT)).toBe("mismatch payout-differs");
});

test.each([
  [20, false, 9.9],
  [19.99, false, 0],
  [30, false, 0],
  [20, "TRUE", 0],
  [30, 1, 1.1],
])("a roll of %d against the range 20 to 30, inverted %j, pays %d", (result, inverted, multiplier) => {
  const bet = { scheme: "liqd/dice", lower: 20, upper: 30, inverted, result, amount: 1, payout: multiplier };
  expect(payoutOf(bet).status).toBe("passed");
});

test("flips that do not fit the calls and coins leave the payout unchecked", () => {
  const several = BETS.find((bet) => bet.coins === 5);
  expect(payoutOf({ ...several, coins: undefined })).toMatchObject({ status: "skipped" });
});

test("a crash bet with an empty stop is a loss, unless it was paid or its target was left empty", () => {
  const lost = { ...example("bustabit/crash"), cashedAt: "", payout: "0" };
  expect(payoutOf({ ...lost, cashedAt: undefined })).toMatchObject({ status: "skipped", lacks: "choices" });
  expect(payoutOf(lost).status).toBe("passed");
  for (const change of [{ payout: "10" }, { target: "" }])
    expect(payoutOf({ ...lost, ...change }).status).toBe("skipped");
  expect(payoutOf({ ...lost, target: "2" }).status).toBe("failed");
});

test("the nonces that a bet's own draws took are no gap", () => {
  const bet = example("fortunejack/plinko");
  const gapsOf = (steps) => {
    const bets = steps.map((step) => ({ ...bet, nonce: bet.nonce + step }));
    const run = dealproof(["batch", "bets.jsonl", "--format", "json"], {
      cwd: folder({ "bets.jsonl": toLines(bets) }),
    });
    return JSON.parse(run.stdout).warnings.filter(({ code }) => code === "nonce-gap");
  };
  expect(gapsOf([0, 8, 16])).toEqual([]);
  expect(gapsOf([0, 8, 24])).toMatchObject([{ count: 8 }]);
});

test("a keno bet that names no risk is neither confirmed nor accused by the site's default", () => {
  const bet = { ...example("fortunejack/keno"), risk: undefined };
  expect(payoutOf(bet)).toMatchObject({ status: "skipped", lacks: "choices" });
  expect(payoutOf({ ...bet, payout: "0.07" })).toMatchObject({ status: "skipped", lacks: undefined });
  expect(payoutOf({ ...bet, risk: "low" }).status).toBe("failed");
});

test("a shortfall gives the figures that the pay rule does", () => {
  const returned = (name, bet) => `${(100 * builtin(name).game.pays.settle(bet).expected).toFixed(1)}%`;
  const [atTwo, atTen] = [2, 10].map((target) => returned("gamdom/crash", { target, result: 1 }));
  expect(shortfallOf("gamdom/crash")).toContain(`${atTwo} at a target of 2 and ${atTen} at 10`);
  const drawn = upTo(10).map((n) => n + 1);
  for (const [name, betOf] of [
    ["fortunejack/plinko", (size) => ({ rows: size, result: 0 })],
    ["fortunejack/keno", (size) => ({ picks: drawn.slice(0, size), result: drawn })],
  ]) {
    const all = Object.entries(builtin(name).definition.game.pays.prizes)
      .flatMap(([risk, lines]) => Object.keys(lines).map((size) => returned(name, { risk, ...betOf(Number(size)) })))
      .sort();
    expect(shortfallOf(name)).toContain(`${all[0]} to ${all.at(-1)}`);
  }
  expect(dealproof(["schemes", "gamdom/crash"]).stdout).toContain("where the site advertises 99%");
  const cwd = folder({ "bets.jsonl": toLines([example("fortunejack/plinko")]) });
  expect(dealproof(["statement", "bets.jsonl"], { cwd }).stdout).toContain(shortfallOf("fortunejack/plinko"));
});
