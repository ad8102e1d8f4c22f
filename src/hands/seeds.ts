// Seeds, hashes and ids that a hand carries itself. They go into its record, so that they are checked like any others.

import { isSameValue } from "../core/field-types.js";
import { type Field, named, type Role, SERVER_SEED } from "../core/fields.js";
import { attempt, quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent, isPlaceholder, isSameName, plainName } from "../core/record.js";
import { SEED_LABELS } from "../core/wager.js";
import { follow } from "../formats/paths.js";
import type { Vocabulary } from "../schemes/vocabulary.js";
import { cannotRead } from "./hand.js";

const SEED_ROLES: Role[] = ["secret", "commitment", "player"];
const TELLING_NAME = /seed|hash|commit|secret/i;
const ANOTHER_HAND = /^_?(next|prev)/i;
const LONG_HEX = /[0-9a-f]{32}/i;
const LABELLED = /^([^:=]{1,40})[:=](.*)$/;
/** A seed with no colon before it. What follows the name may be the seed, or a word about it. */
const LOOSELY_LABELLED = /^((?:server|client) seed(?: hash)?) (?:is |was |- )?\S+$/i;
/** Quotes, a remark or a second label, after which it is not clear where a value ends. */
const MORE_THAN_A_VALUE = /^["'[(<]|\s\(.*\)$|(seed|hash|nonce)\s*[:=]/i;

export class StatedSeeds {
  private readonly fields: Record<string, unknown>;
  /** Values named only `seed` or `hash`, which may be this deal's or something else. */
  private readonly unclear: [name: string, value: string][] = [];
  holdsSeed = false;

  /** `known` is what the format itself gives, which is the hand's id. */
  constructor(
    private readonly names: Vocabulary,
    known: DealRecord = {},
  ) {
    this.fields = { ...known };
  }

  /** Whether a line of text gives a seed or hash. */
  static mayStandIn(line: string, names: Vocabulary): boolean {
    const seeds = new StatedSeeds(names);
    return attempt(() => seeds.takeLine(line) && seeds.holdsSeed) !== false;
  }

  /** Takes a named value if a scheme may hash it. `parent` names the object that holds it, as in `server.seed`. */
  take(name: string, value: unknown, parent = ""): boolean {
    if (isAbsent(value) || ANOTHER_HAND.test(parent)) return false;
    const field = this.fieldOf(name, parent);
    if (field) this.set(field, value);
    else if (/^_?(seed|hash)\s*$/i.test(name) && typeof value === "string" && LONG_HEX.test(value))
      this.unclear.push([name, value]);
    else return false;
    this.holdsSeed ||= !field || SEED_ROLES.includes(field.role);
    return true;
  }

  /** Takes a line like `Server seed: 3f9a…`. */
  takeLine(line: string): boolean {
    if (LOOSELY_LABELLED.test(line) && !this.names.fieldOf(line) && !/[:=]/.test(line)) throw cannotRead(line);
    const [, name, rest = ""] = LABELLED.exec(line) ?? [];
    if (name === undefined) return false;
    const value = rest.trim();
    const field = this.fieldOf(name, "");
    if (field && SEED_ROLES.includes(field.role) && !isPlaceholder(value)) {
      if (MORE_THAN_A_VALUE.test(value) || (field.role !== "player" && /\s/.test(value))) throw cannotRead(line);
    }
    return this.take(name, value);
  }

  /** A field that `--column` maps is read from the first of `objects` that has it, and from nowhere else. */
  toRecord(...objects: DealRecord[]): DealRecord {
    for (const { target: name, paths } of this.names.mapped) {
      const values = paths.flatMap((path) => objects.map((object) => follow(object, path.split("."))));
      const value = values.find((one) => !isAbsent(one));

      const role = named(this.names.fields, name)?.role;
      if (value !== undefined && role && [...SEED_ROLES, "round", "extra", "label"].includes(role))
        this.fields[name] = value;
    }
    for (const [name, value] of this.unclear) {
      if (Object.values(this.fields).includes(value)) continue;
      const remedy = { to: "name-column", field: SERVER_SEED.name, header: name.trim() } as const;
      throw new Unverifiable("conflicting-fields", `it is not clear what the hand's ${quote(name)} is`, remedy);
    }
    return this.fields;
  }

  /** A remark such as `(SHA-256)` may be a part of a seed's name, or not. */
  private fieldOf(name: string, parent: string): Field | undefined {
    const { names } = this;
    const label = names.fieldOf(name);
    if (label && SEED_LABELS.includes(label)) return label;
    if (TELLING_NAME.test(name)) {
      const mapped = names.mapped.find(({ paths }) => paths.some((path) => isSameName(path, name)))?.target;

      const field =
        names.fieldOf(mapped ?? name) ?? names.fieldOf(name.replace(/\(.*\)/, "")) ?? names.fieldOf(parent + name);
      if (field && [...SEED_ROLES, "extra"].includes(field.role)) return field;
    }
    // Deeper in a hand, or under a synonym, an id is as likely to be that of something else.
    const field = parent === "" ? names.fieldOf(name) : undefined;
    if (!field || plainName(field.name) !== plainName(name)) return undefined;
    return field.role === "round" || field.role === "extra" || field.name === "scheme" ? field : undefined;
  }

  private set(field: Field, value: unknown): void {
    const earlier = this.fields[field.name];
    if (isAbsent(earlier)) this.fields[field.name] = value;
    else if (!isSameValue(field, earlier, value))
      throw new Unverifiable("conflicting-fields", `the hand gives two different values for ${field.name}`);
  }
}
