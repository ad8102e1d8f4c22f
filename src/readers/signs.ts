// Signs of what a file holds. In a folder, a file that shows any sign of bets or hands must be read or refused, not skipped.
import type { Role } from "../core/fields.js";
import type { FieldNames } from "./field-names.js";
import { ReadError } from "./format.js";
import { guessTable } from "./formats/csv-header.js";

const SEED_ROLES: Role[] = ["secret", "commitment", "player", "round"];
const LONG_HASH = /\b(0x)?[0-9a-f]{64}\b/i;
const ABOUT_SEEDS = /seed|nonce|secret|commit|fair/i;
/** Our own reports and pages speak of seeds and hands too. */
const OUR_OWN = /dealproof|^verdict,reason|"verdict":|"findings":|^(MISMATCH|unverified|match)\b/m;
const HAND_NUMBER = /\b(hand|game|stage|round)\s*(#|no\b|n°|id\b|number|code)\W{0,4}\w*\d|hand history/i;
const PLAY = /^\W*seat \d+|\bdealt to\b|\bhole cards\b|\bpreflop\b|\bflop\b.*\b(10|[2-9TJQKA])[cdhs]\b|<cards?\b/im;

/** Whether a name is one without which no record can be checked. */
export function isEssential(name: string, names: FieldNames): boolean {
  const role = names.fieldOf(name)?.role;
  return (role && SEED_ROLES.includes(role)) || names.isMapped(name) || /^\s*(seeds?|hash|hand|scheme)\s*$/i.test(name);
}

/** Names such as `id`, `hash` and `amount` also stand in reports, scheme files and much else. */
export function isTelling(name: string, names: FieldNames): boolean {
  if (/^(id|scheme|game|rows|seeds?|hash|commit(ment)?|results|actions)$/i.test(name.trim())) return false;
  const field = names.fieldOf(name) ?? names.looseFieldOf(name);
  return names.isMapped(name) || (field !== undefined && [...SEED_ROLES, "result", "proof"].includes(field.role));
}

/** Whether some key of a JSON text passes a test, or belongs to an operator's export. */
export function hasKey(text: string, test: (key: string) => boolean): boolean {
  const tried = new Set<string>();
  for (const [, key = ""] of text.matchAll(/"([^"\\]{1,60})"\s*:/g)) {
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

/** Whether text in a layout that cannot be read looks like a history all the same. */
export function looksLikeHistory(text: string): boolean {
  if (OUR_OWN.test(text)) return false;
  if ((HAND_NUMBER.test(text) || /<game\b/.test(text)) && PLAY.test(text)) return true;
  if (LONG_HASH.test(text) && ABOUT_SEEDS.test(text)) return true;
  if (/^\s*[[{<]/.test(text)) return false;
  const isRow = (line: string) => LONG_HASH.test(line) && line.split(/[,;\t|]/).length > 3;
  return text.split("\n").some(isRow) || (guessTable(text)?.header ?? []).some((name) => /seed|nonce/i.test(name));
}

const ARCHIVES: [start: string, kind: string][] = [
  ["504b0304", "a zip file"],
  ["377abcaf271c", "a 7z archive"],
  ["526172211a07", "a RAR archive"],
  ["28b52ffd", "a zstd file"],
  ["fd377a585a00", "an xz file"],
  ["425a68", "a bzip2 file"],
];

/** Refuses what is not UTF-8 text, and says what it is instead. Archives and workbooks may hold anything. */
export function refuseBinary(bytes: Uint8Array, head: string): void {
  const start = [...bytes.subarray(0, 8)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const archive = head.startsWith("ustar", 257)
    ? "a tar archive"
    : ARCHIVES.find(([one]) => start.startsWith(one))?.[1];
  const isZip = start.startsWith("504b0304");
  if (!head.includes("\0") && !(archive && head.includes("\uFFFD"))) return;
  if (isZip && /word\/|ppt\/|opendocument\.(text|presentation)/.test(head))
    throw new ReadError("this is a document; export the bets as CSV or JSON", true);
  if (
    (isZip && /xl\/|opendocument\.spreadsheet/.test(head)) ||
    (start.startsWith("d0cf11e0") && head.includes("W\0o\0r\0k\0b"))
  )
    throw new ReadError("this is a workbook; save it as CSV in UTF-8, and check that file");
  if (archive) throw new ReadError(`this is ${archive}; unpack it, and check the files in it`);
  const text = head.replaceAll("\0", "").replace(/^\uFFFD+/, "");
  const isHistory = /seed|nonce|(hand|game) #|"ohh"|variant\s*=/i.test(text) || looksLikeHistory(text);
  throw new ReadError(
    "this is UTF-16 or a binary file; save it as UTF-8 text or CSV",
    !isHistory || OUR_OWN.test(text),
  );
}
