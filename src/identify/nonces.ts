// Records whose nonce is missing or is no number. Some rooms always hash 0, and so do not show it.
import { NONCE, named } from "../core/fields.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, hashedText, isAbsent } from "../core/record.js";
import { compileScheme, type Scheme } from "../schemes/compile.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import type { Candidate } from "./evidence.js";

export const TEXT_NONCE = "{nonce:verbatim}";

export const lackNonces = (records: readonly DealRecord[]): boolean => records.every(({ nonce }) => isAbsent(nonce));

/** A number that a spreadsheet rounded is damage, and no sign of a nonce that is text. */
export function haveTextNonces(records: readonly DealRecord[]): boolean {
  const problems = records.map((record) => attempt(() => hashedText(record, NONCE)));
  return 2 * problems.filter((one) => one instanceof Unverifiable && one.code === "bad-field").length > records.length;
}

/** The definition with something else in place of `{nonce}`. */
export const withNonceAs = (text: string, definition: SchemeDefinition): SchemeDefinition =>
  JSON.parse(JSON.stringify(definition).replaceAll("{nonce}", text));

export const usesNonce = ({ needs }: Scheme): boolean => named(needs, NONCE.name) !== undefined;

export const withTextNonce = (scheme: Scheme): Scheme =>
  usesNonce(scheme) ? compileScheme("", withNonceAs(TEXT_NONCE, scheme.definition)) : scheme;

/** One round with the nonce 0 may just be the first of its seeds. It takes several, and no other, to show a constant. */
export const showsConstantNonce = ({ rounds, missed, scheme }: Candidate): boolean =>
  rounds > 1 && missed === 0 && !JSON.stringify(scheme.definition).includes("{nonce:");
