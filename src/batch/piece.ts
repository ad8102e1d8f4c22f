// The work on one piece of a file, which any thread can do.

import { proveBeacons } from "../core/beacon.js";
import type { Bet, Read } from "../core/bet.js";
import { NONCE } from "../core/fields.js";
import { type Finding, idOf, toFinding } from "../core/finding.js";
import { reference } from "../core/hashes.js";
import type { Verdict } from "../core/judge.js";
import { quote, type Said, Unverifiable, type Wording } from "../core/problem.js";
import { asText, hasSeed, isAbsent, tidyHash } from "../core/record.js";
import { showTime, timeOf } from "../core/time.js";
import type { Outcome } from "../core/verify.js";
import { isPotCheck } from "../games/poker/settle.js";
import { RowPacker } from "../history/packer.js";
import { HandPacker, type PackedHands } from "../history/poker/hands.js";
import type { PackedRows } from "../history/rows.js";
import type { WarningCode } from "../history/warnings.js";
import { type Located, type Piece, Reader, type Reading } from "../mapping/reader.js";
import type { MappingUsed } from "../mapping/used.js";
import type { Scheme } from "../schemes/compile.js";
import { type OwnSeeds, type SeedsMet, seedsMetIn } from "../seeds/own.js";
import { Checker, type Front, type WalkProgress } from "./checker.js";
import { type Job, namesOf } from "./job.js";
import { Totals } from "./totals.js";

export interface Task {
  piece: Piece;
  /** Whether the report lists matches too. */
  matches: boolean;
  /** How many findings of each verdict should bring their outcome along, for hints and pictures. */
  outcomes: Record<Verdict, number>;
  /** The piece is only searched for seeds. */
  onlySeeds?: boolean;
}

/** `outcome` comes only with the first findings, so that a report can draw them. */
export interface Found {
  finding: Finding;
  outcome?: Outcome | undefined;
  /** The outcome is that of a hand which no scheme could deal. */
  isBare?: boolean;
}

/** Plain data, so that it can cross threads. */
export interface PieceResult {
  items: Found[];
  totals: Totals["data"];
  rows: PackedRows;
  hands: PackedHands;
  warnings: [code: WarningCode, example: string][];
  seedsMet: SeedsMet;
  /** The hands and hashes whose seeds are missing, and those hashes that another row might reveal. */
  missingSeeds: Set<string>;
  lacking: Set<string>;
  /** The rows of the seeds and commitments files that served a record. */
  usedSeeds: number[];
  seenCommitments: number[];
  used: MappingUsed;
  fault?: Said | undefined;
  /** The piece holds rounds of a chain, and was left for the main thread, where all rounds share one walk. */
  mustWalk?: boolean;
  /** For each round that has only a guessed number to find its hash by: whether its result fits that hash. */
  guessesFit?: boolean[];
  /** The piece itself, if it must be walked or lacks seeds. No other is kept while its result waits for its turn. */
  piece?: Piece | undefined;
}

export class PieceChecker {
  readonly checker: Checker;
  readonly reader: Reader;
  private readonly packer: RowPacker;
  private readonly hands: HandPacker;

  constructor(job: Job, front: Front = {}) {
    this.checker = new Checker(job, front);
    this.reader = new Reader(namesOf(job));
    this.packer = new RowPacker(job, front.chains ?? reference);
    this.hands = new HandPacker(job, front.chains ?? reference);
  }

  check(task: Task): PieceResult {
    const { records, findings } = this.start(task);
    const hasChain = (read: Read) => (this.checker.schemeFor(read.record) as Scheme).commitment?.kind === "chain";
    if (task.onlySeeds) return this.finish(findings);
    if (records.some(hasChain)) return { ...this.finish(findings), mustWalk: true, piece: task.piece };
    for (const read of records) {
      const bet = this.checker.prepare(read);
      findings.add(read, bet, this.checker.verify(bet));
    }
    return { ...this.finish(findings), piece: findings.found.lacking.size > 0 ? task.piece : undefined };
  }

  /**
   * The same on the main thread, which knows the seeds of other pieces and walks chains. With `doubtsNumbers`, no hash
   * is found by a guessed number.
   */
  async checkInFull(
    task: Task,
    own: OwnSeeds | undefined,
    onWalk: WalkProgress | undefined,
    doubtsNumbers: boolean,
  ): Promise<PieceResult> {
    const { records, findings } = this.start(task);
    const guessesFit: boolean[] = [];
    for (const read of records) {
      const guessed = hasSeed(read.record) ? undefined : read.numberGuessedFrom;
      const problem = read.problem ?? (guessed && doubtsNumbers ? doubtedNumber(guessed) : undefined);
      const bet = this.checker.prepare({ ...read, problem }, own);
      const outcome = await this.checker.walkAndVerify(bet, onWalk, own);
      if (guessed && outcome.result.status !== "skipped") guessesFit.push(outcome.result.status === "passed");
      findings.add(read, bet, outcome);
    }
    return { ...this.finish(findings), guessesFit };
  }

