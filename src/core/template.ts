import { type Encoding, encode, join, type Message } from "./encodings.js";
import { type Field, hashedField } from "./fields.js";
import type { Hashes } from "./hashes.js";
import { Unverifiable } from "./problem.js";
import { type DealRecord, hashedText } from "./record.js";

export const SLOT = /\{([A-Za-z]\w*)(?::(\w+))?\}/g;

/** What the scheme has worked out for one round, by name: a derived key, or the number of a block. */
export type Computed = Readonly<Record<string, Message>>;

/** A name in a template, with the record's field unless the name is a computed one. */
export interface Placeholder {
  name: string;
  field: Field | undefined;
  encoding: Encoding;
}

/** Something that a scheme computes from a record, for later templates to use. */
export interface Value {
  /** The record's fields and the earlier values that it reads. */
  slots: Placeholder[];
  make(record: DealRecord, hashes: Hashes, computed: Computed): Message;
}

// Values can repeat each other, so without a limit a short scheme could fill the memory.
export function refuseLongValue(length: number): void {
  if (length > 2 ** 20) throw new Unverifiable("over-limit", "a value that the scheme derives is longer than 1 MB");
}

/** What is hashed: text with `{name}` or `{name:encoding}` in it, such as `{clientSeed}:{nonce}:{counter}`. */
export interface Template {
  slots: Placeholder[];
  fill(record: DealRecord, computed: Computed): Message;
}

/** A nonce is a number, which has one spelling, unless the scheme takes it `verbatim`. */
function fieldOf(name: string, encoding: string): Field {
  const field = hashedField(name);
  return encoding === "verbatim" && field.type === "count" ? { ...field, type: "text" } : field;
}

export function compileTemplate(text: string, computedNames: readonly string[] = []): Template {
  const start = text.split(SLOT)[0] as string;
  const slots = [...text.matchAll(SLOT)].map((found, n, all) => {
    const [slot, name = "", encoding = "text"] = found;
    const field = computedNames.includes(name) ? undefined : fieldOf(name, encoding);
    return {
      name,
      field,
      encoding: encoding as Encoding,
      after: text.slice(found.index + slot.length, all[n + 1]?.index),
    };
  });
  return {
    slots,
    fill(record, computed) {
      let message: Message = start;
      for (const { name, field, encoding, after } of slots) {
        const value = field ? hashedText(record, field) : (computed[name] as Message);
        message = join(join(message, encoding === "text" ? value : encode(name, value, encoding)), after);
        if (!field) refuseLongValue(message.length);
      }
      return message;
    },
  };
}
