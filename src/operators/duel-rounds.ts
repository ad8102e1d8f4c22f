// A capture of Duel's games for many players, crash and castle roulette: one bet on each round.

import { Decimal } from "../core/money.js";
import { asText, type DealRecord, partOf } from "../core/record.js";
import type { Operator } from "./operator.js";

/** A capture of crash gives this share of what was credited. */
const SHARE_SHOWN = "0.999";

const COMMON = {
  id: "roundId",
  serverSeed: "result.serverSeed",
  serverSeedHash: "result.serverSeedHash",
  beaconRound: "result.drandRoundId",
  beaconSignature: "result.drandRandomness",
  amount: "request.amount",
  payout: "result.amountWon",
  time: "at",
  placedAt: "timing.betPlacedAt",
};
const CRASH = {
  scheme: "duel/crash",
  fields: { ...COMMON, result: "result.crashPoint", target: "request.auto_cashout" },
};
const ROULETTE = {
  scheme: "duel/castle-roulette",
  fields: { ...COMMON, result: "result.position", betOn: "request.coin" },
};

const isRound = ({ result }: DealRecord) =>
  "drandRandomness" in partOf(result) && ("crashPoint" in partOf(result) || "position" in partOf(result));

export const duelRound: Operator = {
  keys: ["roundId"],
  recognises: isRound,
  readsWhole: true,
  listsIn: ({ rounds }) =>
    Array.isArray(rounds) && rounds.some((one) => isRound(partOf(one))) ? ["rounds"] : undefined,
  read(item, _names, readBy) {
    const isCrash = "crashPoint" in partOf(item.result);
    const read = readBy(isCrash ? CRASH : ROULETTE);
    const record = isCrash ? { ...read.record, payout: credited(read.record.payout) } : read.record;
    return { ...read, record, beside: [item, item.result] };
  },
};

/** A sum in any other form is left for the check of the payout to refuse. */
const credited = (won: unknown) =>
  /^\d{1,30}(\.\d{1,30})?$/.test(asText(won)) ? new Decimal(asText(won)).div(SHARE_SHOWN).round(12).toFixed() : won;
