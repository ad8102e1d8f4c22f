import { randomBytes } from "node:crypto";
import type { Command } from "commander";
import { rawBytes } from "../audit/bytes.js";
import { Unverifiable } from "../core/reasons.js";
import { plainContext } from "../core/rebuild.js";
import { bulkHashes } from "../fast/hashes.js";
import { ClosedPipe, UsageError } from "../node/errors.js";
import { openOutput, say } from "../node/output.js";
import { numberedRounds } from "../schemes/numbered-rounds.js";
import { protectInputs } from "./open-inputs.js";
import { collect, fieldPairs, resolveScheme, runs, toValues, wholeNumber } from "./options.js";

interface Flags {
  bytes?: number;
  seed?: string;
  set?: string[];
  output?: string;
}

const EXAMPLE = "dealproof stream hmac/mines --seed demo --bytes 64 | od -An -tx1";

export const freshSeed = (): string => randomBytes(8).toString("hex");

export function define(command: Command): void {
  command
    .description("write a scheme's raw bytes, round after round, for a test suite such as dieharder")
    .argument("<scheme>", "a name from `dealproof schemes`, or a scheme file")
    .option("--bytes <n>", "how many to write (default: until the reader stops)", wholeNumber(0))
    .option("--seed <text>", "repeats an earlier run (default: a fresh one, which is printed)")
    .option("--set <name=value>", "a field of every round, like clientSeed=lucky (repeatable)", collect)
    .option("--output <file>", "write to a file, which appears only when it is complete");
  runs(command, EXAMPLE, run);
}

async function run(name: string, flags: Flags): Promise<number> {
  const scheme = await resolveScheme(name);
  const settings = toValues(fieldPairs("--set", flags.set, scheme), scheme);
  const toFile = flags.output !== undefined && flags.output !== "-";
  if (toFile && flags.bytes === undefined) throw new UsageError("--output needs --bytes, or it would fill the disk");
  if (!toFile && process.stdout.isTTY) throw new UsageError("the bytes are not text; pipe them, or pass --output");
  await protectInputs("--output", flags.output, [name]);
  const seed = flags.seed ?? freshSeed();
  const context = plainContext(bulkHashes());
  try {
    const trial = numberedRounds(scheme, seed, settings, context);
    const output = openOutput(flags.output);
    if (flags.seed === undefined) say(`--seed ${seed} repeats these bytes`);
    let left = flags.bytes ?? Number.POSITIVE_INFINITY;
    for (const chunk of rawBytes(scheme, trial, context)) {
      await output.write(chunk.subarray(0, left));
      left -= chunk.length;
      if (left <= 0) break;
      // Writing to a file never waits, and Ctrl-C must still be heard.
      await new Promise(setImmediate);
    }
    output.close();
  } catch (error) {
    if (error instanceof Unverifiable) throw new UsageError(error.message);
    if (!(error instanceof ClosedPipe)) throw error;
  }
  return 0;
}
