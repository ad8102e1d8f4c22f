// What the two kinds of search share: running designs on the panels, and handing what fits to the ranking.
import type { Context } from "../core/parts.js";
import type { DealRecord } from "../core/record.js";
import { SchemeError } from "../schemes/catalog.js";
import type { Scheme } from "../schemes/compile.js";
import { type Designs, valuesUsed } from "./choices.js";
import { tryToLoad } from "./like.js";
import { type CluePanel, type Haul, type Proposal, Proposer } from "./propose.js";
import type { Ranking } from "./ranking.js";
import type { Work } from "./rounds.js";

/** A search pauses often, so that its caller can show progress. */
export type Steps<Result = void> = Generator<void, Result>;

export class Search {
  /** In words, for the report. */
  readonly searched: string[] = [];
  readonly notSearched: string[] = [];
  readonly work: Work = { steps: 0 };
  /** Schemes that fit and were too many to enter. */
  unlisted = 0;

  /** Every scheme proposed gets the commitment of `committed`, and its name if it has one. */
  constructor(
    readonly records: readonly DealRecord[],
    readonly ranking: Ranking,
    readonly committed: Scheme,
    /** Whether the seeds open that commitment, or it is only a guess. */
    readonly opened: boolean,
    readonly context: Context,
    readonly mostSteps: number,
  ) {}

  get exhausted(): boolean {
    return this.work.steps > this.mostSteps;
  }

  /** Tries the schemes of one rarity on each panel. A negative rarity passes over a panel. `again` means that they are counted already. */
  *sweep(
    designs: Iterable<Designs>,
    panels: readonly CluePanel[],
    rarityOn: (panel: number) => number,
    again = false,
  ): Steps {
    const proposers = panels.flatMap((panel, n) =>
      rarityOn(n) < 0 ? [] : [new Proposer(panel, rarityOn(n), this.context, this.work)],
    );
    for (const _ of eachStream(designs, proposers)) {
      if (this.exhausted) break;
      yield;
    }
    // The other panels only repeat schemes that the first has tried.
    for (const [n, { haul }] of proposers.entries()) this.enter(n === 0 && !again ? haul : { ...haul, schemes: 0 });
  }

  enter({ schemes, proposals, unlisted }: Haul): void {
    this.unlisted += unlisted;
    // Reading an order from its end is the least plain of all the choices.
    const backwards = ({ source }: Proposal) => Number(source.kind === "stream" && source.shuffle?.top === "end");
    const plainestFirst = proposals.toSorted((a, b) => backwards(a) - backwards(b));
    this.ranking.enter(
      plainestFirst.flatMap((proposal) => this.complete(proposal)),
      schemes,
    );
  }

  /** The proposal with the commitment, unless the loader refuses the two together. */
  complete({ values, source, game }: Proposal): Scheme[] {
    const { commitment, values: own, source: _source, game: _game, ...heading } = this.committed.definition;
    const used = valuesUsed({ ...values, ...own }, commitment, source);
    const scheme = tryToLoad(
      { ...heading, ...(used && { values: used }), commitment, source, game },
      "the scheme found",
    );
    return scheme instanceof SchemeError ? [] : [scheme];
  }
}

function* eachStream(designs: Iterable<Designs>, proposers: Proposer[]): Steps {
  for (const some of designs) for (const proposer of proposers) yield* proposer.search(some);
}
