import type { SourceDefinition } from "../../schemes/definition.js";
import { compileDigest } from "../digest.js";
import type { Source, SourcePart, Watcher } from "../parts.js";
import { compileDraw, type Draw } from "./draw.js";
import { range, shuffle } from "./shuffle.js";
import { type Blocks, compileStream } from "./stream.js";
import { Words } from "./words.js";

type Definition<Kind> = Extract<SourceDefinition, { kind: Kind }>;

/** The loader meets this error in its trial round, so a scheme that loaded never does. */
export function lacks(what: string): never {
  throw new RangeError(`this source gives no ${what}`);
}

export const NO_SOURCE: Source = { below: () => lacks("numbers"), order: () => lacks("order"), block: () => undefined };

/** Key, stream, draw and shuffle: the source of most schemes. */
export function streamSource(definition: Definition<"stream">): SourcePart {
  const stream = compileStream(definition.stream, definition.key);
  const draw = compileDraw(definition.draw);
  return {
    fields: stream.fields,
    start: (record, context) => new Round(definition, stream.start(record, context), draw, context.watch),
  };
}

class Round implements Source {
  private readonly words: Words;
  private readonly perDraw: "step" | "position" | undefined;
  private step = 0;

  constructor(
    private readonly definition: Definition<"stream">,
    private readonly blocks: Blocks,
    private readonly draw: Draw,
    readonly watch: Watcher | undefined,
  ) {
    this.words = new Words(blocks, definition.draw.byteOrder === "little", watch);
    this.perDraw = definition.stream.kind === "per-draw" ? definition.stream.counter : undefined;
  }

  below(n: number, position = this.step): number {
    if (this.perDraw) this.words.useBlock(this.perDraw === "step" ? this.step : position);
    this.step++;
    const value = this.draw(this.words, n);
    this.watch?.draw(n, value);
    return value;
  }

  order(size: number, count: number): number[] {
    return shuffle(this.definition.shuffle ?? lacks("order without a shuffle"), size, count, this);
  }

  block(): Uint8Array | undefined {
    return this.blocks(this.step++);
  }
}

/** One digest, from which a formula makes a multiplier. */
export function digestSource(definition: Definition<"digest">): SourcePart {
  const digest = compileDigest(definition.digest);
  return {
    fields: digest.fields,
    start(record, { hashes }) {
      const blocks = [digest.bytes(record, hashes)];
      return { ...NO_SOURCE, block: () => blocks.pop() };
    },
  };
}

/** BC.Game's sort. Each deck has a hex key, hashed from the one before; card `j` sorts by that key rotated `j` places. */
export function sortSource(definition: Definition<"rotation-sort">): SourcePart {
  const digest = compileDigest(definition.digest);
  const byCode = (a: string, b: string) => (a < b ? -1 : Number(a > b));
  return {
    fields: digest.fields,
    start(record, { hashes }) {
      let hex = digest.hex(record, hashes);
      const order = (size: number, count: number) => {
        const keys = range(size).map((item) => {
          const turn = item % 52;
          if (turn === 0) hex = hashes.hex(definition.rehash, undefined, hex);
          return hex.slice(turn) + hex.slice(0, turn);
        });
        const sorted = range(size).sort((a, b) => byCode(keys[a] as string, keys[b] as string));
        return sorted.slice(0, count);
      };
      return { ...NO_SOURCE, order };
    },
  };
}
