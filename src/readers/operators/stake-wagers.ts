// The stake, the payout and the player's choices in Stake's bet archive. What is amiss here affects only the payout.

import { Unverifiable } from "../../core/reasons.js";
import { type DealRecord, isObject, merged, toWhole } from "../../core/record.js";
import { READING } from "../../core/wager.js";

const part = (value: unknown): DealRecord => (isObject(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const each = (list: unknown, name: string) => listOf(list).map((item) => part(item)[name]);

const ROULETTE_LISTS = ["numbers", "rows", "ranges", "parities", "colors"];

const CHOICES: Record<string, (state: DealRecord) => DealRecord> = {
  stateDice: ({ target, condition }) => ({ target, condition }),
  statePrimeDice: ({ condition, target1, target2, target3, target4 }) => ({
    condition,
    targets: condition === "rollBetweenTwo" ? [target1, target2, target3, target4] : [target1, target2],
  }),
  stateDrill: ({ pick, target }) => ({ pick, target }),
  stateSlots: ({ lines }) => ({ lines }),
  stateLimbo: ({ multiplierTarget }) => ({ target: multiplierTarget }),
  stateMines: ({ rounds }) => ({ picks: each(rounds, "field") }),
  statePlinko: ({ risk }) => ({ risk }),
  stateWheel: ({ risk }) => ({ risk }),
  // The archive counts keno numbers from 0, and the board from 1.
  stateKeno: ({ risk, selectedNumbers }) => ({
    risk,
    picks: listOf(selectedNumbers).map((number) => (toWhole(number) ?? Number.NaN) + 1),
  }),
  stateDragonTower: ({ tilesSelected }) => ({ picks: tilesSelected }),
  stateHilo: ({ startCard, rounds }) => ({ startCard: cardOf(part(startCard)), guesses: each(rounds, "guess") }),
  stateRoulette(state) {
    const stakes = ROULETTE_LISTS.flatMap((name) => listOf(state[name]).map(part));
    return {
      bets: Object.fromEntries(stakes.map(({ value, amount }) => [typeof value === "string" ? value : "", amount])),
    };
  },
  stateBaccarat: ({ player, banker, tie }) => ({ bets: { player, banker, tie } }),
  stateBlackjack({ player }) {
    const actions = each(player, "actions").flatMap(listOf);
    const raised =
      listOf(player).length > 1 || actions.some((one) => ["double", "split", "insurance"].includes(one as string));
    const problem = new Unverifiable(
      "unsupported-game",
      "it is not known how Stake's archive books a double, a split or insurance",
    );
    return raised ? { [READING]: { problem } } : {};
  },
};

const cardOf = ({ rank, suit }: DealRecord) =>
  typeof rank !== "object" && typeof suit === "string" ? `${rank}${suit}` : undefined;

/** `bet` is the item's `data`. A bet that is still in play has no payout yet. */
export function stakeWager(bet: DealRecord): DealRecord {
  const { amount, payout, payoutMultiplier, currency, createdAt: time } = bet;
  if (String(bet.active) === "true") return { currency, time };
  const key = Object.keys(CHOICES).find((name) => isObject(bet[name])) ?? "";
  const choices = bet.type === "crash" ? { target: bet.cashoutAt, ending: bet.result } : CHOICES[key]?.(part(bet[key]));
  return merged({ amount, payout, payoutMultiplier, currency, time }, choices);
}
