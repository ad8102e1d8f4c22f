import type { DigestDefinition } from "../schemes/definition.js";
import type { Encoding, Hashes, Message, Series } from "./hashes.js";
import type { DealRecord } from "./record.js";
import { compileTemplate, withCounter } from "./template.js";

/** A hash or an HMAC of templates: the step that commitments, keys and streams are all made of. */
export interface Digest {
  fields: string[];
  /** Whether it holds a `{counter}`, and so gives more than one block. */
  counted: boolean;
  bytes(record: DealRecord, hashes: Hashes): Uint8Array;
  hex(record: DealRecord, hashes: Hashes): string;
  series(record: DealRecord, hashes: Hashes, derivedKey?: Message): Series;
}

export function compileDigest(definition: DigestDefinition): Digest {
  const hash = definition.kind.endsWith("sha512") ? "sha512" : "sha256";
  const key = "key" in definition ? compileTemplate(definition.key) : undefined;
  const message = compileTemplate(definition.message);
  const oneCounterInMessage = message.counters.length === 1 && !key?.counters.length;
  return {
    fields: [...new Set([...(key?.fields ?? []), ...message.fields])],
    counted: message.counters.length > 0 || Boolean(key?.counters.length),
    bytes: (record, hashes) => hashes.digest(hash, key?.fill(record)[0], message.fill(record)[0] as Message),
    hex: (record, hashes) => hashes.hex(hash, key?.fill(record)[0], message.fill(record)[0] as Message),
    series(record, hashes, derivedKey) {
      const keys = key?.fill(record, derivedKey) ?? [];
      const parts = message.fill(record, derivedKey);
      const shortcut =
        hash === "sha256" &&
        oneCounterInMessage &&
        hashes.series?.(keys[0], parts[0] as Message, message.counters[0] as Encoding, parts[1] as Message);
      return shortcut || ((n) => hashes.digest(hash, key && withCounter(key, keys, n), withCounter(message, parts, n)));
    },
  };
}
