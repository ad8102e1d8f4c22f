// The work on one piece of a file, which any thread can do.

import { Checker, type Job, type Prepared } from "../check/checker.js";
import { type Finding, toFinding, trustOf } from "../core/finding.js";
import { type Hashes, reference } from "../core/hashes.js";
import { type DealRecord, isAbsent, tidyHash } from "../core/record.js";
import { FieldNames } from "../readers/field-names.js";
import type { Piece } from "../readers/format.js";
import { parsePiece } from "../readers/read.js";
import { RoundList, type Rounds } from "./rounds.js";
import { Totals } from "./totals.js";
import type { WarningCode } from "./warnings.js";

export interface Task {
  piece: Piece;
  /** Whether the report lists matches too. */
  matches: boolean;
  /** How many findings should bring their record along, for hints and pictures. */
  records: number;
}

/** A finding, or the record of a chain round, which waits for the main thread's shared walk. */
export type Item = { line: number } & (
  | { finding: Finding; record?: DealRecord; wanted?: string }
  | { finding?: undefined; record: DealRecord }
);

export interface PieceResult {
  lines: number;
  items: Item[];
  totals: Totals["data"];
  rounds: Rounds;
  usedSeeds: number[];
  seenCommitments: number[];
  warnings: [code: WarningCode, line: number, example: string][];
  fault?: string;
}

export class PieceChecker {
  readonly checker: Checker;
  readonly names: FieldNames;
  private readonly rounds: RoundList;

  constructor(job: Job, fast: { chains?: Hashes; bulk?: Hashes } = {}) {
    this.checker = new Checker(job, fast);
    this.names = new FieldNames(job.columns, this.checker.scheme?.fields);
    this.rounds = new RoundList(fast.chains ?? reference);
  }

  check({ piece, matches, records }: Task): PieceResult {
    const { checker } = this;
    const totals = new Totals();
    const items: Item[] = [];
    const warnings: PieceResult["warnings"] = [];
    let fault: string | undefined;
    let [matchesKept, othersKept] = [0, 0];

    const lines = parsePiece(piece, this.names, {
      record: (line, read, problem) => {
        const prepared = checker.prepare(read, problem);
        const { record, scheme } = prepared;
        if (checker.seeds?.contradicts(read)) warnings.push(["seed-differs", line, `hand ${read.handId}`]);
        if (scheme) this.rounds.add(line, record, scheme);
        const waits = !prepared.problem && scheme?.definition.commitment.kind === "chain";
        const item = waits ? { line, record } : this.settle(prepared, line, totals, matches);
        if (!item) return;
        if (item.finding && (item.finding.verdict === "match" ? matchesKept++ : othersKept++) >= records)
          item.record = undefined;
        items.push(item);
      },
      fault: (message) => {
        fault ??= message;
      },
      straySeed: (seed) => warnings.push(["stray-seed", 1, seed]),
    });
    const [usedSeeds, seenCommitments] = [drain(checker.seeds?.used), drain(checker.saved?.seen)];
    return {
      lines,
      items,
      totals: totals.data,
      rounds: this.rounds.take(),
      usedSeeds,
      seenCommitments,
      warnings,
      fault,
    };
  }

  /** Verifies and counts one record. */
  settle(prepared: Prepared, line: number, totals: Totals, matches: boolean): Item | undefined {
    const { scheme } = prepared;
    const outcome = this.checker.verify(prepared);
    const isMatch = outcome.verdict === "match";
    totals.count(scheme?.name, outcome, isMatch && scheme ? trustOf(outcome, scheme) : undefined);
    if (isMatch && !matches) return undefined;
    const { record } = outcome;
    const wanted = outcome.decidedBy?.reason === "no-seed" ? seedToAskFor(record) : undefined;
    return { line, finding: toFinding(outcome, scheme), record: prepared.problem ? undefined : record, wanted };
  }
}

function seedToAskFor({ handId, serverSeedHash }: DealRecord): string | undefined {
  if (!isAbsent(handId) && typeof handId !== "object") return `hand ${handId}`;
  return tidyHash(serverSeedHash) ? `hash ${tidyHash(serverSeedHash).slice(0, 128)}` : undefined;
}

export function drain(rows: Set<number> | undefined): number[] {
  const list = [...(rows ?? [])];
  rows?.clear();
  return list;
}
