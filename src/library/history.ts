// The library's `batch` and `statement`.

import { openJob } from "../batch/job.js";
import type { VerdictLine } from "../batch/lines.js";
import { type BatchOptions, runBatch } from "../batch/run.js";
import { type Summary as BatchSummary, conclude } from "../batch/summary.js";
import type { Verdict } from "../core/judge.js";
import { DealproofError, quote } from "../core/problem.js";
import type { DealRecord } from "../core/record.js";
import { Hints } from "../explain/hints.js";
import { native } from "../fast/native.js";
import { MOST_TOP, type PokerChoices, USUAL_TOP } from "../history/poker/hands.js";
import { GROUPINGS, type Grouping } from "../history/rows.js";
import { loadMapping } from "../mapping/file.js";
import type { Input } from "../mapping/reader.js";
import { builtin } from "../schemes/catalog.js";
import { figuresOf, runStatement } from "../statement/statement.js";
import { asInJson, type VerifyOptions, wording } from "./one-record.js";
import { type Run, runOf } from "./run.js";
import { compiledOf, type Scheme } from "./scheme.js";
import { filesOf, listInputsOf, type Source } from "./sources.js";

export interface CheckOptions extends VerifyOptions {
  /** Seeds that were revealed later, and the hashes that you saved before play. */
  seeds?: Source;
  commitments?: Source;
  /** The lines in which verdicts are counted, and a statement's sums are added up. */
  by?: readonly Grouping[];
  /** Fields that the records lack, such as `{ mines: 3 }`. A record that says otherwise is unverified. */
  set?: DealRecord;
  /** The parsed JSON of a mapping file, and each scheme file that it names, by that name. */
  mapping?: object;
  schemes?: Readonly<Record<string, Scheme>>;
  /** About how large the pieces are into which the input is cut. No verdict depends on it. @internal */
  pieceBytes?: number;
}

export interface Summary
  extends Pick<BatchSummary, "counts" | "payouts" | "warnings" | "missingSeeds" | "skipped" | "notes"> {
  /** `match` only if every record matched. `suspect` if none failed, but the history raises a serious warning. */
  verdict: Verdict | "suspect";
}

export interface Statement extends Summary, ReturnType<typeof figuresOf> {}

export interface StatementOptions extends CheckOptions, PokerChoices {}

/** Checks every record of a history, and yields the findings in the order of the input. */
export function check(source: Source, options: CheckOptions = {}): Run<Summary & { lines?: VerdictLine[] }> {
  return runOf(async (report) => {
    const found = await runBatch(...(await open(source, options, report)));
    return { ...summaryOf(found), ...(found.byLine && { lines: found.byLine.lines }) };
  });
}

/** Checks a history with its payouts, and adds up what was staked, returned and expected. */
export function statement(source: Source, options: StatementOptions = {}): Run<Statement> {
  return runOf(async (report) => {
    const { top = USUAL_TOP } = options;
    if (!Number.isInteger(top) || top < 0 || top > MOST_TOP)
      throw new DealproofError(
        "bad-input",
        `options.top is ${quote(top)}; it must be a whole number from 0 to ${MOST_TOP}`,
      );
    const found = await runStatement(...(await open(source, { ...options, payouts: options.payouts ?? true }, report)));
    return asInJson<Statement>({ ...summaryOf(found), ...figuresOf(found) });
  });
}

async function open(
  source: Source,
  options: StatementOptions,
  report: BatchOptions["report"],
): Promise<[Input[], BatchOptions]> {
  const { ownAnchors, maxSteps, pieceBytes } = options;
  const unknown = [options.by ?? []].flat().find((name) => !GROUPINGS.includes(name));
  if (unknown)
    throw new DealproofError("bad-input", `options.by names ${quote(unknown)}; it takes ${GROUPINGS.join(", ")}`);
  const passed = compiledOf(options.scheme);
  const schemes = new Map(Object.entries(options.schemes ?? {}));
  const findScheme = (name: string) => {
    const given = compiledOf(schemes.get(name), `schemes[${quote(name)}]`);
    if (given || !/\.json$/i.test(name)) return given ?? builtin(name);
    const advice = "load it with loadScheme, and pass it under that name in options.schemes";
    throw new DealproofError("bad-scheme", `the mapping names the scheme file ${quote(name)}; ${advice}`);
  };
  const mapped = options.mapping ? await loadMapping(options.mapping, "mapping", findScheme, passed) : {};
  const { inputs, job } = await openJob(filesOf(source, "input"), {
    by: options.by && [options.by].flat(),
    player: options.player,
    top: options.top,
    scheme: mapped.scheme ?? passed,
    mapping: mapped.mapping,
    settings: { ...mapped.settings, ...options.set },
    seeds: listInputsOf(options.seeds, "seeds"),
    commitments: listInputsOf(options.commitments, "commitments"),
    payouts: options.payouts,
    ownAnchors,
    maxSteps,
  });
  const hints: BatchOptions["hints"] = (findCommitment) => new Hints({ hashes: native, findCommitment });
  return [inputs, { job, matches: true, report, hints, pieceBytes, front: { chains: native, bulk: native, wording } }];
}

/** Throws where the command would give no verdict, so that a program cannot take a damaged file for a clean one. */
function summaryOf(found: BatchSummary): Summary {
  const { counts, payouts, warnings, missingSeeds, skipped, notes, errors } = found;
  const { verdict } = conclude(found);
  if (errors.length > 0 || verdict === "no-verdict") {
    const causes = errors.map(({ file, message }) => `${file}: ${message}`);
    throw new DealproofError("bad-input", causes.join("; ") || "no log or hand history was found");
  }
  return { verdict, counts, payouts, warnings, missingSeeds, skipped, notes };
}
