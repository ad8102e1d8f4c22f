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
  const [counter] = message.counters;
  const hasShortcut = hash === "sha256" && message.counters.length === 1 && !key?.counters.length;

  function blockByBlock(record: DealRecord, hashes: Hashes, derivedKey?: Message): Series {
    const keys = key?.fillAll(record, derivedKey) ?? [];
    const parts = message.fillAll(record, derivedKey);
    return (n) => hashes.digest(hash, key && withCounter(key, keys, n), withCounter(message, parts, n));
  }

  return {
    fields: [...new Set([...(key?.fields ?? []), ...message.fields])],
    counted: message.counters.length > 0 || Boolean(key?.counters.length),
    bytes: (record, hashes) => hashes.digest(hash, key?.fill(record), message.fill(record)),
    hex: (record, hashes) => hashes.hex(hash, key?.fill(record), message.fill(record)),
    series(record, hashes, derivedKey) {
      const shortcut =
        hasShortcut &&
        hashes.series?.(
          key?.fill(record, derivedKey),
          message.fill(record, derivedKey),
          counter as Encoding,
          message.fill(record, derivedKey, 1),
        );
      return shortcut || blockByBlock(record, hashes, derivedKey);
    },
  };
}
