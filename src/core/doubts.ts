// Inputs that may not be the real ones. Any text is a fair input, so these are doubted only once a check has failed.
import { type Field, withRole } from "./fields.js";
import { quote, Unverifiable } from "./reasons.js";
import { type DealRecord, isPlaceholder } from "./record.js";
import { seedsIn } from "./seed-list.js";

export function refuseDoubtfulInputs(record: DealRecord, fields: readonly Field[]): void {
  for (const field of withRole(fields, "player")) {
    const doubted = seedsIn(record, field).find(isPlaceholder);
    if (doubted === undefined) continue;
    const what = `the ${field.type === "list" ? "player's seed" : field.label.toLowerCase()} ${quote(doubted)}`;
    throw new Unverifiable("bad-seed", `${what} looks like a placeholder; get the whole seed`);
  }
  for (const { name, oftenEmpty } of withRole(fields, "extra")) {
    if (record[name] === "" && !oftenEmpty) {
      throw new Unverifiable("missing-field", `${name} is empty, and the record does not fit that; give its value`);
    }
    if (isPlaceholder(String(record[name]))) {
      throw new Unverifiable("bad-field", `${name} is ${quote(record[name])}, a placeholder; give its value`);
    }
  }
}
