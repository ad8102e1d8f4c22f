// What was followed while a file was read. It can be shown as a mapping file, for the user to save and correct.

import type { DealRecord } from "../core/record.js";
import { leafPaths } from "../formats/paths.js";
import type { Plan } from "../guess/columns.js";
import type { TableLayout } from "../guess/table.js";
import type { DecimalMark } from "../schemes/vocabulary.js";
import type { MappingFile } from "./file.js";

/** Plain data, so that it can cross threads. */
export interface MappingUsed {
  /** The paths of the records, with an empty one for those that stand in no object. */
  records: Set<string>;
  /** For each field or part of one, the places from which it was read. */
  fields: Map<string, Set<string>>;
  /** The fields that one row gives in several places, which must agree. */
  doubled: Set<string>;
  /** The columns whose cards make up a result. */
  cards: Set<string>;
  decimal?: DecimalMark | undefined;
  /** The paths that the first records have, and those of the lists and objects on the way to them. */
  found: Set<string>;
  passed: Set<string>;
}

const PATHS_LISTED = 100;
/** More keys than this in one place are ids, such as those of players. */
const MOST_NAMED_KEYS = 8;

function addSome(set: Set<string>, paths: Iterable<string>): void {
  for (const path of paths) if (set.size < PATHS_LISTED) set.add(path);
}

export class MappingNotes {
  readonly data: MappingUsed = {
    records: new Set(),
    fields: new Map(),
    doubled: new Set(),
    cards: new Set(),
    found: new Set(),
    passed: new Set(),
  };
  private readonly plans = new Set<Plan>();
  private lastPlan: Plan | undefined;
  private lastSteps: readonly string[] | undefined;

  /** `entries` gives the names and values of a row that has this plan. */
  notePlan(plan: Plan, entries: () => [string, unknown][], decimal?: TableLayout["decimal"]): void {
    if (plan === this.lastPlan) return;
    this.lastPlan = plan;
    if (this.plans.has(plan)) return;
    this.plans.add(plan);
    for (const { field, part, places, by } of plan.slots) {
      const target = [field.name, ...part].join(".");
      const paths = places.flat().map(({ path }) => path);
      this.addField(target, paths);
      if (by !== "user" && paths.length > 1 && field.role !== "label") this.data.doubled.add(target);
    }
    addSome(
      this.data.cards,
      plan.cards.map(({ path }) => path),
    );
    addSome(
      this.data.found,
      entries()
        .flatMap(([name, value]) => leafPaths(name, value))
        .map((path) => path.slice(0, 80)),
    );
    if (decimal === ",") this.data.decimal = decimal;
  }

  noteRecords(steps: readonly string[]): void {
    if (steps !== this.lastSteps) addSome(this.data.records, [steps.join(".")]);
    this.lastSteps = steps;
  }

  notePassed(steps: readonly string[], object: DealRecord): void {
    if (this.data.records.size > 0) return;
    const keys = Object.keys(object).filter((key) => typeof object[key] === "object");
    addSome(
      this.data.passed,
      keys.map((key) => [...steps, key].join(".").slice(0, 80)),
    );
  }

  merge(other: MappingUsed): void {
    for (const name of ["records", "doubled", "cards", "found", "passed"] as const)
      addSome(this.data[name], other[name]);
    for (const [target, paths] of other.fields) this.addField(target, paths);
    this.data.decimal ??= other.decimal;
  }

  private addField(target: string, paths: Iterable<string>): void {
    const known = this.data.fields.get(target) ?? new Set();
    addSome(known, paths);
    this.data.fields.set(target, known);
  }
}

const oneOrList = (items: Iterable<string>) => ([...items].length === 1 ? ([...items][0] as string) : [...items]);

/** The part of a mapping file that says where things were found. */
export function asMappingFile({ records, fields, decimal }: MappingUsed): MappingFile {
  const paths = [
    ...new Set(withWildcards([...records].map((path) => path.split("."))).map((steps) => steps.join("."))),
  ];
  return {
    version: 1,
    records: paths.some((path) => path !== "") ? oneOrList(paths) : undefined,
    fields: Object.fromEntries([...fields].map(([target, places]) => [target, oneOrList(places)])),
    decimal,
  };
}

/** Puts `*` for a step at which the paths have many different keys. */
function withWildcards(paths: string[][]): string[][] {
  const isId = (depth: number) => new Set(paths.map((steps) => steps[depth])).size > MOST_NAMED_KEYS;
  return paths.map((steps) => steps.map((step, depth) => (isId(depth) ? "*" : step)));
}
