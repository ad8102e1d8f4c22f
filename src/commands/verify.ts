import type { Command } from "commander";
import { Checker } from "../batch/checker.js";
import type { Job } from "../batch/job.js";
import { EXIT, summaryOf } from "../batch/summary.js";
import { type Read, toBet } from "../core/bet.js";
import { named, withRole } from "../core/fields.js";
import { type Finding, toFinding } from "../core/finding.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { rebuild } from "../core/rebuild.js";
import { isObject } from "../core/record.js";
import { type Outcome, verify } from "../core/verify.js";
import { explainOneBet } from "../explain/one-bet.js";
import { native } from "../fast/native.js";
import type { Located } from "../mapping/reader.js";
import { UsageError } from "../node/errors.js";
import { Files } from "../node/files.js";
import { paintFor } from "../node/output.js";
import { Progress } from "../node/progress.js";
import { printable, toJson } from "../reports/escape.js";
import { picture } from "../reports/picture.js";
import { verifyText } from "../reports/text.js";
import { schemeOf } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { type BetFlags, betOptions, holeCardsOf, requireFlags, typedFields } from "./bet-flags.js";
import { findHand } from "./find-hand.js";
import {
  jobOf,
  type ProofFlags,
  payoutOptions,
  proofOptions,
  protectInputs,
  type ReadFlags,
  readOptions,
} from "./open-inputs.js";
import { collect, outputOptions, resolveScheme, runs, toValues } from "./options.js";
import { chooseReport, evidenceOf, FORMATS, type OutputFlags, writeAll, writeReport } from "./reporting.js";
import { FOR_FILES, FOR_FLAGS } from "./wording.js";

interface Flags extends BetFlags, ReadFlags, ProofFlags, OutputFlags {
  result?: string;
  hole?: string[];
  board?: string;
  board2?: string;
  file?: string;
  amount?: string;
  payout?: string;
}

const EXAMPLE = `dealproof verify hmac/mines --server-seed 'dealproof example seed' \\
  --hash e2a0b910bc6d77a4f23763d51570dc96929d27cc5adbebb062d4fc10530ed6c7 \\
  --client-seed lucky --nonce 1 --mines 5 --result 11,18,21,22,23`;

export function define(command: Command): void {
  betOptions(command.description("check one bet or hand"), "the bet's number under these seeds (in crash, the round)")
    .argument("[scheme]", "a name from `dealproof schemes`, or a scheme file; optional if --file names it")
    .option("--result <result>", `what you saw: 4,9,21 or "As Kd 7h" or 49.12 or JSON`)
    .option("--hole <seat=cards>", "in poker, a seat's hole cards, like 3=AsKd (repeatable)", collect)
    .option("--board <cards>", "in poker, the board")
    .option("--board2 <cards>", "in poker, the second board of a hand run twice")
    .option("--file <history>", "take the hand that --hand-id names from a history or log")

    .option("--amount <sum>", "everything staked")
    .option("--payout <sum>", "everything returned, the stake included")
    .option("--picks <list>", "the tiles or numbers that you picked, in order")
    .option("--target <number>", "in dice, limbo and crash, the number that you set");
  payoutOptions(command, "call the bet unverified if its payout cannot be checked; --amount and --payout imply this");
  runs(outputOptions(proofOptions(readOptions(command)), FORMATS), EXAMPLE, run);
}

