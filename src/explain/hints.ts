// Tries the usual mistakes on a record that did not match. A mistake is named only if luck is unlikely to explain its fit.

import { toBet } from "../core/bet.js";
import { named } from "../core/fields.js";
import { oneIn } from "../core/figures.js";
import type { Finding, Hint, SharedCause } from "../core/finding.js";
import { type Hashes, reference } from "../core/hashes.js";
import type { Context } from "../core/parts.js";
import { attempt, type Reason } from "../core/problem.js";
import { plainContext } from "../core/rebuild.js";
import { type DealRecord, isAbsent } from "../core/record.js";
import { type Outcome, verify } from "../core/verify.js";
import { allBuiltins } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { verifyCommand } from "./command.js";
import type { Variant } from "./variants.js";
import { variants } from "./variants.js";

/** Every scheme tried makes a lucky fit likelier, so only this many come before the rarer mistakes in copying. */
const MOST_NEAR = 16;

const operatorOf = ({ name }: Scheme) => name.split("/")[0];

/** The record under each scheme of the same family of games. Those of the same operator are always among the `near`. */
function otherSchemes(record: DealRecord, scheme: Scheme, all: readonly Scheme[]) {
  const others = all
    .filter((other) => other !== scheme && other.game.family === scheme.game.family && other.commitment.hashOf)
    .map((other) => underScheme(record, scheme, other))
    .filter((variant) => variant.scheme.needs.every(({ name }) => variant.record[name] != null));
  const isOwn = (variant: Variant) => Number(operatorOf(variant.scheme) === operatorOf(scheme));
  const far = others.toSorted((a, b) => isOwn(b) - isOwn(a)).slice(MOST_NEAR);
  return { near: others.filter((variant) => !far.includes(variant)), far };
}

/** A setting that only the other scheme has, such as the size of its board, takes its usual value. */
function underScheme(record: DealRecord, own: Scheme, scheme: Scheme): Variant {
  const usual = scheme.needs
    .filter(({ name, usual }) => usual !== undefined && isAbsent(record[name]) && !named(own.needs, name))
    .map(({ name, usual }) => [name, usual]);
  const cause = `under the scheme ${scheme.name}`;
  return { code: "scheme", cause, scheme, record: { ...record, ...Object.fromEntries(usual) } };
}

/** A hint is given only while the chances of a lucky fit, added over all the variants tried, stay below this. */
const MOST_CHANCE = 1 / 500;
/** This many variants are tried in any case, because weak fits of one cause in many records are strong evidence. */
const FEWEST_VARIANTS = 12;
/** The limit for those first variants of one bet. Slips in typing are common, and the hint gives its odds. */
const MOST_CHANCE_FOR_ONE_BET = 1 / 10;
/** Limits the time that a run spends on hints. It counts draws and not seconds, so that a run can be repeated. */
const MOST_DRAWS = 4_000_000;
/** The far schemes have a limit of their own, so that a long list of schemes does not crowd out the other hints. */
const MOST_DRAWS_FOR_FAR_SCHEMES = 500_000;
/** The work of hashing and comparing one variant, counted in draws. */
const DRAWS_A_VARIANT = 10;
const HASH_COLLISION = 2 ** -256;
const WORTH_TRYING: (Reason | undefined)[] = [
  "commitment-mismatch",
  "result-mismatch",
  "bad-result",
  "bad-seed",
  "bad-field",
];
const SET_FOR_ALL =
  "but --set gave it to every record, and this one has another hash; list the seeds in a file for --seeds";

export interface HintOptions {
  hashes: Hashes;
  /** Whether a person gave this one bet, so that a weak fit is worth telling with its odds. */
  isOneBet?: boolean;
  schemePath?: string | undefined;
  /** Where else in the history a hash stands as a commitment. */
  findCommitment?(hash: string): string | undefined;
  /** Whether the user gave one server seed for all the records. */
  seedWasSet?: boolean;
  /** The schemes to try in place of a record's own. The default is all the built-in ones. */
  schemes?: readonly Scheme[];
}

/** The search for one record's mistake, so far. `chance` is that of a lucky fit among the variants tried. */
interface Search {
  scheme: Scheme;
  hashFailed: boolean;
  chance: number;
  tried: number;
}

/** Counts the draws that are made with its context. */
class Work {
  draws = 0;
  readonly context: Context;

  constructor(hashes: Hashes) {
    this.context = { ...plainContext(hashes), watch: { draw: () => this.draws++ } };
  }
}

const fits = ({ commitment, beacon, result }: Outcome) =>
  result.status === "passed" && commitment.status !== "failed" && (!beacon || beacon.status === "passed");

