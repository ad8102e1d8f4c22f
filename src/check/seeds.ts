// Joining seeds that were revealed later to the records that lack them.
import { spellings } from "../core/commitments/digest.js";
import { CLIENT_SEED, type Field, SEED_HASH, SERVER_SEED, withRole } from "../core/fields.js";
import type { Hashes } from "../core/hashes.js";
import { attempt, quote, Unverifiable } from "../core/reasons.js";
import { type DealRecord, isAbsent, isGiven, isPlaceholder, meaningOf, merged, tidyHash } from "../core/record.js";
import { range } from "../core/sources/shuffle.js";
import type { Scheme } from "../schemes/compile.js";
import { RowIndex } from "./row-index.js";

/** The column that a mapping names as the one that the log and the seeds file share. It then stands in for the hand id. */
export const JOIN_KEY: Field = { name: "joinKey", role: "label", type: "text", label: "Join key" };

/** The rows of a seeds file: a plain list, or one that threads share. */
export type Rows = Pick<readonly DealRecord[], "length" | "at">;

export const hasSeed = ({ serverSeed, serverSeedHash }: DealRecord): boolean =>
  !isAbsent(serverSeed) &&
  String(serverSeed).trim() !== "" &&
  !isPlaceholder(String(serverSeed)) &&
  (typeof serverSeed !== "string" || tidyHash(serverSeed) !== tidyHash(serverSeedHash));

const states = (row: DealRecord, field: Field) =>
  field.role === "secret" ? hasSeed(row) : isGiven(row[field.name], field);

function isSame(one: unknown, other: unknown, field: Field): boolean {
  if (one === other) return true;
  if (field.role === "secret") return tidyHash(String(one)) === tidyHash(String(other));
  return attempt(() => meaningOf(one, field) === meaningOf(other, field)) === true;
}

export class SeedBook {
  /** Rows that served a record, since the caller last emptied this. */
  readonly used = new Set<number>();
  private readonly indexes: { handId?: RowIndex; key?: RowIndex; hash?: RowIndex; seed?: RowIndex } = {};
  /** For each way of committing: the rows by the hash that their seed opens, and the rows that open a listed one. */
  private readonly hashed = new Map<string, { byOpenedHash: RowIndex; opensListed: Set<number> }>();
  private readonly hashedFor = new Map<Scheme, ReturnType<SeedBook["hashAll"]>>();

  constructor(
    private readonly rows: Rows,
    private readonly hashes: Hashes,
  ) {}

  private row(n: number): DealRecord {
    return this.rows.at(n) as DealRecord;
  }

  private map<T>(read: (row: DealRecord) => T): T[] {
    return range(this.rows.length).map((n) => read(this.row(n)));
  }

  // Each thread has its own book, so an index is built only when it is first needed.
  private get byHandId(): RowIndex {
    this.indexes.handId ??= new RowIndex(this.map((row) => row.handId));
    return this.indexes.handId;
  }

  /** The rows that are listed for this very record. */
  private rowsOf({ handId, joinKey }: DealRecord): number[] {
    if (isAbsent(joinKey)) return this.byHandId.find(handId);
    this.indexes.key ??= new RowIndex(this.map((row) => row.joinKey));
    return this.indexes.key.find(joinKey);
  }

  private get byListedHash(): RowIndex {
    this.indexes.hash ??= new RowIndex(this.map((row) => tidyHash(row.serverSeedHash)));
    return this.indexes.hash;
  }

  private isListedAsSeed(hash: string): boolean {
    this.indexes.seed ??= new RowIndex(this.map((row) => tidyHash(row.serverSeed)));
    return this.mark(this.indexes.seed.find(hash)).length > 0;
  }

  /** The record with the fields that it lacks filled in. Nothing that it has is replaced. */
  join(record: DealRecord, scheme: Scheme): DealRecord {
    const joined = this.joinByHandId(record, scheme.commitment.fields.concat(scheme.source.fields));
    if (hasSeed(joined) && this.rowsOf(record).length > 0) return joined;
    const hash = tidyHash(joined.serverSeedHash);
    if (hash === "") return joined;

    const listed = this.byListedHash.find(hash);
    const { byOpenedHash, opensListed } = this.hashesFor(scheme);
    const openers = this.mark(byOpenedHash.find(hash));
    // Some files print each seed beside the next seed's hash. So a seed is found by hashing it. A seed beside this hash
    // is taken only if it opens no listed hash at all, and it will then fail the commitment.
    const seeds = openers.length > 0 ? openers.slice(0, 1) : listed.filter((row) => !opensListed.has(row));
    const seeded = hasSeed(joined) ? joined : this.fill(joined, this.mark(seeds), [SERVER_SEED]);
    // In a chain, one round's seed is the next round's hash.
    if (!hasSeed(seeded) && scheme.commitment.hashOf && this.isListedAsSeed(hash)) {
      const advice = "the seed itself is revealed only once it has been rotated, so rotate your seed pair first";
      throw new Unverifiable("hash-as-seed", `the seeds file holds this record's hash in place of its seed: ${advice}`);
    }
    const beside = listed.length > 0 ? listed : openers.filter((row) => isAbsent(this.row(row).serverSeedHash));
    const lacking = [...scheme.commitment.fields, ...withRole(scheme.fields, "player", "extra")].filter(
      ({ name, role }) => role !== "secret" && seeded[name] == null,
    );
    return this.fill(seeded, beside, lacking);
  }

