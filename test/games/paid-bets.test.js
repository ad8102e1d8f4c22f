// Generated bets whose payouts another program worked out, and what each rule says of the odds.
import { expect, test } from "vitest";
import { checkPayout } from "../../src/core/payout.js";
import { fairSource } from "../audit/support.js";
import { fresh, upTo } from "../core/support.js";
import { vectors } from "../support.js";

const BETS = vectors("paid");
const SCHEMES = [...new Set(BETS.map(({ scheme }) => scheme))];
const betsOf = (name) => BETS.filter(({ scheme }) => scheme === name);
const SUMS = ["amount", "payout", "payoutMultiplier"];

test.each(SCHEMES)("%s is paid right from the choices that its rule names, and a tenth more is wrong", (name) => {
  const { game } = fresh(name);
  const known = [...SUMS, "result", ...[...game.fields, ...game.pays.choices].map((field) => field.name)];
  for (const bet of betsOf(name)) {
    const record = Object.fromEntries(Object.entries(bet).filter(([field]) => known.includes(field)));
    expect(checkPayout(record, game.pays).status).toBe("passed");
    const raised = { ...record, payout: Number(bet.payout) + bet.amount / 10, payoutMultiplier: undefined };
    expect(checkPayout(raised, game.pays).status).toBe("failed");
  }
});

/** Stake's published returns. The others return 99%, give or take the rounding of their tables. */
const RETURNS = {
  0.98: "dragon-tower flip rock-paper-scissors moles snakes drill tarot cases darts bars pump chicken slide",
  0.973: "roulette",
  0.983: "diamonds",
  0.978: "scarab-spin tome-of-life",
};
const returnOf = (name) => Number(Object.keys(RETURNS).find((key) => RETURNS[key].split(" ").includes(name)) ?? 0.99);
const BY_CHANCE = SCHEMES.filter((name) => !/blackjack|video-poker|baccarat|hilo/.test(name));

// The prize of one card in packs is uncertain, and with it the return.
test.each(BY_CHANCE.filter((name) => name !== "stake/packs"))("%s returns on average what Stake publishes", (name) => {
  const { pays } = fresh(name).game;
  for (const bet of betsOf(name))
    expect(Math.abs(pays.settle(bet).expected - returnOf(name.split("/")[1]))).toBeLessThan(0.005);
});

test.each(BY_CHANCE.filter((name) => !/scarab|tome/.test(name)))(
  "fair rounds of %s win as often as it says",
  (name) => {
    const { game } = fresh(name);
    const source = fairSource(name);
    const trials = betsOf(name).flatMap((bet) =>
      upTo(60).flatMap(() => {
        const dealt = game.deal(source, bet);
        const played = { ...bet, result: game.toResult?.(dealt, bet) ?? dealt };
        return checkPayout(played, game.pays).settlement?.trials ?? [];
      }),
    );
    const surplus = trials.reduce((sum, { won, chance }) => sum + won - chance, 0);
    const variance = trials.reduce((sum, { chance }) => sum + chance * (1 - chance), 0);
    expect(variance).toBeGreaterThan(1);
    expect(Math.abs(surplus)).toBeLessThan(3.5 * Math.sqrt(variance));
  },
);
