// What an audit looks at: the outcomes of a scheme's game, under the settings of a record.
import { type Field, withRole } from "../core/fields.js";
import { Unverifiable } from "../core/reasons.js";
import { choiceField, type DealRecord, wholeField } from "../core/record.js";
import type { Outcomes } from "../games/outcomes.js";
import type { Scheme } from "../schemes/compile.js";

export function subjectOf({ name, game }: Scheme, settings: DealRecord): Outcomes {
  if (game.outcomes) return game.outcomes(settings);
  throw new Unverifiable("unsupported-game", `${name} reveals only some cards, so no deck can be rebuilt`);
}

const readSetting = (record: DealRecord, { name, values, min = 0, max = Number.MAX_SAFE_INTEGER }: Field) =>
  values ? choiceField(record, name, values) : wholeField(record, name, min, max);

/** A record's settings, each in its one spelling. */
export const settingsIn = ({ game }: Scheme, record: DealRecord): Record<string, string | number> =>
  Object.fromEntries(withRole(game.fields, "setting").map((field) => [field.name, readSetting(record, field)]));
