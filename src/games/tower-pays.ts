// In a tower each safe pick raises the stake by the odds against it, and any other pick loses it all.
import type * as v from "valibot";
import type { Trial } from "../core/payout.js";
import { type DealRecord, wholeField } from "../core/record.js";
import { amountShape, chosenList, type Pays, PICKS, payRule, paysShape, unsettled } from "./pays.js";

export const towerPaysShape = paysShape({ returns: amountShape });

export function towerPays(
  rule: NonNullable<v.InferOutput<typeof towerPaysShape>>,
  levelOf: (record: DealRecord) => { columns: number; eggs: number },
  read: (record: DealRecord) => number[][],
): Pays {
  return payRule(rule, [PICKS], (record) => {
    const { columns, eggs } = levelOf(record);
    const picked = chosenList(record, PICKS).map((picks) => wholeField({ picks }, PICKS.name, 0, columns - 1));
    const rows = read(record);
    const trials: Trial[] = [];
    for (const [n, column] of picked.entries()) {
      const row = rows[n] ?? [];
      const won = row.includes(column);
      if (!won && row.length < eggs) throw unsettled(`the result does not show all of row ${n + 1}`);
      trials.push({ chance: eggs / columns, won });
      if (!won) return { multiplier: 0, expected: rule.returns, trials };
    }
    return { multiplier: rule.returns * (columns / eggs) ** picked.length, expected: rule.returns, trials };
  });
}
