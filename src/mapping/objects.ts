// A JSON object as a record. Its keys are planned once for each shape, and the plan serves every object of that shape.

import type { Read } from "../core/bet.js";
import { isSameValue } from "../core/field-types.js";
import { bearsOnDeal, type Field, RESULT, type Role } from "../core/fields.js";
import { parseExactly, RESPELLED, refuseLarge } from "../core/json.js";
import { attempt, fieldProblem, quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, isGiven, isObject, merged } from "../core/record.js";
import { isMoney } from "../core/wager.js";
import { guessColumns, mayHoldFields, type Plan, placesInObject, type Slot } from "../guess/columns.js";
import { OPERATORS } from "../operators/list.js";
import type { BuiltinMapping, Operator } from "../operators/operator.js";
import { completeRoomsHand } from "../operators/rooms.js";
import { Vocabulary } from "../schemes/vocabulary.js";
import { compile, type RowReader } from "./compile.js";
import { withScale } from "./scale.js";

/** The objects around a record, nearest first. Two with the same `shape` have the same keys. */
export interface Around {
  objects: readonly DealRecord[];
  shape: string;
}

export const NOTHING_AROUND: Around = { objects: [], shape: "" };

interface Shape {
  keys: string[];
  /** For each key: the keys of the object under it, if that object may hold fields. */
  inner: (string[] | undefined)[];
  /** For each key: whether an object under it may hold fields. */
  opens: boolean[];
  around: string;
  plan: Plan | Unverifiable;
  read: RowReader;
  /** The operators whose exports have one of these keys. */
  operators: Operator[];
  /** The fields whose digits count as they are written. */
  exact: Field[];
}

