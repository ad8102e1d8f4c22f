// Takes a record from how it was read to its outcome. The commands, the page and the library all come through here.

import { type Bet, type Read, type SeedPair, toBet } from "../core/bet.js";
import { Walker, type WalkProgress } from "../core/commitments/walker.js";
import { distinctFields, HAND_ID, JOIN_KEY, NONCE, SEED_HASH, SERVER_SEED, withRole } from "../core/fields.js";
import { type Hashes, reference } from "../core/hashes.js";
import type { Context } from "../core/parts.js";
import { attempt, Unverifiable, type Wording } from "../core/problem.js";
import { agreeOn, type DealRecord, hasSeed, merged } from "../core/record.js";
import { type Outcome, verify } from "../core/verify.js";
import { findBuiltin, schemeOf } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { SeedIndex } from "../seeds/index.js";
import { LaterHashes } from "../seeds/later.js";
import type { OwnSeeds } from "../seeds/own.js";
import { SavedCommitments } from "../seeds/saved.js";
import { applySettings, chooseScheme, schemeOfCode } from "./bind.js";
import type { Job } from "./job.js";

/** Faster hashes that a front may hand in: `chains` for long walks and for joining seeds, `bulk` for finding matches. */
export interface FastHashes {
  chains?: Hashes | undefined;
  bulk?: Hashes | undefined;
}

/** What a front hands in: the hashes that it has, and its words for fields and remedies. */
export interface Front extends FastHashes {
  wording?: Wording | undefined;
}

export type { WalkProgress };

/** What was worked out for one seed pair. `added` holds the fields that were joined to its records. */
interface Joined {
  scheme: Scheme;
  own: OwnSeeds | undefined;
  /** The fields that make the pair, and the record that gave their values. */
  names: string[];
  record: DealRecord;
  added: DealRecord | Unverifiable | undefined;
  pair: SeedPair;
}

export class Checker {
  readonly scheme: Scheme | undefined;
  readonly seeds: SeedIndex | undefined;
  readonly saved: SavedCommitments | undefined;
  /** It holds the reference hashes. Only its walker may use others, since a chain is millions of steps long. */
  readonly context: Context;
  private readonly byCode: Map<string, Scheme> | undefined;
  private readonly bulk: Context | undefined;
  private readonly settings: DealRecord | undefined;
  private chosen: { name: unknown; scheme: Scheme | Unverifiable } | undefined;
  private joined: Joined | undefined;
  private lastMatched = true;
  private readonly later = new Map<Scheme, LaterHashes>();
  private readonly chainHashes: Hashes;

  constructor(job: Job, { chains = reference, bulk, wording }: Front = {}) {
    const { seeds, commitments, settings = {} } = job;
    const saved = commitments && new SavedCommitments(commitments);
    const table = job.mapping?.schemes;
    this.scheme = schemeOf(job);
    this.byCode = table && new Map(table.map(([code, scheme]) => [code, schemeOf({ scheme }) as Scheme]));
    this.settings = Object.keys(settings).length > 0 ? settings : undefined;
    this.seeds = seeds?.length ? new SeedIndex(seeds, chains) : undefined;
    this.saved = saved;
    this.chainHashes = chains;
    this.context = {
      hashes: reference,
      walker: new Walker(chains, job.maxSteps),
      ownAnchors: job.ownAnchors ?? false,
      payouts: job.payouts,
      settings,
      saved: saved && ((record, scheme) => saved.check(record, scheme)),
      wording,
    };
    this.bulk = bulk && { ...this.context, hashes: bulk };
  }

  schemeNamed(name: string): Scheme | undefined {
    return [this.scheme, ...(this.byCode?.values() ?? [])].find((one) => one?.name === name) ?? findBuiltin(name);
  }

  schemeFor(record: DealRecord): Scheme | Unverifiable {
    if (!this.chosen || this.chosen.name !== record.scheme) {
      const scheme = attempt(() =>
        this.byCode ? schemeOfCode(record.scheme, this.byCode) : chooseScheme(record, this.scheme),
      );
      this.chosen = { name: record.scheme, scheme };
    }
    // Equal text is slow to compare unless it is the very same string, which the next record mostly shares with this one.
    this.chosen.name = record.scheme;
    return this.chosen.scheme;
  }

  /** Chooses the record's scheme, and adds the user's settings and the seeds that were revealed elsewhere. */
  prepare({ record, problem, wager }: Read, own?: OwnSeeds): Bet<Scheme> {
    const scheme = this.schemeFor(record);
    const refused = (obstacle: Unverifiable) => {
      this.seeds?.markUsed(record);
      return {
        record,
        scheme: scheme instanceof Unverifiable ? undefined : scheme,
        wager,
        pair: {},
        problem: obstacle,
      };
    };
    if (problem) return refused(problem);
    if (scheme instanceof Unverifiable) {
      const room = scheme.code === "no-scheme" && !this.seeds && !this.saved && wager?.seedlessRoom;
      return refused(
        room ? new Unverifiable("no-proof", `${room} publishes no seeds, so nobody can check its deal`) : scheme,
      );
    }
    const bound = this.settings ? attempt(() => applySettings(record, this.settings as DealRecord, scheme)) : record;
    if (bound instanceof Unverifiable) return refused(bound);
    const { added, pair } = this.joinedFor(bound, scheme, own);
    if (added instanceof Unverifiable) return refused(added);
    return toBet(added ? merged(bound, added) : bound, scheme, wager, pair);
  }

