// Each game's pay rule. The expected values are worked out by hand, or are the operators' published returns.
import { describe, expect, test } from "vitest";
import { checkPayout } from "../../src/core/payout.js";
import { rebuild } from "../../src/core/rebuild.js";
import { builtin } from "../../src/schemes/catalog.js";
import { context, definitionOf, edited, SEEDS, upTo, words } from "../core/support.js";

const settle = (name, record) => builtin(name).game.pays.settle(record);
const paid = (name, record) => checkPayout({ amount: 1, payout: 0, ...record }, builtin(name).game.pays);
const hands = (player, banker) => ({ player: words(player), banker: words(banker) });
const blackjack = (player, dealer, more) => ({ result: { player: player.map(words), dealer: words(dealer) }, ...more });
const final = (cards, more) => ({ result: { final: words(cards) }, ...more });
const KENO = upTo(10).map((n) => n + 1);
const TOWER = upTo(9).map(() => [0, 1]);

test.each([
  ["stake/dice", { condition: "above", target: 50, result: 50.01 }, 1.98],
  ["stake/dice", { condition: "Roll Over", target: "50,00", result: 50 }, 0],
  ["stake/dice", { condition: "under", target: 10, result: 9.99 }, 9.9],
  ["stake/dice", { condition: "below", target: 10, result: 10 }, 0],
  ["duel/dice", { condition: "above", target: 97, result: 99.8 }, 33.30333],
  ["stake/prime-dice", { condition: "rollBetween", targets: [25, 75], result: 74.99 }, 9900 / 4999],
  ["stake/prime-dice", { condition: "rollOutside", targets: "25 75", result: 75.01 }, 1.98],
  ["stake/prime-dice", { condition: "rollBetweenTwo", targets: [1, 2, 3, 4], result: 2.5 }, 0],
  ["stake/limbo", { target: "2.09x", result: 2.09 }, 2.09],
  ["stake/limbo", { target: 2.09, result: 2.08 }, 0],
  ["duel/limbo", { target: 1.01, result: 1.010017 }, 0],
  ["duel/limbo", { target: 999, result: 1000 }, 999],
  ["stake/crash", { target: 100, cashedAt: 1.7570414, result: 1.75 }, 1.7570414],
  ["stake/crash", { target: 100, cashedAt: 1.76, result: 1.75 }, 0],
  ["stake/crash", { target: 2, cashedAt: 0, result: 2 }, 2],
  ["stake/mines", { mines: 1, picks: "0,12", result: [5] }, (0.99 * 25) / 23],
  ["stake/mines", { mines: 3, picks: [0, 5], result: [5] }, 0],
  ["housebets/mines", { grid: 36, mines: 1, picks: [0], result: [5] }, (0.99 * 36) / 35],
  ["stake/keno", { risk: "classic", picks: [1, 2, 40], result: KENO }, 3.1],
  ["stake/plinko", { risk: "High", rows: 16, result: "L".repeat(16) }, 1000],
  ["stake/wheel", { risk: "low", segments: 10, result: 0 }, 1.5],
  ["stake/roulette", { bets: { number0: 1, colorBlack: 1, parityEven: 1, row3: 1 }, result: 0 }, 9],
  ["stake/roulette", { bets: "colorRed=1, range2536=0,5, row1=0,5", result: 34 }, 2.5],
  ["stake/baccarat", { bets: '{"banker":"2"}', result: hands("Kd 6c", "4s 5h") }, 1.95],
  ["stake/baccarat", { bets: { player: 1, tie: 1 }, result: hands("Kd 9c", "4s 5h") }, 5],
  ["bcgame/baccarat", { bets: { bankerPair: 1 }, result: hands("Kd 9c", "4s 4h") }, 11.8907],
  ["housebets/baccarat", { bets: { playerBonus: 1 }, result: hands("Kd 9c", "4s 5h") }, 1],
  ["housebets/baccarat", { bets: { playerBonus: 1 }, result: hands("Kd 7c", "Ks 4h Qd") }, 0],
  ["stake/hilo", { startCard: "As", guesses: "higher lower", result: "Kd 7h" }, 1.161875],
  ["stake/hilo", { startCard: "7s", guesses: ["skip", "higher"], result: "2d 2h" }, 0],
  ["stake/diamonds", { result: "red blue red blue red" }, 4],
  ["stake/dragon-tower", { difficulty: "medium", picks: [1, 1], result: TOWER }, 0.98 * 1.5 * 1.5],
  ["stake/dragon-tower", { difficulty: "medium", picks: [1, 2], result: TOWER }, 0],
  ["stake/blackjack", blackjack(["As Kd"], "9c 7d"), 2.5],
  ["stake/blackjack", blackjack(["As Kd", "Ad 5c"], "9c 9d"), 1],
  ["stake/blackjack", blackjack(["7s 7d 7c"], "Ac Kd"), 0],
  ["stake/blackjack", blackjack(["Ts 9d"], "Ac Kd", { insured: "yes" }), 1],
  ["stake/blackjack", blackjack(["8s 3d Tc", "8d 9c"], "9c 9d", { doubled: [0] }), 4 / 3],
  ["stake/video-poker", final("Ts Js Qs Ks As"), 800],
  ["stake/video-poker", final("As 2s 3s 4s 5s"), 60],
  ["stake/video-poker", final("As 2s 3s 4s 5d"), 4],
  ["stake/video-poker", final("Qs Ks As 2s 3d"), 0],
  ["stake/video-poker", final("Ts Td 2s 3s 4d"), 0],
  ["stake/video-poker", final("Js Jd 2s 3s 4d"), 1],
  ["stake/video-poker", final("Js Jd 2s 2c 4d"), 2],
  ["stake/video-poker", final("Js Jd 2s 2c 2d"), 9],
  ["bcgame/video-poker", final("Js Jd Jc Jh 2d"), 22],
  ["bcgame/video-poker", final("Js Jd Jc Jh 2d", { rtp: "96" }), 18],
])("%s pays %j %d times", (name, record, multiplier) => {
  expect(settle(name, record).multiplier).toBeCloseTo(multiplier, 9);
});