export class Hints {
  private readonly work: Work;
  private readonly farWork: Work;
  /** For each cause: how many records it fits, and how many it would be expected to fit by luck. */
  private readonly tallies = new Map<string, { count: number; expected: number; example?: Hint }>();

  constructor(private readonly options: HintOptions) {
    this.work = new Work(options.hashes);
    this.farWork = new Work(options.hashes);
  }

  /** Chains and card proofs get no hints, because their messages already say what was found. */
  explain(record: DealRecord, scheme: Scheme, { reason }: Finding): Hint[] | undefined {
    if (!WORTH_TRYING.includes(reason) || !scheme.commitment.hashOf || this.exhausted) return undefined;
    const search = { scheme, hashFailed: reason === "commitment-mismatch", chance: 0, tried: 0 };
    const { near, far } = otherSchemes(record, scheme, this.options.schemes ?? allBuiltins());
    const hint =
      this.tryEach(variants(record, scheme, near, search.hashFailed), search, this.work) ??
      this.tryEach(this.farWork.draws > MOST_DRAWS_FOR_FAR_SCHEMES ? [] : far, search, this.farWork) ??
      (search.hashFailed ? this.otherRecord(record, scheme) : undefined);
    return hint && [hint];
  }

  /** The causes that fit more records than luck would, most common first. */
  shared(): SharedCause[] {
    return [...this.tallies]
      .flatMap(([cause, { count, expected, example }]) => {
        // A Chernoff bound on that many lucky fits, times the number of causes tried.
        const bound = this.tallies.size * Math.exp(count * (1 + Math.log(expected / count)) - expected);
        const chance = Math.max(bound, HASH_COLLISION);
        if (!example || count < 2 || count <= expected || chance > MOST_CHANCE) return [];
        const message = `${count} records fit ${cause}; luck alone would do that ${oneIn(chance)} times`;
        return [{ ...example, count, chance, message }];
      })
      .sort((a, b) => b.count - a.count);
  }

  get exhausted(): boolean {
    return this.work.draws > MOST_DRAWS;
  }

  private tryEach(candidates: Iterable<Variant>, search: Search, work: Work): Hint | undefined {
    for (const variant of candidates) {
      if (search.chance > MOST_CHANCE && search.tried >= FEWEST_VARIANTS) break;
      const { record, scheme } = variant;
      const outcome = verify(toBet(record, scheme), work.context);
      const { comparison } = outcome.result;
      work.draws += DRAWS_A_VARIANT;
      if (!comparison) continue;
      const { isSlight } = variant;
      const lucky = search.hashFailed ? 0 : (variant.chance ?? scheme.game.chanceOfFit(comparison, record));
      const chance = Math.max(lucky, HASH_COLLISION);
      if (!isSlight) search.chance += chance;
      search.tried++;
      const confirmed = fits(outcome) && fits(verify(toBet(record, scheme), { ...work.context, hashes: reference }));
      const hint = confirmed ? this.toHint(variant, search.scheme, isSlight ? chance : search.chance) : undefined;
      this.tally(variant.cause, chance, hint);
      const isEarly = this.options.isOneBet && search.tried <= FEWEST_VARIANTS;
      if (hint && (isSlight || search.chance <= (isEarly ? MOST_CHANCE_FOR_ONE_BET : MOST_CHANCE))) return hint;
    }
    return undefined;
  }

  private otherRecord(record: DealRecord, scheme: Scheme): Hint | undefined {
    const opened = attempt(() => scheme.commitment.hashOf?.(record, reference));
    const where = typeof opened === "string" ? this.options.findCommitment?.(opened) : undefined;
    if (!where) return undefined;
    const { seedWasSet } = this.options;
    const cause = seedWasSet ? SET_FOR_ALL : "so the seeds may be on the wrong rows; luck is ruled out";
    const hint: Hint = {
      code: "other-record",
      message: `the server seed fits the hash at ${where}, ${cause}`,
      command: verifyCommand(scheme, { ...record, serverSeedHash: opened }, this.options.schemePath),
      chance: 2 ** -40,
    };
    if (!seedWasSet) this.tally("with their server seeds on other records' rows", hint.chance, hint);
    return hint;
  }

  private toHint({ code, cause, detail, record, scheme }: Variant, own: Scheme, chance: number): Hint {
    return {
      code,
      message: `it fits ${cause}${detail ? ` (${detail})` : ""}; luck alone would do that ${oneIn(chance)} times`,
      command: verifyCommand(scheme, record, scheme === own ? this.options.schemePath : undefined),
      chance,
    };
  }

  private tally(cause: string, chance: number, hint: Hint | undefined): void {
    const tally = this.tallies.get(cause) ?? { count: 0, expected: 0 };
    this.tallies.set(cause, tally);
    tally.expected += chance;
    if (hint) tally.count++;
    tally.example ??= hint;
  }
}
