// Limbo and crash pay the player's target if the result reaches it.

import * as v from "valibot";
import { readMoney } from "../core/money.js";
import type { Settlement } from "../core/payout.js";
import { type DealRecord, isAbsent } from "../core/record.js";
import { PAYOUT_MULTIPLIER, wagerField } from "../core/wager.js";
import { amountShape, chosenNumber, type Pays, payRule, paysShape, TARGET, unsettled, winOrLose } from "./pays.js";

export const multiplierPaysShape = paysShape({
  resultShare: v.optional(
    v.pipe(amountShape, v.minValue(0.5, "must be from 0.5 to 1"), v.maxValue(1, "must be from 0.5 to 1")),
  ),
  cashOut: v.optional(v.boolean()),
});
type Rule = NonNullable<v.InferOutput<typeof multiplierPaysShape>>;

/** Results are counted here in their smallest units, of which `scale` make 1. */
export interface Multipliers {
  scale: number;
  read(record: DealRecord): number;
  /** The probability of a result of at least that many units. */
  chanceFrom(units: number): number;
}

const CASHED_AT = wagerField("cashedAt", {
  help: "Only if the player stopped by hand",
  names: ["cashed out at", "stopped at"],
});
const MAX_REMEMBERED = 10_000;
/** Less than any real difference between two multipliers, counted in units, and more than the error of a double. */
const NOISE = 1e-6;

export function multiplierPays(rule: Rule, game: Multipliers): Pays {
  const { resultShare = 1, cashOut, edge } = rule;
  const chances = new Map<number, number>();
  const resultOf = (record: DealRecord) => Math.round(game.read(record) * game.scale);
  const cut = (multiplier: number) => Math.floor(multiplier * game.scale * (1 + 1e-15) + NOISE);
  const needed = (target: number, share: number) => Math.ceil(((target * game.scale) / share) * (1 - 1e-15) - NOISE);

  function chanceFrom(units: number): number {
    const chance = chances.get(units) ?? game.chanceFrom(units);
    if (chances.size < MAX_REMEMBERED) chances.set(units, chance);
    return chance;
  }

  function settleTarget(record: DealRecord): Settlement {
    const target = aboveOne(chosenNumber(record, TARGET));
    const [result, units] = [resultOf(record), needed(target, resultShare)];
    if (resultShare === 1 && result < units && result === cut(target))
      throw unsettled("the target has more decimals than the result, and lies too close to it");
    const settlement = winOrLose(result >= units, chanceFrom(units), target);
    if (edge && isAbsent(record.edge) && result < needed(target, 1 - edge.most))
      settlement.mayBeShort = { share: 1, because: "edge is missing, and at a higher edge this bet would have lost" };
    return settlement;
  }

  function settleCashOut(record: DealRecord): Settlement {
    if (isAbsent(record.result) && !isAbsent(record.ending)) return settleByEnding(record);
    // A log may write 0 for a player who never stopped.
    const stop = readMoney(record, CASHED_AT) || undefined;
    const target = stop ? readMoney(record, TARGET) || undefined : chosenNumber(record, TARGET);
    const asked = stop ?? aboveOne(target as number);
    if (asked < 1 || asked > (target ?? asked)) throw unsettled("cashedAt must be from 1 to the target");
    const result = resultOf(record);
    const reach = (multiplier: number) => needed(cut(multiplier) / game.scale, resultShare);
    const settlement = winOrLose(result >= reach(asked), chanceFrom(reach(asked)), asked);
    // Only a player who has not yet lost can stop by hand. So the trial is the target, which was set before the round.
    settlement.trials = target ? [{ chance: chanceFrom(reach(target)), won: result >= reach(target) }] : undefined;
    if (!stop) settlement.caveat = "if the player stopped by hand, give that multiplier as cashedAt";
    return settlement;
  }

  /** Stake's archive lacks the crash point, and tells only how the bet ended. */
  function settleByEnding(record: DealRecord): Settlement {
    const target = aboveOne(chosenNumber(record, TARGET));
    const expected = chanceFrom(cut(target)) * target;
    if (record.ending === "busted") return { multiplier: 0, expected };
    if (record.ending === "autocashout") return { multiplier: target, expected };
    if (record.ending !== "stopped") throw unsettled("the record does not tell how the bet ended");
    const stop = Math.min(Math.max(chosenNumber(record, PAYOUT_MULTIPLIER), 1), target);
    return { multiplier: stop, expected };
  }

  return cashOut ? payRule(rule, [TARGET, CASHED_AT], settleCashOut) : payRule(rule, [TARGET], settleTarget);
}

function aboveOne(target: number): number {
  if (target > 1) return target;
  throw unsettled(`target is ${target}; it must be above 1`);
}
