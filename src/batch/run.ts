// A run over many files: pieces go out to be checked, and their results come back in input order.

import { byCodeUnit } from "../core/encodings.js";
import type { Finding, Hint, SharedCause } from "../core/finding.js";
import { reference } from "../core/hashes.js";
import { inWords, type Said } from "../core/problem.js";
import { plainContext } from "../core/rebuild.js";
import { type DealRecord, hasSeed, tidyHash } from "../core/record.js";
import { ReadError } from "../formats/lines.js";
import { HISTORY_CHECKS } from "../history/checks.js";
import { type Fairness, testFairness } from "../history/fairness.js";
import { type Groups, group, labelNames } from "../history/groups.js";
import { History } from "../history/history.js";
import { Ledger } from "../history/ledger.js";
import { SHARES } from "../history/luck.js";
import { Hands } from "../history/poker/hands.js";
import type { PlayerLuck } from "../history/poker/luck.js";
import type { HandResult } from "../history/poker/results.js";
import { DEFAULT_GROUPING, NO_SCHEME } from "../history/rows.js";
import { trustOfRun } from "../history/trust.js";
import { Warnings } from "../history/warnings.js";
import { confirmPaths, HELD_OF_PIPES, isSkipped, type Part, Parts } from "../mapping/inputs.js";
import { type Input, type Piece, piecesOf } from "../mapping/reader.js";
import { MappingNotes } from "../mapping/used.js";
import type { Scheme } from "../schemes/compile.js";
import { OwnSeeds, type SeedsMet } from "../seeds/own.js";
import type { Front, WalkProgress } from "./checker.js";
import type { Job } from "./job.js";
import { refuseManyLines, verdictLines } from "./lines.js";
import { type Found, PieceChecker, type PieceResult, type Task } from "./piece.js";
import type { Summary } from "./summary.js";
import { Totals } from "./totals.js";

/** `outcome` and `scheme` come only with the first findings, so that a report can draw them. */
export interface Reported extends Found {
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
  front?: Front;
  strict?: boolean | undefined;
  /** Whether matches are reported one by one. */
  matches: boolean;
  /** The run waits for this, so a slow reader of the output slows it down. */
  report(findings: Reported[]): Promise<void> | void;
  /** Other threads. `run` may decline a task, which is then done here. */
  workers?: { inFlight: number; run(task: Task): Promise<PieceResult> | undefined } | undefined;
  /** About how large a piece is. No verdict depends on it. */
  pieceBytes?: number | undefined;
  onWalk?: WalkProgress | undefined;
  /** Told after each piece. It may throw to end the run. */
  onProgress?: ((records: number, ledger: Ledger) => void) | undefined;
  /** `findCommitment` tells where else in the history a hash stands. */
  hints?(findCommitment: (hash: string) => string | undefined): Explainer;
}

/** A finished run: its summary, and the history from which a statement is drawn. */
export interface Checked {
  summary: Summary;
  history: History;
  lines: Groups;
  fairness: Fairness;
  /** Poker hands, if a statement is wanted, and the luck of their deal. */
  hands: HandResult[];
  deals: PlayerLuck[];
}

/** How many findings of each verdict come with their outcome. */
const RECORDS_KEPT = 2000;
/** How many rounds of a file decide whether its guessed round numbers are right. */
const GUESSES_TRIED = 200;
const MISSING_LISTED = 1000;
const MORE_MISSING = `only the first ${MISSING_LISTED} missing seeds are listed; add those, and the next run lists more`;
const PIPE_TOO_LONG = `seeds were looked for only in the next ${HELD_OF_PIPES >> 20} MiB of a pipe; save it as a file to search all of it`;

export const runHistory = (inputs: readonly Input[], options: BatchOptions): Promise<Checked> =>
  new Batch(inputs, options).run();

export const runBatch = async (inputs: readonly Input[], options: BatchOptions): Promise<Summary> =>
  (await runHistory(inputs, options)).summary;

