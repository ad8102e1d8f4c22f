// What the names in a file mean: the fields' own names, their other names, and the user's columns.

import { distinctFields, type Field, named, type Role, SEED_HASH, SERVER_SEED, withRole } from "../core/fields.js";
import { plainName } from "../core/record.js";
import { BET_LABELS } from "../core/wager.js";
import { builtinFields } from "./catalog.js";

/** For a field, or a part of one such as `result.board`: its column or dotted path, or several to try in turn. */
export type Columns = Record<string, string | readonly string[]>;

/** What the user said about a kind of file. */
export interface Told {
  columns?: Columns | undefined;
  /** The mapped fields that may be read from their usual names where the user's are absent. */
  optional?: readonly string[] | undefined;
  /** The dotted paths to the records of a JSON file. */
  records?: readonly string[] | undefined;
  decimal?: DecimalMark | undefined;
  /** What the numbers of a field must be multiplied by. */
  scale?: Record<string, number> | undefined;
  /** The scheme's name, and the fields of the schemes that the user named. */
  scheme?: string | undefined;
  fields?: readonly Field[] | undefined;
}

export type DecimalMark = "," | ".";

/** `rank` is the name's place among its field's names. A `loose` name often means something else. */
export interface Meaning {
  field: Field;
  rank: number;
  loose: boolean;
  /** What a loose name means where another column already holds its field. */
  otherwise?: Meaning;
}

/** Labels such as the time are read as the wager is: they never decide a file's format, or make a record unreadable. */
export const isOfWager = (field: Field): boolean => field.role === "wager" || BET_LABELS.includes(field);

/** Fields by each of their names. A field of the deal wins over one of the wager, and its own name over a synonym. */
function indexOf(own: readonly Field[]) {
  const all = [...own, ...builtinFields(), ...BET_LABELS];
  const ofDeal = distinctFields(all.filter((field) => !isOfWager(field)));
  const ofWager = distinctFields(all).filter(({ name }) => !named(ofDeal, name));
  const meanings = new Map<string, Meaning>();
  for (const fields of [ofDeal, ofWager]) {
    const entries: (Meaning & { name: string })[] = fields.flatMap((field) => {
      const { name, names = [], looseNames = [] } = field;
      return [name, ...names, ...looseNames].map((one, rank) => ({
        name: plainName(one),
        field,
        rank,
        loose: rank > names.length,
      }));
    });
    const strength = ({ rank, loose }: Meaning) => (rank === 0 ? 0 : loose ? 2 : 1);
    for (const entry of entries.sort((a, b) => strength(a) - strength(b))) {
      const first = meanings.get(entry.name);
      if (!first) meanings.set(entry.name, entry);
      else if (first.loose && fields === ofDeal) first.otherwise ??= entry;
    }
  }
  const fields = [...ofDeal, ...ofWager];
  return { fields, meanings, byName: new Map(fields.map((field) => [field.name, field])) };
}

const NO_FIELDS: readonly Field[] = [];
const indexes = new WeakMap<readonly Field[], ReturnType<typeof indexOf>>();

export class Vocabulary {
  /** The fields of the user's schemes and of every built-in one. No other gets into a record. */
  readonly fields: readonly Field[];
  readonly byName: ReadonlyMap<string, Field>;
  readonly mapped: readonly { target: string; field: Field; paths: readonly string[] }[];
  /** Without one, a column called `seed` can only be the server's. */
  readonly mayHaveClientSeed: boolean;
  private readonly meanings: ReadonlyMap<string, Meaning>;
  /** The user's paths and each of their steps, in plain spelling. */
  private readonly mappedNames: Set<string>;

  constructor(readonly told: Told = {}) {
    const { fields: own = NO_FIELDS, columns = {}, scheme } = told;
    const index = indexes.get(own) ?? indexOf(own);
    indexes.set(own, index);
    ({ fields: this.fields, byName: this.byName, meanings: this.meanings } = index);
    this.mapped = Object.entries(columns).map(([target, paths]) => {
      return { target, field: this.byName.get(target.split(".")[0] as string) as Field, paths: [paths].flat() };
    });
    this.mappedNames = new Set(
      this.mapped.flatMap(({ paths }) => paths.flatMap((path) => [path, ...path.split(".")].map(plainName))),
    );
    this.mayHaveClientSeed = scheme === undefined || withRole(own, "player").length > 0;
  }

  /** Whether the user has mapped a field, so that it is never read from its usual name instead. */
  binds({ name }: Field): boolean {
    return this.mapped.some(({ target, field }) => field.name === name && !this.told.optional?.includes(target));
  }

  /** Whether a name is one of the user's paths, or a step of one. */
  isMapped(name: string): boolean {
    return this.mappedNames.has(plainName(name));
  }

  /** What a name means, leaving the user's columns aside. */
  meaningOf(name: string): Meaning | undefined {
    const isLoneSeed = plainName(name) === "seed" && !this.mayHaveClientSeed;
    return isLoneSeed ? { field: SERVER_SEED, rank: 1, loose: true } : this.meanings.get(plainName(name));
  }

  /** What a name means in a bare list of results, under the schemes that the user named. */
  bareMeaningOf(name: string): Meaning | undefined {
    const field = this.told.fields?.find(({ bareNames }) => bareNames?.includes(plainName(name)));
    return field && { field, rank: field.bareNames?.indexOf(plainName(name)) ?? 0, loose: true };
  }

  /** The field that a name surely means. */
  fieldOf(name: string): Field | undefined {
    const meaning = this.meaningOf(name);
    return meaning?.loose ? undefined : meaning?.field;
  }

  /** The part of a field that a header such as `result.board` names. */
  partOf(name: string): { field: Field; part: string[] } | undefined {
    const [head = "", ...part] = name.trim().split(".");
    const field = part.length > 0 && !part.includes("") ? this.fieldOf(head) : undefined;
    return field?.type === "list" && !isOfWager(field) ? { field, part } : undefined;
  }

  /** The field, or the part of one, that the user means by a name in a flag or a mapping. */
  targetOf(name: string): string | undefined {
    const found = this.partOf(name);
    if (found) return [found.field.name, ...found.part].join(".");
    return (plainName(name) === "hash" ? SEED_HASH : this.fieldOf(name))?.name;
  }

  /** Whether a name could be that of a field of the deal, for telling a header from other text. */
  knows(name: string): boolean {
    const field = (this.bareMeaningOf(name) ?? this.meaningOf(name))?.field;
    if (plainName(name) === "") return false;
    return (
      this.isMapped(name) ||
      (field !== undefined && !isOfWager(field)) ||
      plainName(name) === "seed" ||
      !!this.partOf(name)
    );
  }
}

export const SEED_ROLES: Role[] = ["secret", "commitment", "player", "round"];

/** Whether a name is one without which no record can be checked. */
export function isEssential(name: string, names: Vocabulary): boolean {
  const { field, loose } = names.bareMeaningOf(name) ?? names.meaningOf(name) ?? {};
  const isSeed = field && SEED_ROLES.includes(field.role) && !(loose && field.role === "commitment");
  return isSeed || names.isMapped(name) || /^\s*(seeds?|hash|hand|scheme)\s*$/i.test(name);
}
