// Reading a mapping that the user chose together with the scheme files that it names.

import { loadMapping, type Mapped } from "../../check/mapping.js";
import { reference } from "../../core/hashes.js";
import { attempt, Unverifiable } from "../../core/reasons.js";
import { isObject } from "../../core/record.js";
import { parseJson } from "../../readers/formats/json-value.js";
import { MAX_RECORD } from "../../readers/limits.js";
import type { Evidence } from "../../reports/report.js";
import { builtin } from "../../schemes/catalog.js";
import type { Scheme } from "../../schemes/compile.js";
import { loadDefinition } from "../../schemes/load.js";
import { Mistake } from "../mistake.js";

async function readJson(file: File, digests: Evidence["files"]): Promise<{ name: string; json: unknown }> {
  const { name, size } = file;
  if (size > MAX_RECORD) throw new Mistake(`${name} is too large to be a mapping or a scheme file.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const json = attempt(() => parseJson(new TextDecoder().decode(bytes)));
  if (json instanceof Unverifiable) throw new Mistake(`${name} is not a mapping or a scheme file: ${json.message}`);
  digests.push({ name, sha256: reference.hex("sha256", undefined, bytes) });
  return { name, json };
}

/** A browser does not tell a file's folder, so a scheme file is found by its name alone. */
export async function readMapping(
  files: File[],
  passed: Scheme | undefined,
  digests: Evidence["files"],
): Promise<{ mapped?: Mapped; name?: string }> {
  if (files.length === 0) return {};
  const read = [];
  for (const file of files) read.push(await readJson(file, digests));
  const schemes = read.filter(({ json }) => isObject(json) && "source" in json);
  const [mapping, another] = read.filter((one) => !schemes.includes(one));
  if (!mapping || another)
    throw new Mistake("Under “Mapping”, choose one mapping file and the scheme files that it names.");

  function findScheme(path: string): Scheme {
    const file = schemes.find(({ name }) => name === path.split(/[/\\]/).at(-1));
    if (file) return loadDefinition(file.json, path);
    if (/\.json$/i.test(path))
      throw new Mistake(`The mapping names ${path}. Choose that file together with the mapping.`);
    return builtin(path);
  }
  return { mapped: await loadMapping(mapping.json, mapping.name, findScheme, passed), name: mapping.name };
}