/** A part of the input, with the work on it under way. */
type Started = Omit<Part, "piece"> & { result?: Promise<PieceResult> | PieceResult | undefined };

class Batch {
  private readonly local: PieceChecker;
  private readonly parts: Parts;
  private readonly own: OwnSeeds;
  private readonly hints: Explainer | undefined;
  private readonly totals = new Totals();
  private readonly warnings = new Warnings();
  private readonly ledger = new Ledger();
  private readonly hands: Hands;
  private readonly mapping = new MappingNotes();
  private readonly errors: Summary["errors"] = [];
  private readonly skipped: Summary["skipped"] = [];
  private readonly missingSeeds = new Set<string>();
  private readonly usedSeeds = new Set<number>();
  private readonly seenCommitments = new Set<number>();
  /** How many more findings of each verdict may come with their outcome. */
  private readonly room = { match: RECORDS_KEPT, mismatch: RECORDS_KEPT, unverified: RECORDS_KEPT };
  private readonly started: Started[] = [];
  /** How many records came before the present file, why the rest of it cannot be read, and what its first rounds showed. */
  private file: { before: number; fault?: Said | undefined; doubtsNumbers?: boolean } = { before: 0 };
  private starter: string | undefined;

  constructor(
    inputs: readonly Input[],
    private readonly options: BatchOptions,
  ) {
    const { job, front, pieceBytes } = options;
    this.local = new PieceChecker(job, front);
    this.parts = new Parts(inputs, (input) => piecesOf(input, this.local.reader.names, job, pieceBytes));
    this.hands = new Hands(job);
    this.own = new OwnSeeds(front?.chains ?? reference);
    this.hints = options.hints?.(
      (hash) => this.ledger.findCommitment(hash) ?? this.local.checker.seeds?.whereListed(hash),
    );
  }

  async run(): Promise<Checked> {
    const { job, front, workers } = this.options;
    await confirmPaths(this.parts, this.local.reader);
    for await (const { input, piece, error } of this.parts) {
      this.started.push({ input, error, result: piece && this.send(this.taskFor(piece)) });
      while (this.started.length > (workers?.inFlight ?? 0)) await this.finishNext();
    }
    while (this.started.length > 0) await this.finishNext();

    const history = new History(this.ledger);
    for (const check of HISTORY_CHECKS) check(history, this.warnings);
    const lines = group(this.ledger.labels, labelNames(job.by ?? DEFAULT_GROUPING));
    const replay = {
      context: plainContext(front?.bulk),
      schemeNamed: (name: string) => this.local.checker.schemeNamed(name),
    };
    const fairness = testFairness(history, lines, replay, this.warnings);
    const deals = this.hands.deals.test(this.warnings, this.ledger.hasTrials ? SHARES.deal : 1);
    this.warnOfUnusedRows();
    return { summary: this.summarise(history), history, lines, fairness, hands: this.hands.results, deals };
  }

  private taskFor(piece: Piece): Task {
    return { piece, matches: this.options.matches, outcomes: { ...this.room } };
  }

  private send(task: Task): Promise<PieceResult> | PieceResult {
    const sent = this.options.workers?.run(task);
    // A failure is met when its turn comes.
    sent?.catch(() => undefined);
    return sent ?? this.local.check(task);
  }

  private async finishNext(): Promise<void> {
    const { input, error, result } = this.started.shift() as Started;
    if (!result) return this.endFile(input, error);
    let checked = await result;
    if (this.file.fault) return;
    const { piece, mustWalk, seedsMet } = checked;
    this.own.add(seedsMet);
    this.noteUsedRows(checked);
    if (piece && mustWalk) checked = await this.checkInFull(piece, undefined);
    if (piece && checked.lacking.size > 0) {
      await this.own.complete(() => this.seedsAhead());
      if (this.own.maySupply(checked.lacking)) checked = await this.checkInFull(piece, this.own);
    }
    if (piece && checked.guessesFit?.length && this.file.doubtsNumbers === undefined) {
      await this.own.complete(() => this.seedsAhead());
      this.file.doubtsNumbers = !(await this.mostGuessesFit(piece));
      checked = await this.checkInFull(piece, this.own);
    }
    await this.absorb(input.name, checked);
  }

