// The rounds that `replay` shows: one, or a range of nonces or hand ids.
import { type Field, HAND_ID, NONCE, named } from "../core/fields.js";
import { UsageError } from "../node/errors.js";
import type { Scheme } from "../schemes/compile.js";

export interface Range {
  field: Field;
  first: string;
  last: string;
}

export const RANGE = /^\s*(\d+)\.\.(\d+)\s*$/;

/** A hand id may be any text, so only `--hand-ids` takes a range of them. */
export function rangeOf(nonce: string | undefined, handIds: string | undefined, scheme: Scheme): Range | undefined {
  const ofNonces = nonce?.includes("..");
  if (ofNonces && handIds !== undefined) throw new UsageError("give a range to --nonce or to --hand-ids, not to both");
  const [field, flag, text] = ofNonces ? [NONCE, "--nonce", nonce] : [HAND_ID, "--hand-ids", handIds];
  if (text === undefined) return undefined;
  const [, first, last] = RANGE.exec(text) ?? [];
  if (!first || !last || BigInt(first) > BigInt(last))
    throw new UsageError(`${flag} ${text} must be a rising range, like 0..999`);
  if (named(scheme.needs, field.name)) return { field, first, last };
  throw new UsageError(
    ofNonces
      ? `in ${scheme.name} each round has a seed of its own, so --nonce takes no range`
      : `${scheme.name} hashes no hand id, so it has no use for --hand-ids`,
  );
}

/** Hand ids keep the leading zeros of the first, because they are hashed as written. */
export function* valuesIn({ field, first, last }: Range): Generator<string> {
  const width = field.type === "text" ? first.length : 0;
  for (let value = BigInt(first); value <= BigInt(last); value++) yield String(value).padStart(width, "0");
}
