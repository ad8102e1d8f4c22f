// Round 0, 1, 2, … of a scheme, all made from one seed that the user can pass again. Audits and vectors deal these.
import { type Field, named, SEED_HASH, withRole } from "../core/fields.js";
import { reference } from "../core/hashes.js";
import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, hashedText } from "../core/record.js";
import { isSeedList, readSeedList } from "../core/seed-list.js";
import type { Scheme } from "./compile.js";
import { sampleInputs, usualSettings } from "./sample.js";

export interface Rounds {
  /** The field that differs from one round to the next. */
  varies: string;
  round(n: number): DealRecord;
}

/** Valid as text, as hex and as a number. */
const ANY_FIELD = "10";
const COUNTER_DIGITS = 12;
const FAR_ROUND = 2 ** 32 - 1;
/** The digits of the server's seed and of a player's. A ChaCha key made straight from them needs the right lengths. */
const SEED_DIGITS = [
  [64, 16],
  [32, 16],
  [32, 32],
] as const;

export function numberedRounds(scheme: Scheme, seed: string, given: DealRecord, context: Context): Rounds {
  const { commitment, source } = scheme;
  if (withRole(scheme.fields, "proof").some(({ type }) => type === "json")) {
    throw new Unverifiable("unsupported-game", `${scheme.name} does not deal from seeds, so it has no shuffle to run`);
  }
  const derive = (name: string, digits: number) =>
    reference.hex("sha256", undefined, `${seed}:${name}`).slice(0, digits);
  const needsHash = named(source.fields, SEED_HASH.name) && !(SEED_HASH.name in given);

  function roundsOf(base: DealRecord, varies: string, valueIn: (n: number) => unknown): Rounds {
    function round(n: number): DealRecord {
      const record: Record<string, unknown> = { ...base };
      record[varies] = valueIn(n);
      if (needsHash) record.serverSeedHash = commitment.hashOf?.(record, context.hashes) ?? derive("hash", 64);
      return record;
    }
    return { varies, round };
  }

  const plans = SEED_DIGITS.flatMap(([secret, player]) => {
    const textFor = ({ name, role }: Field) =>
      role === "secret" ? derive(name, secret) : role === "player" ? derive(name, player) : ANY_FIELD;
    const base = { ...sampleInputs(scheme, textFor), ...usualSettings(scheme), ...given };
    return variableFields(scheme).flatMap((field) =>
      waysToCount(field, base).map((valueIn) => roundsOf(base, field.name, valueIn)),
    );
  });
  const starts = ({ round }: Rounds) =>
    [0, FAR_ROUND].every((n) => !(attempt(() => source.start(round(n), context)) instanceof Unverifiable));
  const rounds = plans.find(starts) ?? plans[0];
  if (!rounds) throw new Unverifiable("unsupported-game", `${scheme.name} has no seed or id to change between rounds`);
  if (!(rounds.varies in given)) return rounds;
  const what = `${rounds.varies} changes with each round of ${scheme.name}`;
  throw new Unverifiable("bad-field", `${what}, so it cannot be set`);
}

/** The fields that change a result, the best for counting rounds first. */
function variableFields({ source, commitment }: Scheme): Field[] {
  const fields = named(source.fields, SEED_HASH.name) ? [...source.fields, ...commitment.fields] : source.fields;
  const ids = withRole(source.fields, "round").sort((a, b) => Number(b.type === "count") - Number(a.type === "count"));
  return [...ids, ...withRole(fields, "secret"), ...withRole(source.fields, "player")];
}

/** How a field can hold a round's number: as it is, or as its last digits, which keeps the form of hex or a UUID. */
function waysToCount(field: Field, base: DealRecord): ((n: number) => unknown)[] {
  const ending = (text: string) => {
    const stem = text.slice(0, -COUNTER_DIGITS);
    return (n: number) => stem + String(n).padStart(COUNTER_DIGITS, "0");
  };
  if (!isSeedList(field)) return [...(field.role === "round" ? [String] : []), ending(hashedText(base, field))];
  const [first, ...others] = readSeedList(base, field);
  const seedIn = ending(first?.seed ?? "");
  return [(n) => [{ ...first, seed: seedIn(n) }, ...others]];
}

/** Some rounds by their numbers. */
export type Stretch = [first: number, end: number];
