import type { Command } from "commander";
import { printable } from "../reports/escape.js";
import { drawTable } from "../reports/table.js";
import { builtin, CATALOG } from "../schemes/catalog.js";
import { protectInputs } from "./history-flags.js";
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

function listAll({ format }: Flags): string {
  const entries = CATALOG.map(({ definition: _, ...entry }) => ({ ...entry, needs: builtin(entry.name).needs }));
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
  const settings = scheme.game.settings.map(
    (one) => `${one.field}: ${"values" in one ? one.values.join(", ") : `${one.min} to ${one.max}`}`,
  );
  const lines = [
    scheme.name,
    `needs      ${scheme.needs.join(", ")}`,
    ...settings.map((setting) => `setting    ${setting}`),
    ...(scheme.game.choices.length > 0 ? [`optional   ${scheme.game.choices.join(", ")}`] : []),
    ...(entry ? [`confirmed  by ${entry.confirmedBy} (real bets: ${entry.realBets})`] : []),
    ...scheme.caveats.map((caveat) => `note       ${caveat}`),
  ];
  return `${lines.map(printable).join("\n")}\n\n${pretty(scheme.definition)}`;
}
