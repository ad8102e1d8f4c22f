// Stakes and choices for vectors, so that a dealer's payouts can be tested too.

import type { Field } from "../core/fields.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";

const STAKE = "100";
const NUMBERS = [2, 50, 1.25, 1, 3, 25, 75];
const GUESSES = ["heads", "tails", "rock", "paper", "scissors", "higherEqual", "lowerEqual"];
const LISTS = [[0], [1], [1, 2], [0, 1, 2], [1, 2, 3, 4], [1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]];

/** What a player might choose, where a field's type does not say. Whatever a game's pay rule refuses is dropped. */
const CHOICES: Record<string, unknown[]> = {
  bets: ["player", "banker", "tie", "colorRed", "colorBlack", "range0112", "number0"].map((spot) => ({
    [spot]: STAKE,
  })),

  targets: [
    [25, 75],
    [10, 30, 60, 90],
  ],
  startCard: ["7h"],
  insured: ["false"],
  doubled: [[]],
  cashedAt: [undefined],
};

function choicesFor(
  { name, values, type }: Field,
  vector: DealRecord,
  { definition: { game } }: Scheme,
): readonly unknown[] {
  // Without its edge, a short payout could not be told from one at a higher edge.
  if (name === "edge" && "pays" in game) return game.pays?.edge?.known ?? [];
  // Some games want one guess for each item of the result.
  if (name === "guesses") return [...GUESSES.flatMap((one) => [[one], [one, one]]), vector.result];
  return CHOICES[name] ?? values ?? (type === "list" ? LISTS : NUMBERS);
}

/**
 * The vector with a stake and choices, unless its pay rule settles none. Two vectors in three win if they can, since a
 * lost bet shows little of a dealer's arithmetic.
 */
export function withWager(vector: DealRecord, n: number, scheme: Scheme): DealRecord {
  const { pays } = scheme.game;
  if (!pays) return vector;
  let bets: DealRecord[] = [{ amount: STAKE, ...vector }];
  for (const field of pays.choices.filter(({ name }) => isAbsent(vector[name])))
    bets = bets.flatMap((bet) => choicesFor(field, vector, scheme).map((choice) => ({ ...bet, [field.name]: choice })));
  const settled = bets.flatMap((bet) => {
    const settlement = attempt(() => pays.settle(bet));
    return settlement instanceof Unverifiable ? [] : [{ bet, wins: settlement.multiplier > 0 }];
  });
  const wanted = settled.filter(({ wins }) => wins === (n % 3 !== 2));
  const pool = wanted.length > 0 ? wanted : settled;
  return pool[n % pool.length]?.bet ?? vector;
}