  /** A column such as `id` may count rows, or a database's entries. Every round would then look false. */
  private async mostGuessesFit(first: Piece): Promise<boolean> {
    let fits: boolean[] = [];
    for await (const piece of this.restOfFile(first)) {
      const { guessesFit = [] } = await this.checkInFull(piece, this.own);
      fits = fits.concat(guessesFit).slice(0, GUESSES_TRIED);
      if (fits.length === GUESSES_TRIED) break;
    }
    return 2 * fits.filter(Boolean).length >= fits.length;
  }

  /** The pieces of the present file that hold rounds of a chain, from `first` on. */
  private async *restOfFile(first: Piece): AsyncGenerator<Piece> {
    yield first;
    for (const { result } of this.started) {
      if (!result) return;
      const { piece } = await result;
      if (piece) yield piece;
    }
    for await (const { piece } of this.parts.ahead()) {
      if (!piece) return;
      yield piece;
    }
  }

  private async checkInFull(piece: Piece, own: OwnSeeds | undefined): Promise<PieceResult> {
    const { doubtsNumbers = false } = this.file;
    const result = await this.local.checkInFull(this.taskFor(piece), own, this.options.onWalk, doubtsNumbers);
    this.noteUsedRows(result);
    return result;
  }

  private async *seedsAhead(): AsyncGenerator<SeedsMet> {
    for (const { result } of this.started) if (result) yield (await result).seedsMet;
    const searching: NonNullable<Started["result"]>[] = [];
    for await (const { piece } of this.parts.ahead()) {
      if (piece) searching.push(this.send({ ...this.taskFor(piece), onlySeeds: true }));
      while (searching.length > (this.options.workers?.inFlight ?? 0))
        yield ((await searching.shift()) as PieceResult).seedsMet;
    }
    for (const result of searching) yield (await result).seedsMet;
  }

  private noteUsedRows({ usedSeeds, seenCommitments }: PieceResult): void {
    for (const row of usedSeeds) this.usedSeeds.add(row);
    for (const row of seenCommitments) this.seenCommitments.add(row);
  }

  private async absorb(
    file: string,
    { items, totals, rows, hands, warnings, missingSeeds, used, fault }: PieceResult,
  ): Promise<void> {
    this.file.fault = fault;
    this.totals.merge(totals);
    this.mapping.merge(used);
    this.hands.add(hands, this.ledger.count);
    this.ledger.add(rows, file);
    for (const [code, example] of warnings) this.warnings.add(code, () => example);
    for (const [line, message] of rows.badTimes)
      this.warnings.add("unreadable-time", () => `${file}:${line}: ${message}`);
    // Text that was cut out of a piece keeps the whole piece in memory, and a copy does not.
    for (const seed of missingSeeds)
      if (this.missingSeeds.size <= MISSING_LISTED) this.missingSeeds.add(structuredClone(seed));
    if (this.options.job.by) refuseManyLines(this.ledger);
    this.options.onProgress?.(this.totals.records, this.ledger);
    if (items.length > 0) await this.options.report(items.map((item) => this.explained(item)));
  }

  private explained({ finding, outcome, isBare }: Found): Reported {
    if (this.room[finding.verdict]-- <= 0 || !outcome) return { finding };
    // A hand that could not be dealt from seeds still has its pot to draw.
    if (isBare) return { finding, outcome };
    const scheme = this.local.checker.schemeFor(outcome.record) as Scheme;
    if (finding.verdict !== "match") finding.hints = this.hints?.explain(outcome.record, scheme, finding);
    return { finding, outcome, scheme };
  }

