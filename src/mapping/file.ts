// A mapping file: what it may hold, which is only paths and tables, and what it adds to a job.

import * as v from "valibot";
import { parseValue } from "../core/field-types.js";
import { JOIN_KEY } from "../core/fields.js";
import { quote } from "../core/problem.js";
import type { DealRecord } from "../core/record.js";
import { ReadError } from "../formats/lines.js";
import { type PortableScheme, portable } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { type Columns, type DecimalMark, Vocabulary } from "../schemes/vocabulary.js";

import { SCALES } from "./scale.js";

const path = v.pipe(v.string("must be a column or a dotted path"), v.minLength(1, "must not be empty"));
const PATHS = "must be a column or a dotted path, or a list of them";
const paths = v.union([path, v.pipe(v.array(path), v.minLength(1, "must list at least one path"))], PATHS);
const columns = v.record(v.string(), paths, "must be an object from field to path");
const schemeName = v.pipe(
  v.string("must be a scheme's name or the path of a scheme file"),
  v.minLength(1, "must not be empty"),
);
const plainValue = v.union([v.string(), v.number()]);

const schemeTable = v.strictObject({
  field: paths,
  values: v.record(v.string(), schemeName, "must be an object from code to scheme"),
});

export const mappingFile = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1, "must be 1"),
  records: v.optional(
    v.union(
      [path, v.pipe(v.array(v.string()), v.minLength(1, "must list at least one path"))],
      "must be a dotted path, or a list of them",
    ),
  ),
  decimal: v.optional(v.picklist([",", "."], 'must be "," or "."')),
  fields: v.optional(columns),
  scale: v.optional(
    v.record(
      v.string(),
      v.picklist(SCALES, "must be a power of ten, such as 0.01"),
      "must be an object from field to factor",
    ),
  ),
  scheme: v.optional(v.union([schemeName, schemeTable], 'must be a scheme, or {"field", "values"}')),
  seeds: v.optional(
    v.strictObject({
      join: v.optional(
        v.union([path, v.strictTuple([path, path])], "must be a column, or [the log's, the seeds file's]"),
      ),
      fields: v.optional(columns),
    }),
  ),
  set: v.optional(
    v.record(
      v.string(),
      v.union([plainValue, v.array(v.unknown())], "must be text, a number or a list"),
      "must be an object",
    ),
  ),
});

export type MappingFile = v.InferOutput<typeof mappingFile>;

/** Checks the parsed JSON of a mapping file. `label` names it in errors. */
function parseMapping(json: unknown, label: string): MappingFile {
  const parsed = v.safeParse(mappingFile, json);
  if (parsed.success) return parsed.output;
  throw new ReadError(
    `${label}: ${parsed.issues
      .slice(0, 3)
      .map((issue) => describe(issue))
      .join("; ")}`,
  );
}

function describe(issue: v.BaseIssue<unknown>, outer?: string): string {
  const key = [outer, v.getDotPath(issue)].filter(Boolean).join(".");
  const inner = issue.issues?.find((one) => one.type === "strict_object" && one.path);
  if (inner) return describe(inner, key);
  if (issue.type === "strict_object" && issue.expected === "never") return `${quote(key)} is not a key of a mapping`;
  if (issue.input === undefined) return `${key} is missing`;
  const wanted = issue.message.startsWith("must") ? issue.message : "must be a JSON object";
  return `${key || "a mapping"} ${wanted}, not ${quote(issue.input)}`;
}

/** Where things are in an operator's own files. It is plain data, so that it can be sent to another thread. */
export interface Mapping {
  records?: string[] | undefined;
  decimal?: DecimalMark | undefined;
  fields: Columns;
  scale: Record<string, number>;
  /** The seeds file's own columns, if the mapping gives them. */
  seedFields?: Columns | undefined;
  /** The scheme for each value of a record's `scheme`, which is then the operator's code for a game. */
  schemes?: [code: string, scheme: PortableScheme][] | undefined;
  /** The file as the user wrote it. */
  file: MappingFile;
}

/**
 * `json` is the parsed file, and `label` names it in errors. `findScheme` gives the built-in scheme or the scheme file
 * of a name. `passed` is a scheme that the user named beside the mapping, and it wins.
 */
export async function loadMapping(
  json: unknown,
  label: string,
  findScheme: (name: string) => Scheme | Promise<Scheme>,
  passed?: Scheme,
): Promise<Mapped> {
  const file = parseMapping(json, label);
  const scheme = passed ?? (typeof file.scheme === "string" ? await findScheme(file.scheme) : undefined);
  const table = !passed && typeof file.scheme === "object" ? file.scheme : undefined;
  const schemes: [code: string, scheme: Scheme][] = [];
  for (const [code, name] of Object.entries(table?.values ?? {})) schemes.push([code, await findScheme(name)]);
  const names = new Vocabulary({ fields: scheme?.fields ?? schemes.flatMap(([, one]) => one.fields) });
  const columnsIn = (given: Columns | undefined, key: string) => byField(given ?? {}, names, `${label}: ${key}`);
  const [logKey, seedsKey = logKey] = [file.seeds?.join ?? []].flat();
  const mapping: Mapping = {
    records: file.records === undefined ? undefined : [file.records].flat(),
    decimal: file.decimal,
    scale: scalesFrom(file, names, `${label}: scale`),
    fields: {
      ...columnsIn(file.fields, "fields"),
      ...(table && { scheme: table.field }),
      ...(logKey && { [JOIN_KEY.name]: logKey }),
    },
    seedFields: file.seeds && {
      ...columnsIn(file.seeds.fields, "seeds.fields"),
      ...(seedsKey && { [JOIN_KEY.name]: seedsKey }),
    },
    schemes: table && schemes.map(([code, one]) => [code, portable(one) as PortableScheme]),
    file,
  };
  return { scheme, mapping, settings: settingsFrom(file, names, `${label}: set`) };
}

/** What a mapping file asks for. It can be spread into a request for `loadJob`. */
export interface Mapped {
  scheme?: Scheme | undefined;
  settings?: DealRecord | undefined;
  mapping?: Mapping | undefined;
}

function byField<T>(given: Record<string, T>, names: Vocabulary, where: string): Record<string, T> {
  const found: Record<string, T> = {};
  for (const [name, value] of Object.entries(given)) {
    const target = names.targetOf(name);
    if (!target)
      throw new ReadError(
        `${where} names ${quote(name)}; the fields are ${names.fields.map((one) => one.name).join(", ")}`,
      );
    if (target in found) throw new ReadError(`${where} gives ${target} twice`);
    found[target] = value;
  }
  return found;
}

function scalesFrom({ scale = {} }: MappingFile, names: Vocabulary, where: string): Record<string, number> {
  const scales = byField(scale, names, where);
  const other = Object.keys(scales).find((name) => !["result", "wager"].includes(names.byName.get(name)?.role ?? ""));
  if (other)
    throw new ReadError(`${where} names ${quote(other)}; only a result, a sum or a choice of the bet has a scale`);
  return scales;
}

function settingsFrom({ set = {} }: MappingFile, names: Vocabulary, where: string): DealRecord {
  const entries = Object.entries(byField(set, names, where)).map(([name, value]) => {
    const field = names.byName.get(name);
    if (!field || field.role === "result" || name === "scheme" || name === "id")
      throw new ReadError(`${where} names ${quote(name)}, which must come from the records`);
    return [name, parseValue(field, value)];
  });
  return Object.fromEntries(entries);
}
