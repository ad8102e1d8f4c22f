// Makes records out of a file's rows and objects, whatever names they use for the fields.

import type { Field, Role } from "../core/fields.js";
import { type DealRecord, isObject } from "../core/record.js";
import { isSeedList } from "../core/seed-list.js";
import { PAYOUT } from "../core/wager.js";
import { givesCards, isCardColumn } from "./card-columns.js";
import { holdsProof, type Shared, withInnerFields } from "./inner-fields.js";
import { PathWatch } from "./path-watch.js";
import { applyPlan, type Plan } from "./plan.js";
import { makePlan } from "./planner.js";
import { Vocabulary } from "./vocabulary.js";

const MAX_REMEMBERED = 10_000;

/** A key of a JSON object. It is settled if it needs no renaming, except perhaps as a stake, a payout or the like. */
type Key = { name: string; isSettled: boolean; renamesWager: boolean };

export class FieldNames extends Vocabulary {
  readonly watch = new PathWatch(
    this.mapped.filter(({ target }) => this.options.watched?.includes(target)),
    this.options.records,
  );
  private readonly keys = new Map<string, Key>();
  /** Rows mostly have the same names in the same order. */
  private readonly lastKeys: Key[] = [];
  private readonly plans = new Map<string, Plan>();
  private last: { own: number; plan: Plan } | undefined;

  /** Whether an object has a field with one of these roles. A list of objects is never such a field. */
  states(object: DealRecord, ...roles: Role[]): boolean {
    const fits = (field: Field | undefined) => field !== undefined && roles.includes(field.role);
    const mapped = this.mapped.filter(({ target }) => fits(this.byName.get(target.split(".")[0] as string)));
    if (mapped.some(({ paths }) => PathWatch.finds(paths, Object.keys(object), Object.values(object)))) return true;
    return Object.entries(object).some(([key, value]) => {
      if (Array.isArray(value) && value.some(isObject)) return false;
      if (holdsProof(key) && isObject(value)) return this.states(value, ...roles);
      return roles.includes("result") && (givesCards(key) || fits(this.looseFieldOf(key)))
        ? true
        : fits(this.dealFieldOf(key));
    });
  }

  /** `headers` are the record's own names, of which there are `own`, and then those of the objects around it. */
  plan(headers: readonly string[], own = headers.length): Plan {
    const { last } = this;
    const isLast = last?.own === own && last.plan.names.length === headers.length;
    if (isLast && headers.every((name, n) => name === last.plan.names[n])) return last.plan;
    const key = `${own}\0${headers.join("\0")}`;
    const plan = this.plans.get(key) ?? makePlan(this, headers, own);
    if (this.plans.size < 1000 && key.length < MAX_REMEMBERED) this.plans.set(key, plan);
    this.last = { own, plan };
    return plan;
  }

  /** A row of a table as a record. */
  fromRow(plan: Plan, values: readonly unknown[]): DealRecord {
    this.watch.see(plan.names, values);
    return this.withWager(applyPlan(plan, values), plan.names, values);
  }

  /** Adds the stake, the payout and what goes with them, from the columns that the user did not name. */
  private withWager(record: DealRecord, names: readonly string[], values: readonly unknown[]): DealRecord {
    return this.options.lenient ? record : this.wagers.add(record, names, values, this.columns);
  }

  /**
   * A JSON object as a record. One that already uses the fields' own names is returned as it is.
   * `around` are the names and values that the objects around it share with it, nearest first.
   */
  toRecord(object: DealRecord, around?: Shared): DealRecord {
    let ready = !around?.names.length && this.mapped.length === 0 && typeof object.result !== "string";
    let renamesWager = false;
    let column = 0;
    for (const name in object) {
      if (!ready) break;
      const key = this.keyAt(column++, name);
      ready = key.isSettled && (name === "result" || !isObject(object[name]));
      renamesWager ||= key.renamesWager;
    }
    if (ready) return renamesWager ? this.withWager(object, Object.keys(object), Object.values(object)) : object;
    const { names, values } = withInnerFields(object, this);
    if (!around) return this.fromRow(this.plan(names), values);
    return this.fromRow(this.plan(names.concat(around.names), names.length), values.concat(around.values));
  }

  private keyAt(column: number, name: string): Key {
    const last = this.lastKeys[column];
    if (last?.name === name) return last;
    const key = this.keys.get(name) ?? this.describeKey(name);
    if (this.keys.size < MAX_REMEMBERED) this.keys.set(name, key);
    this.lastKeys[column] = key;
    return key;
  }

  private describeKey(name: string): Key {
    const field = this.dealFieldOf(name);
    const isOwnName = field?.name === name && !isSeedList(field) && !givesCards(name);
    const isSettled = isOwnName || !(this.knows(name) || isCardColumn(name));
    return { name, isSettled, renamesWager: this.wagers.isOtherName(name) || name === PAYOUT.name };
  }
}
