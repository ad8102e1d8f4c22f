// Where each operator's export keeps a stake, a choice or a second copy of its result.
import { expect, test } from "vitest";
import { isBcGameBet, readBcGameBet } from "../../src/readers/operators/bcgame.js";
import { isDuelCapture, readDuelCapture } from "../../src/readers/operators/duel.js";
import { completeRoomsHand } from "../../src/readers/operators/rooms.js";
import { isStakeBet, readStakeBet } from "../../src/readers/operators/stake.js";
import { stakeWager } from "../../src/readers/operators/stake-wagers.js";
import { toSeedList } from "../../src/readers/seed-lists.js";
import { thrown, words } from "../core/support.js";
import { bcRecord } from "./samples.js";

const spot = (value, amount) => [{ value, amount }];
const FOUR = { target1: 1, target2: 2, target3: 3, target4: 4 };
const RAISED = { wagerFault: expect.stringContaining("a double, a split or insurance") };

test.each([
  [
    { statePrimeDice: { condition: "rollBetweenTwo", ...FOUR } },
    { condition: "rollBetweenTwo", targets: [1, 2, 3, 4] },
  ],
  [{ statePrimeDice: { condition: "rollBetween", ...FOUR } }, { condition: "rollBetween", targets: [1, 2] }],
  [{ statePlinko: { risk: "low" } }, { risk: "low" }],
  [{ stateWheel: { risk: "low" } }, { risk: "low" }],
  [{ stateKeno: { risk: "low", selectedNumbers: [0, 39] } }, { risk: "low", picks: [1, 40] }],
  [{ stateDragonTower: { tilesSelected: [2] } }, { picks: [2] }],
  [
    { stateHilo: { startCard: { rank: "7", suit: "C" }, rounds: [{ guess: "high" }] } },
    { startCard: "7C", guesses: ["high"] },
  ],
  [{ stateHilo: { startCard: { rank: {}, suit: "C" } } }, { guesses: [] }],
  [{ stateHilo: { startCard: { rank: "7" } } }, { guesses: [] }],
  [
    {
      stateRoulette: {
        numbers: spot("number1", 1),
        rows: spot("row1", 2),
        ranges: spot("range0112", 3),
        parities: spot("parityOdd", 4),
        colors: spot({}, 5),
      },
    },
    { bets: { number1: 1, row1: 2, range0112: 3, parityOdd: 4, "": 5 } },
  ],
  [{ stateBlackjack: { player: [{ actions: ["deal", "hit"] }] } }, {}],
  [{ stateBlackjack: { player: [{}, {}] } }, RAISED],
  ...words("double split insurance").map((action) => [
    { stateBlackjack: { player: [{ actions: ["deal", action] }] } },
    RAISED,
  ]),
  [{ active: true, payout: 0, currency: "btc" }, { currency: "btc" }],
])("Stake's %j gives the wager %j", (bet, wager) => {
  expect(stakeWager(bet)).toEqual(wager);
});

const DROP = { rows: 8, _path: ["L", "R"] };

test.each([
  [{ statePlinko: DROP }, "stake/plinko", undefined],
  [{ statePlinko: { ...DROP, path: ["L"], _rows: 8 } }, "stake/plinko", undefined],
  [{ statePlinko: { ...DROP, path: ["R"] } }, "stake/plinko", "conflicting-fields"],
  [{ statePlinko: { rows: 8, path: "LR" } }, "stake/plinko", "unsupported-game"],
  [{ statePlinko: DROP, stateDice: { result: 1 } }, undefined, "unsupported-game"],
  ...words("Pump Chicken Bars Moles Snakes Cases Darts Tarot").map((game) => [
    { [`state${game}`]: {} },
    `stake/${game.toLowerCase()}`,
    "unsupported-game",
  ]),
])("Stake's %j is a bet of %s with the problem %s", (state, scheme, reason) => {
  const { record, problem } = readStakeBet({ data: { type: "casino", ...state } });
  expect([record.scheme, problem?.reason]).toEqual([scheme, reason]);
  if (!reason) expect(record).toMatchObject({ rows: 8, result: ["L", "R"] });
});

test("a bet of Stake's is known by its store, and one that is not covered by its kind", () => {
  expect([{ data: {}, store_id: 1 }, { data: {} }].map(isStakeBet)).toEqual([true, false]);
  expect(readStakeBet({ data: { type: "sports", gameName: "x" } }).problem.message).toContain('"sports" bet');
});

