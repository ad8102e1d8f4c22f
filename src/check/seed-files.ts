// Loading a seeds file or a commitments file. A row that cannot be used stops the run: skipping it could hide evidence.

import { type Field, withRole } from "../core/fields.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, hashField, isAbsent, refuseSpreadsheetNumber, tidyHash } from "../core/record.js";
import type { FieldNames } from "../readers/field-names.js";
import { ReadError } from "../readers/format.js";
import { type Chunks, readEntries } from "../readers/read.js";
import { hasSeed, type Rows } from "./seeds.js";

/** Where the rows go. A plain list will do. */
export type RowStore = Rows & { push(row: DealRecord): unknown };

/** Each row also gets its `file` and `line`. `field` is the one that the file is for, and the one that a bare list holds. */
export async function readRows(
  rows: RowStore,
  file: string,
  chunks: Chunks,
  names: FieldNames,
  field: Field,
  wrongPaths?: () => string | undefined,
): Promise<void> {
  let hasField = false;
  const inputs = withRole(names.fields, "player", "proof").filter(({ type }) => type === "list" || type === "json");
  const lists = new Set(inputs.map(({ name }) => name));
  try {
    for await (const { line, record, problem } of readEntries(chunks, names, { listOf: field.name })) {
      const obstacle = problem ?? attempt(() => refuseUnusable(record, field));
      if (obstacle instanceof Unverifiable) throw new ReadError(`line ${line}: ${obstacle.message}`);
      const row: Record<string, unknown> = {};
      for (const name in record) if (typeof record[name] !== "object" || lists.has(name)) row[name] = record[name];
      hasField ||= field.name in row;
      rows.push(Object.assign(row, { file, line }));
    }
    const fault = wrongPaths?.();
    if (fault) throw new ReadError(fault);
    if (!hasField) {
      const orMap = field.role === "secret" ? ", or name it under seeds.fields in a mapping" : "";
      throw new ReadError(`no row has a ${field.name}; give its column that header${orMap}`);
    }
  } catch (error) {
    throw error instanceof ReadError ? new ReadError(`${file}: ${error.message}`) : error;
  }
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
