// Records for an operator to test a dealer against. They are the same on every run.

import { toBet } from "../core/bet.js";
import { withRole } from "../core/fields.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { plainContext, rebuild } from "../core/rebuild.js";
import type { DealRecord } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import { verify } from "../core/verify.js";
import { findBuiltin, portable } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { type Case, inputCases, settingCases } from "./cases.js";
import { PathSearch, recordOf, roundsNamed, type SearchJob } from "./dealer.js";
import found from "./found.json" with { type: "json" };
import { type Path, pathsOf } from "./paths.js";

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
