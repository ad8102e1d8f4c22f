import { existsSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { EXIT } from "../batch/summary.js";
import { DealproofError, inWords, quote } from "../core/problem.js";
import { ClosedPipe, UsageError } from "../node/errors.js";
import { say } from "../node/output.js";
import { printable } from "../reports/escape.js";
import { VERSION } from "../version.js";
import { FOR_FILES } from "./wording.js";

// Rules for every command's arguments. Each stops a call from looking like a pass while part of it was dropped.

/** commander would keep only the last value. A repeatable flag gathers its values in a list, and so loses none. */
function refuseRepeatedFlags(command: Command): void {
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
function refuseFilesNamedAsFlags(command: Command, args: readonly string[]): void {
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
const asksOnlyForHelp = (args: readonly string[], commands: readonly string[]): boolean =>
  args.length === 1 || (args.length === 2 && args.some((arg) => commands.includes(arg)));

/** Only the command that is called gets loaded, which keeps one `verify` quick. */
const COMMANDS: Record<string, () => Promise<{ define(command: Command): void }>> = {
  verify: () => import("./verify.js"),
  batch: () => import("./batch.js"),
  statement: () => import("./statement.js"),
  replay: () => import("./replay.js"),
  schemes: () => import("./schemes.js"),
  digest: () => import("./digest.js"),
  audit: () => import("./audit.js"),
  stream: () => import("./stream.js"),
  identify: () => import("./identify.js"),
  vectors: () => import("./vectors.js"),
  page: () => import("./page.js"),
  seed: () => import("./seed.js"),
};

const SIGNALS = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

export async function main(args: string[]): Promise<void> {
  // Node exits 0 on a promise that never settles and 1 on an uncaught error, and both would read as verdicts.
  process.exitCode = EXIT["no-verdict"];
  process.on("uncaughtException", (error) => {
    report(error);
    process.exit(EXIT["no-verdict"]);
  });
  for (const [signal, code] of Object.entries(SIGNALS)) {
    process.on(signal, () => {
      say("interrupted, so there is no verdict");
      process.exit(code);
    });
  }

  try {
    await (await programFor(args)).parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = EXIT["no-verdict"];
    if (!(error instanceof CommanderError)) return report(error);
    const printedHelp = error.exitCode === 0 || (error.code === "commander.help" && args[0] === "help");
    if (!printedHelp) return;
    // In any other call, exit code 0 would tell a script that its check had passed.
    if (asksOnlyForHelp(args, Object.keys(COMMANDS))) process.exitCode = 0;
    else say("nothing was checked, because the call also asks for help or the version");
  }
}

async function programFor(args: string[]): Promise<Command> {
  const oneLine = (text: string) => printable(text.trim().replaceAll("\n", " "));
  const program = new Command("dealproof")
    .description("Checks provably-fair poker hands and casino bets against their seeds, offline.")
    .version(VERSION)
    // Otherwise a seed or a file that starts with -V would be read as --version.
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(`dealproof: ${oneLine(text.replace(/^error: /, ""))}\n`) })
    .addHelpText(
      "after",
      "\nExit codes: 0 match, 1 MISMATCH, 2 no verdict, 3 unverified, 4 SUSPECT.\nEach command's --help has an example.",
    );
  const called = Object.entries(COMMANDS).filter(([name]) => name === args[0]);
  for (const [name, load] of called.length > 0 ? called : Object.entries(COMMANDS)) {
    const command = program.command(name);
    (await load()).define(command);
    refuseRepeatedFlags(command);
    if (called.length > 0) refuseFilesNamedAsFlags(command, args.slice(1));
  }
  return program;
}

function report(error: unknown): void {
  if (error instanceof ClosedPipe) return;
  const expected = error instanceof DealproofError || "syscall" in Object(error);
  say(
    `${expected ? "" : "internal error, so there is no verdict: "}${error instanceof Error ? inWords(error, FOR_FILES) : error}`,
  );
}
