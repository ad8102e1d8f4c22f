import { randomBytes } from "node:crypto";
import type { Command } from "commander";
import type { Context } from "../core/parts.js";
import { Unverifiable } from "../core/problem.js";
import { plainContext } from "../core/rebuild.js";
import { digestSource } from "../core/sources/single-digest.js";
import { Values } from "../core/values.js";
import { bulkHashes } from "../fast/kernel.js";
import { ClosedPipe, UsageError } from "../node/errors.js";
import { openOutput, say } from "../node/output.js";
import type { Scheme } from "../schemes/compile.js";
import type { Rounds } from "../schemes/numbered-rounds.js";
import { numberedRounds } from "../schemes/numbered-rounds.js";
import { protectInputs } from "./open-inputs.js";
import { collect, fieldPairs, resolveScheme, runs, toValues, wholeNumber } from "./options.js";

// A scheme's raw bytes, before any draw or shuffle, for outside test suites.

/** A shuffle of one deck reads about this many. Later bytes of a round's stream never reach a player. */
const BYTES_A_ROUND = 256;
const CHUNK = 1 << 16;

/** An endless series of chunks. Each is valid only until the next is made. */
function* rawBytes(scheme: Scheme, trial: Rounds, context: Context): Generator<Uint8Array> {
  const definition = scheme.definition.source;
  // A sort hands out no bytes, but all of its keys come from one digest.
  const part = definition.kind === "rotation-sort" ? digestSource(definition, new Values()) : scheme.source;
  const chunk = new Uint8Array(CHUNK + BYTES_A_ROUND);
  for (let n = 0; ; ) {
    let filled = 0;
    while (filled < CHUNK) {
      const source = part.start(trial.round(n++), context);
      for (const end = filled + BYTES_A_ROUND; filled < end; ) {
        const block = source.block();
        if (!block) break;
        chunk.set(block, filled);
        filled += block.length;
      }
    }
    yield chunk.subarray(0, filled);
  }
}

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
