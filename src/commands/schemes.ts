import { statSync } from "node:fs";
import type { Command } from "commander";
import { type Field, withRole } from "../core/fields.js";
import { inWords } from "../core/problem.js";
import { printable } from "../reports/escape.js";
import { listAll, listSome } from "../reports/schemes-text.js";
import {
  builtin,
  CATALOG,
  type CatalogEntry,
  findBuiltin,
  NAMES,
  operatorsAndGames,
  SchemeError,
  schemesOf,
} from "../schemes/catalog.js";
import { unknownScheme } from "../schemes/names.js";
import { protectInputs } from "./open-inputs.js";
import { isSchemeFile, outputOptions, resolveScheme, runs } from "./options.js";
import { writeAll } from "./reporting.js";
import { FOR_FILES } from "./wording.js";

interface Flags {
  format: "text" | "json";
  output?: string;
}

export function define(command: Command): void {
  command
    .description("list the built-in schemes, or show one's definition")
    .argument("[name]", "an operator or a game to list, a scheme to show, or a scheme file to check");
  runs(
    outputOptions(command, ["text", "json"]),
    "dealproof schemes mines\ndealproof schemes stake/mines --format json",
    async (name: string | undefined, flags: Flags) => {
      await protectInputs("--output", flags.output, [name]);
      await writeAll(flags.output, `${await describe(name, flags)}\n`);
      return 0;
    },
  );
}

/** Indented JSON, in which a list of numbers, such as a line of prizes, stays on one line. */
const pretty = (value: unknown) =>
  JSON.stringify(value, null, 2)
    .replace(/\[\n[\d\s.,e+-]+\]/g, (list) => list.replace(/\s+/g, "").replaceAll(",", ", "))
    .split("\n")
    .map(printable)
    .join("\n");

const namesOf = (fields: Field[]) => fields.map(({ name }) => name);

/** A name is a scheme's or a file's if it can be. Otherwise it narrows the list to an operator or a game. */
async function describe(name: string | undefined, flags: Flags): Promise<string> {
  if (name === undefined) return flags.format === "json" ? listJson(CATALOG) : listAll();
  if (findBuiltin(name) || (isSchemeFile(name) && !isFolder(name))) return showOne(name, flags);
  const entries = schemesOf(name);
  if (entries.length === 0)
    throw new SchemeError(unknownScheme(name, name.includes("/") ? NAMES : operatorsAndGames()), { to: "find-scheme" });
  return flags.format === "json" ? listJson(entries) : listSome(entries);
}

const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory();

const listJson = (entries: CatalogEntry[]) =>
  pretty(entries.map(({ definition: _, ...entry }) => ({ ...entry, needs: namesOf(builtin(entry.name).needs) })));

async function showOne(name: string, { format }: Flags): Promise<string> {
  const scheme = await resolveScheme(name);
  if (format === "json") return pretty(scheme.definition);
  const entry = CATALOG.find((one) => one.name === scheme.name);
  const settings = withRole(scheme.game.fields, "setting").map(
    ({ name, values, min, max }) => `${name}: ${values?.join(", ") ?? `${min} to ${max}`}`,
  );
  const wager = namesOf(withRole(scheme.fields, "wager"));
  const choices = namesOf(withRole(scheme.game.fields, "choice"));
  const lines = [
    scheme.name,
    `needs      ${namesOf(scheme.needs).join(", ")}`,
    ...settings.map((setting) => `setting    ${setting}`),
    ...(choices.length > 0 ? [`optional   ${choices.join(", ")}`] : []),
    ...(wager.length > 0 ? [`payout     ${wager.join(", ")}`] : []),
    ...(entry ? [`confirmed  by ${entry.confirmedBy} (real bets: ${entry.realBets})`] : []),
    ...(entry?.shortfall ? [`warning    it ${entry.shortfall}`] : []),
    ...scheme.caveats.map((caveat) => `note       ${inWords(caveat, FOR_FILES)}`),
    ...scheme.limits.map((limit) => `limit      ${limit}`),
  ];
  return `${lines.map(printable).join("\n")}\n\n${pretty(scheme.definition)}`;
}
