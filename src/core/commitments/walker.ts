import { hexToBytes } from "@noble/hashes/utils.js";
import type { Hashes } from "../hashes.js";

export const DEFAULT_MAX_STEPS = 100_000_000;

/** Hash `from` again and again, as text or as the bytes that it spells, looking for `target`. */
export interface Walk {
  from: string;
  target: string;
  step: "text" | "hex";
  digest?: "sha256" | "sha512" | undefined;
  limit: number;
}

/** The steps that it took to reach the target, or why it was not reached. */
export type Distance = number | "unreached" | "over-budget";

// Hashes that start with this, one in 256, are checkpoints. Any walk along a known chain soon meets one.
const CHECKPOINT = "00";
// The hashes just after a start are kept too, so that neighbouring rounds cost one step each.
const NEARBY = 1024;
// The few steps from a round to the next checkpoint of a walked chain are free, however many rounds there are.
const FREE_STEPS = 4096;
const MAX_NEARBY = 100_000;
const MAX_CHECKPOINTS = 500_000;
export const STEPS_BETWEEN_PAUSES = 1 << 16;

export type WalkProgress = (steps: number, limit: number) => void;

/** One step along a chain: the hash of the round before. */
export const hashBefore = (hash: string, { step, digest = "sha256" }: Pick<Walk, "step" | "digest">, hashes: Hashes) =>
  hashes.hex(digest, undefined, step === "hex" ? hexToBytes(hash) : hash);

/** Pauses whenever `walking` yields the steps that it has taken. */
export async function inSlices<T>(walking: Generator<number, T>, limit: number, onProgress?: WalkProgress): Promise<T> {
  for (let paused = false; ; paused = true) {
    const { done, value } = walking.next();
    if (done) {
      if (paused) onProgress?.(limit, limit);
      return value;
    }
    onProgress?.(value, limit);
    await new Promise((resume) => setTimeout(resume));
  }
}

type Jumps = Map<string, { to: string; steps: number }>;

/** Walks hash chains within one budget, and remembers where earlier walks led so that rounds share the work. */
export class Walker {
  private spent = 0;
  private readonly checkpoints: Jumps = new Map();
  private readonly nearby: Jumps = new Map();
  /** The chains whose target a walk has reached. */
  private readonly walked = new Set<string>();

  constructor(
    private readonly hashes: Hashes,
    readonly budget = DEFAULT_MAX_STEPS,
  ) {}

  distance(walk: Walk): Distance {
    const walking = this.walk(walk);
    for (;;) {
      const { done, value } = walking.next();
      if (done) return value;
    }
  }

  /** Walks with pauses, in which progress can show and Ctrl-C is heard. `distance` then finds the walk done. */
  walkInSlices(walk: Walk, onProgress?: WalkProgress): Promise<Distance> {
    return inSlices(this.walk(walk), walk.limit, onProgress);
  }

  /** Yields the steps taken so far, now and then. */
  *walk(walk: Walk): Generator<number, Distance> {
    const { from, target, step, limit } = walk;
    const chain = `${step} ${target} `;
    const trail: [hash: string, steps: number][] = [];
    const room = Math.max(this.budget - this.spent, 0) + (this.walked.has(chain) ? FREE_STEPS : 0);
    let hash = from;
    let steps = 0;
    let taken = 0;
    let jumped = false;
    while (hash !== target && steps < limit) {
      if (jumped || taken < NEARBY || hash.startsWith(CHECKPOINT)) {
        trail.push([hash, steps]);
        const jump = this.jumpsFor(hash).get(chain + hash);
        jumped = jump !== undefined;
        if (jump) {
          hash = jump.to;
          steps += jump.steps;
          continue;
        }
      }
      if (taken >= room) break;
      hash = hashBefore(hash, walk, this.hashes);
      steps++;
      if (++taken % STEPS_BETWEEN_PAUSES === 0) yield steps;
    }

    if (this.nearby.size > MAX_NEARBY) this.nearby.clear();
    if (this.checkpoints.size > MAX_CHECKPOINTS) this.checkpoints.clear();
    for (const [start, at] of trail) {
      if (steps > at) this.jumpsFor(start).set(chain + start, { to: hash, steps: steps - at });
    }
    if (!jumped || taken > FREE_STEPS) this.spent += taken;
    if (hash !== target || steps > limit) return steps >= limit ? "unreached" : "over-budget";
    if (this.walked.size < MAX_NEARBY) this.walked.add(chain);
    return steps;
  }

  private jumpsFor(hash: string): Jumps {
    return hash.startsWith(CHECKPOINT) ? this.checkpoints : this.nearby;
  }
}
