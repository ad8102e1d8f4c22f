// The headers and flags under which people give each field. Dropping one would break their files and scripts.
import { expect, test } from "vitest";
import { named, STANDARD_FIELDS } from "../../src/core/fields.js";
import { FieldNames } from "../../src/readers/field-names.js";
import { fresh } from "./support.js";

function rowWith(header) {
  const names = new FieldNames();
  return names.fromRow(names.plan([header]), ["7"]);
}

test.each(
  Object.entries({
    serverSeed:
      "Revealed Seed, Revealed Server Seed, server_seed_revealed, Unhashed Server Seed, Server Seed (Unhashed), serverSecret",
    serverSeedHash:
      "Hashed Server Seed, Server Seed (Hashed), server_hash, seedHash, Server Seed SHA-256, Commitment Hash, Hash, commit",
    clientSeed: "Player Seed, user_seed",
    handId: "Hand No.",
    id: "Bet ID",
    result: "Outcome, results",
    button: "Button Seat, dealer_seat",
    amount: "Bet Amount, amount_bet, Stake Amount, Wager, wagerAmount, Wagered, Staked, Bet Size",
    payout: "payoutAmount, Total Payout, Paid Out, Amount Paid, Returned",
    picks: "Picked, pickedTiles, Tiles Picked, pickedNumbers, Numbers Picked",
    target: "Target Multiplier, multiplierTarget, cashoutAt, Auto Cashout",
    cashedAt: "Cashed Out At, stoppedAt",
    player: "Player, Player Name, Username, player_id, userId, Account, Nickname",
    time: "Timestamp, DateTime, Bet Time, placed_at, createdAt, Played At, Created, Date",
    currency: "currencyName, Currency Code, Asset",
  }),
)("%s is read from its common headers", (field, list) => {
  for (const header of list.split(", ")) {
    const record = rowWith(header);
    expect([String(record[field]), record.looseHeaders], header).toEqual(["7", undefined]);
  }
});

test.each([
  ["Bet", "amount"],
  ...["Won", "Amount Won", "Winnings", "Winning Amount", "Return"].map((one) => [one, "payout"]),
])("%s is read as the %s, and remembered as a header that may mean something else", (header, field) => {
  expect(rowWith(header)).toMatchObject({ [field]: "7", looseHeaders: { [field]: header } });
});

test.each([
  ["hmac/mines", "Number of Mines", "mines"],
  ["housebets/mines", "gridSize", "grid"],
  ["stake/dice", "Direction", "condition"],
  ["stake/prime-dice", "Direction", "condition"],
  ["stake/plinko", "Risk Level", "risk"],
  ["oss/rsdp", "Player Seeds", "clientSeeds"],
])("under %s, %s is the field %s", (name, header, field) => {
  expect(new FieldNames({}, fresh(name).fields).fieldOf(header).name).toBe(field);
});

test("two columns that name the player differently do not put the payout in doubt", () => {
  const names = new FieldNames();
  const record = names.fromRow(names.plan(["user id", "username"]), ["17", "amy"]);
  expect([record.player, record.wagerFault]).toEqual(["amy", undefined]);
});

test.each([
  ["stake/dice", { serverSeed: "--server-seed", serverSeedHash: "--hash", clientSeed: "--client-seed" }],
  ["stake/dice", { nonce: "--nonce", amount: "--amount", payout: "--payout", target: "--target" }],
  ["stake/mines", { picks: "--picks" }],
  ["poker/chacha20", { handId: "--hand-id", button: "--button", seats: "--seats", game: "--game" }],
])("the fields of %s keep their flags: %j", (name, flags) => {
  const { fields } = fresh(name);
  for (const [field, flag] of Object.entries(flags)) expect(named(fields, field).flag).toBe(flag);
});

test.each([
  ["stake/crash", "target cashedAt"],
  ["stake/plinko", "risk"],
  ["stake/wheel", "risk"],
  ["stake/baccarat", "bets"],
  ["stake/hilo", "startCard guesses"],
  ["stake/blackjack", "doubled insured"],
  ["stake/drill", "pick target"],
  ["stake/flip", "guesses"],
  ["stake/pump", "steps"],
  ["stake/prime-dice", "condition targets"],
  ["stake/scarab-spin", "lines"],
  ["duel/mines", "picks edge"],
  ["bcgame/video-poker", "rtp"],
  ["stake/video-poker", ""],
])("the payout of %s asks for: %s", (name, wanted) => {
  const { choices } = fresh(name).game.pays;
  expect(choices.map((field) => field.name).join(" ")).toBe(wanted);
  // A player can fill in a choice only if it lists its values or explains itself. A target needs neither.
  const unexplained = choices.filter(({ name, help, values }) => name !== "target" && !help && !values?.length);
  expect(unexplained).toEqual([]);
});

test.each(["stake/mines", "stake/roulette", "stake/plinko", "poker/chacha20", "stake/crash", "coinpoker/deck"])(
  "every field of %s has a role, a type and a label, and no empty help",
  (name) => {
    for (const { role, type, label, help, values = [] } of [...STANDARD_FIELDS, ...fresh(name).fields]) {
      expect(type).toMatch(/^(text|hash|count|value|list|json)$/);
      expect([role, label, help, ...values]).not.toContain("");
    }
  },
);
