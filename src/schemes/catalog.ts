import { distinctFields, type Field, STANDARD_FIELDS } from "../core/fields.js";
import { DealproofError } from "../core/reasons.js";
import bcgame from "./builtin/bcgame.json" with { type: "json" };
import bustabit from "./builtin/bustabit.json" with { type: "json" };
import casinos from "./builtin/casinos.json" with { type: "json" };
import coinpoker from "./builtin/coinpoker.json" with { type: "json" };
import duel from "./builtin/duel.json" with { type: "json" };
import gamdom from "./builtin/gamdom.json" with { type: "json" };
import generic from "./builtin/generic.json" with { type: "json" };
import housebets from "./builtin/housebets.json" with { type: "json" };
import liqd from "./builtin/liqd.json" with { type: "json" };
import oss from "./builtin/oss.json" with { type: "json" };
import poker from "./builtin/poker.json" with { type: "json" };
import stake from "./builtin/stake.json" with { type: "json" };
import stakeMore from "./builtin/stake-more.json" with { type: "json" };
import { compileScheme, type Scheme } from "./compile.js";
import type { SchemeDefinition } from "./definition.js";
import { unknownScheme } from "./names.js";

/** A scheme's name is unknown, or its definition is not valid. */
export class SchemeError extends DealproofError {
  constructor(message: string) {
    super("bad-scheme", message);
  }
}

export interface CatalogEntry {
  name: string;
  /** How many of the operator's real bets it reproduces. */
  realBets: number;
  confirmedBy: string;
  /** What no real bet has shown. */
  unconfirmed: string[];
  /** A likely innocent cause of a MISMATCH. */
  advice?: string[];
  /** What a match cannot show, beyond what the definition itself tells. */
  limits?: string[];
  definition: SchemeDefinition;
}

// A test passes each of these through the loader, so that a run need not.
export const CATALOG = [
  generic,
  poker,
  coinpoker,
  stake,
  stakeMore,
  duel,
  liqd,
  housebets,
  bcgame,
  bustabit,
  gamdom,
  casinos,
  oss,
].flat() as CatalogEntry[];

export const UNCONFIRMED =
  "no operator's real hand or bet confirms this scheme, so the site may simply use another method; `dealproof identify` searches for it";

const compiled = new Map<string, Scheme>();

export function findBuiltin(name: string): Scheme | undefined {
  const known = compiled.get(name);
  if (known) return known;
  const entry = CATALOG.find((one) => one.name === name.trim().toLowerCase());
  if (!entry) return undefined;
  const caveats = [
    ...(entry.realBets ? [] : [UNCONFIRMED]),
    ...entry.unconfirmed.map((point) => `unconfirmed: ${point}`),
    ...(entry.advice ?? []),
  ];
  const scheme = compiled.get(entry.name) ?? compileScheme(entry.name, entry.definition, caveats, entry.limits);
  compiled.set(entry.name, scheme);
  return scheme;
}

export function builtin(name: string): Scheme {
  const scheme = findBuiltin(name);
  if (!scheme) throw new SchemeError(unknownScheme(name, NAMES));
  return scheme;
}

export const allBuiltins = (): Scheme[] => CATALOG.map((entry) => builtin(entry.name));

export const NAMES = CATALOG.map(({ name }) => name);

let fields: Field[] | undefined;

/** Every field that a record may hold under some built-in scheme. */
export function builtinFields(): Field[] {
  if (fields) return fields;
  const all = allBuiltins().flatMap((scheme) => scheme.fields);
  // Where one game needs a field for its result and another only for its payout, the first use counts.
  fields = distinctFields([...STANDARD_FIELDS, ...all.filter(({ role }) => role !== "wager"), ...all]);
  return fields;
}
