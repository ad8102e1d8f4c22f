// What the names in a file mean: the fields' own names, their other names, and the user's columns.
import { distinctFields, type Field, named, SEED_HASH, SERVER_SEED, withRole } from "../core/fields.js";
import { BET_LABELS } from "../core/wager.js";
import { builtinFields } from "../schemes/catalog.js";
import { plain } from "./paths.js";
import { WagerNames } from "./wager-names.js";

/** For a field, or a part of one such as `result.board`: its column or dotted path, or several to try in turn. */
export type Columns = Record<string, string | readonly string[]>;

export interface NameOptions {
  /** The dotted path to the records of a JSON file. */
  records?: string | undefined;
  /** The scheme that the user named. */
  scheme?: string | undefined;
  /** Mapped fields that may be read from their usual names where the user's are absent. */
  optional?: readonly string[] | undefined;
  /** Mapped fields whose paths some record must have. */
  watched?: readonly string[] | undefined;
  /** The file need not be the one that the columns and the path were written for, so all of them are optional. */
  lenient?: boolean | undefined;
}

function index(fields: readonly Field[], namesOf: (field: Field) => readonly string[]): Map<string, Field> {
  return new Map(fields.toReversed().flatMap((field) => namesOf(field).map((name) => [plain(name), field] as const)));
}

/** Fields by each of their names, in plain spelling. A field's own name wins over another's synonym. */
function indexesOf(own: readonly Field[]) {
  const all = [...own, ...builtinFields()];
  const fields = distinctFields(all.filter(({ role }) => role !== "wager"));
  const wager = distinctFields([...all, ...BET_LABELS]).filter(({ name }) => !named(fields, name));
  const sure = new Map([...index(fields, ({ names = [] }) => names), ...index(fields, ({ name }) => [name])]);
  const loose = index(fields, ({ looseNames = [] }) => looseNames);
  const wagers = new WagerNames(wager, (name) => sure.has(name) || loose.has(name));
  const every = [...fields, ...wager];
  return { fields: every, byName: new Map(every.map((field) => [field.name, field])), sure, loose, wagers };
}

const NO_FIELDS: readonly Field[] = [];
const indexes = new WeakMap<readonly Field[], ReturnType<typeof indexesOf>>();

export class Vocabulary {
  /** The fields of the user's scheme and of every built-in one. */
  readonly fields: readonly Field[];
  readonly byName: ReadonlyMap<string, Field>;
  readonly mapped: readonly { target: string; paths: readonly string[] }[];
  /** Without one, a column called `seed` can only be the server's. */
  readonly mayHaveClientSeed: boolean;
  protected readonly wagers: WagerNames;
  private readonly sure: Map<string, Field>;
  private readonly loose: Map<string, Field>;
  /** The user's paths and each of their steps, in plain spelling. */
  private readonly mappedNames: Set<string>;

  /** `own` are the fields of the user's schemes. */
  constructor(
    readonly columns: Columns = {},
    own: readonly Field[] = NO_FIELDS,
    readonly options: NameOptions = {},
  ) {
    const found = indexes.get(own) ?? indexesOf(own);
    indexes.set(own, found);
    ({ fields: this.fields, byName: this.byName, sure: this.sure, loose: this.loose, wagers: this.wagers } = found);
    this.mapped = Object.entries(columns).map(([target, paths]) => ({ target, paths: [paths].flat() }));
    this.mappedNames = new Set(
      this.mapped.flatMap(({ paths }) => paths.flatMap((path) => [path, ...path.split(".")].map(plain))),
    );
    this.mayHaveClientSeed = options.scheme === undefined || withRole(own, "player").length > 0;
  }

  /** Whether the user has mapped a field, so that it is never read from its usual name instead. */
  binds(field: string): boolean {
    const { lenient, optional } = this.options;
    return !lenient && this.mapped.some(({ target }) => target.split(".")[0] === field && !optional?.includes(target));
  }

  /** Whether a name is one of the user's paths, or a step of one. */
  isMapped(name: string): boolean {
    return this.mappedNames.has(plain(name));
  }

  /** The field that a name surely means, leaving the user's columns aside. */
  fieldOf(name: string): Field | undefined {
    return this.dealFieldOf(name) ?? this.wagers.fieldOf(name);
  }

  /** The same, but for the stake, the payout and what goes with them, which are read apart. */
  dealFieldOf(name: string): Field | undefined {
    return this.sure.get(plain(name));
  }

  /** The field that a name means if nothing else does. */
  looseFieldOf(name: string): Field | undefined {
    return plain(name) === "seed" && !this.mayHaveClientSeed ? SERVER_SEED : this.loose.get(plain(name));
  }

  /** The part of a field that a header such as `result.board` names. */
  partOf(name: string): { field: Field; part: string[] } | undefined {
    const [head = "", ...part] = name.trim().split(".");
    const field = part.length > 0 && !part.includes("") ? this.dealFieldOf(head) : undefined;
    return field?.type === "list" ? { field, part } : undefined;
  }

  /** The field, or the part of one, that the user means by a name in a flag or a mapping. */
  targetOf(name: string): string | undefined {
    const found = this.partOf(name);
    if (found) return [found.field.name, ...found.part].join(".");
    return (plain(name) === "hash" ? SEED_HASH : this.fieldOf(name))?.name;
  }

  /** Whether a name could be a field's, for telling a header from other text. */
  knows(name: string): boolean {
    const key = plain(name);
    if (key === "") return false;
    return (
      this.mappedNames.has(key) || this.sure.has(key) || this.loose.has(key) || key === "seed" || !!this.partOf(name)
    );
  }
}
