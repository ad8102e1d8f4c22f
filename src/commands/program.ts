import { Command, CommanderError } from "commander";
import { EXIT } from "../batch/summary.js";
import { DealproofError } from "../core/reasons.js";
import { ClosedPipe } from "../node/errors.js";
import { say } from "../node/output.js";
import { printable } from "../reports/escape.js";
import { VERSION } from "../version.js";
import { asksOnlyForHelp, refuseFilesNamedAsFlags, refuseRepeatedFlags } from "./arguments.js";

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
  say(`${expected ? "" : "internal error, so there is no verdict: "}${error instanceof Error ? error.message : error}`);
}
