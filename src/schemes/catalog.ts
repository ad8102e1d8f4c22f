import { distinctFields, type Field, STANDARD_FIELDS } from "../core/fields.js";
import type { Caveat } from "../core/parts.js";
import { DealproofError, type Remedy } from "../core/problem.js";
import { plainName } from "../core/record.js";
import bcgame from "./builtin/bcgame.json" with { type: "json" };
import bustabit from "./builtin/bustabit.json" with { type: "json" };
import casinos from "./builtin/casinos.json" with { type: "json" };
import coinpoker from "./builtin/coinpoker.json" with { type: "json" };
import duel from "./builtin/duel.json" with { type: "json" };
import fortunejack from "./builtin/fortunejack.json" with { type: "json" };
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
import { withRivals } from "./rivals.js";

// The built-ins of one operator or one game, for `dealproof schemes` and the manual's list.

export const operatorOf = ({ name }: CatalogEntry): string => name.slice(0, name.indexOf("/"));
export const gameOf = ({ name }: CatalogEntry): string => name.slice(name.indexOf("/") + 1);

/** Operators in the order of the alphabet, each with its schemes in that order too. */
export function byOperator(entries: readonly CatalogEntry[]): [operator: string, entries: CatalogEntry[]][] {
  const sorted = entries.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return [...new Set(sorted.map(operatorOf))].map((name) => [name, sorted.filter((one) => operatorOf(one) === name)]);
}

/** The words that find a scheme. For `stake/prime-dice` they are `stake`, `prime-dice`, `prime` and `dice`. */
const wordsFor = (entry: CatalogEntry) => [operatorOf(entry), gameOf(entry), ...gameOf(entry).split("-")];

export const schemesOf = (word: string): CatalogEntry[] =>
  CATALOG.filter((entry) => wordsFor(entry).some((one) => plainName(one) === plainName(word)));

export const operatorsAndGames = (): string[] => [...new Set(CATALOG.flatMap((one) => [operatorOf(one), gameOf(one)]))];

/** A scheme's name is unknown, or its definition is not valid. */
export class SchemeError extends DealproofError {
  constructor(message: string, remedy?: Remedy) {
    super("bad-scheme", message, remedy);
  }
}

export interface CatalogEntry {
  name: string;
  /** How many of the operator's real bets it reproduces. */
  realBets: number;
  confirmedBy: string;
  /** What no real bet has shown. */
  unconfirmed: string[];
  /** The same, for records of one variant only, such as `omaha`. */
  unconfirmedIn?: Record<string, string>;
  /** What the room's own export says in a way of its own. src/operators/rooms.ts reads it. */
  export?: { format?: string; saltAsNonce?: boolean; seatsShown?: boolean; deckInEvents?: boolean };
  /** A likely innocent cause of a MISMATCH. */
  advice?: string[];
  /** What a match cannot show, beyond what the definition itself tells. */
  limits?: string[];
  /** What the game returns by its own formula or prizes, where the site advertises more. */
  shortfall?: string;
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
  fortunejack,
  casinos,
  oss,
].flat() as CatalogEntry[];

export function shortfallOf(name: string): string | undefined {
  const shortfall = CATALOG.find((one) => one.name === name)?.shortfall;
  return shortfall && `${name} ${shortfall}`;
}

export const UNCONFIRMED: Caveat = {
  message: "no operator's real hand or bet confirms this scheme, so the site may simply use another method",
  remedy: { to: "identify" },
};

const compiled = new Map<string, Scheme>();

export function findBuiltin(name: string): Scheme | undefined {
  const known = compiled.get(name);
  if (known) return known;
  const entry = CATALOG.find((one) => one.name === name.trim().toLowerCase());
  if (!entry) return undefined;
  const caveats = [
    ...(entry.realBets ? [] : [UNCONFIRMED]),
    ...entry.unconfirmed.map((point) => ({ message: `unconfirmed: ${point}` })),
    ...Object.entries(entry.unconfirmedIn ?? {}).map(([variant, point]) => ({
      message: `unconfirmed: ${point}`,
      variant,
    })),
    ...(entry.advice ?? []).map((message) => ({ message })),
  ];
  const scheme = compiled.get(entry.name) ?? compileScheme(entry.name, entry.definition, caveats, entry.limits);
  compiled.set(entry.name, scheme);
  return scheme;
}

export function builtin(name: string): Scheme {
  const scheme = findBuiltin(name);
  if (!scheme) throw new SchemeError(unknownScheme(name, NAMES), { to: "find-scheme" });
  return scheme;
}

/** A scheme as plain data, which can be sent to another thread. */
export type PortableScheme = Pick<Scheme, "name" | "definition" | "caveats">;

export const portable = (scheme: Scheme | undefined): PortableScheme | undefined =>
  scheme && { name: scheme.name, definition: scheme.definition, caveats: scheme.caveats };

export function schemeOf({ scheme }: { scheme?: PortableScheme | undefined }): Scheme | undefined {
  const known = scheme && findBuiltin(scheme.name);
  const isBuiltin = JSON.stringify(known?.definition) === JSON.stringify(scheme?.definition);
  return isBuiltin || !scheme ? known : withRivals(compileScheme(scheme.name, scheme.definition, scheme.caveats));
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