test("BC.Game's record gives its wager, at either depth", () => {
  const { data } = bcRecord("video-poker");
  const money = { betAmount: "1", winAmount: "2", oddsString: "2.0", currencyName: "TRX", betTime: 5 };
  const { betLog, ...bet } = { ...data, gameName: "5CardPoker98", betLog: { ...data.betLog, ...money } };
  for (const item of [
    { ...bet, betLog },
    { ...bet, gameData: { betLog } },
    { ...bet, betLog, gameData: { betLog } },
  ]) {
    expect(isBcGameBet(item)).toBe(true);
    expect(readBcGameBet(item)).toMatchObject({
      record: {
        amount: "1",
        payout: "2",
        payoutMultiplier: "2.0",
        rtp: "98",
        currency: "TRX",
        time: 5,
        held: expect.any(Array),
      },
    });
  }
  expect(readBcGameBet({ ...bet, betLog, gameName: "VideoPoker" }).record.rtp).toBeUndefined();
  expect(readBcGameBet({ ...bet, betLog, gameData: { betLog: data.betLog } }).problem.reason).toBe(
    "conflicting-fields",
  );
});

test.each([
  [{ holdHard: [160] }, "bad-result"],
  [{ holdHard: [1] }, "bad-result"],
  [{ holdHard: "161" }, "unsupported-game"],
])("BC.Game's %j is %s", (change, reason) => {
  expect(readBcGameBet(bcRecord("video-poker", change)).problem.reason).toBe(reason);
});

test.each([
  [0.1, "0.1e-2"],
  [null, null],
  [{}, {}],
])("Duel's capture gives its wager, and an edge of %j percent as %j", (percent, edge) => {
  const response = {
    amount_currency: "1",
    win_amount: "2",
    risk_level: "low",
    effective_edge: percent,
    server_seed_hashed: "h",
  };
  const capture = { bets: [{ request: { currency: 105 }, response }, null], seeds: [] };
  const [{ record, revealed }] = readDuelCapture(capture);
  expect(record).toMatchObject({ amount: "1", payout: "2", risk: "low", edge, currency: 105 });
  expect(revealed[0]).toEqual({ serverSeedHash: "h" });
  expect([capture, { bets: [{ request: {} }], seeds: [] }].map(isDuelCapture)).toEqual([true, true]);
});

const completed = (scheme, record, hand = {}) => completeRoomsHand(record, hand, { names: [], values: [] }, scheme);
const SHOWN = { holeCards: { 2: [], 5: [] } };

test.each([
  ["oss/realtime-engine", { nonce: "n" }, { salt: "n" }],
  ["oss/realtime-engine", { nonce: "n", salt: "s" }, { nonce: "n", salt: "s" }],
  ["oss/jpb", { result: SHOWN }, { result: SHOWN, seats: ["2", "5"] }],
  ["oss/jpb", { result: SHOWN, seats: [1] }, { result: SHOWN, seats: [1] }],
  ["oss/jpb", { result: ["As"] }, { result: ["As"] }],
])("%s completes %j as %j", (scheme, record, whole) => {
  expect(completed(scheme, record)).toEqual(whole);
});

test("a room's events give the deck by each card's place, at any depth", () => {
  const events = [1, { cards: [{ card: "Kd", pos: 1 }], note: "As" }, { board: { card: "As", pos: 0 } }];
  expect(completed("oss/rsdp", {}, { events }).result).toEqual(["As", "Kd"]);
  const refusal = (event) => thrown(() => completed("oss/rsdp", {}, { events: [event] })).message;
  expect(refusal({ card: "As", pos: 1 })).toContain("no card at pos 0");
  expect(refusal({ cards: ["As", "Kd"], pos: 0 })).toContain("without a pos for each card");
});

test.each([
  ...words("playerId player seat").map((name) => [[{ [name]: 3, playerSeed: "s" }], [{ id: 3, seed: "s" }]]),
  ...words("seedHash commitment").map((name) => [[{ seed: "s", [name]: "h" }], [{ seed: "s", hash: "h" }]]),
  [
    "a=1,b=2;  c.d=3-4",
    [
      { id: "a", seed: "1" },
      { id: "b", seed: "2" },
      { id: "c.d", seed: "3-4" },
    ],
  ],
  ["0123abcd  4567ABCD", ["0123abcd", "4567ABCD"]],
  ...[5, "!a=1", "a=1!", "x0123abcd", "0123abcdx", "0123abc"].map((value) => [value, value]),
])("the players' seeds %j are read as %j", (value, list) => {
  expect(toSeedList(value)).toStrictEqual(list);
});
