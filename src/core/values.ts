// Values that a scheme computes from a record before it hashes, such as a derived key.

import type { KeyDefinition, ValueDefinition, ValueOf } from "./definition.js";
import type { Scope } from "./digest.js";
import { compileDigest } from "./digest.js";
import { byCodeUnit, join, type Message, toText } from "./encodings.js";
import type { Field } from "./fields.js";
import { distinctFields } from "./fields.js";
import type { Hashes } from "./hashes.js";
import { fieldProblem, quote, Unverifiable } from "./problem.js";
import type { DealRecord } from "./record.js";
import {
  ENTRY_NAMES,
  idOfEntry,
  type PlayerSeed,
  readSeedList,
  refuseRepeatedIds,
  seedListField,
  withEntry,
} from "./seed-list.js";
import {
  type Computed,
  compileTemplate,
  type Placeholder,
  refuseLongValue,
  type Template,
  type Value,
} from "./template.js";

// The values that join a list of seeds, count it, or cut a field into pieces.

const slotFor = (field: Field): Placeholder => ({ name: field.name, field, encoding: "text" });

function joinValue(definition: ValueOf<"join">, earlier: Scope): Value {
  const field = { ...seedListField(definition.field), anyOrder: definition.sort !== "none" };
  const { max = Infinity } = definition;
  const item = earlier.template(definition.item);
  return {
    slots: [slotFor(field), ...item.slots],
    make(record, hashes, computed) {
      const entries = readSeedList(record, field);
      if (entries.length > max) {
        const found = `${field.name} lists ${entries.length} seeds`;
        throw new Unverifiable("bad-field", `${found}; this scheme takes at most ${max}`);
      }
      let joined: Message = "";
      for (const [n, entry] of sorted(entries, definition.sort, field).entries()) {
        const plain = item.fill(record, withEntry(computed, entry, field, item.slots));
        const filled = definition.hash ? hashes.hex(definition.hash, undefined, plain) : plain;
        joined = join(joined, n === 0 ? filled : join(definition.separator, filled));
        refuseLongValue(joined.length);
      }
      return joined;
    },
  };
}

function sorted(entries: PlayerSeed[], sort: ValueOf<"join">["sort"], field: Field): PlayerSeed[] {
  if (sort === "none") return entries;
  if (sort === "seed") return entries.toSorted((a, b) => byCodeUnit(a.seed, b.seed));
  if (sort === "id") return entries.toSorted((a, b) => byCodeUnit(idOfEntry(a, field), idOfEntry(b, field)));

  const numbered = entries.map((entry) => {
    const id = idOfEntry(entry, field);
    if (/^\d{1,100}$/.test(id)) return { entry, number: BigInt(id) };
    throw fieldProblem("bad-field", field.name, `has the id ${quote(id)}; this scheme needs whole numbers`);
  });
  // `7` and `07` are one number, and nothing would fix their order.
  refuseRepeatedIds(
    numbered.map(({ number }) => number),
    field,
  );
  return numbered.sort((a, b) => (a.number < b.number ? -1 : 1)).map(({ entry }) => entry);
}

function countValue(definition: ValueOf<"count">): Value {
  const field = seedListField(definition.field);
  return { slots: [slotFor(field)], make: (record) => String(readSeedList(record, field).length) };
}

function splitValue({ field, separator, parts, take }: ValueOf<"split">, earlier: Scope): Value {
  const { slots, fill } = earlier.template(`{${field}}`);
  const reason = slots[0]?.field?.role === "secret" ? "bad-seed" : "bad-field";
  return {
    slots,
    make(record, _hashes, computed) {
      const text = toText(fill(record, computed));
      const pieces = text.split(separator);
      if (pieces.length === parts && !pieces.includes("")) return pieces[take] as string;
      const wanted = `${parts} parts with ${quote(separator)} between them`;
      throw new Unverifiable(reason, `${field} is ${quote(text)}; this scheme needs ${wanted}`);
    },
  };
}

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
