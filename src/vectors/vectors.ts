// Records for an operator to test a dealer against. They are the same on every run.

import { toBet } from "../core/bet.js";
import { type Field, named, withRole } from "../core/fields.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { plainContext, rebuild } from "../core/rebuild.js";
import type { DealRecord } from "../core/record.js";
import { isSeedList, readSeedList } from "../core/seed-list.js";
import { range } from "../core/sources/shuffle.js";
import { verify } from "../core/verify.js";
import { RecordDeck } from "../games/shared/record-deck.js";
import { findBuiltin, portable } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { PathSearch, recordOf, roundsNamed, type SearchJob } from "./dealer.js";
import found from "./found.json" with { type: "json" };
import { type Path, pathsOf } from "./paths.js";

// The vectors that need no search: ordinary rounds, the ends of each setting, and unusual seeds and ids.

/** A change to an ordinary round. The first of `values` that the scheme accepts is used, if there is one. */
export interface Case {
  note: string;
  field: string;
  values: unknown[];
}

const NON_ASCII = "ключ é 🎲";
const LARGEST_IDS = [64n, 32n, 16n, 8n].map((bits) => String(2n ** bits - 1n));
/** Longer than a block of SHA-512, so that an HMAC hashes it before it uses it as a key. */
const LONG_SEED = "0123456789abcdef".repeat(17);

const caseOf = ({ name }: Field, note: string, ...values: unknown[]): Case => ({ note, field: name, values });

/** Each listed value of a setting. A range gives its two ends, or else only its middle. */
function settingCases({ game }: Scheme, ofRange: "ends" | "middle"): Case[] {
  return withRole(game.fields, "setting").flatMap((field) => {
    const { label, values, min, max } = field;
    const name = label.toLowerCase();
    if (values) return values.map((value) => caseOf(field, `${name}: ${value}`, value));
    if (min === undefined || max === undefined) return [];
    // One setting can limit another, as a board's size limits its mines.
    const downFrom = (top: number) => Array.from({ length: Math.min(top - min + 1, 100) }, (_, n) => top - n);
    if (ofRange === "middle") return [caseOf(field, name, ...downFrom(Math.floor((min + max) / 2)))];
    return [caseOf(field, `${name}: the fewest`, min), caseOf(field, `${name}: the most`, ...downFrom(max))];
  });
}

function inputCases(scheme: Scheme, ordinary: DealRecord): Case[] {
  // A chain fixes its seeds and its salt.
  if (scheme.commitment.complete) return [];
  const deck = RecordDeck.of(scheme.definition.game);
  return withRole(scheme.fields, "secret", "player", "round", "extra").flatMap((field) => {
    const name = field.label.toLowerCase();
    if (field.name === deck?.field.name) return [caseOf(field, "a starting deck in another order", deck.reversed)];
    if (isSeedList(field)) return listCases(field, ordinary);
    if (field.role === "round") {
      const zeros = field.type === "text" ? [caseOf(field, `a ${name} with leading zeros`, "007198")] : [];
      return [caseOf(field, `the ${name} 0`, "0"), caseOf(field, `the largest ${name}`, ...LARGEST_IDS), ...zeros];
    }
    const nonAscii = caseOf(field, `a non-ASCII ${name}`, NON_ASCII);
    if (field.role === "secret") return [nonAscii, caseOf(field, `a long ${name}`, LONG_SEED)];
    // In a log, an empty salt of the hash reads as one that has not been revealed yet.
    const isSalt = field.role === "extra" && named(scheme.commitment.fields, field.name);
    return [
      ...(isSalt ? [] : [caseOf(field, `an empty ${name}`, "")]),
      nonAscii,
      caseOf(field, `spaces and separators in the ${name}`, " a:b,c|d "),
    ];
  });
}

function listCases(field: Field, ordinary: DealRecord): Case[] {
  const entries = readSeedList(ordinary, field).map(({ id, seed }) => ({ id, seed }));
  const changed = (part: "id" | "seed", ...texts: unknown[]) =>
    entries.map((entry, n) => ({ ...entry, [part]: texts[n] ?? entry[part] }));
  const [first] = entries;
  return [
    caseOf(field, "an empty list of seeds", []),
    caseOf(field, "a list of one seed", [first]),
    caseOf(field, "a list with an empty seed", changed("seed", "")),
    caseOf(field, "a list with a non-ASCII seed", changed("seed", NON_ASCII)),
    caseOf(field, "a list with two equal seeds", changed("seed", first?.seed, first?.seed)),
    caseOf(field, "seeds whose order depends on letter case", changed("seed", "b0", "C0", "a0")),
    caseOf(field, "ids out of order", changed("id", "2", "10", "1"), entries.toReversed()),
  ];
}

/** Finds the first of `steps` rounds that takes a path. It is handed in, so that it can use threads. */
export type Searcher = (job: SearchJob, steps: number, note: string) => Promise<number | undefined>;

export interface Vectors {
  records: DealRecord[];
  /** A sentence for each path that no record takes. */
  unreached: string[];
}

