// Hilo: each right guess about the next card raises the stake by the odds against it. The edge is taken once.
import * as v from "valibot";
import type { Trial } from "../core/payout.js";
import { choiceField, type DealRecord, missing } from "../core/record.js";
import { wagerField } from "../core/wager.js";
import { readCards } from "./cards.js";
import { amountShape, chosenList, type Pays, payRule, paysShape, unsettled } from "./pays.js";

export const hiloPaysShape = paysShape({ kind: v.literal("hilo"), returns: amountShape });

const START_CARD = wagerField("startCard", { help: "The card before the first guess, like 7h" });
const GUESSES = wagerField("guesses", { type: "list", help: "For each card: higher, lower, equal, skip, …" });

/** By how much the next card's rank exceeds the last one's, when a guess is right. */
const IS_RIGHT: Record<string, (rise: number) => boolean> = {
  higher: (rise) => rise > 0,
  higherEqual: (rise) => rise >= 0,
  lower: (rise) => rise < 0,
  lowerEqual: (rise) => rise <= 0,
  equal: (rise) => rise === 0,
};
const WORDS = [...Object.keys(IS_RIGHT), "skip"];

const rankOf = (card: string) => "A23456789TJQK".indexOf(card.charAt(0));

export function hiloPays(
  rule: NonNullable<v.InferOutput<typeof hiloPaysShape>>,
  deck: readonly string[],
  read: (record: DealRecord) => string[],
): Pays {
  const ranks = deck.map(rankOf);
  return payRule(rule, [START_CARD, GUESSES], (record) => {
    const [start] = readCards(record.startCard, START_CARD.name, 1);
    if (!start) throw missing(START_CARD.name);
    const guessed = chosenList(record, GUESSES).map((guesses) => choiceField({ guesses }, GUESSES.name, WORDS));
    const seen = [start, ...read(record)].map(rankOf);
    const trials: Trial[] = [];
    for (const [n, guess] of guessed.entries()) {
      const [last = 0, next] = [seen[n], seen[n + 1]];
      if (next === undefined) throw unsettled("the result has fewer cards than there are guesses");
      const isRight = IS_RIGHT[guess];
      if (!isRight) continue;
      const chance = ranks.filter((rank) => isRight(rank - last)).length / ranks.length;
      if (chance === 0) throw unsettled(`guess ${n + 1} is ${guess}, which no card could make right`);
      trials.push({ chance, won: isRight(next - last) });
      if (!isRight(next - last)) return { multiplier: 0, expected: rule.returns, trials };
    }
    if (trials.length === 0) throw unsettled("every guess is a skip");
    const multiplier = trials.reduce((all, { chance }) => all / chance, rule.returns);
    return { multiplier, expected: rule.returns, trials };
  });
}
