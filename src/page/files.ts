// Taking files from the user.

import { reference } from "../core/hashes.js";
import { MAX_RECORD, parseJson } from "../core/json.js";
import { attempt, Unverifiable } from "../core/problem.js";
import type { Evidence } from "../reports/report.js";
import type { Scheme } from "../schemes/compile.js";
import { loadDefinition } from "../schemes/load.js";
import { FormError } from "./words.js";

export interface ChosenScheme {
  scheme: Scheme;
  /** Where a scheme that is not built in came from. */
  file?: Evidence["files"][number] | undefined;
}

/** Empties the input. A browser reports no change when an input is given the file that it already holds. */
export function takeFiles(input: HTMLInputElement): File[] {
  const files = [...(input.files ?? [])];
  input.value = "";
  return files;
}

export interface JsonFile {
  json: unknown;
  file: Evidence["files"][number];
}

/** `what` is what the file should be, such as "a mapping". */
export async function readJson(file: File, what: string): Promise<JsonFile> {
  const { name, size } = file;
  if (size > MAX_RECORD) throw new FormError(`${name} is too large to be ${what}.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const json = attempt(() => parseJson(new TextDecoder().decode(bytes)));
  if (json instanceof Unverifiable) throw new FormError(`${name} is not ${what}: ${json.message}.`);
  return { json, file: { name, sha256: reference.hex("sha256", undefined, bytes) } };
}

export async function readScheme(chosen: File): Promise<ChosenScheme> {
  const { json, file } = await readJson(chosen, "a scheme file");
  return { scheme: loadDefinition(json, file.name), file };
}
