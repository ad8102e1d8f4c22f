// A run over many files: pieces go out to be checked, and their results come back in input order.

import type { FastHashes, Job, WalkProgress } from "../check/checker.js";
import { confirmPaths } from "../check/confirm-paths.js";
import type { Finding, Hint, SharedCause } from "../core/finding.js";
import { plainContext } from "../core/rebuild.js";
import type { DealRecord } from "../core/record.js";
import type { Outcome } from "../core/verify.js";
import { HISTORY_CHECKS } from "../history/checks.js";
import { type Fairness, testFairness } from "../history/fairness.js";
import { type Groups, group, labelNames } from "../history/groups.js";
import { History } from "../history/history.js";
import { Ledger } from "../history/ledger.js";
import { DEFAULT_GROUPING, NO_SCHEME, type PackedRows } from "../history/rows.js";
import { Warnings } from "../history/warnings.js";
import type { ReadOptions } from "../readers/detect.js";
import { ReadError } from "../readers/format.js";
import { type Input, split } from "../readers/read.js";
import type { Scheme } from "../schemes/compile.js";
import { count, drain, type Item, PieceChecker, type PieceResult, type Task, warnOfPayout } from "./pieces.js";
import { SeedUse } from "./seed-use.js";
import type { Summary } from "./summary.js";
import { Totals } from "./totals.js";

/** `outcome` and `scheme` come only with the first findings, so that a report can draw them. */
export interface Reported {
  finding: Finding;
  outcome?: Outcome | undefined;
  scheme?: Scheme | undefined;
}

/** Looks for the likely mistake behind a finding. It is handed in, because it has no part in a verdict. */
export interface Explainer {
  explain(record: DealRecord, scheme: Scheme, finding: Finding): Hint[] | undefined;
  shared(): SharedCause[];
  readonly exhausted: boolean;
}

export interface BatchOptions {
  job: Job;
  from?: ReadOptions["from"];
  strict?: boolean | undefined;
  /** Whether matches are reported one by one. */
  matches: boolean;
  /** The run waits for this, so a slow reader of the output slows it down. */
  report(findings: Reported[]): Promise<void> | void;
  fast?: FastHashes;
  /** Other threads. `run` may decline a task, which is then done here. */
  workers?: { inFlight: number; run(task: Task): Promise<PieceResult> | undefined } | undefined;
  onWalk?: WalkProgress | undefined;
  /** Told after each piece how many records have been checked so far. */
  onRecords?: ((records: number) => void) | undefined;
  /** Told after each piece. It may throw to end the run. */
  onRows?(ledger: Ledger): void;
  /** `findCommitment` tells where else in the history a hash stands. */
  hints?(findCommitment: (hash: string) => string | undefined): Explainer;
}

const NAMED_AS_DATA = /\.(csv|tsv|json|jsonl|ndjson|phhs?|ohh)(\.gz)?$/i;

/** How many findings of each verdict come with their outcome. */
export const RECORDS_KEPT = 2000;

/** A finished run: its summary, and the history from which a statement is drawn. */
export interface Checked {
  summary: Summary;
  history: History;
  lines: Groups;
  fairness: Fairness;
}

export const runHistory = (inputs: readonly Input[], options: BatchOptions): Promise<Checked> =>
  new Batch(options).run(inputs);

export const runBatch = async (inputs: readonly Input[], options: BatchOptions): Promise<Summary> =>
  (await runHistory(inputs, options)).summary;

class Batch {
  private readonly local: PieceChecker;
  private readonly totals = new Totals();
  private readonly warnings = new Warnings();
  private readonly ledger = new Ledger();
  private readonly hints: Explainer | undefined;
  private readonly seedUse = new SeedUse();
  private readonly errors: Summary["errors"] = [];
  private readonly skipped: Summary["skipped"] = [];
  /** How many more findings of each verdict may come with their outcome. */
  private readonly room = { match: RECORDS_KEPT, mismatch: RECORDS_KEPT, unverified: RECORDS_KEPT };
  /** Steps that must run in input order, each waiting for its piece. */
  private readonly queue: (() => Promise<void> | void)[] = [];
  /** Lines before the present file, and before the present piece. */
  private fileStart = 0;
  private position = 0;

  constructor(private readonly options: BatchOptions) {
    this.local = new PieceChecker(options.job, options.fast);
    this.hints = options.hints?.(
      (hash) => this.ledger.findCommitment(hash) ?? this.local.checker.seeds?.whereListed(hash),
    );
  }

  async run(given: readonly Input[]): Promise<Checked> {
    const inputs = await confirmPaths(given, this.local.names, this.options.from);
    for (const input of inputs) await this.read(input);
    for (const step of this.queue.splice(0)) await step();
    const { job, fast } = this.options;
    const history = new History(this.ledger);
    for (const check of HISTORY_CHECKS) check(history, this.warnings);
    const lines = group(this.ledger.labels, labelNames(job.by ?? DEFAULT_GROUPING));
    const replay = {
      context: plainContext(fast?.bulk),
      schemeNamed: (name: string) => this.local.checker.schemeNamed(name),
    };
    const fairness = testFairness(history, lines, replay, this.warnings);
    return { summary: this.summarise(), history, lines, fairness };
  }

