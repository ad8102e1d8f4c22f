// The record that a form spells, and the reverse.

import { parseValue } from "../../core/field-types.js";
import { type Field, named, withRole } from "../../core/fields.js";
import { type DealRecord, isAbsent, isObject } from "../../core/record.js";
import { isSeedList } from "../../core/seed-list.js";
import { range } from "../../core/sources/shuffle.js";
import { readList } from "../../games/shared/claims.js";
import type { Box } from "../../games/shared/game.js";
import { ASK_THE_ROOM, HOW_TO_GET_THE_SEED } from "../../reports/lead.js";
import type { Scheme } from "../../schemes/compile.js";
import { FormError } from "../words.js";
import {
  betControls,
  betFields,
  boxesOf,
  boxName,
  type Control,
  entryCount,
  entryParts,
  textOf,
  wagerControls,
  waiverOf,
} from "./controls.js";
import { hasPublished, type Typed } from "./draft.js";

/** Text goes in as it was typed. Only the controls on screen count, so a value of another game never enters a check. */
export function toRecord(scheme: Scheme, typed: Typed): DealRecord {
  const controls = [...betControls(scheme, typed), ...wagerControls(scheme, typed)];
  const record: Record<string, unknown> = {};
  for (const field of [...betFields(scheme), ...withRole(scheme.fields, "wager")]) {
    const name = isSeedList(field) ? `${field.name}.0.seed` : field.name;
    const value = valueIn(controls.find((control) => control.name === name) as Control, field, scheme, typed);
    if (value !== undefined) record[field.name] = value;
  }
  const result = resultIn(boxesOf(scheme, typed), typed, record);
  return result === undefined ? record : { ...record, result };
}

function valueIn(control: Control, field: Field, scheme: Scheme, typed: Typed): unknown {
  const { name, label, waiver } = control;
  const value = isSeedList(field) ? entriesIn(scheme, field, typed) : parseValue(field, textOf(control, typed));
  const waived = waiver && typed.get(waiverOf(name));
  if (!isAbsent(value)) {
    if (waived) throw new FormError(`“${label}” is filled in, but “${waiver}” is ticked. Undo one of the two.`, name);
    return value;
  }
  if (waived) return field.role === "commitment" ? undefined : isSeedList(field) ? [] : "";
  const request = requestFor(control, field, scheme);
  if (request) throw new FormError(request, name);
  return undefined;
}

/** What to say of an empty box, unless it may stay empty. */
function requestFor({ label, waiver, options }: Control, { name, role }: Field, scheme: Scheme): string | undefined {
  const request = `${options ? "Choose" : "Fill in"} “${label}”${waiver ? `, or tick “${waiver}”` : ""}.`;
  const howToGet = named(scheme.fields, "seats") ? ASK_THE_ROOM : HOW_TO_GET_THE_SEED;
  if (role === "secret") return hasPublished(scheme) ? request : `${request} ${howToGet}`;
  if (hasPublished(scheme) && named(scheme.commitment.fields, name)) return undefined;
  if (role === "commitment") {
    return `${request} If the site shows you only one of the two, it is the hash, and not yet the seed. ${howToGet}`;
  }
  return waiver || named(scheme.needs, name) ? request : undefined;
}

function entriesIn(scheme: Scheme, field: Field, typed: Typed): DealRecord[] | undefined {
  const entries = range(entryCount(scheme, field, typed)).flatMap((n) => {
    const parts = entryParts(scheme).map((part) => [part, typed.get(`${field.name}.${n}.${part}`)]);
    const entry = Object.fromEntries(parts.filter(([, text]) => text));
    if (Object.keys(entry).length === 0) return [];
    if (!entry.seed) throw new FormError(`Fill in player ${n + 1}'s seed.`, `${field.name}.${n}.seed`);
    return [entry];
  });
  return entries.length > 0 ? entries : undefined;
}

function resultIn(boxes: Box[], typed: Typed, record: DealRecord): unknown {
  const filled = boxes.filter((box) => typed.get(boxName(box))?.trim());
  const whole = filled.find(({ path }) => path.length === 0);
  const part = filled.find((box) => box !== whole);
  if (whole && part) {
    throw new FormError(`“${part.label}” is filled in, so leave “${whole.label}” empty.`, boxName(whole));
  }
  const lacking = filled.flatMap(({ needs = [] }) => needs).find(({ name }) => !(name in record));
  if (lacking) throw new FormError(`Choose “${lacking.label}”, since the prizes depend on it.`, lacking.name);
  return filled.reduce<unknown>((result, box) => withPart(result, box.path, typed.get(boxName(box)) ?? ""), undefined);
}

/** Puts the text of a box into a result. A number in the path is an index in a list of lists, such as a tower's rows. */
function withPart(whole: unknown, [step, ...rest]: Box["path"], text: string): unknown {
  if (step === undefined) return text;
  if (typeof step === "string") {
    const parts = isObject(whole) ? whole : {};
    return { ...parts, [step]: withPart(parts[step], rest, text) };
  }
  const lists: unknown[] = Array.isArray(whole) ? [...whole] : [];
  lists[step] = rest.length > 0 ? withPart(lists[step], rest, text) : readList(text, "result");
  return Array.from(lists, (list) => list ?? []);
}

/** The reverse of `toRecord`. A record from a link may hold anything, and what no box can hold is left out. */
export function toTyped(scheme: Scheme, record: DealRecord): Map<string, string> {
  const at = (path: Box["path"]) =>
    path.reduce((part, step) => (typeof part === "object" ? (part as DealRecord)?.[step] : undefined), record.result);
  const inputs = scheme.fields.filter(({ role }) => role !== "result");
  const values = [
    ...inputs.flatMap((field) => inputTexts(field, record[field.name])),
    ...scheme.game.boxes(record).map((box) => [boxName(box), at(box.path)]),
  ];
  const texts = values.map(([name, value]) => [String(name), asBoxText(value)] as const);
  return new Map(texts.filter(([, text]) => text !== ""));
}

function inputTexts(field: Field, value: unknown): unknown[][] {
  const { name, role } = field;
  const isWaived = value === "" || (Array.isArray(value) && value.length === 0);
  if (isWaived) return [[waiverOf(isSeedList(field) ? `${name}.0.seed` : name), "on"]];
  if (role === "wager" && isObject(value)) return [[name, Object.entries(value).map((pair) => pair.join("="))]];
  if (!isSeedList(field) || !Array.isArray(value)) return [[name, value]];
  return value.flatMap((entry, n) =>
    Object.entries(isObject(entry) ? entry : { seed: entry }).map(([part, text]) => [`${name}.${n}.${part}`, text]),
  );
}

function asBoxText(value: unknown): string {
  const items = [value].flat(2);
  return items.every((item) => item !== undefined && typeof item !== "object") ? items.join(" ") : "";
}
