import type { Command } from "commander";
import { type Field, withRole } from "../core/fields.js";
import { printable } from "../reports/escape.js";
import { drawTable } from "../reports/table.js";
import { builtin, CATALOG } from "../schemes/catalog.js";
import { protectInputs } from "./open-inputs.js";
import { outputOptions, resolveScheme, runs } from "./options.js";
import { writeAll } from "./reporting.js";

interface Flags {
  format: "text" | "json";
  output?: string;
}

export function define(command: Command): void {
  command
    .description("list the built-in schemes, or show one's definition")
    .argument("[scheme]", "a built-in's name, or a scheme file to check");
  runs(
    outputOptions(command, ["text", "json"]),
    "dealproof schemes stake/mines --format json",
    async (name: string | undefined, flags: Flags) => {
      await protectInputs("--output", flags.output, [name]);
      await writeAll(flags.output, `${name === undefined ? listAll(flags) : await showOne(name, flags)}\n`);
      return 0;
    },
  );
}

const pretty = (value: unknown) => JSON.stringify(value, null, 2).split("\n").map(printable).join("\n");

const namesOf = (fields: Field[]) => fields.map(({ name }) => name);

function listAll({ format }: Flags): string {
  const entries = CATALOG.map(({ definition: _, ...entry }) => ({
    ...entry,
    needs: namesOf(builtin(entry.name).needs),
  }));
  if (format === "json") return pretty(entries);
  const rows = entries.map(({ name, realBets, confirmedBy, unconfirmed }) => [
    name,
    realBets,
    confirmedBy,
    [...(realBets ? [] : ["any operator's real bet"]), ...unconfirmed].join("; "),
  ]);
  return drawTable(["scheme", "real bets", "confirmed by", "unconfirmed"], rows, [null, null, 42, 44]);
}

async function showOne(name: string, { format }: Flags): Promise<string> {
  const scheme = await resolveScheme(name);
  if (format === "json") return pretty(scheme.definition);
  const entry = CATALOG.find((one) => one.name === scheme.name);
  const settings = withRole(scheme.game.fields, "setting").map(
    ({ name, values, min, max }) => `${name}: ${values?.join(", ") ?? `${min} to ${max}`}`,
  );
  const choices = namesOf(withRole(scheme.game.fields, "choice"));
  const lines = [
    scheme.name,
    `needs      ${namesOf(scheme.needs).join(", ")}`,
    ...settings.map((setting) => `setting    ${setting}`),
    ...(choices.length > 0 ? [`optional   ${choices.join(", ")}`] : []),
    ...(entry ? [`confirmed  by ${entry.confirmedBy} (real bets: ${entry.realBets})`] : []),
    ...scheme.caveats.map((caveat) => `note       ${caveat}`),
  ];
  return `${lines.map(printable).join("\n")}\n\n${pretty(scheme.definition)}`;
}
