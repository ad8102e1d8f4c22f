// A run over many files: pieces go out to be checked, and their results come back in input order.

import { type WalkProgress, walkAhead } from "../check/chains.js";
import type { Job } from "../check/checker.js";
import { hasSeed } from "../check/seeds.js";
import type { Finding } from "../core/finding.js";
import type { Hashes } from "../core/hashes.js";
import type { Scheme } from "../core/parts.js";
import { type DealRecord, tidyHash } from "../core/record.js";
import type { Outcome } from "../core/verify.js";
import { Causes } from "../explain/hints.js";
import type { ReadOptions } from "../readers/detect.js";
import { ReadError } from "../readers/format.js";
import { type Chunks, split } from "../readers/read.js";
import { drain, type Item, PieceChecker, type PieceResult, type Task } from "./pieces.js";
import { Ledger } from "./repeats.js";
import { commitmentPrint } from "./rounds.js";
import type { Summary } from "./summary.js";
import { Totals } from "./totals.js";
import { Warnings } from "./warnings.js";

export interface Input {
  name: string;
  /** Met in a folder rather than named, so it is skipped if it is no log or history. */
  optional?: boolean;
  chunks(): Chunks;
}

/** `record` and `scheme` come with the first findings only, for drawing them. */
export interface Reported {
  finding: Finding;
  record?: DealRecord | undefined;
  scheme?: Scheme | undefined;
  /** From `verify` only: each check by itself. */
  outcome?: Outcome;
}

export interface BatchOptions {
  job: Job;
  from?: ReadOptions["from"];
  strict?: boolean | undefined;
  /** Whether matches are reported one by one. */
  matches: boolean;
  /** The run waits for this, so a slow reader of the output slows it down. */
  report(findings: Reported[]): Promise<void> | void;
  fast?: { chains?: Hashes; bulk?: Hashes };
  /** Other threads. `run` may decline a task, which is then done here. */
  workers?: { inFlight: number; run(task: Task): Promise<PieceResult> | undefined } | undefined;
  onWalk?: WalkProgress | undefined;
  /** How a hint's command names a scheme that is not built in. */
  schemePath?: string | undefined;
}

/** How many matches, and how many other findings, come with their record. */
export const RECORDS_KEPT = 2000;
const MISSING_SEEDS_LISTED = 1000;

export const runBatch = (inputs: readonly Input[], options: BatchOptions): Promise<Summary> =>
  new Batch(options).run(inputs);

class Batch {
  private readonly local: PieceChecker;
  private readonly totals = new Totals();
  private readonly warnings = new Warnings();
  private readonly ledger = new Ledger(this.warnings);
  private readonly causes: Causes;
  private readonly usedSeeds = new Set<number>();
  private readonly seenCommitments = new Set<number>();
  private readonly missingSeeds = new Set<string>();
  private readonly errors: Summary["errors"] = [];
  private readonly skipped: Summary["skipped"] = [];
  private readonly kept = { matches: 0, others: 0 };
  /** Steps that must run in input order, each waiting for its piece. */
  private readonly queue: (() => Promise<void> | void)[] = [];
  /** Lines before the present file, and before the present piece. */
  private fileStart = 0;
  private place = 0;

  constructor(private readonly options: BatchOptions) {
    this.local = new PieceChecker(options.job, options.fast);
    const hashes = options.fast?.chains ?? this.local.checker.context.hashes;
    this.causes = new Causes({
      hashes: options.fast?.bulk ?? hashes,
      schemePath: options.schemePath,
      findCommitment: (hash) =>
        this.ledger.findCommitment(commitmentPrint(hash, hashes)) ?? this.local.checker.seeds?.whereListed(hash),
    });
  }

  async run(inputs: readonly Input[]): Promise<Summary> {
    for (const input of inputs) await this.read(input);
    for (const step of this.queue.splice(0)) await step();
    return this.summarise();
  }