  /** Any verdict but a match comes from the reference hashes. After one, the next record goes straight to them. */
  verify(bet: Bet): Outcome {
    const quick = this.bulk && this.lastMatched ? verify(bet, this.bulk) : undefined;
    const outcome = quick?.verdict === "match" ? quick : verify(bet, this.context);
    this.lastMatched = outcome.verdict === "match";
    return outcome;
  }

  /** The same, but a chain is first walked in slices, so that progress shows and Ctrl-C is heard. */
  async walkAndVerify(given: Bet<Scheme>, onWalk?: WalkProgress, own?: OwnSeeds): Promise<Outcome> {
    const { scheme, problem, record } = given;
    if (problem || scheme.commitment.kind !== "chain") return this.verify(given);
    const serverSeed = hasSeed(record) ? undefined : await this.laterHashes(scheme, own)?.hashFor(record, onWalk);
    const bet = serverSeed
      ? { ...given, record: { ...record, serverSeed }, pair: { conflict: given.pair.conflict } }
      : given;
    const walks = attempt(() => scheme.commitment.walksFor?.(bet.record, this.context) ?? []);
    for (const walk of walks instanceof Unverifiable ? [] : walks)
      if (typeof (await this.context.walker.walkInSlices(walk, onWalk)) === "number") break;
    return this.verify(bet);
  }

  /** The hashes of a chain that the seeds files and the history's other rows give. */
  private laterHashes(scheme: Scheme, own: OwnSeeds | undefined): LaterHashes | undefined {
    const { commitment } = scheme.definition;
    if (commitment.kind !== "chain") return undefined;
    const later = this.later.get(scheme) ?? new LaterHashes(commitment.chains, this.context, this.chainHashes);
    if (!this.later.has(scheme)) this.seeds?.offer((row) => later.offer(row));
    this.later.set(scheme, later);
    for (const row of own?.latest.values() ?? []) if (this.schemeFor(row) === scheme) later.offer(row);
    return later;
  }

  /** Consecutive bets mostly share their seeds, so those are joined and opened once. */
  private joinedFor(record: DealRecord, scheme: Scheme, own: OwnSeeds | undefined): Joined {
    const last = this.joined?.scheme === scheme ? this.joined : undefined;
    if (last && last.own === own && agreeOn(last.names, record, last.record)) {
      last.record = record;
      return last;
    }
    const names = last?.names ?? pairFields(scheme);
    const whole = this.seeds || this.saved || own ? attempt(() => this.join(record, scheme, own)) : record;
    if (whole instanceof Unverifiable) this.joined = { scheme, own, names, record, added: whole, pair: {} };
    else {
      const added = whole === record ? undefined : changesIn(whole, record);
      const pair = { opened: undefined, conflict: this.seeds?.contradiction(whole, scheme) };
      // A seeds file may also give the number of a round, and that is no part of a pair.
      this.joined = {
        scheme,
        own,
        names: added && NONCE.name in added ? [...new Set([...names, NONCE.name])] : names,
        record,
        added,
        pair,
      };
    }
    return this.joined;
  }

  /** A record with no hash of its own is held to the one saved for its hand, and its seed is then found by that. */
  private join(record: DealRecord, scheme: Scheme, own: OwnSeeds | undefined): DealRecord {
    const listed = this.seeds?.join(record, scheme) ?? record;
    const hashed = this.saved?.supplyHash(listed) ?? listed;
    const joined = hashed === listed ? listed : (this.seeds?.join(hashed, scheme) ?? hashed);
    const labelled = this.seeds?.joinLabels(joined, scheme) ?? joined;
    return own?.supply(labelled, scheme) ?? labelled;
  }
}

/** The fields that the joins and the commitment depend on. */
function pairFields({ commitment, source, fields }: Scheme): string[] {
  const inputs = [...source.fields, ...withRole(fields, "player", "extra")].filter(
    ({ type, role }) => type !== "count" || role !== "round",
  );
  return distinctFields([...commitment.fields, ...inputs, SERVER_SEED, SEED_HASH, HAND_ID, JOIN_KEY]).map(
    ({ name }) => name,
  );
}

function changesIn(whole: DealRecord, record: DealRecord): DealRecord {
  const changes: Record<string, unknown> = {};
  for (const name in whole) if (whole[name] !== record[name]) changes[name] = whole[name];
  return changes;
}
