// Rules with many cases, each against a short statement of the game's rules or a sum done by hand.
import { expect, test } from "vitest";
import { checkPayout } from "../../src/core/payout.js";
import { definitionOf, edited, fresh, upTo, words } from "../core/support.js";

const withGame = (name, parts) => edited(name, { game: { ...definitionOf(name).game, ...parts } });
const hands = (player, banker) => ({ player: words(player), banker: words(banker) });

const RED = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];
const from = (first, count, step = 1) => upTo(count).map((n) => first + n * step);

test.each([
  ["row1", 3, from(1, 12, 3)],
  ["row2", 3, from(2, 12, 3)],
  ["row3", 3, from(3, 12, 3)],
  ["parityOdd", 2, from(1, 18, 2)],
  ["parityEven", 2, from(2, 18, 2)],
  ["colorRed", 2, RED],
  ["colorBlack", 2, from(1, 36).filter((pocket) => !RED.includes(pocket))],
  ["range0112", 3, from(1, 12)],
  ["range1324", 3, from(13, 12)],
  ["range1936", 2, from(19, 18)],
])("roulette's %s returns %d in just its pockets", (spot, prize, pockets) => {
  const { pays } = fresh("stake/roulette").game;
  const paid = upTo(37).map((result) => pays.settle({ bets: { [spot]: 1 }, result }).multiplier);
  expect(paid).toEqual(upTo(37).map((pocket) => (pockets.includes(pocket) ? prize : 0)));
});

// A shoe of two nines, two eights and two kings. The player's first two cards are one of 15 pairs, and the banker's one of 6.
const SPOTS = { player: 2, banker: 1.5, tie: 9, playerBonus: 1, bankerBonus: 2 };
const PAIRS = { playerPair: 5, bankerPair: 6, eitherPair: 7, perfectPair: 8 };
const baccarat = () =>
  withGame("housebets/baccarat", {
    deck: { cards: words("9s 9s 8s 8d Ks Kd") },
    pays: { spots: { ...SPOTS, ...PAIRS }, push: 0.5, margins: { 6: 4 } },
  }).game.pays;

test.each([
  ["9s Ks", "8s Kd", { player: 2, playerBonus: 2 }],
  ["8s Kd", "9s Ks", { banker: 1.5, bankerBonus: 3 }],
  ["9s Ks", "9s Kd", { player: 0.5, banker: 0.5, tie: 9, playerBonus: 1, bankerBonus: 1 }],
  ["9s 9s", "8s Kd", { player: 0.5, banker: 0.5, tie: 9, playerBonus: 1, bankerBonus: 1, ...PAIRS, bankerPair: 0 }],
  ["9s Ks", "8s 8d", { player: 2, playerBonus: 2, bankerPair: 6, eitherPair: 7 }],
  ["9s 8s", "Ks Kd 8d", { banker: 1.5, bankerPair: 6, eitherPair: 7 }],
])("baccarat's %s against %s pays %j", (player, banker, prizes) => {
  const pays = baccarat();
  for (const spot of Object.keys({ ...SPOTS, ...PAIRS }))
    expect(pays.settle({ bets: { [spot]: 1 }, result: hands(player, banker) }).multiplier, spot).toBe(
      prizes[spot] ?? 0,
    );
});

test("baccarat's chances are those of every order of a small shoe", () => {
  const worths = [9, 9, 8, 8, 0, 0];
  const orders = (left) =>
    left.length ? left.flatMap((n) => orders(left.filter((k) => k !== n)).map((rest) => [n, ...rest])) : [[]];
  const total = (hand) => hand.reduce((sum, worth) => sum + worth) % 10;
  const leads = orders(upTo(6)).map((order) => {
    const [a, b, c, d, ...rest] = order.map((n) => worths[n]);
    const [player, banker] = [
      [a, b],
      [c, d],
    ];
    // Two of these cards total 0, 6, 7, 8 or 9. The banker's 6 draws only against a third card of 6 or 7.
    if (total(player) < 8 && total(banker) < 8)
      for (const hand of [player, banker]) if (total(hand) === 0) hand.push(rest.shift());
    return total(player) - total(banker);
  });
  const share = (isWin) => leads.filter(isWin).length / leads.length;
  const chanceOf = (bets) => baccarat().settle({ bets, result: hands("9s Ks", "8s Kd") }).trials[0].chance;
  expect(chanceOf({ player: 1 })).toBeCloseTo(
    share((lead) => lead > 0),
    12,
  );
  expect(chanceOf({ tie: 1, banker: 2 })).toBeCloseTo(
    share((lead) => lead < 0),
    12,
  );
  expect(chanceOf({ tie: 2, banker: 1 })).toBeCloseTo(
    share((lead) => lead === 0),
    12,
  );
  expect(chanceOf({ playerPair: 1 })).toBeCloseTo(1 / 5, 12);
  expect(chanceOf({ eitherPair: 1 })).toBeCloseTo(2 / 5 - 1 / 15, 12);
});

