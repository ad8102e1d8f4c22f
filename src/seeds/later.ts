// Public crash histories list rounds without their hashes. Each hash of a chain gives all the earlier ones, so the hash of
// one later round is enough. A hash found here is then checked like one that the record gave.

import { chainOf, roundOf, startOf, walksToPublished } from "../core/commitments/chain.js";
import { hashBefore, inSlices, STEPS_BETWEEN_PAUSES, type WalkProgress } from "../core/commitments/walker.js";
import type { ChainDefinition } from "../core/definition.js";
import type { Hashes } from "../core/hashes.js";
import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/problem.js";
import { type DealRecord, hasSeed, isAbsent, tidyHash } from "../core/record.js";

/** Every so many hashes one is kept, so that rounds can be asked for in any order. */
const STRIDE = 256;

/** The hashes of a chain from one round back. */
class Stretch {
  private readonly marks: string[];
  private last = { mark: -1, hashes: [] as string[] };

  constructor(
    readonly latest: number,
    hash: string,
    private readonly before: (hash: string) => string,
  ) {
    this.marks = [hash];
  }

  /** Yields the steps taken so far, now and then. */
  *hashOf(round: number): Generator<number, string> {
    const steps = this.latest - round;
    const mark = Math.floor(steps / STRIDE);
    while (this.marks.length <= mark) {
      this.marks.push(this.from(this.marks.length - 1)[STRIDE] as string);
      if ((this.marks.length * STRIDE) % STEPS_BETWEEN_PAUSES === 0) yield this.marks.length * STRIDE;
    }
    return this.from(mark)[steps % STRIDE] as string;
  }

  private from(mark: number): string[] {
    if (this.last.mark !== mark) {
      const hashes = [this.marks[mark] as string];
      for (let n = 0; n < STRIDE; n++) hashes.push(this.before(hashes[n] as string));
      this.last = { mark, hashes };
    }
    return this.last.hashes;
  }
}

export class LaterHashes {
  private readonly stretches = new Map<ChainDefinition, Stretch>();
  private readonly waiting: DealRecord[] = [];
  private readonly offered = new Set<unknown>();

  constructor(
    private readonly chains: readonly ChainDefinition[],
    private readonly context: Context,
    private readonly hashes: Hashes,
  ) {}

  /** Takes note of a row that may hold a hash of these chains, and says whether it may. */
  offer(row: DealRecord): boolean {
    const hash = tidyHash(row.serverSeedHash);
    const isForeign =
      !isAbsent(row.handId) || (hash !== "" && this.chains.every((one) => one.hash && one.hash !== hash));
    if (!hasSeed(row) || isForeign) return false;
    if (!this.offered.has(row.serverSeed)) this.waiting.push(row);
    this.offered.add(row.serverSeed);
    return true;
  }

  /** Placing a hash on its chain is slow, so the rows are only placed until one is late enough. */
  async hashFor(record: DealRecord, onWalk?: WalkProgress): Promise<string | undefined> {
    const round = attempt(() => roundOf(record));
    const chain = attempt(() => chainOf(this.chains, record));
    if (typeof round !== "number" || chain instanceof Unverifiable) return undefined;
    for (;;) {
      const stretch = this.stretches.get(chain);
      const steps = (stretch?.latest ?? -1) - round;
      if (stretch && steps >= 0 && steps <= this.context.walker.budget)
        return inSlices(stretch.hashOf(round), steps, onWalk);
      const row = this.waiting.pop();
      if (!row) return undefined;
      await this.place(row, onWalk);
    }
  }

  /** The walk to a published hash gives a row its number. Only where there is none does the row's own number count. */
  private async place(row: DealRecord, onWalk?: WalkProgress): Promise<void> {
    const { chains, context } = this;
    const own = attempt(() => roundOf(row));
    const ownChain = typeof own === "number" ? attempt(() => chainOf(chains, row)) : undefined;
    const isNumbered = typeof own === "number" && ownChain && !(ownChain instanceof Unverifiable);
    if (isNumbered && !ownChain.hash) {
      const hash = attempt(() => startOf(String(row.serverSeed), ownChain));
      if (typeof hash === "string") this.keep(ownChain, own, hash);
      return;
    }
    const walks = attempt(() => walksToPublished(isNumbered ? [ownChain] : chains, row, context));
    for (const [chain, walk] of walks instanceof Unverifiable ? [] : walks) {
      const limit = isNumbered && !chain.countsSteps ? own - chain.base : walk.limit;
      const steps = await context.walker.walkInSlices({ ...walk, limit }, onWalk);
      if (typeof steps === "number") return this.keep(chain, chain.base + steps, walk.from);
    }
  }

  private keep(chain: ChainDefinition, round: number, hash: string): void {
    if (round <= (this.stretches.get(chain)?.latest ?? -1)) return;
    this.stretches.set(chain, new Stretch(round, hash, (one) => hashBefore(one, chain, this.hashes)));
  }
}
