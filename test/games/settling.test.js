// The edges of the pay rules: what is due, what leaves a payout unchecked, and the chances that a statement counts.
import { describe, expect, test } from "vitest";
import { words } from "../core/support.js";
import { gameOf, listOf, MULTIPLIER, payoutOf, REELS, series, settle } from "./support.js";

const near = (number) => expect.closeTo(number, 9);
const trial = (chance, won) => ({ chance: near(chance), won });
const blackjack = (player, dealer, more) => ({ result: { player: player.map(words), dealer: words(dealer) }, ...more });
const baccarat = (bets, player, banker) => ({ bets, result: { player, banker } });
const DRILL = series(MULTIPLIER, { decimals: 2, pays: { kind: "target", returns: 1 } });
const FLIP = series(listOf("heads", "tails"), { count: 2, pays: { kind: "guesses", returns: 1 } });
const bars = (...prizes) => series(listOf(...prizes), { count: 3, dividedBy: 2, pays: { kind: "picks" } });
const dice = (more) => ({ kind: "roll", range: 10, decimals: 0, pays: { kind: "target", numerator: 10 }, ...more });
const BONUS = {
  kind: "baccarat",
  deck: { order: "rank-major", ranks: "A2345", suits: "cd" },
  deal: "alternate",
  pays: { spots: { playerBonus: 2, eitherPair: 5 }, push: 1, margins: { 3: 3 } },
};

test.each([
  ["three of a kind", "stake/video-poker", { result: { final: "2c 2d 2h 5s 9c" } }, 3],
  ["a bonus for winning by three", BONUS, baccarat({ playerBonus: 1 }, "3c 4c", "Ac Ad 2c"), 7],
  ["the lowest roll as a target", dice(), { condition: "above", target: 0, result: 1 }, 10 / 9],
  ["rolls that start at 1", dice({ first: 1 }), { condition: "below", target: 3, result: 2 }, 5],
  ["a span from the lowest roll", "stake/prime-dice", { condition: "rollBetween", targets: [0, 1], result: 0.5 }, 100],
  ["the highest target", DRILL, { pick: 1, target: 10, result: 10 }, 10],
  ["a guess in every round", FLIP, { guesses: "heads tails", result: "heads tails" }, 4],
  [
    "three bells in a free spin",
    REELS,
    {
      lines: 1,
      result: [
        [3, 3, 3],
        [1, 1, 1],
      ],
    },
    30,
  ],
  [
    "wilds, which a free spin does not raise",
    REELS,
    {
      lines: 1,
      result: [
        [3, 3, 3],
        [0, 0, 0],
      ],
    },
    100,
  ],
  ["stakes as JSON in a cell", "stake/roulette", { bets: ' {"number1":"1","number2":"3"} ', result: 1 }, 9],
  ["a lone hand that was doubled", "stake/blackjack", blackjack(["5c 6c 9d"], "Kd 7d", { actions: "double" }), 2],
  ["insurance that was declined", "stake/blackjack", blackjack(["Kc 9d"], "Ad 7d", { actions: "noInsurance" }), 2],
  ["a split with no double", "stake/blackjack", blackjack(["8c Kd", "8d 9d"], "Kh 7d", { actions: "split" }), 1.5],
  [
    "a split whose second hand was doubled",
    "stake/blackjack",
    blackjack(["8c 9d", "8d 3d Kd"], "Kh 8h", { actions: "split stand double", doubled: [1] }),
    4 / 3,
  ],
  ["a crash bet that states both its result and its ending", "stake/crash", { target: 2, result: 3, ending: "x" }, 2],
  [
    "a huge target that the result just reaches after the edge",
    "duel/limbo",
    { target: 999_000, result: 1e6 },
    999_000,
  ],
  ["a result just short of a target after the edge", "duel/limbo", { target: 2, result: 2 }, 0],
])("the multiplier due for %s", (_what, game, record, due) => {
  expect(settle(game, record).multiplier).toBeCloseTo(due, 9);
});

