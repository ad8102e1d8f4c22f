// A hash or an HMAC of templates: the step that commitments, keys and streams are all made of.
import type { DigestDefinition } from "./definition.js";
import type { Encoding } from "./encodings.js";
import type { Field } from "./fields.js";
import type { Hashes, HashName, Series } from "./hashes.js";
import type { DealRecord } from "./record.js";
import type { Computed, Template } from "./template.js";

/** The hash behind each kind of digest. */
export const HASH_OF: Record<DigestDefinition["kind"], HashName> = {
  sha256: "sha256",
  sha512: "sha512",
  keccak256: "keccak256",
  "hmac-sha256": "sha256",
  "hmac-sha512": "sha512",
};
const COUNTER = /\{counter(?::(\w+))?\}/;
const LAST_COUNTER: Partial<Record<Encoding, number>> = { u8: 255, u16be: 65_535 };

/** Where a digest's templates get their computed names from. */
export interface Scope {
  template(text: string): Template;
  /** The record's fields that some templates read, directly or through values, and how to compute those values. */
  behind(...templates: (Pick<Template, "slots"> | undefined)[]): {
    fields: Field[];
    compute(record: DealRecord, hashes: Hashes): Computed;
  };
}

export function compileDigest(definition: DigestDefinition, scope: Scope) {
  const hash = HASH_OF[definition.kind];
  const key = "key" in definition ? scope.template(definition.key) : undefined;
  const message = scope.template(definition.message);
  const { fields, compute } = scope.behind(key, message);
  const slots = [...(key?.slots ?? []), ...message.slots];
  const counters = slots.filter(({ name }) => name === "counter");
  const counted = counters.length > 0;

  const bytes = (record: DealRecord, hashes: Hashes, computed = compute(record, hashes)) =>
    hashes.digest(hash, key?.fill(record, computed), message.fill(record, computed));
  const hex = (record: DealRecord, hashes: Hashes, computed = compute(record, hashes)) =>
    hashes.hex(hash, key?.fill(record, computed), message.fill(record, computed));

  // Most streams have one counter, in the message. The text around it is then filled in once for the whole round.
  const pieces = definition.message.split(COUNTER);
  const [start = "", encoding = "text", end = ""] = pieces;
  const [before, after] = [scope.template(start), scope.template(end)];
  const onlyMessageCounts = pieces.length === 3 && counters.length === 1;

  function series(record: DealRecord, hashes: Hashes): Series {
    const computed = compute(record, hashes);
    if (counted && !onlyMessageCounts) return (n) => bytes(record, hashes, { ...computed, counter: String(n) });
    const filledKey = key?.fill(record, computed);
    if (!counted) {
      const filled = message.fill(record, computed);
      return () => hashes.digest(hash, filledKey, filled);
    }
    return hashes.series(
      hash,
      filledKey,
      before.fill(record, computed),
      encoding as Encoding,
      after.fill(record, computed),
    );
  }

  return {
    templates: [key, message],
    slots,
    fields,
    /** Whether it holds a `{counter}`, and so gives more than one block. */
    counted,
    /** The highest counter that its encoding can hold. */
    lastCounter: Math.min(...counters.map(({ encoding }) => LAST_COUNTER[encoding] ?? Infinity)),
    bytes,
    hex,
    series,
  };
}
