// The schemes that a file lists as undetermined. A record is held against them only after it has failed.
import * as v from "valibot";
import type { Rival } from "../core/parts.js";
import { quoteWhole, Unverifiable } from "../core/problem.js";
import { type DealRecord, partOf } from "../core/record.js";
import { compileScheme, type Scheme } from "./compile.js";
import { type Change, type SchemeDefinition, schemeFile } from "./definition.js";
import { faults } from "./validate.js";

/** Each is compiled once, and then tried on every record that fails. */
const MOST_RIVALS = 2000;

function withValue(part: unknown, [name = "", ...rest]: string[], value: unknown): DealRecord {
  const { [name]: old, ...others } = partOf(part);
  const next = rest.length > 0 ? withValue(old, rest, value) : value;
  return next === null ? others : { ...partOf(part), [name]: next };
}

/** A definition with some changes, in order. It is not yet known to be valid. */
export const changed = ({ undetermined: _, ...definition }: SchemeDefinition, ...changes: Change[]): DealRecord =>
  changes
    .flatMap((change) => Object.entries(change))
    .reduce<DealRecord>((all, [path, value]) => withValue(all, path.split("."), value), definition);

/** Changes that are each valid need not be so together. Such a scheme is no rival. */
function rivalOf({ name, definition }: Scheme, changes: Change[]): Rival | undefined {
  const parsed = v.safeParse(schemeFile, changed(definition, ...changes));
  const rules = parsed.success ? compileScheme(name, parsed.output) : undefined;
  if (!rules || !faults(rules).next().done) return undefined;
  const fields = Object.entries(Object.assign({}, ...changes));
  const choice = fields.map(([path, value]) => (value === null ? `no ${path}` : `${path} ${quoteWhole(value)}`));
  return { choice: choice.join(" and "), rules };
}

/** Adds every way to take at most one change from each undetermined choice. */
export function withRivals(scheme: Scheme): Scheme {
  const { undetermined = [] } = scheme.definition;
  if (undetermined.length === 0) return scheme;
  let known: Rival[] | undefined;
  function rivals(): Rival[] {
    if (known) return known;
    if (undetermined.reduce((count, changes) => count * (changes.length + 1), 1) > MOST_RIVALS) {
      const found = `the record does not fit the scheme as saved, which leaves over ${MOST_RIVALS} others undetermined`;
      throw new Unverifiable("undetermined-choice", `${found}; identify the scheme again with more records`);
    }
    const all = undetermined.reduce<Change[][]>(
      (ways, changes) => ways.concat(ways.flatMap((way) => changes.map((change) => [...way, change]))),
      [[]],
    );
    const size = (way: Change[]) => way.flatMap(Object.keys).length;
    const nearestFirst = all.slice(1).sort((a, b) => size(a) - size(b));
    known = nearestFirst.flatMap((way) => rivalOf(scheme, way) ?? []);
    return known;
  }
  return { ...scheme, rivals };
}