async function run(name: string | undefined, flags: Flags): Promise<number> {
  if (name === undefined && !flags.file)
    throw new UsageError("verify needs a scheme, like stake/mines; `dealproof schemes` lists them");
  if (flags.trace && !["text", "json", "jsonl"].includes(flags.format))
    throw new UsageError("--trace goes with --format text or json");
  const files = new Files(flags.format === "html");
  const passed = name === undefined ? undefined : await resolveScheme(name, files);
  const job = await jobOf(flags, passed, files);
  if (flags.amount !== undefined || flags.payout !== undefined) job.payouts ??= true;
  // A hash that the user typed is their own note, wherever the round comes from.
  job.ownAnchors = flags.ownAnchors || flags.hash !== undefined || !flags.file;

  const entry: Read & Partial<Located> = flags.file
    ? await fromFile(flags, schemeOf(job), job, files)
    : typed(flags, passed as Scheme);
  await protectInputs(
    "--output",
    flags.output,
    [name, flags.file, ...(flags.seeds ?? []), ...(flags.commitments ?? [])],
    files,
  );
  const wording = !flags.file && flags.format === "text" ? FOR_FLAGS : FOR_FILES;
  const checker = new Checker(job, { chains: native, wording });
  const progress = new Progress();
  const bet = checker.prepare(entry);
  const { scheme, problem } = bet;
  const outcome = await checker.walkAndVerify(bet, progress.walking);
  progress.clear();

  let finding: Finding = { ...toFinding(outcome, scheme, wording), file: entry.file, line: entry.line };
  if (scheme && !problem) {
    finding = explainOneBet(finding, outcome.record, scheme, {
      schemePath: name === "-" ? undefined : name,
      findCommitment: (hash) => checker.seeds?.whereListed(hash),
    });
  }
  const drawable = scheme && !problem && outcome.result !== outcome.commitment;
  const trace = flags.trace && scheme && !problem ? await traceOf(outcome, scheme, checker) : undefined;

  if (flags.format === "text") {
    const text = verifyText(
      outcome,
      finding,
      drawable ? picture(scheme, outcome.record, outcome.result) : [],
      await paintFor(flags.output),
    );
    await writeAll(flags.output, trace ? `${trace.map(printable).join("\n")}\n\n${text}` : text);
  } else if (flags.format === "json" || flags.format === "jsonl")
    await writeAll(flags.output, `${toJson({ ...finding, trace })}\n`);
  else {
    await writeReport(await chooseReport(flags, evidenceOf(files)), flags.output, async (add) => {
      await add([{ finding, scheme: drawable ? scheme : undefined, outcome }]);
      return summaryOf([finding], [outcome]);
    });
  }
  return EXIT[outcome.verdict];
}

function typed(flags: Flags, scheme: Scheme): Read {
  const { result, hole, board, board2 } = flags;
  const showsDeal = hole || board !== undefined || board2 !== undefined;
  if (showsDeal && result !== undefined) throw new UsageError("give either --result, or --hole and --board");
  if (showsDeal && !named(scheme.fields, "seats"))
    throw new UsageError(`${scheme.name} deals no table; give what you saw as --result`);
  const fields = typedFields(flags, scheme);
  requireFlags(scheme, fields, flags.seeds ? withRole(scheme.needs, "setting") : scheme.needs);
  const values = attempt(() => toValues(result === undefined ? fields : { ...fields, result }, scheme));
  if (values instanceof Unverifiable) return { record: fields, problem: values };
  if (showsDeal) values.result = { holeCards: holeCardsOf(hole ?? []), board, board2 };
  if (isObject(values.result) && named(scheme.fields, "seats")) {
    const table = scheme.fields.filter(({ name }) => name === "button" || name === "seats");
    requireFlags(scheme, fields, table);
  }
  return { record: values };
}

/** Finds the hand, and makes the other flags bind it as `--set` does in a batch. */
async function fromFile(flags: Flags, scheme: Scheme | undefined, job: Job, files: Files): Promise<Located> {
  if ([flags.result, flags.hole, flags.board, flags.board2].some((flag) => flag !== undefined)) {
    throw new UsageError("with --file the cards come from the history; leave out --result, --hole and --board");
  }
  job.settings = { ...job.settings, ...toValues(typedFields({ ...flags, handId: undefined }, scheme), scheme) };
  return findHand(flags.file as string, flags, job, files);
}

async function traceOf({ record }: Outcome, scheme: Scheme, checker: Checker): Promise<string[]> {
  const { context, lines } = (await import("../explain/trace.js")).tracing(checker.context);
  if (verify(toBet(record, scheme), context).decidedBy?.reason === "no-result")
    attempt(() => rebuild(record, scheme, context));
  return lines;
}
