// The controls of a scheme's form, and the record that they spell.

import { withRole } from "../core/fields.js";
import { type DealRecord, isAbsent, isObject } from "../core/record.js";
import { readList } from "../games/claims.js";
import type { Box } from "../games/game.js";
import { fromText } from "../readers/plan.js";
import type { Scheme } from "../schemes/compile.js";
import { Mistake } from "./mistake.js";

export interface Control {
  /** A record's field, or `result` and the path to one of its boxes, joined by dots. */
  name: string;
  label: string;
  help?: string;
  options?: readonly (string | number)[];
  numeric?: boolean;
  wide?: boolean;
}

/** What has been typed, by the name of its control. */
export type Typed = ReadonlyMap<string, string>;

/** An empty box may just have been forgotten, and hashing nothing in its place would accuse the site. */
export const EMPTY_CLIENT_SEED = "clientSeed.empty";

export const isChain = (scheme: Scheme): boolean => scheme.definition.commitment.kind === "chain";
/** A proof of card hashes is too long to type. */
export const canBeTyped = (scheme: Scheme): boolean => scheme.definition.commitment.kind !== "card-hashes";

const inputsOf = (scheme: Scheme) => scheme.fields.filter(({ role }) => role !== "result");
const boxesOf = ({ game }: Scheme, typed: Typed) => game.boxes(Object.fromEntries(typed));
const nameOf = ({ path }: Box) => ["result", ...path].join(".");

export function inputControls(scheme: Scheme): Control[] {
  const long = withRole(scheme.fields, "secret", "commitment", "player");
  return inputsOf(scheme).map((field) => {
    const { name, label, help, type, values, min, max } = field;
    return {
      name,
      label,
      help: max === undefined ? help : `From ${min} to ${max}`,
      options: values,
      numeric: type === "count" || min !== undefined,
      wide: long.includes(field),
    };
  });
}

export const resultControls = (scheme: Scheme, typed: Typed): Control[] =>
  boxesOf(scheme, typed).map((box) => ({
    name: nameOf(box),
    label: box.label,
    help: box.help,
    wide: box.path.length === 0,
  }));

/** Text goes in as it was typed. An empty box is a missing field. */
export function toRecord(scheme: Scheme, typed: Typed): DealRecord {
  const record: Record<string, unknown> = {};
  for (const field of scheme.fields) {
    const text = typed.get(field.name);
    if (text) record[field.name] = fromText(field, text);
  }
  if (typed.get(EMPTY_CLIENT_SEED)) {
    if ("clientSeed" in record) throw new Mistake("A client seed is filled in, but also marked as empty.");
    record.clientSeed = "";
  }
  const parts = boxesOf(scheme, typed).filter((box) => box.path.length > 0 && typed.get(nameOf(box)));
  if (parts.length > 0 && "result" in record) throw new Mistake("Give either the deck, or hole cards and board.");
  for (const box of parts) record.result = withPart(record.result, box.path, typed.get(nameOf(box)) as string);
  return record;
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

/** The reverse of `toRecord`. */
export function toTyped(scheme: Scheme, record: DealRecord): Typed {
  const at = (path: Box["path"]) =>
    path.reduce((part, step) => (part as DealRecord | undefined)?.[step], record.result);
  const values = [
    ...inputsOf(scheme).map(({ name }) => [name, record[name]] as const),
    ...scheme.game.boxes(record).map((box) => [nameOf(box), at(box.path)] as const),
  ];
  return new Map(
    values
      .filter(([, value]) => !isAbsent(value) && !isObject(value))
      .map(([name, value]) => [name, Array.isArray(value) ? value.join(" ") : String(value)]),
  );
}
