// Loading a seeds file or a commitments file. A row that cannot be used stops the run: skipping it could hide evidence.

import { meaningOf } from "../core/field-types.js";
import { CLIENT_SEED, type Field, HAND_ID, SEED_HASH, withRole } from "../core/fields.js";
import { attempt, quote, Unverifiable } from "../core/problem.js";
import {
  type DealRecord,
  hashField,
  hasSeed,
  isAbsent,
  isSameName,
  plainName,
  refuseSpreadsheetNumber,
  tidyHash,
} from "../core/record.js";
import { ReadError } from "../formats/lines.js";
import { confirmPaths, Parts } from "../mapping/inputs.js";
import { type Input, piecesOf, Reader } from "../mapping/reader.js";
import { MappingNotes, type MappingUsed } from "../mapping/used.js";
import type { Vocabulary } from "../schemes/vocabulary.js";
import type { SeedRows } from "./index.js";

/** Where the rows go. A plain list will do. */
export type RowStore = SeedRows & { push(row: DealRecord): unknown };

/**
 * Each row also gets its `file` and `line`. `field` is the one that the file is for, and the one that a bare list holds.
 * Returns the user's columns that the file has.
 */
export async function loadRows(rows: RowStore, input: Input, names: Vocabulary, field: Field): Promise<string[]> {
  const reader = new Reader(names, true);
  const parts = new Parts([input], (one) => piecesOf({ ...one, optional: false }, names, { listOf: field.name }));
  const kept = names.fields.filter(
    ({ role, type }) => role === "player" || role === "proof" || !(type === "list" || type === "json"),
  );
  const notes = new MappingNotes();
  let hasField = false;
  try {
    await confirmPaths(parts, reader, "seeds.fields");
    for await (const { piece, error } of parts) {
      if (error) throw error;
      const { records = [], fault, used } = piece ? reader.read(piece) : {};
      if (used) notes.merge(used);
      const present = kept.filter(({ name }) => records.some(({ record }) => name in record));
      for (const { record, problem, file, line } of records) {
        const obstacle = problem ?? attempt(() => refuseUnusable(record, field));
        if (obstacle) throw new ReadError(`line ${line}: ${obstacle.message}`, obstacle);
        const row: Record<string, unknown> = { file, line };
        for (const { name } of present) if (record[name] !== undefined) row[name] = record[name];
        hasField ||= field.name in record;
        rows.push(row);
      }
      if (fault) throw new ReadError(fault.message, fault);
    }
    if (field.role === "commitment") refuseUnreadSeed(notes.data);
    const orMap = field.role === "secret" ? ", or name it under seeds.fields in a mapping" : "";
    if (!hasField) throw new ReadError(`no row has a ${field.name}; give its column that header${orMap}`);
  } catch (error) {
    throw error instanceof ReadError ? new ReadError(`${input.name}: ${error.message}`, error) : error;
  }
  const isRead = ({ target, paths }: Vocabulary["mapped"][number]) =>
    [...(notes.data.fields.get(target) ?? [])].some((found) => paths.some((path) => isSameName(path, found)));
  return names.mapped.filter(isRead).map(({ target }) => target);
}

/** A saved client seed that is not read would bind the operator to nothing, while the user thinks that it does. */
function refuseUnreadSeed({ found, fields }: MappingUsed): void {
  if (fields.has(CLIENT_SEED.name)) return;
  const read = [...fields.values()].flatMap((paths) => [...paths]);
  const isRead = (path: string) => read.some((one) => path === one || path.startsWith(`${one}.`));
  const header = [...found].find((path) => /^(?!.*server).*(seed$|clientseed)/.test(plainName(path)) && !isRead(path));
  if (header === undefined) return;
  throw new ReadError(
    `it is not clear which seed ${quote(header)} is; remove it unless it was used with its row's hash`,
    {
      remedy: { to: "name-column", field: CLIENT_SEED.name, header },
    },
  );
}

function refuseUnusable(record: DealRecord, field: Field): void {
  if (typeof record.handId === "string") refuseSpreadsheetNumber("handId", record.handId);
  if (field.role !== "commitment") return;
  if (hasSeed(record))
    throw new Unverifiable(
      "bad-field",
      "this file holds server seeds, so it cannot have been saved before play; give the hashes that you saved then",
    );
  if (isAbsent(record[field.name])) throw new Unverifiable("no-hash", "the row has no hash");
  hashField(record[field.name], "the hash", tidyHash(record[field.name]).length > 96 ? 128 : 64);
}

/** Rows that say the same count once. A bot may save the hash before every bet. */
export function distinctCommitments(rows: readonly DealRecord[], names: Vocabulary): DealRecord[] {
  const bound = [SEED_HASH, HAND_ID, ...withRole(names.fields, "player", "extra")];
  const keyOf = (row: DealRecord) =>
    JSON.stringify(bound.map((field) => (isAbsent(row[field.name]) ? "" : meaningOf(field, row[field.name]))));
  return [...new Map(rows.toReversed().map((row) => [keyOf(row), row])).values()].sort(
    (a, b) => Number(a.line) - Number(b.line),
  );
}
