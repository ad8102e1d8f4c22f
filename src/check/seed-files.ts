// Loading a seeds file or a commitments file. A row that cannot be used stops the run: skipping it could hide evidence.

import type { Input } from "../batch/batch.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import { type DealRecord, hashField, isAbsent, refuseSpreadsheetNumber, tidyHash } from "../core/record.js";
import type { FieldNames } from "../readers/field-names.js";
import { ReadError } from "../readers/format.js";
import { type Chunks, readEntries } from "../readers/read.js";

export type Row = DealRecord & { file: string; line: number };

/** The rows of several files, in order. */
export async function readRowFiles(
  files: readonly Pick<Input, "name" | "chunks">[],
  names: FieldNames,
  field: "serverSeed" | "serverSeedHash",
): Promise<Row[]> {
  let rows: Row[] = [];
  for (const { name, chunks } of files) rows = rows.concat(await readRows(name, chunks(), names, field));
  return rows;
}

export async function readRows(
  file: string,
  chunks: Chunks,
  names: FieldNames,
  field: "serverSeed" | "serverSeedHash",
): Promise<Row[]> {
  const rows: Row[] = [];
  try {
    for await (const { line, record, problem } of readEntries(chunks, names.lenient, { listOf: field })) {
      const flaw = problem ?? attempt(() => refuseUnusable(record, field));
      if (flaw instanceof Unverifiable) throw new ReadError(`line ${line}: ${flaw.message}`);
      const row: Record<string, unknown> = {};
      for (const name in record) if (typeof record[name] !== "object") row[name] = record[name];
      rows.push(Object.assign(row, { file, line }));
    }
    if (!rows.some((row) => field in row)) throw new ReadError(`no row has a ${field}`);
  } catch (error) {
    throw error instanceof ReadError ? new ReadError(`${file}: ${error.message}`) : error;
  }
  return rows;
}

function refuseUnusable(record: DealRecord, field: string): void {
  if (typeof record.handId === "string") refuseSpreadsheetNumber("handId", record.handId);
  if (field !== "serverSeedHash") return;
  if (isAbsent(record[field])) throw new Unverifiable("no-hash", "the row has no hash");
  hashField(record[field], "the hash", tidyHash(record[field]).length > 96 ? 128 : 64);
}
