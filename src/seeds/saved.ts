// What the user saved before play. Only this shows that a commitment came first, and whose the client seed was.

import { isSameValue } from "../core/field-types.js";
import { CLIENT_SEED, type Field, HAND_ID, hashFieldIn, SEED_HASH, withRole } from "../core/fields.js";
import { type Check, skipped } from "../core/judge.js";
import type { Rules } from "../core/parts.js";
import { attempt, fieldProblem, quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, isAbsent, isPlaceholder, tidyHash } from "../core/record.js";
import { isSeedList, notListed } from "../core/seed-list.js";
import { RowIndex } from "./index.js";

const differs = (message: string): Check => ({ status: "failed", reason: "saved-commitment-differs", message });

export class SavedCommitments {
  /** Rows that a record answered to, since the caller last emptied this. */
  readonly seen = new Set<number>();
  private readonly byHash: RowIndex;
  private readonly byHandId: RowIndex;

  constructor(private readonly rows: readonly DealRecord[]) {
    this.byHash = new RowIndex(rows.map((row) => tidyHash(row.serverSeedHash)));
    this.byHandId = new RowIndex(rows.map((row) => row.handId));
  }

  /** A record with no hash of its own is held to the one saved for its hand. */
  supplyHash(record: DealRecord): DealRecord {
    const [row] = isAbsent(record.serverSeedHash) ? this.byHandId.find(record.handId) : [];
    return row === undefined ? record : { ...record, serverSeedHash: this.rows[row]?.serverSeedHash };
  }

  check(record: DealRecord, scheme: Rules | undefined): Check {
    const { name } = hashFieldIn(scheme?.fields);
    const hash = tidyHash(record[name]);
    // Where the deck has a hash of its own, a hand's row may hold the seed's hash, and so it contradicts nothing.
    const forHand = name === SEED_HASH.name ? this.byHandId.find(record.handId) : [];
    if (name !== SEED_HASH.name)
      for (const row of this.byHash.find(tidyHash(record.serverSeedHash))) this.seen.add(row);
    const rows = forHand.length > 0 ? forHand : this.byHash.find(hash);
    if (rows.length === 0 || !/^([0-9a-f]{64}){1,2}$/.test(hash)) {
      for (const row of rows) this.seen.add(row);
      return {
        status: "skipped",
        reason: "commitment-not-saved",
        message: "the hash is not among those saved before play",
      };
    }
    const fields = [...withRole(scheme?.fields ?? [CLIENT_SEED], "player", "extra"), HAND_ID];
    // A row that holds only a hash cannot overrule one that saved more.
    const detailed = rows.filter((row) => fields.some((field) => isSaved(this.rows[row] as DealRecord, field)));
    const checks = new Map(rows.map((row) => [row, compare(this.rows[row] as DealRecord, record, hash, fields)]));
    const deciding = detailed.length > 0 ? detailed : rows;
    const passing = deciding.filter((row) => checks.get(row)?.status === "passed");
    const contested = forHand.length > 0 && passing.length > 0 && passing.length < deciding.length;
    for (const row of rows)
      if (contested || passing.length === 0 || checks.get(row)?.status === "passed") this.seen.add(row);
    if (contested)
      return {
        status: "skipped",
        reason: "conflicting-seeds",
        message: "the commitments file has rows for this hand that disagree",
      };
    return checks.get(passing[0] ?? (deciding[0] as number)) as Check;
  }
}

/** An empty cell saves nothing: it may be a seed that the user did not note. At a table, a player saves their own seed. */
const isSaved = (row: DealRecord, field: Field) =>
  !isAbsent(row[field.name]) || (isSeedList(field) && !isAbsent(row[CLIENT_SEED.name]));

function differenceIn(field: Field, row: DealRecord, record: DealRecord): string | undefined {
  const { name } = field;
  if (isSeedList(field)) {
    const lost = notListed(row, record, field);
    return lost === undefined ? undefined : `the seed ${quote(lost)} was saved before play, and is not among ${name}`;
  }
  if (isSameValue(field, row[name], record[name])) return undefined;
  if (isPlaceholder(String(row[name])))
    throw fieldProblem("bad-field", name, `was saved as ${quote(row[name])}; if you did not note it, empty that cell`);
  return `${name} is ${quote(record[name])}, and the one saved before play is ${quote(row[name])}`;
}

function compare(row: DealRecord, record: DealRecord, hash: string, fields: Field[]): Check {
  if (tidyHash(row.serverSeedHash) !== hash)
    return differs(`the hash saved for this hand is ${row.serverSeedHash}, not ${hash}`);
  const bound = fields.filter((field) => isSaved(row, field) && record[field.name] != null);
  for (const field of bound) {
    const difference = attempt(() => differenceIn(field, row, record));
    if (difference) return difference instanceof Unverifiable ? skipped(difference) : differs(difference);
  }
  if (withRole(bound, "player").length > 0) {
    return {
      status: "passed",
      message: "the hash and the client seed were saved before play",
      trust: "that the commitments file was saved before play",
    };
  }
  const trust = "that the commitments file was saved before play, and that the player chose the client seed";
  return { status: "passed", message: "the hash was saved before play", trust };
}