test.each([
  [/result is missing/, "stake/dice", { condition: "above", target: 50 }],
  [/target is missing/, "stake/dice", { condition: "above" }],
  [/"high"/, "stake/dice", { condition: "above", target: 50, result: "high" }],
  [/not a number that this game can roll/, dice(), { condition: "below", target: 10, result: 1 }],
  [/not a number that this game can roll/, dice({ first: 1 }), { condition: "above", target: 0, result: 1 }],
  [/from low to high/, "stake/prime-dice", { condition: "rollOutside", targets: [5, 5], result: 1 }],
  [/above 1 and at most 10/, DRILL, { pick: 1, target: 1, result: 2 }],
  [/above 1 and at most 10/, DRILL, { pick: 1, target: 11, result: 2 }],
  [/3 rounds.* 2/, FLIP, { guesses: "heads heads heads", result: "tails" }],
  [/does not tell which prize/, bars(2, 3), { picks: [0, 1], result: [1, 1, 1] }],
  [/from 0 to 2/, bars(2, 4), { picks: [0, 3], result: [1, 1, 1] }],
  [/from 0 to 3/, "stake/dragon-tower", { difficulty: "easy", picks: [4], result: [[0, 1, 2]] }],
  [/row 1/, "stake/dragon-tower", { difficulty: "master", picks: [0], result: [] }],
  [/guess 1 is higher/, "stake/hilo", { startCard: "Ks", guesses: "higher", result: "2c" }],
  [/how the bet ended/, "stake/crash", { target: 2, ending: "pending", payoutMultiplier: 1.5 }],
  [/dealer's whole hand/, "stake/blackjack", blackjack(["5c 6c Kd"], "Kh 2h")],
  [/from 0 to 0/, "stake/blackjack", blackjack(["5c 6c Kd"], "Kh 7h", { doubled: [1] })],
  [/no ace/, "stake/blackjack", blackjack(["5c 6c Kd"], "", { insured: true })],
  [/whole round/, "stake/baccarat", baccarat({ player: 1 }, "9c", "Kc Kd")],
  [/whole round/, "stake/baccarat", baccarat({ player: 1 }, "2c 3c", "Kc Kd 7c")],
  [/no spot of this game/, "stake/baccarat", baccarat({ playerPair: 1 }, "9c Kc", "Kh Kd")],
  [/bets is missing/, "stake/roulette", { result: 1 }],
  ...[5, "number1", 'x{"number1":1}'].map((bets) => [/each spot its stake/, "stake/roulette", { bets, result: 1 }]),
  [/add up to 1.00000001/, "stake/roulette", { bets: { number1: "1.00000001" }, result: 1 }],
  [
    /every spin/,
    REELS,
    {
      lines: 1,
      result: [
        [3, 3, 3],
        [1, 1],
      ],
    },
  ],
  [
    /every spin/,
    REELS,
    {
      lines: 1,
      result: [
        [0, 0, 0],
        [1, 1, 1],
      ],
    },
  ],
  [
    /every spin/,
    REELS,
    {
      lines: 1,
      result: [
        [0, 0, 0],
        [3, 3, 3],
      ],
    },
  ],
  [
    /no prizes for 11 picks/,
    "stake/keno",
    { risk: "low", picks: [...Array(11).keys()].map((n) => n + 1), result: "1 2 3 4 5 6 7 8 9 10" },
  ],
])("the payout of bet %# is unchecked: %s", (cause, game, record) => {
  const check = payoutOf(game, { payout: 0, ...record });
  expect(check).toMatchObject({ status: "skipped", message: expect.stringMatching(cause) });
});

describe("the terms of a rule", () => {
  // Five of the ten rolls lie above 4, so this bet is due twice its stake.
  const WON = { condition: "above", target: 4, result: 9 };
  const under = (terms, record) =>
    payoutOf(dice({ pays: { kind: "target", numerator: 10, ...terms } }), { ...WON, ...record });
  const edge = { known: [0.001, 0.002], most: 0.01 };

  test.each([
    [{ slack: 0.1 }, { payout: 2.09 }, "passed"],
    [{ slack: 0.1 }, { payout: 2.11 }, "failed"],
    [{ slackShare: 0.1 }, { payout: 1.81 }, "passed"],
    [{ slackShare: 0.1 }, { payout: 1.79 }, "failed"],
    [{ printedSlack: 0.1 }, { payoutMultiplier: 2.09 }, "passed"],
    [{ printedSlack: 0.1 }, { payout: 2.09 }, "failed"],
    [{ edge }, { edge: 0.002, payout: 2 }, "passed"],
    [{ edge }, { edge: 0.002, payout: 1.99 }, "failed"],
    [{ edge }, { payout: 1.99 }, "skipped"],
  ])("with %j, %j has %s", (terms, record, status) => {
    expect(under(terms, record).status).toBe(status);
  });

  test("a point that may mark thousands leaves the payout unchecked, also beside a currency", () => {
    expect(under({}, { amount: "$500", payout: "$1.000" }).message).toMatch(/thousands/);
  });

  test("an unknown edge leaves the payout unchecked, and the known ones are named", () => {
    expect(under({ edge }, { edge: 0.005, payout: 2 }).message).toMatch(/0.005.*0.001 and 0.002/);
  });

  test("only a rule that is marked unconfirmed says so beside a wrong payout", () => {
    expect(under({}, { payout: 3 }).notes).toEqual([]);
    expect(under({ confirmed: false }, { payout: 3 }).notes).toEqual([expect.stringMatching(/confirms/)]);
  });

  test("an unpaid limbo win is excused only if a higher edge would have lost it", () => {
    const statuses = [2.01, 3].map((result) => payoutOf("duel/limbo", { target: 2, result, payout: 0 }).status);
    expect(statuses).toEqual(["skipped", "failed"]);
  });

  test("a wrong crash payout suggests cashedAt only if the record lacks it", () => {
    const notes = (more) => payoutOf("stake/crash", { target: 5, result: 3, payout: 2.5, ...more }).notes.join();
    expect(notes({})).toMatch(/cashedAt/);
    expect(notes({ cashedAt: 2 })).not.toMatch(/cashedAt/);
  });
});

describe("the chances that a bet took", () => {
  const wheel = dice({ range: 4, pays: { kind: "prizes", prizes: { low: { 4: [0, 0.5, 1, 3] } } } });
  const sum = {
    kind: "sum",
    prizes: [
      [1, 0.25],
      [2, 0.5],
      [3, 3],
      [4, null],
    ],
  };
  const factors = { kind: "factors", difficulties: { easy: { first: [0, 1, 2, 3], later: [0, 1, 2, 3] } } };
  // The word w, from 0 to 15, gives 16 / (w + 1).
  const limbo = (more) => ({
    kind: "multiplier",
    formula: { kind: "reciprocal", payout: 1 },
    bits: 4,
    decimals: 2,
    pays: {},
    ...more,
  });

  test.each([
    ["dice", dice(), { condition: "below", target: 2, result: 1 }, 1, [trial(0.2, true)]],
    ["a wheel that returns the stake", wheel, { result: 2 }, 1.125, [trial(0.5, true)]],
    ["a wheel that returns half of it", wheel, { result: 1 }, 1.125, [trial(0.5, false)]],
    [
      "a product of prizes",
      series(listOf(0, 1, 2, 3), { count: 2, pays: { kind: "product" } }),
      { result: [1, 0] },
      2.25,
      [trial(0.75, true), trial(0.75, false)],
    ],
    [
      "a sum of prizes, leaving out the unknown ones",
      series(listOf(1, 2, 3, 4, 5), { count: 2, pays: sum }),
      { result: [1, 2] },
      2.5,
      [trial(2 / 3, false), trial(2 / 3, true)],
    ],
    [
      "one die with a factor for each face",
      series({ kind: "dice", dice: 1, sides: 4 }, { pays: factors }),
      { difficulty: "easy", steps: 1, result: 3 },
      1.5,
      [trial(0.75, true)],
    ],
    ["limbo below its cap", limbo({ max: 4 }), { target: 2, result: 4 }, 1, [trial(0.5, true)]],
    ["limbo at its cap", limbo({ max: 4 }), { target: 4, result: 4 }, 1, [trial(0.25, true)]],
    ["limbo above its cap", limbo({ max: 4 }), { target: 8, result: 4 }, 0, [trial(0, false)]],
    [
      "crash that busts one round in four",
      limbo({ bustEvery: 4 }),
      { target: 2, result: 1 },
      0.75,
      [trial(0.375, false)],
    ],
    ["crash with only its ending", limbo({ pays: { cashOut: true } }), { target: 4, ending: "busted" }, 1, undefined],
  ])("in %s", (_what, game, record, expected, trials) => {
    const settlement = settle(game, record);
    expect([settlement.expected, settlement.trials]).toEqual([near(expected), trials]);
  });

  test("either hand has a pair in 13 of 63 rounds from five ranks of two cards", () => {
    // One hand pairs with chance 1/9, and both do with 1/9 × 1/7.
    const { trials } = settle(BONUS, baccarat({ eitherPair: 1 }, "4c 4d", "Ac 2c"));
    expect(trials).toEqual([trial(2 / 9 - 1 / 63, true)]);
  });

  test("a spot with no stake is not among those that the operator rounds", () => {
    expect(gameOf("stake/roulette").pays.settle({ bets: { number1: 1, number2: 0 }, result: 1 }).spots).toBe(1);
  });
});
