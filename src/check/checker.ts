// Takes one record from how it was read to its outcome. The commands, the page and the library all come through here.

import { Walker } from "../core/commitments/walker.js";
import { type Hashes, reference } from "../core/hashes.js";
import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import type { DealRecord } from "../core/record.js";
import { type Outcome, unverified, verify, verifyPayoutAlone } from "../core/verify.js";
import type { Keeping } from "../history/rows.js";
import type { Read } from "../readers/format.js";
import type { Columns } from "../readers/vocabulary.js";
import { findBuiltin } from "../schemes/catalog.js";
import { compileScheme, type Scheme } from "../schemes/compile.js";
import { applySettings, chooseScheme, schemeOfCode } from "./bind.js";
import { SavedCommitments } from "./saved.js";
import { type Rows, SeedBook } from "./seeds.js";

export type PortableScheme = Pick<Scheme, "name" | "definition" | "caveats">;

/** Where things are in an operator's own files, from a mapping file. */
export interface Mapping {
  records?: string | undefined;
  fields: Columns;
  /** The seeds file's own columns, if the mapping gives them. */
  seedFields?: Columns | undefined;
  /** The scheme for each value of a record's `scheme`, which is then the operator's code for a game. */
  schemes?: [code: string, scheme: PortableScheme][] | undefined;
}

/** What the user asked for, as plain data that can be sent to another thread. */
export interface Job extends Keeping {
  scheme?: PortableScheme | undefined;
  settings?: DealRecord | undefined;
  columns?: Record<string, string> | undefined;
  mapping?: Mapping | undefined;
  /** Mapped fields whose columns the seeds or commitments files have, so that the log need not. */
  columnsElsewhere?: string[] | undefined;
  seeds?: Rows | undefined;
  commitments?: readonly DealRecord[] | undefined;
  ownAnchors?: boolean | undefined;
  maxSteps?: number | undefined;
  payouts?: Context["payouts"];
}

/** Faster hashes that a front may hand in: `chains` for long walks and for joining seeds, `bulk` for finding matches. */
export interface FastHashes {
  chains?: Hashes | undefined;
  bulk?: Hashes | undefined;
}

/** A record that is ready to verify, or the reason why it never will be. */
export type Prepared = { record: DealRecord } & (
  | { scheme: Scheme; problem?: undefined }
  | { scheme?: Scheme | undefined; problem: Unverifiable }
);

export type WalkProgress = (steps: number, limit: number) => void;

export const portable = (scheme: Scheme | undefined): Job["scheme"] =>
  scheme && { name: scheme.name, definition: scheme.definition, caveats: scheme.caveats };

export function schemeOf({ scheme }: Job): Scheme | undefined {
  const builtin = scheme && findBuiltin(scheme.name);
  const isBuiltin = JSON.stringify(builtin?.definition) === JSON.stringify(scheme?.definition);
  return isBuiltin || !scheme ? builtin : compileScheme(scheme.name, scheme.definition, scheme.caveats);
}

export class Checker {
  readonly scheme: Scheme | undefined;
  readonly seeds: SeedBook | undefined;
  readonly saved: SavedCommitments | undefined;
  /** It holds the reference hashes. Only its walker may use others, since a chain is millions of steps long. */
  readonly context: Context;
  private readonly byCode: Map<string, Scheme> | undefined;
  private readonly bulk: Context | undefined;
  private readonly settings: DealRecord | undefined;
  private lastMatched = true;

  constructor(job: Job, { chains = reference, bulk }: FastHashes = {}) {
    const { seeds, commitments, settings = {} } = job;
    const saved = commitments && new SavedCommitments(commitments);
    this.scheme = schemeOf(job);
    const table = job.mapping?.schemes;
    this.byCode = table && new Map(table.map(([code, scheme]) => [code, schemeOf({ scheme }) as Scheme]));
    this.settings = Object.keys(settings).length > 0 ? settings : undefined;
    this.seeds = seeds?.length ? new SeedBook(seeds, chains) : undefined;
    this.saved = saved;
    this.context = {
      hashes: reference,
      walker: new Walker(chains, job.maxSteps),
      ownAnchors: job.ownAnchors ?? false,
      payouts: job.payouts,
      saved: saved && ((record, scheme) => saved.check(record, scheme)),
    };
    this.bulk = bulk && { ...this.context, hashes: bulk };
  }

  /** Prepares and verifies a record. A chain is walked in slices, so that progress shows and Ctrl-C is heard. */
  async check(read: Read, onWalk?: WalkProgress): Promise<Prepared & { outcome: Outcome }> {
    const prepared = this.prepare(read);
    const { record, scheme, problem } = prepared;
    const { walkFor, complete } = scheme?.commitment ?? {};
    const walk = !problem && walkFor && attempt(() => walkFor(complete?.(record) ?? record, this.context));
    if (walk && !(walk instanceof Unverifiable)) await this.context.walker.walkInSlices(walk, onWalk);
    return { ...prepared, outcome: this.verify(prepared) };
  }

  schemeNamed(name: string): Scheme | undefined {
    return [this.scheme, ...(this.byCode?.values() ?? [])].find((one) => one?.name === name) ?? findBuiltin(name);
  }

  schemeFor(record: DealRecord): Scheme {
    return this.byCode ? schemeOfCode(record.scheme, this.byCode) : chooseScheme(record, this.scheme);
  }

  /** Chooses the record's scheme, and adds the user's settings, the revealed seeds and a saved hash. */
  prepare({ record, problem }: Read): Prepared {
    const scheme = attempt(() => this.schemeFor(record));
    if (scheme instanceof Unverifiable) return { record, problem: problem ?? scheme };
    if (problem) return { record, scheme, problem };
    const ready = attempt(() => {
      const bound = this.settings ? applySettings(record, this.settings, scheme) : record;
      const joined = this.seeds?.join(bound, scheme) ?? bound;
      const hashed = this.saved?.supplyHash(joined) ?? joined;
      return hashed === joined ? joined : (this.seeds?.join(hashed, scheme) ?? hashed);
    });
    return ready instanceof Unverifiable ? { record, scheme, problem: ready } : { record: ready, scheme };
  }

  /** Any verdict but a match comes from the reference hashes. After one, the next record goes straight to them. */
  verify({ record, scheme, problem }: Prepared): Outcome {
    if (problem) {
      this.seeds?.markUsed(record);
      this.saved?.check(record, scheme);
      const mayBePaid = scheme && problem.reason === "unsupported-game";
      return mayBePaid ? verifyPayoutAlone(record, problem, scheme, this.context) : unverified(record, problem);
    }
    const quick = this.bulk && this.lastMatched ? verify(record, scheme, this.bulk) : undefined;
    const outcome = quick?.verdict === "match" ? quick : verify(record, scheme, this.context);
    this.lastMatched = outcome.verdict === "match";
    // A seeds file that contradicts the record can take a match away, but it hides no MISMATCH.
    const conflict = outcome.verdict === "match" && this.seeds?.contradiction(record, scheme);
    return conflict ? unverified(record, conflict) : outcome;
  }
}
