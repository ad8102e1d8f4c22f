// The one index of seeds that were revealed apart from their records: in a seeds file, or in an export's own list.

import { spellings } from "../core/commitments/digest.js";
import { whenRevealed } from "../core/doubts.js";
import { isSameValue, meaningOf } from "../core/field-types.js";
import {
  CLIENT_SEED,
  type Field,
  HAND_ID,
  JOIN_KEY,
  mayBeEmpty,
  SEED_HASH,
  SERVER_SEED,
  withRole,
} from "../core/fields.js";
import type { Hashes } from "../core/hashes.js";
import { attempt, fieldProblem, quote, Unverifiable } from "../core/problem.js";
import { type DealRecord, hasSeed, isAbsent, isGiven, isPlaceholder, merged, tidyHash } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import { SEED_LABELS } from "../core/wager.js";
import type { Scheme } from "../schemes/compile.js";

/** The rows of a seeds file: a plain list, or one that threads share. */
export type SeedRows = Pick<readonly DealRecord[], "length" | "at">;

const NO_ROWS: readonly number[] = [];
/** What a longer list of rows says is remembered, so that a file which repeats one hash is not read again for every bet. */
const FEW_ROWS = 4;

const gives = (row: DealRecord, field: Field) =>
  field.role === "secret" ? hasSeed(row) : isGiven(row[field.name], field);

const isUnknown = (field: Field, value: unknown) => field.role === "player" && isPlaceholder(String(value));

/** Row numbers by a key. */
export class RowIndex {
  /** Most keys have one row, and a list for each would double the memory. */
  private readonly rows = new Map<string, number | number[]>();

  constructor(keys: readonly unknown[] = []) {
    for (let row = 0; row < keys.length; row++) this.add(keys[row], row);
  }

  add(key: unknown, row: number): void {
    if (isAbsent(key)) return;
    const rows = this.rows.get(String(key));
    if (typeof rows === "object") rows.push(row);
    else this.rows.set(String(key), rows === undefined ? row : [rows, row]);
  }

  find(key: unknown): readonly number[] {
    const rows = typeof key === "object" || isAbsent(key) ? undefined : this.rows.get(String(key));
    return typeof rows === "number" ? [rows] : (rows ?? NO_ROWS);
  }
}

export class SeedIndex {
  /** Rows that served a record, since the caller last emptied this. */
  readonly used = new Set<number>();
  /** Each thread has its own index, so each part of it is built only when it is first needed. */
  private readonly indexes = new Map<string, RowIndex>();
  /** For each way of committing: the rows by the hash that their seed opens, and the rows that open a listed hash. */
  private readonly hashed = new Map<string | Scheme, { byOpenedHash: RowIndex; opensListed: Set<number> }>();
  private readonly remembered = new WeakMap<readonly number[], Map<unknown, unknown>>();

  constructor(
    private readonly rows: SeedRows,
    private readonly hashes: Hashes,
  ) {}

  /** The record with the fields that it lacks filled in. Nothing that it has is replaced. */
  join(record: DealRecord, scheme: Scheme): DealRecord {
    const joined = this.joinByHandId(record, scheme.commitment.fields.concat(scheme.source.fields));
    const hash = tidyHash(joined.serverSeedHash);
    if (hash === "" || (hasSeed(joined) && this.rowsOf(record).length > 0)) return joined;
    const listed = this.find(SEED_HASH, hash);
    const { byOpenedHash, opensListed } = this.hashesFor(scheme);
    const openers = this.mark(byOpenedHash.find(hash));
    // Some files print each seed beside the next seed's hash. So a seed is found by hashing it. A seed beside this hash
    // is taken only if it opens no listed hash at all, and it will then fail the commitment.
    const seeds =
      openers.length > 0
        ? openers.slice(0, 1)
        : this.once(listed, opensListed, () => listed.filter((row) => !opensListed.has(row)));
    const seeded = hasSeed(joined) ? joined : this.fill(joined, this.mark(seeds), [SERVER_SEED]);
    // In a chain, one round's seed is the next round's hash.
    if (!hasSeed(seeded) && scheme.commitment.kind === "digest" && this.mark(this.find(SERVER_SEED, hash)).length > 0) {
      const advice = whenRevealed(record);
      throw new Unverifiable("hash-as-seed", `the seeds file holds this record's hash in place of its seed: ${advice}`);
    }
    // A row for another hand or pair may share the server seed, but its other values are not this record's.
    const keys = [JOIN_KEY, HAND_ID].filter(({ name }) => !isAbsent(record[name])).map(({ name }) => name);
    const near = listed.length > 0 ? listed : openers;
    const mayServe = (row: DealRecord) =>
      (near === listed || isAbsent(row.serverSeedHash)) && keys.every((name) => isAbsent(row[name]));
    const beside = this.once(near, `beside ${keys}`, () => near.filter((row) => mayServe(this.row(row))));
    const inputs = [...scheme.commitment.fields, ...withRole(scheme.fields, "player", "extra")];
    return this.fill(
      seeded,
      beside,
      inputs.filter(({ name, role }) => role !== "secret" && seeded[name] == null),
    );
  }

