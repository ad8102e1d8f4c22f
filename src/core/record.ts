import { type Field, mayBeEmpty } from "./fields.js";
import { fieldProblem, quote, quoteWhole, Unverifiable } from "./problem.js";

/** One bet or hand, as described in docs/records.md. Nothing in it is trusted until a guard below has read it. */
export type DealRecord = { readonly [field: string]: unknown };

const SPREADSHEET_NUMBER = /^\s*\d+([.,]\d+)?e\+\d+\s*$/i;
const SPREADSHEET_ERROR = /^\s*(#[A-Z¡¿/_0-9]{3,12}[?!]|Err:\d{3})\s*$/;
/** A program that writes CSV may guard a cell against being taken for a formula or a number. */
const SPREADSHEET_GUARD = /^('[-+=@]|=".*"$)/;
/** How databases and programming languages print a value that is not there. */
const NULL = /^\s*(\\{1,2}N|[<[(]?(null|nil|na[nt]?|undefined)[>\])]?)\s*$/i;
const PLACEHOLDER =
  /^[\s<[(#]*(n\/?a|hidden|null|none|pending|unknown|redacted|active|current|in use|locked|(not |un)revealed|[-–—?*•]+)[\s>\])]*$|…|\.\.\.|[*•]{3}|\bnot (yet )?revealed|\bto reveal\b/i;
const UNDECODED = /[\uFFFD\uD800-\uDFFF]/u;

export const isObject = (value: unknown): value is DealRecord =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An object, or an empty one in place of any other value. */
export const partOf = (value: unknown): DealRecord => (isObject(value) ? value : {});

export const asText = (value: unknown): string =>
  typeof value === "string"
    ? value
    : isAbsent(value)
      ? ""
      : typeof value === "object"
        ? quoteWhole(value)
        : String(value);

/** The same as `{ ...first, ...second }`, but several times faster to build and to add to. */
export const merged = (first: DealRecord, second?: DealRecord): Record<string, unknown> =>
  Object.assign({}, first, second);

/** Whether two records have the very same values in some fields. */
export function agreeOn(names: readonly string[], one: DealRecord, other: DealRecord): boolean {
  for (const name of names) if (one[name] !== other[name]) return false;
  return true;
}

export const isAbsent = (value: unknown): value is undefined | null | "" =>
  value === undefined || value === null || value === "";

export const isGiven = (value: unknown, field: Field): boolean =>
  !isAbsent(value) || (value === "" && mayBeEmpty(field));

/** Whether text only stands in for a seed, such as `N/A`, or is a seed that a screen or a spreadsheet shortened. */
export const isPlaceholder = (text: string): boolean =>
  PLACEHOLDER.test(text) || isNull(text) || isFromSpreadsheet(text);

/** Most cells of a log come here, and their length or a leading digit spares them the pattern. */
export const isNull = (text: string): boolean => text.length < 12 && !(text < ":" && text >= "0") && NULL.test(text);

export const isFromSpreadsheet = (text: string): boolean =>
  SPREADSHEET_NUMBER.test(text) || SPREADSHEET_ERROR.test(text) || SPREADSHEET_GUARD.test(text);

/** Whether a record holds a revealed seed, and not a placeholder or the hash in its place. */
export const hasSeed = ({ serverSeed, serverSeedHash }: DealRecord): boolean =>
  !isAbsent(serverSeed) &&
  String(serverSeed).trim() !== "" &&
  !isPlaceholder(String(serverSeed)) &&
  (typeof serverSeed !== "string" || tidyHash(serverSeed) !== tidyHash(serverSeedHash));

const plainNames = new Map<string, string>();

/** The letters and digits of a name, so that `Server Seed` and `server_seed` compare equal. */
export function plainName(name: string): string {
  let plain = plainNames.get(name);
  if (plain === undefined) {
    plain = name.toLowerCase().replace(/[^a-z0-9\u00c0-\ufefe]/g, "");
    // The same few names come again in every record.
    if (plainNames.size < 10_000 && name.length < 40) plainNames.set(name, plain);
  }
  return plain;
}

export const isSameName = (one: string, other: string): boolean =>
  one === other || (plainName(one) === plainName(other) && plainName(one) !== "");

export function missing(field: string): Unverifiable {
  if (field === "serverSeed") return new Unverifiable("no-seed", "the server seed has not been revealed");
  return fieldProblem("missing-field", field, "is missing");
}

/** A field as the text that enters a hash. Text is used as written, and a count in plain decimal. */
export const hashedText = (record: DealRecord, field: Field): string => textOf(record[field.name], field, field.name);

/** The same for a value that is part of a field. `name` says which part. */
export function textOf(value: unknown, field: Field, name: string): string {
  if (!isGiven(value, field)) throw missing(name);
  if (typeof value !== "string" && typeof value !== "bigint" && !Number.isSafeInteger(value)) {
    throw fieldProblem("bad-field", name, `is ${quote(value)}; give it as text, so that no digit is lost`);
  }
  const text = typeof value === "string" ? value : String(value);
  if (field.type === "count") return plainDecimal(name, text);
  if (field.role === "round") refuseSpreadsheetNumber(name, text);
  if (UNDECODED.test(text)) {
    throw fieldProblem("bad-seed", name, "holds U+FFFD or a broken character; save the original as UTF-8");
  }
  return text;
}

// If `007` and `7` were hashed differently, the operator could re-roll a bet by respelling its nonce.
function plainDecimal(name: string, text: string): string {
  if (plainNumber(text) >= 0) return text;
  refuseSpreadsheetNumber(name, text);
  // `7.000` is not taken: in much of the world it is seven thousand.
  const digits = /^(\d+)(?:[.,]00?)?$/.exec(text.trim())?.[1];
  if (digits === undefined) throw fieldProblem("bad-field", name, `is ${quote(text)}; write it as plain digits`);
  return digits.replace(/^0+(?=\d)/, "");
}

/** The number that up to 15 digits with no leading zero spell, else NaN. Every bet comes here, and a loop is fastest. */
export function plainNumber(text: string): number {
  if (text.length === 0 || text.length > 15 || (text.length > 1 && text.charCodeAt(0) === 48)) return Number.NaN;
  let number = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return Number.NaN;
    number = 10 * number + digit;
  }
  return number;
}

export function refuseSpreadsheetNumber(field: string, text: string): void {
  if (!text.includes("+") || !SPREADSHEET_NUMBER.test(text)) return;
  const advice = "export the column as text";
  throw fieldProblem("spreadsheet-number", field, `${quote(text)} was rounded by a spreadsheet; ${advice}`);
}

/** A whole number written as a number or as text, else undefined. */
export function toWhole(value: unknown): number | undefined {
  if (typeof value !== "string") return Number.isSafeInteger(value) ? (value as number) : undefined;
  const plain = plainNumber(value);
  return plain >= 0 ? plain : /^\s*\d+(\.0+)?\s*$/.test(value) ? toWhole(Number(value)) : undefined;
}

export function wholeField(record: DealRecord, field: string, min: number, max: number): number {
  const value = record[field];
  if (isAbsent(value)) throw missing(field);
  const number = toWhole(value);
  if (number !== undefined && number >= min && number <= max) return number;
  throw fieldProblem("bad-field", field, `is ${quote(value)}; it must be from ${min} to ${max}`);
}

export function choiceField<T extends string | number>(record: DealRecord, field: string, choices: readonly T[]): T {
  const value = record[field];
  if (isAbsent(value)) throw missing(field);
  const wanted = toWhole(value) ?? (typeof value === "string" ? plainName(value) : undefined);
  const choice = choices.find((one) => (toWhole(one) ?? plainName(String(one))) === wanted);
  if (choice !== undefined) return choice;
  throw fieldProblem("bad-field", field, `is ${quote(value)}; it must be one of ${choices.join(", ")}`);
}

/** A hash in lower case, without the white space and `0x` that may surround it. It may still be no hash. */
export const tidyHash = (value: unknown): string => {
  const hash = typeof value === "string" ? value.trim().toLowerCase() : "";
  return hash.startsWith("0x") ? hash.slice(2) : hash;
};

export function hashField(value: unknown, field: string, digits: number): string {
  const hash = tidyHash(value);
  if (hash.length === digits && !/[^0-9a-f]/.test(hash)) return hash;
  if (isAbsent(value)) throw fieldProblem("no-hash", field, "is missing, so the seed could not be checked against it");
  const found = /^[0-9a-f]+$/.test(hash) ? `has ${hash.length} hex digits` : `is ${quote(value)}`;
  throw fieldProblem("bad-hash", field, `${found}; it must be ${digits} hex digits`);
}
