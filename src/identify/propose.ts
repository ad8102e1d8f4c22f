// The fast half of the search. It only proposes schemes: evidence.ts confirms each of them with `verify`.
import type { Message } from "../core/encodings.js";
import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, merged } from "../core/record.js";
import { compileStream } from "../core/sources/stream.js";
import { Values } from "../core/values.js";
import type { SchemeDefinition } from "../schemes/definition.js";
import type { Derivation, Designs, Method, StreamChoice } from "./choices.js";
import type { Matcher } from "./matcher.js";
import { type Drawing, drawingOf, KnownRounds, type Work } from "./rounds.js";

export type Proposal = Pick<SchemeDefinition, "values" | "source" | "game">;

/** A few records that together rule out a lucky fit, and what they show of each target. */
export interface CluePanel {
  records: DealRecord[];
  matchers: Matcher[];
}

/** What a run of the search has tried and found. */
export interface Haul {
  schemes: number;
  proposals: Proposal[];
  /** Schemes that fit beyond the most that are kept. */
  unlisted: number;
}

export const MOST_PROPOSALS = 200;
/** Derivations are computed and kept this many at a time. */
const BATCH = 512;
const STEPS_TO_COMPILE = 200;

/** One method on one target. */
interface Attempt {
  method: Method;
  drawing: Drawing;
  matcher: Matcher;
}

/** Tries the schemes of exactly one rarity on one panel. */
export class Proposer {
  readonly haul: Haul = { schemes: 0, proposals: [], unlisted: 0 };
  private readonly attempts = new Map<StreamChoice["methods"], Attempt[][]>();

  constructor(
    private readonly panel: CluePanel,
    private readonly rarity: number,
    private readonly context: Context,
    private readonly work: Work,
  ) {}

  /** Pauses after each stream, so that the caller can show progress or stop. */
  *search({ derivations, streams }: Designs): Generator<void> {
    const names = Object.keys(derivations[0]?.values ?? {}).concat(derivations[0]?.key ? ["key"] : []);
    // A stream is compiled once for many derivations, so it reads their values from the record.
    const given = new Values(names.map((name) => ({ name, slots: [], make: (record) => record[name] as Message })));
    for (let first = 0; first < derivations.length; first += BATCH) {
      const batch = derivations.slice(first, first + BATCH).map((one) => [one, this.derived(one, names)] as const);
      for (const choice of streams) {
        const byRarity = this.attemptsOf(choice.methods);
        let stream: ReturnType<typeof compileStream> | undefined;
        for (const [derivation, recordAt] of batch) {
          const attempts = byRarity[this.rarity - choice.rarity - derivation.rarity];
          if (!attempts) continue;
          if (!stream) this.work.steps += STEPS_TO_COMPILE;
          stream ??= compileStream(choice.stream, given);
          const rounds = new KnownRounds(choice.stream, stream, recordAt, this.context, this.work);
          if (rounds.usable) for (const one of attempts) this.try(one, rounds, derivation, choice);
        }
        if (stream) yield;
      }
    }
  }

  private try(
    { method, drawing, matcher }: Attempt,
    rounds: KnownRounds,
    derivation: Derivation,
    { stream }: StreamChoice,
  ) {
    const { haul } = this;
    const { target } = matcher;
    const { draws, shuffle } = method;
    haul.schemes += draws.length * target.labelings.length * target.layouts;
    this.work.steps += 2 * target.layouts;
    const fits = matcher.fits(shuffle, (n, size, depth) => rounds.settle(n, drawing, shuffle.kind, size, depth));
    if (!fits) return;
    const { values, key } = derivation;
    for (const draw of draws) {
      const kept = fits.slice(0, MOST_PROPOSALS - haul.proposals.length);
      const source = { kind: "stream", ...(key && { key }), stream, draw, shuffle } as const;
      haul.proposals.push(
        ...kept.map(([labeling, layout]) => ({ values, source, game: target.game(labeling, layout) })),
      );
      haul.unlisted += fits.length - kept.length;
    }
  }

  /** The methods on each target that they suit, by the rarity of the two together. */
  private attemptsOf(methods: StreamChoice["methods"]): Attempt[][] {
    const known = this.attempts.get(methods);
    if (known) return known;
    const byRarity: Attempt[][] = [];
    for (const matcher of this.panel.matchers) {
      for (const method of methods) {
        if (matcher.target.endless !== (method.shuffle.kind === "replace")) continue;
        const rarity = matcher.target.rarity + method.rarity;
        byRarity[rarity] ??= [];
        byRarity[rarity].push({ method, drawing: drawingOf(method.draws.at(-1) ?? method.draws[0]), matcher });
      }
    }
    this.attempts.set(methods, byRarity);
    return byRarity;
  }

  /** Gives each record of the panel with a derivation's values. Most schemes fail on the first, so this is lazy. */
  private derived({ values, key }: Derivation, names: string[]): (n: number) => DealRecord | undefined {
    const known: (DealRecord | Unverifiable)[] = [];
    return (n) => {
      known[n] ??= attempt(() => {
        this.work.steps += STEPS_TO_COMPILE * 2 * names.length;
        const record = this.panel.records[n] as DealRecord;
        const all = Values.of(values).withKey(key);
        const { compute } = all.behind(all.template(names.map((name) => `{${name}}`).join("")));
        return merged(record, compute(record, this.context.hashes));
      });
      return known[n] instanceof Unverifiable ? undefined : known[n];
    };
  }
}
