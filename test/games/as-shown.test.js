// Results as a player reads them off a site's screen.
import { describe, expect, test } from "vitest";
import { toBet } from "../../src/core/bet.js";
import { toFinding } from "../../src/core/finding.js";
import { reference } from "../../src/core/hashes.js";
import { plainContext, rebuild } from "../../src/core/rebuild.js";
import { verify } from "../../src/core/verify.js";
import { explainOneBet } from "../../src/explain/one-bet.js";
import { counterOf } from "../../src/explain/variants.js";
import { picture } from "../../src/reports/picture.js";
import { allBuiltins, builtin } from "../../src/schemes/catalog.js";
import { sampleInputs, usualSettings, withCommitment } from "../../src/schemes/sample.js";
import { count } from "../bets.js";
import { sha256 } from "../support.js";

function check(record, scheme = builtin(record.scheme)) {
  const outcome = verify(toBet(record, scheme), { ...plainContext(), ownAnchors: true });
  const marks = picture(scheme, record, outcome.result).flatMap(({ rows }) => rows.flatMap(({ cells }) => cells));
  return { ...explainOneBet(toFinding(outcome, scheme), record, scheme), marked: marks.some(({ wrong }) => wrong) };
}

function honest(name, nonce, fields) {
  const scheme = builtin(name);
  const inputs = sampleInputs(scheme, ({ name, role }) => (role === "round" ? String(nonce) : sha256(name)));
  const record = withCommitment({ scheme: name, ...inputs, ...usualSettings(scheme), ...fields }, scheme, reference);
  return { ...record, result: rebuild(record, scheme) };
}
const firstBet = (name, suits, fields) => count(400, (n) => honest(name, n + 1, fields)).find(suits);

const withSuits = (cards) =>
  cards.map(([rank, suit]) => (rank === "T" ? "10" : rank) + "♣♦♥♠"["cdhs".indexOf(suit)]).join(" ");

/** What the screen has in place of a result in full. */
function onScreen({ definition: { game }, game: rules }, bet) {
  const { result } = bet;
  if (game.kind === "multiplier")
    return `${(Math.floor(result * 100 + 1e-6) / 100).toLocaleString("en", { minimumFractionDigits: 2 })}×`;
  if (game.pays?.kind === "steps") return result > 1 ? `${result - 1}+` : String(result);
  if (game.names)
    return Object.keys(game.names)
      .find((name) => game.names[name].includes(result))
      .toUpperCase();
  if (rules.asShown) return `${rules.asShown(bet).multiplier}x`;
  if (game.kind === "deck") return withSuits(result.slice(0, 5));
  if (game.kind === "roll") return result.toFixed(game.decimals);
  if (game.decimals)
    return [result]
      .flat()
      .map((prize) => `${prize.toFixed(2)}×`)
      .join(" ");
  return Array.isArray(result) && !Array.isArray(result[0]) ? result.join(", ") : result;
}

// A proof of card hashes is pasted whole, and has no nonce.
const TYPED = allBuiltins().filter(({ definition }) => definition.commitment.kind !== "card-hashes");

test.each(TYPED.map((scheme) => [scheme.name, scheme]))(
  "%s matches as shown, and explains a wrong nonce",
  (name, scheme) => {
    const choices = scheme.game
      .boxes({})
      .flatMap(({ needs = [] }) => needs.map(({ name, values }) => [name, values[0]]));
    const full = honest(name, 7, Object.fromEntries(choices));
    const bet = { ...full, result: onScreen(scheme, full) };
    expect(check(bet)).toMatchObject({ verdict: "match", marked: false });

    const counter = counterOf(scheme.fields)?.name;
    if (!/^\d+$/.test(bet[counter])) return;
    const slipped = check({ ...bet, [counter]: String(Number(bet[counter]) + 1) });
    if (slipped.verdict === "mismatch")
      expect(slipped.hints?.[0].message ?? slipped.checkFirst.join()).toMatch(/1 in|before or after/);
  },
);

describe.each(["stake/chicken", "stake/pump"])("a cash-out in %s", (name) => {
  const bet = firstBet(name, ({ result }) => result === 12, { difficulty: "easy" });

  test.each([
    ["4+", "match"],
    [{ cashedOut: "12" }, "match"],
    ["13+", "mismatch"],
    ["0+", "unverified"],
    [{ cashedOut: "" }, "unverified"],
  ])("of 12 safe steps, %j is %s", (result, verdict) => {
    expect(check({ ...bet, result })).toMatchObject({ verdict, marked: verdict === "mismatch" });
  });

  test("a loss on a safe step is still a MISMATCH, which says how to give a cash-out", () => {
    expect(check({ ...bet, result: 4 })).toMatchObject({
      verdict: "mismatch",
      notes: expect.arrayContaining([expect.stringContaining("4+")]),
    });
  });

  test("it must be paid for just those steps", () => {
    const places = name === "stake/pump" ? 25 : 20;
    const paid = (payout, steps) => check({ ...bet, result: "4+", amount: "100", payout, steps }).verdict;
    const due = ((98 * places) / (places - 4)).toFixed(2);
    expect([paid(due), paid("0"), paid("0", 13), paid(due, 3)]).toEqual([
      "match",
      "mismatch",
      "unverified",
      "unverified",
    ]);
  });
});

describe("Duel's limbo, which shows two of six decimals", () => {
  const bet = firstBet("duel/limbo", ({ result }) => result > 2 && result < 9 && /\.\d\d[6-8]/.test(result));
  const cut = Math.floor(bet.result * 100) / 100;

  test.each([
    [`${cut.toFixed(2)}x`, "match"],
    [`x${(cut + 0.01).toFixed(2)}`, "match"],
    [(cut - 0.01).toFixed(2), "mismatch"],
    [(cut + 0.02).toFixed(2), "mismatch"],
    [cut.toFixed(6), "mismatch"],
  ])("%s is %s", (result, verdict) => expect(check({ ...bet, result }).verdict).toBe(verdict));

  test("the hidden decimals cannot hide a win", () => {
    const target = ((cut + 0.003) * 0.999).toFixed(6);
    const lost = { ...bet, result: cut.toFixed(2), target, edge: 0.001, amount: "1", payout: "0" };
    expect(check(lost).reason).toBe("payout-differs");
  });
});

test("a multiplier is never taken for a slot where the prizes are not known", () => {
  const bet = firstBet("bcgame/plinko", ({ result }) => result > 1);
  for (const result of ["1x", { multiplier: "1" }])
    expect(check({ ...bet, result })).toMatchObject({
      verdict: "unverified",
      message: expect.stringContaining("prizes are not known"),
    });
  expect(check({ ...bet, result: "1" }).notes[0]).toContain("read as the slot");
});

test("a colour covers only its own numbers", () => {
  const bet = firstBet("csgoempire/roulette", ({ result }) => result === 8);
  const verdicts = ["black", "orange", "bonus", "red", "9"].map((result) => check({ ...bet, result }).verdict);
  expect(verdicts).toEqual(["match", "mismatch", "mismatch", "unverified", "mismatch"]);
});

test("hilo's start card is named, and a deck is asked for from the top", () => {
  const hilo = honest("stake/hilo", 1);
  expect(check({ ...hilo, result: ["7h", ...hilo.result.slice(0, 3)] }).hints[0].message).toContain("start card");
  const deck = honest("oss/qwz", 1);
  expect(check({ ...deck, result: [deck.result[0], deck.result[6]] }).notes[0]).toContain("from its top");
});
