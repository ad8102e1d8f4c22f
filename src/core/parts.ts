// The three parts of a scheme. They only rebuild and compare: verify.ts alone gives a verdict.

import type { Walk, Walker } from "./commitments/walker.js";
import type { Field } from "./fields.js";
import type { Hashes } from "./hashes.js";
import type { Check } from "./judge.js";
import type { PayRule } from "./payout.js";
import type { Said, Wording } from "./problem.js";
import type { DealRecord } from "./record.js";
import type { Comparison, Tally } from "./tally.js";

/** `variant` is the record's `game` that it concerns, if it concerns only one. */
export type Caveat = Said & { variant?: string };

export type Rival = { choice: string; rules: Rules };

export interface Rules {
  /** A built-in's name, or the path or name of a user's own scheme. */
  name: string;
  /** What is unconfirmed about the scheme. It is said beside a MISMATCH. */
  caveats: Caveat[];
  /** What a match under this scheme cannot show. It is said beside a match. */
  limits: string[];
  /** Every field that the scheme reads, and those without which no result can be rebuilt. */
  fields: Field[];
  needs: Field[];
  commitment: Commitment;
  source: SourcePart;
  game: GameRules;
  /** The other schemes that its evidence left open, the nearest first. `choice` says how each differs. */
  rivals?(): Rival[];
  /** Whether a result depends on one player's seed, and on a list of seeds. */
  playersSend: { seed: boolean; list: boolean };
  /** Whether the source takes in a public beacon, which must then be proven. */
  hasBeacon: boolean;
}

/**
 * `respelled` is the spelling of the server seed that opened the hash, if that is not the one written. `round` is the
 * number that a walk along a chain found for a record that gave none, and `published` is the hash and salt of that chain.
 * A walk to another round's hash finds only `steps`.
 */
export type Opening = Check & {
  respelled?: string;
  note?: string;
  round?: number | undefined;
  steps?: number;
  published?: DealRecord;
};

export interface Commitment {
  kind: "digest" | "chain" | "each" | "card-hashes" | "opened-cards";
  fields: Field[];
  open(record: DealRecord, context: Context): Opening;
  /** Adds what the operator has published. Where only a walk can tell the chain, that is left to `open` unless `assumed`. */
  complete?(record: DealRecord, assumed?: boolean): DealRecord;
  /** The hash that a record's seed opens, where one digest gives it. */
  hashOf?(record: DealRecord, hashes: Hashes): string;
  /** The record with each player's hash, where the players commit and there is no server seed. */
  withHashes?(record: DealRecord, hashes: Hashes): DealRecord;
  /** The walks that `open` will try in turn. They can take minutes, so a caller may do them first with progress. */
  walksFor?(record: DealRecord, context: Context): Walk[];
}

export interface SourcePart {
  fields: Field[];
  /** What a result follows from, in the plural, if that is not "the seeds". */
  basis?: string;
  start(record: DealRecord, context: Context): Source;
}

/** The randomness of one round. */
export interface Source {
  /** The next number from 0 to `n − 1`. */
  below(n: number): number;
  /** The first `count` items of a fresh order of `0 … size − 1`. An item that was never revealed is −1. */
  order(size: number, count: number): number[];
  /** The next raw bytes, valid until the next call, or undefined once there are no more. */
  block(): Uint8Array | undefined;
  /** Where only some cards are opened: those that therefore cannot lie at an unopened place. */
  placed?: readonly string[];
}

export interface GameRules<Result = unknown> {
  /** The game's settings and the player's choices. */
  fields: Field[];
  /** The result that the record claims, in one spelling. It needs no seed. */
  read(record: DealRecord): Result;
  /** What the source gives. `seen` tells how far the round went, in a game where the player decides that. */
  deal(source: Source, record: DealRecord, seen?: Result): Result;
  compare(tally: Tally, dealt: Result, seen: Result, record: DealRecord): Comparison;
  /** What was dealt, in the form of a record's `result`, where the two differ: a deck becomes hole cards and a board. */
  toResult?(dealt: Result, record: DealRecord): unknown;

  pays?: PayRule | undefined;
}

export interface Context {
  hashes: Hashes;
  walker: Walker;
  /** Whether a chain may end at a hash that its operator did not publish. */
  ownAnchors: boolean;
  /** Compares a record with what the user saved before play. */
  saved?(record: DealRecord, scheme: Rules | undefined): Check;
  wording?: Wording | undefined;
  /** Whether every payout must be checked, or none counts. By default those count that the record gives enough for. */
  payouts?: boolean | undefined;
  /** What the user set. A room's rake schedule counts only from here, and never from a file. */
  settings?: DealRecord | undefined;
  watch?: Watcher;
}

/** Sees the steps of a rebuild, for `--trace`. Digests are seen by passing in other `hashes`. */
export interface Watcher {
  word?(value: number | bigint, bits: number): void;
  draw?(n: number, value: number): void;
  swap?(i: number, j: number): void;
  pick?(index: number, item: number): void;
}
