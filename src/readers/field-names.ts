// From the names that a file uses to the fields of a record.
import { attempt, quote, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isAbsent, isObject, plainName, tidyHash, toWhole } from "../core/record.js";
import { parseJson } from "./formats/json-value.js";

const STRUCTURED = ["result", "seats", "held", "actions", "initialDeck", "seeds", "openings", "shuffledDeck"];
export const FIELDS = [
  ...["scheme", "id", "serverSeed", "serverSeedHash", "clientSeed", "nonce", "handId", "combinedSeed"],
  ...["mines", "grid", "rows", "segments", "difficulty", "button", "game", ...STRUCTURED],
];

const SYNONYMS = {
  serverSeed: "revealedserverseed serverseedrevealed unhashedserverseed serverseedunhashed revealedseed serversecret",
  serverSeedHash: "hashedserverseed serverseedhashed serverhash seedhash serverseedsha256 commitment commitmenthash",
  clientSeed: "playerseed userseed",
  handId: "handnumber handno",
  mines: "minescount minecount numberofmines",
  grid: "gridsize",
  button: "buttonseat dealerseat",
};
/** Names that often mean something else, and so count only where the field has no better one. */
const FALLBACKS = new Map(
  Object.entries({ hash: "serverSeedHash", hand: "handId", betid: "id", outcome: "result", results: "result" }),
);
const AMBIGUOUS = new Map([["seed", ["serverSeed", "clientSeed"]]]);
const MAX_REMEMBERED = 10_000;

/** For each field, where among a file's names it stands. */
export type Plan = { field: string; places: number[]; structured: boolean }[];

export class FieldNames {
  private readonly byPlainName = new Map<string, string>();
  private readonly settled = new Map<string, boolean>();
  /** Rows mostly have the same names in the same places. */
  private readonly lastSettled: string[] = [];
  private lastPlan: [names: string[], plan: Plan] = [[], []];

  /**
   * `columns` maps a field to the user's name for it. `extra` are the fields of a user's own scheme. Where the columns
   * are `binding`, a mapped field is never read from its usual name instead.
   */
  constructor(
    readonly columns: Record<string, string> = {},
    private readonly extra: readonly string[] = [],
    readonly binding = true,
  ) {
    for (const [field, names] of Object.entries(SYNONYMS)) {
      for (const name of names.split(" ")) this.byPlainName.set(name, field);
    }
    for (const field of [...FIELDS, ...extra]) this.byPlainName.set(plainName(field), field);
  }

  /** For a seeds or commitments file, which need not share the log's columns. */
  get lenient(): FieldNames {
    return new FieldNames(this.columns, this.extra, false);
  }

  /** The field that a name surely means, leaving the user's columns aside. */
  fieldOf(name: string): string | undefined {
    return this.byPlainName.get(plainName(name));
  }

  /** Whether a name could be a field's, for telling a header from other text. */
  knows(name: string): boolean {
    const plain = plainName(name);
    const mapped = Object.values(this.columns).some((path) =>
      [path, ...path.split(".")].some((part) => plainName(part) === plain),
    );
    return plain !== "" && (mapped || this.byPlainName.has(plain) || FALLBACKS.has(plain) || AMBIGUOUS.has(plain));
  }

  /** Whether only a bet or hand would have a key of this name. */
  marksBet(name: string): boolean {
    return (
      ["nonce", "handId", "serverSeed", "serverSeedHash"].includes(this.fieldOf(name) ?? "") ||
      Object.values(this.columns).includes(name)
    );
  }