  private start(task: Task) {
    const reading = this.reader.read(task.piece);
    const withBeacons = task.onlySeeds ? [] : reading.records.filter(({ record }) => record.beaconSignature);
    if (withBeacons.length > 0) proveBeacons(withBeacons.map(({ record }) => record));
    const findings = new PieceFindings(task, reading, this.packer, this.hands, this.checker.context.wording);
    return { records: reading.records.filter(({ isListedSeed }) => !isListedSeed), findings };
  }

  private finish({ found }: PieceFindings): PieceResult {
    const { seeds, saved } = this.checker;
    return {
      ...found,
      rows: this.packer.take(),
      hands: this.hands.take(),
      usedSeeds: drain(seeds?.used),
      seenCommitments: drain(saved?.seen),
    };
  }
}

/** Gathers what the outcomes of one piece add to a run. */
class PieceFindings {
  readonly found: Omit<PieceResult, "rows" | "hands" | "usedSeeds" | "seenCommitments">;
  private readonly totals = new Totals();
  private readonly room: Task["outcomes"];

  constructor(
    private readonly task: Task,
    { records, fault, used }: Reading,
    private readonly packer: RowPacker,
    private readonly hands: HandPacker,
    private readonly wording: Wording | undefined,
  ) {
    this.room = { ...task.outcomes };
    const seedsMet = seedsMetIn(records);
    this.found = {
      items: [],
      totals: this.totals.data,
      warnings: [],
      seedsMet,
      missingSeeds: new Set(),
      lacking: new Set(),
      used,
      fault,
    };
  }

  add(read: Located, bet: Bet<Scheme>, outcome: Outcome): void {
    const { scheme, problem } = bet;
    const { verdict, record, commitment, payout } = outcome;
    const { items, warnings, missingSeeds, lacking } = this.found;
    this.packer.add(read.line, bet, outcome);
    this.hands.add(scheme, outcome);
    this.totals.count(scheme, outcome);
    if (outcome.seedsFile && hasSeed(read.record)) warnings.push(["seed-differs", describeRecord(read)]);
    if (payout.status === "failed" && !outcome.payoutCounts)
      warnings.push(["payout-differs", `${describeRecord(read)}: ${payout.message}`]);
    if (verdict === "match" && !this.task.matches) return;
    if (commitment.status === "skipped" && commitment.reason === "no-round-hash") lacking.add("");
    if (commitment.status === "skipped" && commitment.reason === "no-seed") {
      const hash = tidyHash(record.serverSeedHash).slice(0, 128);
      if (hash && record.nonce !== undefined) lacking.add(hash);
      const hand = typeof record.handId === "object" ? "" : asText(record.handId);
      if (hand || hash) missingSeeds.add(hand ? `hand ${hand}` : `hash ${hash}`);
    }
    const finding = toFinding(outcome, scheme, this.wording);
    finding.file = read.file;
    finding.line = read.line;
    finding.path = read.path;
    const time = timeOf(record);
    finding.time = time && showTime(time);
    finding.player = this.packer.playerOf(record);
    const isDrawn = (!problem || isPotCheck(payout)) && this.room[verdict]-- > 0;
    items.push({ finding, outcome: isDrawn ? outcome : undefined, ...(isDrawn && problem && { isBare: true }) });
  }
}

function doubtedNumber(header: string): Unverifiable {
  const doubt = `${quote(header)} may not be the site's round number, because most results do not fit the rounds that it names`;
  return new Unverifiable("conflicting-fields", doubt, { to: "name-column", field: NONCE.name, header });
}

/** What a warning calls a record. The path tells apart the records that share a line. */
function describeRecord({ record, file, line, path }: Located): string {
  const id = idOf(record)?.slice(0, 80);
  const name = id ? `${isAbsent(record.handId) ? "id" : "hand"} ${id}` : "the bet";
  return `${name}${path ? ` (${path})` : ""} at ${file}:${line}`;
}

function drain(rows: Set<number> | undefined): number[] {
  const list = [...(rows ?? [])];
  rows?.clear();
  return list;
}