  private async read({ name: file, optional, chunks }: Input): Promise<void> {
    const { from, matches, workers } = this.options;
    const isSkippable = optional && !NAMED_AS_DATA.test(file);
    let before = 0;
    this.queue.push(() => {
      before = this.totals.records;
      this.fileStart = ++this.position;
      this.ledger.startFile(file, this.fileStart);
    });
    try {
      for await (const piece of split(chunks(), this.local.names, { from, inFolder: optional })) {
        const task = { piece, matches, outcomes: { ...this.room } };
        const sent = workers?.run(task);
        // A failure is met when its turn comes.
        sent?.catch(() => undefined);
        const result = sent ?? this.local.check(task);
        this.queue.push(async () => this.absorb(file, this.withOtherRows(await result)));
        while (this.queue.length > (workers?.inFlight ?? 0)) await this.queue.shift()?.();
      }
      this.queue.push(() => {
        if (this.totals.records > before || this.errors.at(-1)?.file === file) return;
        (isSkippable ? this.skipped : this.errors).push({ file, message: "the file holds no record" });
      });
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      this.queue.push(
        () =>
          void (
            error.unknown && (isSkippable || (optional && /JSON holds no bets/.test(error.message)))
              ? this.skipped
              : this.errors
          ).push({ file, message: error.message }),
      );
    }
  }

  /** Checks a piece again if it lacks a seed that one of its own rows, or an earlier row, reveals. */
  private withOtherRows(result: PieceResult): PieceResult {
    if (!this.seedUse.canSupply(result) || !result.lacking) return result;
    const task = { piece: result.lacking.piece, matches: this.options.matches, outcomes: this.room };
    return this.local.check(task, this.seedUse.otherRows);
  }

  private async absorb(file: string, result: PieceResult): Promise<void> {
    const base = this.position - this.fileStart;
    this.totals.merge(result.totals);
    this.addRows(result.rows, file);
    if (result.fault && this.errors.at(-1)?.file !== file) this.errors.push({ file, message: result.fault });

    const reported: Reported[] = [];
    for (const waiting of result.items) {
      const item = waiting.finding ? waiting : await this.checkChainRound(waiting.line, waiting.record, result);
      if (!item?.finding) continue;
      const { finding, wanted } = item;
      finding.file = file;
      finding.line = base + item.line;
      if (wanted) this.seedUse.addMissing(wanted);
      const isMatch = finding.verdict === "match";
      const outcome = this.room[finding.verdict]-- > 0 ? item.outcome : undefined;
      const scheme = outcome && this.local.checker.schemeFor(outcome.record);
      if (!isMatch) finding.hints = outcome && scheme && this.hints?.explain(outcome.record, scheme, finding);
      reported.push({ finding, outcome, scheme });
    }
    this.addRows(this.local.packer.take(), file);
    this.position += result.lines;
    for (const [code, line, example, detail] of result.warnings)
      this.warnings.add(code, () => `${example} at ${file}:${base + line}${detail ? `: ${detail}` : ""}`);
    const { seeds, saved } = this.local.checker;
    this.seedUse.addUsed(result.usedSeeds, result.seenCommitments);
    this.seedUse.addUsed(drain(seeds?.used), drain(saved?.seen));
    this.options.onRecords?.(this.totals.records);
    if (reported.length > 0) await this.options.report(reported);
  }

  private addRows(rows: PackedRows, file: string): void {
    this.ledger.add(rows, this.position);
    this.options.onRows?.(this.ledger);
    for (const [line, message] of rows.badTimes)
      this.warnings.add("unreadable-time", () => `${file}:${this.position - this.fileStart + line}: ${message}`);
  }

  private async checkChainRound(
    line: number,
    record: DealRecord,
    { warnings }: PieceResult,
  ): Promise<Item | undefined> {
    const checked = await this.local.checker.check({ record }, this.options.onWalk);
    this.local.packer.add(line, checked.scheme, checked.outcome);
    warnOfPayout(checked.outcome, line, warnings);
    return count(checked, checked.outcome, line, this.totals, this.options.matches);
  }

  private summarise(): Summary {
    const { job, strict = false } = this.options;

    const { schemes, trust, notes } = this.totals.data;
    // A seed may belong to a record that was never read, or that has no scheme to be hashed by.
    const wasJoined = this.errors.length === 0 && [...schemes.keys()].some((name) => name !== NO_SCHEME);
    this.seedUse.warnOfUnused(wasJoined ? job : { ...job, seeds: [] }, this.warnings);
    return {
      counts: this.totals.sum(),
      ...this.totals.payouts(),
      schemes: [...schemes.keys()]
        .sort()
        .map((scheme) => ({ scheme, ...(schemes.get(scheme) as Omit<Summary["schemes"][number], "scheme">) })),
      warnings: this.warnings.list(),
      errors: this.errors,
      skipped: this.skipped,
      missingSeeds: [...this.seedUse.missing],
      causes: this.hints?.shared() ?? [],
      trust: [...trust].sort(),
      notes: [
        ...[...notes].map(([note, times]) => `${note} (${times} ${times === 1 ? "record" : "records"})`).sort(),
        ...this.seedUse.notes,
        ...(this.hints?.exhausted || this.room.mismatch < 0
          ? ["the search for hints stopped early, to save time"]
          : []),
      ],
      strict,
    };
  }
}
