// Shuffles the rounds of a few records under one stream. Each block is hashed once for all the draws and shuffles.
import type { DrawDefinition, ShuffleDefinition, StreamDefinition } from "../core/definition.js";
import type { Context } from "../core/parts.js";
import { attempt, Unverifiable } from "../core/problem.js";
import type { DealRecord } from "../core/record.js";
import { bitsOf, compileDraw, type Draw, widest } from "../core/sources/draw.js";
import { type Drawer, shuffle } from "../core/sources/shuffle.js";
import type { Blocks, Stream } from "../core/sources/words.js";
import { Words } from "../core/sources/words.js";

/** Work is counted, and not timed, so that a search gives the same answer on every machine. One step is a 32-bit draw. */
export interface Work {
  steps: number;
}

const STEPS_TO_START: Partial<Record<StreamDefinition["kind"], number>> = { mt19937: 300, arc4: 300 };
const STEPS_A_BLOCK = 50;
const STEPS_A_SLOW_BLOCK = 200;
const STEPS_A_SHUFFLE = 12;
/** A draw that rejects every word of a poor generator would never end. */
const MOST_BLOCKS = 4096;

/** A shuffle that skips repeats misses an item for this long less than once in 10^14 times, unless its stream is stuck. */
const MOST_DRAWS_AN_ITEM = 40;
const STUCK = new Unverifiable("over-limit", "the stream repeats itself");

/** A draw, ready to use. */
export interface Drawing {
  draw: Draw;
  littleEndian: boolean;
  widest: number;
  steps: number;
}

export const drawingOf = (definition: DrawDefinition): Drawing => ({
  draw: compileDraw(definition),
  littleEndian: "byteOrder" in definition && definition.byteOrder === "little",
  widest: widest(definition),
  steps: bitsOf(definition) > 32 || definition.kind === "go" ? 4 + bitsOf(definition) / 8 : 1,
});

export class KnownRounds {
  /** By record. In a chain of digests counted by position, the first position changes every block, so it is a key too. */
  private readonly started = new Map<number, Blocks>();
  private readonly perDraw: string | undefined;
  private readonly dependsOnFirst: boolean;
  private readonly stepsABlock: number;

  /** `recordAt` gives a record with its derived values, unless they cannot be derived. */
  constructor(
    private readonly definition: StreamDefinition,
    private readonly stream: Stream,
    private readonly recordAt: (n: number) => DealRecord | undefined,
    private readonly context: Context,
    private readonly work: Work,
  ) {
    this.perDraw = definition.kind === "per-draw" ? definition.counter : undefined;
    this.dependsOnFirst = this.perDraw === "position" && "next" in definition;
    const isSlow = "digest" in definition && !definition.digest.kind.endsWith("sha256");
    this.stepsABlock = isSlow ? STEPS_A_SLOW_BLOCK : STEPS_A_BLOCK;
  }

  /** Whether the stream can use the first record's seeds. It cannot use text where it needs hex, for example. */
  get usable(): boolean {
    return this.blocksOf(0, 0)(0) !== undefined;
  }

  /** The first `depth` items that a shuffle of `size` settles, in the order in which it settles them. */
  settle(n: number, drawing: Drawing, kind: ShuffleDefinition["kind"], size: number, depth: number) {
    if (size > drawing.widest || (kind === "grouped" && drawing.widest < 2 ** 32 - 1)) return undefined;
    const firstPosition = kind === "down" ? size - 1 : kind === "grow" || kind === "grouped" ? 1 : 0;
    const words = new Words(this.blocksOf(n, this.dependsOnFirst ? firstPosition : 0), drawing.littleEndian);
    const { perDraw } = this;
    let step = 0;
    const below = (bound: number, position: number) => {
      if (perDraw) words.useBlock(perDraw === "step" ? step : position);
      if (++step > MOST_DRAWS_AN_ITEM * size) throw STUCK;
      return drawing.draw(words, bound);
    };
    const drawer = { below, widest: drawing.widest };
    const order = attempt(() =>
      kind === "down" ? downwards(size, depth, drawer) : shuffle({ kind }, size, depth, drawer),
    );
    this.work.steps += STEPS_A_SHUFFLE + step * drawing.steps;
    return order instanceof Unverifiable ? undefined : order;
  }

  private blocksOf(n: number, firstPosition: number): Blocks {
    const key = n + 1024 * firstPosition;
    let blocks = this.started.get(key);
    if (!blocks) {
      blocks = this.remembered(this.recordAt(n));
      this.started.set(key, blocks);
    }
    return blocks;
  }

  private remembered(record: DealRecord | undefined): Blocks {
    this.work.steps += STEPS_TO_START[this.definition.kind] ?? 2 * STEPS_A_BLOCK;
    const blocks = record && attempt(() => this.stream.start(record, this.context));
    if (typeof blocks !== "function") return () => undefined;
    const known: (Uint8Array | undefined)[] = [];
    return (index, again) => {
      if (again || index >= MOST_BLOCKS) return undefined;
      if (known[index]) return known[index];
      this.work.steps += this.stepsABlock;
      const block = attempt(() => blocks(index));
      known[index] = block instanceof Uint8Array ? new Uint8Array(block) : undefined;
      return known[index];
    };
  }
}

/** `down` is the mirror image of `up`, which can stop as soon as enough items are settled. */
function downwards(size: number, depth: number, { below, widest }: Drawer): number[] {
  const mirrored = (bound: number, position: number) => bound - 1 - below(bound, size - 1 - position);
  const order = shuffle({ kind: "up" }, size, depth, { below: mirrored, widest });
  for (let n = 0; n < order.length; n++) order[n] = size - 1 - (order[n] as number);
  return order;
}
