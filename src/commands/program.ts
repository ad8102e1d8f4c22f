import { Command, CommanderError } from "commander";
import { EXIT } from "../batch/summary.js";
import { ClosedPipe, UsageError } from "../node/errors.js";
import { say } from "../node/output.js";
import { ReadError } from "../readers/format.js";
import { printable } from "../reports/escape.js";
import { SchemeError } from "../schemes/catalog.js";
import { VERSION } from "../version.js";

/** Only the command that is called gets loaded, which keeps one `verify` quick. */
const COMMANDS: Record<string, () => Promise<{ define(command: Command): void }>> = {
  verify: () => import("./verify.js"),
  batch: () => import("./batch.js"),
  replay: () => import("./replay.js"),
  schemes: () => import("./schemes.js"),
  digest: () => import("./digest.js"),
  audit: () => import("./audit.js"),
  stream: () => import("./stream.js"),
  identify: () => import("./identify.js"),
  seed: () => import("./seed.js"),
};

const SIGNALS = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

export async function main(args: string[]): Promise<void> {
  // Node exits 0 on a promise that never settles and 1 on an uncaught error, and both would read as verdicts.
  process.exitCode = EXIT.error;
  process.on("uncaughtException", (error) => {
    report(error);
    process.exit(EXIT.error);
  });
  for (const [signal, code] of Object.entries(SIGNALS)) {
    process.on(signal, () => {
      say("interrupted, so there is no verdict");
      process.exit(code);
    });
  }

  const program = new Command("dealproof")
    .description("Checks provably-fair poker hands and casino bets against their seeds, offline.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({
      outputError: (text, write) =>
        write(
          `dealproof: ${printable(
            text
              .replace(/^error: /, "")
              .trim()
              .replaceAll("\n", " "),
          )}\n`,
        ),
    })
    .addHelpText(
      "after",
      "\nExit codes: 0 match, 1 MISMATCH, 2 no verdict, 3 unverified.\nEach command's --help has an example.",
    );
  const called = Object.keys(COMMANDS).filter((name) => name === args[0]);
  try {
    for (const name of called.length > 0 ? called : Object.keys(COMMANDS))
      (await COMMANDS[name]?.())?.define(program.command(name));
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) report(error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT.error;
  }
}

function report(error: unknown): void {
  if (error instanceof ClosedPipe) return;
  const expected =
    error instanceof UsageError ||
    error instanceof SchemeError ||
    error instanceof ReadError ||
    "syscall" in Object(error);
  say(`${expected ? "" : "internal error, so there is no verdict: "}${error instanceof Error ? error.message : error}`);
}
