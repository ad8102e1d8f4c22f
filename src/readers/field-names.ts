// From the names that a file uses to the fields of a record.
import { CLIENT_SEED, distinctFields, type Field, named, SERVER_SEED } from "../core/fields.js";
import { attempt, quote, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isGiven, isObject, plainName, tidyHash, toWhole } from "../core/record.js";
import { BET_LABELS } from "../core/wager.js";
import { builtinFields } from "../schemes/catalog.js";
import { parseJson } from "./formats/json-value.js";
import { WagerNames } from "./wager-names.js";

const AMBIGUOUS = new Map([["seed", [SERVER_SEED.name, CLIENT_SEED.name]]]);
const MAX_REMEMBERED = 10_000;

/** For each field, the columns that hold it. */
export type Plan = { field: Field; columns: number[] }[];

function index(fields: readonly Field[], namesOf: (field: Field) => readonly string[]): Map<string, Field> {
  return new Map(
    fields.toReversed().flatMap((field) => namesOf(field).map((name) => [plainName(name), field] as const)),
  );
}

/** Fields by each of their names, in plain spelling. A field's own name wins over another's synonym. */
function indexesOf(own: readonly Field[]) {
  const all = [...own, ...builtinFields()];
  const fields = distinctFields(all.filter(({ role }) => role !== "wager"));
  const wager = distinctFields([...all, ...BET_LABELS]).filter(({ name }) => !named(fields, name));
  const sure = new Map([...index(fields, ({ names = [] }) => names), ...index(fields, ({ name }) => [name])]);
  const loose = index(fields, ({ looseNames = [] }) => looseNames);
  const wagers = new WagerNames(wager, (plain) => sure.has(plain) || loose.has(plain));
  return { fields: [...fields, ...wager], sure, loose, wagers };
}

const NO_FIELDS: readonly Field[] = [];
const indexes = new WeakMap<readonly Field[], ReturnType<typeof indexesOf>>();

export class FieldNames {
  /** The fields of the user's scheme and of every built-in one. */
  readonly fields: readonly Field[];
  private readonly byPlainName: Map<string, Field>;
  private readonly byLooseName: Map<string, Field>;
  private readonly wagers: WagerNames;
  /** Whether each key met so far needs no renaming. */
  private readonly settled = new Map<string, boolean>();
  /** Rows mostly have the same names in the same order. */
  private readonly lastSettled: string[] = [];
  private lastPlan: [names: string[], plan: Plan] = [[], []];

  /**
   * `columns` maps a field to the user's name for it. `own` are the fields of the user's scheme. Where the columns are
   * `binding`, a mapped field is never read from its usual name instead.
   */
  constructor(
    readonly columns: Record<string, string> = {},
    private readonly own: readonly Field[] = NO_FIELDS,
    readonly binding = true,
  ) {
    const found = indexes.get(own) ?? indexesOf(own);
    indexes.set(own, found);
    ({ fields: this.fields, sure: this.byPlainName, loose: this.byLooseName, wagers: this.wagers } = found);
  }

  /** For a seeds or commitments file, which need not share the log's columns. */
  get lenient(): FieldNames {
    return new FieldNames(this.columns, this.own, false);
  }

  /** The field that a name surely means, leaving the user's columns aside. */
  fieldOf(name: string): Field | undefined {
    return this.byPlainName.get(plainName(name)) ?? this.wagers.fieldOf(name);
  }

  /** Whether a name could be a field's, for telling a header from other text. */
  knows(name: string): boolean {
    const plain = plainName(name);
    const mapped = Object.values(this.columns).some((path) =>
      [path, ...path.split(".")].some((part) => plainName(part) === plain),
    );
    return (
      plain !== "" && (mapped || this.byPlainName.has(plain) || this.byLooseName.has(plain) || AMBIGUOUS.has(plain))
    );
  }

  /** Whether only a bet or hand would have a key of this name. */
  marksBet(name: string): boolean {
    return (
      ["round", "secret", "commitment"].includes(this.fieldOf(name)?.role ?? "") ||
      Object.values(this.columns).includes(name)
    );
  }