test.each([
  ["9s", "8s Kd"],
  ["9s Ks", "8s"],
  ["Ks Kd", "8s 8d"],
])("baccarat's %s against %s is no whole round", (player, banker) => {
  expect(() => baccarat().settle({ bets: { tie: 1 }, result: hands(player, banker) })).toThrow("whole round");
});

test.each([
  [["Ts 9d 5c"], "Tc 6d Kd", {}, 0],
  [["Ts 9d 5c"], "Tc", {}, 0],
  [["Ts 2d"], "Tc 6d Kd", {}, 2],
  [["Ts 9d"], "Tc 6d 5d", {}, 0],
  [["Ts 7d"], "Tc 7h", {}, 1],
  [["Ts 7d"], "Ac 6h", { insured: "no" }, 1],
  [["Ts 7d"], "Ac 6h", { insured: false }, 1],
  [["Ts 7d"], "Ac 6h", { actions: "no insurance, stand" }, 1],
  [["8s 9d 9c", "8d Tc"], "Tc 7h", {}, 1],
  [["8s 9d 9c", "8d Tc"], "Tc", {}, undefined],
  [["Ts 9d 5c"], "Ac", { insured: true }, undefined],
  [["8s 3d Tc", "8d 9c"], "9c 9d", { actions: "split double stand" }, undefined],
  [["8s 3d Tc", "8d 9c"], "9c 9d", { doubled: [2] }, undefined],
])("blackjack's %j against %s with %j returns %s", (player, dealer, choices, multiplier) => {
  const record = { result: { player: player.map(words), dealer }, payoutMultiplier: 1, ...choices };
  expect(checkPayout(record, fresh("stake/blackjack").game.pays).settlement?.multiplier).toBe(multiplier);
});

test.each([
  ["higherEqual", [false, true, true]],
  ["lowerEqual", [true, true, false]],
])("hilo's %s wins on a lower, an equal and a higher card as %j", (guess, wins) => {
  const { pays } = fresh("stake/hilo").game;
  const trials = words("6d 7d 8d").map(
    (result) => pays.settle({ startCard: "7s", guesses: [guess], result }).trials[0],
  );
  expect(trials).toEqual(wins.map((won) => ({ won, chance: 7 / 13 })));
});

test.each([
  [{ target: 2, result: 2 }, 2, true],
  [{ target: 3, cashedAt: 1, result: 2 }, 1, false],
  [{ target: 2, result: 1.99 }, 0, false],
])("crash %j pays %d", (record, multiplier, won) => {
  expect(fresh("stake/crash").game.pays.settle(record)).toMatchObject({ multiplier, trials: [{ won }] });
});

test.each([
  ["over", 1.98],
  ["rollOver", 1.98],
  ["rollUnder", 0],
])("dice %s 50 pays %d on 60", (condition, multiplier) => {
  expect(fresh("stake/dice").game.pays.settle({ condition, target: 50, result: 60 }).multiplier).toBeCloseTo(
    multiplier,
  );
});

test.each([
  ["stake/dice", { condition: "above", target: 50.005, result: 60 }],
  ["stake/dice", { condition: "above", target: 100.01, result: 60 }],
  ["stake/prime-dice", { condition: "rollBetween", targets: [25, 25], result: 60 }],
  ["stake/crash", { target: 2, cashedAt: 0.5, result: 3 }],
  ["stake/mines", { mines: 1, picks: [25], result: [5] }],
  ["stake/mines", { mines: 24, picks: [0, 1], result: from(1, 24) }],
  ["stake/roulette", { bets: "row1=1=2", result: 1 }],
  ["stake/roulette", { bets: "row1", result: 1 }],
])("%s does not settle %j", (name, record) => {
  expect(checkPayout({ payoutMultiplier: 0, ...record }, fresh(name).game.pays).status).toBe("skipped");
});

const LIST = { kind: "list", values: [1, 2] };
const COIN = { kind: "list", values: ["heads", "tails"] };
const DICE = { kind: "dice", dice: 1, sides: 2 };
const LOWEST = { kind: "lowest", places: 5, drawn: 1 };
const RISING = { kind: "multiplier", bits: 32, payout: 0.98, max: 100 };
const [PRODUCT, PICKS] = [{ kind: "product" }, { kind: "picks" }];
const SUM = { kind: "sum", prizes: [[2, 1]] };
const [STEPS, GUESSES, TARGET] = words("steps guesses target").map((kind) => ({ kind, returns: 1 }));
const factors = (later) => ({ kind: "factors", difficulties: { easy: { first: [0, 2], later } } });
const ANY_ORDER = { shows: "any-order" };

