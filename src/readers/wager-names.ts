// Finds the stake, the payout and the player's choices among a file's columns. They are read apart from the other fields,
// because they must have no say in a file's format and must never make a record unreadable.
import type { Field } from "../core/fields.js";
import { readMoney } from "../core/money.js";
import { attempt, quote, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isAbsent, meaningOf, merged, plainName } from "../core/record.js";
import { AMOUNT, PAYOUT, READING, type WagerReading } from "../core/wager.js";

/** For each field, the columns that may hold it, likeliest first. */
type Plan = { field: Field; columns: number[]; loose: boolean }[];

const CLOCK = /^\s*\d\d?:\d\d/;

export class WagerNames {
  /** `rank` is the name's place in the field's list of names. */
  private readonly byPlainName = new Map<string, { field: Field; rank: number; loose: boolean }>();
  private last: { names: readonly string[]; mapped: object; plan: Plan } | undefined;

  /** A name that `isTaken` belongs to a field of the result or the seeds. */
  constructor(fields: readonly Field[], isTaken: (plain: string) => boolean) {
    for (const field of fields) {
      const { name, names = [], looseNames = [] } = field;
      [name, ...names, ...looseNames].map(plainName).forEach((plain, rank) => {
        if (isTaken(plain) || (rank > 0 && this.byPlainName.has(plain))) return;
        this.byPlainName.set(plain, { field, rank, loose: rank > names.length });
      });
    }
  }

  fieldOf(name: string): Field | undefined {
    const found = this.byPlainName.get(plainName(name));
    return found?.loose ? undefined : found?.field;
  }

  /** Whether a name stands for one of these fields, and is not the field's own. */
  isOtherName(name: string): boolean {
    return (this.byPlainName.get(plainName(name))?.field.name ?? name) !== name;
  }

  /** `mapped` holds the fields and headers that the user paired, which are left alone. */
  add(
    record: DealRecord,
    names: readonly string[],
    values: readonly unknown[],
    mapped: Readonly<Record<string, string | readonly string[]>>,
  ): DealRecord {
    const plan = this.plan(names, mapped);
    if (plan.length === 0) return record;
    const reading: WagerReading = { guessed: [] };
    const whole: Record<string, unknown> = Object.assign(merged(record), { [READING]: reading });
    for (const { field, columns, loose } of plan) {
      const given = columns.length === 1 ? columns : columns.filter((column) => !isAbsent(values[column]));
      const cells = given.map((column) => values[column]);
      const headers = () => given.map((column) => quote(names[column])).join(" and ");
      whole[field.name] = field.role === "label" ? labelFrom(cells) : cells[0];
      if (field === AMOUNT || field === PAYOUT)
        reading.guessed?.push({ field: field.name, header: names[given[0] ?? -1] ?? "", loose });
      if (field === PAYOUT)
        reading.others = names.flatMap((name, n): [string, unknown][] =>
          !this.fieldOf(name) && !columns.includes(n) && /pa(y|id)|w[io]n|return|credit|prize/i.test(name)
            ? [[name, values[n]]]
            : [],
        );
      if (field.role === "label" || agree(field, cells)) continue;
      whole[field.name] = undefined;
      reading.problem = new Unverifiable(
        "conflicting-fields",
        `${headers()} both give ${field.name}, and they disagree; choose one with --column`,
      );
    }
    return whole;
  }

  private plan(names: readonly string[], mapped: Readonly<Record<string, string | readonly string[]>>): Plan {
    const { last } = this;
    const isSame = (known: readonly string[]) =>
      known === names || (known.length === names.length && known.every((name, n) => name === names[n]));
    if (last?.mapped === mapped && isSame(last.names)) return last.plan;

    const taken = Object.values(mapped).flat().map(plainName);
    const found = names
      .map(plainName)
      .flatMap((plain, column) => {
        const meaning = this.byPlainName.get(plain);
        return !meaning || taken.includes(plain) || meaning.field.name in mapped ? [] : [{ ...meaning, column }];
      })
      .sort((a, b) => a.rank - b.rank);
    const plan = [...new Set(found.map(({ field }) => field))].map((field) => {
      const own = found.filter((one) => one.field === field);
      const loose = own.every((one) => one.loose);
      return { field, loose, columns: own.filter((one) => one.loose === loose).map(({ column }) => column) };
    });
    this.last = { names, mapped, plan };
    return plan;
  }
}

/** The likeliest column counts. Where it holds only the time of day, the date is in another. */
function labelFrom(cells: readonly unknown[]): unknown {
  const [first, last] = [cells[0], cells.at(-1)];
  const isSplit = typeof first === "string" && typeof last === "string" && CLOCK.test(first) && !last.includes(":");
  return isSplit ? `${last.trim()} ${first.trim()}` : first;
}

function agree(field: Field, cells: readonly unknown[]): boolean {
  if (cells.length < 2) return true;
  const meaning = (cell: unknown) => {
    const money = attempt(() => readMoney({ [field.name]: cell }, field));
    return typeof money === "number" ? money : meaningOf(cell, field);
  };
  return new Set(cells.map(meaning)).size === 1;
}
