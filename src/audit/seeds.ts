// The seeds of a trial run: round 0, 1, 2, … of a scheme, all made from one seed that the user can pass again.
import { named, SEED_HASH, SERVER_SEED, withRole } from "../core/fields.js";
import { reference } from "../core/hashes.js";
import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, hashedText } from "../core/record.js";
import { counterOf } from "../explain/variants.js";
import type { Scheme } from "../schemes/compile.js";

export interface Trial {
  /** The field that differs from one round to the next. */
  varies: string;
  round(n: number): DealRecord;
}

/** Valid as text, as hex and as a number. */
const ANY_FIELD = "10";
const COUNTER_DIGITS = 12;
/** A ChaCha key made straight from the seeds has the right length with some seeds only. */
const SEED_DIGITS = [64, 32];

export function planTrial(scheme: Scheme, seed: string, given: DealRecord, context: Context): Trial {
  const { commitment, source } = scheme;
  if (scheme.definition.source.kind === "salted-deck") {
    throw new Unverifiable("unsupported-game", `${scheme.name} does not deal from seeds, so it has no shuffle to run`);
  }
  const varies = (counterOf(source.fields) ?? SERVER_SEED).name;
  if (varies in given) {
    throw new Unverifiable("bad-field", `${varies} changes with each round of ${scheme.name}, so it cannot be set`);
  }
  const derive = (field: string, digits: number) =>
    reference.hex("sha256", undefined, `${seed}:${field}`).slice(0, digits);
  const others = [...commitment.fields, ...source.fields].filter(
    ({ role }) => role !== "secret" && role !== "commitment",
  );
  const fixed: Record<string, unknown> = {
    ...Object.fromEntries(others.map(({ name, role }) => [name, role === "player" ? derive(name, 16) : ANY_FIELD])),
    ...usualSettings(scheme),
    ...given,
  };
  const needsHash = named(source.fields, SEED_HASH.name) && !(SEED_HASH.name in given);

  function withSeedOf(digits: number): Trial {
    const base = { serverSeed: derive("serverSeed", digits), ...fixed };
    const stem = hashedText(base, SERVER_SEED).slice(0, -COUNTER_DIGITS);
    function round(n: number): DealRecord {
      const record: Record<string, unknown> = { ...base };
      record[varies] = varies === "serverSeed" ? stem + String(n).padStart(COUNTER_DIGITS, "0") : String(n);
      if (needsHash) record.serverSeedHash = commitment.hashOf?.(record, context.hashes) ?? derive("hash", 64);
      return record;
    }
    return { varies, round };
  }
  const trials = SEED_DIGITS.map(withSeedOf);
  const starts = (trial: Trial) => !(attempt(() => source.start(trial.round(0), context)) instanceof Unverifiable);
  return trials.find(starts) ?? (trials[0] as Trial);
}

const usualSettings = ({ game }: Scheme): DealRecord =>
  Object.fromEntries(
    withRole(game.fields, "setting").map(({ name, usual, values, max }) => [name, usual ?? values?.[0] ?? max]),
  );