  joinByHandId(record: DealRecord, fields = [SERVER_SEED, SEED_HASH, CLIENT_SEED]): DealRecord {
    return this.fill(record, this.mark(this.rowsOf(record)), fields);
  }

  /** The file and line that list a hash. */
  whereListed(hash: string): string | undefined {
    const [n] = this.byListedHash.find(hash);
    return n === undefined ? undefined : `${this.row(n).file}:${this.row(n).line}`;
  }

  /** A field of the record for which its rows in the file give only other values. */
  contradiction(record: DealRecord, { commitment, source }: Scheme): Unverifiable | undefined {
    const rows = this.rowsOf(record).map((row) => this.row(row));
    for (const field of rows.length > 0 ? commitment.fields.concat(source.fields) : []) {
      const { name } = field;
      // A seeds file that is joined by a key lists a pair of seeds, and its nonce is only the count of that pair's bets.
      if (field.role === "round" || !states(record, field)) continue;
      const values = rows.filter((row) => states(row, field) && row[name] !== "").map((row) => row[name]);
      if (values.length === 0 || values.some((value) => isSame(value, record[name], field))) continue;
      const both = `${quote(record[name])} in the record and ${quote(values[0])} in the seeds file`;
      return new Unverifiable("conflicting-seeds", `${name} is ${both}; ask the operator which is right`);
    }
    return undefined;
  }

  /** Marks the rows of a hand that could not be checked, so that they do not count as unused. */
  markUsed(record: DealRecord): void {
    this.mark(this.rowsOf(record));
    this.mark(this.byListedHash.find(tidyHash(record.serverSeedHash)));
  }

  /** Revealed seeds that open no listed commitment. */
  strays(scheme: Scheme): string[] {
    const { opensListed } = this.hashesFor(scheme);
    const rows = range(this.rows.length).filter((n) => hasSeed(this.row(n)) && !opensListed.has(n));
    return rows.map((n) => String(this.row(n).serverSeed));
  }

  private mark(rows: number[]): number[] {
    for (const row of rows) this.used.add(row);
    return rows;
  }

  private fill(record: DealRecord, rows: number[], fields: Field[]): DealRecord {
    if (rows.length === 0) return record;
    const filled = merged(record);
    for (const field of fields) {
      const { name } = field;
      const given = (from: DealRecord) => states(from, field);
      if (given(filled) && filled[name] !== "") continue;
      const values = rows
        .map((row) => this.row(row))
        .filter(given)
        .map((row) => row[name]);
      const texts = values.map((value) =>
        field.type === "hash" || typeof value === "object" ? meaningOf(value, field) : String(value),
      );
      const other = texts.find((text) => text !== texts[0]);
      if (other !== undefined) {
        throw new Unverifiable(
          "conflicting-seeds",
          `the seeds give two values of ${name} for this record, ${quote(texts[0])} and ${quote(other)}`,
        );
      }
      if (texts[0] && given(filled)) {
        throw new Unverifiable(
          "conflicting-seeds",
          `${name} is empty in the record and ${quote(texts[0])} in the seeds; fill it in, or drop its column`,
        );
      }
      if (values.length > 0) filled[name] = values[0];
    }
    return filled;
  }

  private hashesFor(scheme: Scheme) {
    let found = this.hashedFor.get(scheme);
    if (!found) {
      const way = JSON.stringify(scheme.definition.commitment);
      found = this.hashed.get(way) ?? this.hashAll(scheme);
      this.hashed.set(way, found);
      this.hashedFor.set(scheme, found);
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
        if (this.byListedHash.find(hash).length === 0) continue;
        opensListed.add(n);
        break;
      }
    }
    return { byOpenedHash, opensListed };
  }
}
