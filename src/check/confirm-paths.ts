// A path of a mapping that no record has is a mistake. It is found before the first verdict, so that it causes none.

import type { ReadOptions } from "../readers/detect.js";
import type { FieldNames } from "../readers/field-names.js";
import { ReadError } from "../readers/format.js";
import { MAX_DOCUMENT, MAX_RECORD } from "../readers/limits.js";
import { type Input, readEntries } from "../readers/read.js";

/** A pipe is held in memory while it is searched, so the search gives up after this much. */
const MAX_HELD = 2 * MAX_DOCUMENT;

/** Reads until every path has been seen, which is mostly the first record. Returns the inputs, ready to be read anew. */
export async function confirmPaths(
  inputs: readonly Input[],
  names: FieldNames,
  from?: ReadOptions["from"],
): Promise<readonly Input[]> {
  const { watch } = names;
  if (watch.isSatisfied) return inputs;
  const all = inputs.map((input) => (input.rereadable ? input : new Replay(input)));
  for (const input of all) {
    try {
      const chunks = input instanceof Replay ? input.peek() : input.chunks();
      for await (const _entry of readEntries(chunks, names, { from, inFolder: input.optional, lookAhead: MAX_RECORD }))
        if (watch.isSatisfied) return all;
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      // The run itself reports a file that cannot be read, and the paths may be in what is left of it.
      if (!(error.unknown && input.optional)) return all;
    }
  }
  const fault = watch.fault();
  if (fault) throw new ReadError(fault);
  return all;
}

/** An input that can be read only once. What `peek` takes from it is kept for the real reading. */
class Replay implements Input {
  readonly name: string;
  readonly optional: boolean | undefined;
  private readonly held: Uint8Array[] = [];
  private source: AsyncGenerator<Uint8Array>;
  private failure: { error: unknown } | undefined;

  constructor(input: Input) {
    ({ name: this.name, optional: this.optional } = input);
    this.source = (async function* () {
      yield* input.chunks();
    })();
  }

  async *peek(): AsyncGenerator<Uint8Array> {
    for (let length = 0; length <= MAX_HELD; ) {
      const { value, done } = await this.source.next().catch((error: unknown) => {
        this.failure = { error };
        throw error;
      });
      if (done) return;
      // A stream may fill the same buffer again.
      this.held.push(new Uint8Array(value));
      length += value.length;
      yield value;
    }
    throw new ReadError("the search for the mapping's paths stopped");
  }

  readonly chunks = (): AsyncGenerator<Uint8Array> => this.replay();

  private async *replay(): AsyncGenerator<Uint8Array> {
    for (let chunk = this.held.shift(); chunk; chunk = this.held.shift()) yield chunk;
    if (this.failure) throw this.failure.error;
    yield* this.source;
  }
}
