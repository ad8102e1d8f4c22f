// Signs of what a file holds. In a folder, a file that shows any sign of bets or hands must be read or refused, not skipped.

import { bytesToHex } from "@noble/hashes/utils.js";
import { ReadError } from "../formats/lines.js";
import { SEED_ROLES, type Vocabulary } from "../schemes/vocabulary.js";
import { unknownTable } from "./table.js";

const LONG_HASH = /\b(0x)?[0-9a-f]{64}\b/i;
const ABOUT_SEEDS = /seed|nonce|secret|commit|fair/i;
/** Our own reports and pages speak of seeds and hands too. */
const OUR_OWN =
  /dealproof|^verdict,reason|,bets,staked,returned,|"verdict":|"findings?":|^(MISMATCH|SUSPECT|unverified|match)\b/m;
const HAND_NUMBER = /\b(hand|game|stage|round)\s*(#|no\b|n°|id\b|number|code)\W{0,4}\w*\d|hand history/i;
const PLAY = /^\W*seat \d+|\bdealt to\b|\bhole cards\b|\bpreflop\b|\bflop\b.*\b(10|[2-9TJQKA])[cdhs]\b|<cards?\b/im;

/** Whether a name surely belongs to a bet. Names such as `id`, `hash` and `amount` also stand in reports, scheme files and much else. */
export function namesRound(name: string, names: Vocabulary): boolean {
  if (/^(id|scheme|game|rows|seeds?|hash|commit(ment)?|results|actions)$/i.test(name.trim())) return false;
  const field = names.meaningOf(name)?.field;
  return names.isMapped(name) || (field !== undefined && [...SEED_ROLES, "result", "proof"].includes(field.role));
}

export function* keysIn(json: string): Generator<string> {
  for (const [, key = ""] of json.matchAll(/"([^"\\]{1,60})"\s*:/g)) yield key;
}

/** Whether some key of a JSON text passes a test, or belongs to an operator's export. */
export function hasKey(text: string, test: (key: string) => boolean): boolean {
  const tried = new Set<string>();
  for (const key of keysIn(text)) {
    if (!tried.has(key) && (/^(ohh|iid|store_id|betLog|bets)$/.test(key) || test(key))) return true;
    tried.add(key);
  }
  return false;
}

/** A mapping has the names of fields as its keys, and holds no bet. */
export const isMapping = (text: string): boolean =>
  /^\s*\{/.test(text) &&
  /"version"\s*:\s*1\b/.test(text) &&
  /"fields"\s*:\s*\{/.test(text) &&
  !/[0-9a-f]{32}/i.test(text);

/** Whether text is a report, a mapping or a scheme file, which users keep beside their logs. */
export const isOurs = (text: string): boolean =>
  OUR_OWN.test(text) ||
  (/^\s*\{/.test(text) &&
    /"version"\s*:\s*1\b/.test(text) &&
    /"(fields|records|scheme|seeds|set|source)"\s*:/.test(text));

/** Whether text in a layout that cannot be read looks like a history all the same. */
export function looksLikeHistory(text: string): boolean {
  if (OUR_OWN.test(text) || isMapping(text)) return false;
  if ((HAND_NUMBER.test(text) || /<game\b/.test(text)) && PLAY.test(text)) return true;
  if (LONG_HASH.test(text) && ABOUT_SEEDS.test(text)) return true;
  if (/^\s*[[{<]/.test(text)) return false;
  const isRow = (line: string) => LONG_HASH.test(line) && line.split(/[,;\t|]/).length > 3;
  return (
    text.split("\n").some(isRow) ||
    (unknownTable(text.split("\n"))?.header ?? []).some((name) => /seed|nonce/i.test(name))
  );
}

/** How 7z, RAR, zstd, xz, bzip2 and Parquet files start, and workbooks that are old or have a password. They may hold anything. */
const PACKED = /^(377abcaf|52617221|28b52ffd|fd377a58|425a68|50415231|d0cf11e0)/;

/** Refuses what is not UTF-8 text. */
export function refuseBinary(bytes: Uint8Array, head: string): void {
  const isPacked = PACKED.test(bytesToHex(bytes.subarray(0, 4))) || head.startsWith("ustar", 257);
  if (!head.includes("\0") && !(isPacked && head.includes("\uFFFD"))) return;
  const text = head.replaceAll("\0", "").replace(/^\uFFFD+/, "");
  if (isPacked) {
    throw new ReadError(
      "this kind of archive, workbook or document is not read; unpack it, or save the bets as CSV or as .xlsx with no password",
      { isForeign: text.includes("WordDocument") },
    );
  }
  const isHistory = /seed|nonce|(hand|game) #|"ohh"|variant\s*=/i.test(text) || looksLikeHistory(text);
  throw new ReadError("this is UTF-16 or a binary file; save it as UTF-8 text or CSV", {
    isForeign: !isHistory || OUR_OWN.test(text),
  });
}

// Databases and their dumps are not read. The refusal gives the command that exports the bets.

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
