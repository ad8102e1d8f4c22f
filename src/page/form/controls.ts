// The controls of a scheme's form. They follow from its fields' roles and from its game's boxes.
import { bearsOnDeal, type Field, mayBeEmpty, named, withRole } from "../../core/fields.js";
import { isSeedList } from "../../core/seed-list.js";
import { range } from "../../core/sources/shuffle.js";
import type { Box } from "../../games/shared/game.js";
import { PICKS } from "../../games/shared/pays.js";
import type { Scheme } from "../../schemes/compile.js";
import { siteLabel } from "../sites.js";
import { hasPublished, type Typed } from "./draft.js";

export interface Control {
  /** A field's name, or a path into a field with dots between its steps. */
  name: string;
  label: string;
  help?: string | undefined;
  options?: readonly (string | number)[] | undefined;
  /** The keyboard that a phone shows. */
  keys?: "numeric" | undefined;
  wide?: boolean;
  /** Whether its text is hashed as it stands, so that a stray space counts. */
  isExact?: boolean;
  /** The tiles, cards or symbols that can be tapped in place of typing. */
  box?: Box | undefined;
  /** The label of a tick that says that the box is empty on purpose. */
  waiver?: string | undefined;
}

export const waiverOf = (name: string): string => `${name}.waived`;
export const boxName = ({ path }: Box): string => ["result", ...path].join(".");
export const labelOf = (scheme: Scheme, field: Field): string => siteLabel(scheme.name, field.label);

/** A proof of card hashes is too long to type, so the whole hand history is pasted. */
export const isPasted = ({ fields }: Scheme): boolean => withRole(fields, "proof").length > 0;

/** A menu can only hold one of its options, whatever was chosen under another scheme. */
export function textOf({ name, options }: Pick<Control, "name" | "options">, typed: Typed): string {
  const text = typed.get(name) ?? "";
  return !options || options.some((option) => String(option) === text) ? text : "";
}

export const betFields = ({ fields }: Scheme): Field[] =>
  fields.filter(({ role }) => role !== "result" && role !== "wager" && role !== "label");

/** The choices of the wager that a result can need. They are asked for with the bet, and not with the payout. */
const neededChoices = (scheme: Scheme, typed: Typed) => boxesOf(scheme, typed).flatMap(({ needs = [] }) => needs);

export const betControls = (scheme: Scheme, typed: Typed): Control[] =>
  [...betFields(scheme), ...neededChoices(scheme, typed)].flatMap((field) =>
    isSeedList(field) ? seedListControls(scheme, field, typed) : [fieldControl(scheme, field)],
  );

export function boxesOf(scheme: Scheme, typed: Typed): Box[] {
  const texts = scheme.fields.map(({ name, values }) => [name, textOf({ name, options: values }, typed)]);
  return scheme.game.boxes(Object.fromEntries(texts));
}

export const resultControls = (scheme: Scheme, typed: Typed): Control[] =>
  boxesOf(scheme, typed).map((box) => ({
    name: boxName(box),
    label: scheme.fields.some(({ label }) => label === box.label) ? `${box.label} shown` : box.label,
    help: box.help,
    wide: box.kind !== "number",
    box,
  }));

/** The stake, the payout and the player's choices. Picks are tapped on the game's board, if it has just one. */
export function wagerControls(scheme: Scheme, typed: Typed): Control[] {
  const [first, ...others] = boxesOf(scheme, typed);
  const board = first?.kind === "tiles" && others.length === 0 ? first : undefined;
  const asked = neededChoices(scheme, typed);
  const fields = withRole(scheme.fields, "wager").filter(({ name }) => !named(asked, name));
  return fields.map((field) => ({
    ...fieldControl(scheme, field),
    ...(field.name === PICKS.name && board && { box: board, wide: true }),
  }));
}

function fieldControl(scheme: Scheme, field: Field): Control {
  const { name, role, help, type, values, min, max } = field;
  return {
    name,
    label: labelOf(scheme, field),
    help: help ?? (max === undefined ? undefined : `From ${min} to ${max}`),
    options: values,
    keys: type === "count" || min !== undefined ? "numeric" : undefined,
    wide: ["secret", "commitment", "player", "extra"].includes(role),
    isExact: type === "text" && bearsOnDeal(field),
    waiver: hasPublished(scheme) ? undefined : waiverFor(field),
  };
}

/** An empty box may just have been forgotten, and a check without its value could accuse the site. */
function waiverFor(field: Field): string | undefined {
  if (field.role === "commitment") return "I have no hash";
  return mayBeEmpty(field) ? `The ${field.label.toLowerCase()} was empty` : undefined;
}

/** A player's hash is asked for only where each player commits to their own seed. */
export const entryParts = ({ commitment }: Scheme): string[] =>
  commitment.withHashes ? ["id", "seed", "hash"] : ["id", "seed"];

/** The number of entries up to the last one in which something is typed. */
export function entryCount(scheme: Scheme, field: Field, typed: Typed): number {
  const texts = (n: number) => entryParts(scheme).map((part) => typed.get(`${field.name}.${n}.${part}`));
  let count = 0;
  for (let n = 0; texts(n).some((text) => text !== undefined); n++) if (texts(n).some(Boolean)) count = n + 1;
  return count;
}

/** Boxes for each player, with one empty set at the end for the next. */
function seedListControls(scheme: Scheme, field: Field, typed: Typed): Control[] {
  const count = entryCount(scheme, field, typed);
  return range(count + 1).flatMap((n) =>
    entryParts(scheme).map((part) => ({
      name: `${field.name}.${n}.${part}`,
      label: `Player ${n + 1}'s ${part}`,
      help: n === 0 && part === "id" ? "The name, seat or number listed with the seed, if any" : undefined,
      wide: true,
      isExact: part !== "hash",
      waiver: n === 0 && part === "seed" ? "No player gave a seed" : undefined,
    })),
  );
}
