// The seeds of a trial run: round 0, 1, 2, … of a scheme, all made from one seed that the user can pass again.
import { reference } from "../core/hashes.js";
import type { Context, Scheme, Setting } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, hashedText } from "../core/record.js";
import { readAmount } from "../games/claims.js";

export interface Trial {
  /** The field that differs from one round to the next. */
  varies: string;
  round(n: number): DealRecord;
}

const USUAL_MINES = 3;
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
  const varies = ["nonce", "handId"].find((field) => source.fields.includes(field)) ?? "serverSeed";
  if (varies in given) {
    throw new Unverifiable("bad-field", `${varies} changes with each round of ${scheme.name}, so it cannot be set`);
  }
  const derive = (field: string, digits: number) =>
    reference.hex("sha256", undefined, `${seed}:${field}`).slice(0, digits);
  const others = [...commitment.fields, ...source.fields].filter((field) => !/^serverSeed(Hash)?$/.test(field));
  const fixed: Record<string, unknown> = {
    ...Object.fromEntries(others.map((field) => [field, field === "clientSeed" ? derive(field, 16) : ANY_FIELD])),
    ...usualSettings(scheme, given),
    ...given,
  };
  const needsHash = source.fields.includes("serverSeedHash") && !("serverSeedHash" in given);

  function withSeedOf(digits: number): Trial {
    const base = { serverSeed: derive("serverSeed", digits), ...fixed };
    const stem = hashedText(base, "serverSeed").slice(0, -COUNTER_DIGITS);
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

function usualSettings({ game, definition }: Scheme, given: DealRecord): DealRecord {
  const usual = (setting: Setting) => ("values" in setting ? setting.values[0] : setting.max);
  const settings = Object.fromEntries(game.settings.map((setting) => [setting.field, usual(setting)]));
  if (definition.game.kind !== "mines") return settings;
  const tiles = readAmount(definition.game.tiles, { ...settings, ...given });
  return { ...settings, mines: Math.min(USUAL_MINES, tiles - 1) };
}