  plan(names: string[]): Plan {
    const [last, lastPlan] = this.lastPlan;
    if (names.length === last.length && names.every((name, n) => name === last[n])) return lastPlan;
    const found = new Map<string, number[]>();
    const free = new Set(names.keys());
    for (const [field, header] of Object.entries(this.columns)) {
      const exact = names.indexOf(header);
      const column = exact >= 0 ? exact : names.findIndex((name) => plainName(name) === plainName(header));
      found.set(field, column < 0 ? [] : [column]);
      free.delete(column);
    }
    for (const lookUp of [this.byPlainName, this.byLooseName]) {
      const taken = new Set([...found].flatMap(([field, at]) => (at.length > 0 || this.binding ? [field] : [])));
      for (const column of free) {
        const field = lookUp.get(plainName(names[column] as string))?.name;
        if (field === undefined) continue;
        if (!taken.has(field)) found.set(field, [...(found.get(field) ?? []), column]);
        free.delete(column);
      }
    }
    for (const column of free) {
      const meanings = AMBIGUOUS.get(plainName(names[column] as string));
      if (!meanings || meanings.every((field) => found.get(field)?.length)) continue;
      const advice = `say which with --column ${meanings.find((field) => !found.get(field)?.length)}=${names[column]}`;
      throw new Unverifiable(
        "conflicting-fields",
        `${quote(names[column])} could mean ${meanings.join(" or ")}; ${advice}`,
      );
    }
    const plan = [...found]
      .map(([field, at]) => ({ field: named(this.fields, field) as Field, columns: at }))
      .filter((one) => one.columns.length > 0);
    this.lastPlan = [names, plan];
    return plan;
  }

  /** A JSON object as a record. One that already uses the fields' own names is returned as it is. */
  toRecord(object: DealRecord): DealRecord {
    const record = this.renamed(object);
    if (record === object && !this.wagers.renames(object)) return record;
    return this.withWager(record, Object.keys(object), Object.values(object));
  }

  /** Adds the stake, the payout and what goes with them, from the columns that the user did not name. */
  withWager(record: DealRecord, names: readonly string[], values: readonly unknown[]): DealRecord {
    return this.binding ? this.wagers.add(record, names, values, this.columns) : record;
  }

  private renamed(object: DealRecord): DealRecord {
    let ready = typeof object.result !== "string";
    let column = 0;
    for (const name in object) ready &&= this.isSettled(name, column++);
    if (ready) return object;
    const flat = { ...object };
    for (const path of Object.values(this.columns)) {
      const value = path.split(".").reduce<unknown>(child, object);
      if (value !== undefined) flat[path] ??= value;
    }
    const names = Object.keys(flat);
    return applyPlan(this.plan(names), names, Object.values(flat));
  }

  private isSettled(name: string, column: number): boolean {
    if (this.lastSettled[column] === name) return true;
    let settled = this.settled.get(name);
    if (settled === undefined) {
      settled = Object.keys(this.columns).length === 0 && (this.fieldOf(name)?.name === name || !this.knows(name));
      if (this.settled.size < MAX_REMEMBERED) this.settled.set(name, settled);
    }
    if (settled) this.lastSettled[column] = name;
    return settled;
  }
}

const child = (value: unknown, name: string) =>
  (isObject(value) || Array.isArray(value)) && Object.hasOwn(value, name) ? (value as DealRecord)[name] : undefined;

export function applyPlan(plan: Plan, names: readonly string[], values: readonly unknown[]): DealRecord {
  const record: Record<string, unknown> = {};
  for (const { field, columns } of plan) {
    const value = columns.length === 1 ? values[columns[0] as number] : agreed(field, columns, names, values);
    record[field.name] = typeof value === "string" ? fromText(field, value) : value;
  }
  return record;
}

/** The value of a field that stands in several columns, which must agree. */
function agreed(field: Field, columns: number[], names: readonly string[], values: readonly unknown[]): unknown {
  const given = columns.filter((column) => isGiven(values[column], field));
  const spelling = (value: unknown) => {
    if (field.type === "hash") return tidyHash(value);
    if (typeof value === "object") return JSON.stringify(value);
    return String(field.type === "text" ? value : (toWhole(value) ?? value));
  };
  if (new Set(given.map((column) => spelling(values[column]))).size > 1) {
    const both = given.map((column) => quote(names[column])).join(" and ");
    const advice = "choose one with --column";
    throw new Unverifiable("conflicting-fields", `${both} both give ${field.name}, and they disagree; ${advice}`);
  }
  return values[given[0] ?? (columns[0] as number)];
}

/** The text of a cell or flag as a field's value. A list may be written as JSON. */
export const fromText = ({ type }: Field, text: string): unknown =>
  type === "list" || type === "json" ? structureOf(text) : text;

function structureOf(text: string): unknown {
  if (text[0] !== "[" && !/^\s*[[{]/.test(text)) return text;
  const value = attempt(() => parseJson(text));
  if (!(value instanceof Unverifiable)) return value;
  if (value.reason === "unreadable-record") return text;
  throw value;
}
