// The built-in schemes that a record may belong to, when it does not match under its own.
import { named } from "../core/fields.js";
import { type DealRecord, isAbsent } from "../core/record.js";
import type { Scheme } from "../schemes/compile.js";
import type { Variant } from "./variants.js";

/** Every scheme tried makes a lucky fit likelier, so only this many come before the rarer mistakes in copying. */
const MOST_NEAR = 16;

const operatorOf = ({ name }: Scheme) => name.split("/")[0];

/** The record under each scheme of the same family of games. Those of the same operator are always among the `near`. */
export function otherSchemes(record: DealRecord, scheme: Scheme, all: readonly Scheme[]) {
  const others = all
    .filter((other) => other !== scheme && other.game.family === scheme.game.family && other.commitment.hashOf)
    .map((other) => underScheme(record, scheme, other))
    .filter((variant) => variant.scheme.needs.every(({ name }) => variant.record[name] != null));
  const isOwn = (variant: Variant) => Number(operatorOf(variant.scheme) === operatorOf(scheme));
  const far = others.toSorted((a, b) => isOwn(b) - isOwn(a)).slice(MOST_NEAR);
  return { near: others.filter((variant) => !far.includes(variant)), far };
}

/** A setting that only the other scheme has, such as the size of its board, takes its usual value. */
function underScheme(record: DealRecord, own: Scheme, scheme: Scheme): Variant {
  const usual = scheme.needs
    .filter(({ name, usual }) => usual !== undefined && isAbsent(record[name]) && !named(own.needs, name))
    .map(({ name, usual }) => [name, usual]);
  const cause = `under the scheme ${scheme.name}`;
  return { code: "scheme", cause, scheme, record: { ...record, ...Object.fromEntries(usual) } };
}
