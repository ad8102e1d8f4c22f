// Captures of Duel's answers, as the audits of ProvablyFair-org publish them: a mapping for each game, and the seeds that
// were revealed along the way.

import { quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent, partOf } from "../core/record.js";
import { follow } from "../formats/paths.js";
import type { BuiltinMapping, Operator } from "./operator.js";

const COMMON = {
  id: ["response.id", "response.round_id"],
  serverSeedHash: ["response.server_seed_hashed", "seed.serverSeedHashed"],
  clientSeed: ["response.client_seed", "seed.clientSeed"],
  nonce: ["response.nonce", "seed.nonce"],
  amount: "response.amount_currency",
  payout: "response.amount_won",
  edge: "response.effective_edge",
  currency: ["request.currency", "response.balance_type"],
  time: ["response.created_at", "at"],
};
const IN_PERCENT = { edge: 0.01 };

/** The first whose path leads to a value is the bet's. */
const MAPPINGS: [sign: string, mapping: BuiltinMapping][] = [
  [
    "response.final_slot",
    {
      scheme: "duel/plinko",
      fields: {
        ...COMMON,
        rows: "response.rows",
        result: "response.final_slot",
        risk: "response.risk_level",
        payout: "response.win_amount",
        payoutMultiplier: "response.payout_multiplier",
      },
      scale: IN_PERCENT,
    },
  ],
  [
    "response.bet_type",
    {
      scheme: "duel/dice",
      fields: { ...COMMON, result: "response.result", condition: "response.bet_type", target: "response.target" },
      scale: { ...IN_PERCENT, result: 0.01, target: 0.01 },
    },
  ],
  [
    "response.house_edge_percentage",
    {
      scheme: "duel/limbo",
      fields: { ...COMMON, result: "response.result", target: "response.target" },
      scale: IN_PERCENT,
    },
  ],
  [
    "response.mines_count",
    {
      scheme: "duel/mines",
      fields: {
        ...COMMON,
        mines: "response.mines_count",
        result: "response.mines_positions",
        picks: "response.revealed_positions",
      },
      scale: IN_PERCENT,
    },
  ],
  [
    "response.drawn_numbers",
    {
      scheme: "duel/keno",
      fields: {
        ...COMMON,
        result: "response.drawn_numbers",
        picks: "response.selected_positions",
        risk: "request.risk",
      },
      scale: IN_PERCENT,
    },
  ],
  [
    "deal.response.hand_id",
    {
      scheme: "duel/video-poker",
      fields: {
        ...COMMON,
        id: "deal.response.hand_id",
        "result.initial": "deal.response.initial_cards",
        "result.final": "draw.response.final_cards",
        held: "draw.response.held_cards",
        amount: "deal.response.amount_currency",
        payout: "draw.response.amount_won",
        edge: "draw.response.effective_edge",
        currency: "deal.request.currency",
      },
      scale: IN_PERCENT,
    },
  ],
  [
    "final.dealer.hands",
    {
      scheme: "duel/blackjack",
      fields: {
        "result.player": "final.player.hands.*.cards",
        "result.dealer": "final.dealer.hands.0.cards",
        amount: "amount_currency",
        payout: "amount_won",
      },
    },
  ],
];

const ANOTHER_GAME: BuiltinMapping = { fields: COMMON, scale: IN_PERCENT };

const isBet = ({ response, deal, seed, final, ...rest }: DealRecord) =>
  ["server_seed_hashed", "final_slot", "amount_currency"].some((key) => key in partOf(response)) ||
  ("serverSeedHashed" in partOf(seed) && "response" in partOf(deal)) ||
  ("server_seed_hashed" in rest && "effective_edge" in rest && "dealer" in partOf(final));

/** The choices that an answer repeats. The bet is settled by the answer's, so it must be the one that was asked for. */
const REPEATED = ["target", "bet_type", "mines_count", "rows", "risk_level"];

function changedChoice({ request, response }: DealRecord): Unverifiable | undefined {
  const [asked, booked] = [partOf(request), partOf(response)];
  const differs = (one: unknown, other: unknown) => String(one) !== String(other) && Number(one) !== Number(other);
  const key = REPEATED.find(
    (one) => !isAbsent(asked[one]) && !isAbsent(booked[one]) && differs(asked[one], booked[one]),
  );
  if (!key) return undefined;
  const message = `the request asked for ${key} ${quote(asked[key])}, but the answer has ${quote(booked[key])}`;
  return new Unverifiable("conflicting-fields", message);
}

export const duelBet: Operator = {
  keys: ["response", "deal"],
  yieldsToMapping: true,
  recognises: isBet,
  readsWhole: true,
  listsIn: ({ bets, seeds }) =>
    Array.isArray(bets) && Array.isArray(seeds) && bets.some((bet) => isBet(partOf(bet)))
      ? ["bets", "seeds"]
      : undefined,
  read(item, _names, readBy) {
    const [, mapping] = MAPPINGS.find(([sign]) => !isAbsent(follow(item, sign.split(".")))) ?? [];
    const read = readBy(mapping ?? ANOTHER_GAME);
    const problem = mapping
      ? read.problem
      : new Unverifiable("unsupported-game", "this is a game of Duel's that is not covered");
    const changed = changedChoice(item);
    const wager = changed ? { ...read.wager, problem: changed } : read.wager;
    return { ...read, problem, wager, beside: [item.response, item.seed] };
  },
};

/**
 * In later captures a seed stands beside the next seed's hash, so seeds are found by hashing, as in a seeds file. All of
 * Duel's games hash a seed in the same way.
 */
export const duelSeed: Operator = {
  keys: ["seed"],
  recognises: (item) =>
    "serverSeedHashed" in partOf(item.seed) &&
    "serverSeed" in partOf(item.seed) &&
    !("result" in item || "response" in item || "deal" in item),
  readsWhole: true,
  read(item) {
    const { serverSeed, serverSeedHashed: serverSeedHash } = partOf(item.seed);
    return { record: { scheme: "duel/plinko", serverSeed, serverSeedHash }, isListedSeed: true };
  },
};