  plan(names: string[]): Plan {
    const [last, lastPlan] = this.lastPlan;
    if (names.length === last.length && names.every((name, n) => name === last[n])) return lastPlan;
    const places = new Map<string, number[]>();
    const free = new Set(names.keys());
    for (const [field, header] of Object.entries(this.columns)) {
      const exact = names.indexOf(header);
      const place = exact >= 0 ? exact : names.findIndex((name) => plainName(name) === plainName(header));
      places.set(field, place < 0 ? [] : [place]);
      free.delete(place);
    }
    for (const lookUp of [this.byPlainName, FALLBACKS]) {
      const taken = new Set([...places].flatMap(([field, at]) => (at.length > 0 || this.binding ? [field] : [])));
      for (const place of free) {
        const field = lookUp.get(plainName(names[place] as string));
        if (field === undefined) continue;
        if (!taken.has(field)) places.set(field, [...(places.get(field) ?? []), place]);
        free.delete(place);
      }
    }
    for (const place of free) {
      const meanings = AMBIGUOUS.get(plainName(names[place] as string));
      if (!meanings || meanings.every((field) => places.get(field)?.length)) continue;
      const advice = `say which with --column ${meanings.find((field) => !places.get(field)?.length)}=${names[place]}`;
      throw new Unverifiable(
        "conflicting-fields",
        `${quote(names[place])} could mean ${meanings.join(" or ")}; ${advice}`,
      );
    }
    const plan = [...places]
      .map(([field, at]) => ({ field, places: at, structured: STRUCTURED.includes(field) }))
      .filter((one) => one.places.length > 0);
    this.lastPlan = [names, plan];
    return plan;
  }

  /** A JSON object as a record. One that already uses the fields' own names is returned as it is. */
  toRecord(object: DealRecord): DealRecord {
    let ready = typeof object.result !== "string";
    let place = 0;
    for (const name in object) ready &&= this.isSettled(name, place++);
    if (ready) return object;
    const flat = { ...object };
    for (const path of Object.values(this.columns)) {
      const value = path.split(".").reduce<unknown>(child, object);
      if (value !== undefined) flat[path] ??= value;
    }
    const names = Object.keys(flat);
    return applyPlan(this.plan(names), names, Object.values(flat));
  }

  private isSettled(name: string, place: number): boolean {
    if (this.lastSettled[place] === name) return true;
    let settled = this.settled.get(name);
    if (settled === undefined) {
      settled = Object.keys(this.columns).length === 0 && (this.fieldOf(name) === name || !this.knows(name));
      if (this.settled.size < MAX_REMEMBERED) this.settled.set(name, settled);
    }
    if (settled) this.lastSettled[place] = name;
    return settled;
  }
}

const child = (value: unknown, name: string) =>
  (isObject(value) || Array.isArray(value)) && Object.hasOwn(value, name) ? (value as DealRecord)[name] : undefined;

export function applyPlan(plan: Plan, names: readonly string[], values: readonly unknown[]): DealRecord {
  const record: Record<string, unknown> = {};
  for (const { field, places, structured } of plan) {
    const value = places.length === 1 ? values[places[0] as number] : agreed(field, places, names, values);
    record[field] = structured && typeof value === "string" ? structureOf(value) : value;
  }
  return record;
}

function agreed(field: string, places: number[], names: readonly string[], values: readonly unknown[]): unknown {
  const given = places.filter((place) => (field === "clientSeed" ? values[place] != null : !isAbsent(values[place])));
  const spelling = (value: unknown) => {
    if (field === "serverSeedHash") return tidyHash(value);
    return typeof value === "object"
      ? JSON.stringify(value)
      : String(/seed|id/i.test(field) ? value : (toWhole(value) ?? value));
  };
  if (new Set(given.map((place) => spelling(values[place]))).size > 1) {
    const both = given.map((place) => quote(names[place])).join(" and ");
    throw new Unverifiable(
      "conflicting-fields",
      `${both} both give ${field}, and they disagree; choose one with --column`,
    );
  }
  return values[given[0] ?? (places[0] as number)];
}

/** A cell or flag as a field's value: JSON where the field is structured and the text is JSON, else the text. */
export const fromText = (field: string, text: string): unknown =>
  STRUCTURED.includes(field) ? structureOf(text) : text;

function structureOf(text: string): unknown {
  if (text[0] !== "[" && !/^\s*[[{]/.test(text)) return text;
  const value = attempt(() => parseJson(text));
  if (!(value instanceof Unverifiable)) return value;
  if (value.reason === "unreadable-record") return text;
  throw value;
}
