// Inputs that may not be the real ones. Any text is a fair input, so these are doubted only once a check has failed.

import { type Field, withRole } from "./fields.js";
import { fieldProblem, quote, Unverifiable } from "./problem.js";
import { type DealRecord, isAbsent, isFromSpreadsheet, isPlaceholder } from "./record.js";
import { isSeedList, seedsIn } from "./seed-list.js";

const CHANGED =
  "was changed by a spreadsheet, or on its way into one; check the original export, or import the column as text";
/** A spreadsheet keeps 15 digits of a number, writes `1001` as `1001.0` or `1,001`, and turns `1-2` into a date. */
const MAYBE_CHANGED = /^[1-9]\d{14}0+$|^\d+[.,]0+$|^\d{1,3}([,.\s]\d{3})+$|^\d\d?-[A-Z][a-z]{2}$|^[A-Z][a-z]{2}-\d\d$/;
const ESCAPED = /\\[\\tnr"']/;
const HASH_FOR_SEED =
  "no hash was given, so check first that the server seed is the revealed seed and not its hash, which looks the same";

/** When the real seed can be had. A poker hand has a seed of its own, and no pair to rotate. */
export const whenRevealed = ({ handId }: DealRecord): string =>
  isAbsent(handId)
    ? "the seed itself is revealed only once it has been rotated, so rotate your seed pair first"
    : "the room reveals the seed itself once the hand is over, or on request";

export function refuseDoubtfulInputs(record: DealRecord, fields: readonly Field[]): void {
  for (const field of withRole(fields, "player")) {
    const list = record[field.name];
    if (!field.anyOrder && Array.isArray(list) && list.some((entry) => entry?.hasLostOrder))
      throw fieldProblem(
        "bad-field",
        field.name,
        "is keyed by numbers, which lose their order in JSON; give the seeds as a list",
      );
    const doubted = seedsIn(record, field).find(isPlaceholder);
    if (doubted === undefined) continue;
    const what = `the ${field.type === "list" ? "player's seed" : field.label.toLowerCase()} ${quote(doubted)}`;
    throw new Unverifiable(
      "bad-seed",
      `${what} ${isFromSpreadsheet(doubted) ? CHANGED : "looks like a placeholder; get the whole seed"}`,
    );
  }
  for (const { name, oftenEmpty } of withRole(fields, "extra")) {
    if (record[name] === "" && !oftenEmpty) {
      throw fieldProblem("missing-field", name, "is empty, and the record does not fit that; give its value");
    }
    if (isPlaceholder(String(record[name]))) {
      throw fieldProblem("bad-field", name, `is ${quote(record[name])}, a placeholder; give its value`);
    }
  }
}

/** What else could explain a result that differs. The inputs may be right as they are, so the verdict stands. */
export function otherExplanations(record: DealRecord, needs: readonly Field[]): string[] {
  const notes =
    isAbsent(record.serverSeedHash) && /^[0-9a-f]{64}$/i.test(String(record.serverSeed))
      ? [`${HASH_FOR_SEED}; ${whenRevealed(record)}`]
      : [];
  for (const field of withRole(needs, "player", "extra", "round")) {
    if (isSeedList(field)) {
      notes.push("one missing seed changes the whole result, so check that every player's seed is listed");
    } else if (field.role === "player" && record[field.name] === "") {
      notes.push(
        `the ${field.label.toLowerCase()} is empty, and was hashed so; if its cell was only left blank, fill it in`,
      );
    } else if (ESCAPED.test(String(record[field.name]))) {
      notes.push(
        `a database's dump may have escaped the ${field.label.toLowerCase()} with backslashes; export it as CSV`,
      );
    } else if (field.type === "text" && MAYBE_CHANGED.test(String(record[field.name]))) {
      notes.push(
        `the ${field.label.toLowerCase()} looks as if a spreadsheet has changed it; check the original export`,
      );
    }
  }
  return notes;
}
