// A size of a game, such as its rows. The scheme fixes it, or a setting of the record chooses it.
import * as v from "valibot";
import { type Field, labelFor } from "../../core/fields.js";
import { attempt } from "../../core/problem.js";
import { choiceField, type DealRecord, wholeField } from "../../core/record.js";
import { list, pattern, whole } from "../../core/shapes.js";

export const fieldName = pattern(/^[a-z][A-Za-z0-9]*$/, "must be a field name like rows");

export const size = (min: number, max: number) =>
  v.union(
    [
      whole(min, max),
      v.strictObject({ field: fieldName, min: whole(min, max), max: whole(min, max) }),
      v.strictObject({ field: fieldName, values: list(whole(min, max), 1, 100) }),
    ],
    `must be a whole number from ${min} to ${max}, or {"field","min","max"} or {"field","values"} with such numbers`,
  );
export type Size = v.InferOutput<ReturnType<typeof size>>;

export function readSize(size: Size, record: DealRecord): number {
  if (typeof size === "number") return size;
  if ("values" in size) return choiceField(record, size.field, size.values);
  return wholeField(record, size.field, size.min, size.max);
}

const valuesOf = (size: Size) =>
  typeof size === "number" ? [size] : "values" in size ? size.values : [size.min, size.max];
export const smallest = (size: Size): number => Math.min(...valuesOf(size));
export const largest = (size: Size): number => Math.max(...valuesOf(size));

export const allowsSize = (size: Size, n: number): boolean =>
  typeof size === "object" && "values" in size ? size.values.includes(n) : n >= smallest(size) && n <= largest(size);

/** For a form, in which the setting may not have been entered yet. */
export function readSizeOrSmallest(size: Size, record: DealRecord): number {
  const read = attempt(() => readSize(size, record));
  return typeof read === "number" ? read : smallest(size);
}

export const setting = (name: string, more: Partial<Field>): Field => ({
  name,
  role: "setting",
  type: "value",
  label: labelFor(name),
  ...more,
});

/** The setting that chooses a size, if there is one. */
export function settingsOf(size: Size, more: Partial<Field> = {}): Field[] {
  if (typeof size === "number") return [];
  const { field, ...allowed } = size;
  return [setting(field, { ...allowed, ...more })];
}