const MOST_SHAPES = 1000;
/** A sum that loses decimals in JSON.parse: it ends in a zero, or has more digits than a double. */
const SUM_RESPELLED = /[:,[]\s*(\d+\.\d+0(?!\d)|[\d.]{19})/;
const SEED_ROLES: Role[] = ["secret", "commitment", "player", "round"];

const holdsNumber = (value: unknown): boolean =>
  typeof value === "object" && value !== null ? Object.values(value).some(holdsNumber) : typeof value === "number";

export class ObjectReader {
  private readonly shapes = new Map<string, Shape>();
  private readonly builtins = new Map<BuiltinMapping, ObjectReader>();
  private last: Shape | undefined;

  constructor(
    private readonly names: Vocabulary,
    private readonly onPlan: (plan: Plan, row: DealRecord, around: Around) => void,
  ) {}

  within(object: DealRecord, { objects, shape }: Around): Around {
    return { objects: [object, ...objects], shape: `${this.describe(object)}\n${shape}` };
  }

  /** `object` is what JSON.parse made of `text`. It is parsed again if that may have changed a number that counts. */
  read(object: DealRecord, text: string, around: Around): Read {
    refuseLarge(text.length);
    const shape = this.shapeOf(object, around);
    const read = this.readAs(shape, object, around);
    const exact = shape.operators.length > 0 ? this.names.fields : shape.exact;
    for (const field of exact) {
      const value = read.record[field.name];
      if (typeof value === "string" || value === undefined || !mustBeExact(field, value)) continue;
      if ((isMoney(field) ? SUM_RESPELLED : RESPELLED).test(text))
        return this.readAs(shape, parseExactly(text) as DealRecord, around);
    }
    return read;
  }

  /** Reads further objects with the same keys, whose numbers are known to be as they were written. */
  readerLike(object: DealRecord): (like: DealRecord) => Read {
    const shape = this.shapeOf(object, NOTHING_AROUND);
    return (like) => this.readAs(shape, like, NOTHING_AROUND);
  }

  private readAs(shape: Shape, object: DealRecord, around: Around): Read {
    const operator = shape.operators.length > 0 ? shape.operators.find((one) => one.recognises(object)) : undefined;
    if (operator) return this.readExported(operator, object, around);
    const read = shape.read(object, around.objects);
    if (!(shape.plan instanceof Unverifiable)) this.onPlan(shape.plan, object, around);
    read.record = completeRoomsHand(read.record, object, around.objects, this.names.told.scheme);
    return read;
  }

  /** An operator's shape has fixed places for its fields. Whatever else stands beside it is added, or must agree. */
  private readExported(operator: Operator, object: DealRecord, around: Around): Read {
    const { names } = this;
    const { beside = [], ...read } = operator.read(object, names, (mapping) => this.readBy(mapping, object));
    const record = merged(read.record);
    const isSeed = ([key, value]: [string, unknown]) =>
      !isObject(value) && SEED_ROLES.includes(names.fieldOf(key)?.role as Role);
    const seeds = beside.map((part) => Object.fromEntries(Object.entries(isObject(part) ? part : {}).filter(isSeed)));
    const problem = attempt(() => {
      for (const [n, part] of [operator.readsWhole ? {} : object, ...seeds].entries()) {
        const outer = n === 0 ? around : NOTHING_AROUND;
        for (const [name, value] of Object.entries(this.shapeOf(part, outer).read({ ...part }, outer.objects).record)) {
          const field = names.byName.get(name) as Field;
          if (!(bearsOnDeal(field) || names.binds(field)) || !isGiven(value, field)) continue;
          if (!isGiven(record[name], field) || names.binds(field)) record[name] = value;
          else if (!isSameValue(field, record[name], value)) {
            const both = `${quote(record[name])} in the bet and ${quote(value)} beside it`;
            throw fieldProblem("conflicting-fields", name, `is ${both}; ask the operator which is right`);
          }
        }
      }
    });
    return read.isListedSeed ? read : { ...read, record, problem: read.problem ?? problem ?? undefined };
  }

  /** The user's own columns win over those of a built-in mapping, and take their scale with them. */
  private readBy(mapping: BuiltinMapping, object: DealRecord): Read {
    let reader = this.builtins.get(mapping);
    if (!reader) {
      const { columns = {}, scale, fields } = this.names.told;
      const kept = Object.entries(mapping.scale ?? {}).filter(([name]) => !(name in columns));
      const told = {
        columns: { ...mapping.fields, ...columns },
        scale: { ...Object.fromEntries(kept), ...scale },
        fields,
      };
      reader = new ObjectReader(new Vocabulary(told), () => undefined);
      this.builtins.set(mapping, reader);
    }
    const read = reader.shapeOf(object, NOTHING_AROUND).read({ ...object }, []);
    return { ...read, record: merged(read.record, { scheme: mapping.scheme }) };
  }

  private shapeOf(object: DealRecord, around: Around): Shape {
    if (this.last?.around === around.shape && fits(this.last, object)) return this.last;
    const name = `${this.describe(object)}\n${around.shape}`;
    this.last = this.shapes.get(name) ?? this.planFor(object, around);
    if (this.shapes.size < MOST_SHAPES && name.length < 10_000) this.shapes.set(name, this.last);
    return this.last;
  }

  private describe(object: DealRecord): string {
    const inner = (key: string, value = object[key]) =>
      isObject(value) && mayHoldFields(key, this.names) ? Object.keys(value) : 0;
    return JSON.stringify(Object.keys(object).map((key) => [key, inner(key)]));
  }

  private planFor(object: DealRecord, around: Around): Shape {
    const { names } = this;
    const keys = Object.keys(object);
    const opens = keys.map((key) => mayHoldFields(key, names));
    const inner = keys.map((key, n) => (opens[n] && isObject(object[key]) ? Object.keys(object[key]) : undefined));
    const places = [object, ...around.objects].flatMap((one, level) => placesInObject(one, names, level));
    const plan = attempt(() => guessColumns(places, names));
    const shape = {
      keys,
      inner,
      opens,
      around: around.shape,
      plan,
      operators: OPERATORS.filter(
        (one) => one.keys.some((key) => key in object) && !(one.yieldsToMapping && names.binds(RESULT)),
      ),
    };
    if (plan instanceof Unverifiable) {
      const read = () => {
        throw plan;
      };
      return { ...shape, read, exact: [] };
    }
    const isOwnName = ({ field, places }: Slot) =>
      places.flat().every(({ path, level }) => path === field.name && level === 0);
    const isRecordAlready = plan.slots.length === keys.length && plan.slots.every(isOwnName) && plan.cards.length === 0;
    const exact = plan.slots.map(({ field }) => field).filter((field) => mustBeExact(field, 2 ** 53));
    return { ...shape, read: withScale(compile(plan, names.told.decimal, isRecordAlready), names), exact };
  }
}

function fits({ keys, inner, opens }: Shape, object: DealRecord): boolean {
  let n = 0;
  for (const key in object) {
    if (key !== keys[n]) return false;
    const value = opens[n] ? object[key] : undefined;
    const known = inner[n++];
    if (isObject(value) ? !known || !hasKeys(value, known) : known) return false;
  }
  return n === keys.length;
}

function hasKeys(object: DealRecord, keys: string[]): boolean {
  let n = 0;
  for (const key in object) if (key !== keys[n++]) return false;
  return n === keys.length;
}

/** Whether a value holds a bare number whose spelling matters. A small whole number as a count or an id has only one. */
function mustBeExact(field: Field, value: unknown): boolean {
  if (field.type === "count" || field.name === "id")
    return holdsNumber(value) && !(Number.isInteger(value) && (value as number) < 1e10);
  return (field.type === "text" || field.role === "player" || isMoney(field)) && holdsNumber(value);
}
