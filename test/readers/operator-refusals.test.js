// What is said of an operator's bet that cannot be checked, and the odd values that must not spoil one that can.
import { expect, test } from "vitest";
import { readBcGameBet } from "../../src/readers/operators/bcgame.js";
import { readDuelCapture } from "../../src/readers/operators/duel.js";
import { completeRoomsHand } from "../../src/readers/operators/rooms.js";
import { readStakeBet } from "../../src/readers/operators/stake.js";
import { badResult, conflicting, expectRows, recordOf, refused, unsupported } from "./rows.js";

const stakeBet = (fields) => recordOf(readStakeBet({ data: { iid: "1", type: "casino", ...fields } }));

test("a Stake bet is refused with its cause, or with the command that can check it", () => {
  expectRows(stakeBet, [
    [{ stateDice: { result: 1, _result: 2 } }, conflicting('"result" and "_result" disagree')],
    [{ stateFlip: { flips: "heads" } }, unsupported("flips is not a list")],
    [{ stateHilo: { rounds: ["As"] } }, unsupported('lacks "card"')],
    [{ stateSlotsSamurai: {} }, unsupported("dealproof verify stake/blue-samurai")],
    [{ stateDice: {}, active: true }, refused("unfinished-bet", "still in play")],
  ]);
});

test("Stake's baccarat has its three stakes, and blackjack has actions only if every hand lists them", () => {
  const bets = { player: 1, banker: 2, tie: 3 };
  expect(stakeBet({ stateBaccarat: { ...bets, playerCards: [], bankerCards: [] } }).bets).toEqual(bets);
  const player = [{ cards: [], actions: ["split"] }, { cards: [] }];
  expect(stakeBet({ stateBlackjack: { player, dealer: [{ cards: [] }] } }).actions).toBeUndefined();
});

const gv = { initialHard: [], holdHard: [], playerHard: [] };
const bcBet = (fields) => recordOf(readBcGameBet({ gameUnique: "video-poker", betLog: { gv }, ...fields }));

test("a BC.Game record is refused with its cause", () => {
  expectRows(bcBet, [
    [{ gameUnique: "keno" }, unsupported('"keno"')],
    [{ betLog: {} }, unsupported("shape")],
    [{ betLog: { gv: { ...gv, holdHard: [7] } } }, badResult("7 is not .*card code")],
    [{ gameData: { betLog: {} } }, conflicting("betLog twice")],
  ]);
});

test("BC.Game's inner record counts only where the outer one has no log, and a game's name only if it is text", () => {
  expect(bcBet({ gameData: { gameUnique: "keno" } }).scheme).toBe("bcgame/video-poker");
  expect(bcBet({ gameName: 98 }).rtp).toBeUndefined();
});

test("a Duel bet must be plinko, and its edge is scaled only if it is a number", () => {
  const edgeOf = (response) => recordOf(readDuelCapture({ bets: [{ response }], seeds: [] })[0]).edge;
  const plinko = { rows: 8, final_slot: 1 };
  expectRows(edgeOf, [
    [{}, unsupported("only plinko")],
    [plinko, undefined],
    [{ ...plinko, effective_edge: [1] }, [1]],
  ]);
});

const NOTHING_AROUND = { names: [], values: [] };

test("a room's hand is left as it is when nothing names its scheme", () => {
  expect(completeRoomsHand({ nonce: 1 }, {}, NOTHING_AROUND)).toStrictEqual({ nonce: 1 });
});

test("every card of an event needs its own place", () => {
  const deckOf = (...events) => completeRoomsHand({}, { events }, NOTHING_AROUND, "oss/rsdp").result;
  const ace = { pos: 0, card: "As" };
  expectRows(deckOf, [
    [ace, { player: "Kd", board: "none yet" }, ["As"]],
    [{ cards: [null, ace] }, ["As"]],
    [ace, { pos: 0, card: "Kd" }, conflicting("As and Kd at pos 0")],
    [ace, { board: "Kd" }, badResult('"board".*without their pos')],
    [{ pos: 0, card: "Zz" }, badResult("an event")],
  ]);
});
