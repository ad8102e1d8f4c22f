// Building blocks for describing what a scheme file may hold.
import * as v from "valibot";

/** No list in a scheme or a result is longer. */
export const MAX_ITEMS = 10_000;

export const whole = (min: number, max: number) => {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
};
export const pattern = (regex: RegExp, message: string) => v.pipe(v.string(message), v.regex(regex, message));
export const list = <Item extends v.GenericSchema>(item: Item, min: number, max: number) => {
  const message = `must list from ${min} to ${max} items`;
  return v.pipe(v.array(item, message), v.minLength(min, message), v.maxLength(max, message));
};
export const tagged = <const Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.strictObject({ kind: v.literal(kind), ...entries });
export const width = (max: number) =>
  v.pipe(whole(4, max), v.multipleOf(4, "must be a multiple of 4: whole hex digits"));

export const word = pattern(/^[a-z0-9_-]{1,40}$/, "must be one word in lower case");
