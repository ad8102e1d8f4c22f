// Databases and their dumps are not read. The refusal gives the command that exports the bets.

import { ReadError } from "../formats/lines.js";

const STATEMENT = /^(CREATE TABLE [^\n(]+\(|INSERT INTO \S+.*\bVALUES\b|COPY \S+ .*\bFROM stdin;)/im;
/** A dump starts with a comment or a statement. A table that only quotes SQL in a cell does not. */
const DUMP_START = /^\s*(--|\/\*|\\|(PRAGMA|BEGIN|START|CREATE|INSERT|DROP|SET|USE|COPY)[ ;])/i;
const TABLE =
  /(?:CREATE TABLE(?: IF NOT EXISTS)?|INSERT INTO) ["'`[]?(?:\w+\.)?(\w+)([^;]{0,2000}?)(?=;|CREATE |$|\0)/gi;

export function refuseDatabase(head: string, fileName = ""): void {
  const isSqlite = head.startsWith("SQLite format 3\0");
  if (!isSqlite && !(DUMP_START.test(head) && STATEMENT.test(head))) return;
  const tables = [...head.matchAll(TABLE)];
  const ofBets = tables.find(([, , columns = ""]) => /nonce|result/i.test(columns)) ?? tables[0];
  // Only a plain name goes into a command that the user will paste.
  const file = /^[\w./][\w./-]*$/.test(fileName) ? fileName : "FILE";
  const source = isSqlite ? file : `:memory: ".read ${file}"`;
  const line = `\`sqlite3 -header -csv ${source} "SELECT * FROM ${ofBets?.[1] ?? "bets"}" > exported.csv\``;
  throw new ReadError(
    isSqlite
      ? `this is an SQLite database; export its bets with ${line}`
      : `this is an SQL dump; export its bets as CSV from the database that made it, which for SQLite is ${line}`,
    { isForeign: !/seed|nonce|[0-9a-f]{64}/i.test(head) },
  );
}
