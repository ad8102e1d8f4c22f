// Values that a scheme computes from a record before it hashes, such as a derived key.
import type { KeyDefinition, ValueDefinition } from "./definition.js";
import { compileDigest, type Scope } from "./digest.js";
import type { Message } from "./encodings.js";
import { distinctFields, type Field } from "./fields.js";
import type { Hashes } from "./hashes.js";
import { countValue, joinValue, splitValue } from "./list-values.js";
import type { DealRecord } from "./record.js";
import { ENTRY_NAMES } from "./seed-list.js";
import { type Computed, compileTemplate, type Template, type Value } from "./template.js";

const NOTHING: Computed = {};

/** A scheme's values, in the order in which they are computed. */
export class Values implements Scope {
  /** `given` are the names that the step itself fills in, such as the number of a block. */
  constructor(
    private readonly values: readonly (Value & { name: string })[] = [],
    private readonly given: readonly string[] = ["counter"],
    private readonly oftenEmpty: readonly string[] = [],
  ) {}

  static of(definitions: Record<string, ValueDefinition> = {}, oftenEmpty?: string[]): Values {
    let values = new Values([], undefined, oftenEmpty);
    for (const [name, definition] of Object.entries(definitions)) {
      values = values.with(name, compileValue(definition, values));
    }
    return values;
  }

  private with(name: string, value: Value): Values {
    return new Values([...this.values, { name, ...value }], this.given, this.oftenEmpty);
  }

  /** These values and a stream's derived key, which is the value `key`. */
  withKey(key: KeyDefinition | undefined): Values {
    return key ? this.with("key", digestValue(key, this)) : this;
  }

  withGiven(...names: string[]): Values {
    return new Values(this.values, [...this.given, ...names], this.oftenEmpty);
  }

  template(text: string): Template {
    return compileTemplate(text, [...this.given, ...this.values.map(({ name }) => name)]);
  }

  behind(...templates: (Pick<Template, "slots"> | undefined)[]) {
    let slots = templates.flatMap((template) => template?.slots ?? []);
    const needed: (Value & { name: string })[] = [];
    for (const value of this.values.toReversed()) {
      if (!slots.some(({ name, field }) => name === value.name && !field)) continue;
      needed.unshift(value);
      slots = [...value.slots, ...slots];
    }
    const fields: Field[] = distinctFields(slots.flatMap(({ field }) => field ?? [])).map((field) =>
      this.oftenEmpty.includes(field.name) ? { ...field, oftenEmpty: true } : field,
    );
    function compute(record: DealRecord, hashes: Hashes): Computed {
      if (needed.length === 0) return NOTHING;
      const computed: Record<string, Message> = {};
      for (const { name, make } of needed) computed[name] = make(record, hashes, computed);
      return computed;
    }
    return { fields, compute };
  }
}

function compileValue(definition: ValueDefinition, earlier: Values): Value {
  switch (definition.kind) {
    case "text": {
      const { slots, fill } = earlier.template(definition.template);
      return { slots, make: (record, _hashes, computed) => fill(record, computed) };
    }
    case "digest":
      return digestValue(definition, earlier);
    case "join":
      return joinValue(definition, earlier.withGiven(...ENTRY_NAMES));
    case "count":
      return countValue(definition);
    case "split":
      return splitValue(definition, earlier);
  }
}

function digestValue({ digest, as }: KeyDefinition, earlier: Values): Value {
  const { slots, bytes, hex } = compileDigest(digest, earlier);
  if (as === "bytes") return { slots, make: bytes };
  return { slots, make: as === "hex" ? hex : (...inputs) => hex(...inputs).slice(0, 32) };
}
