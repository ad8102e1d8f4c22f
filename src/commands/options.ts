// Flags that several commands share.

import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { parseValue } from "../core/field-types.js";
import { type Field, named } from "../core/fields.js";
import { MAX_RECORD, parseJson } from "../core/json.js";
import { attempt, quote, Unverifiable } from "../core/problem.js";
import { UsageError } from "../node/errors.js";
import { Files } from "../node/files.js";
import { builtin, findBuiltin } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { Vocabulary } from "../schemes/vocabulary.js";

/** Makes `run`'s return value the exit code. */
export function runs<Args extends unknown[]>(
  command: Command,
  example: string,
  run: (...args: Args) => Promise<number>,
): void {
  command.addHelpText("after", `\nExample:\n  ${example.replaceAll("\n", "\n  ")}`).action(async (...args) => {
    process.exitCode = await run(...(args as Args));
  });
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const wholeNumber =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const number = /^\d+$|^\d{1,3}([,_]\d{3})+$|^\d+e\d+$/.test(text) ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(
      `It must be a whole number from ${min}${max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : ""}.`,
    );
  };

export function outputOptions(command: Command, formats: readonly string[]): Command {
  return command
    .addOption(new Option("--format <format>", "the form of the output").choices(formats).default("text"))
    .option("--output <file>", "write to a file, which appears only when it is complete");
}

export const jobsOption = () =>
  new Option("--jobs <n>", "threads to use (default: one a core)").argParser(wholeNumber(1, 256));

export const isSchemeFile = (name: string): boolean =>
  name === "-" || /\.json$|^\.{0,2}[/\\]/i.test(name) || existsSync(name);

/** A built-in's name, the path of a scheme file, or `-` for one on standard input. */
export async function resolveScheme(name: string, files = new Files()): Promise<Scheme> {
  const known = findBuiltin(name);
  if (known) return known;
  if (!isSchemeFile(name)) return builtin(name);
  return (await import("../schemes/load.js")).loadDefinition(await readSchemeFile(name, files), name);
}

/** The JSON of a scheme file, not yet checked. */
export async function readSchemeFile(name: string, files: Files): Promise<unknown> {
  return readJsonFile(name, files, "a scheme file is JSON, as `dealproof schemes NAME --format json` prints");
}

/** `advice` says what the file should have been. */
export async function readJsonFile(path: string, files: Files, advice: string): Promise<unknown> {
  const text = await files.readText(path, MAX_RECORD);
  const json = attempt(() => parseJson(text));
  if (!(json instanceof Unverifiable)) return json;
  throw new UsageError(`${path}: ${text.includes("\0") ? "save the file as UTF-8" : json.message} (${advice})`);
}

/** `name=value` flags by field, each name in any of the spellings that a header may have. */
export function fieldPairs(
  flag: string,
  pairs: readonly string[] = [],
  scheme?: { fields: readonly Field[] },
): Record<string, string> {
  const names = new Vocabulary({ fields: scheme?.fields });
  const known = flag === "--set" && scheme ? scheme.fields : names.fields;
  const allowed = known
    .filter(({ role }) => flag !== "--set" || (role !== "result" && role !== "label"))
    .map(({ name }) => name);
  const fields: Record<string, string> = {};
  for (const pair of pairs) {
    const at = pair.indexOf("=");
    if (at < 1)
      throw new UsageError(
        `${flag} ${quote(pair)} must have the form ${flag === "--set" ? "name=value" : "field=header"}`,
      );
    const name = pair.slice(0, at);
    const field = names.targetOf(name);
    if (!field || !allowed.includes(flag === "--set" ? field : (field.split(".")[0] as string)))
      throw new UsageError(`${flag} names ${quote(name)}; it takes ${allowed.join(", ")}`);
    if (field in fields && fields[field] !== pair.slice(at + 1)) throw new UsageError(`${flag} gives ${field} twice`);
    fields[field] = pair.slice(at + 1);
  }
  return fields;
}

/** Flags' text as a record's values. */
export function toValues(
  texts: Record<string, string>,
  scheme?: { fields: readonly Field[] },
): Record<string, unknown> {
  const { fields } = new Vocabulary({ fields: scheme?.fields });
  const values = Object.entries(texts).map(([name, text]) => [name, parseValue(named(fields, name) as Field, text)]);
  return Object.fromEntries(values);
}
