// What the user passes is binding. A record cannot choose another scheme or another setting.

import { isSameValue } from "../core/field-types.js";
import { named } from "../core/fields.js";
import { fieldProblem, quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent, isGiven } from "../core/record.js";
import { findBuiltin, NAMES } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { unknownScheme } from "../schemes/names.js";

export function chooseScheme(record: DealRecord, passed: Scheme | undefined): Scheme {
  const name = record.scheme;
  if (isAbsent(name)) {
    if (passed) return passed;
    throw new Unverifiable("no-scheme", "the record names no scheme", { to: "name-scheme" });
  }
  const own = typeof name === "string" ? findBuiltin(name) : undefined;
  if (!passed) {
    if (own) return own;
    throw new Unverifiable("unknown-scheme", unknownScheme(typeof name === "string" ? name : quote(name), NAMES), {
      to: "find-scheme",
    });
  }
  if (own ? own === passed || isCopy(own, passed) : name === passed.name) return passed;
  throw new Unverifiable("scheme-conflict", `the record names the scheme ${quote(name)}, not ${passed.name}`);
}

/** The scheme that the user's mapping gives for the operator's code of a game. */
export function schemeOfCode(code: unknown, table: ReadonlyMap<string, Scheme>): Scheme {
  if (isAbsent(code))
    throw new Unverifiable("no-scheme", "the record lacks the field that tells the mapping its scheme");
  const text = typeof code === "object" ? quote(code) : String(code);
  const exact = table.get(text);
  if (exact) return exact;
  const [alike, other] = [...table].filter(([one]) => one.toLowerCase() === text.trim().toLowerCase());
  if (alike && !other) return alike[1];
  throw new Unverifiable("unknown-scheme", `the mapping gives no scheme for ${quote(code)}; add it to scheme.values`);
}

/** A copy that was saved before its built-in had a pay rule, or said how its site shows a result, is still a copy. */
const rules = ({ definition: { commitment, source, game } }: Scheme) =>
  JSON.stringify([
    commitment,
    source,
    { ...game, pays: undefined, names: undefined, shownDecimals: undefined, label: undefined },
  ]);
const isCopy = (builtin: Scheme, passed: Scheme) => !findBuiltin(passed.name) && rules(builtin) === rules(passed);

export function applySettings(record: DealRecord, settings: DealRecord, scheme: Scheme): DealRecord {
  for (const [name, value] of Object.entries(settings)) {
    const field = named(scheme.fields, name);
    const own = record[name];
    if (!field || !isGiven(own, field) || isSameValue(field, own, value)) continue;
    throw fieldProblem("setting-conflict", name, `is ${quote(own)} in the record, not ${quote(value)}`);
  }
  return { ...record, ...settings };
}
