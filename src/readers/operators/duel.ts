// A capture of Duel's answers: its bets, and the seeds that were revealed along the way.

import { Unverifiable } from "../../core/reasons.js";
import { type DealRecord, isAbsent, isObject } from "../../core/record.js";
import { completing, type Read } from "../format.js";

interface Capture {
  bets: unknown[];
  seeds: unknown[];
}

const SCHEME = "duel/plinko";
const inner = (value: unknown, name: string): DealRecord =>
  isObject(value) && isObject(value[name]) ? value[name] : {};

export const isDuelCapture = (value: unknown): value is Capture =>
  isObject(value) &&
  Array.isArray(value.bets) &&
  Array.isArray(value.seeds) &&
  value.bets.some((bet) => isObject(bet) && ("response" in bet || "request" in bet));

export function readDuelCapture(capture: Capture): Read[] {
  const bets = capture.bets.map((bet) => inner(bet, "response"));
  const revealed = capture.seeds.map((entry) => inner(entry, "seed"));
  // In later captures a seed stands beside the next seed's hash, so seeds are found by hashing, as in a seeds file.
  const seedRows = [
    ...revealed.map(({ serverSeed, serverSeedHashed }) => ({ serverSeed, serverSeedHash: serverSeedHashed })),
    ...[...new Set(bets.map((bet) => bet.server_seed_hashed))].map((serverSeedHash) => ({ serverSeedHash })),
  ];

  return bets.map((bet, n) => {
    const { id, nonce, client_seed: clientSeed, server_seed_hashed: serverSeedHash, rows, final_slot: slot } = bet;
    const scheme = isAbsent(rows) || isAbsent(slot) ? undefined : SCHEME;
    const known = { scheme, id, serverSeedHash, clientSeed, nonce, ...wagerOf(bet, inner(capture.bets[n], "request")) };
    const read = completing(known, () => {
      if (!scheme)
        throw new Unverifiable(
          "unsupported-game",
          "this bet has no rows and final_slot; of Duel's captures, only plinko is covered",
        );
      return { rows, result: slot };
    });
    return { ...read, revealed: seedRows, inner: bet };
  });
}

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
