// Turns a batch, which calls back with its findings, into something that a program can iterate over.

import type { Reported } from "../batch/run.js";
import { asInJson, type JudgedFinding } from "./one-record.js";

/** Nothing is read until it is iterated or asked for its summary. Leaving the loop early stops the run. */
export interface Run<Result> extends AsyncIterable<JudgedFinding> {
  /** Checks whatever is left, and gives the totals. */
  summary(): Promise<Result>;
}

type Report = (findings: Reported[]) => Promise<void>;

/** @internal */
export function runOf<Result>(start: (report: Report) => Promise<Result>): Run<Result> {
  const { readable, writable } = new TransformStream<Reported[], Reported[]>();
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  let result: Promise<Result> | undefined;

  async function* findings(): AsyncGenerator<JudgedFinding> {
    // Each write waits for a read, so a slow reader slows the run down and nothing piles up.
    result = start((some) => writer.write(some));
    const close = () => writer.close().catch(() => undefined);
    result.then(close, close);
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        for (const { finding } of next.value) yield asInJson(finding);
      }
    } finally {
      await reader.cancel(new TypeError("the loop over the findings was left early, so there is no summary"));
    }
    await result;
  }

  const iterator = findings();
  return {
    [Symbol.asyncIterator]: () => iterator,
    async summary() {
      for await (const _finding of iterator);
      return result as Promise<Result>;
    },
  };
}
