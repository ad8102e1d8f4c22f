// Values that a scheme computes from a record before it hashes, such as a derived key.
import type { KeyDefinition } from "./definition.js";
import { compileDigest, type Scope } from "./digest.js";
import type { Message } from "./encodings.js";
import { distinctFields, type Field } from "./fields.js";
import type { Hashes } from "./hashes.js";
import type { DealRecord } from "./record.js";
import { type Computed, compileTemplate, type Template } from "./template.js";

interface Value {
  name: string;
  /** The record's fields and the earlier values that it reads. */
  slots: Template["slots"];
  make(record: DealRecord, hashes: Hashes, computed: Computed): Message;
}

const NOTHING: Computed = {};

/** A scheme's values, in the order in which they are computed. */
export class Values implements Scope {
  constructor(private readonly values: readonly Value[] = []) {}

  /** These values and a stream's derived key, which is the value `key`. */
  withKey(key: KeyDefinition | undefined): Values {
    if (!key) return this;
    const digest = compileDigest(key.digest, this);
    const make: Value["make"] = (record, hashes, computed) =>
      key.as === "bytes"
        ? digest.bytes(record, hashes, computed)
        : digest.hex(record, hashes, computed).slice(0, key.as === "hex32" ? 32 : undefined);
    return new Values([...this.values, { name: "key", slots: slotsOf(digest.templates), make }]);
  }

  template(text: string): Template {
    return compileTemplate(text, ["counter", ...this.values.map(({ name }) => name)]);
  }

  behind(...templates: (Template | undefined)[]) {
    let slots = slotsOf(templates);
    const needed: Value[] = [];
    for (const value of this.values.toReversed()) {
      if (!slots.some(({ name, field }) => name === value.name && !field)) continue;
      needed.unshift(value);
      slots = [...value.slots, ...slots];
    }
    const fields: Field[] = distinctFields(slots.flatMap(({ field }) => field ?? []));
    function compute(record: DealRecord, hashes: Hashes): Computed {
      if (needed.length === 0) return NOTHING;
      const computed: Record<string, Message> = {};
      for (const { name, make } of needed) computed[name] = make(record, hashes, computed);
      return computed;
    }
    return { fields, compute };
  }
}

const slotsOf = (templates: (Template | undefined)[]) => templates.flatMap((template) => template?.slots ?? []);