  /** The record with what the file says of its seed: when it was committed and revealed, and the next seed's hash. */
  joinLabels(record: DealRecord, scheme: Scheme): DealRecord {
    const own = this.rowsOf(record);
    const rows = own.length > 0 ? own : this.rowsOfSeed(record, scheme);
    let joined = record;
    for (const n of rows.slice(0, FEW_ROWS)) {
      const row = this.row(n);
      for (const { name } of SEED_LABELS)
        if (!isAbsent(row[name]) && isAbsent(joined[name])) joined = merged(joined, { [name]: row[name] });
    }
    return joined;
  }

  /** Some files print each seed beside the next seed's hash. It is unclear which of the two such a row speaks of. */
  private rowsOfSeed(record: DealRecord, scheme: Scheme): readonly number[] {
    const hash = tidyHash(record.serverSeedHash);
    if (scheme.commitment.kind !== "digest") return NO_ROWS;
    const openers = this.hashesFor(scheme).byOpenedHash.find(hash).slice(0, FEW_ROWS);
    const unrevealed = this.find(SEED_HASH, hash)
      .slice(0, FEW_ROWS)
      .filter((n) => !hasSeed(this.row(n)));
    return [...openers.filter((n) => ["", hash].includes(tidyHash(this.row(n).serverSeedHash))), ...unrevealed];
  }

  joinByHandId(record: DealRecord, fields = [SERVER_SEED, SEED_HASH, CLIENT_SEED]): DealRecord {
    return this.fill(record, this.mark(this.rowsOf(record)), fields);
  }

  /** A field of the record for which its rows in the file give only other values. */
  contradiction(record: DealRecord, scheme: Scheme): Unverifiable | undefined {
    const { commitment, source } = scheme;
    const ofRecord = this.rowsOf(record);
    const rows = ofRecord.length > 0 ? ofRecord : this.rowsOfPair(record, scheme);
    const fields = ofRecord.length > 0 ? commitment.fields.concat(source.fields) : withRole(source.fields, "player");
    for (const field of rows.length > 0 ? fields : []) {
      const own = record[field.name];
      // A seeds file that is joined by a key lists a pair of seeds, and its nonce is only the count of that pair's bets.
      if (field.role === "round" || !gives(record, field)) continue;
      const values = this.valuesOf(rows, field).filter((value) => value !== "" && !isUnknown(field, value));
      if (values.length === 0 || values.some((value) => isSameValue(field, value, own))) continue;
      const both = `${quote(own)} in the record and ${quote(values[0])} in the seeds file`;
      const ifChanged = ofRecord.length > 0 ? "" : ", and if both were used, list both in the file";
      return fieldProblem("conflicting-seeds", field.name, `is ${both}; ask the operator which is right${ifChanged}`);
    }
    return undefined;
  }

  /** The rows that list a record's hash or open it, and are not for some hand or key of their own. */
  private rowsOfPair(record: DealRecord, scheme: Scheme): readonly number[] {
    const hash = tidyHash(record.serverSeedHash);
    if (hash === "" || scheme.commitment.kind !== "digest") return NO_ROWS;
    const [listed, openers] = [this.find(SEED_HASH, hash), this.hashesFor(scheme).byOpenedHash.find(hash)];
    const isOfPair = (n: number) => isAbsent(this.row(n).handId) && isAbsent(this.row(n).joinKey);
    return this.once(listed.length > openers.length ? listed : openers, this.hashesFor(scheme), () =>
      [...listed, ...openers].filter(isOfPair),
    );
  }

  /** The file and line that list a hash. */
  whereListed(hash: string): string | undefined {
    const [n] = this.find(SEED_HASH, hash);
    return n === undefined ? undefined : `${this.row(n).file}:${this.row(n).line}`;
  }

