// Hints: trying the known slips on a record that did not match, and saying so only when luck is an unlikely reason.

import { Walker } from "../core/commitments/walker.js";
import type { Finding, Hint } from "../core/finding.js";
import { type Hashes, reference } from "../core/hashes.js";
import type { Context, Scheme, Watcher } from "../core/parts.js";
import { attempt, type Reason } from "../core/reasons.js";
import type { DealRecord } from "../core/record.js";
import { type Outcome, verify } from "../core/verify.js";
import { chanceOfFit, oneIn } from "./chance.js";
import { verifyCommand } from "./command.js";
import { type Slip, slips } from "./variants.js";

/** A hint needs the chances of all the variants tried up to it to add up to no more than this. */
const MOST_CHANCE = 1 / 500;
/** Past that point this many variants are still tried, since many weak fits of one cause are strong together. */
const WEAK_VARIANTS = 12;
/** Bounds the time that a run spends on hints. It counts work, not seconds, so that a run can be repeated. */
const DRAWS_FOR_HINTS = 4_000_000;
const HASH_COLLISION = 2 ** -256;
const WORTH_TRYING: (Reason | undefined)[] = ["commitment-mismatch", "result-mismatch", "bad-result", "bad-seed"];

/** One slip that fits several records of a batch. */
export interface SharedCause extends Hint {
  count: number;
}

interface Options {
  hashes: Hashes;
  schemePath?: string | undefined;
  /** Where else in the history a hash stands as a commitment. */
  findCommitment?(hash: string): string | undefined;
}

const fits = ({ commitment, result }: Outcome) => result.status === "passed" && commitment.status !== "failed";

export class Causes {
  private draws = 0;
  private readonly context: Context;
  private readonly tallies = new Map<string, { count: number; expected: number; example?: Hint }>();

  constructor(private readonly options: Options) {
    const ignore = () => undefined;
    const watch: Watcher = {
      keystream: ignore,
      keccak: ignore,
      word: ignore,
      swap: ignore,
      pick: ignore,
      draw: () => this.draws++,
    };
    this.context = { hashes: options.hashes, walker: new Walker(reference), ownAnchors: false, watch };
  }

  /** Chains and card proofs get no hints: their messages already say what was found. */
  explain(record: DealRecord, scheme: Scheme, { reason }: Finding): Hint[] | undefined {
    if (!WORTH_TRYING.includes(reason) || !scheme.commitment.hashOf || this.exhausted) return undefined;
    const hashFailed = reason === "commitment-mismatch";
    const hint =
      this.trySlips(record, scheme, hashFailed) ?? (hashFailed ? this.otherRecord(record, scheme) : undefined);
    return hint && [hint];
  }

  /** The causes that fit more records than luck would, most common first. */
  shared(): SharedCause[] {
    return [...this.tallies]
      .flatMap(([cause, { count, expected, example }]) => {
        // A Chernoff bound on that many lucky fits, times the number of causes tried.
        const chance = Math.max(
          this.tallies.size * Math.exp(count * (1 + Math.log(expected / count)) - expected),
          HASH_COLLISION,
        );
        if (!example || count < 2 || count <= expected || chance > MOST_CHANCE) return [];
        return [
          {
            ...example,
            count,
            chance,
            message: `${count} records fit ${cause}; luck would do that ${oneIn(chance)} times`,
          },
        ];
      })
      .sort((a, b) => b.count - a.count);
  }

  get exhausted(): boolean {
    return this.draws > DRAWS_FOR_HINTS;
  }

  private trySlips(record: DealRecord, scheme: Scheme, hashFailed: boolean): Hint | undefined {
    let total = 0;
    let tried = 0;
    for (const slip of slips(record, scheme)) {
      if (total > MOST_CHANCE && tried >= WEAK_VARIANTS) break;
      const outcome = verify(slip.record, slip.scheme, this.context);
      const { comparison } = outcome.result;
      this.draws += 10;
      if (!comparison) continue;
      // An older formula nearly always gives the present one's result, so it adds almost no chance to fit.
      const isFormula = slip.code === "formula";
      const chance = hashFailed
        ? HASH_COLLISION
        : Math.max(chanceOfFit(slip.scheme, slip.record, comparison), HASH_COLLISION);
      if (!isFormula) total += chance;
      tried++;
      const confirmed = fits(outcome) && fits(verify(slip.record, slip.scheme, { ...this.context, hashes: reference }));
      const hint = confirmed ? this.toHint(slip, scheme, isFormula ? chance : total) : undefined;
      this.tally(slip.cause, chance, hint);
      if (hint && (isFormula || total <= MOST_CHANCE)) return hint;
    }
    return undefined;
  }

  private otherRecord(record: DealRecord, scheme: Scheme): Hint | undefined {
    const opened = attempt(() => scheme.commitment.hashOf?.(record, reference));
    const where = typeof opened === "string" ? this.options.findCommitment?.(opened) : undefined;
    if (!where) return undefined;
    const hint: Hint = {
      code: "other-record",
      message: `the server seed opens the hash at ${where}, so the seeds may be on the wrong rows; luck is ruled out`,
      command: verifyCommand(scheme, { ...record, serverSeedHash: opened }, this.options.schemePath),
      chance: 2 ** -40,
    };
    this.tally("with their server seeds on other records' rows", hint.chance, hint);
    return hint;
  }

  private toHint(slip: Slip, scheme: Scheme, chance: number): Hint {
    return {
      code: slip.code,
      message: `it fits ${slip.cause}${slip.detail ? ` (${slip.detail})` : ""}; luck would do that ${oneIn(chance)} times`,
      command: verifyCommand(slip.scheme, slip.record, slip.scheme === scheme ? this.options.schemePath : undefined),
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
