// The work on one piece of a file, which any thread can do.

import { Checker, type FastHashes, type Job, type Prepared } from "../check/checker.js";
import { namesOf } from "../check/inputs.js";
import { joinRevealed, type SeedsOnOtherRows } from "../check/revealed.js";
import { hasSeed } from "../check/seeds.js";
import { type Finding, idOf, toFinding, trustOf } from "../core/finding.js";
import { reference } from "../core/hashes.js";
import type { Verdict } from "../core/judge.js";
import { type DealRecord, isAbsent, tidyHash } from "../core/record.js";
import type { Outcome } from "../core/verify.js";
import { type PackedRows, RowPacker } from "../history/rows.js";
import type { WarningCode } from "../history/warnings.js";
import type { FieldNames } from "../readers/field-names.js";
import type { Piece } from "../readers/format.js";
import { parsePiece } from "../readers/read.js";
import { Totals } from "./totals.js";

export interface Task {
  piece: Piece;
  /** Whether the report lists matches too. */
  matches: boolean;
  /** How many findings of each verdict should bring their outcome along, for hints and pictures. */
  outcomes: Record<Verdict, number>;
}

/** A finding, or the record of a chain round, which waits for the main thread's shared walk. */
export type Item = { line: number } & (
  | { finding: Finding; outcome?: Outcome | undefined; wanted?: string | undefined }
  | { finding?: undefined; record: DealRecord }
);

export interface PieceResult {
  lines: number;

  items: Item[];
  totals: Totals["data"];
  rows: PackedRows;
  usedSeeds: number[];
  seenCommitments: number[];
  /** An example is put before its place, and a `detail` after it. */
  warnings: [code: WarningCode, line: number, example: string, detail?: string][];
  fault?: string;
  /** The hashes and seeds of the seed pairs that the piece reveals. */
  revealed: Map<string, string>;
  /** The hashes whose seeds it lacks. The piece comes back with them, to be checked again if another row has one. */
  lacking?: { hashes: Set<string>; piece: Piece };
}

export class PieceChecker {
  readonly checker: Checker;
  readonly names: FieldNames;
  readonly packer: RowPacker;

  constructor(job: Job, fast: FastHashes = {}) {
    this.checker = new Checker(job, fast);
    this.names = namesOf(job);
    this.packer = new RowPacker(job, fast.chains ?? reference);
  }

  check({ piece, matches, outcomes }: Task, otherRows?: SeedsOnOtherRows): PieceResult {
    const { checker } = this;
    const totals = new Totals();
    const items: Item[] = [];
    const warnings: PieceResult["warnings"] = [];
    let fault: string | undefined;
    const room = { ...outcomes };
    const seeds = new SeedsMet();
    const onStray = (seed: string) => warnings.push(["stray-seed", 1, seed]);

    const lines = parsePiece(piece, this.names, {
      record: (line, read, problem, revealed, path) => {
        const own = checker.prepare(joinRevealed({ record: read, problem, revealed }, onStray));
        const prepared = otherRows?.supply(own) ?? own;
        const { record, scheme } = prepared;
        if (scheme && checker.seeds && hasSeed(read) && checker.seeds.contradiction(read, scheme))
          warnings.push(["seed-differs", line, nameOf(read, path)]);

        const waits = !prepared.problem && scheme?.commitment.walkFor;
        const outcome = waits ? undefined : checker.verify(prepared);
        if (outcome) seeds.meet(outcome);
        if (outcome) warnOfPayout(outcome, line, warnings, path);
        if (outcome) this.packer.add(line, scheme, outcome);
        const item = outcome ? count(prepared, outcome, line, totals, matches) : { line, record };
        if (!item) return;
        if (path && item.finding) item.finding.path = path;
        if (item.finding && room[item.finding.verdict]-- <= 0) item.outcome = undefined;
        items.push(item);
      },
      fault: (message) => {
        fault ??= message;
      },
    });
    const [usedSeeds, seenCommitments] = [drain(checker.seeds?.used), drain(checker.saved?.seen)];
    return {
      lines,

      items,
      totals: totals.data,
      rows: this.packer.take(),
      usedSeeds,
      seenCommitments,
      warnings,
      fault,
      revealed: seeds.revealed,
      lacking: seeds.lacking.size > 0 ? { hashes: seeds.lacking, piece } : undefined,
    };
  }
}

/** Only bets with a nonce share a seed between rows. */
class SeedsMet {
  readonly revealed = new Map<string, string>();
  readonly lacking = new Set<string>();
  private lastHash: unknown;

  meet({ record: { nonce, serverSeed, serverSeedHash }, commitment }: Outcome): void {
    if (nonce === undefined) return;
    if (commitment.status === "skipped") {
      if (commitment.reason === "no-seed") this.lacking.add(tidyHash(serverSeedHash));
    } else if (commitment.status === "passed" && serverSeedHash !== this.lastHash) {
      this.lastHash = serverSeedHash;
      this.revealed.set(tidyHash(serverSeedHash), String(serverSeed));
    }
  }
}

/** Counts a checked record. It becomes an item unless it is a match that the report does not list. */
export function count(
  { scheme, problem }: Prepared,
  outcome: Outcome,
  line: number,
  totals: Totals,
  matches: boolean,
): Item | undefined {
  const isMatch = outcome.verdict === "match";
  totals.count(scheme?.name, outcome, isMatch && scheme ? trustOf(outcome, scheme) : undefined);
  if (isMatch && !matches) return undefined;
  const wanted = outcome.decidedBy?.reason === "no-seed" ? seedToAskFor(outcome.record) : undefined;
  return { line, finding: toFinding(outcome, scheme), outcome: problem ? undefined : outcome, wanted };
}

export function warnOfPayout(
  { record, payout, payoutCounts }: Outcome,
  line: number,
  warnings: PieceResult["warnings"],
  path?: string,
): void {
  if (payoutCounts || payout.status !== "failed") return;
  warnings.push(["payout-differs", line, nameOf(record, path), payout.message]);
}

/** What a warning calls a record. The path tells apart the records that share a line. */
function nameOf(record: DealRecord, path: string | undefined): string {
  const id = idOf(record)?.slice(0, 80);
  const name = id ? `${isAbsent(record.handId) ? "id" : "hand"} ${id}` : "the bet";
  return path ? `${name} (${path})` : name;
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