  /** Marks the rows of a hand that could not be checked, so that they do not count as unused. */
  markUsed(record: DealRecord): void {
    this.mark(this.rowsOf(record));
    this.mark(this.find(SEED_HASH, tidyHash(record.serverSeedHash)));
  }

  /** Offers every row to a reader of its own. Those that it takes count as used. */
  offer(takes: (row: DealRecord) => boolean): void {
    this.mark(range(this.rows.length).filter((n) => takes(this.row(n))));
  }

  /** Rows whose seeds open no listed commitment. */
  strays(scheme: Scheme): DealRecord[] {
    const { opensListed } = this.hashesFor(scheme);
    return range(this.rows.length).flatMap((n) => (hasSeed(this.row(n)) && !opensListed.has(n) ? [this.row(n)] : []));
  }

  private row(n: number): DealRecord {
    return this.rows.at(n) as DealRecord;
  }

  private find({ name, role }: Field, key: unknown): readonly number[] {
    if (isAbsent(key)) return NO_ROWS;
    const keyOf = (n: number) =>
      role === "secret" || role === "commitment" ? tidyHash(this.row(n)[name]) : this.row(n)[name];
    const index = this.indexes.get(name) ?? new RowIndex(range(this.rows.length).map(keyOf));
    this.indexes.set(name, index);
    return index.find(key);
  }

  /** The rows that are listed for this very record. */
  private rowsOf({ handId, joinKey }: DealRecord): readonly number[] {
    return isAbsent(joinKey) ? this.find(HAND_ID, handId) : this.find(JOIN_KEY, joinKey);
  }

  private once<T>(rows: readonly number[], question: unknown, answer: () => T): T {
    if (rows.length <= FEW_ROWS) return answer();
    const answers = this.remembered.get(rows) ?? new Map();
    this.remembered.set(rows, answers);
    if (!answers.has(question)) answers.set(question, answer());
    return answers.get(question);
  }

  private mark(rows: readonly number[]): readonly number[] {
    this.once(rows, "mark", () => {
      for (const row of rows) this.used.add(row);
    });
    return rows;
  }

  /** The different values that some rows give for a field. */
  private valuesOf(rows: readonly number[], field: Field): unknown[] {
    return this.once(rows, field.name, () => {
      const values = rows.filter((n) => gives(this.row(n), field)).map((n) => this.row(n)[field.name]);
      return values.length < 2
        ? values
        : [...new Map(values.map((value) => [meaningOf(field, value), value])).values()];
    });
  }

  private fill(record: DealRecord, rows: readonly number[], fields: Field[]): DealRecord {
    if (rows.length === 0) return record;
    const filled = merged(record);
    for (const field of fields) {
      const { name } = field;
      if (gives(filled, field) && filled[name] !== "") continue;
      const [value, other] = this.valuesOf(rows, field);
      if (other !== undefined)
        throw fieldProblem(
          "conflicting-seeds",
          name,
          `has two values for this record in the seeds, ${quote(value)} and ${quote(other)}`,
        );
      if (value && filled[name] === "" && mayBeEmpty(field))
        throw fieldProblem(
          "conflicting-seeds",
          name,
          `is empty in the record and ${quote(value)} in the seeds; fill it in, or drop its column`,
        );
      if (value !== undefined) filled[name] = value;
    }
    return filled;
  }

  private hashesFor(scheme: Scheme) {
    let found = this.hashed.get(scheme);
    if (!found) {
      const way = JSON.stringify([scheme.definition.commitment, scheme.definition.values]);
      found = this.hashed.get(way) ?? this.hashAll(scheme);
      this.hashed.set(way, found).set(scheme, found);
    }
    return found;
  }

  private hashAll({ commitment }: Scheme) {
    const byOpenedHash = new RowIndex();
    const opensListed = new Set<number>();
    for (let n = 0; n < this.rows.length; n++) {
      const row = this.row(n);
      // A chain's published hash stands for millions of rounds, so it picks out no seed.
      if (!commitment.hashOf) opensListed.add(n);
      if (!commitment.hashOf || !hasSeed(row)) continue;
      for (const serverSeed of [row.serverSeed, ...spellings(String(row.serverSeed))]) {
        const hash = attempt(() => commitment.hashOf?.({ ...row, serverSeed }, this.hashes));
        if (typeof hash !== "string") continue;
        byOpenedHash.add(hash, n);
        if (this.find(SEED_HASH, hash).length === 0) continue;
        opensListed.add(n);
        break;
      }
    }
    return { byOpenedHash, opensListed };
  }
}
