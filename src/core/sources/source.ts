import type { SourceOf, StreamOf } from "../definition.js";
import type { Source, SourcePart, Watcher } from "../parts.js";
import { Unverifiable } from "../problem.js";
import type { Values } from "../values.js";
import type { Blocks } from "./blocks.js";
import { compileDraw, type Draw, widest } from "./draw.js";
import { shuffle } from "./shuffle.js";
import { compileStream } from "./stream.js";
import { Words } from "./words.js";

/** A game asked for something that its source cannot give. The loader deals a trial round to refuse such a scheme. */
export function lacks(what: string): never {
  throw new RangeError(`this source gives no ${what}`);
}

export const NO_SOURCE: Source = { below: () => lacks("numbers"), order: () => lacks("order"), block: () => undefined };

/** Key, stream, draw and shuffle: the source of most schemes. */
export function streamSource(definition: SourceOf<"stream">, values: Values): SourcePart {
  const stream = compileStream(definition.stream, values.withKey(definition.key));
  const draw = compileDraw(definition.draw);
  const most = widest(definition.draw);
  return {
    fields: stream.fields,
    start: (record, context) => new Round(definition, stream.start(record, context), draw, most, context.watch),
  };
}

class Round implements Source {
  private readonly words: Words;
  private readonly perDraw: StreamOf<"per-draw">["counter"] | undefined;
  private step = 0;

  constructor(
    private readonly definition: SourceOf<"stream">,
    private readonly blocks: Blocks,
    private readonly draw: Draw,
    readonly widest: number,
    readonly watch: Watcher | undefined,
  ) {
    this.words = new Words(blocks, "byteOrder" in definition.draw && definition.draw.byteOrder === "little", watch);
    this.perDraw = definition.stream.kind === "per-draw" ? definition.stream.counter : undefined;
  }

  below(n: number, position = this.step): number {
    if (n > this.widest) throw new Unverifiable("over-limit", `a range of ${n} is wider than source.draw`);
    if (this.perDraw) this.words.useBlock(this.perDraw === "position" ? position : this.step);
    this.step++;
    const value = this.draw(this.words, n);
    this.watch?.draw?.(n, value);
    return value;
  }

  order(size: number, count: number): number[] {
    return shuffle(this.definition.shuffle ?? lacks("order without a shuffle"), size, count, this);
  }

  block(): Uint8Array | undefined {
    return this.blocks(this.step++);
  }
}