test.each([
  ["stake/dice", { target: 50, result: 60 }, "condition is missing"],
  ["stake/dice", { condition: "above", target: 5050, result: 60 }, "not a number that this game can roll"],
  ["stake/dice", { condition: "above", target: 100, result: 60 }, "no roll wins"],
  ["stake/limbo", { target: 2.005, result: 2 }, "too close"],
  ["stake/limbo", { target: 1, result: 2 }, "above 1"],
  ["stake/crash", { target: 2, cashedAt: 3, result: 4 }, "from 1 to the target"],
  ["duel/mines", { mines: 1, picks: [0], result: [5], edge: 0.005 }, "known only for 0.001"],
  ["duel/mines", { mines: 1, picks: [0], result: [5], payout: 1.035 }, "edge is missing"],
  ["duel/limbo", { target: 2, result: 2.01 }, "would have lost"],
  ["stake/mines", { mines: 2, picks: [0], result: [5] }, "every mine"],
  ["stake/mines", { mines: 1, picks: "[0,1", result: [5] }, "cut short"],
  ["stake/keno", { risk: "low", picks: [...KENO, 11], result: KENO }, "no prizes for 11 picks"],
  ["stake/plinko", { risk: "low", rows: 8, result: "LR" }, "whole path"],
  ["stake/roulette", { bets: { number1: 2 }, result: 1 }, "add up to 2"],
  ["stake/roulette", { bets: { corner: 1 }, result: 1 }, "no spot"],
  ["stake/baccarat", { bets: { player: 1 }, result: hands("Kd 5c", "Ks 2h 2d") }, "whole round"],
  ["stake/hilo", { startCard: "Ks", guesses: "higher", result: "2d" }, "no card could"],
  ["stake/blackjack", blackjack(["Ts 9d"], "Tc 2d"), "dealer's whole hand"],
  ["stake/blackjack", blackjack(["Ts 9d"], "Ac 9d", { actions: "insurance stand" }), "insured is missing"],
])("%s does not settle %j", (name, record, cause) => {
  expect(paid(name, record)).toMatchObject({ reason: "payout-unchecked", message: expect.stringContaining(cause) });
});