  private async read({ name: file, optional, chunks }: Input): Promise<void> {
    const { from, matches, workers } = this.options;
    let before = 0;
    const counted = () => Object.values(this.totals.sum()).reduce((sum, count) => sum + count);
    this.queue.push(() => {
      before = counted();
      this.fileStart = ++this.place;
      this.ledger.startFile(file, this.fileStart);
    });
    try {
      for await (const piece of split(chunks(), this.local.names, { from, wary: optional })) {
        const fewest = matches ? Math.min(this.kept.matches, this.kept.others) : this.kept.others;
        const task = { piece, matches, records: RECORDS_KEPT - fewest };
        const sent = workers?.run(task);
        // A failure is met when its turn comes.
        sent?.catch(() => undefined);
        const result = sent ?? this.local.check(task);
        this.queue.push(async () => this.absorb(file, await result));
        while (this.queue.length > (workers?.inFlight ?? 0)) await this.queue.shift()?.();
      }
      this.queue.push(() => {
        if (counted() > before || this.errors.at(-1)?.file === file) return;
        (optional ? this.skipped : this.errors).push({ file, message: "the file holds no record" });
      });
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      this.queue.push(
        () => void (error.unknown && optional ? this.skipped : this.errors).push({ file, message: error.message }),
      );
    }
  }

  private async absorb(file: string, result: PieceResult): Promise<void> {
    const base = this.place - this.fileStart;
    this.totals.merge(result.totals);
    this.ledger.add(result.rounds, this.place);
    this.place += result.lines;
    for (const [code, line, example] of result.warnings)
      this.warnings.add(code, () => `${example} at ${file}:${base + line}`);
    if (result.fault && this.errors.at(-1)?.file !== file) this.errors.push({ file, message: result.fault });

    const reported: Reported[] = [];
    for (const waiting of result.items) {
      const item = waiting.finding ? waiting : await this.settleChainRound(waiting);
      if (!item?.finding) continue;
      const { finding, wanted } = item;
      finding.file = file;
      finding.line = base + item.line;
      if (wanted && this.missingSeeds.size < MISSING_SEEDS_LISTED) this.missingSeeds.add(wanted);
      const isMatch = finding.verdict === "match";
      const record = this.kept[isMatch ? "matches" : "others"]++ < RECORDS_KEPT ? item.record : undefined;
      const scheme = record && this.local.checker.prepare(record).scheme;
      if (!isMatch) finding.hints = record && scheme && this.causes.explain(record, scheme, finding);
      reported.push({ finding, record, scheme });
    }
    const { seeds, saved } = this.local.checker;
    for (const row of result.usedSeeds.concat(drain(seeds?.used))) this.usedSeeds.add(row);
    for (const row of result.seenCommitments.concat(drain(saved?.seen))) this.seenCommitments.add(row);
    if (reported.length > 0) await this.options.report(reported);
  }

  private async settleChainRound({ line, record }: Item): Promise<Item | undefined> {
    const { checker } = this.local;
    const prepared = checker.prepare(record as DealRecord);
    await walkAhead(prepared, checker.context, this.options.onWalk);
    return this.local.settle(prepared, line, this.totals, this.options.matches);
  }

  private summarise(): Summary {
    const { job, strict = false } = this.options;
    const describe = (row: DealRecord) =>
      `${row.handId ? `hand ${row.handId}` : tidyHash(row.serverSeedHash) || "the seed"} at ${row.file}:${row.line}`;
    this.ledger.close();
    job.seeds?.forEach((row, n) => {
      if (!this.usedSeeds.has(n) && hasSeed(row)) this.warnings.add("unused-seed", () => describe(row));
    });
    job.commitments?.forEach((row, n) => {
      if (!this.seenCommitments.has(n)) this.warnings.add("commitment-without-record", () => describe(row));
    });
    const { schemes, trust, notes } = this.totals.data;
    return {
      counts: this.totals.sum(),
      schemes: [...schemes.keys()]
        .sort()
        .map((scheme) => ({ scheme, ...(schemes.get(scheme) as Omit<Summary["schemes"][number], "scheme">) })),
      warnings: this.warnings.list(),
      errors: this.errors,
      skipped: this.skipped,
      missingSeeds: [...this.missingSeeds],
      causes: this.causes.shared(),
      trust: [...trust].sort(),
      notes: [
        ...[...notes].map(([note, count]) => `${note} (${count} ${count === 1 ? "record" : "records"})`).sort(),
        ...(this.causes.exhausted || this.kept.others > RECORDS_KEPT
          ? ["the search for hints stopped early, to save time"]
          : []),
      ],
      strict,
    };
  }
}
