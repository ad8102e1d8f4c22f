// The values that join a list of seeds, count it, or cut a field into pieces.
import type { ValueOf } from "./definition.js";
import type { Scope } from "./digest.js";
import { byCodeUnit, join, type Message, toText } from "./encodings.js";
import type { Field } from "./fields.js";
import { quote, Unverifiable } from "./reasons.js";
import { idOfEntry, type PlayerSeed, readSeedList, refuseRepeatedIds, seedListField, withEntry } from "./seed-list.js";
import { refuseLongValue, type Slot, type Value } from "./template.js";

const slotFor = (field: Field): Slot => ({ name: field.name, field, encoding: "text" });

export function joinValue(definition: ValueOf<"join">, earlier: Scope): Value {
  const field = seedListField(definition.field);
  const { max = Infinity } = definition;
  const item = earlier.template(definition.item);
  return {
    slots: [slotFor(field), ...item.slots],
    make(record, _hashes, computed) {
      const entries = readSeedList(record, field);
      if (entries.length > max) {
        const found = `${field.name} lists ${entries.length} seeds`;
        throw new Unverifiable("bad-field", `${found}; this scheme takes at most ${max}`);
      }
      let joined: Message = "";
      for (const [n, entry] of sorted(entries, definition.sort, field).entries()) {
        const filled = item.fill(record, withEntry(computed, entry, field, item.slots));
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
    throw new Unverifiable("bad-field", `${field.name} has the id ${quote(id)}; this scheme needs whole numbers`);
  });
  // `7` and `07` are one number, and nothing would fix their order.
  refuseRepeatedIds(
    numbered.map(({ number }) => number),
    field,
  );
  return numbered.sort((a, b) => (a.number < b.number ? -1 : 1)).map(({ entry }) => entry);
}

export function countValue(definition: ValueOf<"count">): Value {
  const field = seedListField(definition.field);
  return { slots: [slotFor(field)], make: (record) => String(readSeedList(record, field).length) };
}

export function splitValue({ field, separator, parts, take }: ValueOf<"split">, earlier: Scope): Value {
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