describe("the odds", () => {
  const TIE = hands("Kd 9c", "4s 5h");
  const SPOTS = words("player banker tie playerPair bankerPair eitherPair perfectPair playerBonus bankerBonus");

  test.each([
    ["stake/baccarat", { bets: { player: 1 }, result: TIE }, 98.77],
    ["stake/baccarat", { bets: { banker: 1 }, result: TIE }, 98.94],
    ["stake/baccarat", { bets: { tie: 1 }, result: TIE }, 85.88],
    ...SPOTS.map((spot) => ["housebets/baccarat", { bets: { [spot]: 1 }, result: TIE }, 99]),
    ["stake/roulette", { bets: { row1: 1, number5: 3 }, result: 0 }, 97.3],
    ["stake/dice", { condition: "above", target: 50, result: 0 }, 98.99],
    ["stake/limbo", { target: 1000, result: 1 }, 99],
    ["duel/limbo", { target: 2, result: 1 }, 99.9],
    ["duel/plinko", { risk: "high", rows: 16, result: 0 }, 99.9],
    ["stake/wheel", { risk: "medium", segments: 30, result: 0 }, 99],
    ["stake/keno", { risk: "classic", picks: [1], result: KENO }, 99],
    ["stake/diamonds", { result: "red red red red red" }, 98.29],
  ])("%s %j returns %d percent", (name, record, percent) => {
    expect(100 * settle(name, record).expected).toBeCloseTo(percent, 2);
  });

  test.each([
    ["stake/dice", { condition: "below", target: 20 }],
    ["stake/limbo", { target: 3 }],
    ["stake/crash", { target: 3, cashedAt: 1.2 }],
    ["stake/mines", { mines: 5, picks: [3, 1, 2] }],
    ["stake/keno", { risk: "low", picks: [1, 2, 3, 4, 5] }],
    ["stake/plinko", { risk: "high", rows: 9 }],
    ["stake/roulette", { bets: { colorRed: 1, row1: 1 } }],
    ["stake/baccarat", { bets: { banker: 2, tie: 1 } }],
    ["stake/hilo", { startCard: "4s", guesses: "higher lowerEqual skip higherEqual" }],
    ["stake/diamonds", {}],
    ["stake/dragon-tower", { difficulty: "medium", picks: [0, 1, 2] }],
  ])("fair rounds of %s win their trials as often as the rule says", (name, choices) => {
    const scheme = builtin(name);
    const trials = upTo(1000).flatMap((nonce) => {
      const record = { ...SEEDS, serverSeed: `seed ${nonce}`, nonce, ...choices };
      return settle(name, { ...record, result: rebuild(record, scheme, context()) }).trials;
    });
    const surplus = trials.reduce((sum, { won, chance }) => sum + won - chance, 0);
    const variance = trials.reduce((sum, { chance }) => sum + chance * (1 - chance), 0);
    expect(Math.abs(surplus)).toBeLessThan(3.5 * Math.sqrt(variance));
  });

  test("sorting the picks of a lost game of mines takes no safe pick away", () => {
    const trialsOf = (picks) => settle("stake/mines", { mines: 1, result: [4], picks }).trials;
    expect(trialsOf([4, 9, 20]).map(({ won }) => won)).toEqual([true, true, false]);
    expect(trialsOf([4, 9, 20])).toEqual(trialsOf([20, 9, 4]));
  });
});

describe("a scheme file's own rule", () => {
  const withPays = (name, pays) => edited(name, { game: { ...definitionOf(name).game, pays } });

  test("is used, and a lone risk need not be named", () => {
    const { pays } = withPays("stake/plinko", { prizes: { usual: { 8: [9, 3, 1, 1, 0, 1, 1, 3, 9] } } }).game;
    expect(pays.settle({ rows: 8, result: 1 }).multiplier).toBe(3);
  });

  test.each([
    ["stake/plinko", { prizes: { low: { 8: [1, 2] } } }, "game.pays.prizes.low.8 must list 9 prizes, not 2"],
    ["stake/plinko", { prizes: { low: { 1: [1, 2] } } }, "a size that the game does not have"],
    ["stake/keno", { prizes: { low: { 2: [1, 2] } } }, "must list 3 prizes"],
    ["stake/wheel", { kind: "prizes", prizes: {} }, "at least one risk"],
    ["stake/dice", { kind: "roulette" }, "pockets 0 to 36"],
    ["stake/mines", { returns: -1 }, "game.pays.returns must not be negative"],
    ["stake/diamonds", { groups: { none: 0 } }, "must list just 2, 2+2, 3, 3+2, 4, 5, none"],
    ["stake/video-poker", { tables: { mine: { flush: 6 } } }, "royalFlush is missing"],
    ["stake/baccarat", { spots: { playerBonus: 1 }, push: 1 }, "margins is missing"],
    ["hmac/deck", { kind: "hilo", returns: 1 }, "replace"],
  ])("of %s is refused as %j", (name, pays, fault) => {
    expect(() => withPays(name, pays)).toThrow(fault);
  });
});