  private endFile(input: Input, broke: ReadError | undefined): void {
    const { before, fault } = this.file;
    const isEmpty = this.totals.records === before;
    const error = fault
      ? new ReadError(fault.message, fault)
      : (broke ?? (isEmpty ? new ReadError("the file holds no record", { isForeign: true }) : undefined));
    this.file = { before: this.totals.records };
    this.ledger.endFile();
    if (!error) return;
    const isPassedOver = isEmpty && isSkipped(input, error);
    (isPassedOver ? this.skipped : this.errors).push({
      file: input.name,
      message: isPassedOver ? error.message : inWords(error, this.options.front?.wording),
    });
    if (!isPassedOver && error.remedy?.to === "map") this.starter ??= error.remedy.starter;
  }

  private warnOfUnusedRows(): void {
    const { seeds = [], commitments = [] } = this.options.job;
    const describe = (row: DealRecord) =>
      `${row.handId ? `hand ${row.handId}` : tidyHash(row.serverSeedHash) || "the seed"} at ${row.file}:${row.line}`;
    // A seed may belong to a record that was never read, or that has no scheme to be hashed by.
    const wasJoined =
      this.errors.length === 0 && [...this.totals.data.schemes.keys()].some((name) => name !== NO_SCHEME);
    for (let n = 0; wasJoined && n < seeds.length; n++) {
      const row = this.usedSeeds.has(n) ? undefined : seeds.at(n);
      if (row && hasSeed(row)) this.warnings.add("unused-seed", () => describe(row));
    }
    for (const [n, row] of commitments.entries())
      if (!this.seenCommitments.has(n)) this.warnings.add("commitment-without-record", () => describe(row));
    for (const row of this.own.strays())
      this.warnings.add("stray-seed", () => `${row.serverSeed} at ${row.file}:${row.line}`);
  }

  private summarise(history: History): Summary {
    const { by, statement } = this.options.job;
    const warnings = this.warnings.list();
    const { roundsFound, notes } = this.totals.data;
    const schemes = [...this.totals.data.schemes]
      .map(([scheme, counts]) => ({ scheme, ...counts }))
      .sort((a, b) => byCodeUnit(a.scheme, b.scheme));
    const limitsOf = (name: string) =>
      this.local.checker.schemeNamed(name)?.limits.map((limit) => `in ${name}, ${limit}`) ?? [];
    const hasMoreMissing = this.missingSeeds.size > MISSING_LISTED;
    return {
      counts: this.totals.sum(),
      ...this.totals.payouts(),
      schemes,
      byLine: by && !statement ? { by, lines: verdictLines(this.ledger, by) } : undefined,
      warnings,
      errors: this.errors,
      skipped: this.skipped,
      missingSeeds: [...this.missingSeeds].slice(0, MISSING_LISTED),
      hasMoreMissing,
      causes: this.hints?.shared() ?? [],
      trust: trustOfRun(history, this.totals.data, { warnings, ...this.totals.payouts() }),
      notes: [
        ...[...notes].map(([note, times]) => `${note} (${times} ${times === 1 ? "record" : "records"})`).sort(),
        ...[...roundsFound].map(([name, [low, high]]) =>
          low === high
            ? `in ${name}, the hash is that of round ${low}`
            : `in ${name}, the hashes are those of rounds from ${low} to ${high}`,
        ),
        ...schemes.flatMap(({ scheme, match }) => (match > 0 ? limitsOf(scheme) : [])),
        ...(hasMoreMissing ? [MORE_MISSING] : []),
        ...(this.parts.gaveUp ? [PIPE_TOO_LONG] : []),
        ...(this.hints?.exhausted || this.room.mismatch < 0
          ? ["the search for hints stopped early, to save time"]
          : []),
      ],
      strict: this.options.strict ?? false,
      read: { used: this.mapping.data, starter: this.starter },
    };
  }
}
