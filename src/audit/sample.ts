import { type Field, withRole } from "../core/fields.js";
import { Unverifiable } from "../core/problem.js";
import { choiceField, type DealRecord, wholeField } from "../core/record.js";
import type { Outcomes } from "../games/shared/outcomes.js";
import type { Scheme } from "../schemes/compile.js";
import type { Counts } from "./counts.js";

// What an audit looks at: the outcomes of a scheme's game, under the settings of a record.

export function subjectOf({ name, game }: Scheme, settings: DealRecord): Outcomes {
  if (game.outcomes) return game.outcomes(settings);
  throw new Unverifiable("unsupported-game", `${name} reveals only some cards, so no deck can be rebuilt`);
}

const readSetting = (record: DealRecord, { name, values, min = 0, max = Number.MAX_SAFE_INTEGER }: Field) =>
  values ? choiceField(record, name, values) : wholeField(record, name, min, max);

/** A record's settings, each in its one spelling. */
export const settingsIn = ({ game }: Scheme, record: DealRecord): Record<string, string | number> =>
  Object.fromEntries(withRole(game.fields, "setting").map((field) => [field.name, readSetting(record, field)]));

/** The counted rounds of one scheme and size of game. `seeds` are records for the properties that depend on a seed. */
export interface Sample {
  scheme: Scheme;
  settings: Record<string, string | number>;
  subject: Outcomes;
  counts: Counts;
  /** Of a history: also the rounds whose seed opens its hash, but which show too little to match. */
  withUnshown?: Counts;
  seeds: { weakest: DealRecord; longest: DealRecord };
  /** The rounds are counted as the log shows them, and `seeds` are made up. */
  asShown?: boolean;
}

const ROUNDS_A_CLASS = 10;
const FEWEST_ROUNDS = 200;

/** The fewest rounds with which the finding can be `no-bias-found`. */
export const roundsNeeded = ({ classes }: Outcomes): number => Math.max(FEWEST_ROUNDS, ROUNDS_A_CLASS * classes.length);
