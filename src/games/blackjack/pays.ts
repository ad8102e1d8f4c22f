// What a round of blackjack returns, counted in first stakes. The player's skill decides, so there is no expected return.
import type * as v from "valibot";
import { quoteWhole } from "../../core/problem.js";
import { choiceField, type DealRecord, isAbsent } from "../../core/record.js";
import { wagerField } from "../../core/wager.js";
import { readNumberSet } from "../shared/claims.js";
import { amountShape, type Pays, payRule, paysShape, unsettled } from "../shared/pays.js";
import { type BlackjackRound, blackjackTotal, isNatural } from "./rules.js";

export const blackjackPaysShape = paysShape({ natural: amountShape });

const DOUBLED = wagerField("doubled", { type: "list", help: "The hands that were doubled, counted from 0" });
const INSURED = wagerField("insured", { values: ["false", "true"] });
const YES = ["true", "yes", 1];
const INSURANCE = { stake: 0.5, returns: 1.5 };

export function blackjackPays(
  rule: NonNullable<v.InferOutput<typeof blackjackPaysShape>>,
  read: (record: DealRecord) => BlackjackRound,
): Pays {
  return payRule(rule, [DOUBLED, INSURED], (record) => {
    const { player, dealer } = read(record);
    const hasNatural = player.length === 1 && isNatural(player[0] as string[]);
    const insured = readInsured(record, dealer);
    const stakes = readStakes(record, player);
    const isBust = player.every((hand) => blackjackTotal(hand) > 21);
    const showsEnough = dealer.length >= 2 && (hasNatural || isBust || blackjackTotal(dealer) >= 17);
    if (!showsEnough && (insured || !isBust)) throw unsettled("the result does not show the dealer's whole hand");

    function returnOf(hand: string[]): number {
      const [own, dealers] = [blackjackTotal(hand), blackjackTotal(dealer)];
      if (own > 21) return 0;
      if (hasNatural) return isNatural(dealer) ? 1 : rule.natural;
      if (isNatural(dealer)) return 0;
      return dealers > 21 || own > dealers ? 2 : Number(own === dealers);
    }
    let [staked, returned] = insured ? [INSURANCE.stake, isNatural(dealer) ? INSURANCE.returns : 0] : [0, 0];
    stakes.forEach((stake, n) => {
      staked += stake;
      returned += stake * returnOf(player[n] as string[]);
    });
    return { multiplier: returned / staked };
  });
}

const tookAction = ({ actions }: DealRecord, action: RegExp) => !isAbsent(actions) && action.test(quoteWhole(actions));

function readInsured(record: DealRecord, dealer: string[]): boolean {
  if (isAbsent(record.insured)) {
    if (tookAction(record, /(?<!no[ _-]?)\bins/i)) throw unsettled("actions holds insurance, but insured is missing");
    return false;
  }
  const insured = YES.includes(
    choiceField({ insured: String(record.insured) }, INSURED.name, [...YES, "false", "no", 0]),
  );
  if (insured && !dealer[0]?.startsWith("A")) throw unsettled("the bet is insured, but the dealer shows no ace");
  return insured;
}

function readStakes(record: DealRecord, hands: string[][]): number[] {
  // Doubling a lone hand changes the stake and the return alike.
  if (isAbsent(record.doubled) && hands.length > 1 && tookAction(record, /double/i))
    throw unsettled("actions holds a double, but doubled does not say of which hand");
  const doubled = readNumberSet(record.doubled, DOUBLED.name, 0, hands.length - 1, hands.length);
  if (doubled.some((n) => hands[n]?.length !== 3)) throw unsettled("a doubled hand must have three cards");
  return hands.map((_hand, n) => (doubled.includes(n) ? 2 : 1));
}
