// What the user passes binds: a record cannot choose another scheme or setting.
import type { Scheme } from "../core/parts.js";
import { quote, Unverifiable } from "../core/reasons.js";
import { type DealRecord, hashedText, isAbsent, plainName, tidyHash, toWhole } from "../core/record.js";
import { findBuiltin, unknownScheme } from "../schemes/catalog.js";

export function chooseScheme(record: DealRecord, passed: Scheme | undefined): Scheme {
  const name = record.scheme;
  if (isAbsent(name)) {
    if (passed) return passed;
    throw new Unverifiable("no-scheme", "the record names no scheme; pass --scheme, or try `dealproof identify`");
  }
  const named = typeof name === "string" ? findBuiltin(name) : undefined;
  if (!passed) {
    if (named) return named;
    throw new Unverifiable("unknown-scheme", unknownScheme(typeof name === "string" ? name : quote(name)));
  }
  if (named ? named === passed || isCopy(named, passed) : name === passed.name) return passed;
  throw new Unverifiable("scheme-conflict", `the record names the scheme ${quote(name)}, not ${passed.name}`);
}

const rules = ({ definition: { commitment, source, game } }: Scheme) => JSON.stringify([commitment, source, game]);
const isCopy = (builtin: Scheme, passed: Scheme) => !findBuiltin(passed.name) && rules(builtin) === rules(passed);

export function applySettings(record: DealRecord, settings: DealRecord, scheme: Scheme): DealRecord {
  for (const [field, value] of Object.entries(settings)) {
    const own = record[field];
    if (isAbsent(own) && !(own === "" && field === "clientSeed")) continue;
    if (!scheme.fields.includes(field) || meaning(record, field, scheme) === meaning(settings, field, scheme)) continue;
    throw new Unverifiable("setting-conflict", `${field} is ${quote(own)} in the record, not ${quote(value)}`);
  }
  return { ...record, ...settings };
}

/** A field in one spelling, so that `3` and `"3.0"` agree while seeds are compared as written. */
function meaning(record: DealRecord, field: string, scheme: Scheme): string {
  if (field === "serverSeedHash") return tidyHash(record[field]);
  const hashed = scheme.source.fields.includes(field) || scheme.commitment.fields.includes(field);
  if (hashed && !Array.isArray(record[field])) return hashedText(record, field);
  const items = JSON.stringify(record[field]).split(/[\s,;"[\]]+/);
  return items.flatMap((item) => (item ? [toWhole(item) ?? plainName(item)] : [])).join();
}
