// Numbers that a file gives in another unit, such as hundredths, cents or a percentage.

import type { Field } from "../core/fields.js";
import { Decimal, readSum } from "../core/money.js";
import { attempt, Unverifiable } from "../core/problem.js";
import type { Vocabulary } from "../schemes/vocabulary.js";
import type { RowReader } from "./compile.js";

/** Only powers of ten, so that no digit is lost and a sum keeps the precision that it was written with. */
export const SCALES = Array.from({ length: 25 }, (_, n) => Number(`1e${n - 18}`));

/** As in a record, a fault in the wager affects only the payout. */
export function withScale(read: RowReader, names: Vocabulary): RowReader {
  const scales = Object.entries(names.told.scale ?? {}).map(([name, factor]) => ({
    field: names.byName.get(name) as Field,
    power: Math.round(Math.log10(factor)),
  }));
  if (scales.length === 0) return read;
  return (row, around) => {
    const found = read(row, around);
    const record = found.record as Record<string, unknown>;
    for (const { field, power } of scales) {
      if (record[field.name] === undefined) continue;
      const value = attempt(() => scaled(record[field.name], field, power));
      if (!(value instanceof Unverifiable)) record[field.name] = value;
      else if (field.role !== "wager") throw value;
      else [record[field.name], found.wager] = [undefined, { ...found.wager, problem: value }];
    }
    return found;
  };
}

function scaled(value: unknown, field: Field, power: number): unknown {
  if (Array.isArray(value)) return value.map((item) => scaled(item, field, power));
  const sum = readSum({ [field.name]: value }, field);
  if (!sum) return value;
  const text = new Decimal(sum.text).times(`1e${power}`).toFixed(Math.max(0, sum.decimals - power));
  return sum.unit ? `${text} ${sum.unit}` : text;
}