test.each([
  [true, PRODUCT, [LIST, LIST], { shows: "all" }],
  [true, PRODUCT, [LIST], ANY_ORDER],
  [false, PRODUCT, [LIST, LIST], ANY_ORDER],
  [false, PRODUCT, [LIST, DICE], {}],
  [false, PRODUCT, [LIST], { count: undefined, shows: "start" }],
  [false, PRODUCT, [LIST], { dividedBy: 2 }],
  [true, SUM, [LIST], ANY_ORDER],
  [false, SUM, [LIST, LIST], {}],
  [false, SUM, [COIN], {}],
  [true, PICKS, [LIST], { dividedBy: 2 }],
  [false, PICKS, [LIST], ANY_ORDER],
  [false, PICKS, [COIN], {}],
  [true, STEPS, [LOWEST], { count: 1 }],
  [false, STEPS, [LOWEST], {}],
  [false, STEPS, [LIST], { count: 1 }],
  [true, GUESSES, [COIN], {}],
  [false, GUESSES, [COIN], ANY_ORDER],
  [false, GUESSES, [LIST], {}],
  [true, { ...GUESSES, beats: { heads: "tails", tails: "heads" } }, [COIN], {}],
  [false, { ...GUESSES, beats: { heads: "tails" } }, [COIN], {}],
  [true, factors([0, 2]), [DICE], {}],
  [false, factors([0, 2, 3]), [DICE], {}],
  [false, factors([0, 2]), [DICE, DICE], {}],
  [false, factors([0, 2]), [DICE], ANY_ORDER],
  [false, factors([0, 2]), [LIST], {}],
  [true, TARGET, [RISING], {}],
  [false, TARGET, [RISING], ANY_ORDER],
  [false, TARGET, [LIST], {}],
])("it is %s that the rule %j suits a series of %j with %j", (suits, pays, items, more) => {
  const load = () => edited("stake/pump", { game: { kind: "series", unit: "item", count: 2, items, pays, ...more } });
  if (suits) expect(load().game.pays.confirmed).toBe(true);
  else expect(load).toThrow(`game.pays ${pays.kind} does not suit`);
});

const { pays: SLOT_PAYS } = definitionOf("stake/scarab-spin").game;

test.each([
  ["stake/scarab-spin", { freeSpins: { symbol: "moon", needs: 3, adds: 1, most: 1 } }, "moon, which is on no reel"],
  ["stake/scarab-spin", { pays: { ...SLOT_PAYS, wild: "moon" } }, "moon, which is on no reel"],
  ["stake/scarab-spin", { pays: { ...SLOT_PAYS, prizes: { moon: [0, 1] } } }, "moon, which is on no reel"],
  ["stake/scarab-spin", { pays: { ...SLOT_PAYS, lines: [SLOT_PAYS.lines[0], [1, 1]] } }, "game.pays.lines"],
  [
    "stake/blue-samurai",
    {
      outer: [
        [0.2, "a"],
        [0.5, "b"],
      ],
    },
    "rise to 1",
  ],
  [
    "stake/blue-samurai",
    {
      inner: [
        [0.2, "a"],
        [0.5, "samurai"],
      ],
    },
    "rise to 1",
  ],
  ["stake/blue-samurai", { sticky: "moon" }, "game.sticky must be"],
  ["stake/diamonds", { otherNames: { red: "pink" } }, "otherNames"],
  ["stake/diamonds", { otherNames: { orange: "moon" } }, "otherNames"],
  ["stake/diamonds", { symbols: words("red red pink") }, "game.pays"],
  ["stake/limbo", { max: 100.001 }, "more decimals"],
  ["stake/roulette", { first: 1 }, "pockets 0 to 36"],
  ["stake/roulette", { decimals: 1 }, "pockets 0 to 36"],
  ["stake/baccarat", { pays: { spots: {}, push: 1 } }, "at least one spot"],
  ["stake/baccarat", { pays: { spots: { tie: 9, bankerBonus: 1 }, push: 1 } }, "margins is missing"],
  ["stake/keno", { pays: { prizes: { low: {} } } }, "at least one list"],
  ["onetouch/deck", { deck: { ...definitionOf("onetouch/deck").game.deck, names: "a".repeat(52) } }, "52 different"],
  ["betbtc/deck", { deck: { field: "clientSeed", separator: "," } }, "a name of the scheme's own"],
])("%s with %j is refused", (name, parts, fault) => {
  expect(() => withGame(name, parts)).toThrow(fault);
});
