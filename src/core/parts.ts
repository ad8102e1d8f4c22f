import type { SchemeDefinition } from "../schemes/definition.js";
import type { Walker } from "./commitments/walker.js";
import type { Hashes } from "./hashes.js";
import type { MismatchReason, UnverifiedReason } from "./reasons.js";
import type { DealRecord } from "./record.js";

/** A scheme is three parts. They only rebuild and compare; verify.ts alone judges. */
export interface Scheme {
  /** A built-in's name, or the path or name of a user's own. */
  name: string;
  definition: SchemeDefinition;
  /** What is unconfirmed about it, to be said beside a MISMATCH. */
  caveats: string[];
  /** The fields without which no result can be rebuilt. */
  needs: string[];
  /** Every field that it reads. */
  fields: string[];
  commitment: Commitment;
  source: SourcePart;
  game: Game;
}

export type Check =
  | { status: "passed"; message: string /** What it takes on trust, if not the usual. */; trust?: string }
  | { status: "failed"; message: string; reason: MismatchReason }
  | { status: "skipped"; message: string; reason: UnverifiedReason };

export type Opening = Check & {
  /** The spelling of the server seed that opened the hash, if it is not the one written. */
  respelled?: string;
  note?: string;
};

export interface Commitment {
  fields: string[];
  /** Adds what the operator has published and the record may leave out. */
  complete?(record: DealRecord): DealRecord;
  /** The hash that a record's seed opens, where one digest gives it. */
  hashOf?(record: DealRecord, hashes: Hashes): string;
  open(record: DealRecord, context: Context): Opening;
}

export interface SourcePart {
  fields: string[];
  start(record: DealRecord, context: Context): Source;
}

/** The randomness of one round. The loader refuses a game that asks for what its source cannot give. */
export interface Source {
  /** The next number from 0 to `n − 1`. */
  below(n: number): number;
  /** The first `count` items of a fresh order of `0 … size − 1`. An item that was never revealed is −1. */
  order(size: number, count: number): number[];
  /** The next raw bytes, valid until the next call; undefined once there are no more. */
  block(): Uint8Array | undefined;
}

/** A record field that chooses a variant of the game, with the values it may take. */
export type Setting = { field: string } & ({ min: number; max: number } | { values: readonly (string | number)[] });

export interface Game {
  settings: Setting[];
  /** Optional fields: the player's choices and the table's layout. */
  choices: string[];
  /** The result that the seeds give, in the form of a record's `result`. */
  rebuild(source: Source, record: DealRecord): unknown;
  compare(source: Source, record: DealRecord): Comparison;
}

export interface Comparison {
  fit: "fits" | "differs" | "incomplete";
  /** `checked` of `total` cards, tiles or numbers were compared. */
  checked: number;
  total: number;
  unit: string;
  expected: unknown;
  observed: unknown;
  /** Where it differs, or what it lacks. */
  detail: string;
}

export interface Context {
  hashes: Hashes;
  walker: Walker;
  /** Whether a chain may end at a hash that its operator did not publish. */
  ownAnchors: boolean;
  /** Holds a record against what the user saved before play. */
  saved?(record: DealRecord): Check;
  watch?: Watcher;
}

/** Sees the steps of a rebuild, for `--trace`. SHA-2 digests are seen by passing in other `hashes`. */
export interface Watcher {
  keystream(rounds: number, key: Uint8Array, counter: number, bytes: Uint8Array): void;
  keccak(message: string, digest: string): void;
  word(value: number | bigint, bits: number): void;
  draw(n: number, value: number): void;
  swap(i: number, j: number): void;
  pick(index: number, item: number): void;
}
