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

export async function readScheme(file: File): Promise<ChosenScheme> {
  const refusal = new FormError(
    `${file.name} is not a scheme file. A scheme file describes a site's algorithm. If it holds bets or hands, choose “A history or log”.`,
  );
  if (file.size > MAX_RECORD) throw refusal;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const json = attempt(() => parseJson(new TextDecoder().decode(bytes)));
  if (json instanceof Unverifiable) throw new FormError(`${refusal.message} (${json.message})`);
  const digest = { name: file.name, sha256: reference.hex("sha256", undefined, bytes) };
  return { scheme: loadDefinition(json, file.name), file: digest };
}