const ORDINARY_ROUNDS = 5;
const FEW_ROUNDS = 2000;
/** No search would meet a path rarer than this. */
const HOPELESS = 1e-12;

export async function makeVectors(
  scheme: Scheme,
  given: DealRecord,
  maxSteps: number,
  searcher: Searcher,
): Promise<Vectors> {
  const records = plainVectors(scheme, given);
  const unreached: string[] = [];
  const busiest = busiestRound(scheme, given);
  for (const [index, path] of pathsOf(scheme.definition).entries()) {
    const job = { scheme: portable(scheme), given: busiest.given, path: index };
    const search = new PathSearch(job, plainContext().hashes);
    const chance = path.chance && busiest.ranges.reduce((sum, n) => sum + (path.chance?.(n) ?? 0), 0);
    const steps = chance === undefined ? FEW_ROUNDS : chance < HOPELESS ? 0 : maxSteps;
    const step = (chance ? storedStep(scheme, search) : undefined) ?? (await searcher(job, steps, path.note));
    if (step === undefined) unreached.push(whyUnreached(path, chance, steps));
    else records.push({ ...recordOf(search.rounds.round(step), scheme), note: path.note });
  }
  // A record may name only a built-in scheme.
  const name = findBuiltin(scheme.name) === scheme ? scheme.name : scheme.definition.name;
  return { records: records.map((record, n) => ({ scheme: name, id: String(n + 1), ...record })), unreached };
}

function plainVectors(scheme: Scheme, given: DealRecord): DealRecord[] {
  const round = (n: number) => roundsNamed(`vector ${n}`, scheme, given, plainContext()).round(n + 1);
  const ordinary = range(ORDINARY_ROUNDS).map((n) => ({ ...recordOf(round(n), scheme), note: "an ordinary round" }));
  const cases = [...settingCases(scheme, "ends"), ...inputCases(scheme, round(0))].filter(
    ({ field }) => !(field in given),
  );
  const unusual = cases.flatMap((one, n) => {
    const inputs = round(ORDINARY_ROUNDS + 1 + n);
    const change = acceptedChange(one, inputs, scheme);
    return change ? [{ ...recordOf({ ...inputs, ...change }, scheme), note: one.note }] : [];
  });
  const choices = withRole(scheme.game.fields, "choice").filter(({ usual }) => usual !== undefined);
  if (choices.length === 0) return [...ordinary, ...unusual];
  const played = { ...Object.fromEntries(choices.map(({ name, usual }) => [name, usual])), ...round(ORDINARY_ROUNDS) };
  return [...ordinary, { ...recordOf(played, scheme), note: "a round as it is played" }, ...unusual];
}

function acceptedChange({ field, values }: Case, inputs: DealRecord, scheme: Scheme): DealRecord | undefined {
  const isAccepted = (change: DealRecord) => {
    const record = attempt(() => recordOf({ ...inputs, ...change }, scheme));
    return !(record instanceof Unverifiable) && matches(record, scheme);
  };
  return values.map((value) => ({ [field]: value })).find(isAccepted);
}

const matches = (record: DealRecord, scheme: Scheme) =>
  verify(toBet(record, scheme), { ...plainContext(), ownAnchors: true, payouts: false }).verdict === "match";

/** The setting under which a round draws most often, since it has the best chance of a rare path, and its draws. */
function busiestRound(scheme: Scheme, given: DealRecord) {
  const inputs = roundsNamed("search", scheme, given, plainContext()).round(0);
  // With nearly every tile a mine, most draws would not show in the result.
  const cases = settingCases(scheme, "middle").filter(({ field }) => !(field in given));
  const changes = cases.map((one) => acceptedChange(one, inputs, scheme));
  const rounds = [{}, ...changes].map((change) => {
    const ranges: number[] = [];
    rebuild({ ...inputs, ...change }, scheme, { ...plainContext(), watch: { draw: (n) => void ranges.push(n) } });
    return { given: { ...given, ...change }, ranges };
  });
  return rounds.reduce((most, round) => (round.ranges.length > most.ranges.length ? round : most));
}

/** A round of this built-in that a long search once found. It is tried again, since `--set` can change it. */
function storedStep(scheme: Scheme, search: PathSearch): number | undefined {
  const step = findBuiltin(scheme.name) === scheme ? (found as Record<string, number>)[scheme.name] : undefined;
  return step === undefined ? undefined : search.firstIn([step, step + 1]);
}

function whyUnreached({ note }: Path, chance: number | undefined, steps: number): string {
  const start = `not reached: ${note}`;
  const tried = `none of ${steps.toLocaleString("en")} rounds has one`;
  if (chance === undefined) return `${start}; ${tried}`;
  if (chance === 0) return `${start}; this game's ranges never cause one`;
  if (chance < HOPELESS) return `${start}; fewer than 1 round in 10^12 has one, so no search was made`;
  const rounds = Math.ceil(Number((1 / chance).toPrecision(2))).toLocaleString("en");
  return `${start}; ${tried}, and about 1 in ${rounds} does, so raise --max-steps`;
}
