// A capture of Duel's answers: its bets, and the seeds that were revealed along the way.

import { completing } from "../core/bet.js";
import { Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent, partOf } from "../core/record.js";
import type { Operator } from "./operator.js";

const SCHEME = "duel/plinko";

const isBet = ({ response }: DealRecord) =>
  ["server_seed_hashed", "final_slot", "amount_currency"].some((key) => key in partOf(response));

export const duelBet: Operator = {
  keys: ["response"],
  yieldsToMapping: true,
  recognises: isBet,
  readsWhole: true,
  listsIn: ({ bets, seeds }) =>
    Array.isArray(bets) && Array.isArray(seeds) && bets.some((bet) => isBet(partOf(bet)))
      ? ["bets", "seeds"]
      : undefined,
  read(item) {
    const bet = partOf(item.response);
    const { id, nonce, client_seed: clientSeed, server_seed_hashed: serverSeedHash, rows, final_slot: slot } = bet;
    const scheme = isAbsent(rows) || isAbsent(slot) ? undefined : SCHEME;
    const read = completing(
      { scheme, id, serverSeedHash, clientSeed, nonce, ...wagerOf(bet, partOf(item.request)) },
      () => {
        if (scheme) return { rows, result: slot };
        throw new Unverifiable(
          "unsupported-game",
          "this bet has no rows and final_slot; of Duel's captures, only plinko is covered",
        );
      },
    );
    return { ...read, beside: [bet] };
  },
};

/** In later captures a seed stands beside the next seed's hash, so seeds are found by hashing, as in a seeds file. */
export const duelSeed: Operator = {
  keys: ["seed"],
  recognises: (item) =>
    "serverSeedHashed" in partOf(item.seed) &&
    "serverSeed" in partOf(item.seed) &&
    !("result" in item || "response" in item),
  readsWhole: true,
  read(item) {
    const { serverSeed, serverSeedHashed: serverSeedHash } = partOf(item.seed);
    return { record: { scheme: SCHEME, serverSeed, serverSeedHash }, isListedSeed: true };
  },
};

/** Duel gives its edge in percent, and a currency by its number. */
function wagerOf(bet: DealRecord, request: DealRecord): DealRecord {
  const percent = bet.effective_edge;
  return {
    amount: bet.amount_currency,
    payout: bet.win_amount,
    payoutMultiplier: bet.payout_multiplier,
    risk: bet.risk_level,
    edge: isAbsent(percent) || typeof percent === "object" ? percent : `${percent}e-2`,
    currency: request.currency,
    time: bet.created_at,
  };
}
