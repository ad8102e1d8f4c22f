import type { SourceOf, StreamOf } from "../definition.js";
import type { Source, SourcePart, Watcher } from "../parts.js";
import { Unverifiable } from "../problem.js";
import type { Values } from "../values.js";
import { compileDraw, type Draw, widest } from "./draw.js";
import { shuffle } from "./shuffle.js";
import { compileStream } from "./stream.js";
import type { Blocks } from "./words.js";
import { Words } from "./words.js";

/** A game asked for something that its source cannot give. The loader deals a trial round to refuse such a scheme. */
export function lacks(what: string): never {
  throw new RangeError(`this source gives no ${what}`);
}

export const NO_SOURCE: Source = { below: () => lacks("numbers"), order: () => lacks("order"), block: () => undefined };

/** Key, stream, draw and shuffle: the source of most schemes. */
export function streamSource(definition: SourceOf<"stream">, values: Values): SourcePart {
  const stream = compileStream(definition.stream, values.withKey(definition.key));
  const method: Method = {
    draw: compileDraw(definition.draw),
    widest: widest(definition.draw),
    littleEndian: "byteOrder" in definition.draw && definition.draw.byteOrder === "little",
    perDraw: definition.stream.kind === "per-draw" ? definition.stream.counter : undefined,
    shuffle: definition.shuffle,
  };
  return {
    fields: stream.fields,
    start: (record, context) => new Round(method, stream.start(record, context), context.watch),
  };
}

/** How a scheme turns blocks into numbers and an order. With `perDraw`, each draw has a block of its own. */
interface Method {
  draw: Draw;
  widest: number;
  littleEndian: boolean;
  perDraw: StreamOf<"per-draw">["counter"] | undefined;
  shuffle: SourceOf<"stream">["shuffle"];
}

class Round implements Source {
  private readonly words: Words;
  private step = 0;

  constructor(
    private readonly method: Method,
    private readonly blocks: Blocks,
    readonly watch: Watcher | undefined,
  ) {
    this.words = new Words(blocks, method.littleEndian, watch);
  }

  get widest(): number {
    return this.method.widest;
  }

  below(n: number, position = this.step): number {
    const { widest, perDraw, draw } = this.method;
    if (n > widest) throw new Unverifiable("over-limit", `a range of ${n} is wider than source.draw`);
    if (perDraw) this.words.useBlock(perDraw === "position" ? position : this.step);
    this.step++;
    const value = draw(this.words, n);
    this.watch?.draw?.(n, value);
    return value;
  }

  order(size: number, count: number): number[] {
    return shuffle(this.method.shuffle ?? lacks("order without a shuffle"), size, count, this);
  }

  block(): Uint8Array | undefined {
    return this.blocks(this.step++);
  }
}
