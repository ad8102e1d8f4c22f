// Adds what a mapping file says to what the user asked for. Whatever they asked for directly wins.
import { quote } from "../core/reasons.js";
import type { DealRecord } from "../core/record.js";
import { FieldNames } from "../readers/field-names.js";
import { ReadError } from "../readers/format.js";
import { type MappingFile, parseMapping } from "../readers/mapping-file.js";
import { fromText } from "../readers/plan.js";
import type { Columns } from "../readers/vocabulary.js";
import type { Scheme } from "../schemes/compile.js";
import { type Mapping, type PortableScheme, portable } from "./checker.js";
import { JOIN_KEY } from "./seeds.js";

/** What a mapping file asks for. It can be spread into a request for `loadJob`. */
export interface Mapped {
  scheme?: Scheme | undefined;
  settings?: DealRecord | undefined;
  mapping?: Mapping | undefined;
}

/**
 * `json` is the parsed file, and `label` names it in errors. `findScheme` gives the built-in scheme or the scheme file
 * of a name. `passed` is a scheme that the user named beside the mapping.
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

  const names = new FieldNames({}, scheme?.fields ?? schemes.flatMap(([, one]) => one.fields));
  const columns = (given: Columns | undefined, key: string) => byField(given ?? {}, names, `${label}: ${key}`);
  const [logKey, seedsKey = logKey] = [file.seeds?.join ?? []].flat();
  const mapping: Mapping = {
    records: file.records,
    fields: {
      ...columns(file.fields, "fields"),
      ...(table && { scheme: table.field }),
      ...(logKey && { [JOIN_KEY.name]: logKey }),
    },
    seedFields: file.seeds && {
      ...columns(file.seeds.fields, "seeds.fields"),
      ...(seedsKey && { [JOIN_KEY.name]: seedsKey }),
    },
    schemes: table && schemes.map(([code, one]) => [code, portable(one) as PortableScheme]),
  };
  return { scheme, mapping, settings: settingsOf(file, names, `${label}: set`) };
}

function byField<T>(given: Record<string, T>, names: FieldNames, where: string): Record<string, T> {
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

function settingsOf({ set = {} }: MappingFile, names: FieldNames, where: string): DealRecord {
  const entries = Object.entries(byField(set, names, where)).map(([name, value]) => {
    const field = names.byName.get(name);
    if (!field || field.role === "result" || name === "scheme" || name === "id")
      throw new ReadError(`${where} names ${quote(name)}, which must come from the records`);
    return [name, typeof value === "string" ? fromText(field, value) : value];
  });
  return Object.fromEntries(entries);
}
