// From a record as read to its outcome, under the user's scheme, settings, seeds and commitments.

import { Walker } from "../core/commitments/walker.js";
import { type Hashes, reference } from "../core/hashes.js";
import type { Context, Scheme } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/reasons.js";
import type { DealRecord } from "../core/record.js";
import { type Outcome, unverified, verify } from "../core/verify.js";
import { findBuiltin } from "../schemes/catalog.js";
import { compileScheme } from "../schemes/compile.js";
import { applySettings, chooseScheme } from "./bind.js";
import { SavedCommitments } from "./saved.js";
import { SeedBook } from "./seeds.js";

/** What the user asked for, as plain data that a worker can be sent. */
export interface Job {
  scheme?: Pick<Scheme, "name" | "definition" | "caveats"> | undefined;
  settings?: DealRecord | undefined;
  columns?: Record<string, string> | undefined;
  seeds?: readonly DealRecord[] | undefined;
  commitments?: readonly DealRecord[] | undefined;
  ownAnchors?: boolean | undefined;
  maxSteps?: number | undefined;
}

export const portable = (scheme: Scheme | undefined): Job["scheme"] =>
  scheme && { name: scheme.name, definition: scheme.definition, caveats: scheme.caveats };

/** A record ready to verify, or the reason why it never will be. */
export type Prepared = { record: DealRecord } & (
  | { scheme: Scheme; problem?: undefined }
  | { scheme?: Scheme | undefined; problem: Unverifiable }
);

export class Checker {
  readonly scheme: Scheme | undefined;
  readonly seeds: SeedBook | undefined;
  readonly saved: SavedCommitments | undefined;
  /** Verdicts rest on this one. Its walker may use other hashes, since a chain is millions of steps long. */
  readonly context: Context;
  private readonly bulk: Context | undefined;
  private readonly settings: DealRecord | undefined;

  /** `fast.bulk` may find matches, but whatever it does not match is checked again with the reference hashes. */
  constructor(job: Job, fast: { chains?: Hashes; bulk?: Hashes } = {}) {
    const { scheme, seeds, commitments, settings = {} } = job;
    const builtin = scheme && findBuiltin(scheme.name);
    const isBuiltin = JSON.stringify(builtin?.definition) === JSON.stringify(scheme?.definition);
    this.scheme = isBuiltin || !scheme ? builtin : compileScheme(scheme.name, scheme.definition, scheme.caveats);
    this.settings = Object.keys(settings).length > 0 ? settings : undefined;
    this.seeds = seeds?.length ? new SeedBook(seeds, fast.chains ?? reference) : undefined;
    const saved = commitments && new SavedCommitments(commitments);
    this.saved = saved;
    this.context = {
      hashes: reference,
      walker: new Walker(fast.chains ?? reference, job.maxSteps),
      ownAnchors: job.ownAnchors ?? false,
      saved: saved && ((record) => saved.check(record)),
    };
    this.bulk = fast.bulk && { ...this.context, hashes: fast.bulk };
  }

  prepare(record: DealRecord, problem?: Unverifiable): Prepared {
    const scheme = attempt(() => chooseScheme(record, this.scheme));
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

  verify({ record, scheme, problem }: Prepared): Outcome {
    if (problem) {
      this.seeds?.touch(record);
      this.saved?.check(record);
      return unverified(record, problem);
    }
    const quick = this.bulk && verify(record, scheme, this.bulk);
    return quick?.verdict === "match" ? quick : verify(record, scheme, this.context);
  }
}
