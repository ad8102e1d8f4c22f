// Rules for every command's arguments. Each stops a call from looking like a pass while part of it was dropped.
import { existsSync } from "node:fs";
import type { Command } from "commander";
import { quote } from "../core/reasons.js";
import { UsageError } from "../node/errors.js";

/** commander would keep only the last value. A repeatable flag gathers its values in a list, and so loses none. */
export function refuseRepeatedFlags(command: Command): void {
  for (const option of command.options) {
    let earlier: unknown;
    command.on(`option:${option.name()}`, () => {
      const value = command.getOptionValue(option.attributeName());
      if (earlier !== undefined && !Array.isArray(value) && value !== earlier) {
        const both = `${quote(String(earlier))} and ${quote(String(value))}`;
        throw new UsageError(`${option.long} takes one value, but was given ${both}; keep the one that you mean`);
      }
      earlier = value;
    });
  }
}

/** The shell expands `*` to every name in the folder, and a file named like a flag would then go unread. */
export function refuseFilesNamedAsFlags(command: Command, args: readonly string[]): void {
  if (command.registeredArguments.length === 0) return;
  for (let n = 0; n < args.length; n++) {
    const arg = args[n] as string;
    if (/^-./.test(arg) && existsSync(arg))
      throw new UsageError(`${arg} looks like a flag, but a file here has that name; rename it, or write ./${arg}`);
    if (arg === "--") return;
    const takesValue = command.options.some(({ long, short, required }) => required && [long, short].includes(arg));
    if (takesValue) n++;
  }
}

/** Whether a call that printed help or the version asked for nothing else, like `--version` or `batch --help`. */
export const asksOnlyForHelp = (args: readonly string[], commands: readonly string[]): boolean =>
  args.length === 1 || (args.length === 2 && args.some((arg) => commands.includes(arg)));
