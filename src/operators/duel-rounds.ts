// A capture of Duel's games for many players, crash and castle roulette: one bet on each round.

import { Decimal } from "../core/money.js";
import { asText, type DealRecord, partOf } from "../core/record.js";
import type { Operator } from "./operator.js";

/** A capture of crash gives this share of what was credited. */
const SHARE_SHOWN = "0.999";

const isRound = ({ result }: DealRecord) =>
  "drandRandomness" in partOf(result) && ("crashPoint" in partOf(result) || "position" in partOf(result));

export const duelRound: Operator = {
  keys: ["roundId"],
  recognises: isRound,
  readsWhole: true,
  listsIn: ({ rounds }) =>
    Array.isArray(rounds) && rounds.some((one) => isRound(partOf(one))) ? ["rounds"] : undefined,
  read(item) {
    const [request, round] = [partOf(item.request), partOf(item.result)];
    const game =
      "crashPoint" in round
        ? {
            scheme: "duel/crash",
            result: round.crashPoint,
            target: request.auto_cashout,
            payout: credited(round.amountWon),
          }
        : { scheme: "duel/castle-roulette", result: round.position, betOn: request.coin, payout: round.amountWon };
    const record = {
      ...game,
      id: item.roundId,
      serverSeed: round.serverSeed,
      serverSeedHash: round.serverSeedHash,
      beaconRound: round.drandRoundId,
      beaconSignature: round.drandRandomness,
      amount: request.amount,
      time: item.at,
      placedAt: partOf(item.timing).betPlacedAt,
    };
    return { record, beside: [item, round] };
  },
};

/** A sum in any other form is left for the check of the payout to refuse. */
const credited = (won: unknown) =>
  /^\d{1,30}(\.\d{1,30})?$/.test(asText(won)) ? new Decimal(asText(won)).div(SHARE_SHOWN).round(12).toFixed() : won;
