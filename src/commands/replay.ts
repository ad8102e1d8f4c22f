import type { Command } from "commander";
import { refuseStandIn } from "../core/commitments/digest.js";
import { type Field, HAND_ID, NONCE, named, SERVER_SEED } from "../core/fields.js";
import type { Context } from "../core/parts.js";
import { attempt, inWords, Unverifiable } from "../core/problem.js";
import { plainContext, rebuild } from "../core/rebuild.js";
import { type DealRecord, hashedText } from "../core/record.js";
import { tracing } from "../explain/trace.js";
import { ClosedPipe, UsageError } from "../node/errors.js";
import { openOutput, paintFor, say } from "../node/output.js";
import { printable, toJson } from "../reports/escape.js";
import type { Paint } from "../reports/paint.js";
import { picture } from "../reports/picture.js";
import { drawPanels } from "../reports/text.js";
import { findBuiltin } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { type BetFlags, betOptions, requireFlags, typedFields } from "./bet-flags.js";
import { protectInputs } from "./open-inputs.js";
import { outputOptions, resolveScheme, runs, toValues } from "./options.js";
import { FOR_FLAGS } from "./wording.js";

// The rounds that `replay` shows: one, or a range of nonces or hand ids.

export interface Range {
  field: Field;
  first: string;
  last: string;
}

export const RANGE = /^\s*(\d+)\.\.(\d+)\s*$/;

/** A hand id may be any text, so only `--hand-ids` takes a range of them. */
function rangeOf(nonce: string | undefined, handIds: string | undefined, scheme: Scheme): Range | undefined {
  const ofNonces = nonce?.includes("..");
  if (ofNonces && handIds !== undefined) throw new UsageError("give a range to --nonce or to --hand-ids, not to both");
  const [field, flag, text] = ofNonces ? [NONCE, "--nonce", nonce] : [HAND_ID, "--hand-ids", handIds];
  if (text === undefined) return undefined;
  const [, first, last] = RANGE.exec(text) ?? [];
  if (!first || !last || BigInt(first) > BigInt(last))
    throw new UsageError(`${flag} ${text} must be a rising range, like 0..999`);
  if (named(scheme.needs, field.name)) return { field, first, last };
  throw new UsageError(
    ofNonces
      ? `in ${scheme.name} each round has a seed of its own, so --nonce takes no range`
      : `${scheme.name} hashes no hand id, so it has no use for --hand-ids`,
  );
}

/** Hand ids keep the leading zeros of the first, because they are hashed as written. */
function* valuesIn({ field, first, last }: Range): Generator<string> {
  const width = field.type === "text" ? first.length : 0;
  for (let value = BigInt(first); value <= BigInt(last); value++) yield String(value).padStart(width, "0");
}

interface Flags extends BetFlags {
  handIds?: string;
  format: "text" | "json" | "jsonl";
  output?: string;
}

const EXAMPLE =
  "dealproof replay poker/chacha20 --server-seed demo --client-seed lucky --hand-id 1001 --button 4 --seats 1,2,4,6";

const ROUNDS_A_WRITE = 200;

export function define(command: Command): void {
  betOptions(
    command.description("show the deck or board that seeds give, with no verdict"),
    "the bet's number, or a range like 0..999",
  )
    .option("--hand-ids <range>", "in poker, a range of hand ids like 1..3")
    .argument("<scheme>", "a name from `dealproof schemes`, or a scheme file");
  runs(outputOptions(command, ["text", "json", "jsonl"]), EXAMPLE, run);
}

async function run(name: string, flags: Flags): Promise<number> {
  const scheme = await resolveScheme(name);
  await protectInputs("--output", flags.output, [name]);
  const fields = typedFields(flags, scheme);
  if (flags.handIds !== undefined && "handId" in fields) throw new UsageError("give either --hand-id or --hand-ids");
  if (RANGE.test(fields.handId ?? ""))
    say(`--hand-id ${fields.handId} is one id, as written; for a range, use --hand-ids`);
  const range = rangeOf(fields.nonce, flags.handIds, scheme);
  if (range) fields[range.field.name] = range.first;
  requireFlags(scheme, fields);

  const context = plainContext();
  try {
    if (fields.nonce !== undefined) fields.nonce = hashedText(fields, named(scheme.fields, NONCE.name) ?? NONCE);
    const typed = toValues(fields, scheme);
    const first = withCommitment(typed, scheme, context);
    // Some hashes cover the round's id, so a computed hash is computed again for each round.
    const round = (value: string) =>
      first.hashComputed && range && named(scheme.commitment.fields, range.field.name)
        ? withCommitment({ ...typed, [range.field.name]: value }, scheme, context)
        : { ...first, ...(range && { [range.field.name]: value }) };
    const paint = await paintFor(flags.output);
    const output = openOutput(flags.output);
    const isList = flags.format === "json" && range;
    let text = isList ? "[\n" : "";
    let count = 0;
    for (const value of range ? valuesIn(range) : [""]) {
      const between = count++ === 0 ? "" : isList ? "," : flags.format === "text" ? "\n" : "";
      text += between + showRound(round(value), scheme, context, flags, paint);
      if (count % ROUNDS_A_WRITE > 0) continue;
      await output.write(text);
      text = "";
      // Writing to a file never waits, and Ctrl-C must still be heard.
      await new Promise(setImmediate);
    }
    await output.write(isList ? `${text}]\n` : text);
    output.close();
  } catch (error) {
    if (error instanceof Unverifiable) throw new UsageError(inWords(error, FOR_FLAGS));
    if (!(error instanceof ClosedPipe)) throw error;
  }
  return 0;
}

/** Adds the hash that the seed opens, so that `batch` can read the records back. */
function withCommitment(typed: DealRecord, scheme: Scheme, context: Context): DealRecord {
  const { commitment } = scheme;
  if (commitment.complete) return commitment.complete(typed, true);
  if (!commitment.hashOf) return typed;
  if (typed.serverSeedHash === undefined) {
    refuseStandIn(hashedText(typed, SERVER_SEED), "none");
    const hash = attempt(() => commitment.hashOf?.(typed, context.hashes));
    return typeof hash === "string" ? { ...typed, serverSeedHash: hash, hashComputed: true } : typed;
  }
  const opening = commitment.open(typed, context);
  if (opening.status === "failed" || opening.note) say(opening.note ?? opening.message);
  return { ...typed, serverSeed: opening.respelled ?? typed.serverSeed };
}

function showRound(record: DealRecord, scheme: Scheme, plain: Context, flags: Flags, paint: Paint): string {
  const { context, lines: trace } = flags.trace ? tracing(plain) : { context: plain, lines: undefined };
  const result = rebuild(record, scheme, context);
  // A record may name only a built-in scheme.
  const name = findBuiltin(scheme.name) === scheme ? scheme.name : scheme.definition.name;
  if (flags.format !== "text") return `${toJson({ scheme: name, ...record, result, trace })}\n`;
  const title = [scheme.name, record.nonce && `nonce ${record.nonce}`, record.handId && `hand ${record.handId}`]
    .filter(Boolean)
    .join(", ");
  const panels = picture(scheme, record).map((panel) => ({ ...panel, title: printable(title) }));
  return `${[...(trace ?? []).map(printable), ...drawPanels(panels, paint)].join("\n")}\n`;
}
