// The checks on a scheme's templates and named values: each name must mean one thing where it stands.
import { ENCODINGS } from "../core/encodings.js";
import { BEACON_SIGNATURE, named, STANDARD_FIELDS } from "../core/fields.js";
import { CLIENT_SEEDS, ENTRY_NAMES } from "../core/seed-list.js";
import { PREVIOUS_NAMES } from "../core/sources/stream.js";
import { SLOT } from "../core/template.js";
import type { Scheme } from "./compile.js";
import type { SchemeDefinition } from "./definition.js";

const MOST_VALUES = 50;
const RESERVED = ["key", "counter", ...PREVIOUS_NAMES, ...ENTRY_NAMES, ...STANDARD_FIELDS.map(({ name }) => name)];

/** Every template in a part of a definition. A `split` reads its field as a template would. */
export function* templatesIn(part: object | undefined, path = ""): Generator<{ path: string; text: string }> {
  for (const [name, value] of Object.entries(part ?? {})) {
    const here = path ? `${path}.${name}` : name;
    if (typeof value === "object") yield* templatesIn(value, here);
    else if (["key", "message", "template", "item"].includes(name)) yield { path: here, text: value };
    else if (name === "field" && (part as { kind?: string }).kind === "split") yield { path: here, text: `{${value}}` };
  }
}

export const slotsIn = (part: object | undefined) =>
  [...templatesIn(part)].flatMap(({ text }) =>
    [...text.matchAll(SLOT)].map(([, name = "", encoding = "text"]) => ({ name, encoding })),
  );

/** The fields that the scheme reads as lists of seeds. */
const listsOf = ({ values = {}, commitment }: SchemeDefinition): string[] =>
  [...Object.values(values), commitment].flatMap((part) =>
    part.kind === "join" || part.kind === "count" || part.kind === "each" ? [part.field] : [],
  );

export function* valueFaults({ definition, game, fields, source }: Scheme): Generator<string> {
  if (definition.beacon && !named(source.fields, BEACON_SIGNATURE.name))
    yield `beacon is set, so the source must hash {${BEACON_SIGNATURE.name}}`;
  const { values = {}, oftenEmpty = [], oneSeedPer } = definition;
  if (oneSeedPer !== undefined && named(fields, oneSeedPer)?.role !== "extra")
    yield `oneSeedPer names ${oneSeedPer}, which is not a field of the scheme's own`;
  for (const name of oftenEmpty) {
    if (named(fields, name)?.role !== "extra")
      yield `oftenEmpty names ${name}, which is not a field of the scheme's own`;
  }
  if (Object.keys(values).length > MOST_VALUES) yield `values must have at most ${MOST_VALUES} entries`;
  const lists = listsOf(definition);
  for (const [name, value] of Object.entries(values)) {
    if ([...RESERVED, CLIENT_SEEDS.name, ...lists].includes(name) || named(game.fields, name)) {
      yield `values.${name} has a reserved name or that of a record's field; choose another`;
    }
    if (value.kind !== "split") continue;
    if (value.separator === "") yield `values.${name}.separator must not be empty`;
    if (value.take >= value.parts) yield `values.${name}.take counts from 0, so it must be below ${value.parts}`;
  }
  for (const name of lists) {
    if (RESERVED.includes(name) || named(game.fields, name)) {
      yield `field ${name} cannot be a list of seeds; the usual name is clientSeeds`;
    }
  }
}

export function* templateFaults(definition: SchemeDefinition): Generator<string> {
  const { values, commitment, source } = definition;
  for (const { path, text } of templatesIn({ values, commitment, source })) {
    if (hasStrayBrace(text)) yield `${path} has a brace that is not part of a {field} or {field:encoding}`;
    for (const [slot, name = "", encoding = "text"] of text.matchAll(SLOT)) {
      const fault = nameFault(name, path, definition);
      if (fault) yield `${path} has ${slot}, ${fault}`;
      if (!Object.hasOwn(ENCODINGS, encoding)) {
        yield `${path} has ${slot}; the encodings are ${Object.keys(ENCODINGS).join(", ")}`;
      }
      const unfit = isRawDigest(name, path, definition)
        ? (encoding !== "text" && encoding !== "sized") || path.endsWith(".field")
        : name === "counter" && (encoding.startsWith("hex") || encoding === "uuid");
      if (unfit) yield `${path} cannot encode ${slot}`;
    }
  }
}

/** Some sites hash a JSON object, like `{"seed":"{serverSeed}"}`. Any other brace is a mistyped field. */
function hasStrayBrace(text: string): boolean {
  const rest = text.replace(SLOT, "");
  const count = (pattern: RegExp) => rest.match(pattern)?.length ?? 0;
  return count(/\{(?!\s*")/g) > 0 || count(/\{/g) !== count(/\}/g);
}

function nameFault(name: string, path: string, definition: SchemeDefinition): string | undefined {
  const { values = {}, source } = definition;
  const stream = source.kind === "stream" && path.startsWith("source.stream.") ? source.stream : undefined;
  const absent =
    (name === "counter" && !(stream && "digest" in stream)) ||
    (name === "key" && !(stream && "key" in source)) ||
    (PREVIOUS_NAMES.includes(name) && stream && "next" in stream && !inNext(path));
  if (absent) return `but there is no ${name} at this step`;
  if (name === "result") return "and a result cannot follow from itself";
  if (listsOf(definition).includes(name)) return "which is a list; make a value of the kind join from it";
  // A value that is not computed yet would be taken from the record, and so be the operator's word.
  const names = Object.keys(values);
  const [part, owner = ""] = path.split(".");
  if (part === "values" && names.indexOf(name) >= names.indexOf(owner))
    return "but a value can use only those above it";
  return undefined;
}

const inNext = (path: string) => path.startsWith("source.stream.next.");

/** Whether a name stands for a digest's bytes, which spell no number and no hex digits. */
function isRawDigest(name: string, path: string, { values = {}, source }: SchemeDefinition): boolean {
  const value = name === "key" && source.kind === "stream" ? source.key : values[name];
  return (name === "previous" && inNext(path)) || (value !== undefined && "as" in value && value.as === "bytes");
}
