// The headers under which each field is understood, with a bet that matches only if that field was read.
import { expect, test } from "vitest";
import { check } from "../../src/index.js";
import { diceBet, HAND, minesBet } from "../bets.js";

const PAID = { ...diceBet(1), condition: "below", target: 100, amount: 10_000, payout: 9900 };

const NAMES = [
  [
    minesBet(1),
    "serverSeed",
    ["Revealed seed", "revealed_server_seed", "Server Seed (revealed)", "unhashed server seed", "serverSecret"],
  ],
  [
    minesBet(1),
    "serverSeedHash",
    ["Hashed server seed", "server_seed_hashed", "Server hash", "seedHash", "commitment", "hash", "commit"],
  ],
  [minesBet(1), "clientSeed", ["Player seed", "user_seed"]],
  [minesBet(1), "result", ["Outcome", "results"]],
  [minesBet(1), "mines", ["Mines count", "mine_count", "Number of mines"]],
  [HAND, "handId", ["Hand number", "hand no", "Hand #"]],
  [PAID, "amount", ["Stake", "bet amount", "Wager", "wagered", "Bet"]],
  [PAID, "payout", ["Payout amount", "paid out", "Returned", "Win", "winnings"]],
  [PAID, "condition", ["Direction"]],
];

test.each(NAMES.flatMap(([bet, field, names]) => names.map((name) => [name, field, bet])))(
  "%s is the %s",
  async (name, field, bet) => {
    const entries = Object.entries(bet).map(([key, value]) => [key === field ? name : key, value]);
    const cell = (value) =>
      `"${(typeof value === "object" ? JSON.stringify(value) : String(value)).replaceAll('"', '""')}"`;
    const table = `${entries.map(([key]) => cell(key))}\n${entries.map(([, value]) => cell(value))}\n`;
    for (const source of [table, [Object.fromEntries(entries)]])
      expect((await check(source, { payouts: bet === PAID }).summary()).verdict).toBe("match");
  },
);
